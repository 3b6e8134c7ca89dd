"""The playground as static files. The visitor's browser runs the service, in `web/python/worker.js`."""

import json
from hashlib import sha256
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import msgspec

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, explained, write_together
from spanmaze.lab import measure
from spanmaze.player import pages
from spanmaze.playground import runtime as runtimes
from spanmaze.playground.archives import PACKAGE, with_archives
from spanmaze.playground.examples import EXAMPLES
from spanmaze.playground.service import Reply, answer

WEB = Path(__file__).parent / "web"
LISTING = "spanmaze-site.json"  # the files that we wrote, so that no other is ever replaced

FIRST_SEED = 7
_FIRST_SCREEN = f"size=20x12&algorithm=kruskal&algorithm=prim&seed={FIRST_SEED}"
_POLICY = "default-src 'self'; img-src 'self' data: blob:"


@checked
def site(folder: FilePath, *, runtime: FilePath | None = None) -> None:
    """Write the site into a new or empty folder, or over an earlier site. `runtime` is a ready copy of that."""
    folder = Path(folder)
    earlier = _written_before(folder)
    python = with_archives(runtimes.fetched() if runtime is None else runtimes.of_folder(runtime), precompiled=True)
    files = {f"runtime/{name}": content for name, content in python.items()} | _page() | _answers()
    for name in sorted(files.keys() - earlier):
        if (folder / name).exists() and name != ".nojekyll":
            raise SpanmazeError(f"{folder / name} is not from spanmaze, and the site needs its name. Move it away.")
    with explained("write", folder):
        # The list goes first, so that a run that is cut short leaves a folder that the next one knows.
        folder.mkdir(parents=True, exist_ok=True)
        write_together({folder / LISTING: json.dumps(sorted({*earlier, *files})).encode()})
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_together({folder / name: content for name, content in files.items()})
        for file in [file for file in folder.rglob("*") if file.relative_to(folder).as_posix() in earlier - set(files)]:
            file.unlink()
        write_together({folder / LISTING: json.dumps(sorted(files)).encode()})


def _written_before(folder: Path) -> set[str]:
    with explained("read", folder):
        if not folder.exists() or not any(folder.iterdir()):
            return set()
        try:
            return msgspec.json.decode((folder / LISTING).read_bytes(), type=set[str])
        except (FileNotFoundError, msgspec.DecodeError):
            raise SpanmazeError(f"{folder} holds files that spanmaze did not write. Name a new folder.") from None


def _page() -> dict[str, bytes]:
    """The same paths as in the source tree, so that the page's imports hold. `.nojekyll` is for GitHub Pages."""
    files = [
        file for web in (pages.WEB, WEB) for file in sorted(web.rglob("*")) if file.suffix in (".js", ".css", ".svg")
    ]
    index = (WEB / "index.html").read_text("utf-8").replace("<html", f'<html data-runtime data-site="{FIRST_SEED}"')
    index = index.replace("<title>", f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />\n    <title>')
    modules = {file.relative_to(PACKAGE).as_posix(): file.read_bytes() for file in files}
    return modules | {"index.html": index.encode(), ".nojekyll": b""}


def _answers() -> dict[str, bytes]:
    """What the page asks first, so that it need not wait for Python. `index.json` has each file by its question."""
    calls = [("choices", ""), ("odds/census", ""), ("odds/tallies", "seed=0&samples=100")]
    calls += [(name, _FIRST_SCREEN) for name in ("replay", "game", "formats")]
    calls += [("replay", urlencode(recipe)) for recipe in EXAMPLES.values()]
    answers = {"lab?": msgspec.json.encode(measure(seed=1))}
    for name, query in calls:
        pairs = sorted(parse_qsl(query), key=lambda pair: pair[0])
        reply = answer(name, pairs)
        assert isinstance(reply, Reply), reply
        answers[f"{name}?{urlencode(pairs)}"] = reply.content
    names = {question: f"answers/{sha256(content).hexdigest()[:12]}.json" for question, content in answers.items()}
    files = {names[question]: content for question, content in answers.items()}
    return files | {"answers/index.json": json.dumps(names).encode()}

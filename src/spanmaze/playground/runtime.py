"""Python for the browser: fetched once with the user's own npm and pip, and checked whenever it is read."""

import shutil
import subprocess
import sys
import tarfile
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, explained, write_together
from spanmaze.base.progress import tracked
from spanmaze.playground.pins import FILES, PLATFORM, File

_READY_COPY = "or pass --runtime with the runtime folder of another site."


def cache() -> Path:
    return user_cache_path("spanmaze", appauthor=False) / "runtime"


def is_cached() -> bool:
    return all((cache() / file.name).is_file() for file in FILES)


def of_folder(folder: FilePath) -> dict[str, bytes]:
    """The pinned files by name, from a ready copy."""
    for file in _lacking(Path(folder)):
        fault = "has another" if Path(folder, file.name).exists() else "lacks"
        raise SpanmazeError(f"{folder} {fault} {file.name}. Give the runtime folder of a site of this version.")
    return {file.name: Path(folder, file.name).read_bytes() for file in FILES}


def fetched() -> dict[str, bytes]:
    """The pinned files from the cache, once whatever is missing or damaged there has been fetched."""
    lacking = _lacking(cache())
    packages = list(dict.fromkeys(file.package for file in lacking))
    for package in tracked("Fetching Python for the browser", packages, len(packages)):
        with explained("write", cache()):
            cache().mkdir(parents=True, exist_ok=True)
        contents = _download([file for file in lacking if file.package == package])
        for file, content in contents.items():
            if sha256(content).hexdigest() != file.sha256:
                raise SpanmazeError(f"{package} came with another {file.name} than the one pinned, so it is not used.")
            write_together({cache() / file.name: content})  # one at a time, so another run never finds one gone
    return of_folder(cache())


def _lacking(folder: Path) -> list[File]:
    with explained("read", folder):
        found = {file: (folder / file.name).read_bytes() for file in FILES if (folder / file.name).is_file()}
    return [file for file in FILES if sha256(found.get(file, b"")).hexdigest() != file.sha256]


def _download(files: list[File]) -> dict[File, bytes]:
    """Some files of one package. Nothing in it is installed or run."""
    package, is_wheel = files[0].package, files[0].member is None
    with TemporaryDirectory() as folder:
        if is_wheel:
            _run("pip", package, "download", "--no-deps", "--only-binary", ":all:", *PLATFORM, "--dest", folder)
        else:
            _run("npm", package, "pack", "--ignore-scripts", "--pack-destination", folder)
        (archive,) = Path(folder).iterdir()
        if is_wheel:
            return {files[0]: archive.read_bytes()}
        with tarfile.open(archive) as packed:
            return {file: (packed.extractfile(f"package/{file.member}") or BytesIO()).read() for file in files}


def _run(tool: str, package: str, *arguments: str) -> None:
    program = [sys.executable, "-P", "-m", "pip"] if tool == "pip" and find_spec("pip") else [shutil.which(tool) or ""]
    if not program[0]:
        install = "Node.js, which includes npm" if tool == "npm" else "pip"
        raise SpanmazeError(f"the site's runtime is fetched with {tool}. Install {install}, {_READY_COPY}")
    done = subprocess.run([*program, *arguments, package], stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        raise SpanmazeError(f"{tool} could not fetch {package}. Check that it can reach its registry, {_READY_COPY}")

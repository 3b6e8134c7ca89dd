"""The archives that a browser's worker unpacks, and their list; see `web/python/worker.js`."""

import json
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from spanmaze.drawing.tileset import tileset_png
from spanmaze.playground import bytecode

PACKAGE = Path(__file__).parent.parent
LIBRARY = "python_stdlib.zip"
FIRST = ("numpy", "msgspec")  # enough to make and solve mazes; the other wheels load later
_FOR_DEVELOPERS = (".pyi", ".pxd", ".h", ".c", ".a")  # these, and tests, are half of NumPy's wheel


def with_archives(runtime: dict[str, bytes], precompiled: bool = False) -> dict[str, bytes]:
    """The pinned files, and those made from them. Bytecode takes seconds to make, and saves seconds at each visit."""
    wheels = [name for name in runtime if name.endswith(".whl")]
    packages = _our_files()
    for wheel in wheels:
        if wheel.startswith(FIRST):
            packages |= {name: content for name, content in _unzipped(runtime[wheel]).items() if _is_needed(name)}
    library, first, made = LIBRARY, _zipped(packages), {}
    if precompiled and (found := bytecode.compiled(runtime, first)):
        faster = _zipped(_unzipped(runtime[LIBRARY]) | _unzipped(found[0]))
        library, first = _named("library", faster), _zipped(packages | _unzipped(found[1]))
        made[library] = faster
    later = [wheel for wheel in wheels if not wheel.startswith(FIRST)]
    listed = {"library": library, "first": _named("packages", first), "later": later}
    return runtime | made | {_named("packages", first): first, "archives.json": json.dumps(listed).encode()}


def _our_files() -> dict[str, bytes]:
    """spanmaze itself, less the page."""
    files = {file.relative_to(PACKAGE.parent).as_posix(): file for file in sorted(PACKAGE.rglob("*"))}
    return {
        name: file.read_bytes()
        for name, file in files.items()
        if file.is_file() and "__pycache__" not in file.parts and not name.startswith("spanmaze/playground/web/")
    } | {"spanmaze/drawing/tileset.png": tileset_png()}


def _is_needed(name: str) -> bool:
    return "/tests/" not in name and not name.endswith(_FOR_DEVELOPERS)


def _named(stem: str, archive: bytes) -> str:
    """A name that changes with the content, so that no browser uses an old copy."""
    return f"{stem}-{sha256(archive).hexdigest()[:12]}.zip"


def _unzipped(archive: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(archive)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def _zipped(files: dict[str, bytes]) -> bytes:
    archive = BytesIO()
    with ZipFile(archive, "w") as packed:
        for name, content in files.items():
            packed.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return archive.getvalue()

"""Compiled Python for a site, so that each visitor's browser need not compile the same modules before it can answer.

Bytecode suits only the version of Python that made it. So Node.js runs the browser's own Python, and that calls
`of_first_modules`.
"""

import py_compile
import shutil
import subprocess
import sys
from collections.abc import Mapping
from importlib.util import cache_from_source
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile
from zipimport import zipimporter

from spanmaze.base.progress import report

_SCRIPT = """
import { readFileSync, writeFileSync } from "node:fs";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const python = await loadPyodide({ indexURL: process.cwd(), createPyodideModule });
const extractDir = python.runPython("import site; site.getsitepackages()[0]");
python.unpackArchive(new Uint8Array(readFileSync("sources.zip")), "zip", { extractDir });
python.pyimport("spanmaze.playground.bytecode").of_first_modules(extractDir);
for (const name of ["library.zip", "packages.zip"]) writeFileSync(name, python.FS.readFile(name));
"""
_PATIENCE = 300  # seconds


def compiled(runtime: Mapping[str, bytes], sources: bytes) -> tuple[bytes, bytes] | None:
    """Zips of bytecode for the standard library and for the packages in `sources`. None if Node.js cannot help."""
    if not (node := shutil.which("node")):
        return None
    report("Compiling Python for the browser", 0)
    with TemporaryDirectory() as folder:
        program = {"package.json": b'{"type": "module"}', "main.js": _SCRIPT.encode(), "sources.zip": sources}
        for name, content in {**runtime, **program}.items():
            Path(folder, name).write_bytes(content)
        try:
            subprocess.run([node, "main.js"], cwd=folder, capture_output=True, check=True, timeout=_PATIENCE)
        except (OSError, subprocess.SubprocessError):
            return None
        return Path(folder, "library.zip").read_bytes(), Path(folder, "packages.zip").read_bytes()


def of_first_modules(packages_folder: str) -> None:
    """Write `library.zip` and `packages.zip`, with the bytecode of each module that the usual calls load."""
    from spanmaze.playground.in_browser import call

    for name in ("replay", "game"):
        call(name, "size=3&seed=1")
    with ZipFile("library.zip", "w") as library, ZipFile("packages.zip", "w") as packages:
        modules = {getattr(module, "__file__", None) or "": module for module in list(sys.modules.values())}
        for file, module in sorted(modules.items()):
            if not file.endswith(".py"):
                continue
            if file.startswith(packages_folder):
                name = cache_from_source(file).removeprefix(f"{packages_folder}/")
                packages.writestr(name, _bytecode(file, Path(file).read_bytes()))
            elif isinstance(module.__loader__, zipimporter):  # in a zip, bytecode lies beside its source
                name = file.removeprefix(f"{module.__loader__.archive}/") + "c"
                library.writestr(name, _bytecode(file, module.__loader__.get_data(file)))


def _bytecode(file: str, source: bytes) -> bytes:
    """A `.pyc` file that is never compared with its source, since unpacking changes that one's date."""
    Path("source.py").write_bytes(source)
    py_compile.compile("source.py", "source.pyc", file, True, 0, py_compile.PycInvalidationMode.UNCHECKED_HASH)
    return Path("source.pyc").read_bytes()

"""The files that run Python in a browser, each at one version and with its SHA-256."""

from typing import NamedTuple

PLATFORM = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")  # Pyodide's, as pip names it


class File(NamedTuple):
    name: str  # a module ends in .js, since some servers do not know .mjs
    package: str  # as npm or pip is asked for it
    sha256: str
    member: str | None = None  # its name in an npm package; a wheel has none


FILES = [
    File(
        "pyodide.js",
        "pyodide@314.0.8",
        "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.mjs",
    ),
    File(
        "pyodide.asm.js",
        "pyodide@314.0.8",
        "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.mjs",
    ),
    File(
        "pyodide.asm.wasm",
        "pyodide@314.0.8",
        "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "pyodide.asm.wasm",
    ),
    File(
        "python_stdlib.zip",
        "pyodide@314.0.8",
        "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
        "python_stdlib.zip",
    ),
    File(
        "pyodide-lock.json",
        "pyodide@314.0.8",
        "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
        "pyodide-lock.json",
    ),
    File(
        "resvg.js",
        "@resvg/resvg-wasm@2.6.2",
        "10170d02d816f02ec76f9bc095b01d9becf536e7b1e12e5aa616652c84b237a1",
        "index.mjs",
    ),
    File(
        "resvg.wasm",
        "@resvg/resvg-wasm@2.6.2",
        "22bf6e9f9a100d972da0411a69c5ba504367fc1fa87b3b64e3f35e53926d2d70",
        "index_bg.wasm",
    ),
    File(
        "charset_normalizer-3.5.3-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "charset_normalizer==3.5.3",
        "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f",
    ),
    File(
        "defusedxml-0.7.1-py2.py3-none-any.whl",
        "defusedxml==0.7.1",
        "a352e7e428770286cc899e2542b6cdaedb2b4953ff269a210103ec58f6198a61",
    ),
    File(
        "fonttools-4.69.1-py3-none-any.whl",
        "fonttools==4.69.1",
        "20e9dfac71694d9eeae48bb53c877bdf43b914794d69a769940728a1929cc835",
    ),
    File(
        "fpdf2-2.9.1-py3-none-any.whl",
        "fpdf2==2.9.1",
        "439b5b4cdf6db032832dfb052a3ffaf9de26ea4aaffb920a5a56cafad9ccde57",
    ),
    File(
        "msgspec-0.23.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "msgspec==0.23.0",
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    ),
    File(
        "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "numpy==2.6.0",
        "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    ),
    File(
        "pypng-0.20220715.0-py3-none-any.whl",
        "pypng==0.20220715.0",
        "4a43e969b8f5aaafb2a415536c1a8ec7e341cd6a3f957fd5b5f32a4cfeed902c",
    ),
    File(
        "uharfbuzz-0.57.0-cp311-abi3-pyemscripten_2026_0_wasm32.whl",
        "uharfbuzz==0.57.0",
        "430b78efc0cff3365461ff79e0d0a944cda17253171d5a4f8cf4615ebde08541",
    ),
]

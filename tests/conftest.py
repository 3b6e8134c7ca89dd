import gc
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import ClassVar, NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from spanmaze import cli
from spanmaze.kernels.choice import forced, one_job

# Hundreds of tests start a Python. Each would compile our source, and start threads for NumPy that only spin.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["OPENBLAS_NUM_THREADS"] = "1"
gc.set_threshold(20_000)  # with thousands of tests loaded, each collection of garbage is slow

settings.register_profile(
    "quick", max_examples=30, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
CONTEXT = {"locale": "en-GB", "viewport": {"width": 1200, "height": 800}}
BROWSER_FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # a request to elsewhere fails, and the console says so
    "--process-per-site",  # a new tab joins the renderer of an open one
    "--disable-gpu",  # without a screen, the GPU is only emulated
    "--kiosk",  # no toolbar to paint
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",  # unused renderers
]

# The command, but a browser may keep the page's 90 files. Asking whether each has changed is a third of a visit's cost.
WITH_CACHING = """
from functools import partial
from starlette import staticfiles
from spanmaze import cli

staticfiles.FileResponse = partial(staticfiles.FileResponse, headers={"Cache-Control": "max-age=3600"})
cli.main()
"""


def pytest_addoption(parser):
    parser.addoption("--site", action="store_true", help="run the browser tests against the static site; needs npm")


def pytest_collection_modifyitems(config, items):
    """Those that need the site run only with --site, and then only they and the browser tests run."""

    def is_wanted(item):
        needs = set(getattr(item, "fixturenames", ()))
        if not config.getoption("--site"):
            return "site_folder" not in needs
        return "site_folder" in needs or ("playground" in needs and not item.get_closest_marker("server_only"))

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skip_in_ci((yield))


def _no_skip_in_ci(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"CI allows no skipped test. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session", autouse=True)
def no_compiling_aside():
    """Another thread must not compile a kernel while a test has patched what it calls."""
    with one_job():
        yield


@pytest.fixture(params=["interpreted", "compiled"])
def mode(request):
    """Run the test with its kernels in each mode."""
    with forced(request.param):
        yield request.param


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["spanmaze", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return Outcome(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def refused(run, tmp_path):
    """Run the command, check that it fails cleanly and writes nothing, and return its one line."""

    def refused(*arguments):
        before = set(tmp_path.rglob("*"))
        status, out, err = run(*arguments)
        assert (status, out) == (2, "")
        assert err.startswith("error: ") and err.count("\n") == 1
        assert set(tmp_path.rglob("*")) == before
        return err

    return refused


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The address of a real playground, such as http://127.0.0.1:40000/. It runs in a student's folder."""
    folder = tmp_path_factory.mktemp("student")
    (folder / "numpy.py").write_text("raise SystemExit('a file of the student was imported')")
    command = [sys.executable, "-P", "-c", WITH_CACHING, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www") / "class" / "mazes"
    subprocess.run([sys.executable, "-m", "spanmaze", "site", folder], check=True)
    return folder


class PlainFiles(SimpleHTTPRequestHandler):
    """A file server that does not know WebAssembly's type, as old ones do not."""

    extensions_map: ClassVar = {".js": "text/javascript", ".wasm": "application/octet-stream"}

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def serve_files():
    """A function that serves a folder, and gives its address."""
    with ExitStack() as stack:

        @cache
        def serve(folder, handler=PlainFiles):
            server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)))
            server.handle_error = lambda *_: None  # a closed tab drops its requests
            Thread(target=server.serve_forever, daemon=True).start()
            stack.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}/"

        yield serve


@pytest.fixture(scope="session")
def playground(request, server, serve_files):
    """The address of the page under test: the server's, or with --site the site's."""
    return serve_files(request.getfixturevalue("site_folder")) if request.config.getoption("--site") else server


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        pytest.skip(f"the browser tests need one of these on PATH: {', '.join(BROWSERS)}")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=BROWSER_FLAGS)


@pytest.fixture(scope="session")
def usual_context(browser, playground):
    """The context that most tests share. One tab stays open in it, so that its renderer stays warm."""
    with browser.new_context(base_url=playground, **CONTEXT) as context:
        context.new_page().goto("playground/web/icon.svg")
        yield context


@pytest.fixture
def page(browser, playground, usual_context, request):
    """A new tab whose relative addresses lead to the playground. A console error or a failed request fails the test.

    `@pytest.mark.browser(...)` passes options to Playwright's `new_context`. A test that provokes an error takes it
    out of `page.problems`.

    Tests share a context where they can, which halves the cost of a visit. They share no state, since the served page
    keeps all of it in its tab; so a test must not change `page.context`. The site, whose Code tab stores more, gets
    a new context each time.
    """
    from playwright.sync_api import expect

    options = {}
    for mark in reversed(list(request.node.iter_markers("browser"))):
        options |= mark.kwargs
    viewport, motion = options.pop("viewport", CONTEXT["viewport"]), options.pop("reduced_motion", None)
    on_site = request.config.getoption("--site")
    context = usual_context
    with ExitStack() as stack:
        if options or on_site:
            context = stack.enter_context(browser.new_context(base_url=playground, **CONTEXT | options))
        page = stack.enter_context(context.new_page())
        page.set_viewport_size(viewport)
        page.emulate_media(reduced_motion=motion)
        page.set_default_timeout(45_000 if on_site else 15_000)  # on the site, an answer may wait for Python to start
        expect.set_options(timeout=45_000 if on_site else 5_000)
        problems = page.problems = []
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(error.stack or error.message))
        yield page
    assert not problems

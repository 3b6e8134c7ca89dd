"""What a class sees: a failing case, a worksheet and the playground."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from figures.layout import opened, side_by_side
from spanmaze import Board, check_generator
from spanmaze.boards.board import Position
from spanmaze.classroom.steps import steps


def careless(board: Board, rng: Random) -> list[tuple[Position, Position]]:
    """The wrong generator of the manual, which removes every wall."""
    return board.walls


def failing_case() -> Image.Image:
    with TemporaryDirectory() as folder:
        check_generator(careless).save(path := Path(folder, "case.png"))
        return opened(path.read_bytes())


def worksheet_and_key() -> Image.Image:
    """The top of each page."""
    tops = []
    for blank in (True, False):
        page = pypdfium2.PdfDocument(steps(6, seed="Dana", blank=blank).render("pdf"))[0].render(scale=1).to_pil()
        tops.append(ImageOps.expand(page.convert("RGB").crop((25, 25, 570, 620)), 4, "lightgrey"))
    return side_by_side(tops)


def playground() -> Image.Image:
    """The page in the Chromium on PATH, part of the way through a race."""
    command = [sys.executable, "-m", "spanmaze", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            assert server.stdout
            (address,) = re.findall(r"http://[\d.:]+", server.stdout.readline())
            with sync_playwright() as driver:
                browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
                page.goto(f"{address}/?seed=7")
                page.wait_for_selector("canvas")
                slider = page.locator("input.scrubber")
                slider.fill(str(int(slider.get_attribute("max") or 0) // 2))
                slider.blur()
                page.wait_for_timeout(500)
                return opened(page.screenshot())
        finally:
            server.terminate()

"""Draw an SVG that nobody has vouched for.

The renderer would open any file that an `image` or `feImage` names. So it never sees the user's bytes, only a
tree that was parsed, checked and written out again here.
"""

import re
import subprocess
import sys
from base64 import b64decode, b64encode
from contextlib import suppress
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from spanmaze.base import images
from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.base.fonts import DEFAULT_FONT

MAX_SECONDS = 10
_OUTSIDE_CSS = re.compile(r"""@import|url\([\s"']*+(?!#|data:)""", re.IGNORECASE)

# A few lines of SVG can ask for hours of drawing, and only a process can be stopped halfway.
_RENDERER = """
import sys, resvg_py
side, font = int(sys.argv[1]), sys.argv[2]
families = {f"{kind}_family": "DejaVu Sans" for kind in "font serif sans_serif cursive fantasy monospace".split()}
sys.stdout.buffer.write(resvg_py.svg_to_bytes(
    sys.stdin.buffer.read().decode(), width=side, height=side, dpi=96,
    skip_system_fonts=True, font_files=[font], **families,
))
"""


def render(name: str, content: bytes, side: int) -> bytes:
    """The SVG as a PNG whose longer side is `side`."""
    command = [sys.executable, "-P", "-c", _RENDERER, str(side), str(DEFAULT_FONT)]
    svg = vetted(name, content)
    try:
        return subprocess.run(command, input=svg, capture_output=True, check=True, timeout=MAX_SECONDS).stdout
    except subprocess.TimeoutExpired:
        raise TooLargeError(
            "{name} takes more than {seconds} seconds to draw. Save it as a PNG.",
            code="svg.slow",
            name=name,
            seconds=MAX_SECONDS,
        ) from None
    except subprocess.CalledProcessError as error:
        raise _cannot_be_drawn(name) from error


def vetted(name: str, content: bytes) -> bytes:
    """The SVG written out again, if it refers to nothing outside itself."""
    root = _parsed(name, content)
    declared = [re.fullmatch(r"(\d+\.?\d*(?:e\+?\d+)?)[a-z]*", root.get(side, "")) for side in ("width", "height")]
    if declared[0] and declared[1]:
        images.check_pixels(name, float(declared[0][1]) * float(declared[1][1]))
    embedded = 0
    for element in root.iter():
        tag = _local(element.tag)
        css = "".join(element.itertext()) if tag == "style" else ""
        if any(map(_OUTSIDE_CSS.search, (css, *element.attrib.values()))):
            raise _reaches_out(name)
        for key in [key for key in element.attrib if _local(key) == "href"]:
            if tag in ("image", "feImage"):  # to the renderer, even "#name" may be a file here
                picture = _embedded(name, element.attrib[key])
                image = images.opened(name, picture)
                embedded += image.width * image.height
                images.check_pixels(name, embedded)
                element.set(key, f"data:{image.get_format_mimetype()};base64,{b64encode(picture).decode()}")
            elif tag == "a":
                del element.attrib[key]
            elif not element.attrib[key].startswith("#"):
                raise _reaches_out(name)
    try:
        return bytes(tostring(root, encoding="utf-8"))
    except RecursionError:  # its elements are nested too deep
        raise _cannot_be_drawn(name) from None


def _parsed(name: str, content: bytes) -> Element:
    try:
        root: Element = fromstring(content.lstrip())
    except DefusedXmlException:
        raise SpanmazeError(
            "{name} declares XML entities, which are not safe to read. Save it as plain SVG.",
            code="svg.unfit",
            name=name,
        ) from None
    except (ParseError, LookupError, ValueError) as error:
        if b"<svg" in content:
            raise SpanmazeError(
                "{name} is a damaged SVG ({error}). Save it again.", code="picture.damaged", name=name, error=error
            ) from error
    else:
        if _local(root.tag) == "svg":
            if root.tag == "svg":  # typed by hand, or cut from a web page
                root.set("xmlns", "http://www.w3.org/2000/svg")
            return root
    raise SpanmazeError(
        "{name} is not a PNG, JPEG or SVG picture. Save it as one of those.", code="picture.kind", name=name
    )


def _embedded(name: str, address: str) -> bytes:
    """The PNG or JPEG in a data address. An SVG there is refused, since it could name files itself."""
    if match := re.fullmatch(r"\s*data:[^,]*;base64,(.*)", address, re.DOTALL):
        with suppress(ValueError):
            if images.is_raster(picture := b64decode(unquote(match[1]))):
                return picture
    raise _reaches_out(name)


def _local(tag: str) -> str:
    """The name without its namespace."""
    return tag.rpartition("}")[2]


def _cannot_be_drawn(name: str) -> SpanmazeError:
    return SpanmazeError("{name} is an SVG that cannot be drawn. Save it as a PNG.", code="svg.unfit", name=name)


def _reaches_out(name: str) -> SpanmazeError:
    return SpanmazeError(
        "{name} refers to another file or address, which is never opened. Save it as a PNG.",
        code="svg.reachesOut",
        name=name,
    )

"""Files that a format needs beside its own, such as a tileset. None ever takes the place of another file."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_writable, explained, is_stream, real


def missing(path: FilePath, companions: Mapping[str, bytes]) -> dict[Path, bytes]:
    """The companions that are not beside `path` yet; an error if a different file has the name of one."""
    wanted = {}
    for name, content in companions.items():
        if is_stream(path):
            raise SpanmazeError(f"{path} is not a file, so {name} cannot go beside it. Name a file.")
        place = real(path).with_name(name)
        with explained("read", place):
            if not place.exists():
                check_writable(place)
                wanted[place] = content
            elif not place.is_file() or place.stat().st_size != len(content) or place.read_bytes() != content:
                raise SpanmazeError(
                    f"{path} needs {name} beside it, and a different file has that name. "
                    "Rename that file, or write to another folder."
                )
    return wanted


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Several files as one, for a download."""
    from zipfile import ZIP_DEFLATED, ZipFile

    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            with archive.open(name, "w") as member:
                member.write(content)
    return packed.getvalue()

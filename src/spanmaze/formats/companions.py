"""Files that a format needs beside its own, such as a tileset. None ever takes the place of another file."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from io import BytesIO
from pathlib import Path

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_writable, explained, write_whole


def missing(path: FilePath, companions: Mapping[str, bytes]) -> dict[Path, bytes]:
    """Those that are not beside `path` yet; an error if something else has one's name."""
    wanted = {}
    for name, content in companions.items():
        if Path(path).exists() and not Path(path).is_file():
            raise SpanmazeError(f"{path} is not a file, so {name} cannot go beside it. Name a file.")
        place = Path(path).resolve().with_name(name)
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


@contextmanager
def accompanied(path: FilePath, companions: Mapping[str, bytes]) -> Iterator[None]:
    """Write the missing companions of `path`, and take them away again unless the block ends well."""
    with ExitStack() as undo:
        for place, content in missing(path, companions).items():
            undo.callback(place.unlink, missing_ok=True)
            write_whole(place, content)
        yield
        undo.pop_all()


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Several files as one, for a download."""
    from zipfile import ZIP_DEFLATED, ZipFile

    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            with archive.open(name, "w") as member:
                member.write(content)
    return packed.getvalue()

"""The bytes of a file or of standard input, and their text."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from os import PathLike

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, OpenFile, check_open, explained, name_of, open_input

HEAD = 4096
UNICODE = ("utf_8", "utf_16", "utf_32")


def read_whole(source: FilePath | OpenFile, check_size: Callable[[bytes, int, str], None]) -> bytes:
    """All the bytes at a path, on standard input if that is `-`, or left in an open file, which stays open.

    `check_size(head, size, name)` may refuse them. It gets a named file's size at once, and others' as they grow.
    """
    name = name_of(source)
    with explained("read", name), _opened(source) as file:
        parts = [file.read(HEAD) or b""]
        if file is not source and file.seekable():
            here, end = file.tell(), file.seek(0, 2)
            file.seek(here)
            check_size(parts[0], end, name)
        while part := file.read(2**24):
            parts.append(part)
            check_size(parts[0], sum(map(len, parts)), name)
    return b"".join(parts)


def _opened(source: FilePath | OpenFile) -> AbstractContextManager[OpenFile]:
    if not isinstance(source, str | PathLike):
        check_open(source, "read")
        return nullcontext(source)
    if str(source).startswith(("http://", "https://")):
        raise SpanmazeError(f"{source} is a web address. Save the file from your browser, then give its path.")
    return nullcontext(sys.stdin.buffer) if source == "-" else open_input(source)


def decoded(content: bytes, encodings: Sequence[str] = UNICODE) -> str | None:
    """The text of `content`, or None if it is not text in one of the encodings."""
    from charset_normalizer import from_bytes

    # A maze is all punctuation, which would count against any encoding if there were a threshold.
    match = from_bytes(content, cp_isolation=list(encodings), threshold=float("inf")).best()
    is_binary = match is None or (b"\0" in content and "\0" in str(match))  # bytes are far quicker to search
    return None if is_binary else str(match)


@contextmanager
def naming(source: FilePath | OpenFile) -> Iterator[None]:
    """Put the file's name before the message of any error of ours."""
    try:
        yield
    except SpanmazeError as error:
        raise error.reworded(f"{name_of(source)}: {error}") from None

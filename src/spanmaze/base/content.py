"""The bytes of a file or of standard input, and their text."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, explained

HEAD = 4096
UNICODE = ("utf_8", "utf_16", "utf_32")


def read_whole(path: FilePath, check_size: Callable[[bytes, int, str], None]) -> bytes:
    """`check_size(head, size, name)` sees a file's size at once, and a pipe's as it grows."""
    name = _name(path)
    if name.startswith(("http://", "https://")):
        raise SpanmazeError(f"{name} is a web address. Save the file from your browser, then give its path.")
    with explained("read", name), nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
        parts = [file.read(HEAD)]
        if file.seekable():
            here, end = file.tell(), file.seek(0, 2)
            file.seek(here)
            check_size(parts[0], end, name)
        while part := file.read(2**24):
            parts.append(part)
            check_size(parts[0], sum(map(len, parts)), name)
    return b"".join(parts)


def decoded(content: bytes, encodings: Sequence[str] = UNICODE) -> str | None:
    """None if it is not text in one of the encodings."""
    from charset_normalizer import from_bytes

    # A maze is all punctuation, which would count against any encoding if there were a threshold.
    match = from_bytes(content, cp_isolation=list(encodings), threshold=float("inf")).best()
    return None if match is None or "\0" in str(match) else str(match)


@contextmanager
def naming(path: FilePath) -> Iterator[None]:
    """Say which file an error is about."""
    try:
        yield
    except SpanmazeError as error:
        raise type(error)(f"{_name(path)}: {error}") from None


def _name(path: FilePath) -> str:
    return "standard input" if path == "-" else str(path)

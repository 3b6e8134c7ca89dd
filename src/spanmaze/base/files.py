"""Write a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeAlias

from spanmaze.base.errors import SpanmazeError, TooLargeError

FilePath: TypeAlias = str | os.PathLike[str]


@contextmanager
def explained(action: str, path: FilePath) -> Iterator[None]:
    """Turn the system's error about a file into one of ours."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise SpanmazeError(f"cannot {action} {path}: {error.strerror or error}.") from error


def read_limited(path: FilePath, limit: int) -> bytes:
    """The bytes of a file; an error if there are more than `limit`."""
    with explained("read", path), open(path, "rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise TooLargeError(f"{path} is larger than the limit of {limit // 10**6} MB. Use a smaller file.")
    return content


def check_writable(path: FilePath) -> None:
    """Refuse a path that cannot be written, so that no work is spent on it."""
    path = Path(path)
    with explained("write", path):
        if not path.parent.is_dir():
            raise SpanmazeError(f"cannot write {path}: there is no folder {path.parent}. Create it first.")
        if path.is_dir():
            raise SpanmazeError(f"cannot write {path}: it is a folder. Name a file.")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise SpanmazeError(f"cannot write {path}: permission denied. Choose another place.")


@contextmanager
def replacing(path: FilePath) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only when the block ends well."""
    check_writable(path)
    with explained("write", path):
        if Path(path).exists() and not Path(path).is_file():  # a device or a pipe: nothing to keep
            with open(path, "wb") as stream:
                yield stream
            return
        target = Path(path).resolve()
        draft = target.with_name(f".spanmaze-{os.urandom(6).hex()}.part")
        try:
            with draft.open("xb") as file:
                if target.exists():
                    draft.chmod(target.stat().st_mode)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_whole(path: FilePath, content: bytes) -> None:
    """Write `content` to `path`; a failure leaves the old file as it was."""
    with replacing(path) as file:
        file.write(content)

"""Paths and open files. A path is written whole or not at all, and never over an input."""

import io
import os
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import IO, TYPE_CHECKING, BinaryIO, TypeAlias, TypeVar

from spanmaze.base.errors import SpanmazeError, TooLargeError

FilePath: TypeAlias = str | os.PathLike[str]
AnyPath = TypeVar("AnyPath", bound=FilePath)

MAX_LINKS = 40  # in a row, as the system allows

_guarded: ContextVar[dict[Hashable, FilePath] | None] = ContextVar("guarded", default=None)


class _LikeAFile(type):
    """Open files share no base class, so `isinstance` and `checked` know one by its methods."""

    def __instancecheck__(cls, value: object) -> bool:
        return not isinstance(value, type) and (hasattr(value, "read") or hasattr(value, "write"))


if TYPE_CHECKING:
    OpenFile: TypeAlias = IO[bytes] | io.BufferedIOBase | io.RawIOBase
else:
    OpenFile = _LikeAFile("OpenFile", (), {"described": "an open binary file"})


def name_of(file: FilePath | OpenFile) -> str:
    """What a message calls a path or an open file."""
    if isinstance(file, str | os.PathLike):
        return "standard input" if file == "-" else str(file)
    return name if isinstance(name := getattr(file, "name", None), str) and name else "the file"


def check_open(file: OpenFile, action: str) -> None:
    """Refuse a file that is not open to "read" or to "write" bytes."""
    mode, allows = ("rb", "readable") if action == "read" else ("wb", "writable")
    if getattr(file, "closed", False):
        cause = "it is closed"
    elif hasattr(file, "encoding"):
        cause = "it is open for text"
    elif not hasattr(file, action) or not getattr(file, allows, lambda: True)():
        cause = f"it is not {allows}"
    else:
        return
    raise SpanmazeError(f"cannot {action} {name_of(file)}: {cause}. Open it with mode {mode!r}.")


@contextmanager
def explained(action: str, path: FilePath) -> Iterator[None]:
    """Turn the system's error about a file into one of ours."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise SpanmazeError(f"cannot {action} {path}: {error.strerror or error}.") from error


@contextmanager
def guarding_inputs() -> Iterator[None]:
    """Within the block, no output may replace a file that has been read, whichever option named it."""
    token = _guarded.set({})
    try:
        yield
    finally:
        _guarded.reset(token)


def open_input(path: FilePath) -> BinaryIO:
    """A user's file, open for reading."""
    if (inputs := _guarded.get()) is not None and _holds_data(path):
        inputs[_identity(path)] = path
    return open(path, "rb")


def read_limited(path: FilePath, limit: int) -> bytes:
    """The bytes of a file; an error if there are more than `limit`."""
    with explained("read", path), open_input(path) as file:
        content = file.read(limit + 1)
    check_length(path, len(content), limit)
    return content


def check_length(name: FilePath, length: int, limit: int) -> None:
    """Refuse a file of more than `limit` bytes."""
    if length > limit:
        raise TooLargeError(f"{name} is larger than the limit of {limit // 10**6} MB. Use a smaller file.")


def check_writable(path: FilePath) -> None:
    """Refuse a path that cannot be written, so that no work is spent on it."""
    with explained("write", path):
        with suppress(FileNotFoundError, NotADirectoryError):
            os.stat(path)  # fails on a loop of links
        if (inputs := _guarded.get()) and (source := inputs.get(_identity(path))):
            check_distinct([path], [source])
        if _descriptor(path) is not None:
            return
        target = real(path)
        if not target.parent.is_dir():
            folder = target.parent if Path(path).is_symlink() else Path(path).parent
            raise SpanmazeError(f"cannot write {path}: there is no folder {folder}. Create it first.")
        if target.is_dir():
            raise SpanmazeError(f"cannot write {path}: it is a folder. Name a file.")
        needed = [target] if is_stream(path) else [target, target.parent]  # the draft goes in the folder
        if not all(os.access(place, os.W_OK) for place in needed if place.exists()):
            raise SpanmazeError(f"cannot write {path}: permission denied. Choose another place.")


def check_distinct(outputs: Iterable[FilePath], inputs: Iterable[FilePath | None]) -> None:
    """Refuse an output that is an input, or another output, under any name. `-` is a standard stream."""
    sources = {_identity(0 if path == "-" else path): path for path in inputs if path and _holds_data(path)}
    written: dict[Hashable, FilePath] = {}
    for path in outputs:
        if path == "-":
            continue
        for place in (path, *real(path).parents):
            source = sources.get(_identity(place))
            if source is not None and (place is path or Path(place, "zarr.json").exists()):
                name = "standard input" if source == "-" else f"the input {source}"
                relation = "the same file as" if place is path else "inside"
                raise SpanmazeError(f"cannot write {path}: it is {relation} {name}. Choose another name.")
        if (file := _identity(path)) in written:
            raise SpanmazeError(f"the outputs {written[file]} and {path} are one file. Give each its own name.")
        written[file] = path


def write_whole(path: FilePath, content: bytes) -> None:
    """Write `content` to `path`; a failure leaves the old file as it was."""
    write_together({path: content})


def write_together(contents: Mapping[AnyPath, bytes]) -> None:
    """Write several files: all of them change, or none does."""
    check_distinct(contents, [])
    for path in contents:
        check_writable(path)
    write_as_they_come(contents.items())


def write_as_they_come(contents: Iterable[tuple[FilePath, bytes]]) -> None:
    """Like `write_together`, for paths that have been checked. Each content goes to its draft as soon as it is made."""
    with ExitStack() as cleanup:
        drafts, streams = {}, {}
        for path, content in contents:
            if is_stream(path):
                streams[path] = content
                continue
            drafts[path] = cleanup.enter_context(_beside(path))
            with _opened(path, drafts[path]) as file:
                file.write(content)
        for path, content in streams.items():  # last, because what a stream has been sent cannot be taken back
            with _opened(path, None) as file:
                file.write(content)
        with ExitStack() as undo:
            for number, (path, draft) in enumerate(drafts.items(), 1):
                with explained("write", path):
                    target = real(path)
                    if not target.exists():
                        undo.callback(target.unlink, missing_ok=True)
                    elif number < len(drafts):  # a later file may yet fail, so keep the old one until then
                        old = target.replace(cleanup.enter_context(_beside(path)))
                        undo.callback(old.replace, target)
                    draft.replace(target)
            undo.pop_all()


@contextmanager
def replacing(path: FilePath) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only when the block ends well."""
    check_writable(path)
    with nullcontext() if is_stream(path) else _beside(path) as draft:
        with _opened(path, draft) as file:
            yield file
        if draft:
            with explained("write", path):
                draft.replace(real(path))


def real(path: FilePath) -> Path:
    """The path with its links followed. Unlike `Path.resolve`, it raises nothing for a loop of links."""
    return Path(os.path.realpath(path))


def is_stream(path: FilePath) -> bool:
    """Whether `path` is a device, a pipe or a name such as /dev/stdout: written to, but never replaced."""
    return _descriptor(path) is not None or (os.path.exists(path) and not _holds_data(Path(path)))


@contextmanager
def _beside(path: FilePath) -> Iterator[Path]:
    """An unused name in the folder of `path`. Whatever has that name afterwards is removed."""
    spare = real(path).with_name(f".spanmaze-{os.urandom(6).hex()}.part")
    try:
        yield spare
    finally:
        with suppress(OSError):
            spare.unlink()


@contextmanager
def _opened(path: FilePath, draft: Path | None) -> Iterator[BinaryIO]:
    """The draft of `path`, open for writing; or without a draft, the stream itself."""
    with explained("write", path):
        if draft is None:
            descriptor = _descriptor(path)  # opening its name again would empty a file that the shell appends to
            with open(path if descriptor is None else os.dup(descriptor), "wb") as stream:
                yield stream
            return
        with draft.open("xb") as file:
            if os.path.exists(path):
                draft.chmod(os.stat(path).st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())


def _descriptor(path: FilePath) -> int | None:
    """The number of the open file that `path` stands for, such as 1 for /dev/stdout or for a link to it."""
    place = Path(path)
    for _ in range(MAX_LINKS):
        if place.name.isdecimal() and real(place.parent) == real("/dev/fd") and os.path.lexists(place):
            return int(place.name)
        if not os.path.islink(place):
            break
        place = place.parent / place.readlink()
    return None


def _holds_data(path: FilePath) -> bool:
    """Whether `path` is a file or a folder. A terminal or a pipe loses nothing by being read and written."""
    return os.path.isfile(0 if path == "-" else path) or (path != "-" and os.path.isdir(path))


def _identity(path: FilePath | int) -> Hashable:
    """A value that all the names of one file share."""
    try:
        status = os.stat(path)
    except OSError:
        return os.path.normcase(real(str(path)))
    return status.st_dev, status.st_ino

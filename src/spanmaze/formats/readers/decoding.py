"""The text of a maze's file."""

from spanmaze.base.content import decoded


def text_of(content: bytes) -> str | None:
    """The text without its byte order mark, or None if it is not Unicode.

    Nearly every file is UTF-8, and that is known sooner than the library that tells encodings apart can load.
    """
    try:
        return content.decode("utf-8-sig") if b"\0" not in content else decoded(content)
    except UnicodeDecodeError:
        return decoded(content)

"""NetworkX's `write_edgelist`, which ends each line in the edge's attributes: `a b {'weight': 3}`."""

import io
import re

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.graphs.table import Row

SIGNATURE = re.compile(r"\A(#.*\n|\n)*[^#\n].*[ \t,;|]\{('.*)?\} *$", re.MULTILINE)

_ATTRIBUTE = re.compile(r"'([^']*)': (?:np\.\w+\()?('[^']*'|\"[^\"]*\"|\{[^}]*\}|[^,)}]*)")


def with_plain_weights(text: str, wanted: str | int | None) -> str:
    """The same lines, with one attribute's value in place of them all. Without any attribute, an edge counts 1."""
    key = "weight" if wanted is None else str(wanted)
    is_weighted = key != "none" and (wanted is not None or "{'" in text)
    lines = []
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        nodes, brace, rest = line.partition("{")
        if line.isspace() or line.startswith("# "):
            lines.append(line)
        elif not brace or not rest.rstrip().endswith("}"):
            raise Row(number, []).fault("does not end in attributes such as {'weight': 3}")
        else:
            lines.append(f"{nodes}{_value(rest, key, number) if is_weighted else 1}\n")
    return "".join(lines)


def _value(attributes: str, key: str, line: int) -> str:
    values: dict[str, str] = dict(_ATTRIBUTE.findall(attributes))
    if key not in values:
        choices = ", ".join([*list(values)[:12], "none"])
        raise SpanmazeError(f"line {line} has no attribute {key!r}. Mend it, or pass --weight with one of: {choices}.")
    if not re.fullmatch(r"[\w.+-]+", value := values[key].strip("' ")):
        raise Row(line, []).fault(f"has the weight {value[:40]!r}, which is not a number that can be read")
    return value

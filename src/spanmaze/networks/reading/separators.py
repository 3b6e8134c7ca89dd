"""What parts the cells of a table: a separator such as a comma, or the signs of homework, as in `A-B: 4`."""

import re
from collections import Counter
from itertools import islice

from spanmaze.base.errors import Phrase
from spanmaze.networks.reading.numbers import is_number

HEAD = 200  # rows from which a reading is proposed. Every row must then fit it.
NOTATION = "-"  # stands in for a separator where edges are written as in homework
SEPARATORS = {
    "\t": Phrase("tabs", code="read.tabs"),
    ";": Phrase("semicolons", code="read.semicolons"),
    "|": Phrase("bars", code="read.bars"),
    ",": Phrase("commas", code="read.commas"),
    " ": Phrase("spaces", code="read.spaces"),
    NOTATION: Phrase("signs", code="read.signs"),
}
MARKED = re.compile(r"^[ \t]*[#%`]", re.MULTILINE)  # the start of a comment or of a code fence

_NAME, _WEIGHT = r"([^-–—\s,;:=|()\[\]{}<>→↔]+)", r"\s*([^\s:=;]*[^\s:=;,])[;,]?"
_WORDS = r"([^\W\d](?:[^\s,;|:=]| (?=\w))*?)"
_JOIN = r"(?:<?--?>?|[–—→↔])"
_NOTATIONS = [
    re.compile(rf"[(\[{{]\s*([^,()]+?)\s*,\s*([^,()]+?)\s*[)\]}}]\s*[:=,]?{_WEIGHT}"),  # (A, B) 4
    re.compile(rf"\(\s*{_NAME}\s*,\s*{_NAME}\s*,\s*([^\s,()]+)\s*\)[;,]?"),  # (A, B, 4)
    re.compile(rf"{_NAME}\s*{_JOIN}\s*{_NAME}\s*[\s:=,]{_WEIGHT}"),  # A-B 4
    re.compile(rf"{_WORDS} {_JOIN} {_WORDS} ?[ :=]{_WEIGHT}"),  # New York - Boston: 4
    re.compile(rf"{_NAME}(?:\s*,\s*|\s+){_NAME}\s*[:=]{_WEIGHT}"),  # A B: 4
]


def usual_separator(text: str, comments: bool) -> str:
    """The separator that most of the first lines have. A tie goes to the later lines, since titles come first."""
    lines = (found[0][:2000] for found in re.finditer(r"[^\n]*\S[^\n]*", text))
    rows = list(islice((line for line in lines if not (comments and MARKED.match(line))), HEAD))
    found = Counter(filter(None, map(_separator_of, reversed(rows))))
    return found.most_common(1)[0][0] if found else " "


def _separator_of(line: str) -> str | None:
    line = re.sub(r'"[^"]*"', "q", line).strip(" ")  # what is quoted parts nothing
    if (cells := in_notation(line)) and is_number(cells[2]):
        return NOTATION
    words = line.split()
    if "\t" in line and not re.search("[,;|]\t", line):  # after another separator, a tab only lines up the columns
        has_tab_before_weight = line.count("\t") == 1 and len(words) == 3 and is_number(words[2])
        return " " if has_tab_before_weight else "\t"
    if len(words) > 1 and all(is_number(word) and word[-1] != "," for word in words if "," in word):
        line = line.replace(",", "")  # decimal commas
    return next((separator for separator in ";|, " if separator in line), None)


def in_notation(line: str) -> list[str] | None:
    """The two nodes and the weight, if the line is written as in homework."""
    text = line.strip()
    if len(text) > 200:  # a long line would take the patterns too long
        return None
    return next((list(found.groups()) for form in _NOTATIONS if (found := form.fullmatch(text))), None)

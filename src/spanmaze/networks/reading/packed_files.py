"""Files that hold a table but are not text: compressed ones, and workbooks."""

import csv
import gzip
import io
import warnings
import zipfile
import zlib
from collections.abc import Callable
from itertools import chain

from spanmaze.base.errors import SpanmazeError

GZIP, WORKBOOK = b"\x1f\x8b", b"PK\x03\x04"


def unzipped(content: bytes, check_size: Callable[[int], None]) -> bytes:
    parts, size = [], 0
    try:
        with gzip.open(io.BytesIO(content)) as file:
            while part := file.read(2**24):
                parts.append(part)
                check_size(size := size + len(part))
    except (OSError, EOFError, zlib.error):
        raise SpanmazeError("its gzip data is damaged or cut short. Get the whole file.") from None
    return b"".join(parts)


def sheet_of(content: bytes, wanted: str | None, check_size: Callable[[int], None]) -> tuple[str, str]:
    """The name of a workbook's one filled sheet, or of the one wanted, and its cells parted by tabs."""
    from openpyxl import load_workbook

    try:
        check_size(sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist()))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which hold no cells
            values, formulas = (load_workbook(io.BytesIO(content), True, data_only=only) for only in (True, False))
            for sheet in (*values.worksheets, *formulas.worksheets):
                sheet.reset_dimensions()  # some programs state them wrongly
            names = [sheet.title for sheet in values.worksheets if any(map(any, sheet.values))]
            if not names:
                raise SpanmazeError("its sheets are all empty. Give an edge a row: two nodes and a weight.")
            fitting = [name for name in names if wanted is None or name.casefold() == wanted.casefold()]
            if len(fitting) != 1:
                raise SpanmazeError(f"its filled sheets are {names}. Pass --sheet with the one to read.")
            rows, sources = (list(book[fitting[0]].iter_rows()) for book in (values, formulas))
    except (SpanmazeError, MemoryError):
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise SpanmazeError("it is an archive or a damaged workbook. Unpack it, or save it as .xlsx or CSV.") from None
    for cell, source in zip(chain(*rows), chain(*sources), strict=True):
        if source.data_type == "f" and cell.value is None and cell.data_type != "str":
            raise SpanmazeError(f"the formula in {source.coordinate} has no result. Open the workbook and save it.")
    width = max(map(len, rows))
    check_size(width * len(rows))
    text = io.StringIO()
    cells = ([" ".join(str(cell.value).split()) if cell.value is not None else "" for cell in row] for row in rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(row + [""] * (width - len(row)) for row in cells)
    return fitting[0], text.getvalue()

"""How wide the columns of a table are, in letters or in points."""

from collections.abc import Callable

from spanmaze.classroom.steps.sheet import Sheet


def column_widths(
    sheet: Sheet, room: float, width_of: Callable[[str], float], to_write: float = 0, bold: float = 1
) -> list[float]:
    """Widths that add up to `room`. Lists share what the other columns leave.

    A phrase gets at least the width `to_write` in. A heading is `bold` times as wide as other text.
    """
    widths, lists = [], []
    for index, (column, longest) in enumerate(zip(sheet.columns, sheet.longest, strict=True)):
        if column.holds == "list":
            lists.append(index)
        wanted = max(1.1 * width_of(longest), to_write * (column.holds == "phrase"))
        widths.append(
            max(bold * width_of(column.heading), min(wanted, room * (0.3 if column.holds == "phrase" else 0.16)))
        )
    spare = max(0, room - sum(widths))
    shares = (1.0,) if len(lists) == 1 else (0.3, 0.7)  # of two lists, the second is the longer
    for index, share in zip(lists, shares, strict=True):
        widths[index] += share * spare
    return widths

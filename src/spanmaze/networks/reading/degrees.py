"""Latitudes and longitudes as an atlas writes them: 51.5° N, W 0.12 or 51°30'26"N."""

import re

_NUMBER = r"\d{1,3}(?:[.,]\d+)?"
_ANGLE = re.compile(
    rf"""(?P<before>[-+−NSEW]?)\s*
    (?P<degrees>{_NUMBER})
    (?:\s*[°º]
        (?:\s*(?P<minutes>{_NUMBER})\s*['′’]
            (?:\s*(?P<seconds>{_NUMBER})\s*(?:["″”]|''))?
        )?
    )?
    \s*(?P<after>[NSEW]?)""",
    re.VERBOSE,
)
_COMPASS = {"latitude": {"N": 1, "S": -1}, "longitude": {"E": 1, "W": -1}}
_SIGNS = {"": 1, "+": 1, "-": -1, "−": -1}


def degrees_of(cell: str, axis: str) -> float | None:
    """The angle in degrees, negative to the south and the west; None if the cell is no angle along that axis.

    >>> degrees_of("33°52′30″S", "latitude"), degrees_of("0,5° W", "longitude"), degrees_of("12° E", "latitude")
    (-33.875, -0.5, None)
    """
    if not (found := _ANGLE.fullmatch(cell.strip())):
        return None
    sign = (_SIGNS | _COMPASS[axis]).get(found["before"] + found["after"])  # two signs at once are in neither table
    parts = [float(part.replace(",", ".")) for part in found.group("degrees", "minutes", "seconds") if part]
    has_early_fraction = not all(part.is_integer() for part in parts[:-1])
    if sign is None or has_early_fraction or any(part >= 60 for part in parts[1:]):
        return None
    return sign * sum(part / 60**place for place, part in enumerate(parts))

"""A step table as a piece of HTML, with no script and no style sheet that could reach the rest of a notebook."""

from html import escape

from spanmaze.classroom.steps.figure import NODE_FILL, WEIGHT_INK, Figure, Label
from spanmaze.classroom.steps.markup import OPEN, rendered, words
from spanmaze.classroom.steps.sheet import Sheet
from spanmaze.drawing.style import INK, PAPER, Color, css
from spanmaze.networks.drawing.diagram import NAME_SIZE, RADIUS, WEIGHT_SIZE


def as_html(sheet: Sheet, figure: Figure) -> str:
    looks = [
        f"text-align:{'right' if column.holds == 'number' else 'left'};border:1px solid #aab;padding:0.3em 0.7em"
        + ";min-width:14em" * (column.holds == "list")
        for column in sheet.columns
    ]

    def row(tag: str, cells: tuple[str, ...]) -> str:
        inside = (f'<{tag} style="{look}">{_html(cell)}</{tag}>' for cell, look in zip(cells, looks, strict=True))
        return f'<tr style="height:2em">{"".join(inside)}</tr>'

    def prose(*lines: str) -> str:
        return "".join(f"<p>{_html(line)}</p>" for line in lines)

    return (
        # The two classes keep MathJax from reading the dollars in names as a formula.
        f'<div class="tex2jax_ignore mathjax_ignore"><h3>{escape(sheet.title)}</h3>{prose(sheet.subtitle, sheet.task)}'
        f'{_svg(figure)}{prose(*sheet.given)}<table style="border-collapse:collapse;margin-left:0">'
        f"<thead>{row('th', tuple(column.heading for column in sheet.columns))}</thead>"
        f"<tbody>{''.join(row('td', cells) for cells in sheet.rows)}</tbody></table>{prose(*sheet.closing)}</div>"
    )


def _html(line: str) -> str:
    """An edge or a name stays on one line."""

    def whole(word: str) -> str:
        inside = rendered(word, lambda name: f"<bdi>{escape(name)}</bdi>", escape)
        return f'<span style="white-space:nowrap">{inside}</span>' if OPEN in word else inside

    return " ".join(map(whole, words(line)))


def _svg(figure: Figure) -> str:
    width, height = f"{figure.width:.0f}", f"{figure.height:.0f}"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {width} {height}" role="img" '
        f'style="max-width:100%;background:{css(PAPER)}" font-family="sans-serif" text-anchor="middle">'
    ]
    for points, pen in figure.lines:
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        look = f'fill="none" stroke="{css(pen.color)}" stroke-width="{pen.width}" stroke-linecap="round"'
        parts.append(f'<polyline points="{path}" {look}/>')
    parts += [_label(label, WEIGHT_SIZE, WEIGHT_SIZE / 2 + 1, WEIGHT_INK, PAPER, PAPER) for label in figure.weights]
    parts += [_label(label, NAME_SIZE, RADIUS, INK, NODE_FILL, INK) for label in figure.nodes]
    return "".join(parts) + "</svg>"


def _label(label: Label, size: int, radius: float, ink: Color, fill: Color, ring: Color) -> str:
    text, x, y, width = label
    return (
        f'<rect x="{x - width / 2:.1f}" y="{y - radius:.1f}" width="{width:.1f}" height="{2 * radius}" rx="{radius}" '
        f'fill="{css(fill)}" stroke="{css(ring)}"/>'
        f'<text x="{x:.1f}" y="{y + 0.36 * size:.1f}" font-size="{size}" fill="{css(ink)}">{escape(text)}</text>'
    )

"""Bars on a log scale, as SVG."""

from math import ceil, log10

LEFT, WIDE, TOP, STEP = 230, 420, 44, 28


def bar_chart(title: str, bars: dict[str, float]) -> str:
    powers = range(-1, ceil(log10(max(bars.values()))) + 1)
    bottom = TOP + STEP * len(bars)

    def x(value: float) -> float:
        return round(LEFT + WIDE * (log10(value) + 1) / (len(powers) - 1), 1)

    parts = [f'<text x="{LEFT}" y="24" font-weight="bold">{title}</text>']
    for power in powers:
        parts.append(f'<path d="M{x(10**power)} {TOP - 6}V{bottom}" stroke="#dde1e7"/>')
        label = f"{10**power:,}"
        parts.append(f'<text x="{x(10**power)}" y="{bottom + 18}" text-anchor="middle" font-size="11">{label}</text>')
    for index, (name, value) in enumerate(bars.items()):
        y, color = TOP + STEP * index, "#0b66c3" if name.startswith("spanmaze") else "#9ea7b6"
        parts += [
            f'<text x="{LEFT - 10}" y="{y + 15}" text-anchor="end">{name}</text>',
            f'<rect x="{LEFT}" y="{y}" width="{x(value) - LEFT:.1f}" height="20" fill="{color}"/>',
            f'<text x="{x(value) + 6:.1f}" y="{y + 15}">{value:,.{int(value < 100)}f}</text>',
        ]
    size = f'width="{LEFT + WIDE + 70}" height="{bottom + 32}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13" fill="#1d2433">'
    return "\n".join([opening, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])

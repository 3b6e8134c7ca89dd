import numpy as np

from spanmaze.drawing.numerals import Field, spelled


def test_numbers_are_spelled_as_python_formats_them():
    rng = np.random.default_rng(1)
    edges = [0, 0.004, -0.004, 0.1, 10, 9999, 9999.999, 10_000, 10_001, 19_999, 20_000, 10**8, 10**8 + 5, -10_000.5]
    table = np.append(edges, rng.normal(size=40_000) * 10.0 ** rng.integers(-2, 10, 40_000)).reshape(-1, 2)
    fields = [Field("abcd{}", 0, np.ones(len(table), np.bool_)), Field(" {} l\n", 1, rng.random(len(table)) < 0.5)]
    plain = (
        template.format(f"{numbers[column] + 0.0:.15g}")
        for row, numbers in enumerate(table.round(2))
        for template, column, shown in fields
        if shown[row]
    )
    assert spelled(table, fields) == "".join(plain)


def test_a_table_that_shows_nothing_gives_no_text():
    assert spelled(np.empty((0, 1)), [Field("{}", 0, np.empty(0, np.bool_))]) == ""
    assert spelled(np.ones((2, 1)), [Field("{}", 0, np.zeros(2, np.bool_))]) == ""

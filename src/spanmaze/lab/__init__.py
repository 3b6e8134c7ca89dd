"""The lab: make one maze in seven ways, and measure how the cost of each grows."""

from spanmaze.lab.chart import check_charts, save_chart
from spanmaze.lab.measure import measure
from spanmaze.lab.results import Point, Results, Series
from spanmaze.lab.table import table

__all__ = ["Point", "Results", "Series", "check_charts", "measure", "save_chart", "table"]

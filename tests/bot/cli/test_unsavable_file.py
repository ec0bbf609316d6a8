"""A file that no save would keep whole is named by the commands that only look."""

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference


@pytest.mark.parametrize("command", ["check", "doctor"])
def test_a_chart_is_a_fault_before_any_step_meets_it(commish, command):
    commish("new", "league.xlsx", "--teams", "2", "--games", "4")
    commish(command, "league.xlsx")
    book = openpyxl.load_workbook("league.xlsx")
    sheet, chart = book.create_sheet("Graphs"), BarChart()
    chart.add_data(Reference(sheet, 1, 1, 1, 3))
    sheet.add_chart(chart)
    book.save("league.xlsx")

    assert "would lose or alter: charts" in commish(command, "league.xlsx", code=1)

"""Adding and subtracting batting and pitching lines."""

from dataclasses import fields

import pytest

from engine.model.stat_lines import BattingLine, PitchingLine


@pytest.mark.parametrize("line_type", [BattingLine, PitchingLine])
def test_lines_add_and_subtract_in_every_column(line_type):
    def line(times):
        return line_type(*(times * number for number, _ in enumerate(fields(line_type), 1)))

    first, second = line(1), line(100)
    assert first + second == line(101)
    assert (first, second) == (line(1), line(100))
    assert (second - first, first - second) == (line(99), line(0))
    first.add(second)
    assert first == line(101)

"""Other names for the helpers of `testing.services`, which new tests should import instead."""

from unittest.mock import patch

from engine.founding import found_league
from testing import services
from testing.paths import WORKBOOKS

__all__ = ["WORKBOOKS"]

SHEET_ID = services.SHEET_ID
OTTERS = services.OTTERS
Clock = services.ManualClock
office_of = services.open_service
adopted = services.adopted_service
configure = services.configure
change_league = services.change_league
run = services.run
tick = services.tick
answer = services.answer
grid_of = services.read_grid
cells = services.cells
theirs = services.commissioner_cells
rows = services.rows
spot_of = services.find_cell
desk_text = services.desk_text


def founded(*args, **options):
    with patch.object(services, "found_league", found_league):  # a test patches it here
        return services.founded_service(*args, **options)

"""Schedules kept as team logs, a matrix, a grid or weekly blocks are read and written."""

from copy import deepcopy
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

import pytest

from engine.dice import Dice
from engine.model.schedule import extend_schedule
from engine.phases.year import advance, awaited_games
from sheets.grid import Cell
from sheets.tabs import LAYOUT, SCHEDULE
from testing.leagues import RULES
from tests.sheets.leagues import StoredLeague, clean_league, with_tab

TEAMS = ["Otters", "Millers", "Coyotes", "Larks"]
ROUNDS = [[(3, 0), (1, 2)], [(0, 2), (3, 1)], [(1, 0), (2, 3)]]
SCORES = [(2, 1), (3, 7), (0, 4), (10, 6)]


class Fixture(NamedTuple):
    day: int
    away: str
    home: str
    score: tuple[int, int] | None

    def seen_by(self, team):
        """Return whether the team is at home, its opponent, and its own runs first."""
        is_home = team == self.home
        runs = self.score and (self.score[::-1] if is_home else self.score)
        return is_home, self.away if is_home else self.home, runs


def season(scores=SCORES):
    rounds = ROUNDS + [[pair[::-1] for pair in pairs] for pairs in ROUNDS]
    pairs = [(day, *pair) for day, pairs in enumerate(rounds, 1) for pair in pairs]
    return [
        Fixture(day, TEAMS[away], TEAMS[home], scores[n] if n < len(scores) else None)
        for n, (day, away, home) in enumerate(pairs)
    ]


@cache
def four_teams():
    league = clean_league()
    league.teams = {name.lower(): league.teams[name.lower()] for name in TEAMS}
    written = StoredLeague.new(league).book.read(lambda title: "Commish" not in title)
    return replace(written, titles=tuple(written.tabs))


def book(rows=None, title="Games"):
    stored = StoredLeague(four_teams())
    return with_tab(stored, title, rows) if rows else stored


def on(day):
    return date(2028, 4, 1) + timedelta(day)


def result(runs, marks="WL", *, winner_first=False):
    if not runs:
        return None
    a, b = sorted(runs, reverse=True) if winner_first else runs
    return f"{marks[runs[0] < runs[1]]} {a}-{b}"


def signed(is_home, other):
    return f"vs {other}" if is_home else f"@ {other}"


LOGS = {
    "own runs first": (
        ["Gm", "Opponent", "Result"],
        lambda d, h, o, r: [d, signed(h, o), result(r)],
    ),
    "winner first": (
        ["Date", "Opp", "Result"],
        lambda d, h, o, r: [on(d), o if h else f"at {o}", result(r, winner_first=True)],
    ),
    "mark last": (
        ["#", "Versus", "Final"],
        lambda d, h, o, r: [
            d,
            f"{o} ({'AH'[h]})",
            r and f"{r[0]}-{r[1]} {'WL'[r[0] < r[1]]}",
        ],
    ),
    "columns": (
        ["Game", "H/A", "Opponent", "W/L", "RS", "RA"],
        lambda d, h, o, r: [d, "AH"[h], o, r and "WL"[r[0] < r[1]], *(r or (None, None))],
    ),
    "unknown words": (
        ["Ottelu", "Vastustaja", "Tulos"],
        lambda d, h, o, r: [d, signed(h, o), result(r, "GP")],
    ),
}


def log(style, team, fixtures):
    headings, row = LOGS[style]
    return [headings, *(row(f.day, *f.seen_by(team)) for f in fixtures if team in f[1:3])]


def side_by_side(blocks):
    width = max(len(row) for block in blocks for row in block) + 1
    return [
        [value for row in rows for value in [*row, *[None] * width][:width]]
        for rows in zip(*blocks, strict=True)
    ]


def stacked(blocks):
    return [row for block in blocks for row in (*block, [])]


def logs(style, arrange):
    return lambda fixtures: arrange([[[team], *log(style, team, fixtures)] for team in TEAMS])


def matrix(cell, *, turned=False, when=int):
    def lay_out(fixtures):
        rows = [["Day", *TEAMS]]
        for day in range(1, 7):
            today = {team: f for f in fixtures if f.day == day for team in f[1:3]}
            rows.append([when(day), *(cell(*today[team].seen_by(team)) for team in TEAMS)])
        return [list(row) for row in zip(*rows, strict=True)] if turned else rows

    return lay_out


def plain(is_home, other, runs):
    return other if is_home else f"@{other}"


def with_result(is_home, other, runs):
    return f"{plain(is_home, other, runs)} {result(runs) or ''}".strip()


def grid(cell):
    def lay_out(fixtures):
        cells = {(f.home, f.away): cell(f) for f in fixtures}
        rows = [[home, *(cells.get((home, away)) for away in TEAMS)] for home in TEAMS]
        return [["Home \\ Away", *TEAMS], *rows]

    return lay_out


def weeks(row, arrange, headings=None, title="Week"):
    def lay_out(fixtures):
        over = [headings] if headings else []
        return arrange(
            [
                [[f"{title} {day}"], *over, *(row(f) for f in fixtures if f.day == day)]
                for day in range(1, 7)
            ]
        )

    return lay_out


def one_cell(f):
    return [f"{f.away} {f.score[0]}, {f.home} {f.score[1]}" if f.score else f"{f.away} at {f.home}"]


def apart(f):
    away, home = f.score or (None, None)
    return [f.away, away, f.home, home]


def score_beside(f):
    return [f"{f.away} @ {f.home}", f.score and f"{f.score[0]}-{f.score[1]}"]


def worded(pattern, unplayed=None):
    def cell(f):
        if not f.score:
            return unplayed
        sides = list(zip(f.score, f[1:3], strict=True))
        (low, loser), (high, winner) = sorted(sides)
        return pattern.format(*f[1:3], *f.score, w=winner, l=loser, high=high, low=low)

    return cell


def in_list(cell):
    return lambda fixtures: [
        ["Day", "Game", "Final"],
        *([f.day, f"{f.away} at {f.home}", cell(f)] for f in fixtures),
    ]


def in_weeks(cell):
    return weeks(lambda f: [f"{f.away} at {f.home}", cell(f)], stacked)


WORDED = {
    "both teams": worded("{0} {2}, {1} {3}"),
    "winner first": worded("{w} {high}, {l} {low}"),
    "winner alone": worded("{w} {high}-{low}", "TBD"),
    "win": worded("{w} win {high}-{low}"),
    "beat": worded("{w} beat {l} {high}-{low}"),
    "d.": worded("{w} d. {l} {high}-{low}"),
    "lost to": worded("{l} lost to {w} {low}-{high}"),
    "winner last": worded("{2}-{3} ({w})"),
    "pendiente": worded("{2} – {3}", "pendiente"),
}
WITH_RESULTS = {
    "list, winner alone": in_list(WORDED["winner alone"]),
    "weeks, winner first": in_weeks(WORDED["winner first"]),
    "weeks, a winner and a score": weeks(
        lambda f: [f"{f.away} at {f.home}", worded("{w}")(f), worded("{high}-{low}")(f)], stacked
    ),
    "weeks, a score in place of at": weeks(
        lambda f: [f.away, worded("{2}-{3}", "at")(f), f.home], stacked
    ),
    **{f"logs down, {style}": logs(style, stacked) for style in LOGS},
    "logs across, columns": logs("columns", side_by_side),
    "logs across, unknown words": logs("unknown words", side_by_side),
    "one list of logs": lambda fixtures: [
        ["Team", *LOGS["own runs first"][0]],
        *([team, *row] for team in TEAMS for row in log("own runs first", team, fixtures)[1:]),
    ],
    "matrix": matrix(with_result),
    "turned matrix": matrix(with_result, turned=True, when=on),
    "grid": grid(lambda f: f.score and f"{f.score[1]}-{f.score[0]}"),
    "weeks down": weeks(one_cell, stacked),
    "weeks with a score": weeks(score_beside, side_by_side),
    "weeks in cells, down": weeks(apart, stacked),
    "scoreboard": lambda fixtures: stacked([[apart(f)[:2], apart(f)[2:]] for f in fixtures]),
    "weeks with headings": weeks(apart, side_by_side, ["Away", "R", "Home", "R"]),
}
WITHOUT_RESULTS = {
    "matrix": matrix(plain),
    "turned matrix": matrix(plain, turned=True, when=lambda day: f"Day {day}"),
    "grid of days": grid(lambda f: f.day),
    "grid of dates": grid(lambda f: on(f.day)),
    "weeks": weeks(lambda f: [f"{f.away} @ {f.home}"], side_by_side),
    "weeks in cells": weeks(lambda f: [f.away, "at", f.home], stacked),
    "weeks with times": weeks(lambda f: [f.away, f"@ {f.home}", "7:05"], stacked),
    "list": lambda fixtures: [["Day", "Away", "Home"], *(f[:3] for f in fixtures)],
}


def games_of(league):
    return sorted((g.away.title(), g.home.title(), g.score or ()) for g in league.schedule)


def expected(fixtures):
    return sorted((f.away, f.home, f.score or ()) for f in fixtures)


def texts(stored, title="Games"):
    cells = stored.book.tabs[title].cells.items()
    return {at: cell.value for at, cell in cells if not isinstance(cell.value, date)}


def adopt(stored, fixtures):
    reading = stored.read()
    assert [p for p in reading.problems if p.level != "warning" and p.id != "next-step"] == []
    assert games_of(reading.league) == expected(fixtures)
    stored.answers["next-step"] = "spring" if not fixtures[0].score else "quarter"
    stored.write(stored.league(), adopt=True)
    return stored


def play_a_year(stored, check):
    league, reading = stored.league(), None
    league.settings = league.settings.with_values(
        approve_trades=False, approve_winter=False, days_per_run=20
    )
    fixtures, old = season(), deepcopy(league.schedule)
    while league.year == 2028:
        for game in awaited_games(league):
            game.score = (2, 1)
        was_over = all(game.score for game in league.schedule)
        advance(league, RULES, Dice.seeded("formats"))
        if all(game.score for game in league.schedule) == was_over:
            continue  # it is saved only after its last game, and at the turn of the year
        reading = stored.round_trip(league, reading)
        if league.year > 2028:
            pairs = zip(old, league.schedule, strict=True)
            heirs = {was.home.title(): now.home.title() for was, now in pairs}
            fixtures = [f._replace(away=heirs[f.away], home=heirs[f.home]) for f in fixtures]
        scores = {(g.away.title(), g.home.title()): g.score for g in league.schedule}
        check([f._replace(score=scores[f.away, f.home]) for f in fixtures])
    assert not any(game.score for game in league.schedule)
    league.schedule[0].score = (1, 9)
    stored.round_trip(league, reading)
    first = league.schedule[0].away.title(), league.schedule[0].home.title()
    check([f._replace(score=(1, 9) if f[1:3] == first else None) for f in fixtures])
    return fixtures


@pytest.mark.parametrize("form", WITH_RESULTS)
def test_results_are_written_in_the_sheets_own_style_through_a_year(form):
    lay_out = WITH_RESULTS[form]
    stored = adopt(book(lay_out(season())), season())

    def check(fixtures):
        assert texts(stored) == texts(book(lay_out(fixtures)))

    next_year = play_a_year(stored, check)
    assert (next_year != season()) == form.startswith(("list", "weeks", "scoreboard"))
    assert SCHEDULE not in stored.book.tabs


def listed(headings, cells):
    return lambda fixtures: [
        ["Day", "Away", "Home", *headings],
        *([*f[:3], *(cells(f) if f.score else ())] for f in fixtures),
    ]


def line_scores(fixtures):
    def line(team, runs):
        return [team, *[None] * 8, 0, runs, 12]

    over = [None, *range(1, 10), "R", "H"]
    return stacked([[over, line(*apart(f)[:2]), line(*apart(f)[2:])] for f in fixtures])


OTHER_STYLES = {
    **{f"list, {style}": in_list(cell) for style, cell in WORDED.items()},
    **{f"weeks, {style}": in_weeks(WORDED[style]) for style in ("beat", "winner alone")},
    "three cells": lambda fixtures: [
        ["Away", None, "Score", None, "Home"],
        *([f.away, apart(f)[1], "-", apart(f)[3], f.home] for f in fixtures),
    ],
    "home first": listed(["Score (H-A)"], lambda f: [worded("{3}-{2}")(f)]),
    "winner's runs first": listed(
        ["Winner", "Winning Score", "Losing Score"],
        lambda f: [worded("{w}")(f), max(f.score), min(f.score)],
    ),
    "teams 1 and 2": lambda fixtures: [["Team 1", "R", "Team 2", "R"], *map(apart, fixtures)],
    "runs outside": weeks(lambda f: [apart(f)[1], f.away, "at", *apart(f)[2:]], stacked),
    "innings": weeks(lambda f: [f.away, f.home, 9, *(f.score or ())], stacked),
    "line scores": line_scores,
    "weeks across": weeks(one_cell, side_by_side, title="Semana"),
    "weeks under Matchup": weeks(one_cell, stacked, ["Matchup", "Notes"]),
    "weeks in cells, across": weeks(apart, side_by_side),
    "weeks with some headings": weeks(apart, stacked, ["Away", None, "Home", None]),
}


@pytest.mark.parametrize("form", OTHER_STYLES)
def test_the_next_result_is_written_like_those_before_it(form):
    stored = adopt(book(OTHER_STYLES[form](season())), season())
    league = stored.league()
    league.schedule[4].score = (1, 9)
    stored.round_trip(league)
    assert texts(stored) == texts(book(OTHER_STYLES[form](season([*SCORES, (1, 9)]))))


@pytest.mark.parametrize("cell", ["Larks 2-5", "Millers 5-2", "Larks stun Otters 2-5", "forfeit"])
def test_a_result_that_is_not_clear_is_an_error_in_its_cell(cell):
    stored = book(WITH_RESULTS["list, winner alone"](season()))
    stored["Games", "C2"] = cell
    [error] = [str(each) for each in stored.read().problems if each.level == "error"]
    assert "'Games' C2" in error


def test_a_grid_of_series_has_a_game_for_each_day():
    rows = [["Games", *(f"at {team}" for team in TEAMS)]]
    for day in range(1, 7):
        visitors = {f.home: f.away for f in season() if f.day == day}
        rows.append([f"{2 * day - 1} to {2 * day}", *map(visitors.get, TEAMS)])
    stored = adopt(book(rows), season([]) * 2)
    assert [game.day for game in stored.league().schedule][::2] == list(range(1, 13))


def test_a_starting_time_is_no_score():
    stored = book(in_list(worded("{2}-{3}", "7:05"))(season()))
    assert games_of(stored.league()) == expected(season())


def test_winners_without_runs_are_not_played_again():
    stored = book(listed(["Winner"], lambda f: [worded("{w}")(f)])(season()))
    assert questions(stored) == ["results-without-runs"]


@pytest.mark.parametrize("form", WITHOUT_RESULTS)
def test_scores_that_have_no_place_are_kept_in_commish_schedule(form):
    stored = adopt(book(WITHOUT_RESULTS[form](season())), season([]))

    def check(fixtures):
        unplayed = [each._replace(score=None) for each in fixtures]
        assert texts(stored) == texts(book(WITHOUT_RESULTS[form](unplayed)))

    play_a_year(stored, check)
    assert "scores are kept in Commish Schedule" in "".join(stored.read().tab_summaries)


def beside_rosters(fixtures, style="own runs first"):
    stored = book()
    for team in TEAMS:
        tab = stored.book.tabs[tab_of(team)]
        for row, values in enumerate(log(style, team, fixtures), 6):
            tab.cells |= {(row, at): Cell(v) for at, v in enumerate(values, 24) if v is not None}
    return stored


def tab_of(team):
    return next(title for title in four_teams().titles if team in title)


def test_logs_beside_the_rosters_last_a_year_and_are_no_boxes():
    stored = adopt(beside_rosters(season()), season())
    assert stored.league().teams["otters"].gm == clean_league().teams["otters"].gm
    assert "the schedule as team logs, with 6 games, 2 played" in stored.read().tab_summaries[0]

    def check(fixtures):
        wanted = beside_rosters(fixtures)
        for team in TEAMS:
            results = [(tab_of(team), f"Z{row}") for row in range(7, 13)]
            assert [stored[at] for at in results] == [wanted[at] for at in results]

    play_a_year(stored, check)


def test_a_result_typed_in_one_log_is_copied_to_the_other():
    stored = adopt(beside_rosters(season()), season())
    stored[tab_of("Otters"), "Z9"] = "L 5-3"
    stored.round_trip(stored.league())
    assert stored[tab_of("Millers"), "Z9"] == "W 5-3"


def test_a_clash_between_two_logs_names_both_cells():
    stored = beside_rosters(season())
    stored[tab_of("Otters"), "Z7"] = "W 2-1"
    [error] = [str(each) for each in stored.read().problems if each.level == "error"]
    assert all(f"{tab_of(team)}' Z7" in error for team in ("Otters", "Larks"))


def questions(stored):
    return [each.id for each in stored.read().problems if each.id]


def test_a_cell_that_is_no_result_is_one_question():
    stored = beside_rosters(season([]))
    stored[tab_of("Otters"), "Z7"] = stored[tab_of("Larks"), "Z8"] = date(2028, 5, 3)
    assert questions(stored) == ["results-each-teams-tab"]


def test_games_that_cannot_be_read_are_one_question():
    stored = book([[f"{f.home} beat {f.away} 5-3"] for f in season()])
    assert questions(stored) == ["games-unread-games"]
    stored.answers["games-unread-games"] = "ignore"
    assert (questions(stored), stored.league().schedule) == ([], [])


def test_a_misspelled_game_among_others_is_not_dropped():
    stored = book(weeks(one_cell, stacked)(season([])))
    stored["Games", "A6"] = "Otters at Coyoets"
    assert questions(stored) == ["games-unread-games"]


@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("2027 Results", weeks(one_cell, stacked)(season())),
        ("Notes", [["Last season"], *weeks(one_cell, stacked)(season())]),
        ("Notes", [["Playoffs"], *(one_cell(f) for f in season()[:4])]),
        ("Rivals", grid(lambda f: "3-1" if f.home < f.away else "1-3")(season())),
        ("Rivals", grid(lambda f: 2)(season())),
        ("Ranks", [[f"Week {n}" for n in range(1, 5)], *([team] * 4 for team in TEAMS)]),
        ("Notes", [["Otters"], ["Opponent", "Record"], *([t, "3-1"] for t in TEAMS[1:])]),
    ],
)
def test_other_tables_of_teams_are_not_this_seasons_games(title, rows):
    stored = book(rows, title)
    assert (questions(stored), stored.league().schedule) == ([], [])


def test_a_misspelled_team_in_a_cell_of_its_own_is_not_dropped():
    stored = book(weeks(apart, stacked)(season()))
    stored["Games", "C6"] = "Coyoets"
    assert questions(stored) == ["games-unread-games"]


def test_a_table_of_teams_ends_where_a_grid_of_results_begins():
    table = [["Team", "Division", "Manager", "GM", "Risk"]]
    table += [[f"{team.name}", team.division] for team in book().league().teams.values()]
    stored = book([*table, [], ["Results"], *WITH_RESULTS["grid"](season())])
    assert questions(stored) == []
    assert games_of(stored.league()) == expected(season())


def test_a_win_without_runs_is_asked_about():
    stored = beside_rosters(season([]))
    stored[tab_of("Otters"), "Z7"] = "W"
    assert questions(stored) == ["results-without-runs"]
    stored.answers["results-without-runs"] = "count it as 1-0"
    assert games_of(stored.league()) == expected(season([(0, 1)]))


def test_yours_switches_a_schedule_off():
    stored = adopt(book(matrix(with_result)(season([]))), season([]))
    lines = stored.book.tabs[LAYOUT].rows()
    row = next(n for n, line in enumerate(lines, 1) if line[0] == "Schedule as days by teams")
    stored[LAYOUT, f"C{row}"] = "yours"
    assert not stored.league().keeps_schedule


def test_renaming_a_tab_or_a_team_keeps_the_schedule():
    stored = adopt(book(matrix(with_result)(season())), season())
    stored.rename("Games", "The Slate")
    league = stored.league()
    league.teams["larks"].name = "Bayside Herons"
    stored.round_trip(league)
    assert stored["The Slate", "B2"] == "Bayside Herons L 1-2"


def test_a_list_of_the_games_so_far_is_the_start_of_a_longer_season():
    lay_out = WITH_RESULTS["list, winner alone"]
    stored = book(lay_out(season()[:4]))
    before, league = texts(stored), stored.league()
    assert (questions(stored), league.settings.games) == ([], 162)
    league.settings = league.settings.with_values(
        games=8, approve_trades=False, approve_winter=False, days_per_run=20
    )
    extend_schedule(league, Dice.seeded("formats"))
    stored.write(league, adopt=True)
    league = stored.league()
    assert (len(league.schedule), league.schedule[3].score) == (16, SCORES[3])
    while league.year == 2028:
        advance(league, RULES, Dice.seeded("formats"))
        stored.round_trip(league)
    assert (len(league.schedule), texts(stored)) == (16, before)

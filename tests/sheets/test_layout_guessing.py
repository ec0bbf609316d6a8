"""Layouts in which a fact stands apart from its team or player, and must not be lost."""

import pytest

from sheets.fields.name_matching import is_short_for
from tests.sheets.leagues import StoredLeague, clean_league, with_tab

LEAGUE = clean_league()
TEAMS = sorted(LEAGUE.teams.values(), key=lambda team: (team.division, team.name))
HEADINGS = ["Pos", "Name", "Age", "Grade", "Hitting", "Power", "Defense", "Clutch"]
CONTRACTS = {p.name: (p.years, p.salary) for team in TEAMS for p in team.roster.values()}
DIVISIONS = {team.name: team.division for team in TEAMS}


def book(**tabs):
    stored = StoredLeague(year="2028")
    for title, rows in tabs.items():
        with_tab(stored, title, rows)
    return stored


def player_row(slot, player):
    grades = (player.grades.get(each.lower()) for each in HEADINGS[3:])
    return [slot, player.name, player.age, *(grade and str(grade) for grade in grades)]


def one_list(name=lambda team: team.name, headings=(), cells=lambda player: ()):
    rows = [
        [name(team), *player_row(slot, player), *cells(player)]
        for team in TEAMS
        for slot, player in team.roster.items()
    ]
    return [["Team", *HEADINGS, *headings], *rows]


def block(title, team):
    return [[title], HEADINGS, *(player_row(*each) for each in team.roster.items()), []]


def contracts(league):
    return {p.name: (p.years, p.salary) for t in league.teams.values() for p in t.roster.values()}


def divisions(league):
    return {team.name: team.division for team in league.teams.values()}


def question_ids(stored):
    reading = stored.read()
    assert reading.league is None
    return [each.id for each in reading.problems if each.level == "question"]


def with_ledger():
    ledger = [
        [team.name, p.name, p.years, p.salary] for team in TEAMS for p in team.roster.values()
    ]
    return book(Rosters=one_list(), Contracts=[["Team", "Player", "Years", "Salary"], *ledger])


def test_contracts_in_a_table_of_their_own_are_read():
    assert contracts(with_ledger().league()) == CONTRACTS


def test_a_table_of_contracts_is_kept_up_and_what_is_typed_there_wins():
    stored = with_ledger()
    stored.write(stored.league(), adopt=True)
    league = stored.league()
    otters, larks = league.teams["otters"], league.teams["larks"]
    otters.roster["C"], larks.roster["C"] = larks.roster["C"], otters.roster["C"]
    larks.roster["C"].salary = 12.5
    stored.write(league)

    rows = stored.book.tabs["Contracts"].rows()
    row = rows.index(["O'Dell City Larks", "Lamar Pappalardo", 2, 12.5]) + 1
    stored["Contracts", f"C{row}"] = 7
    assert stored.league().teams["larks"].roster["C"].years == 7


def with_lines(lines):
    """Return a book whose rosters each have some lines between the team's name and the players."""
    rows = [row for t in TEAMS for row in ([t.name], *lines(t), *block("", t)[1:])]
    return book(Rosters=rows)


def facts(league, name):
    return {team.name: getattr(team, name) for team in league.teams.values()}


def test_a_fact_in_no_box_goes_to_the_team_over_it_and_outlasts_adoption():
    stored = with_lines(lambda team: [[f"{team.manager} is the manager"]])
    stored.write(stored.league(), adopt=True)
    assert facts(stored.league(), "manager") == facts(LEAGUE, "manager")


def test_names_without_a_label_are_the_options_of_a_question():
    stored = with_lines(lambda team: [[None, None, None, team.gm.name, None, team.manager]])
    question = next(each for each in stored.read().problems if each.id == "unread-mgr-name")
    assert question.options == (TEAMS[0].gm.name, TEAMS[0].manager, "ignore")

    stored.answers |= {question.id: TEAMS[0].manager, "unread-gm-name": "ignore"}
    assert facts(stored.league(), "manager") == facts(LEAGUE, "manager")


def test_a_city_on_the_rosters_gets_the_nickname_that_stands_beside_it_elsewhere():
    names = [team.name.rsplit(" ", 1) for team in TEAMS]
    stored = book(Rosters=one_list(lambda team: team.name.rsplit(" ", 1)[0]), Cover=names)
    stored.write(stored.league(), adopt=True)
    assert facts(stored.league(), "name") == facts(LEAGUE, "name")


def test_a_rating_that_only_remarks_give_is_a_question():
    remarks = one_list(
        headings=["Notes"], cells=lambda player: ["the scouts like him a lot and say ceiling A"]
    )
    assert question_ids(book(Rosters=remarks)) == ["unread-gr-ceiling"]


def test_a_fact_that_most_teams_lack_is_a_question():
    stored = with_lines(lambda team: [["Budget", team.budget]] * (team in TEAMS[:3]))
    assert question_ids(stored) == ["uneven-budget"]


def test_scores_that_nothing_reads_are_a_question():
    pairs = list(zip(TEAMS, TEAMS[1:] + TEAMS[:1], strict=True))
    games = [["Away", "Home"], *([a.name, b.name] for a, b in pairs)]
    diary = [[f"5 for the {a.name} but 3 for the {b.name}"] for a, b in pairs]
    stored = book(Rosters=one_list(), Schedule=games, Diary=diary)
    assert question_ids(stored) == ["games-unread-diary"]


def test_seasons_may_be_headed_by_two_digits():
    seasons = [f"'{year}" for year in range(28, 37)]
    stored = book(Rosters=one_list(headings=seasons, cells=lambda p: [p.salary] * p.years))
    assert contracts(stored.league()) == CONTRACTS


def test_a_division_may_follow_its_teams_name():
    rows = [row for team in TEAMS for row in block(f"{team.name} ({team.division})", team)]
    assert divisions(book(Rosters=rows).league()) == DIVISIONS


def test_a_division_may_be_a_banner_over_its_teams():
    rows = []
    for number, team in enumerate(TEAMS):
        rows += [[], [None, None, None, team.division.upper()], []] * (number % 4 == 0)
        rows += block(team.name, team)
    assert divisions(book(Rosters=rows).league()) == DIVISIONS


def test_teams_may_be_columns_with_the_city_over_the_nickname():
    cities, nicknames = zip(*(team.name.rsplit(" ", 1) for team in TEAMS), strict=True)
    offices = [["City", *cities], ["Nickname", *nicknames], ["Division", *DIVISIONS.values()]]
    stored = book(Offices=offices, Rosters=one_list(lambda team: team.name.split()[-1]))
    assert divisions(stored.league()) == DIVISIONS


def test_a_table_of_teams_that_names_one_otherwise_is_asked_about():
    names = ["Old Nine", *(team.name for team in TEAMS[1:])]
    rows = [[name, t.division, t.manager] for name, t in zip(names, TEAMS, strict=True)]
    stored = book(Teams=[["Team", "Division", "Manager"], *rows], Rosters=one_list())
    assert question_ids(stored) == ["team-old-nine"]

    stored.answers["team-old-nine"] = TEAMS[0].name
    assert divisions(stored.league()) == DIVISIONS


@pytest.mark.parametrize("short", ["ODC", "ODCL", "OC"])
def test_a_teams_initials_may_be_its_capitals(short):
    assert is_short_for(short, "O'Dell City Larks")


def test_a_row_under_an_unknown_label_is_known_by_its_values():
    offices = [
        ["Team", *DIVISIONS],
        ["Division", *DIVISIONS.values()],
        ["Manager", *(team.manager for team in TEAMS)],
        ["Effet", *(str(team.ballpark_quality) for team in TEAMS)],
    ]
    league = book(Offices=offices, Rosters=one_list()).league()
    assert {t.name: t.ballpark_quality for t in league.teams.values()} == {
        team.name: team.ballpark_quality for team in TEAMS
    }


def test_last_years_statistics_do_not_date_the_league():
    stored = book(Rosters=[["2028 rosters", None, "2027 stats", None, "2027 leaders"], *one_list()])
    stored.answers = {}
    assert stored.league().year == 2028


def test_teams_side_by_side_each_keep_their_own_gms_ways():
    left, right = TEAMS[0], next(team for team in TEAMS if team.gm.risk != TEAMS[0].gm.risk)

    def part(team):
        gm = team.gm
        title, *table = block(team.name, team)
        ways = ["GM", gm.name, None, f"{gm.risk} / {gm.dev} / {gm.build}"]
        return [[*row, *[None] * (12 - len(row))] for row in (title, ways, *table)]

    rows = [one + other for one, other in zip(part(left), part(right), strict=True)]
    league = book(Rosters=rows).league()
    assert {t.name: t.gm for t in league.teams.values()} == {t.name: t.gm for t in (left, right)}


def test_runs_are_known_by_their_values():
    away, home = TEAMS[0], TEAMS[1]
    scores = [(5, 3), (0, 2), (7, 1), (2, 9), (4, 6)]
    games = [[day, home.name, away.name, h, a] for day, (a, h) in enumerate(scores, 1)]
    headings = ["Jornada", "Local", "Visitante", "Anotadas local", "Anotadas visitante"]
    league = book(Rosters=one_list(), Calendario=[headings, *games]).league()
    assert [game.score for game in league.schedule] == scores


def test_a_ballparks_quality_may_follow_its_name():
    rows = [[t.name, t.manager, f"{t.ballpark} ({t.ballpark_quality})"] for t in TEAMS]
    league = book(Teams=[["Team", "Manager", "Ballpark"], *rows], Rosters=one_list()).league()
    assert {(t.ballpark, t.ballpark_quality) for t in league.teams.values()} == {
        (team.ballpark, team.ballpark_quality) for team in TEAMS
    }


def test_a_result_that_names_its_teams_again_is_not_a_second_game():
    rows = [["Day 1"]] + [
        [f"{away.name} at {home.name}", f"{home.name} 5, {away.name} 3"]
        for away, home in zip(TEAMS[:4], TEAMS[4:], strict=True)
    ]
    stored = book(Rosters=one_list(), Scores=rows)
    stored.answers["games-scores"] = "use it"
    assert [game.score for game in stored.league().schedule if game.score] == [(3, 5)] * 4


def test_codes_that_only_a_schedule_uses_are_asked_about_and_remembered():
    codes = {team.id: f"X{letter}Q" for team, letter in zip(TEAMS, "ABCDEFGH", strict=True)}
    pairs = list(zip(codes, [*codes][1:] + [*codes][:1], strict=True))
    rows = [["Week 1"], *([f"{codes[a]} at {codes[b]}", "3-5"] for a, b in pairs)]
    stored = book(Rosters=one_list(), Games=rows)
    answers = {f"games-team-{codes[team.id].lower()}": team.name for team in TEAMS}
    assert question_ids(stored) == [*answers]

    stored.answers |= answers
    stored.write(stored.league(), adopt=True)
    stored.answers.clear()
    assert {(g.away, g.home) for g in stored.league().schedule if g.score} == {*pairs}


def test_a_team_known_only_by_its_tabs_code_is_asked_for_its_name():
    tabs = {team.name: block("", team)[1:] for team in TEAMS[1:]}
    stored = book(XYZ=block("", TEAMS[0])[1:], **tabs)
    assert question_ids(stored) == ["name-xyz"]

    stored.answers["name-xyz"] = TEAMS[0].name
    stored.write(stored.league(), adopt=True)
    assert facts(stored.league(), "name") == facts(LEAGUE, "name")


def test_a_schedule_that_is_in_doubt_is_not_stored_as_the_commissioners_own():
    rows = [["Week 1"], *([f"{TEAMS[0].name} at {team.name}"] for team in TEAMS[1:6])]
    stored = book(Rosters=one_list(), Games=rows)
    assert question_ids(stored) == ["games-games"]
    assert stored.read().layout_map.schedules == []


def test_a_word_that_is_used_in_both_cases_may_be_the_semi():
    def control(player):
        word = str(getattr(player, "hr_control", ""))
        return [word[:-1].lower() if word.endswith("•") else word or None]

    stored = book(Rosters=one_list(headings=["HR Control"], cells=control))
    answers = {"word-hr-control-shaky": "SHAKY•", "word-hr-control-tough": "TOUGH•"}
    assert sorted(question_ids(stored)) == [*answers]

    stored.answers |= answers
    staff = stored.league().teams["otters"].roster
    assert [str(staff[each].hr_control) for each in ("SP3", "RP4")] == ["SHAKY•", "SHAKY"]

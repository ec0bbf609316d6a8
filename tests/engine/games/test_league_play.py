"""League and playoff games, played at-bat by at-bat."""

from collections import Counter, defaultdict
from copy import deepcopy
from datetime import date
from itertools import pairwise

import pytest

from config.errors import CommishError
from config.steps import Step
from engine.dice import Dice
from engine.events import Injured, Milestone, box_scores_in
from engine.games import play_by_play
from engine.games.play import GameResolver
from engine.games.recorded_games import take_back_changed_games
from engine.games.registry import RULE_SETS
from engine.model.league import Game
from engine.model.players import Injury
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import StatCredit
from engine.model.totals import CareerTotals
from engine.phases.year import advance
from testing.leagues import RULES, found_seeded_league
from tests.engine.support import build_context, build_league, build_team, run_to

every_game = pytest.mark.parametrize("name", RULE_SETS)


def play_season(name, until=Step.WINTER, **settings):
    league, dice = found_seeded_league(4, **{"games": 12} | settings)
    league.settings = league.settings.with_values(rules=name)
    return league, run_to(league, dice, until)


def two_teams(name="strat", **settings):
    return build_league(
        build_team("a"), build_team("b"), phase=Step.QUARTER, rules=name, **settings
    )


def resolve_game(ctx, game, dice):
    rules = ctx.playoff_rules if game.round else ctx.season_rules
    return GameResolver(ctx, rules).resolve(game, dice)


def play(league, day=None, **facts):
    """Play one game, on the next day unless told otherwise. Return its box and its events."""
    league.day = day or league.day + 1
    ctx = build_context(league)
    box = resolve_game(ctx, Game(league.day, "a", "b", **facts), Dice.seeded(league.box_scores))
    return box, ctx.events


@every_game
@pytest.mark.parametrize("designated_hitter", [True, False])
def test_every_game_has_a_box_and_the_boxes_add_up_to_the_lines(name, designated_hitter):
    league, events = play_season(name, designated_hitter=designated_hitter)
    boxes, games = box_scores_in(events), [*league.schedule, *league.playoffs]
    assert [(box.away.runs, box.home.runs) for box in boxes] == [game.score for game in games]
    assert [box.number for box in boxes] == list(range(1, len(games) + 1))
    for playoffs, stats in ((False, league.stats), (True, league.playoff_stats)):
        batting, pitching = defaultdict(BattingLine), defaultdict(PitchingLine)
        for box in (box for box in boxes if bool(box.round) == playoffs):
            for team in (box.away, box.home):
                for player in team.batters:
                    batting[player.name] += player.line
                for player in team.pitchers:
                    pitching[player.name] += player.line
        for summed, kept in ((batting, stats.batting), (pitching, stats.pitching)):
            named = {n: line for n, line in summed.items() if not n.startswith(("Repl", "Reserve"))}
            assert named
            assert {stats.credits[key].name: line for key, line in kept.items()} == named


@every_game
def test_days_played_singly_equal_days_played_together(name):
    singly, events = play_season(name, days_per_run=1)
    together, at_once = play_season(name)
    singly.settings = together.settings
    assert singly == together
    assert box_scores_in(events) == box_scores_in(at_once)


def test_a_change_to_one_team_leaves_the_others_games_alone():
    league, dice = found_seeded_league(4, games=12, days_per_run=1)
    league.settings = league.settings.with_values(rules="deadball")
    run_to(league, dice, Step.GAMES)
    edited = deepcopy(league)
    del edited.teams[league.schedule[0].away].roster["SP1"]
    before, after = (box_scores_in(advance(each, RULES, dice).events) for each in (league, edited))
    assert before[0] != after[0]
    assert before[1] == after[1]


def test_rules_for_the_playoffs_leave_the_season_to_instant_results():
    league, events = play_season("grass", rules_for="playoffs")
    assert league.schedule == play_season("instant")[0].schedule
    assert len(box_scores_in(events)) == len(league.playoffs)
    assert league.playoff_stats
    assert not league.stats


def test_instant_results_leave_nothing_behind():
    league, events = play_season("instant")
    assert not any((box_scores_in(events), league.stats, league.rest, league.box_scores))


def test_a_typed_score_stands_and_has_no_box():
    league = two_teams()
    assert play(league, score=(3, 2)) == (None, [])
    assert not league.stats
    assert league.teams["a"].last_starter == "SP1"


@every_game
def test_the_handbooks_injuries_fall_as_they_do_under_instant_results(name):
    def injuries(rules):
        events = play_season(rules, Step.QUARTER, games=80)[1]
        return [event for event in events if isinstance(event, Injured)]

    assert injuries(name) == injuries("instant") != []


@pytest.mark.parametrize("days_per_run", [1, 30])
def test_a_batter_whom_the_games_own_rules_injure_misses_that_many_days(monkeypatch, days_per_run):
    play_ball = play_by_play.play_ball

    def with_injury(rules, away, home, dice, day):
        result = play_ball(rules, away, home, dice, day)
        if day == 1:
            result.away.hurt[away.hitters["SS"].id] = 3
        return result

    monkeypatch.setattr(play_by_play, "play_ball", with_injury)
    league, events = play_season("grass", Step.HALF, games=24, days_per_run=days_per_run)
    hurt = next(each for each in events if isinstance(each, Injured))
    assert (hurt.slot, hurt.hurt.unit, hurt.hurt.length) == ("SS", "days", 3)
    played = [
        box.day
        for box in box_scores_in(events)
        if hurt.player.id in {each.id for each in (*box.away.batters, *box.home.batters)}
    ]
    later = [game.day for game in league.schedule if hurt.team in (game.away, game.home)]
    back = next(day for day in later if day > hurt.day + 3)
    assert next(day for day in played if day > hurt.day) == back


def test_an_injured_player_gives_way_to_a_replacement_who_has_no_season_line():
    league = two_teams()
    league.teams["a"].roster["SS"].injury = Injury(unit="days", left=3)
    box, _ = play(league)
    assert (
        next(player.name for player in box.away.batters if player.slot == "SS") == "Replacement SS"
    )
    assert [key for key in league.stats.batting if key.endswith("SS")] == ["b-SS"]


@every_game
def test_starters_take_turns_and_relievers_get_days_off(name):
    league, worked = two_teams(name), defaultdict(list)
    for _ in range(24):
        box, _ = play(league)
        for player in box.away.pitchers:
            worked[player.name, player.line.gs].append(box.day)
    starts = [days for (_, started), days in worked.items() if started]
    assert len(starts) == 6
    assert min(later - day for days in starts for day, later in pairwise(days)) >= 5
    assert {key: rest[0] for key, rest in league.rest.items() if key.startswith("a-RP")} == {
        player: days[-1] for (player, _), days in worked.items() if player.startswith("a-RP")
    }


def test_a_player_who_is_short_of_rest_sits_and_the_rotation_goes_on_from_the_starter():
    league = two_teams()
    league.rest_rules = "strat"
    league.rest = dict.fromkeys(("a-SP1", "a-RP1", "a-RP2"), (1, 9, 1, 0))
    used = [[player.name for player in play(league, day)[0].away.pitchers] for day in (2, 4, 6)]
    assert [names[0] for names in used] == ["a-SP2", "a-SP3", "a-SP4"]
    assert not {"a-RP1", "a-RP2"} & {name for names in used for name in names}


def test_each_teams_replacement_has_his_own_rest():
    league = two_teams()
    for team in league.teams.values():
        team.roster = {slot: player for slot, player in team.roster.items() if "SP" not in slot}
    play(league)
    starters = [key for key in league.rest if "Replacement" in key]
    assert sorted(key.split()[0] for key in starters) == ["a", "b"]


@pytest.mark.parametrize(("earlier", "debt"), [("grass", 7), ("statis-pro", 0)])
def test_fatigue_points_are_carried_only_within_one_rule_set(monkeypatch, earlier, debt):
    league, handed_in, play_ball = two_teams("grass"), [], play_by_play.play_ball
    league.rest, league.rest_rules = {"a-CL": (1, 4, 1, 7)}, earlier

    def watched(rules, away, *others):
        handed_in.append(dict(away.rest))
        return play_ball(rules, away, *others)

    monkeypatch.setattr(play_by_play, "play_ball", watched)
    play(league, 2)
    assert handed_in == [{"a-CL": (1, 4, 1, debt)}]


def test_a_line_follows_a_player_to_his_new_team():
    league = two_teams()
    play(league)
    a, b = (team.roster for team in league.teams.values())
    a["C"], b["C"] = b["C"], a["C"]
    play(league)
    assert league.stats.batting["a-C"].g == 2
    assert league.stats.credits["a-C"] == StatCredit("a-C", "b")


@pytest.mark.parametrize(
    ("games", "hits", "playoff_round", "reported"),
    [(162, 199, 0, True), (162, 149, 0, False), (81, 99, 0, True), (162, 199, 1, False)],
)
def test_a_milestone_is_reported_once_and_suits_the_seasons_length(
    games, hits, playoff_round, reported
):
    league = two_teams(games=games)
    for stats in (league.stats, league.playoff_stats):
        stats.batting["a-1B"] = BattingLine(h=hits)
    events = [event for _ in range(12) for event in play(league, round=playoff_round)[1]]
    found = Counter((e.player.id, e.column, e.total) for e in events if isinstance(e, Milestone))
    assert found == ({("a-1B", "h", hits + 1): 1} if reported else {})


def test_a_career_milestone_counts_the_seasons_before():
    league = two_teams()
    player = league.teams["a"].roster["1B"]
    player.career = CareerTotals(seasons=12, hits=1990)
    league.stats.batting[player.id] = BattingLine(h=9)
    events = [event for _ in range(12) for event in play(league)[1]]
    found = [(e.player.id, e.column, e.total, e.career) for e in events if isinstance(e, Milestone)]
    assert found == [("a-1B", "h", 2000, True)]


def test_a_regular_season_is_added_to_each_career():
    league, _ = play_season("deadball")
    players = [player for team in league.teams.values() for player in team.players]
    for player in players:
        batting = league.stats.batting.get(player.id, BattingLine())
        pitching = league.stats.pitching.get(player.id, PitchingLine())
        assert player.career[4:] == (
            batting.h,
            batting.hr,
            batting.sb,
            pitching.w,
            pitching.so,
            pitching.sv,
        )
    assert sum(player.career.wins for player in players) > 12


def league_after(*days):
    """Return a league whose two teams have met on these days, and the box scores."""
    league = two_teams()
    league.opening_day, league.schedule = date(2027, 4, 1), [Game(day, "a", "b") for day in days]
    ctx = build_context(league)
    games = enumerate(league.schedule)
    return league, [resolve_game(ctx, game, Dice.seeded(seed)) for seed, game in games]


def runs_batted(league):
    return sum(line.r for line in league.stats.batting.values())


@pytest.mark.parametrize("days", [(1, 1), (1, 9)])
@pytest.mark.parametrize("cleared", [[], [0], [1], [0, 1]])
@pytest.mark.parametrize("moved", [[], [0], [0, 1]])
def test_the_lines_hold_the_games_that_stand_however_they_are_moved(days, cleared, moved):
    league, boxes = league_after(*days)
    for index in moved:
        league.schedule[index].day = 9 - 8 * index
    for index in cleared:
        league.schedule[index].score = None
    take_back_changed_games(league, lambda: boxes)
    for index in cleared:
        assert resolve_game(build_context(league), league.schedule[index], Dice.seeded(7 + index))
    take_back_changed_games(league, list)
    assert league.withdrawn_boxes == [index + 1 for index in cleared]
    assert runs_batted(league) == sum(sum(game.score) for game in league.schedule)
    assert sum(line.gs for line in league.stats.pitching.values()) == 4


@pytest.mark.parametrize("days", [(1, 1), (1, 9)])
@pytest.mark.parametrize("typed_over", [0, 1])
def test_a_score_that_is_typed_over_loses_its_lines_once(days, typed_over):
    league, boxes = league_after(*days)
    typed, other = league.schedule[typed_over], league.schedule[1 - typed_over]
    for score in ((30, 29), (29, 30)):
        typed.score = score
        assert take_back_changed_games(league, lambda: boxes) == []
        assert league.withdrawn_boxes == [typed_over + 1]
        assert runs_batted(league) == sum(other.score)
    assert (typed.dice, bool(other.dice)) == ("", True)


def test_a_game_whose_box_is_lost_keeps_its_lines_and_is_never_counted_twice():
    league, _ = league_after(1)
    before, league.schedule[0].score = deepcopy(league.stats), (30, 29)
    take_back_changed_games(league, list)
    assert league.stats == before
    league.schedule[0].score = None
    with pytest.raises(CommishError, match="01 Apr has lost its score"):
        take_back_changed_games(league, list)


def test_a_game_that_format_1_recorded_is_taken_out_by_its_names():
    league, [box] = league_after(1)
    box.day, league.entered = 1, {1: league.entered[1].partition(":")[0]}
    for team in (box.away, box.home):
        for entry in (*team.batters, *team.pitchers):
            entry.id = ""
    without_its_box = deepcopy(league)
    take_back_changed_games(without_its_box, list)
    assert without_its_box.stats == league.stats
    league.schedule[0].score = None
    take_back_changed_games(league, lambda: [box])
    assert not league.stats

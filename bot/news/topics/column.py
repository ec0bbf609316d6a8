"""The weekly column: the hottest team, power rankings, a game, the race and the injuries."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from bot.news import past
from bot.news.context import NewsContext
from bot.news.power_rankings import rank_teams
from bot.news.stories import Recall, Section, Sentence, StoryOutline
from bot.news.team_history import (
    recall_forecast,
    recall_hot_seat,
    recall_last_season,
    recall_meeting,
    surprise,
    was_picked_to_win,
)
from bot.news.topics.health import injury_report, teams_in_injury_report
from bot.news.topics.rumors import is_in_the_race
from bot.text.grammar import join_with_and, spell_number
from bot.text.names import division_name
from bot.text.scores import (
    format_gap,
    format_record,
    format_score,
    margin_of,
    records_in,
    standing_facts,
)
from bot.text.wording import phrase
from config.steps import BEFORE_FIRST_MARK, SECOND_HALF
from engine.events import RegularSeasonEnded
from engine.model.league import Game
from engine.model.race import PennantRace
from engine.model.standings import games_behind, wild_card_races
from engine.model.teams import WinLossRecord

_WEEK = 7  # days
_SCORES_LISTED = 6
_TEAMS_RANKED = 5
_CHASERS_LISTED = 3
_RIVALRY_GAMES, _RIVALRY_GAP = 45, 1  # at least so many meetings, with records this close


def column_outline(
    games: Sequence[Game],
    streaks: Mapping[str | None, object],
    in_other_stories: Collection[str | None],
    ctx: NewsContext,
) -> StoryOutline:
    """Return the column for a batch of games. `streaks` has the length of each long winning one.

    It leads with the team that did best, of those that have no story of the race today.
    """
    form, rows = records_in(games), ctx.standing_of
    order = sorted(form, key=lambda key: (form[key].losses - form[key].wins, rows[key].behind, key))
    winners = (key for key in order if form[key].wins > form[key].losses)
    best = next((key for key in winners if key not in in_other_stories), order[0])
    facts = standing_facts(best, ctx.standings[rows[best].team.division]) | {
        "record": format_record(form[best]),
        "wins": spell_number(form[best].wins),
        "games": spell_number(form[best].games),
        "length": streaks.get(best, ""),
    }
    played = sum(row.record.games for row in rows.values())
    is_opening = played == 2 * len(games) and games[0].day == 1  # and not teams that open late
    key = "games.opening" if is_opening else _key(form[best], leads=rows[best].behind <= 0)
    angle, background = _background(best, ctx) if form[best].wins >= 3 else ("", None)
    notes = [ctx.say("games.streak", length=streaks[best]) if best in streaks else "", background]
    listed = games if len(games) <= _SCORES_LISTED else []
    days = [game.day for game in games]
    ends_a_week = max(days) // _WEEK > (min(days) - 1) // _WEEK or len(set(days)) >= _WEEK - 2
    rankings = rank_teams(ctx) if ends_a_week else []
    return StoryOutline(
        key,
        75 if is_opening else 45,
        facts,
        angle="hot_streak" if best in streaks else "" if is_opening else angle,
        notes=notes,
        sections=[
            Section(phrase("column.scores"), _scores(listed, ctx)),
            *(_weekly_sections(games, rankings, ctx) if rankings else ()),
            injury_report(ctx),
        ],
        team=best,
        others=[*records_in(listed), *teams_in_injury_report(ctx)],
        remembers=[past.PowerRankings(year=ctx.year, order=rankings)] if rankings else [],
    )


def _key(form: WinLossRecord, *, leads: bool) -> str:
    if form.wins <= form.losses:
        return "games.level"
    if form.games < 3:
        return "games.day"
    if not form.losses:
        return "games.perfect"
    return "games.leader" if leads else "games.chaser"


def _background(team: str, ctx: NewsContext) -> tuple[str, Sentence]:
    """Return the angle that a hot team's past gives its week, and a sentence on that past."""
    if ctx.events(RegularSeasonEnded):  # when nothing is left to promise
        return "last_week", recall_forecast(team, ctx)
    if doubts := recall_hot_seat(team, ctx, "doubts.helps"):
        return "for_the_manager", doubts
    is_in = team in ctx.playoff_teams
    if ctx.league.teams[team].last_title == ctx.year - 1 and is_in:
        return "champions_hot", recall_last_season(team, ctx)
    if ctx.league.phase in BEFORE_FIRST_MARK:  # too early for a pace to mean much
        return "", recall_last_season(team, ctx)
    if (turn := surprise(team, ctx)) > 0:
        is_unlikely = is_in and not was_picked_to_win(team, ctx)
        return "surprise_team" if is_unlikely else "", recall_forecast(team, ctx)
    if turn < 0:
        return "waking_up" if was_picked_to_win(team, ctx) else "", recall_forecast(team, ctx)
    has_hope = is_in_the_race(team, ctx) and not PennantRace(ctx.league).outlook(team).eliminated
    return "holding_a_place" if is_in else "from_the_pack" if has_hope else "", None


def _scores(games: Sequence[Game], ctx: NewsContext) -> list[str]:
    return [
        ctx.say("games.result", game.winner, game.loser, score=format_score(game)) for game in games
    ]


def _weekly_sections(games: Sequence[Game], rankings: list[str], ctx: NewsContext) -> list[Section]:
    is_racing = ctx.league.phase in SECOND_HALF and not ctx.events(RegularSeasonEnded)
    return [
        Section(phrase("column.rankings"), _ranking_lines(rankings, ctx)),
        Section(phrase("column.game"), [*_game_of_the_week(games, rankings, ctx)]),
        Section(phrase("column.wild_cards"), list(_wild_cards(ctx)) if is_racing else []),
    ]


def _ranking_lines(rankings: list[str], ctx: NewsContext) -> list[str]:
    last = ctx.earlier.last(past.PowerRankings, year=ctx.year)
    lines = []
    for place, team in enumerate(rankings[:_TEAMS_RANKED]):
        rise = last.order.index(team) - place if last and team in last.order else 0
        key = "up" if rise > 0 else "down" if rise else "same"
        record = ctx.record_text(team)
        lines.append(ctx.say(f"ranking.{key}", team, place=place + 1, record=record, by=abs(rise)))
    return lines


def _game_of_the_week(
    games: Sequence[Game], rankings: list[str], ctx: NewsContext
) -> list[Sentence]:
    """Return the closest game between the best teams, and what lay behind it."""
    places = {team: place / len(rankings) for place, team in enumerate(rankings)}

    def dullness(game: Game) -> float:
        return places[game.away] + places[game.home] + margin_of(game) / 5

    game = min(games, key=dullness)
    winner, loser = game.winner or "", game.loser or ""
    key = "home" if winner == game.home else "away"
    result = ctx.say(
        f"game_of_week.{key}", winner, loser, score=format_score(game), date=ctx.date_of(game)
    )
    return [result, recall_meeting(winner, loser, ctx) or _rivalry(winner, loser, ctx)]


def _rivalry(team: str, rival: str, ctx: NewsContext) -> Sentence:
    """Return the two teams' record against each other in past seasons, if it is long and close."""
    record = dict(ctx.league.teams[team].rivals).get(rival, WinLossRecord())
    if record.games < _RIVALRY_GAMES or abs(record.wins - record.losses) > _RIVALRY_GAP:
        return None
    source = Recall(ctx.year - 1, past.Season.kind)
    return ctx.recall(source, "meeting.rivalry", team, rival, record=format_record(record))


def _wild_cards(ctx: NewsContext) -> Iterator[str]:
    """Yield who holds the wild cards, and who can still catch them."""
    games_left = PennantRace(ctx.league).games_left
    for race in wild_card_races(ctx.league):
        last_in = ctx.record(race.holders[-1])
        gaps = {key: games_behind(ctx.record(key), last_in) for key in race.chasers}
        chasers = [
            _chaser(team, gap, ctx)
            for team, gap in gaps.items()
            if ctx.record(team).wins + games_left[team] >= last_in.wins
        ]
        if chasers:
            holders = join_with_and([ctx.short_names[team].name for team in race.holders])
            yield ctx.say("race.holding", teams=holders)
            yield ctx.say("race.chasing", teams=", ".join(chasers[:_CHASERS_LISTED]))


def _chaser(team: str, gap: float, ctx: NewsContext) -> str:
    """Return a chaser and its place. One that is level for first may need no wild card."""
    place = phrase("race.back" if gap > 0 else "race.level", gap=format_gap(gap))
    row = ctx.standing_of[team]
    is_co_leader = ctx.league.settings.division_places and row.behind <= 0
    key, division = (
        "race.co_leader" if is_co_leader else "race.chaser",
        division_name(row.team.division),
    )
    return phrase(key, team=ctx.short_names[team], place=place, division=division)

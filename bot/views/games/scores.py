"""Looking up a league's box scores, for the terminal and Discord alike."""

from collections.abc import Sequence

from bot.messages.posts import Embed
from bot.text.grammar import format_date
from bot.text.names import display_name, with_article
from bot.text.tables import PHONE_WIDTH
from bot.text.templates import capitalize_first
from bot.views.games.box_scores import box_score, line_score
from config.errors import CommishError
from engine.model.box_scores import BoxScore
from engine.model.league import League
from engine.model.teams import Team

ONLY_PLAY_BY_PLAY = "They come from play-by-play games, which the setting 'rules' turns on."

_DECISIONS = {"Win": "w", "Loss": "losses", "Save": "sv"}


def find_box_scores(
    boxes: Sequence[BoxScore], team: Team | None, day: int | None
) -> list[BoxScore]:
    """Return one day's box scores: the latest that has any, or the latest day of that number."""
    if not boxes:
        raise CommishError(f"There are no box scores yet. {ONLY_PLAY_BY_PLAY}")
    own = [box for box in boxes if not team or team.id in (box.away.id, box.home.id)]
    if found := [box for box in own if day in (None, box.day)]:
        return [box for box in found if (box.year, box.day) == (found[-1].year, found[-1].day)]
    which = f" for {with_article(team.name)}" if team else ""
    which += "" if day is None else f" on day {day}"
    raise CommishError(
        f"There is no box score{which}. Those that are kept run from {_day_label(boxes[0])} to "
        f"{_day_label(boxes[-1])}, and a typed or overruled score has none."
    )


def box_score_embeds(
    boxes: Sequence[BoxScore], league: League, advice: str, width: int = PHONE_WIDTH
) -> tuple[Embed, ...]:
    """Return one team's games in full or, for more teams, line scores with `advice` below."""
    if set.intersection(*({box.away.id, box.home.id} for box in boxes)):
        return tuple(_full_box_embed(box, league, width) for box in boxes)
    table = "\n\n".join(line_score(box.away, box.home, width) for box in boxes)
    return (Embed(title=_date_label(boxes[0], league), table=table, footer=advice),)


def _full_box_embed(box: BoxScore, league: League, width: int) -> Embed:
    winner, loser = sorted((box.away, box.home), key=lambda team: -team.runs)
    decisions = ((label, box.credited_pitcher(column)) for label, column in _DECISIONS.items())
    return Embed(
        title=f"{display_name(winner.name)} {winner.runs}, {display_name(loser.name)} {loser.runs}",
        text=" · ".join(
            f"{label}: {display_name(player)}" for label, player in decisions if player
        ),
        table=f"{line_score(box.away, box.home, width)}\n\n{box_score(box.away, box.home, width)}",
        footer=f"{_date_label(box, league)} · {box.rules}",
    )


def _day_label(box: BoxScore) -> str:
    return f"day {box.day} of {box.year}"


def _date_label(box: BoxScore, league: League) -> str:
    """Return a game's date, and the day by which it is looked up. Past years' dates are gone."""
    when = _day_label(box)
    if box.year == league.year:
        when = f"{format_date(league.date_of(box.day))}, {box.year} (day {box.day})"
    return f"Playoff round {box.round}, {when}" if box.round else capitalize_first(when)

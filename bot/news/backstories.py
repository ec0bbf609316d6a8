"""The one thing from a player's past that a story about him should mention."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.news import past
from bot.news.context import NewsContext
from bot.news.descriptions import describe_billing, describe_turn
from bot.news.stories import Recollection
from bot.text.grammar import join_with_and, spell_number
from bot.text.names import display_name
from bot.text.wording import phrase
from engine.events import PlayerSnapshot, Release, Signing


class Backstory(NamedTuple):
    """A sentence on a player's past, and the words that a headline may put before his name."""

    sentence: Recollection
    epithet: str = ""


def find_backstory(
    player: PlayerSnapshot, team: str | None, kind: str, ctx: NewsContext
) -> Backstory | None:
    """Return what a story of this kind should recall of a player who is with `team`, or was."""
    finders = (*_FIRST_FOR.get(kind, ()), _honors, _trade, _last_team, _call_up, _signing)
    return next((found for find in finders for found in find(player, team, ctx)), None)


def _honors(player: PlayerSnapshot, team: str | None, ctx: NewsContext) -> Iterator[Backstory]:
    if awards := ctx.earlier.all(past.Award, subject=player.id):
        latest = awards[-1]
        years = [each.year for each in awards if each.award == latest.award]
        is_reigning = latest == _latest_winner(latest.award, ctx)
        key = "many" if years[1:] else "reigning" if is_reigning else "former"
        short = phrase(f"award_name.{latest.award}")
        yield Backstory(
            ctx.recall(latest, "backstory.award", award=latest.award, years=join_with_and(years)),
            phrase(f"epithet.{key}", award=short, times=spell_number(len(years))),
        )


def _latest_winner(award: str, ctx: NewsContext) -> past.Award:
    return [each for each in ctx.earlier.all(past.Award) if each.award == award][-1]


def _many_releases(
    player: PlayerSnapshot, team: str | None, ctx: NewsContext
) -> Iterator[Backstory]:
    releases = ctx.earlier.all(past.Release, subject=player.id)
    teams = dict.fromkeys(each.team for each in releases)
    if len(teams) > 1 and not ctx.has_event(player, Release):
        names = join_with_and(ctx.the_names[key] for key in teams)
        sentence = ctx.recall(releases[-1], "backstory.releases", teams=names)
        yield Backstory(sentence, phrase("epithet.well_traveled"))


def _injury(player: PlayerSnapshot, team: str | None, ctx: NewsContext) -> Iterator[Backstory]:
    if injury := ctx.earlier.last(past.Injury, subject=player.id):
        key = "season_ended" if injury.ended_season else "injury"
        yield Backstory(ctx.recall(injury, f"backstory.{key}"))


def _trade(player: PlayerSnapshot, team: str | None, ctx: NewsContext) -> Iterator[Backstory]:
    for trade in reversed(ctx.earlier.all(past.Trade)):
        for side in (trade, trade.reversed()):
            if side.team == team and player.id in side.gets:
                price = display_name(next(iter(side.gives.values())))
                sentence = ctx.recall(trade, "backstory.trade", team, side.rival, price=price)
                yield Backstory(sentence, phrase("epithet.trade"))


def last_departure(player: PlayerSnapshot, ctx: NewsContext) -> past.PastEvent | None:
    """Return how a player last left a team, if that was lately and not in this edition."""
    if ctx.has_event(player, Release):
        return None
    departures = [
        *ctx.earlier.all(past.Release, subject=player.id),
        *ctx.earlier.all(past.ContractEnded, subject=player.id),
    ]
    recent = (each for each in departures if ctx.year - each.year <= 1)
    return max(recent, key=lambda each: each.entry, default=None)


def _last_team(player: PlayerSnapshot, team: str | None, ctx: NewsContext) -> Iterator[Backstory]:
    if (left := last_departure(player, ctx)) and left.team != team:
        epithet = phrase(f"epithet.{left.kind}", team=ctx.short_names[left.team])
        yield Backstory(ctx.recall(left, f"backstory.{left.kind}", left.team), epithet)


def _return(player: PlayerSnapshot, team: str | None, ctx: NewsContext) -> Iterator[Backstory]:
    if (left := last_departure(player, ctx)) and left.team == team:
        yield Backstory(ctx.recall(left, f"backstory.{left.kind}", team))


def _spring(player: PlayerSnapshot, team: str | None, ctx: NewsContext) -> Iterator[Backstory]:
    if spring := ctx.earlier.last(past.Storyline, subject=player.id):
        yield Backstory(
            ctx.recall(spring, "backstory.spring", change=describe_turn(spring.rating, spring.rose))
        )


def _call_up(player: PlayerSnapshot, team: str | None, ctx: NewsContext) -> Iterator[Backstory]:
    if team and (call_up := ctx.earlier.last(past.CallUp, team=team, subject=player.id)):
        billing = describe_billing(call_up.billing)
        yield Backstory(
            ctx.recall(call_up, "backstory.call_up", billing=billing),
            phrase("epithet.rookie" if call_up.year == ctx.year else "epithet.homegrown"),
        )


def _signing(player: PlayerSnapshot, team: str | None, ctx: NewsContext) -> Iterator[Backstory]:
    if not team or ctx.has_event(player, Signing):
        return
    if signing := ctx.earlier.last(past.Signing, team=team, subject=player.id):
        yield Backstory(ctx.recall(signing, "backstory.signing", team))


# By kind of story, the backstories that only it may use, and which it tries first.
_FIRST_FOR = {
    "injury": (_injury,),
    "signing": (_return, _many_releases),
    "storyline": (_spring,),
}

"""Each team's winter report, which tells of all its contracts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.news import past
from bot.news.context import NewsContext
from bot.news.stories import Sentence, StoryOutline
from bot.news.team_history import manager_name
from bot.news.topics.moves import contract_facts
from bot.news.topics.registry import feature, outline_event
from bot.text.grammar import join_with_and, spell_number
from bot.text.names import display_name, list_grades
from bot.text.scores import format_record
from bot.text.wording import phrase
from config.steps import Step
from engine.events import ContractEnded, PlayerEvent, ReSigned

_REPORT_SCORE = 36
_MOST_NAMED = 4


@outline_event.register
def re_signing(event: ReSigned, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield _contract_outline(event, "re_signing.raise" if event.raised else "re_signing", ctx)


@outline_event.register
def contract_ended(event: ContractEnded, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield _contract_outline(event, f"contract_ended.{event.reason.replace(' ', '-')}", ctx)


def _contract_outline(event: ReSigned | ContractEnded, key: str, ctx: NewsContext) -> StoryOutline:
    """Return a contract's outline. That of a team's best such player is its winter report."""
    facts = contract_facts(event.salary, event.years) if isinstance(event, ReSigned) else {}
    outline = StoryOutline(
        key, 10, facts, ratings=[list_grades(event.player)], channel="transactions", is_folded=True
    )
    [best, *others] = _contracts_of(event.team or "", ctx)
    if event is not best:
        return outline
    staying = [each for each in others if isinstance(each, ReSigned)]
    leaving = [each for each in others if isinstance(each, ContractEnded)]
    same, other = ("staying", "leaving") if isinstance(event, ReSigned) else ("leaving", "staying")
    groups: dict[str, Sequence[PlayerEvent]] = {"staying": staying, "leaving": leaving}
    sequel = [
        _name_all(groups[same], f"winter.also_{same}", ctx),
        _name_all(groups[other], f"winter.{other}", ctx),
        *_season(event.team or "", ctx),
    ]
    return replace(
        outline,
        score=_REPORT_SCORE,
        kind="winter_report",
        sequel=sequel,
        shifts=(),  # they would only show the replacements who hold the slots until spring
        is_folded=False,
    )


def _contracts_of(team: str, ctx: NewsContext) -> list[ReSigned | ContractEnded]:
    """Return what became of a team's expiring contracts, the best player's first."""
    contracts: list[ReSigned | ContractEnded] = [*ctx.events(ReSigned), *ctx.events(ContractEnded)]
    own = (each for each in contracts if each.team == team)
    return sorted(own, key=lambda each: (-each.player.worth, each.player.id))


def _name_all(events: Sequence[PlayerEvent], key: str, ctx: NewsContext) -> str:
    names = [display_name(each.player.name) for each in events]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [
            phrase("winter.others", count=spell_number(len(names) - _MOST_NAMED))
        ]
    verb = phrase("winter.are" if len(names) > 1 else "winter.is")
    return ctx.say(key, players=join_with_and(names), be=verb) if names else ""


def _season(team: str, ctx: NewsContext) -> list[Sentence]:
    """Return a sentence on the season that a team is coming off, and who will manage the next."""
    if not (season := ctx.earlier.last(past.Season, team=team, year=ctx.year)):
        return []
    club = ctx.league.teams[team]
    key = "title" if club.last_title == ctx.year else "playoffs" if season.playoffs else "missed"
    is_new = club.manager_since == ctx.year + 1
    manager = manager_name(club.manager)
    return [
        ctx.recall(season, f"winter.{key}", team, record=format_record(season.record)),
        ctx.say("winter.new_manager", manager=manager) if is_new else "",
    ]


@feature
def quiet_winters(ctx: NewsContext) -> Iterator[StoryOutline]:
    """Outline the winter report of each team that had no contract to settle."""
    contracts = (
        {team: _contracts_of(team, ctx) for team in sorted(ctx.standing_of)}
        if ctx.has_finished(Step.WINTER)
        else {}
    )
    was_run = any(contracts.values())  # and not done by hand
    for team, own in contracts.items():
        if was_run and not own:
            yield StoryOutline(
                "winter_report",
                _REPORT_SCORE,
                notes=_season(team, ctx),
                channel="transactions",
                kind="winter_report",
                team=team,
            )

"""History Maker Baseball cards as teams and free agents (Appendix C)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from engine.dice import Dice
from engine.imports.listed_players import ListedPlayer, pick_listed_lineup, pick_listed_staff
from engine.imports.notes import ImportNote
from engine.imports.players import PlayerIdentity, new_hitter, new_pitcher
from engine.imports.tables import CardQualities, QualityLevel, card_tables, look_up_by_qualities
from engine.imports.teams import FinderCounts, ImportResult, SourceTeam
from engine.model.grades import Grade
from engine.model.players import Attribute, Player
from engine.model.positions import (
    STARTERS,
    batting_slots,
)
from engine.rules.qualities import team_qualities
from engine.step_context import StepContext


@dataclass(frozen=True, slots=True, kw_only=True)
class HmbCard(ListedPlayer):
    """One player's History Maker Baseball card."""

    qualities: CardQualities
    stars: int | None = None  # a starter's usage stars


@dataclass(frozen=True, slots=True, kw_only=True)
class CardSet:
    """The cards of several teams and free agents, as read from one table."""

    name: str
    year: int
    teams: Sequence[SourceTeam]
    cards: Sequence[HmbCard]  # of two who want one slot, the earlier gets it
    notes: Sequence[ImportNote] = ()


def import_cards(source: CardSet, ctx: StepContext) -> ImportResult:
    """Build a team from each team's cards. Those that get no slot become free agents."""
    imported, dh = ImportResult(notes=[ImportNote("rolled")]), ctx.settings.designated_hitter
    unsigned = {card.key: card for card in source.cards}
    for source_team in source.teams:
        cards = [card for card in source.cards if card.team_id == source_team.id]
        keys = pick_listed_staff(cards) | _pick_lineup(cards, dh)
        cards_by_slot = {slot: unsigned.pop(key) for slot, key in keys.items()}
        players = {slot: _build_player(ctx, card, slot) for slot, card in cards_by_slot.items()}
        team = imported.add_team(ctx, source_team, players, _finder_counts(ctx, cards_by_slot))
        # C.4 prints the same table as 3.3.
        flashy = ctx.rules.qualities.flashy[team_qualities(team, ctx.rules, dh).defense]
        team.flashy = flashy.roll(ctx.dice.named("imported flashy", team.id), "Flashy")
    imported.free_agents = [_build_player(ctx, card) for card in unsigned.values()]
    return imported


def _pick_lineup(cards: Sequence[HmbCard], designated_hitter: bool) -> dict[str, str]:
    hitters = [card for card in cards if not card.is_pitcher]
    # Order only settles ties between players who fit a slot equally well.
    ranked = ((card, 2 * len(hitters) - index) for index, card in enumerate(hitters))
    return pick_listed_lineup(ranked, designated_hitter)


def pitching_grade(card: CardQualities) -> Grade:
    """Return a pitcher's Grade from his card's qualities (C.1)."""
    if card.get("FLASH") is QualityLevel.DOUBLE and card.get("WILD"):
        # The footnote to C.1.
        card = {**card, "FLASH": QualityLevel.FULL, "WILD": QualityLevel.NONE}
    return look_up_by_qualities(look_up_by_qualities(card_tables().grade, card), card)


def hitter_grades(card: CardQualities, dice: Dice) -> dict[Attribute, Grade]:
    """Return a hitter's four grades, of which Defense and Clutch are rolled (C.2)."""
    tables = card_tables()
    return {
        "hitting": look_up_by_qualities(tables.hitting, card),
        "power": look_up_by_qualities(tables.power, card),
        "defense": look_up_by_qualities(tables.defense, card).roll(dice, "Defense"),
        "clutch": tables.clutch.roll(dice, "Clutch"),
    }


def roll_age(card: CardQualities, dice: Dice) -> int:
    """Roll an age, following the table on to the older charts where it says so (C.3)."""
    age = look_up_by_qualities(card_tables().age, card).roll(dice, "Age")
    while isinstance(age, str):
        age = card_tables().older[age].roll(dice, "Age")
    return age


def _build_player(ctx: StepContext, card: HmbCard, slot: str = "") -> Player:
    tables, card_qualities, dice = card_tables(), card.qualities, ctx.dice.named("card", card.key)
    position = card.position_in(slot)
    age = card.age or roll_age(card_qualities, dice.named("age"))
    if not card.is_pitcher:
        traits = replace(card.traits, speed=look_up_by_qualities(tables.speed, card_qualities))
        identity = PlayerIdentity(card.key, card.name, age, position, traits)
        return new_hitter(ctx, identity, hitter_grades(card_qualities, dice))
    identity = PlayerIdentity(card.key, card.name, age, position, card.traits)
    control = look_up_by_qualities(tables.hr_control, card_qualities).roll(dice, "HR control")
    stamina = (
        look_up_by_qualities(tables.stamina[position], card_qualities)
        if position in tables.stamina
        else None
    )
    return new_pitcher(ctx, identity, pitching_grade(card_qualities), control, stamina)


def _finder_counts(ctx: StepContext, cards_by_slot: Mapping[str, HmbCard]) -> FinderCounts:
    tables, hits, homers = card_tables(), {}, {}
    for slot in batting_slots(ctx.settings.designated_hitter):
        card = cards_by_slot.get(slot)
        card_qualities = card.qualities if card else {}
        dice = ctx.dice.named("homers", card.key if card else None)
        hits[slot] = look_up_by_qualities(tables.hit_finder, card_qualities)
        homers[slot] = look_up_by_qualities(tables.hr_finder, card_qualities).roll(
            dice, "HR finder"
        )
    return {"finder": _share_starts(ctx, cards_by_slot), "hit_finder": hits, "hr_finder": homers}


def _share_starts(ctx: StepContext, cards_by_slot: Mapping[str, HmbCard]) -> dict[str, int]:
    """Return each starter's share of the starts: by usage stars, or with none at all by 2.1.5.

    A starter without stars has as many as the least used.
    """
    stars = {
        slot: card.stars for slot, card in cards_by_slot.items() if slot in STARTERS and card.stars
    }
    if stars:
        return dict.fromkeys(STARTERS, min(stars.values())) | stars
    return Counter(ctx.rules.creation.finders.starters.results)

"""History Maker Baseball cards as teams and free agents (Appendix C)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from engine.dice import Dice
from engine.imports.notes import Note
from engine.imports.picking import claim, pick_lineup, usual_position
from engine.imports.players import Person, new_hitter, new_pitcher
from engine.imports.tables import CardQualities, Level, by_qualities, card_tables
from engine.imports.teams import Club, Imported, Tallies
from engine.model.grades import Grade
from engine.model.players import Attribute, Player, Traits
from engine.model.positions import (
    CLOSER,
    DH,
    RELIEVERS,
    ROLES,
    STAFF,
    STARTERS,
    batting_slots,
    natural_position,
)
from engine.rules.qualities import qualities
from engine.step_context import StepContext


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    key: str
    name: str
    club: str | None  # its id; a free agent has none
    positions: Sequence[str]  # keys of FREE_MOVES, his main one first
    qualities: CardQualities
    age: int | None = None
    stars: int | None = None
    traits: Traits = field(default_factory=Traits)

    @property
    def pitches(self) -> bool:
        return self.positions[0] in ROLES

    @property
    def games(self) -> dict[str, int]:
        """A stand-in for games played, which favours his main position."""
        return dict.fromkeys(self.positions, 1) | {self.positions[0]: 4}


@dataclass(frozen=True, slots=True, kw_only=True)
class CardSet:
    name: str
    year: int
    clubs: Sequence[Club]
    cards: Sequence[Card]  # of two who want one slot, the earlier gets it
    notes: Sequence[Note] = ()


def import_cards(source: CardSet, ctx: StepContext) -> Imported:
    imported, dh = Imported(notes=[Note("rolled")]), ctx.settings.designated_hitter
    unsigned = {card.key: card for card in source.cards}
    for club in source.clubs:
        cards = [card for card in source.cards if card.club == club.id]
        keys = _pick_staff(cards) | _pick_lineup(cards, dh)
        seats = {slot: unsigned.pop(key) for slot, key in keys.items()}
        players = {slot: _player(ctx, card, slot) for slot, card in seats.items()}
        team = imported.add_team(ctx, club, players, _tallies(ctx, seats))
        # C.4 prints the same table as 3.3.
        flashy = ctx.rules.qualities.flashy[qualities(team, ctx.rules, dh).defense]
        team.flashy = flashy.roll(ctx.dice.named("imported flashy", team.id), "Flashy")
    imported.free_agents = [_player(ctx, card) for card in unsigned.values()]
    return imported


def _pick_staff(cards: Sequence[Card]) -> dict[str, str]:
    """Each role takes its own players in order. Spare pitchers then fill what is left."""
    waiting, seats = [card for card in cards if card.pitches], {}
    order = (
        (STARTERS, ("SP",)),
        ((CLOSER,), ("CL",)),
        ((CLOSER, *RELIEVERS), ("RP", "CL")),
        (STAFF, ROLES),
    )
    for slots, roles in order:
        vacant = [slot for slot in slots if slot not in seats]
        able = [card for card in waiting if card.positions[0] in roles]
        for slot, card in zip(vacant, able, strict=False):
            seats[slot] = card.key
            waiting.remove(card)
    return seats


def _pick_lineup(cards: Sequence[Card], designated_hitter: bool) -> dict[str, str]:
    hitters, slots = [card for card in cards if not card.pitches], batting_slots(designated_hitter)
    # Order only settles ties between players who fit a slot equally well.
    ranks = {card.key: 2 * len(hitters) - place for place, card in enumerate(hitters)}
    return pick_lineup(
        {
            card.key: {slot: ranks[card.key] * claim(card.games, slot) for slot in slots}
            for card in hitters
        }
    )


def pitching_grade(card: CardQualities) -> Grade:
    if card.get("FLASH") is Level.DOUBLE and card.get("WILD"):
        card = {**card, "FLASH": Level.FULL, "WILD": Level.NONE}  # the footnote to C.1
    return by_qualities(by_qualities(card_tables().grade, card), card)


def hitter_grades(card: CardQualities, dice: Dice) -> dict[Attribute, Grade]:
    tables = card_tables()
    return {
        "hitting": by_qualities(tables.hitting, card),
        "power": by_qualities(tables.power, card),
        "defense": by_qualities(tables.defense, card).roll(dice, "Defense"),
        "clutch": tables.clutch.roll(dice, "Clutch"),
    }


def roll_age(card: CardQualities, dice: Dice) -> int:
    age = by_qualities(card_tables().age, card).roll(dice, "Age")
    while isinstance(age, str):
        age = card_tables().older[age].roll(dice, "Age")
    return age


def _player(ctx: StepContext, card: Card, slot: str = "") -> Player:
    tables, held, dice = card_tables(), card.qualities, ctx.dice.named("card", card.key)
    position = usual_position(card.games) if slot in ("", DH) else natural_position(slot)
    age = card.age or roll_age(held, dice.named("age"))
    if not card.pitches:
        traits = replace(card.traits, speed=by_qualities(tables.speed, held))
        person = Person(card.key, card.name, age, position, traits)
        return new_hitter(ctx, person, hitter_grades(held, dice))
    person = Person(card.key, card.name, age, position, card.traits)
    control = by_qualities(tables.hr_control, held).roll(dice, "HR control")
    stamina = by_qualities(tables.stamina[position], held) if position in tables.stamina else None
    return new_pitcher(ctx, person, pitching_grade(held), control, stamina)


def _tallies(ctx: StepContext, seats: Mapping[str, Card]) -> Tallies:
    tables, hits, homers = card_tables(), {}, {}
    for slot in batting_slots(ctx.settings.designated_hitter):
        card = seats.get(slot)
        held, dice = card.qualities if card else {}, ctx.dice.named("homers", card and card.key)
        hits[slot] = by_qualities(tables.hit_finder, held)
        homers[slot] = by_qualities(tables.hr_finder, held).roll(dice, "HR finder")
    return {"finder": _starts(ctx, seats), "hit_finder": hits, "hr_finder": homers}


def _starts(ctx: StepContext, seats: Mapping[str, Card]) -> dict[str, int]:
    """By usage stars, where a player without any has the fewest. With none at all, by 2.1.5."""
    stars = {slot: card.stars for slot, card in seats.items() if slot in STARTERS and card.stars}
    if stars:
        return dict.fromkeys(STARTERS, min(stars.values())) | stars
    return Counter(ctx.rules.creation.finders.starters.results)

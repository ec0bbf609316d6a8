"""What the code that writes an edition knows about the league, the step's events and the past."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from bot.news.chains import Move, find_chains
from bot.news.chronicle import Chronicle
from bot.news.descriptions import describe_player
from bot.news.line_picker import LinePicker
from bot.news.past import LinesUsed, PastEvent
from bot.news.stories import Recall, Recollection, StoryOutline
from bot.text.grammar import format_date, is_plural
from bot.text.names import display_name, player_facts, position_name, short_names, with_article
from bot.text.scores import format_record
from bot.text.templates import Subject
from bot.text.wording import HouseLines, phrase
from config.steps import AFTER_PLAYOFFS, SECOND_HALF, Step
from engine.events import Event, PlayerEvent, PlayerSnapshot, snapshot_player
from engine.model.league import Game, League
from engine.model.players import Player, Prospect
from engine.model.positions import natural_position
from engine.model.standings import (
    Standing,
    contenders,
    games_from_playoffs,
    playoff_field,
    standings,
)
from engine.model.teams import Team, WinLossRecord
from engine.rules import Rules
from engine.rules.qualities import Qualities, team_qualities

E = TypeVar("E", bound=Event)


def reraise(error: Exception) -> None:
    raise error


@dataclass(frozen=True, kw_only=True)
class Background:
    """What an edition draws on besides the league and the step's events."""

    chronicle: Chronicle = field(default_factory=Chronicle)
    house_lines: HouseLines = ()
    votes: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # by poll and answer
    game_notes: Sequence[tuple[Game, str]] = ()  # what the commissioner typed beside a game
    on_fault: Callable[[Exception], None] = reraise  # if it returns, only that story is left out


class NewsContext:
    """One edition's events, the league as it stands after them, and what came before."""

    def __init__(
        self,
        step: Step | None,
        year: int,
        events: Sequence[Event],
        league: League,
        rules: Rules,
        background: Background,
    ) -> None:
        self.step = step
        self.year = year
        self.league = league
        self.rules = rules
        self.background = background
        self.earlier = background.chronicle.as_of(year, league.teams)
        used = (line for each in self.earlier.all(LinesUsed) for line in each.lines)
        self.picker = LinePicker((league.name, year, league.day), background.house_lines, used)
        self._events = events
        short = short_names(league)
        self.short_names = {key: Subject(name, is_plural(name)) for key, name in short.items()}
        self.the_names = {key: with_article(name) for key, name in short.items()}  # the Owls
        self.full_names = {key: with_article(team.name) for key, team in league.teams.items()}

    # The step.

    def has_finished(self, *steps: Step) -> bool:
        """Return whether this edition's step is one of these phases, and has run to its end."""
        return self.step in steps and self.league.phase is not self.step

    def events(self, kind: type[E]) -> list[E]:
        """Return the edition's events of one kind."""
        return [event for event in self._events if isinstance(event, kind)]

    def has_event(self, player: PlayerSnapshot, *kinds: type[PlayerEvent]) -> bool:
        """Return whether this edition has an event of any of these kinds about a player."""
        return any(isinstance(each, kinds) for each in self._by_player.get(player.id, ()))

    def chain_of(self, move: Move) -> list[Move]:
        """Return the chain that a move is part of."""
        return self._chains[id(move)]

    @cached_property
    def _chains(self) -> dict[int, list[Move]]:
        return {id(move): chain for chain in find_chains(self._events) for move in chain}

    @cached_property
    def _by_player(self) -> dict[str, list[PlayerEvent]]:
        by_player: dict[str, list[PlayerEvent]] = {}
        for event in self.events(PlayerEvent):
            by_player.setdefault(event.player.id, []).append(event)
        return by_player

    # The league.

    @cached_property
    def standings(self) -> dict[str, list[Standing]]:
        """Each division's teams, leader first."""
        return standings(self.league)

    @cached_property
    def standing_of(self) -> dict[str, Standing]:
        """Each playing team's row in the standings, by id."""
        return {row.team.id: row for rows in self.standings.values() for row in rows}

    def record(self, team: str) -> WinLossRecord:
        return self.standing_of[team].record if team in self.standing_of else WinLossRecord()

    def qualities(self, team: Team) -> Qualities:
        return team_qualities(team, self.rules, self.league.settings.designated_hitter)

    @cached_property
    def games_out(self) -> dict[str, float]:
        """How far each team is from a playoff place, best team first."""
        return games_from_playoffs(self.league)

    @cached_property
    def playoff_teams(self) -> list[str]:
        """The teams that have a playoff place, or would have if the season ended now."""
        return self.league.seeds or playoff_field(self.league, list(self.games_out))

    @cached_property
    def contenders(self) -> set[str]:
        """The teams with something to play for, from the half on."""
        late = self.league.phase in SECOND_HALF
        return contenders(self.league) if late else set()

    def find_player(self, player_id: str) -> tuple[Team | None, PlayerSnapshot | None]:
        """Return a player's team and how he is now. One who has left the league has neither."""
        team, player = self._all_players.get(player_id, (None, None))
        return team, snapshot_player(player, self.rules) if player else None

    def best_player(self, players: Iterable[Player]) -> PlayerSnapshot | None:
        """Return the best of some players as he is now, if there are any."""
        snapshots = (snapshot_player(each, self.rules) for each in players)
        return max(snapshots, key=lambda each: (each.worth, each.id), default=None)

    def _in_his_slot(self, player: PlayerSnapshot) -> PlayerSnapshot:
        """Return a player at the position that he plays, which is the one that readers know."""
        team, now = self._all_players.get(player.id, (None, None))
        slot = team.slot_of(now) if team and isinstance(now, Player) else None
        return (
            player._replace(position=natural_position(slot)) if slot and player.grades else player
        )

    def is_hurt(self, player: PlayerSnapshot) -> bool:
        _, now = self._all_players.get(player.id, (None, None))
        return isinstance(now, Player) and now.injury is not None

    @cached_property
    def _all_players(self) -> dict[str, tuple[Team | None, Player | Prospect]]:
        return {player.id: (team, player) for team, player in self.league.all_players()}

    def gm_name(self, team_id: str) -> str:
        """Return the name of whoever runs a team, or "" if it is not known."""
        team = self.league.teams[team_id]
        if not team.human_gm:
            return display_name(team.gm.name)
        is_only_an_id = team.human_gm.isdigit() and team.human_gm not in self.league.member_names
        return "" if is_only_an_id else display_name(self.league.person_name(team.human_gm))

    # Words.

    def date_of(self, game: Game) -> str:
        """Return the date of a game, such as "June 3"."""
        return format_date(self.league.date_of(game.day))

    def record_text(self, team: str) -> str:
        """Return a team's record this season, such as "51-29"."""
        return format_record(self.record(team))

    def facts(
        self,
        team: str | None = None,
        rival: str | None = None,
        player: PlayerSnapshot | None = None,
    ) -> dict[str, object]:
        """Return the placeholders for the year, and for whichever of these are given."""
        facts: dict[str, object] = {"year": self.year}
        if team:
            facts |= {"team": self.short_names[team], "the_team": self.the_names[team]}
            facts["club"] = self.full_names[team]
        if rival:
            facts |= {"rival": self.short_names[rival], "the_rival": self.the_names[rival]}
            facts["rival_club"] = self.full_names[rival]
        if player:
            facts |= player_facts(player)
            playing = self._in_his_slot(player)
            facts |= {"who": facts["player"], "description": describe_player(playing)}
            facts["position"] = position_name(playing.position)
        return facts

    def facts_of(self, outline: StoryOutline) -> dict[str, object]:
        """Return all of a story's placeholders."""
        return self.facts(outline.team, outline.rival, outline.player) | dict(outline.facts)

    def say(
        self,
        key: str,
        team: str | None = None,
        rival: str | None = None,
        player: PlayerSnapshot | None = None,
        **facts: object,
    ) -> str:
        """Return the phrase `key` as a sentence about these teams and this player."""
        return self.picker.sentence(key, self.facts(team, rival, player) | facts)

    def recall(
        self,
        source: PastEvent | Recall,
        key: str,
        team: str | None = None,
        rival: str | None = None,
        player: PlayerSnapshot | None = None,
        **facts: object,
    ) -> Recollection:
        """Return a sentence about an earlier event. It may use {when}, and {then} for the year."""
        years_ago = min(self.year - source.year, 2)
        # Between two years, "last year" could be either.
        when = ("over", 2, 2)[years_ago] if self.step in AFTER_PLAYOFFS else years_ago
        facts |= {
            "when": phrase(f"when.{when}", then=source.year),
            "then": source.year,
        }
        text = self.say(key, team, rival, player, **facts)
        return Recollection(text, Recall(source.year, source.kind))

"""Actions that start a league: founding a new one, or adopting one that a book already holds."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from secrets import token_hex

from bot.lookup import find_team
from bot.messages.button_ids import strip_mention
from bot.service.actions.gms import MAX_NAME_LENGTH
from bot.service.results import ActionResult
from bot.service.snapshot import Snapshot
from bot.service.working_copy import WorkingCopy
from bot.text.grammar import one_line
from bot.views.adoption import COMMISH, PEOPLE, SetupTopic
from config.errors import CommishError
from config.settings import MAX_GAMES, MIN_GAMES, Settings
from config.steps import Step
from engine.dice import Dice
from engine.model.colors import assign_colors
from engine.model.league import League
from engine.model.schedule import ensure_schedule, extend_schedule
from engine.model.teams import Team
from engine.rules import Rules
from sheets.fields.teams import COLOR, means_nobody

LeagueBuilder = Callable[[Settings, Rules, Dice], League]

_APPROVALS = ("approve_trades", "approve_playoffs", "approve_winter")
_WAITS_FOR_PEOPLE = (
    "The computer makes no choices for a person's team: the league waits for them. To change who "
    "runs a team, or to link them to Discord, use `commish assign`."
)


@dataclass(frozen=True, slots=True)
class AdoptionChoices:
    """What a commissioner has said about a league that is to be adopted."""

    games: int | None = None
    replies: Mapping[str, str] = field(default_factory=dict)  # to the reader's questions
    setup: Sequence[tuple[SetupTopic, str]] = ()  # as typed, and in order

    @property
    def topics(self) -> set[SetupTopic]:
        """Those that have been answered."""
        apart = {SetupTopic.GAMES: self.games, SetupTopic.YEAR: self.replies.get(SetupTopic.YEAR)}
        return {topic for topic, answer in (*self.setup, *apart.items()) if answer is not None}

    def with_answer(self, topic: SetupTopic, typed: str) -> "AdoptionChoices":
        """Return these choices with one more answer."""
        if topic is SetupTopic.GAMES:  # kept apart, since it changes how the book is read
            return replace(self, games=parse_number(typed, range(MIN_GAMES, MAX_GAMES + 1)))
        if topic is SetupTopic.YEAR:  # likewise
            year = parse_number(typed, range(1800, 2200))
            return replace(self, replies={**self.replies, str(topic): str(year)})
        return replace(self, setup=[*self.setup, (topic, typed)])


def found(
    work: WorkingCopy, build: LeagueBuilder, settings: Settings, seed: str | None
) -> ActionResult:
    """Fill an empty book with the league that `build` makes."""
    _start(work, seed)
    work.league_if_readable = build(settings, work.snapshot.rules, work.dice)
    work.change_settings(work.league.settings)
    return ActionResult()


def adopt(
    work: WorkingCopy,
    seed: str | None = None,
    games: int | None = None,
    replies: Mapping[str, str] | None = None,
    setup: Sequence[tuple[SetupTopic, str]] = (),
) -> ActionResult:
    """Take over the league in the book, as it shows itself but for these `AdoptionChoices`."""
    _start(work, seed)
    work.reload(read_as_chosen(work.snapshot, AdoptionChoices(games, replies or {})))
    work.state.answers = dict(work.snapshot.state.answers)
    league = work.league
    if games and league.keeps_schedule and games < league.season_games:
        raise CommishError(
            f"The league's own schedule has {league.season_games} games a team, not {games}. "
            "Leave out --games."
        )
    # People have years of work in their books, so what is hard to take back waits for them.
    chosen = dict.fromkeys(_APPROVALS, True) | ({"games": games} if games else {})
    work.change_settings(work.snapshot.settings.with_values(**chosen), *chosen)
    _fill_in_colors(league, work.snapshot.reading.shown.colored)
    for topic, typed in setup:
        _take_answer(work, topic, typed)
    ensure_schedule(league, work.dice)
    extend_schedule(league, work.dice)
    return ActionResult(remarks=_welcome_people(work))


def read_as_chosen(snapshot: Snapshot, choices: AdoptionChoices) -> Snapshot:
    """Return the book as it reads with the commissioner's replies and length of season."""
    if choices.replies:
        snapshot = snapshot.with_answers({**snapshot.state.answers, **choices.replies})
    return snapshot.with_season_length(choices.games) if choices.games else snapshot


def _take_answer(work: WorkingCopy, topic: SetupTopic, typed: str) -> None:
    league = work.league
    if topic is SetupTopic.PEOPLE:
        team, person = _team_and_value(league, typed, "Sam")
        team.human_gm = "" if means_nobody(person) else person
    elif topic is SetupTopic.COLORS:
        team, color = _team_and_value(league, typed, "green")
        if not COLOR.kind.fits(color):
            raise CommishError("Give a plain color such as green, or a code such as #1F4E79.")
        team.color = COLOR.kind.read(color).upper()
    elif topic is SetupTopic.LAST_SEASON:
        if not is_first_of(typed, "yes", "no"):
            for team in league.teams.values():
                team.last_season = team.last_title = None
    else:
        value = _setting_value(league, topic, typed)
        work.change_settings(work.settings.with_values(**{topic.value: value}), topic.value)


def _fill_in_colors(league: League, colored: Collection[str]) -> None:
    """Give a color to each team whose id is not among those that the book has `colored`."""
    plain = [team for key, team in league.teams.items() if key not in colored]
    assign_colors(plain, kept=(league.teams[key] for key in colored))


def _setting_value(league: League, topic: SetupTopic, typed: str) -> object:
    if topic is SetupTopic.PLAYOFFS_BY:
        others = [each for each in league.settings.by_hand.split(", ") if each != Step.PLAYOFFS]
        return " ".join(others if is_first_of(typed, COMMISH, PEOPLE) else [*others, Step.PLAYOFFS])
    if topic is SetupTopic.PLAYOFF_TEAMS:
        return parse_number(typed, range(1, len(league.teams) + 1))
    return parse_number(typed, range(1, 10, 2))


def _team_and_value(league: League, typed: str, example: str) -> tuple[Team, str]:
    name, *value = re.split("[:=]", typed, maxsplit=1)
    if not value:
        raise CommishError(f"Give a team, a colon and then the answer, as in 'Otters: {example}'.")
    return find_team(league, name.strip()), value[0].strip()


def is_first_of(typed: str, first: str, second: str) -> bool:
    """Return whether an answer is the first of two words. Its first letters will do."""
    start = typed.casefold().partition(" ")[0]
    for word in (first, second):
        if start and word.casefold().startswith(start):
            return word == first
    raise CommishError(f"Answer {first} or {second}.")


def parse_number(typed: str, allowed: range) -> int:
    """Return the number in an answer, or raise unless it is allowed."""
    found = re.fullmatch(r"\D*?(\d{1,4})\D*", typed)
    if not found or "-" in typed[:1] or int(found[1]) not in allowed:
        kind = "an odd" if allowed.step == 2 else "a"
        raise CommishError(f"Give {kind} number from {allowed[0]} to {allowed[-1]}.")
    return int(found[1])


def _welcome_people(work: WorkingCopy) -> list[str]:
    """Tidy the names of the people who run teams, and say what having them means."""
    teams = [team for team in work.league.teams.values() if team.human_gm]
    for team in teams:
        team.human_gm = one_line(strip_mention(team.human_gm), MAX_NAME_LENGTH)
    return [_WAITS_FOR_PEOPLE] if teams else []


def _start(work: WorkingCopy, seed: str | None) -> None:
    """Make this the book's first transaction. Without a seed, the dice get a random one."""
    if work.snapshot.adopted:
        raise CommishError("Commish runs this league already. See: commish status BOOK")
    work.adopting, work.state.seed = True, seed or token_hex(8)
    work.bind_to_spreadsheet()
    work.use_secret(work.secret)

"""A league's own settings. Each is a row of its Settings tab, with its description beside it."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from config.errors import CommishError
from config.spelling import did_you_mean
from config.steps import PHASES
from config.timetable import parse_run_at, parse_time_zone

MAX_TEAMS = 300
MIN_GAMES, MAX_GAMES = 4, 200
DEFAULT_YEAR = 2027  # of a new league, or of one whose sheet names no year
SHORT_SEASON = 20  # a commissioner's schedule with fewer games a team may be only its start
ID_AS_NUMBER = (
    "is a number, and a spreadsheet rounds one so long. Type the Discord id again as text, with "
    "an apostrophe before it"
)

_NUMBER_IN_WORDS = re.compile(r"(?:best[ -]of|top)?[ -]?(\d+) ?(?:teams?|games?)?", re.IGNORECASE)
_DISCORD_ID = re.compile(r"<[@#]!?([0-9]{17,20})>|'?([0-9]{17,20}|)")  # a mention will do

RuleSetName = Literal["instant", "deadball", "statis-pro", "grass", "strat"]


def _number_in_words(typed: object) -> object:
    """Return the number in words such as "best of 7" or "6 teams", or else what was typed."""
    found = _NUMBER_IN_WORDS.fullmatch(typed.strip()) if isinstance(typed, str) else None
    return found[1] if found else typed


def _validate_odd(games: int) -> int:
    if games % 2 == 0:
        raise ValueError("a series needs an odd number of games, such as 5 or 7")
    return games


def _validate_phases(text: str) -> str:
    names = text.lower().replace(",", " ").split()
    if not set(names) <= set(PHASES):
        raise ValueError(f"use any of {', '.join(PHASES)}")
    return ", ".join(names)


def _parse_discord_id(typed: object) -> str:
    if not isinstance(typed, str):
        raise ValueError(f"it {ID_AS_NUMBER}")
    if not (found := _DISCORD_ID.fullmatch(typed.strip())):
        raise ValueError("use the 17 to 20 digits that Discord's Copy ID gives, stored as text")
    return found[1] or found[2]


Count = Annotated[int, BeforeValidator(_number_in_words)]
BestOf = Annotated[Count, AfterValidator(_validate_odd)]
DiscordId = Annotated[str, BeforeValidator(_parse_discord_id)]


class Settings(BaseModel):
    """One league's settings. The descriptions are shown in the Settings tab."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    run_at: Annotated[str, AfterValidator(parse_run_at)] = Field(
        default="",
        description="When the league runs by itself: Fri 7pm, or a cron line. Empty: never.",
        examples=["Tue and Fri 7pm", "daily 18:00", "0 18 * * sun"],
    )
    time_zone: Annotated[str, AfterValidator(parse_time_zone)] = Field(
        default="UTC",
        description="The time zone of run_at and of deadlines.",
        examples=["Eastern", "London", "America/Chicago"],
    )
    days_per_run: int = Field(
        default=7, ge=1, le=400, description="League days played in one games step."
    )
    games: Count = Field(
        default=162,
        ge=MIN_GAMES,
        le=MAX_GAMES,
        description="Games a team plays in a schedule we make.",
    )
    rules: RuleSetName = Field(default="instant", description="How games are played.")
    rules_for: Literal["all games", "playoffs"] = Field(
        default="all games", description="Which games use those rules. The rest are instant."
    )
    designated_hitter: bool = Field(default=True, description="Teams bat a DH (3.5).")
    salaries: bool = Field(default=True, description="Players are paid (11).")
    caps: Literal["flat", "tiered", "none"] = Field(
        default="tiered",
        description="How a new team gets its Budget (11.1). With none, no Budget binds.",
    )
    guaranteed_contracts: bool = Field(
        default=False, description="A released player's pay stays on the payroll (11.5)."
    )
    replace_gms: bool = Field(
        default=True, description="A computer GM who keeps firing managers can lose his job (9.3)."
    )
    lasting_harm: bool = Field(default=True, description="Bad injuries can lower ratings (7.4).")
    dynamic_team_grade: bool = Field(
        default=False, description="Grade a team by the day's starter, not its rotation (A.3)."
    )
    contender_games: float = Field(
        default=10,
        ge=0,
        le=162,
        description="Games out of a playoff place that still contend, in a 162-game season (8.1).",
    )
    playoff_teams: Count = Field(
        default=0, ge=0, le=MAX_TEAMS, description="Teams in the playoffs. 0: about two in five."
    )
    division_places: Count = Field(
        default=1,
        ge=1,
        le=MAX_TEAMS,
        description="Playoff places that go to each division. The best records get any others.",
    )
    series_length: BestOf = Field(
        default=5,
        ge=1,
        le=9,
        description="Playoff series before the final are best of this many.",
        examples=[1, 3, 5, 7, 9],
    )
    final_length: BestOf = Field(
        default=7,
        ge=1,
        le=9,
        description="The final is best of this many.",
        examples=[1, 3, 5, 7, 9],
    )
    playoff_pace: Literal["daily", "game", "round"] = Field(
        default="daily",
        description="A playoff step is a round or a game. daily: a game a day, if run_at is set.",
    )
    windows_only: bool = Field(
        default=False,
        description="GMs sign and call up only in spring and at the marks, and never just release.",
    )
    approve_trades: bool = Field(default=False, description="Trades wait for the commissioner.")
    approve_playoffs: bool = Field(
        default=False, description="The playoffs wait for the commissioner to start them."
    )
    approve_winter: bool = Field(
        default=False,
        description="Winter, which ages every player, waits for the commissioner. So do new GMs.",
    )
    by_hand: Annotated[str, AfterValidator(_validate_phases)] = Field(
        default="",
        description="Phases that you do yourself, such as: spring, winter.",
        examples=["playoffs", "spring, winter"],
    )
    decision_hours: int = Field(
        default=72, ge=1, le=24 * 60, description="Hours that a person has to answer a decision."
    )
    discord_server: DiscordId = Field(
        default="", description="The id of the one Discord server that may use this league."
    )
    commissioner: DiscordId = Field(default="", description="The commissioner's Discord user id.")
    news_channel: DiscordId = Field(
        default="", description="The channel id for news, when posting with a bot token."
    )
    transactions_channel: DiscordId = Field(
        default="", description="The channel id for roster moves. Empty: they go with the news."
    )
    commissioner_channel: DiscordId = Field(
        default="", description="A private channel id for notices. Empty: a direct message."
    )

    @property
    def channels(self) -> list[str]:
        """The ids of the league's Discord channels."""
        named = self.news_channel, self.transactions_channel, self.commissioner_channel
        return list(filter(None, named))

    @property
    def is_game_by_game(self) -> bool:
        """Whether a step of the playoffs plays one game of each series, and not a whole round."""
        return self.playoff_pace == "game" or (self.playoff_pace == "daily" and bool(self.run_at))

    def with_values(self, **values: object) -> "Settings":
        """Return a validated copy with these values, which may be text as a person types it."""
        if unknown := values.keys() - Settings.model_fields.keys():
            typed, names = min(unknown), Settings.model_fields
            advice = did_you_mean(typed, names) or f"The settings are: {', '.join(names)}."
            raise CommishError(f"There is no setting '{typed}'. {advice}")
        try:
            return Settings.model_validate(self.model_dump() | values)
        except ValidationError as error:
            first = error.errors()[0]
            reason = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
            raise CommishError(
                f"'{first['input']}' will not do for {first['loc'][0]}: {reason}."
            ) from None

"""The title of every tab that the bot adds to a book."""

BOT_PREFIX = "Commish "

# Tabs that hold part of the league.
PLAYERS = f"{BOT_PREFIX}Players"
TEAMS = f"{BOT_PREFIX}Clubs"
SCHEDULE = f"{BOT_PREFIX}Schedule"
STANDINGS = f"{BOT_PREFIX}Standings"
FREE_AGENTS = f"{BOT_PREFIX}Free Agents"
PLAYOFFS = f"{BOT_PREFIX}Playoffs"
RESERVES = f"{BOT_PREFIX}Reserves"
FORMER_PLAYERS = f"{BOT_PREFIX}Former Players"
BATTING = f"{BOT_PREFIX}Batting"
PITCHING = f"{BOT_PREFIX}Pitching"
LAYOUT = f"{BOT_PREFIX}Layout"
LEAGUE_TABS = (
    PLAYERS, TEAMS, SCHEDULE, STANDINGS, FREE_AGENTS, PLAYOFFS, RESERVES, BATTING, PITCHING,
    LAYOUT,
)  # fmt: skip

# Tabs that only show the league.
FRONT_PAGE = f"{BOT_PREFIX}Front Page"
LATEST_NEWS = f"{BOT_PREFIX}Latest News"
PAGES = (FRONT_PAGE, LATEST_NEWS)

# Tabs that control the bot.
DESK = f"{BOT_PREFIX}Desk"
SETTINGS = f"{BOT_PREFIX}Settings"
HOUSE_RULES = f"{BOT_PREFIX}House Rules"
CHARTS = f"{BOT_PREFIX}Charts"
WORDING = f"{BOT_PREFIX}Wording"
STATE = f"{BOT_PREFIX}State"
CHRONICLE = f"{BOT_PREFIX}Chronicle"  # what the news recalls, which is bounded
LAST_SAVE = f"{BOT_PREFIX}Last Save"  # the Google backend's own, which it shows in no grid

# Tabs that record the past, and so grow large.
NEWS = f"{BOT_PREFIX}News"
LOG = f"{BOT_PREFIX}Log"
HISTORY = f"{BOT_PREFIX}History"
SEASONS = f"{BOT_PREFIX}Seasons"
CAREERS = f"{BOT_PREFIX}Careers"
HONORS = f"{BOT_PREFIX}Honours"
BOXES = f"{BOT_PREFIX}Boxes"
PAST_BATTING = f"{BOT_PREFIX}Past Batting"
PAST_PITCHING = f"{BOT_PREFIX}Past Pitching"
ROLLS = f"{BOT_PREFIX}Rolls"
UNDO = f"{BOT_PREFIX}Undo"
# By journal, the hidden tab into which its oldest rows are packed. The others stay short anyway.
PACKED = {
    title: f"{BOT_PREFIX}Packed {title.removeprefix(BOT_PREFIX)}"
    for title in (NEWS, LOG, HISTORY, CAREERS, PAST_BATTING, PAST_PITCHING)
}
_RECORD_TABS = (
    NEWS, LOG, HISTORY, SEASONS, CAREERS, HONORS, BOXES, PAST_BATTING, PAST_PITCHING, ROLLS, UNDO,
    *PACKED.values(),
)  # fmt: skip

ALL = (
    *LEAGUE_TABS,
    *PAGES,
    DESK,
    SETTINGS,
    HOUSE_RULES,
    CHARTS,
    WORDING,
    STATE,
    CHRONICLE,
    *_RECORD_TABS,
)

# What a person may ask to be shown. The first three are added only then.
HIDDEN_AT_TIMES = (
    HOUSE_RULES, WORDING, CHARTS, LAYOUT, TEAMS, PLAYERS, RESERVES, FORMER_PLAYERS, STANDINGS,
    PLAYOFFS, *(title for title in _RECORD_TABS if title not in (ROLLS, UNDO, *PACKED.values())),
)  # fmt: skip


def is_live(title: str) -> bool:
    """Return whether a step reads this tab. The others grow with the years, so it must not."""
    return title not in (*_RECORD_TABS, LAST_SAVE)


def is_typed_in(title: str) -> bool:
    """Return whether a step heeds what a person types in this tab."""
    return is_live(title) and title not in (STATE, CHRONICLE, STANDINGS, *PAGES)

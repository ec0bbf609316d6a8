"""Actions that change a league's settings."""

from bot.posting.poster import open_poster
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError
from sheets.batch import Batch
from sheets.bot_tabs.settings import setting_name, setting_text, with_typed_setting, write_settings

_SERIES_BEGUN = "A series that has begun keeps its length."
_PLAYOFF_SETTINGS = ("playoff_teams", "division_places", "series_length", "final_length")

# What a change leaves as it is, where someone could well expect otherwise.
_LIMITS = {
    "caps": (
        "No team's Budget has changed: flat or tiered decides only what a new team gets, and none "
        "stops every Budget from binding. To change a team's cap, type its Budget."
    ),
    "salaries": "No contract or Budget has changed. They count only while this is on.",
    "games": "It is for the next schedule that Commish makes. One that has begun is kept.",
    "playoff_teams": "Playoffs that have begun keep their teams.",
    "division_places": "The playoffs' size is still playoff_teams, and any under way are kept.",
    "series_length": _SERIES_BEGUN,
    "final_length": _SERIES_BEGUN,
    "decision_hours": "A deadline that has been set stays as it is.",
}


def set_setting(
    work: WorkingCopy, key: str, value: str, *, check_discord: bool = False
) -> ActionResult:
    """Change one setting to a value as typed.

    With `check_discord`, refuse a channel or commissioner that the bot cannot post to.
    """
    work.require_adoption()
    name = setting_name(key)
    work.change_settings(with_typed_setting(work.settings, name, value), name)
    if work.snapshot.bot_tab_problems:  # this may have mended one
        mended = Batch()
        write_settings(mended, work.snapshot.grid, work.settings, work.changed_settings)
        work.reload_after(mended)
    is_destination = name == "commissioner" or name.endswith("_channel")
    if check_discord and is_destination and (poster := open_poster(work.env, work.settings)):
        poster.check()
    shown = setting_text(getattr(work.settings, name)) or "empty"
    limit = _LIMITS.get(name, "")
    if name in _PLAYOFF_SETTINGS and work.state.memory and work.state.memory.replay:
        limit = "A replay keeps its own year's playoffs, so this counts from next year."
    return ActionResult(remarks=[f"{name} is now {shown}. {limit}".strip()])


def set_timetable(work: WorkingCopy, time_zone: str, run_at: str) -> ActionResult:
    """Change both of the settings that say when the league runs."""
    return set_setting(work, "time_zone", time_zone).then(set_setting(work, "run_at", run_at))


def link_server(
    work: WorkingCopy, server: str, commissioner: str, news_channel: str
) -> ActionResult:
    """Link the league to a Discord server. Each argument is a Discord id."""
    work.require_adoption()
    if work.settings.discord_server and work.settings.commissioner:
        raise CommishError("That league has been linked already.")
    if work.settings.discord_server not in ("", server):
        raise CommishError("That league's discord_server setting names another server.")
    chosen = {"discord_server": server, "commissioner": commissioner, "news_channel": news_channel}
    work.change_settings(work.settings.with_values(**chosen), *chosen)
    if poster := open_poster(work.env, work.settings):
        poster.check("news")
    return ActionResult()

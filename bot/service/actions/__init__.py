"""Every action: one function for each thing that can be asked of a league.

An action takes a `WorkingCopy` and its own arguments. It changes the copy, raises CommishError to
refuse, and returns an `ActionResult`. It may be run more than once, so it writes and posts nothing.
Its only I/O is `Poster.check`, which asks Discord whether a channel can be used, and `make_secret`.

A front end runs one with `service.transact(partial(actions.pause, until=day))`.

To add one, write it in the module for its subject and list it here. `pausing` is the shortest.
"""

from bot.service.actions.answers import answer, record_answer, record_desk_answers, stand_pat
from bot.service.actions.founding import LeagueBuilder, adopt, found
from bot.service.actions.franchises import expand, rename
from bot.service.actions.gms import assign, follow, name_member
from bot.service.actions.layout import teach_layout
from bot.service.actions.overruling import overrule
from bot.service.actions.pausing import pause, resume
from bot.service.actions.roster_moves import (
    call_up,
    move,
    release,
    set_batting_order,
    set_rotation,
    sign,
)
from bot.service.actions.secret import (
    change_secret,
    ensure_secret,
    hide_dice,
    losses_from_new_secret,
)
from bot.service.actions.settings import link_server, set_setting, set_timetable
from bot.service.actions.steps import (
    advance,
    advance_as_previewed,
    go_on_from,
    play_reserved,
    report_stuck,
    run_if_due,
)
from bot.service.actions.table_games import reserve, score
from bot.service.actions.tabs import show_tab
from bot.service.actions.trades import ask_price, counter, propose, set_trade_block, withdraw
from bot.service.actions.undoing import tabs_for_undo, undo

__all__ = [
    "LeagueBuilder",
    "adopt",
    "advance",
    "advance_as_previewed",
    "answer",
    "ask_price",
    "assign",
    "call_up",
    "change_secret",
    "counter",
    "ensure_secret",
    "expand",
    "follow",
    "found",
    "go_on_from",
    "hide_dice",
    "link_server",
    "losses_from_new_secret",
    "move",
    "name_member",
    "overrule",
    "pause",
    "play_reserved",
    "propose",
    "record_answer",
    "record_desk_answers",
    "release",
    "rename",
    "report_stuck",
    "reserve",
    "resume",
    "run_if_due",
    "score",
    "set_batting_order",
    "set_rotation",
    "set_setting",
    "set_timetable",
    "set_trade_block",
    "show_tab",
    "sign",
    "stand_pat",
    "tabs_for_undo",
    "teach_layout",
    "undo",
    "withdraw",
]

"""Giving GMs their receipts, and keeping the latest for them to look up.

The spreadsheet holds only a sealed copy. A member of Discord gets a direct message. A GM who is
known by name has no inbox, so the commissioner reads the receipt and passes it on.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.messages.button_ids import is_discord_id
from bot.service import encryption
from bot.service.notices import sealed_post
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.views.receipts import receipt_embed, receipts_by_team
from engine.model.teams import Team
from sheets.bot_tabs.state import KeptReceipt, State

KEPT_PER_TEAM = 3


def issue_receipts(work: WorkingCopy, done: ActionResult) -> ActionResult:
    """Return the result with its events' receipts: as remarks, posts or embeds to show."""
    if not (done.events and (league := work.league_if_readable)):
        return done
    for key, lines in receipts_by_team(done.events, league).items():
        team = league.teams[key]
        is_remarked = key == done.acting_for
        embed = receipt_embed(team, lines, is_by_commissioner=is_remarked)
        _keep(work, team, lines)
        if is_remarked:
            done = replace(done, remarks=[*lines, *done.remarks])
        if not is_discord_id(team.human_gm):
            done = done.then(ActionResult(receipts=[] if is_remarked else [embed]))
        elif _has_bot(work) and not (is_remarked and team.human_gm == work.asker):
            done = done.then(ActionResult(posts=[sealed_post(work, team.human_gm, embed)]))
    return done


def _has_bot(work: WorkingCopy) -> bool:
    """Whether the league can send direct messages, which a webhook cannot."""
    return bool(work.env.discord_token or work.settings.news_channel)


def _keep(work: WorkingCopy, team: Team, lines: Sequence[str]) -> None:
    gm = team.human_gm
    text = encryption.encrypt("\n".join(lines), work.secret, gm)
    earlier = work.state.receipts.get(team.id, [])
    new = KeptReceipt(gm=gm, entry=work.state.entries, text=text)
    work.state.receipts[team.id] = [*earlier, new][-KEPT_PER_TEAM:]


def seal_receipts_again(state: State, old_secret: str, secret: str) -> None:
    """Seal with a new secret the receipts that the old one opens."""
    for each in (each for kept in state.receipts.values() for each in kept):
        if text := encryption.decrypt(each.text, old_secret, each.gm):
            each.text = encryption.encrypt(text, secret, each.gm)


def kept_receipts(state: State, team: Team, secret: str) -> list[str]:
    """Return the latest receipts of a team's present GM, oldest first."""
    kept = (each for each in state.receipts.get(team.id, ()) if each.gm == team.human_gm)
    texts = (encryption.decrypt(each.text, secret, each.gm) for each in kept)
    return [text for text in texts if text]

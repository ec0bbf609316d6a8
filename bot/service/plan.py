"""From a finished working copy to the one batch that saves it, and the posts that follow."""

from dataclasses import dataclass, field, replace
from hashlib import blake2b

from bot.messages.posts import MOST_PINGS, Post
from bot.news.edition import Edition, write_edition
from bot.news.pages import MOST_MESSAGES
from bot.service import clock
from bot.service.actions import step_label
from bot.service.history import HistoryRow, history_rows, yearly_rows
from bot.service.prompts import announce_waits
from bot.service.scorekeeping import keep_scores
from bot.service.status import Status, desk_page, status_of
from bot.service.working_copy import WorkingCopy
from engine.model.league import League
from sheets.batch import Batch
from sheets.bot_tabs import undo
from sheets.bot_tabs.desk import write_desk
from sheets.bot_tabs.house_rules import add_house_tabs
from sheets.bot_tabs.journals import HISTORY_JOURNAL, LOG_JOURNAL, NEWS_JOURNAL
from sheets.bot_tabs.settings import write_settings
from sheets.bot_tabs.state import write_state
from sheets.bot_tabs.tabs import DESK, SETTINGS
from sheets.grid import Grid
from sheets.league import write_league
from sheets.projection import CellChange, changes_in


@dataclass(slots=True)
class Plan:
    work: WorkingCopy
    grid: Grid  # as it was read
    batch: Batch
    changes: list[CellChange]  # to the league's own cells
    edition: Edition | None
    posts: list[Post]
    status: Status
    unposted: list[Post] = field(default_factory=list)

    def addressed(self, post: Post) -> Post:
        """Its id is the same on a retry, and differs between leagues that share a channel."""
        state = self.work.state
        source = f"{state.spreadsheet_id} {state.seed} {state.commit} {post}"
        fans = sorted({fan for team in post.teams for fan in state.followers.get(team, ())})
        key = blake2b(source.encode(), digest_size=5).hexdigest()
        return post.model_copy(update={"id": key, "ping": post.ping or tuple(fans[:MOST_PINGS])})

    def same_outcome(self, other: "Plan") -> bool:
        ours, theirs = self.work, other.work
        same_inputs = ours.sitting.reading.league == theirs.sitting.reading.league
        return same_inputs and (self.changes, ours.state) == (other.changes, theirs.state)


def draw_up(work: WorkingCopy, grid: Grid) -> Plan:
    """Everything but the State tab, which `close` writes once it is known what will be posted."""
    batch, league, edition = work.batch, work.opened_league, None
    year = work.state.memory.year if work.state.memory else league.year if league else 0
    clock.set_clock(work)
    vanished = _save_league(work, league, year) if league else []
    changes = changes_in(batch, grid)
    keep_scores(work, grid)
    if work.undo:
        undo.push(batch, grid, work.state, *work.undo)
    if league and (work.events or vanished or work.adopting):
        edition = write_edition(
            work.step, year, work.events, league, work.rules, work.sitting.house_lines
        )
        _keep_journals(work, league, year, edition, vanished)
    status = status_of(work)
    windows = announce_waits(work, status) if status.adopted else []
    if status.adopted:
        # A lost Settings tab is not replaced unasked, or the league would go on by other rules.
        if SETTINGS in grid.titles or work.adopting or work.changed_settings:
            write_settings(batch, grid, work.settings, work.changed_settings)
        if work.adopting:
            add_house_tabs(batch, grid)
        write_desk(batch, grid, desk_page(status, work))
        batch.new_tabs = dict(sorted(batch.new_tabs.items(), key=lambda tab: tab[0] != DESK))
    news = edition.posts[: max(MOST_MESSAGES - len(work.posts), 1)] if edition else []
    plan = Plan(work, grid, batch, changes, edition, [], status)
    plan.posts = [plan.addressed(post) for post in (*news, *work.posts, *windows)]
    return plan


def close(plan: Plan) -> None:
    """Write the state. If anything at all has changed, this is the book's next commit."""
    state = plan.work.state
    if plan.batch or state != plan.work.first_state:
        state.commit += 1
        write_state(plan.batch, plan.grid, state)


def _save_league(work: WorkingCopy, league: League, year: int) -> list[HistoryRow]:
    """Gives the players who have been deleted from the book since it was last saved."""
    clock.set_deadlines(work)
    snapshot, state = work.sitting, work.state
    read = snapshot.reading.league
    untouched = read and replace(league, decisions=read.decisions, settings=read.settings) == read
    if untouched and not (work.step or work.events or work.adopting):
        work.store_decisions(league.decisions)
        return []
    written = write_league(snapshot.reading, league, snapshot.grid, work.rules, adopt=work.adopting)
    work.batch.add(written.batch)
    if state.memory and (work.step or work.events):
        state.entries += 1
        record = undo.record_of(written.batch, snapshot.grid, state.memory)
        work.undo = record, step_label(work.step, year)
        state.notes = list(written.notes)[:10]
    work.remarks += written.notes
    state.memory, state.answers = written.memory, {}
    work.store_decisions(league.decisions)
    return [
        HistoryRow(
            "Deleted by hand", name=player.name, age=player.age, detail=player.ratings, id=player.id
        )
        for player in snapshot.reading.vanished
    ]


def _keep_journals(
    work: WorkingCopy, league: League, year: int, edition: Edition, vanished: list[HistoryRow]
) -> None:
    step, names = str(work.step or ""), {key: team.name for key, team in league.teams.items()}
    stories = [
        (step, names.get(story.team or ""), story.headline, story.detail, story.dice)
        for story in edition.stories
        if story.channel != "commissioner"
    ]
    log = [(step, entry.team, entry.player, entry.change, entry.dice) for entry in edition.log]
    history = [*vanished, *history_rows(work.events, league)]
    place = work.batch, work.sitting.grid, work.state.entries, year
    NEWS_JOURNAL.append(*place, stories)
    LOG_JOURNAL.append(*place, log)
    HISTORY_JOURNAL.append(*place, history)
    for journal, rows in yearly_rows(work.events, league, work.rules):
        journal.append(*place, rows)

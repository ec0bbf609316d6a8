"""GMs' answers by direct message: fetching them, recording them, and acknowledging them.

The answers, the cursor that has passed them and the acknowledgment are saved by one commit, so a
crash can neither lose a reply nor take it twice.
"""

import re
from collections.abc import Collection, Iterator, Sequence

from bot.lookup import parse_answer, players_by_id
from bot.messages.button_ids import prompt_token
from bot.messages.posts import Embed, EmbedField, Post
from bot.messages.replies import PostSource, Reply
from bot.posting.errors import BadTokenError
from bot.posting.poster import Poster, open_poster
from bot.service import actions
from bot.service.notices import sealed_post
from bot.service.results import ActionResult
from bot.service.snapshot import Snapshot
from bot.service.working_copy import WorkingCopy
from bot.views.choices import Choices
from bot.views.prompts import how_to_reply
from bot.views.questions import question_text
from config.errors import CommishError, UnavailableError
from engine.model.decisions import Decision
from engine.model.league import League
from sheets.bot_tabs.state import NumberedQuestion
from sheets.fields.words import split_words

Inboxes = dict[str, Sequence[Reply] | None]  # by GM; None if Discord could not be asked

_NUMBERED = re.compile(r"#?([0-9]{1,3})(?:[.:)]\s*|\s+-\s+|\s+|$)(.*)")
_NEXT_NUMBER = re.compile(r"[,;]\s*(?=#?[0-9]{1,3}[.:)]?\s+\w)(?![^()]*\))")  # "1 yes, 2 no"
_MAX_REFUSALS = 5


def fetch_inboxes(snapshot: Snapshot, after: WorkingCopy, *, everyone: bool) -> Inboxes:
    """Fetch the new replies of the GMs who have open decisions, leaving out those with none.

    Unless it is for `everyone`, only a GM whose decisions an action has changed is looked at.
    What he has already sent must be taken before that action is.
    """
    if not (snapshot.state.questions and after.env.discord_token):
        return {}
    before = WorkingCopy(snapshot, after.env, after.now)
    league, poster = before.league_if_readable, open_poster(before.env, before.settings)
    if not (league and poster) or before.is_copy:
        return {}
    kept = after.league_if_readable.decisions if after.league_if_readable else []
    since: dict[str, int] = {}
    for gm in dict.fromkeys(each.gm for each in league.decisions):
        asked = _asked_of(before, gm)
        if asked and (everyone or any(decision not in kept for _, decision in asked)):
            since[gm] = min(question.commit for question, _ in asked)
    if not since or not before.secret_matches:  # without which no answer can be sealed
        return dict.fromkeys(since)
    with poster.connected() as connected:
        return _fetch_each(before, connected, since)


def _fetch_each(work: WorkingCopy, poster: Poster, since: dict[str, int]) -> Inboxes:
    inboxes: Inboxes = dict.fromkeys(since)
    for gm, commit in since.items():
        try:
            replies = poster.replies(gm, PostSource.of(work.state)._replace(commit=commit))
        except (UnavailableError, BadTokenError):
            break
        cursor = work.state.last_replies.get(gm, 0)
        inboxes[gm] = [reply for reply in replies if reply.id > cursor]
    return {gm: replies for gm, replies in inboxes.items() if replies != []}


def _asked_of(work: WorkingCopy, gm: str) -> list[tuple[NumberedQuestion, Decision]]:
    """Return the open decisions that have been put to a GM, each after its question."""
    league, questions = work.league, work.state.questions
    return [
        (question, each)
        for each in league.decisions
        if each.gm == gm and (question := questions.get(prompt_token(league, each)))
    ]


def take_replies(work: WorkingCopy, inboxes: Inboxes) -> ActionResult:
    """Record the answers in GMs' replies, and tell each GM what was made of them."""
    work.unread_gms = {gm for gm, replies in inboxes.items() if replies is None}
    result = ActionResult()
    for gm, replies in inboxes.items():
        if replies and (asked := _asked_of(work, gm)):
            reader = _ReplyReader(work, asked)
            for reply in replies:
                reader.read(reply)
            work.state.last_replies[gm] = replies[-1].id
            remarks = actions.ensure_secret(work)
            result = result.then(ActionResult(posts=[reader.acknowledgment(gm)], remarks=remarks))
    return result


class _ReplyReader:
    """Records the answers in one GM's replies, and notes what to tell him."""

    def __init__(
        self, work: WorkingCopy, asked: Collection[tuple[NumberedQuestion, Decision]]
    ) -> None:
        self._work = work
        self._decisions = {question.number: decision for question, decision in asked}
        self._commits = {question.number: question.commit for question, _ in asked}
        self._taken: set[int] = set()
        self._refusals: list[EmbedField] = []

    def read(self, reply: Reply) -> None:
        """Take each answer in a reply. One that will not do does not stop the rest."""
        for line in _answers_in(reply.text):
            try:
                self._take(reply, line)
            except CommishError as error:
                self._refusals.append(EmbedField(headline=f"Not taken: {line}", detail=str(error)))

    def _take(self, reply: Reply, line: str) -> None:
        number, answer = self._split_number(reply, line)
        decision, pause = self._decisions[number], self._work.state.pause
        if reply.source.commit < self._commits[number]:
            raise CommishError(f"That replies to a message from before question {number}.")
        # A pause stops the clock, and moves deadlines only when it ends.
        sent = min(reply.sent, pause.since) if pause else reply.sent
        if decision.deadline and sent > decision.deadline:
            raise CommishError(f"That was sent after the deadline for question {number}.")
        _refuse_chance_match(self._work.league, decision, answer)
        actions.record_answer(self._work, decision.id, answer)
        self._taken.add(number)

    def _split_number(self, reply: Reply, line: str) -> tuple[int, str]:
        """Return the number of the question that a line answers, and its answer."""
        if (found := _NUMBERED.fullmatch(line)) and int(found[1]) not in self._decisions:
            raise CommishError(f"You have no question {found[1]}.")
        if not (answer := found[2] if found else line):
            raise CommishError("That has no answer in it.")
        if found:
            return int(found[1]), answer
        (number, decision), *others = self._decisions.items()
        # An "ok" to an acknowledgment must not change the answer to yes.
        is_settled = decision.answer is not None and reply.source.commit > self._commits[number]
        if others or is_settled:
            raise CommishError("Begin with the number of the question.")
        return number, answer

    def acknowledgment(self, gm: str) -> Post:
        """Return the post that lists the answers as they were understood, and what is left."""
        league, rules = self._work.league, self._work.snapshot.rules
        choices = {n: Choices(league, rules, each) for n, each in sorted(self._decisions.items())}
        left = {n: each for n, each in choices.items() if each.decision.answer is None}
        items = [*self._refusals[-_MAX_REFUSALS:], *self._standing(choices)]
        team = league.teams[next(iter(self._decisions.values())).team or ""]
        outcome = "your reply needs another look" if self._refusals else "your reply is saved"
        how = how_to_reply(left or choices, len(choices), is_change=not left)
        embed = Embed(
            title=f"{team.name}: {outcome}",
            text=how if left or self._refusals else "",
            items=tuple(items),
            color=team.color,
        )
        return sealed_post(self._work, gm, embed)

    def _standing(self, choices: dict[int, Choices]) -> Iterator[EmbedField]:
        """Yield the questions that have just been answered, and those that are still open."""
        for number, each in choices.items():
            answer = each.decision.answer
            if answer is None or number in self._taken:
                yield EmbedField(
                    headline=f"{number}. {question_text(each.league, each.decision)}",
                    detail=f"Saved: {each.describe_answer(answer)}." if answer else "Still open.",
                )


def _refuse_chance_match(league: League, decision: Decision, answer: str) -> None:
    """Raise if a player is named by no whole word, since a "ty" in a chat must not draft Matty."""
    everyone, words = players_by_id(league), set(split_words(answer))
    for key in parse_answer(league, decision, answer).split(","):
        if key in everyone and words.isdisjoint(split_words(everyone[key].name)):
            raise CommishError(f"If you mean {everyone[key].name}, give his name in full.")


def _answers_in(text: str) -> list[str]:
    """Split a reply into its answers. One with no words, such as a photo, has one empty answer."""
    parts = (part for line in text.splitlines() for part in _NEXT_NUMBER.split(line))
    return [answer for part in parts if (answer := part.strip(' \t`*"“”.!'))] or [""]

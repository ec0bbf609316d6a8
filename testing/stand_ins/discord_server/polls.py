"""A poll on a message, and members' votes in it."""

from dataclasses import dataclass, field
from datetime import timedelta


@dataclass
class MessagePoll:
    """A poll, made from the `poll` of the request that posted it."""

    request: dict
    votes: dict = field(default_factory=dict)  # each member's answer
    is_finalized: bool = False  # set it to end the poll
    has_results: bool = True  # Discord may leave them out until the poll has ended

    @property
    def question(self):
        return self.request["question"]["text"]

    @property
    def answers(self):
        return [answer["poll_media"]["text"] for answer in self.request["answers"]]

    @property
    def hours(self):
        return self.request.get("duration") or 24

    def vote(self, member, answer):
        """Vote as a member, in place of any earlier vote of theirs."""
        assert answer in self.answers
        assert not self.is_finalized
        self.votes[member] = answer

    def json(self, posted):
        # Clients are told not to count on ids that start at 1, so these do not.
        answers = dict(enumerate(self.answers, 11))
        cast = list(self.votes.values())
        counts = [
            {"id": key, "count": cast.count(text), "me_voted": False}
            for key, text in answers.items()
            if text in cast  # an answer with no votes has no entry
        ]
        results = {"results": {"is_finalized": self.is_finalized, "answer_counts": counts}}
        return {
            "question": self.request["question"],
            "answers": [
                {"answer_id": key, "poll_media": {"text": text}} for key, text in answers.items()
            ],
            "expiry": (posted + timedelta(hours=self.hours)).isoformat(),
            "allow_multiselect": bool(self.request.get("allow_multiselect")),
            "layout_type": 1,
        } | (results if self.has_results or self.is_finalized else {})

"""Choose a few stories that show a year from its spring to its winter."""

from collections.abc import Sequence

from bot.news.stories import Story

_KINDS = ("storyline", "season_preview", "trade", "champion", "firing", "retirement")


def best_of(stories: Sequence[Story]) -> list[Story]:
    """Return the best story of each main kind, in the order in which they were told.

    A firing brings with it the first story that saw it coming.
    """
    by_kind = ([story for story in stories if story.kind == kind] for kind in _KINDS)
    chosen = [max(each, key=lambda story: story.score) for each in by_kind if each]
    fired = [story.team for story in chosen if story.kind == "firing"]
    hot_seats = [story for story in stories if story.kind == "hot_seat"]
    chosen += [story for story in hot_seats if story.team in fired][:1] or hot_seats[:1]
    return [story for story in stories if story in chosen]

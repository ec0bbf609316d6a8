"""Play real seasons and measure their news."""

import re
from collections import Counter
from dataclasses import replace
from itertools import count, cycle

from bot.messages.embeds import embed_payloads
from bot.news.context import Background
from bot.news.edition import write_edition
from bot.text.wording import phrases
from config.settings import Settings
from engine.dice import Dice
from engine.events import public_events
from engine.founding import found_league
from engine.phases.year import advance
from testing.leagues import RULES

AWKWARD_NAMES = (
    "東京ヤクルトスワローズ" * 12,
    "*_~|`" * 40,
    "Санкт-Петербургские Белые Медведи " * 5,
    "⚾🏟️𠮷" * 50,
    "@everyone <@123456789012345678> [here](https://example.com) ```",
    "نسور القاهرة الذهبية " * 9,
)


def new_league(teams, seed=1, **settings):
    return found_league(teams, Settings(**settings), RULES, Dice.seeded(seed))


def play_steps(league, years=1, *, awkward=False, seed=1):
    """Yield each step's outcome, with the league as that step left it."""
    end = league.year + years
    while league.year < end:
        if awkward:
            give_awkward_names(league)
        yield advance(league, RULES, Dice.seeded(seed))


def play_editions(league, years=1, *, awkward=False, seed=1):
    """Yield each step's outcome and edition. Later editions recall the earlier."""
    writer = EditionWriter(league)
    for outcome in play_steps(league, years, awkward=awkward, seed=seed):
        yield outcome, writer.write(outcome.step, outcome.year, outcome.events)


class EditionWriter:
    """Writes a league's editions in turn, and keeps their chronicle as a book would."""

    def __init__(self, league):
        self.league, self.background, self._entries = league, Background(), count(1)

    def write(self, step, year, events):
        background = self.background
        edition = write_edition(step, year, public_events(events), self.league, RULES, background)
        chronicle = background.chronicle.plus(edition.remembered, next(self._entries), year)
        self.background = replace(background, chronicle=chronicle)
        return edition


def posted_text(edition):
    """Return all the words of an edition's posts."""
    embeds = [embed for post in edition.posts for embed in post.embeds]
    texts = [text for embed in embeds for text in (embed.title, embed.text)]
    texts += [
        text for each in embeds for item in each.items for text in (item.headline, item.detail)
    ]
    return "\n".join(texts)


def short_season_as_text():
    """Return every edition of a small league's season, in a form that processes can compare."""
    league = new_league(4, games=20)
    return ascii([edition for _, edition in play_editions(league)])


def give_awkward_names(league):
    """Give every team, division and person a name that is long, non-Latin or full of markup."""
    names = cycle(AWKWARD_NAMES)
    league.name = AWKWARD_NAMES[1]
    for number, team in enumerate(league.teams.values()):
        team.name, team.manager = f"{number} {next(names)}", AWKWARD_NAMES[number % 4]
        team.division = AWKWARD_NAMES[number % 6]
    for (_, player), name in zip(league.all_players(), names, strict=False):
        player.name = name


def headline_pattern(headline):
    """Return a headline with its names, numbers and positions masked.

    A capitalized first word is masked too, which can only make headlines look more alike.
    """
    positions = "|".join(phrases()["position"].values())
    numbers = r"\b(one|two|three|four|five|six|seven|eight|nine)\b|[\d-]*\d"
    masked = re.sub(rf"\b[A-ZÁÉÍÓÚ][\w']*|{positions}|{numbers}", "_", headline)
    return re.sub(r"_( _)+", "_", masked)


def most_common_pattern(headlines):
    """Return the share of the headlines that have the most common pattern, and that pattern."""
    [(pattern, uses)] = Counter(map(headline_pattern, headlines)).most_common(1)
    return uses / len(headlines), pattern


def limit_violations(edition):
    """List Discord's documented limits that an edition breaks, independently of `embeds.fits`."""

    def units(text):
        return len(text.encode("utf-16-le")) // 2

    measures = [("messages", len(edition.posts), 3)]
    for post in edition.posts:
        texts = []
        for embed in embed_payloads(post):
            fields = embed.get("fields", [])
            measures.append(("fields", len(fields), 25))
            texts += [
                ("title", embed["title"], 256),
                ("description", embed.get("description", ""), 4096),
                ("footer", embed.get("footer", {}).get("text", ""), 2048),
                *(("field name", field["name"], 256) for field in fields),
                *(("field value", field["value"], 1024) for field in fields),
            ]
        measures += [(what, units(text), limit) for what, text, limit in texts]
        measures.append(("embeds", len(post.embeds), 10))
        measures.append(("message", sum(units(text) for _, text, _ in texts), 6000))
    return [f"{what}: {size} of {limit}" for what, size, limit in measures if size > limit]

"""Real seasons, told by the newsroom, for the tests and the benchmark."""

import re
from collections import Counter
from itertools import cycle

from bot.messages.embeds import embeds
from bot.news.edition import write_edition
from bot.text.wording import phrases
from config.settings import Settings
from engine.dice import Dice
from engine.founding import found_league
from engine.phases.year import advance
from engine.rules import load_rules

RULES = load_rules()
AWKWARD = (
    "東京ヤクルトスワローズ" * 12,
    "*_~|`" * 40,
    "Санкт-Петербургские Белые Медведи " * 5,
    "⚾🏟️𠮷" * 50,
    "@everyone <@123456789012345678> [here](https://example.com) ```",
    "نسور القاهرة الذهبية " * 9,
)


def new_league(teams, seed=1, **settings):
    return found_league(teams, Settings(**settings), RULES, Dice.seeded(seed))


def steps(league, years=1, *, awkward=False):
    """Each step's outcome, with the league left as that step left it."""
    end = league.year + years
    while league.year < end:
        if awkward:
            rename(league)
        yield advance(league, RULES, Dice.seeded(1))


def edition_of(outcome, league, house_lines=()):
    return write_edition(outcome.step, outcome.year, outcome.events, league, RULES, house_lines)


def rename(league):
    names = cycle(AWKWARD)
    league.name = AWKWARD[1]
    for number, team in enumerate(league.teams.values()):
        team.name, team.manager = f"{number} {next(names)}", AWKWARD[number % 4]
        team.division = AWKWARD[number % 6]
    for (_, player), name in zip(league.everyone(), names, strict=False):
        player.name = name


def frame(headline):
    """What is left without names, numbers and positions. Masking first words only merges more."""
    positions = "|".join(phrases()["position"].values())
    numbers = r"\b(one|two|three|four|five|six|seven|eight|nine)\b|[\d-]*\d"
    masked = re.sub(rf"\b[A-ZÁÉÍÓÚ][\w']*|{positions}|{numbers}", "_", headline)
    return re.sub(r"_( _)+", "_", masked)


def commonest_frame(headlines):
    """Its share of them, and the frame."""
    [(found, uses)] = Counter(map(frame, headlines)).most_common(1)
    return uses / len(headlines), found


def breaches(edition):
    """Discord's documented limits, counted in UTF-16 and apart from the code under test."""

    def units(text):
        return len(text.encode("utf-16-le")) // 2

    measures = [("messages", len(edition.posts), 3)]
    for post in edition.posts:
        texts = []
        for embed in embeds(post):
            fields = embed.get("fields", [])
            measures.append(("fields", len(fields), 25))
            texts += [
                ("title", embed["title"], 256),
                ("description", embed.get("description", ""), 4096),
                ("footer", embed.get("footer", {}).get("text", ""), 2048),
                *(("field name", field["name"], 256) for field in fields),
                *(("field value", field["value"], 1024) for field in fields),
            ]
        measures += [(what, units(text), most) for what, text, most in texts]
        measures.append(("embeds", len(post.cards), 10))
        measures.append(("message", sum(units(text) for _, text, _ in texts), 6000))
    return [f"{what}: {size} of {most}" for what, size, most in measures if size > most]

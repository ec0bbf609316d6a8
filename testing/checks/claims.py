"""Check what stories say against a record of the league that is kept apart from the news code."""

import re
from collections import Counter, defaultdict

from engine import events as e

PAIR = re.compile(r"(?<![\d.$-])(\d+)-(\d+)(?![\d-])")
AGE = re.compile(
    r"(\d\d)-year-old|\b[Aa]t ([2-4]\d)\b(?![-\d])|\((\d\d)\)|, (\d\d),"
    r"|(?:He|who|reliever|starter|closer|fielder) is (\d\d)\b(?![-\d])"
)
OF_THE_PAST = re.compile(
    r"ago|stood|passing|fired|full season|past seasons|forecast of|trailed|down"
)
WHEN = r"(earlier this year|this past season|last year|in \d{4})"


def _has_name(text, name):
    return name in text and re.search(rf"\b{re.escape(name)}\b", text)


class LeagueRecord:
    """All that has happened in a league, as far as `follow` has been shown."""

    def __init__(self, league):
        self.league = league
        self.happened = []  # the year, kind, teams and event of each event and story
        self.old_pairs = defaultdict(set)  # by team, each record or score that was ever true of it
        self.teams_of = defaultdict(set)  # by a person's name
        self.ages = defaultdict(set)
        self.finishes = {}  # by year and team
        self.champions = {}
        self._note_people()

    def follow(self, outcome, stories):
        """Take in a step, and return the claims of its stories that are untrue."""
        self.year, self.events = outcome.year, outcome.events
        self.ages = defaultdict(set)
        self._note_people()
        self._note_events()
        self.pairs = self._true_pairs()
        false = [
            f"{why}: {story.headline} / {story.body}"
            for story in stories
            for why in self.faults(story)
        ]
        for team, pairs in self.pairs.items():
            self.old_pairs[team] |= pairs
        self.happened += [
            (self.year, each.kind, self._teams_in(each), each) for each in self.events
        ]
        self.happened += [
            (self.year, each.kind, self._named(each.body, each), each) for each in stories
        ]
        return false

    def faults(self, story):
        """Yield what is wrong with a story of the latest step."""
        text = f"{story.headline}\n{story.body}"
        teams, people = (
            self._named(text, story),
            [name for name in self.teams_of if _has_name(text, name)],
        )
        for name in people:
            if not self.teams_of[name] & {None, *teams}:
                yield f"{name} was never with a team in the story"
        for sentence in re.split(r"\n|(?<=[.!?]) ", text):
            yield from self._false_pairs(sentence, self._named(sentence) or teams)
            yield from self._false_words(sentence, story, people)
        for found in AGE.finditer(text):
            if not any(int(found[found.lastindex]) in self.ages[name] for name in people):
                yield f"nobody is {found[0]}"
        for year, kind in story.recalls:
            if not any(
                (year, kind) == (then, what)
                and (teams & theirs or None in theirs or self._is_about(event, people))
                for then, what, theirs, event in self.happened
            ):
                yield f"no {kind} of {year} concerned these teams"

    def _false_pairs(self, sentence, teams):
        known = [self.pairs, *([self.old_pairs] if OF_THE_PAST.search(sentence) else [])]
        for found in PAIR.finditer(sentence):
            pair = int(found[1]), int(found[2])
            if not any(pair in pairs[team] for pairs in known for team in teams):
                yield f"{found[0]} is no record or score of theirs"

    def _false_words(self, sentence, story, people):
        [team, *_] = [*self._in_order(sentence), story.team]
        last = self.finishes.get((self.year - 1, team))
        claims = {
            r"won it all last year|won the \d+ title\.|successfully defended": lambda: (
                self.champions.get(self.year - 1) == team
            ),
            r"A year ago .* went (\d+)-(\d+) and (made|missed)": lambda wins, losses, how: (
                (last.record, last.playoffs) == ((int(wins), int(losses)), how == "made")
            ),
            r"A year ago .* finished last": lambda: last.last_place,
            rf"released him {WHEN}": lambda when: self._did(e.Release, team, people, when),
            rf"signed him as a free agent {WHEN}": lambda when: self._did(
                e.Signing, team, people, when
            ),
            rf"came up from the farm {WHEN}": lambda when: self._did(e.CallUp, None, people, when),
            rf"got him from .* {WHEN}": lambda when: self._did(e.Traded, team, people, when),
            rf"with an injury {WHEN}": lambda when: self._did(
                e.Injured | e.Storyline, None, people, when
            ),
            r"He was [A-Z].* in .*?(\d{4})\.": lambda year: self._did(
                e.AwardWon, None, people, year
            ),
            r"n the spring of (\d{4})": lambda year: self._did(e.Storyline, None, people, year),
            r"went on to win the title": lambda: self.champions[self.year - 1] == team,
            r"went on to make the playoffs": lambda: last.playoffs,
            r", first in the": lambda: self._leads_division(team),
            r"nobody has a better record|Nobody bettered": lambda: self._is_best(
                team, self.league.teams
            ),
        }
        for pattern, holds in claims.items():
            if (found := re.search(pattern, sentence)) and not holds(*found.groups()):
                yield f"'{found[0]}' is untrue"

    def _did(self, kind, team, people, when):
        year = {
            "earlier this year": self.year,
            "this past season": self.year,
            "last year": self.year - 1,
        }.get(when)
        return any(
            then == (year or int(when[-4:]))
            and isinstance(event, kind)
            and team in (None, *teams)
            and self._is_about(event, people)
            for then, _, teams, event in self.happened
        )

    def _is_about(self, event, people):
        return any(player.name in people for player in self._players_in(event))

    def _leads_division(self, team):
        division = self.league.teams[team].division
        return self._is_best(
            team, [key for key, each in self.league.teams.items() if each.division == division]
        )

    def _is_best(self, team, among):
        games = [game for game in self.league.schedule if game.score]
        wins, losses = Counter(game.winner for game in games), Counter(game.loser for game in games)
        share = {key: wins[key] / max(wins[key] + losses[key], 1) for key in among}
        return share[team] == max(share.values())

    def _true_pairs(self):
        """Return each team's records, scores and series as they stand."""
        league, pairs = self.league, defaultdict(set)
        latest = [
            game for each in self.events if isinstance(each, e.GamesPlayed) for game in each.games
        ]
        season = [game for game in league.schedule if game.score]
        for games in (season, latest, league.playoffs):
            results = Counter()
            for game in (game for game in games if game.score):
                results[game.winner, game.loser] += 1
                if games is league.playoffs:  # as the series stood after each game
                    tally = sorted(
                        (results[game.winner, game.loser], results[game.loser, game.winner])
                    )
                    for team in (game.away, game.home):
                        pairs[team].add((tally[1], tally[0]))
            for team in league.teams:
                against = [(results[team, rival], results[rival, team]) for rival in league.teams]
                pairs[team] |= {*against, tuple(map(sum, zip(*against, strict=True)))}
        for game in (game for game in (*latest, *league.playoffs) if game.score):
            for team in (game.away, game.home):
                pairs[team].add((max(game.score), min(game.score)))
        for key, team in league.teams.items():
            self.old_pairs[key] |= {record for _, record in team.rivals}
            if team.gm_record:
                self.old_pairs[key].add((team.gm_record.wins, team.gm_record.losses))
        return pairs

    def _note_people(self):
        for team, player in self.league.all_players():
            self.teams_of[player.name].add(team and team.id)
            self.ages[player.name].add(player.age)
        for team in self.league.teams.values():
            for name in (team.manager, team.gm.name):
                self.teams_of[name].add(team.id)

    def _note_events(self):
        for event in self.events:
            for player in self._players_in(event):
                self.teams_of[player.name] |= self._teams_in(event)
                self.ages[player.name].add(player.age)
            if isinstance(event, e.SeasonClosed):
                self.finishes |= {(self.year, key): each for key, each in event.finishes.items()}
            elif isinstance(event, e.Champion):
                self.champions[self.year] = event.team

    @staticmethod
    def _players_in(event):
        if isinstance(event, e.Traded):
            return event.sent + event.received
        return [event.player] if isinstance(event, e.PlayerEvent) else []

    @staticmethod
    def _teams_in(event):
        others = (getattr(event, name, None) for name in ("partner", "loser", "runner_up"))
        return {event.team, *filter(None, others)}

    def _in_order(self, text):
        places = {key: text.find(team.name.split()[-1]) for key, team in self.league.teams.items()}
        return sorted((key for key, at in places.items() if at >= 0), key=places.get)

    def _named(self, text, story=None):
        return {*self._in_order(text), *(story.teams if story else ())}

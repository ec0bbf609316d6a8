"""Generate Statis-Pro's deck, charts and card formula, none of which its rules print.

They aim at `league_averages`, and the rates of extra bases share its source. The shapes of the
rarer charts are estimates of ours.
"""

from collections.abc import Iterable, Mapping
from itertools import groupby
from statistics import fmean
from typing import TypeVar, get_args

from config.data import load_shipped_toml
from engine.games.core.rates import Rates, league_rates
from engine.games.statis_pro import charts
from engine.games.statis_pro.cards import pb_chance
from engine.games.statis_pro.codes import BASES, INFIELD, OUTFIELD, OUTS, RNS
from engine.games.statis_pro.columns import DEEP_HOMERS
from engine.model.grades import Grade
from testing.rosters import reference_batters, reference_pitchers
from tools.charts.league_averages import (
    DOUBLE_PLAYS,
    ERRORS,
    HOME_ON_A_FLY,
    PLATE_APPEARANCES,
    RUNNERS_ON,
    STEALS_SAFE,
    WILD_PITCHES,
)
from tools.charts.toml_text import Toml, generated_header, table_lines

T = TypeVar("T")

# How often a runner takes the extra base with fewer than two out, and with two.
ADVANCES = {
    "first_to_third": (0.30, 0.37),
    "second_to_home": (0.47, 0.80),
    "first_to_home": (0.31, 0.51),
}

# Estimates. The outs are a right-handed batter's.
PASSED_BALLS, BALKS, ERROR_CHECKS = 0.05, 0.03, 20  # a team's, in a game
GROUNDERS = {1: 0.06, 2: 0.02, 3: 0.10, 4: 0.21, 5: 0.27, 6: 0.34}
FLIES = {7: 0.31, 8: 0.39, 9: 0.30}
POP_UPS = {1: 0.02, 2: 0.14, 3: 0.22, 4: 0.24, 5: 0.17, 6: 0.21}
LINERS = {1: 0.04, 3: 0.07, 4: 0.13, 5: 0.14, 6: 0.17, 7: 0.17, 8: 0.15, 9: 0.13}
GROUND_BALLS = {"N": 0.47, "P": 0.41}  # by power
CD_PLAYS = {1: 1, 2: 2, 3: 2, 4: 5, 5: 4, 6: 6, 7: 3, 8: 4, 9: 3}
CD_HITS = (0.75, 0.6, 0.45, 0.3, 0.17, 0.05)  # by CD rating
ERROR_PRONE = {"P": 2, "C": 1, "1B": 0.9, "2B": 1.1, "3B": 1.7, "SS": 1.5}
ERROR_PRONE |= dict.fromkeys(("LF", "CF", "RF"), 0.5)
# What fatigue, tactics and rounding add to a league's rates, as benchmarks/games.py measures it.
DRIFT = Rates(
    walk=1.015, hit_by_pitch=1.05, strikeout=1, single=1.005, double=1, triple=1, home_run=1.025
)

FACES = 384  # 96 cards, and so each RN six times and each throw of two dice ten times
SPECIALS = {"CD": 12, "BD": 9, "Z": 1, "SP:A": 1, "SP:B": 1}
LOOSE_NUMBERS = {"BK?": 1, "PB?": 1, "WP?": 4}
PB_STEPS, PB_STEPS_BY_TENDENCY = (-1, -1, 0, 0, 0, 1, 1), (-2, -1, 0, 1, 2)
CD_BY_GRADE = (0, 1, 2, 3, 4, 4, 5)
OBR, SP, SAC = (get_args(rating) for rating in (charts.Obr, charts.Sp, charts.Sac))
_MIRROR = {3: 5, 4: 6, 5: 3, 6: 4, 7: 9, 9: 7}


def _apportion(shares: Mapping[T, float], total: int = FACES) -> dict[T, int]:
    """Split `total` into whole numbers in proportion, by largest remainder."""
    exact = {key: total * share / sum(shares.values()) for key, share in shares.items()}
    spare = total - sum(map(int, exact.values()))
    rounded_up = sorted(exact, key=lambda key: -(exact[key] % 1))[:spare]
    return {key: n for key, count in exact.items() if (n := int(count) + (key in rounded_up))}


def _rn_ranges(shares: Mapping[str, float], rns: tuple[int, ...] = RNS) -> dict[str, str]:
    """Share these RNs among results in proportion, as a table of ranges."""
    results = [result for result, n in _apportion(shares, len(rns)).items() for _ in range(n)]
    cells = dict(zip(rns, results, strict=True))
    spans = ((result, [*group]) for result, group in groupby(cells, cells.__getitem__))
    return {
        f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]): result for result, span in spans
    }


def _highest_rn(chance: float) -> int:
    """Return the top of a range from 11 that has this chance."""
    return (0, *RNS)[min(max(round(chance * len(RNS)), 0), len(RNS))]


def _by_grade(values: Iterable[T]) -> dict[str, T]:
    """Key seven values by grade, from F to A+."""
    return dict(zip(map(str, Grade), values, strict=True))


def _by_obr(chance: float, per_speed: float, per_step: float, middle: int) -> Toml:
    """Return six ranges for each OBR, around `chance` for a C runner and the `middle` rating."""
    return {
        obr: [
            _highest_rn(chance + per_speed * (2 - n) + per_step * (step - middle))
            for step in range(6)
        ]
        for n, obr in enumerate(OBR)
    }


def _out_types(cht: str) -> dict[str, float]:
    """Return the share of each out's code, for this type of batter."""
    ground = 0.6 if cht == "P" else GROUND_BALLS[cht[1]]
    air, sharp = 1 - ground, DOUBLE_PLAYS * 1.15  # for the ones that start no double play
    deep = HOME_ON_A_FLY * (0.66 + 0.15 * sum(LINERS[n] for n in OUTFIELD)) / 0.66
    kinds = (
        ("G{}", ground * sharp, GROUNDERS),
        ("GX{}", ground * (1 - sharp) * 0.55, GROUNDERS),
        ("G{}A", ground * (1 - sharp) * 0.45, GROUNDERS),
        ("F{}", air * 0.66 * (1 - deep), FLIES),
        ("FD{}", air * 0.66 * deep, FLIES),
        ("F{}", air * 0.17, POP_UPS),
        ("L{}", air * 0.15, LINERS),
        ("LX{}", air * 0.02, dict.fromkeys((3, 4, 5, 6), 0.25)),
    )
    mirror = _MIRROR if cht[0] == "L" else {}
    return {
        code.format(n): share * fielders[mirror.get(n, n)]
        for code, share, fielders in kinds
        for n in fielders
    }


def _deck() -> Toml:
    throws = (FACES - sum(SPECIALS.values())) // 36
    ranges = {f"{low}-20": 2 for low in range(1, 21)}
    by_hand = {"L": _MIRROR}
    return {
        "pb": {total: throws * (6 - abs(total - 7)) for total in range(2, 13)} | SPECIALS,
        "rn": _apportion(dict.fromkeys(RNS, 1)),
        "pitch": _apportion({"Yes": 0.47, "No": 0.53}),
        "error": ranges | {"No": FACES - sum(ranges.values())},
        "error_type": {
            group: _apportion(dict(enumerate((45, 25, 12, 15, 3), 1)))
            for group in get_args(charts.Group)
        },
        "out": {cht: _apportion(_out_types(cht)) for cht in get_args(charts.Cht)},
        "cd": {
            cht: _apportion({n: CD_PLAYS[by_hand.get(cht[0], {}).get(n, n)] for n in CD_PLAYS})
            for cht in get_args(charts.Cht)
        },
    }


def _grounder_outcome(code: str, bases: str, drawn_in: bool) -> str:
    """Return a ground ball's outcome on the Out Chart."""
    fielder = OUTS[code].fielder
    slow, sharp = code.endswith("A"), code[1:].isdigit()
    if drawn_in and code.startswith("GX") and fielder > 2:
        return "single" if "3" in bases or fielder == 3 else _grounder_outcome(code, bases, False)
    if bases == "empty":
        return "hold"
    if "3" in bases and (drawn_in or fielder <= 2):
        if slow:
            return "option"
        return ("home to first" if sharp else "out at home") if bases == "123" else "hold"
    if slow or (sharp and fielder == 2):
        return "advance"
    if "1" in bases:
        return "double play" if sharp else "force"
    if fielder in (3, 4):
        return "option" if sharp and fielder == 3 and "3" in bases else "advance"
    return "third scores" if "3" in bases and (fielder == 6 or not sharp) else "hold"


def _out_row(code: str, drawn_in: bool = False) -> dict[str, str]:
    def cell(bases: str) -> str:
        if code.startswith("G"):
            return _grounder_outcome(code, bases, drawn_in)
        if code.startswith("LX") and bases != "empty":
            return "doubled off"
        if code == "FD9" and bases not in ("empty", "1"):
            return "advance"
        return "third scores" if code.startswith("FD") and "3" in bases else "hold"

    return {bases: cell(bases) for bases in BASES.values()}


def _outs() -> Toml:
    back = {code: _out_row(code) for code in OUTS}
    changes = {code: _out_row(code, True).items() - back[code].items() for code in OUTS}
    return {
        "back": {
            code: {bases: outcome for bases, outcome in row.items() if outcome != "hold"}
            for code, row in back.items()
        },
        "drawn_in": {code: dict(sorted(cells)) for code, cells in changes.items() if cells},
    }


def _errors() -> Toml:
    def row(*cells: tuple[int, int]) -> Toml:
        return {str(n): {"batter": b, "runners": r} for n, (b, r) in enumerate(cells, 1)}

    near = (1, 1), (1, 1), (1, 2), (2, 2), (2, 3)
    rows = {"P": row(*near), "C": row(*near), "IF": row(*near)}
    rows["IF"]["1"]["two_out_dash"] = True
    return {"rows": rows | {"OF": row((1, 1), (1, 2), (2, 2), (2, 3), (3, 3))}}


def _cd_play(fielder: int, hits: float) -> dict[str, float]:
    """Return the shares of a CD play's results, when `hits` of them fall in."""
    if fielder in OUTFIELD:
        safe = {f"3B{fielder}": 0.05, f"2B{fielder}": 0.45, f"1B{fielder}": 0.5}
        outs = {f"FD{fielder}": 0.5, f"L{fielder}": 0.5}
    else:
        through = {3: "1B9", 4: "1B9", 5: "1B7", 6: "1B7"}.get(fielder, "1Bf")
        safe = {through: 0.6} | {"1Bf": 0.4 if fielder > 2 else 1}
        outs = {f"G{fielder}A": 0.3, "F2" if fielder == 2 else f"G{fielder}": 0.7}
    return {code: hits * share for code, share in safe.items()} | {
        code: (1 - hits) * share for code, share in outs.items()
    }


def _baserunning() -> Toml:
    challenges = 1 / 8
    return {
        name: {
            "fields": [-10, 0, 10] if name == "first_to_third" else [0, 0, 0],
            "two_outs": 10 * round(8 * (late - early)),
            "hit_and_run": 40,
            "safe_to": _by_obr(early - challenges, 0.08, -0.03, 2),
        }
        for name, (early, late) in ADVANCES.items()
    }


def _steals(safe: float) -> Toml:
    """Return the Stealing Chart for one base.

    Those who run most are A runners, so they get the rate `safe`.
    """

    def column(edge: float, rns: tuple[int, ...], **extra: float) -> dict[str, str]:
        won, tried = min(max(safe + edge, 0.05), 0.97), 1 - sum(extra.values())
        others = {name.replace("_", " "): share for name, share in extra.items()}
        return _rn_ranges({"steal": tried * won, "caught": tried * (1 - won)} | others, rns)

    one_rn = 1 / 16
    pitcher = {"balk": one_rn, "pickoff_unless_green": one_rn, "pickoff_if_red": one_rn}
    return {
        "runner": {
            sp: column(0.14 - 0.08 * n, RNS[:32], holds=one_rn * n / 2) for n, sp in enumerate(SP)
        },
        "pitcher": {
            hold: column(0.15 * (n - 0.5), RNS[32:48], holds=one_rn * (4 - n), **pitcher)
            for n, hold in enumerate(get_args(charts.Hold))
        },
        "catcher": {
            arm: column(0.12 * (n - 2), RNS[48:], steal_and_error=one_rn * (2 if n > 2 else 1))
            for n, arm in enumerate(get_args(charts.CatcherArm))
        },
    }


def _bunts(best: float) -> Toml:
    """Return a bunt chart on which the best bunters succeed this often."""

    def column(works: float) -> dict[str, str]:
        good = {"great bunt": 0.12, "sacrifice": 0.68, "option": 0.2}
        bad = {"lead runner out": 0.35, "pop out": 0.25, "strikeout": 0.3, "double play": 0.1}
        shares = {name: works * share for name, share in good.items()}
        return _rn_ranges(shares | {name: (1 - works) * share for name, share in bad.items()})

    return {sac: column(best - 0.08 * n) for n, sac in enumerate(SAC)}


def _hit_and_run(rating: int) -> Toml:
    """Return what each result becomes on an even RN, and on an odd one."""
    liners = {f"L{n}": [f"LX{n}"] * 2 for n in (1, 3, 5)}
    through = {"L4": "1B9", "L6": "1B7"}
    return {
        "HR": ["HR", "2B8"],
        "Deep": ["FD8", "1B8"] if rating else ["FD8", "FD8"],
        "BB": ["BB", "G4A"],
        "K": (["K+SB", "K+SB"], ["K+SB", "G4A"], ["G4A", "G4A"])[rating],
        **{f"G{n}": [f"G{n}A", f"G{n}A"] for n in INFIELD},
        "G4": ["G4A", "1B9"],
        "G6": ["G6A", "1B7"] if rating == 2 else ["G6", "G6A"],
        **liners,
        **{code: [hit, hit if rating else f"LX{code[1]}"] for code, hit in through.items()},
    }


def _loose_pitches() -> Toml:
    def lowest(per_game: float, result: str, lean: float) -> int:
        draws = PLATE_APPEARANCES * RUNNERS_ON / 2 * LOOSE_NUMBERS[result] / len(RNS)
        return RNS[-round(len(RNS) * lean * per_game / draws)]

    colors = dict(zip(get_args(charts.Color), (0.7, 1, 1.3), strict=True))
    return {
        "wild_pitch_from": {c: lowest(WILD_PITCHES, "WP?", lean) for c, lean in colors.items()},
        "passed_ball_from": {c: lowest(PASSED_BALLS, "PB?", lean) for c, lean in colors.items()},
        "balk_from": {sp: lowest(BALKS, "BK?", 1.5 - 0.2 * n) for n, sp in enumerate(SP)},
    }


def _park(lean: int) -> Toml:
    """Return a ballpark card. `lean` runs from -2, a pitcher's park, to 2."""
    stuff = (5, 12 - lean, 30, 12 + lean, 5)
    homers = DEEP_HOMERS + lean * 6 / len(RNS)

    def deep(pull: int) -> dict[str, str]:
        return _rn_ranges({"HR": homers, f"FD{pull}": (1 - homers) / 2, "FD8": (1 - homers) / 2})

    return {
        "stuff": _rn_ranges(dict(zip(get_args(charts.Stuff), stuff, strict=True))),
        "deep": {"L": deep(9), "R": deep(7)},
    }


def _ratings() -> Toml:
    average_e = ERRORS / ERROR_CHECKS * FACES / 2
    return {
        "obr": _by_grade("EDDCBAA"),
        "sp": _by_grade(("E", "E", "D", "C", "B", "A", "AA")),
        "sac": _by_grade(("DD", "DD", "CC", "CC", "BB", "AA", "AA")),
        "injury": _by_grade((8, 6, 4, 3, 2, 1, 0)),
        "cd": _by_grade(CD_BY_GRADE),
        "catcher": _by_grade(("green", "green", "black", "black", "black", "red", "red")),
        "outfield_arm": _by_grade((1, 2, 2, 3, 4, 5, 6)),
        "catcher_arm": _by_grade(("TC-", "TC", "TC", "TB", "TB", "TA", "TA+")),
        "error_factor": _by_grade((1.7, 1.45, 1.2, 1.0, 0.85, 0.6, 0.45)),
        "error": {slot: round(average_e * factor, 1) for slot, factor in ERROR_PRONE.items()},
        "clutch_factor": _by_grade((0.4, 0.6, 0.8, 1.0, 1.2, 1.4, 1.6)),
        "hold": _by_grade("CCBBBAA"),
        "pickoffs": _by_grade(("green", "green", "green", "black", "black", "black", "red")),
        "clutch_pitcher": _by_grade(grade >= Grade.A for grade in Grade),
        "pb_steps": _by_grade(PB_STEPS),
        "pb_steps_by_tendency": PB_STEPS_BY_TENDENCY,
    }


def _factors() -> Rates:
    """Return the factors on a player's rates that give his card's.

    The cards supply what BD and CD plays do not, in the turns that those plays leave them.
    """
    league, ladder = (
        league_rates(),
        load_shipped_toml("games", "statis_pro", "printed.toml")["ladder"],
    )
    bd, cd = SPECIALS["BD"] * RUNNERS_ON, SPECIALS["CD"]
    numbered = FACES - sum(SPECIALS.values())
    turns = numbered + bd + cd
    cd_hit_rate = fmean(
        CD_HITS[CD_BY_GRADE[player.defense - 1]] for player, _ in reference_batters()
    )
    plays = [
        (_cd_play(n, cd_hit_rate), count / sum(CD_PLAYS.values())) for n, count in CD_PLAYS.items()
    ]

    def specials(hit: str, rate: float) -> float:
        fielded = sum(
            weight * share
            for play, weight in plays
            for code, share in play.items()
            if code[:2] == hit
        )
        return (cd * fielded + bd * rate / league.hit) / turns

    elsewhere = Rates(
        walk=0,
        hit_by_pitch=0,
        strikeout=bd / 4 / turns,
        single=specials("1B", 0),
        double=specials("2B", league.double),
        triple=specials("3B", league.triple),
        home_run=specials("HR", league.home_run),
    )
    # Extra-base hits are on the batter's card, so they go by how often that is read.
    middle = ladder["steps"].index(ladder["average"])
    pitchers, weights = zip(*reference_pitchers(), strict=True)
    steps_up = (PB_STEPS[p.grade - 1] + PB_STEPS_BY_TENDENCY[p.hr_control - 1] for p in pitchers)
    read = 2 * fmean([1 - pb_chance(ladder["steps"][middle - up]) for up in steps_up], weights)
    reads = Rates(
        walk=1, hit_by_pitch=read, strikeout=1, single=1, double=read, triple=read, home_run=read
    )
    parts = zip(league, elsewhere, reads, DRIFT, strict=True)
    return Rates(
        *(
            (1 - special / rate) * turns / numbered / share_read / drift
            for rate, special, share_read, drift in parts
        )
    )


def _charts() -> dict[str, tuple[str, Toml]]:
    """Return each chart with the comment above it, which `commish charts` shows too."""
    unusual = (24, 5, 6, 3, 3, 12, 10, 1)
    return {
        "deck": ("The Fast Action Cards: how many faces show each reading.", _deck()),
        "outs": ("By the bases occupied. Runners hold where a row is silent.", _outs()),
        "errors": ("Bases, by error type. The rules print one cell, the infield's 1.", _errors()),
        "clutch_defense": (
            "By fielder, then CD rating, then RN.",
            {
                "drawn_in": 1,
                "rows": {
                    n: {cd: _rn_ranges(_cd_play(n, hits)) for cd, hits in enumerate(CD_HITS)}
                    for n in CD_PLAYS
                },
            },
        ),
        "unusual_plays": (
            "The Z chart.",
            {"rows": _rn_ranges(dict(zip(get_args(charts.Unusual), unusual, strict=True)))},
        ),
        "injuries": (
            "A player is hurt on an RN up to this, by his injury rating.",
            {"hurt_to": {rating: _highest_rn(rating / 16) for rating in range(13)}},
        ),
        "baserunning": ("An RN up to this takes the extra base, by OBR and arm.", _baserunning()),
        "challenge": (
            "An RN up to this is safe, by the base tried for, OBR and arm.",
            {
                "safe_to": {
                    base: _by_obr(safe, 0.07, -0.05, 2)
                    for base, safe in {2: 0.45, 3: 0.7, 4: 0.7}.items()
                }
            },
        ),
        "stealing": (
            "By the base tried for.",
            {"base": {2: _steals(STEALS_SAFE), 3: _steals(STEALS_SAFE - 0.03), 4: _steals(0.3)}},
        ),
        "bunting": (
            "By SAC rating. The RN's last digit names the fielder.",
            {
                "fielder": {"1-3": 1, "4": 2, "5-6": 3, "7-8": 5},
                "sacrifice": _bunts(0.88),
                "squeeze": _bunts(0.8),
            },
        ),
        "bunt_for_hit": (
            "Up to this RN it is a race to first. Otherwise the last digit names the out.",
            {
                "option_to": {sac: _highest_rn(0.75 - 0.125 * n) for n, sac in enumerate(SAC)},
                "outs": {"1-3": "G1", "4": "G2", "5": "G3", "6": "G5", "7": "F2", "8": "K"},
            },
        ),
        "defensive_option": (
            "An RN from 21 up to this is an out, by OBR and CD.",
            {"out_to": _by_obr(0.6, -0.08, 0.04, 3)},
        ),
        "hit_and_run": (
            "By H&R rating: what a result becomes on an even RN, and on an odd one.",
            {"rows": {rating: _hit_and_run(rating) for rating in range(3)}},
        ),
        "loose_pitches": ("The optional charts. It happens from this RN up.", _loose_pitches()),
        "parks": (
            "Five ballpark cards, from a pitcher's park to a hitter's.",
            {
                "steps": dict(zip(get_args(charts.Stuff), range(2, -3, -1), strict=True)),
                "cards": [_park(lean) for lean in range(-2, 3)],
            },
        ),
        "ratings": ("How FIB grades and rolled traits become ratings.", _ratings()),
        "cards": (
            "The card formula.",
            {
                "factors": {name: round(n, 3) for name, n in _factors()._asdict().items()},
                "platoon": 0.06,
                "deep_share": 0.3,
                "loose_pitches": LOOSE_NUMBERS,
            },
        ),
    }


def derive() -> dict[str, str]:
    """Return the text of the generated file, by its path under config/games."""
    lines = [
        generated_header("statis_pro"),
        "# These charts are ours.",
    ]
    for name, (comment, chart) in _charts().items():
        lines += ["", f"# {comment}", *table_lines(name, {"source": "derived"} | chart)]
    return {"statis_pro/derived.toml": "\n".join(lines) + "\n"}

"""Our tables against a second transcription of the handbook, made independently."""

import json
import re
from decimal import Decimal

import pytest

from config.settings import Settings
from engine.model.grades import Grade, HrControl, Scale
from engine.model.positions import FREE_MOVES, roster_slots, table_position
from engine.tables import D66_ROLLS, Chance, DiceTable, RangeTable, TwoDice
from testing.leagues import RULES

# Imports and the draft keep their tables elsewhere, and have tests of their own.
ELSEWHERE = ("B.", "C.1", "C.2", "C.3", "C.5", "D")

# Where the handbook contradicts itself, we follow 1.2.3, 10.2.2.4 and 11.2.2.
OVERRULED = {"2.2.1 age_salary_multiplier", "C.2 archetype_ceilings", "E archetype_ceilings"}

# An order of tests is code rather than a table. test_market checks it.
TIE_BREAKS = "tie-break order"

# Their words, and ours.
WORDS = {
    **dict.fromkeys(["keep", "call up", "yes", "trade", "retained", "accept", "retires"], True),
    **dict.fromkeys(["remove", "stay", "no", "no trade", "fired", "decline", "returns"], False),
    "injury": True,
    "ceiling +1": True,
    "hr_tend": "hr_control",
    None: "none",
    "no offer": "no",
    "market value": "yes",
    "market value x1.1": "raise",
    "clubhouse revolt": "revolt",
    "criticised front office": "blasted-front-office",
    "bad decisions": "controversy",
    "minor leagues": "triple-a",
    "bench coach": "bench-coach",
    "analyst": "analytics",
    "players' pick": "players-choice",
}


def normalize(value):
    """Return either transcription's value in the same terms."""
    match value:
        case Chance():
            return value.label
        case Scale():
            return value.label.lower()
        case Decimal():
            return float(value)
        case str():
            return value.lower()
        case dict():
            return {normalize(key): normalize(each) for key, each in value.items()}
        case list() | tuple():
            return [normalize(each) for each in value]
    return value


def numbers_in(label):
    label = label.replace("Greater than ", ">").replace("Lower than ", "<").replace(" to ", "-")
    sign, low, rest = re.fullmatch(r"([<>]?)(-?\d+)(.*)", label).groups()
    low = int(low)
    if sign:
        return range(low + 1, 99) if sign == ">" else range(-99, low)
    return range(low, 99 if rest == "+" else int(rest[1:] or low) + 1)


def by_roll(ours, theirs=lambda word: WORDS.get(word, word), mine=lambda result: result):
    """Compare a table, roll by roll."""

    def compare(rows):
        found = {n: theirs(result) for label, result in rows for n in numbers_in(label)}
        if isinstance(ours, DiceTable | TwoDice):
            rolls = ours.possible if isinstance(ours, DiceTable) else range(2, 13)
            return {n: mine(ours[n]) for n in rolls}, {n: found[n] for n in rolls}
        if isinstance(ours, RangeTable):
            return {n: mine(ours[n]) for n in found}, found
        return dict(zip(D66_ROLLS, ours, strict=True)), {n: found[n] for n in D66_ROLLS}

    return compare


def by_key(ours):
    """Compare a mapping, key by key."""
    return lambda rows: (ours, dict(rows))


def in_order(*ours):
    """Compare values in the order printed, where the transcriptions word their rows differently."""
    return lambda rows: (ours, [row[-1] for row in rows])


def modifiers(check, *reasons):
    return in_order(*(check.modifiers[reason] for reason in reasons))


def named_modifiers(check):
    return lambda rows: ({name: check.modifiers[name] for name, _ in rows}, dict(rows))


def d66_of(one_die):
    return by_roll([one_die[roll // 10] for roll in D66_ROLLS])


def conventions():
    grades = by_key({grade.label: grade.value for grade in Grade})
    percents = by_key({str(n): round(100 * (i + 1) / 36, 2) for i, n in enumerate(D66_ROLLS)})
    positions = [table_position(slot) for slot in roster_slots(True)]
    yield from {
        f"{at} grade_values": grades for at in ("1.2.2", "3.0", "3.4.1", "8.3", "A.1")
    }.items()
    for section in ("1.2.3", "10.2.2.4", "C.2", "E"):
        yield f"{section} archetype_ceilings", by_key(RULES.development.ceilings)
    for section in ("1.7", "2.1.6"):
        yield f"{section} finder_cumulative_percent", percents
    yield "2.1 roster_size", by_key({each: positions.count(each) for each in positions})
    yield "3.4.1 hr_tend_values", by_key({level.label: level.value for level in HrControl})
    groups = {each: FREE_MOVES[each][:-1] for each in ("C/1B", "CI", "MI", "OF")}
    yield "4.2 position_groups", by_key(groups)
    (anyone,) = {FREE_MOVES[each][-1] for each in ("C", "1B", "SS", "LF")}
    moves = [FREE_MOVES[each][:-1] for each in ("CF", "3B", "SS")]
    created_dh = sorted(FREE_MOVES["DH"], key="DH".__ne__)
    yield "1.2.5 free_position_moves", in_order(*moves, created_dh, [anyone])


def creation():
    rules = RULES.creation
    for name, table in zip(
        ("risk", "development", "building"), vars(rules.gm).values(), strict=True
    ):
        yield f"1.3.1 gm_{name}", by_roll(table)
    for section, tables in (("2.1", rules.new_team), ("2.2", rules.pool)):
        yield f"{section}.1 age", by_roll(tables.age)
        yield f"{section}.2 age", by_roll(tables.age)
        yield f"{section}.1 grade", by_roll(tables.grade)
        yield f"{section}.1 hr_tend", by_roll(tables.hr_control)
        for role, table in tables.stamina.items():
            yield f"{section}.1 {role.lower()}_stamina", by_roll(table)
        for position, table in tables.archetype.items():
            yield f"{section}.2 archetype_{position}".removesuffix("_Any"), by_roll(table)
        for archetype, columns in tables.grades.items():
            for attribute, table in columns.items():
                yield f"{section}.2 {attribute}_{archetype}", by_roll(table)
    for section in ("2.1.2", "4.5"):
        yield f"{section} elite_check", by_roll(rules.elite.hits, "5E".__eq__)
    yield "2.1.5 sp_finder", by_roll(rules.finders.starters)
    yield "2.1.6 clutch_finder_value_by_hitting", by_key(rules.finders.hit)
    yield "2.1.6 hr_finder_value_by_power", by_key(rules.finders.hr)


def qualities():
    rules, instant = RULES.qualities, RULES.instant
    yield "3.1 power_quality", by_roll(rules.power)
    yield "3.1 power_bonus", by_key({level: n for level, n in rules.power_bonus.items() if n})
    yield "3.2 scoring_quality", by_roll(rules.scoring)
    yield "3.3 defense_quality", by_roll(rules.defense)
    flashy = [
        sorted(str(each) for each in rules.flashy if rules.flashy[each].hits[i]) for i in range(36)
    ]
    for section in ("3.3", "C.4"):
        yield f"{section} flashy_if_defense_is", by_roll(flashy, sorted)
    yield "3.5 no_dh_threshold_shift", in_order(-rules.without_dh, -rules.without_dh)
    names = {"rotation": "sp_average", "bullpen": "rp_average"}
    for name in ("scoring", "power", "defense", "rotation", "bullpen", "closer"):
        yield f"A.1 {names.get(name, name)}_points", by_key(getattr(instant, name))
    yield "A.1 team_grade", by_roll(instant.team_grade)
    best_first = sorted(Grade, reverse=True)
    wins = [[home, *(instant.home_wins[home][away] for away in best_first)] for home in best_first]
    yield "A.2 home_win_range", lambda rows: (wins, rows)
    scores = [
        [str(row), *("{}-{}".format(*score) if score else "*" for score in instant.score[row])]
        for row in range(2, 13)
    ]
    yield "A.2 final_score", lambda rows: (scores, rows)


def prospects():
    rules, keep, call = RULES.prospects, RULES.prospects.keep, RULES.prospects.call_up
    yield "4.1 pipeline_size", in_order(rules.each_kind, rules.each_kind, rules.farm_first_extra)
    for section, check in (("4.4", keep), ("4.7", call)):
        yield f"{section} gm_risk", named_modifiers(check)
        yield f"{section} gm_development", named_modifiers(check)
    trends = [keep.modifiers[f"potential {way}"] for way in ("rose", "held", "fell")]
    levels = keep.potential
    yield "4.4 potential", in_order(levels[65], levels[55], *trends, levels[45])
    yield "4.4 situation", modifiers(keep, "position of strength", "position of weakness")
    yield "4.4 keep_decision", by_roll(keep.result)
    yield "4.5 pitcher_role", by_roll(rules.role)
    yield "4.5 position_group", by_roll(rules.group)
    yield from (
        (f"4.5 archetype_{group}", by_roll(table)) for group, table in rules.archetype.items()
    )
    yield "4.5 age", by_roll(rules.age)
    yield "4.5 potential", by_roll(rules.potential)
    for name, table in zip(("SP", "RP_CL", "position"), rules.development.values(), strict=True):
        yield f"4.6 potential_change_{name}", by_roll(table, mine=lambda row: row.change)
    yield "4.6 age_25_plus_row_shift", by_key({f"{rules.older_from}+": rules.older_rows})
    focus = call.modifiers["the GM's focus"]
    yield "4.7 gm_building", in_order(focus, 0, focus)
    yield "4.7 potential", in_order(*(call.potential[each] for each in (60, 70, 45)))
    situations = ["Farm First, rebuilding", "Mixed, rebuilding", "injury at his position"]
    situations += ["Win Now, in the race", "Mixed, in the race"]
    yield "4.7 situation", modifiers(call, *situations)
    yield "4.7 after_trade", modifiers(call, "his position was traded")
    yield "4.7 call_up_decision", by_roll(call.result)


def rookies():
    rules = RULES.rookies
    columns = {
        "4.8.1 grade": rules.grade,
        "4.8.1 hr_tend": rules.hr_control,
        "4.8.2 clutch": rules.clutch,
    }
    columns |= {f"4.8.1 {role.lower()}_stamina": bands for role, bands in rules.stamina.items()}
    for name in ("hitting", "power", "defense"):
        columns |= {f"4.8.2 {name}_{kind}": bands for kind, bands in getattr(rules, name).items()}
    for name, bands in columns.items():
        yield from ((f"{name}_pot_{band}", by_roll(table)) for band, table in bands.rows.items())
    yield "4.8.1 ceiling_by_potential", by_key(dict(rules.ceiling.rows))
    yield "E pitcher_ceiling_by_potential", by_roll(rules.ceiling)
    yield "4.9 rookie_contract_years", in_order(rules.contract_years)


def spring():
    rules = RULES.spring

    def theirs(row):
        return row.get("injury") or (WORDS.get(row["attribute"], row["attribute"]), row["change"])

    def mine(row):
        return row.story == "injury" or (row.rating, row.change)

    yield "5.0 players_involved", by_roll(rules.players)
    yield "5.0 category", by_roll(rules.category)
    for name, table in zip(("SP", "RP", "position"), rules.slot.values(), strict=True):
        yield f"5.0 which_{name}", by_roll(table)
    for number, (name, table) in enumerate(rules.storylines.items(), 1):
        name = name.replace("hitter", "position")
        yield f"5.{number} storyline_{name}", by_roll(table, theirs, mine)
    yield (
        "5.1 sp_stamina_limits",
        in_order(RULES.development.least_stamina["SP"], rules.most_stamina["SP"]),
    )
    yield "5.5 severity", by_roll(rules.pitcher_severity)
    yield "5.6 severity", by_roll(rules.hitter_severity)


def injuries():
    rules, replacement = RULES.injuries, RULES.injuries.replacement
    days = {"season ending": "season"} | {name: {"add": n} for name, n in rules.days.items()}
    yield from ((f"{section} duration_days", by_key(days)) for section in ("5.5", "5.6", "7.1"))
    (added,) = {rules.starts["Major"][face] - face for face in range(1, 7)}
    for section in ("5.5", "7.1"):
        yield f"{section} sp_starts_major", in_order({"add": added}, "season")
        yield f"{section} sp_starts_moderate", by_roll(rules.starts["Moderate"])
        yield f"{section} sp_starts_minor", by_roll(rules.starts["Minor"])
    for section in ("5.5.1", "5.6.1", "7.2"):
        yield f"{section} career_ending", by_roll(rules.career_ending)
    harms = dict.fromkeys(("5.5.2", "7.4.2"), rules.pitcher_harm)
    for section, harm in (harms | dict.fromkeys(("5.6.2", "7.4.1"), rules.hitter_harm)).items():
        yield f"{section} limb", by_roll(harm.limb)
        yield f"{section} leg_minus_one_to", by_roll(harm.leg)
        yield f"{section} arm_minus_one_to", by_roll(harm.arm)
    arm = {"grade": replacement.grade, "hr_tend": replacement.hr_control}
    starter, closer = (arm | {"stamina": replacement.stamina[role]} for role in ("SP", "CL"))
    yield "7.0 replacement_players", in_order(replacement.grades, starter, arm, closer)
    yield "7.1 injury_check", by_roll(rules.check.hits, "injury".__eq__)
    yield "7.1 injured_player", by_roll(rules.slot, lambda slot: slot or "nobody")
    yield "7.1 severity", by_roll(rules.severity)
    yield "7.3 percent_of_next_season_missed", by_roll(rules.next_season)


def front_offices():
    shopping, trades, managers = RULES.market.shopping, RULES.trades, RULES.managers
    yield "6.1 gm_development", named_modifiers(shopping)
    yield "6.1 standing", modifiers(shopping, "impactful injury", "in the race", "rebuilding")
    yield "6.1 in_market", by_roll(shopping.result)
    contest = [RULES.money.premium, RULES.market.most_signings]
    yield "6.2 contested_signing", lambda rows: (contest, [v for k, v in rows if k != TIE_BREAKS])
    games = f"{Settings().contender_games:g}"
    yield (
        "8.1 games_out_of_playoff_spot",
        by_key({f"<={games}": "Contender", f">{games}": "Rebuilder"}),
    )
    for number, check in enumerate(
        (trades.contender_and_rebuilder, trades.two_contenders, trades.two_rebuilders)
    ):
        yield f"8.4.{number + 1} modifiers", in_order(*check.modifiers.values())
        yield f"8.4.{number + 1} talks", by_roll(check.result)
    yield "9.1 modifiers", in_order(*managers.evaluation.modifiers.values())
    yield "9.1 evaluation", by_roll(managers.evaluation.result)
    reasons = ["Excellent", "Good", "Farm First and pleased", "Conservative", "Average"]
    reasons += ["Aggressive", "Win Now and displeased", "Poor"]
    yield "9.2 modifiers", modifiers(managers.retained, *reasons)
    yield "9.2 employment", by_roll(managers.retained.result)
    yield "9.2 fired_headline_theme", by_roll(managers.fired)
    yield "9.2 hired_headline_theme", by_roll(managers.hired)


def by_age(steps, *columns):
    """Compare their targets and regression ranges with the rolls on which ours move by `steps`."""

    def rolls(cell):
        wanted = numbers_in(cell + "+" * (steps > 0)) if cell else ()
        return [roll for roll in D66_ROLLS if roll in wanted]

    def compare(rows):
        ours = {
            band: [[n for n in D66_ROLLS if each.rows[band][n] == steps] for each in columns]
            for band in columns[0].rows
        }
        return ours, {band: [*map(rolls, cells)] for band, *cells in rows}

    return compare


def retirement(bands, on_path):
    groups = {"D or F": ["D", "F"], "Two or more F / Three or more D": ["weak"]}
    groups |= {"A or better": ["A", "A+"], "B or better": ["B", "B+"]}

    def compare(rows):
        theirs = {}
        for band, grades, chance in rows:
            grades = grades.removeprefix("Best Primary grade ")
            theirs.setdefault(band, {}).update(dict.fromkeys(groups.get(grades, [grades]), chance))
        return {**bands.rows, "HOF path": {"Any": on_path}}, theirs

    return compare


def hof_row(row):
    if row.count == 1:
        return f"{row.attribute} {row.grade}"
    count = {2: "Two", 3: "Three"}[row.count]
    return f"{count} {row.grade}" + (f" (one in {row.attribute})" if row.attribute else "")


def careers():
    development, retiring, entry = RULES.development, RULES.retirement, dict(RULES.hof_path.entry)
    yield "10.1.1 hof_path", by_key({row.grade: row.roll for row in entry.pop("pitcher")})
    paths = {f"{kind} {hof_row(row)}": row.roll for kind in entry for row in entry[kind]}
    yield "10.2.1 hof_path", lambda rows: (paths, {f"{a} {b}": roll for a, b, roll in rows})
    yield "10.1.2.1 retirement", retirement(retiring.pitcher, retiring.pitcher_on_hof_path)
    yield "10.2.2.1 retirement", retirement(retiring.hitter, retiring.hitter_on_hof_path)
    for section in ("10.1.2.1", "10.2.2.2"):
        yield f"{section} hof_maintenance", by_key(dict(RULES.hof_path.maintenance.rows))
    tables = {
        "10.1.2.2 grade": [development.grade],
        "10.1.2.2 stamina": [development.stamina],
        "10.1.2.2 hr_tend": [development.top_hr_control, development.hr_control],
        "10.2.2.3 primary": [development.primary],
        "10.2.2.3 secondary": [development.secondary],
    }
    for name, columns in tables.items():
        yield f"{name}_target", by_age(1, *columns)
        yield f"{name}_regression", by_age(-1, *columns)
    for section in ("10.1.2.2", "10.2.2.3"):
        yield f"{section} breakthrough", by_roll(development.breakthrough.hits)
    yield "10.1.2.2 stamina_max", by_key(development.most_stamina)
    yield "10.2.2.3 clutch_change", by_roll(development.clutch)
    marks = {
        kind: {each: "P" if each in primaries else "S" for each in development.ceilings[kind]}
        for kind, primaries in development.primaries.items()
    }
    yield "10.2.2.3 primary_secondary", by_key(marks)


def money():
    pay, contracts = RULES.money, RULES.contracts
    yield "11.1 salary_cap_mm", by_key({"equal": pay.flat_cap, **pay.caps})
    yield "11.2 salary_limits_mm", in_order(pay.minimum, pay.round_to)
    yield "11.2.1 base_mm", by_key(pay.grades["grade"])
    yield "11.2.1 hr_tend_mm", by_key(pay.hr_control)
    yield "11.2.1 sp_stamina_mm", by_roll(pay.starter_stamina)
    yield "11.2.1 role_multiplier", by_key(pay.role)
    yield "11.2.1 closer_stamina_mm", by_roll(pay.closer_stamina)
    for name in ("hitting", "power", "defense"):
        yield f"11.2.2 {name}_mm", by_key(pay.grades[name])
    for section in ("2.2.1", "11.2.2"):
        yield f"{section} age_salary_multiplier", by_roll(pay.age)
    for tier, table in contracts.years.items():
        name = "contract_years_" + tier.replace(" ", "_").replace("Other", "other")
        yield from {f"6.3 {name}": d66_of(table), f"11.3 {name}": by_roll(table)}.items()
        yield f"11.4 {name}", by_roll(table)
    yield "11.4 offer_modifiers", in_order(*contracts.offer.modifiers.values())
    yield "11.4 offer", by_roll(contracts.offer.result)
    yield "11.4 player_modifiers", in_order(*contracts.accepts.modifiers.values())
    yield "11.4 player_decision", by_roll(contracts.accepts.result)


@pytest.fixture(scope="module")
def theirs(shared):
    sections = json.loads((shared / "handbook" / "tables.json").read_text(encoding="utf-8"))
    del sections["_meta"]
    return {
        f"{section} {name}": table.get("fixed_rows", table["rows"])
        for section, tables in sections.items()
        for name, table in tables.items()
    }


@pytest.fixture(scope="module")
def comparisons():
    chapters = [conventions, creation, qualities, prospects, rookies, spring, injuries]
    return dict(pair for each in [*chapters, front_offices, careers, money] for pair in each())


def test_every_table_is_compared(theirs, comparisons):
    ours = {name for name in theirs if name in OVERRULED or not name.startswith(ELSEWHERE)}
    assert comparisons.keys() == ours


def test_the_transcriptions_differ_only_where_the_handbook_does(theirs, comparisons):
    pairs = {name: normalize(compare(theirs[name])) for name, compare in comparisons.items()}
    differences = {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
    assert {name: differences[name] for name in differences.keys() - OVERRULED} == {}
    assert differences.keys() == OVERRULED

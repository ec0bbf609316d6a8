"""Our tables against a second transcription of the handbook, made independently."""

import json
import re
from decimal import Decimal

import pytest

from config.settings import Settings
from engine.model.grades import Grade, HrControl, Scale
from engine.model.positions import FREE_MOVES, position_of, roster_slots
from engine.tables import D66_ROLLS, Chance, Listed, Table, TwoDice
from tests.engine.support import RULES as R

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


def plain(value):
    """Either transcription's value, in the same terms."""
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
            return {plain(key): plain(each) for key, each in value.items()}
        case list() | tuple():
            return [plain(each) for each in value]
    return value


def numbers(label):
    label = label.replace("Greater than ", ">").replace("Lower than ", "<").replace(" to ", "-")
    sign, low, rest = re.fullmatch(r"([<>]?)(-?\d+)(.*)", label).groups()
    low = int(low)
    if sign:
        return range(low + 1, 99) if sign == ">" else range(-99, low)
    return range(low, 99 if rest == "+" else int(rest[1:] or low) + 1)


def rolled(ours, theirs=lambda word: WORDS.get(word, word), mine=lambda result: result):
    """A table, roll by roll."""

    def compare(rows):
        found = {n: theirs(result) for label, result in rows for n in numbers(label)}
        if isinstance(ours, Listed | TwoDice):
            rolls = ours.possible if isinstance(ours, Listed) else range(2, 13)
            return {n: mine(ours[n]) for n in rolls}, {n: found[n] for n in rolls}
        if isinstance(ours, Table):
            return {n: mine(ours[n]) for n in found}, found
        return dict(zip(D66_ROLLS, ours, strict=True)), {n: found[n] for n in D66_ROLLS}

    return compare


def keyed(ours):
    return lambda rows: (ours, dict(rows))


def listed(*ours):
    """Values in the order printed, where the two transcriptions word their rows differently."""
    return lambda rows: (ours, [row[-1] for row in rows])


def modifiers(check, *reasons):
    return listed(*(check.modifiers[reason] for reason in reasons))


def named_modifiers(check):
    return lambda rows: ({name: check.modifiers[name] for name, _ in rows}, dict(rows))


def d66_of(one_die):
    return rolled([one_die[roll // 10] for roll in D66_ROLLS])


def conventions():
    grades = keyed({grade.label: grade.value for grade in Grade})
    percents = keyed({str(n): round(100 * (i + 1) / 36, 2) for i, n in enumerate(D66_ROLLS)})
    positions = [position_of(slot) for slot in roster_slots(True)]
    yield from {
        f"{at} grade_values": grades for at in ("1.2.2", "3.0", "3.4.1", "8.3", "A.1")
    }.items()
    for section in ("1.2.3", "10.2.2.4", "C.2", "E"):
        yield f"{section} archetype_ceilings", keyed(R.development.ceilings)
    for section in ("1.7", "2.1.6"):
        yield f"{section} finder_cumulative_percent", percents
    yield "2.1 roster_size", keyed({each: positions.count(each) for each in positions})
    yield "3.4.1 hr_tend_values", keyed({level.label: level.value for level in HrControl})
    groups = {each: FREE_MOVES[each][:-1] for each in ("C/1B", "CI", "MI", "OF")}
    yield "4.2 position_groups", keyed(groups)
    (anyone,) = {FREE_MOVES[each][-1] for each in ("C", "1B", "SS", "LF")}
    moves = [FREE_MOVES[each][:-1] for each in ("CF", "3B", "SS")]
    created_dh = sorted(FREE_MOVES["DH"], key="DH".__ne__)
    yield "1.2.5 free_position_moves", listed(*moves, created_dh, [anyone])


def creation():
    c = R.creation
    for name, table in zip(("risk", "development", "building"), dict(c.gm).values(), strict=True):
        yield f"1.3.1 gm_{name}", rolled(table)
    for section, tables in (("2.1", c.new_team), ("2.2", c.pool)):
        yield f"{section}.1 age", rolled(tables.age)
        yield f"{section}.2 age", rolled(tables.age)
        yield f"{section}.1 grade", rolled(tables.grade)
        yield f"{section}.1 hr_tend", rolled(tables.hr_control)
        for role, table in tables.stamina.items():
            yield f"{section}.1 {role.lower()}_stamina", rolled(table)
        for position, table in tables.archetype.items():
            yield f"{section}.2 archetype_{position}".removesuffix("_Any"), rolled(table)
        for archetype, columns in tables.grades.items():
            for attribute, table in columns.items():
                yield f"{section}.2 {attribute}_{archetype}", rolled(table)
    for section in ("2.1.2", "4.5"):
        yield f"{section} elite_check", rolled(c.elite.hits, "5E".__eq__)
    yield "2.1.5 sp_finder", rolled(c.finders.starters)
    yield "2.1.6 clutch_finder_value_by_hitting", keyed(c.finders.hit)
    yield "2.1.6 hr_finder_value_by_power", keyed(c.finders.hr)


def qualities():
    q, instant = R.qualities, R.instant
    yield "3.1 power_quality", rolled(q.power)
    yield "3.1 power_bonus", keyed({level: n for level, n in q.power_bonus.items() if n})
    yield "3.2 scoring_quality", rolled(q.scoring)
    yield "3.3 defense_quality", rolled(q.defense)
    flashy = [sorted(str(each) for each in q.flashy if q.flashy[each].hits[i]) for i in range(36)]
    for section in ("3.3", "C.4"):
        yield f"{section} flashy_if_defense_is", rolled(flashy, sorted)
    yield "3.5 no_dh_threshold_shift", listed(-q.without_dh, -q.without_dh)
    names = {"rotation": "sp_average", "bullpen": "rp_average"}
    for name in ("scoring", "power", "defense", "rotation", "bullpen", "closer"):
        yield f"A.1 {names.get(name, name)}_points", keyed(getattr(instant, name))
    yield "A.1 team_grade", rolled(instant.team_grade)
    best_first = sorted(Grade, reverse=True)
    wins = [[home, *(instant.home_wins[home][away] for away in best_first)] for home in best_first]
    yield "A.2 home_win_range", lambda rows: (wins, rows)
    scores = [
        [str(row), *("{}-{}".format(*score) if score else "*" for score in instant.score[row])]
        for row in range(2, 13)
    ]
    yield "A.2 final_score", lambda rows: (scores, rows)


def prospects():
    p, keep, call = R.prospects, R.prospects.keep, R.prospects.call_up
    yield "4.1 pipeline_size", listed(p.each_kind, p.each_kind, p.farm_first_extra)
    for section, check in (("4.4", keep), ("4.7", call)):
        yield f"{section} gm_risk", named_modifiers(check)
        yield f"{section} gm_development", named_modifiers(check)
    trends = [keep.modifiers[f"potential {way}"] for way in ("rose", "held", "fell")]
    levels = keep.potential
    yield "4.4 potential", listed(levels[65], levels[55], *trends, levels[45])
    yield "4.4 situation", modifiers(keep, "position of strength", "position of weakness")
    yield "4.4 keep_decision", rolled(keep.result)
    yield "4.5 pitcher_role", rolled(p.role)
    yield "4.5 position_group", rolled(p.group)
    yield from ((f"4.5 archetype_{group}", rolled(table)) for group, table in p.archetype.items())
    yield "4.5 age", rolled(p.age)
    yield "4.5 potential", rolled(p.potential)
    for name, table in zip(("SP", "RP_CL", "position"), p.development.values(), strict=True):
        yield f"4.6 potential_change_{name}", rolled(table, mine=lambda twist: twist.change)
    yield "4.6 age_25_plus_row_shift", keyed({f"{p.older_from}+": p.older_rows})
    focus = call.modifiers["the GM's focus"]
    yield "4.7 gm_building", listed(focus, 0, focus)
    yield "4.7 potential", listed(*(call.potential[each] for each in (60, 70, 45)))
    situations = ["Farm First, rebuilding", "Mixed, rebuilding", "injury at his position"]
    situations += ["Win Now, in the race", "Mixed, in the race"]
    yield "4.7 situation", modifiers(call, *situations)
    yield "4.7 after_trade", modifiers(call, "his position was traded")
    yield "4.7 call_up_decision", rolled(call.result)


def rookies():
    r = R.rookies
    columns = {"4.8.1 grade": r.grade, "4.8.1 hr_tend": r.hr_control, "4.8.2 clutch": r.clutch}
    columns |= {f"4.8.1 {role.lower()}_stamina": bands for role, bands in r.stamina.items()}
    for name in ("hitting", "power", "defense"):
        columns |= {f"4.8.2 {name}_{kind}": bands for kind, bands in getattr(r, name).items()}
    for name, bands in columns.items():
        yield from ((f"{name}_pot_{band}", rolled(table)) for band, table in bands.rows.items())
    yield "4.8.1 ceiling_by_potential", keyed(dict(r.ceiling.rows))
    yield "E pitcher_ceiling_by_potential", rolled(r.ceiling)
    yield "4.9 rookie_contract_years", listed(r.contract_years)


def spring():
    s = R.spring

    def theirs(row):
        return row.get("injury") or (WORDS.get(row["attribute"], row["attribute"]), row["change"])

    def mine(twist):
        return twist.story == "injury" or (twist.rating, twist.change)

    yield "5.0 players_involved", rolled(s.players)
    yield "5.0 category", rolled(s.category)
    for name, table in zip(("SP", "RP", "position"), s.slot.values(), strict=True):
        yield f"5.0 which_{name}", rolled(table)
    for number, (name, table) in enumerate(s.storylines.items(), 1):
        name = name.replace("hitter", "position")
        yield f"5.{number} storyline_{name}", rolled(table, theirs, mine)
    yield "5.1 sp_stamina_limits", listed(R.development.least_stamina["SP"], s.most_stamina["SP"])
    yield "5.5 severity", rolled(s.pitcher_severity)
    yield "5.6 severity", rolled(s.hitter_severity)


def injuries():
    i, spare = R.injuries, R.injuries.replacement
    days = {"season ending": "season"} | {name: {"add": n} for name, n in i.days.items()}
    yield from ((f"{section} duration_days", keyed(days)) for section in ("5.5", "5.6", "7.1"))
    (added,) = {i.starts["Major"][face] - face for face in range(1, 7)}
    for section in ("5.5", "7.1"):
        yield f"{section} sp_starts_major", listed({"add": added}, "season")
        yield f"{section} sp_starts_moderate", rolled(i.starts["Moderate"])
        yield f"{section} sp_starts_minor", rolled(i.starts["Minor"])
    for section in ("5.5.1", "5.6.1", "7.2"):
        yield f"{section} career_ending", rolled(i.career_ending)
    harms = dict.fromkeys(("5.5.2", "7.4.2"), i.pitcher_harm)
    for section, harm in (harms | dict.fromkeys(("5.6.2", "7.4.1"), i.hitter_harm)).items():
        yield f"{section} limb", rolled(harm.limb)
        yield f"{section} leg_minus_one_to", rolled(harm.leg)
        yield f"{section} arm_minus_one_to", rolled(harm.arm)
    arm = {"grade": spare.grade, "hr_tend": spare.hr_control}
    starter, closer = (arm | {"stamina": spare.stamina[role]} for role in ("SP", "CL"))
    yield "7.0 replacement_players", listed(spare.grades, starter, arm, closer)
    yield "7.1 injury_check", rolled(i.check.hits, "injury".__eq__)
    yield "7.1 injured_player", rolled(i.slot, lambda slot: slot or "nobody")
    yield "7.1 severity", rolled(i.severity)
    yield "7.3 percent_of_next_season_missed", rolled(i.next_season)


def front_offices():
    shopping, t, m = R.market.shopping, R.trades, R.managers
    yield "6.1 gm_development", named_modifiers(shopping)
    yield "6.1 standing", modifiers(shopping, "impactful injury", "in the race", "rebuilding")
    yield "6.1 in_market", rolled(shopping.result)
    contest = [R.money.premium, R.market.most_signings]
    yield "6.2 contested_signing", lambda rows: (contest, [v for k, v in rows if k != TIE_BREAKS])
    games = f"{Settings().contender_games:g}"
    yield (
        "8.1 games_out_of_playoff_spot",
        keyed({f"<={games}": "Contender", f">{games}": "Rebuilder"}),
    )
    for number, check in enumerate((t.contender_and_rebuilder, t.two_contenders, t.two_rebuilders)):
        yield f"8.4.{number + 1} modifiers", listed(*check.modifiers.values())
        yield f"8.4.{number + 1} talks", rolled(check.result)
    yield "9.1 modifiers", listed(*m.evaluation.modifiers.values())
    yield "9.1 evaluation", rolled(m.evaluation.result)
    reasons = ["Excellent", "Good", "Farm First and pleased", "Conservative", "Average"]
    reasons += ["Aggressive", "Win Now and displeased", "Poor"]
    yield "9.2 modifiers", modifiers(m.retained, *reasons)
    yield "9.2 employment", rolled(m.retained.result)
    yield "9.2 fired_headline_theme", rolled(m.fired)
    yield "9.2 hired_headline_theme", rolled(m.hired)


def by_age(steps, *columns):
    """Their targets and regression ranges, against the rolls on which ours move by `steps`."""

    def rolls(cell):
        wanted = numbers(cell + "+" * (steps > 0)) if cell else ()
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
    d, r, entry = R.development, R.retirement, dict(R.hof_path.entry)
    yield "10.1.1 hof_path", keyed({row.grade: row.roll for row in entry.pop("pitcher")})
    paths = {f"{kind} {hof_row(row)}": row.roll for kind in entry for row in entry[kind]}
    yield "10.2.1 hof_path", lambda rows: (paths, {f"{a} {b}": roll for a, b, roll in rows})
    yield "10.1.2.1 retirement", retirement(r.pitcher, r.pitcher_on_hof_path)
    yield "10.2.2.1 retirement", retirement(r.hitter, r.hitter_on_hof_path)
    for section in ("10.1.2.1", "10.2.2.2"):
        yield f"{section} hof_maintenance", keyed(dict(R.hof_path.maintenance.rows))
    tables = {
        "10.1.2.2 grade": [d.grade],
        "10.1.2.2 stamina": [d.stamina],
        "10.1.2.2 hr_tend": [d.top_hr_control, d.hr_control],
        "10.2.2.3 primary": [d.primary],
        "10.2.2.3 secondary": [d.secondary],
    }
    for name, columns in tables.items():
        yield f"{name}_target", by_age(1, *columns)
        yield f"{name}_regression", by_age(-1, *columns)
    for section in ("10.1.2.2", "10.2.2.3"):
        yield f"{section} breakthrough", rolled(d.breakthrough.hits)
    yield "10.1.2.2 stamina_max", keyed(d.most_stamina)
    yield "10.2.2.3 clutch_change", rolled(d.clutch)
    marks = {
        kind: {each: "P" if each in primaries else "S" for each in d.ceilings[kind]}
        for kind, primaries in d.primaries.items()
    }
    yield "10.2.2.3 primary_secondary", keyed(marks)


def money():
    m, c = R.money, R.contracts
    yield "11.1 salary_cap_mm", keyed({"equal": m.flat_cap, **m.caps})
    yield "11.2 salary_limits_mm", listed(m.minimum, m.round_to)
    yield "11.2.1 base_mm", keyed(m.grades["grade"])
    yield "11.2.1 hr_tend_mm", keyed(m.hr_control)
    yield "11.2.1 sp_stamina_mm", rolled(m.starter_stamina)
    yield "11.2.1 role_multiplier", keyed(m.role)
    yield "11.2.1 closer_stamina_mm", rolled(m.closer_stamina)
    for name in ("hitting", "power", "defense"):
        yield f"11.2.2 {name}_mm", keyed(m.grades[name])
    for section in ("2.2.1", "11.2.2"):
        yield f"{section} age_salary_multiplier", rolled(m.age)
    for tier, table in c.years.items():
        name = "contract_years_" + tier.replace(" ", "_").replace("Other", "other")
        yield from {f"6.3 {name}": d66_of(table), f"11.3 {name}": rolled(table)}.items()
        yield f"11.4 {name}", rolled(table)
    yield "11.4 offer_modifiers", listed(*c.offer.modifiers.values())
    yield "11.4 offer", rolled(c.offer.result)
    yield "11.4 player_modifiers", listed(*c.accepts.modifiers.values())
    yield "11.4 player_decision", rolled(c.accepts.result)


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
    pairs = {name: plain(compare(theirs[name])) for name, compare in comparisons.items()}
    differences = {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
    assert {name: differences[name] for name in differences.keys() - OVERRULED} == {}
    assert differences.keys() == OVERRULED

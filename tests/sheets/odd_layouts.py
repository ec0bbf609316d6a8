"""More ways to keep the sample league, each of which departs from Appendix E in a way or two."""

from tests.sheets.blind_layouts import (
    ARM,
    BAT,
    FREE_AGENTS,
    TEAMS,
    YEAR,
    banner,
    empty_book,
    pick,
    potentials,
    put,
)

ARMS = ["Pos", "Name", "Age", "GR", "ST", "HR Control", "Ceiling", "Yrs", "Salary"]
BATS = ["Pos", "Name", "Age", "H", "P", "D", "CL", "ARC", "Yrs", "Salary"]
BOTH = [*ARMS[:7], *BATS[3:]]
FARM = ["Pos", "Name", "Age", "Arch", "Prev Season", "Spring", "1/4", "1/2", "3/4"]
FACTS = ["Team", "Division", "Manager", "GM", "Risk", "Dev", "Build", "Budget"]
KEYS = ("name", *ARM, "ceiling", *BAT[1:], "archetype", "years", "salary")


def cells(player, header):
    values = [player.get("slot") or player["position"], *pick(player, *KEYS)]
    return pick(dict(zip(BOTH, values, strict=True)), *header)


def table(header, players):
    return [header, *(cells(player, header) for player in players)]


def roster(team):
    return team["pitchers"] + team["position_players"]


def prospects(team):
    return [
        pick(p, "position", "name", "age", "archetype") + potentials(p) for p in team["prospects"]
    ]


def facts(team):
    return [*pick(team, "name", "division", "manager"), *team["gm"].values(), team["budget"]]


def boxes(team):
    return [*zip(FACTS, facts(team), strict=True), ("Year", YEAR), ()]


def blocks(team):
    arms, bats = table(ARMS, team["pitchers"]), table(BATS, team["position_players"])
    return [*arms, [], *bats, [], FARM, *prospects(team), []]


def unsigned(header):
    return table(header, [p for p in FREE_AGENTS if ("grade" in p) == (header is ARMS)])


def book_of(tabs):
    book = empty_book()
    for title, rows in tabs.items():
        put(book.create_sheet(title), 1, 1, rows)
    return book


def with_pool(tabs):
    return book_of(tabs | {"Free Agents": table(BOTH, FREE_AGENTS)})


def front_offices():
    return {"Teams": [["Year", YEAR], [], FACTS, *map(facts, TEAMS)]}


def a_tab_each(rows):
    return with_pool({team["nickname"]: rows(team) for team in TEAMS})


def teams_as_subtitles():
    """One header at the top, and each team's name on a row of its own."""
    players = [r for t in TEAMS for r in ([t["name"]], *table(BOTH, roster(t))[1:], [])]
    farm = [r for t in TEAMS for r in ([t["nickname"]], *prospects(t))]
    return with_pool(front_offices() | {"Rosters": [BOTH, *players], "Farm": [FARM, *farm]})


def abbreviations():
    """Rosters use a code that only the list of teams explains."""
    codes = {team["id"]: team["city"][::2][:3].upper() + "X" for team in TEAMS}
    players = [[codes[t["id"]], *cells(p, BOTH)] for t in TEAMS for p in roster(t)]
    farm = [[codes[t["id"]], *row] for t in TEAMS for row in prospects(t)]
    teams = [["Year", YEAR], [], ["Abbr", *FACTS], *([codes[t["id"]], *facts(t)] for t in TEAMS)]
    return with_pool(
        {"Teams": teams, "Players": [["Team", *BOTH], *players], "Farm": [["Team", *FARM], *farm]}
    )


def a_tab_a_division():
    """Teams side by side."""
    book = with_pool({})
    for division in dict.fromkeys(team["division"] for team in TEAMS):
        tab = book.create_sheet(division)
        for across, team in enumerate(t for t in TEAMS if t["division"] == division):
            put(tab, 1, 1 + 11 * across, boxes(team) + blocks(team))
    return book


def sidebar():
    """The name is only a banner, and the boxes stand close beside the pitchers."""
    book = a_tab_each(lambda team: [[], [], *blocks(team)])
    for team in TEAMS:
        banner(book[team["nickname"]], 1, 1, 10, f"{YEAR} {team['name']}")
        put(book[team["nickname"]], 3, 12, boxes(team)[1:])
    return book


def boxes_at_the_foot():
    return a_tab_each(lambda team: blocks(team) + boxes(team))


def bands_of_labels():
    """Two rows of labels over values, hard against the first table."""

    def rows(team):
        values = facts(team)
        top = [
            [*FACTS[:3], "Year"],
            [*values[:3], YEAR],
            ["Owner", *FACTS[3:]],
            ["Me", *values[3:]],
        ]
        return [*top, ["Pitching"], *blocks(team)]

    return a_tab_each(rows)


def a_gap_under_the_labels():
    return a_tab_each(lambda team: [[*FACTS, "Year"], [], [*facts(team), YEAR], *blocks(team)])


def colons_in_cells_of_their_own():
    return a_tab_each(lambda team: [*([a, ":", b] for a, b in boxes(team)[:-1]), *blocks(team)])


def dashes_after_labels():
    return a_tab_each(lambda team: [*([f"{a} - {b}"] for a, b in boxes(team)[:-1]), *blocks(team)])


def three_tabs_a_team():
    """P is the pitching grade on one, and a row of averages ends another."""
    tabs = front_offices()
    for team in TEAMS:
        arms, bats = table(ARMS, team["pitchers"]), table(BATS, team["position_players"])
        tabs[f"{team['nickname']} P"] = [[*ARMS[:3], "P Grade", *ARMS[4:]], *arms[1:]]
        tabs[f"{team['nickname']} H"] = [*bats, [None, "Average", 28, *"BBCB"]]
        tabs[f"{team['nickname']} Farm"] = [FARM, *prospects(team)]
    return with_pool(tabs)


def gm_in_one_line():
    def rows(team):
        name, *style = team["gm"].values()
        other = [box for box in boxes(team) if not box or box[0] not in FACTS[3:7]]
        return [["GM", name, *style], *other, *blocks(team)]

    return a_tab_each(rows)


def gm_in_one_cell():
    def rows(team):
        style = " / ".join(facts(team)[4:7])
        other = [box for box in boxes(team) if not box or box[0] not in FACTS[4:7]]
        return [["GM Style", style], *other, *blocks(team)]

    return a_tab_each(rows)


def roles_by_subtitle():
    """No Pos column for pitchers."""

    def rows(team):
        arms = table(ARMS[1:], team["pitchers"])
        staff = [arms[0], ["Starters"], *arms[1:7], ["Bullpen"], *arms[7:11], ["Closer"], arms[11]]
        return [*boxes(team), *staff, *blocks(team)[len(arms) :]]

    return a_tab_each(rows)


def free_agents_under_one_title():
    rows = [row for team in TEAMS for row in (*boxes(team), *blocks(team))]
    pool = [["Free Agents"], [], ["Pitchers"], *unsigned(ARMS), [], ["Hitters"], *unsigned(BATS)]
    return book_of({"League": [*pool, [], *rows]})


def free_agents_side_by_side():
    book = book_of({"League": [row for team in TEAMS for row in (*boxes(team), *blocks(team))]})
    tab = book["League"]
    top = tab.max_row + 2
    banner(tab, top, 1, 21, "FREE AGENTS")
    put(tab, top + 1, 1, unsigned(ARMS))
    put(tab, top + 1, 12, unsigned(BATS))
    return book


def surnames_first():
    book = a_tab_each(lambda team: boxes(team) + blocks(team))
    players = FREE_AGENTS + [
        player for team in TEAMS for player in roster(team) + team["prospects"]
    ]
    turned = {player["name"]: ", ".join(player["name"].split(" ", 1)[::-1]) for player in players}
    for tab in book:
        for cell in tab["B"]:
            cell.value = turned.get(cell.value, cell.value)
    return book


def last_and_first():
    """Two columns of names on the team tabs, and one among the free agents."""

    def split(row):
        names = row and (["Last", "First"] if row[1] == "Name" else row[1].split(" ", 1)[::-1])
        return [*row[:1], *names, *row[2:]]

    return a_tab_each(lambda team: [*boxes(team), *map(split, blocks(team))])


def everyone_in_one_table():
    rows = [["Team", "Level", *BOTH, *FARM[4:]]]
    for team in TEAMS:
        rows += [[team["nickname"], "MLB", *cells(p, BOTH)] for p in roster(team)]
        rows += [
            [team["nickname"], "Minors", *cells(p, BOTH), *potentials(p)] for p in team["prospects"]
        ]
    rows += [[None, "FA", *cells(p, BOTH)] for p in FREE_AGENTS]
    return book_of(front_offices() | {"Players": rows})


def city_and_nickname():
    teams = [[t["city"], t["nickname"], *facts(t)[1:]] for t in TEAMS]
    listed = {"League": [["Year", YEAR], [], ["City", "Nickname", *FACTS[1:]], *teams]}
    return with_pool(listed | {team["name"]: blocks(team) for team in TEAMS})


def divisions_as_subtitles():
    rows = [["Year", YEAR], [], [FACTS[0], *FACTS[2:]]]
    for division in dict.fromkeys(team["division"] for team in TEAMS):
        rows += [[f"{division} Division"]]
        rows += [[t["name"], *facts(t)[2:]] for t in TEAMS if t["division"] == division]
    return with_pool({"League": rows} | {team["nickname"]: blocks(team) for team in TEAMS})


def divisions_in_the_standings():
    rows = []
    for division in dict.fromkeys(team["division"] for team in TEAMS):
        rows += [[division, "W", "L"]]
        rows += [[t["nickname"], 0, 0] for t in TEAMS if t["division"] == division]
    tabs = {t["nickname"]: [boxes(t)[0], *boxes(t)[2:], *blocks(t)] for t in TEAMS}
    return with_pool(tabs | {"Standings": rows})


def division_in_the_banner():
    def rows(team):
        return [[f"{team['name']} - {team['division']} Division"], *boxes(team)[2:], *blocks(team)]

    return a_tab_each(rows)


ODD_LAYOUTS = [
    teams_as_subtitles,
    abbreviations,
    a_tab_a_division,
    sidebar,
    boxes_at_the_foot,
    bands_of_labels,
    a_gap_under_the_labels,
    colons_in_cells_of_their_own,
    dashes_after_labels,
    three_tabs_a_team,
    gm_in_one_line,
    gm_in_one_cell,
    roles_by_subtitle,
    divisions_in_the_standings,
    free_agents_under_one_title,
    free_agents_side_by_side,
    surnames_first,
    last_and_first,
    everyone_in_one_table,
    city_and_nickname,
    divisions_as_subtitles,
    division_in_the_banner,
]

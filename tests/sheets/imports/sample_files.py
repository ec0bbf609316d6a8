"""Invented seasons in the shapes of the real files."""

import csv
import io

from config.settings import Settings
from engine.dice import Dice
from engine.imports import import_league, uses_dh
from engine.model.positions import FIELDERS
from engine.rules import load_rules

YEAR = 1961
TEAMS = {"OTT": "Elmport Otters", "OWL": "Ashford Owls"}


def import_source(source, **settings):
    """Found a league from the source, and return it with the import's result."""
    settings = Settings(**{"designated_hitter": uses_dh(source), "games": 12} | settings)
    return import_league(source, settings, load_rules(), Dice.seeded(1))


def note_subjects(result, kind):
    return [note.subject for note in result.notes if note.kind == kind]


def as_csv(rows, separator=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, {key: None for row in rows for key in row}, delimiter=separator)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().replace("\r\n", "\n")


class LahmanFiles:
    """A Lahman season of two teams, each with eight regulars, two reserves and twelve pitchers."""

    def __init__(self, year=YEAR, pitchers=12):
        self.year = year
        names = ("Teams", "People", "Batting", "Pitching", "Fielding", "Appearances", "Managers")
        self.files = {name: [] for name in names}
        for (team, name), league in zip(TEAMS.items(), ("AL", "NL"), strict=True):
            self.add_team(team, name, league, pitchers)

    def add_team(self, team, name, league, pitchers=12):
        row = {"lgID": league, "divID": "", "G": 162, "name": name, "park": f"{team} Yard"}
        self.files["Teams"].append({"yearID": self.year, "teamID": team, **row, "BPF": 100})
        for position in FIELDERS:
            self.add_hitter(f"{team}-{position}", team, position)
        self.add_hitter(f"{team}-bench", team, "1B", games=60, AB=200, H=50, HR=4)
        self.add_hitter(f"{team}-spare", team, "SS", games=40, AB=120, H=25, HR=0)
        for number in range(pitchers):
            starts = max(36 - 6 * number, 0)
            games, outs = starts or 50, 21 * starts or 240 - number
            self.add_pitcher(f"{team}-p{number}", team, G=games, GS=starts, IPouts=outs)

    def add_person(self, key, **facts):
        if not any(row["playerID"] == key for row in self.files["People"]):
            name = {"nameFirst": "José", "nameLast": key, "bats": "B", "throws": "L"}
            born = {"birthYear": self.year - 28, "birthMonth": 7}
            self.files["People"].append({"playerID": key, **born, **name} | facts)

    def add(self, file, key, team, **stats):
        self.add_person(key)
        self.files[file].append({"playerID": key, "yearID": self.year, "teamID": team, **stats})

    def add_hitter(self, key, team, position, games=150, **stats):
        line = {"AB": 550, "H": 150, "2B": 25, "3B": 5, "HR": 15, "RBI": 70, "BB": 50, "SB": 5}
        self.add("Batting", key, team, stint=1, **line | stats)
        if position:
            self.add("Appearances", key, team, **{"G_dh": 0, f"G_{position.lower()}": games})
        if position in FIELDERS:
            place = "OF" if position.endswith("F") else position
            self.add("Fielding", key, team, stint=1, POS=place, G=games, PO=200, A=10, E=5)

    def add_pitcher(self, key, team, **stats):
        outs = stats["IPouts"]
        line = {"H": outs // 3, "BB": outs // 9, "HR": outs // 27, "SV": 0, "GF": 0}
        self.add("Pitching", key, team, stint=1, **line | stats)
        self.add("Batting", key, team, stint=1, AB=outs // 9, H=0, HR=0, RBI=0)

    def row(self, file, key):
        return next(row for row in self.files[file] if key in (row.get("playerID"), row["teamID"]))

    def write(self, folder, resave=lambda text: text):
        folder.mkdir(exist_ok=True)
        for name, rows in self.files.items():
            if rows:
                (folder / f"{name}.csv").write_bytes(resave(as_csv(rows)).encode())
        return folder


BATTING = """\
Rk,Player,Age,Pos,G,PA,AB,H,2B,3B,HR,RBI,SB,BB,OPS,Pos,Player-additional
1,Abe Marsh*,31,C,120,450,400,100,20,0,9,40,0,50,.700,*2/H,marshab01
2,Bo Núñez#,28,1B,150,600,540,160,30,2,36,110,2,60,.925,*3,nunezbo01
3,Cy Reed (10-day IL)*,29,2B,140,560,520,140,22,4,5,45,20,40,.680,*4/6,reedcy01
4,Dan Pike,24,SS,145,580,540,130,20,5,0,35,30,40,.590,*6,pikeda01
5,Eli Stone,33,3B,130,520,470,125,25,1,16,70,1,50,.775,*5/3,stoneel01
6,Fitz Lowe,26,LF,135,540,490,135,28,3,22,80,6,50,.810,*7,lowefi01
7,Gus Vale,25,CF,155,650,590,170,30,9,13,60,35,60,.790,*8,valegu01
8,Hal Wren,30,RF,140,560,500,130,26,2,28,100,3,60,.830,*9,wrenha01
9,Ike Moss,35,UT,70,180,165,40,8,0,2,15,1,15,.630,45/H7,mossik01
10,Jud Hale,27,P,32,70,65,8,1,0,0,3,0,5,.320,1,haleju01
,Team Totals,,,162,4710,4280,1138,210,26,131,558,98,430,.750,,-9999
"""
PITCHING = """\
Rk,Player,Age,Pos,G,GS,GF,SV,IP,H,HR,BB,WHIP,Player-additional
1,Jud Hale*,27,SP,32,32,0,0,239.2,200,10,60,1.085,haleju01
2,Kit Ames,30,SP,30,30,0,0,180.1,190,30,65,1.414,ameski01
3,Lon Birch,32,CL,60,0,50,30,90.0,80,9,30,1.222,birchlo01
,Team Totals,,,162,62,50,30,510.0,470,49,155,1.225,-9999
"""
FIELDING = """\
,,,,,,,,,Total Zone,Total Zone,
Rk,Name,Age,G,Inn,PO,A,E,Fld%,Rtot,Rtot/yr,Pos Summary
1,Dan Pike,24,145,1250.1,230,420,30,.956,16,15,SS
2,Bo Núñez,28,150,1300.0,1200,90,0,1.000,-10,-9,1B-LF
3,Abe Marsh,31,118,1000.2,700,50,6,.992,,,C
"""
CLUTCH = """\
Name,Age,PA,WPA,Clutch
Bo Núñez#,28,600,3.1,-1.2
Dan Pike,24,580,-0.4,0.5
League Average,,600,0.0,0.0
"""
TABLES = {"batting": BATTING, "pitching": PITCHING, "fielding": FIELDING, "clutch": CLUTCH}


def write_bbref(folder, resave=lambda text: text, teams=("1984-Otters", "1985-Owls")):
    folder.mkdir(exist_ok=True)
    for team in teams:
        for kind, text in TABLES.items():
            (folder / f"{team}-{kind}.csv").write_bytes(resave(text).encode())
    return folder


CARDS = """\
Team,Name,Position,Qualities,Age,Bats,Stars,Manager,Park LHB,Park RHB
Otters,Al Ace,SP,"ACE, DB CONTROL, DB FLASH, EX STRONG",,,3,Sam Skipper,BIG,BIG•
Otters,Ben Work,SP,WORKMAN•,,,1,,,
Otters,Cal Close,CL,STAR FLASH STRONG•,33,,,,,
Otters,Dom Champ,1B,"CHAMPION, HR KING, SLUGGER•, GOLD, ACTIVE",,L,,,,
Otters,Ed Glove,2B/SS,"UTILITY, SCRAPPER, PROSPECT",,,,,,
Otters,Fay Second,2B,HERO,,,,,,
Otters,Gil Third,2B,,,,,,,
Owls,Al Ace,SP,STRUGGLER WILD,,,,,SMALL,SMALL
Free Agents,Hy Hope,OF,HERO•,,,,,,
"""


def _semicolons(text):
    rows = csv.reader(io.StringIO(text))
    lines = (";".join(cell.replace(".", ",") for cell in row) for row in rows)
    return "\n".join(lines)


def _heading_line(text):
    return next(line for line in text.splitlines() if not line.startswith(",,"))


# The ways that people and their spreadsheets save a table.
RESAVED = {
    "semicolons and decimal commas": _semicolons,
    "tabs": lambda text: _semicolons(text).replace(";", "\t"),
    "byte-order mark and CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "capitals": lambda text: text.replace(_heading_line(text), _heading_line(text).upper()),
    "title": lambda text: 'My "best, season\n\n' + text,
    "blank rows": lambda text: text.replace("\n", "\n\n,,\n"),
    "repeated headings": lambda text: f"{text}{_heading_line(text)}\n",
    "footer": lambda text: text + "\nSaved on Tuesday\n",
}

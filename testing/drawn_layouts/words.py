"""Headings, labels and titles for a drawn layout, in one language or in none."""

LANGUAGES = ("English", "Spanish", "French", "German", "nonsense")

# By the meaning that each has in the layout map: English spellings, then one for each language.
_WORDS = {
    "Team": ("Team, Club", "Equipo", "Équipe", "Mannschaft"),
    "List": ("Level, List", "Nivel", "Niveau", "Ebene"),
    "Position": ("Pos, Position, Slot, Role", "Posición", "Poste", "Position"),
    "Name": ("Name, Player", "Nombre", "Joueur", "Spieler"),
    "First Name": ("First Name, First", "Nombre", "Prénom", "Vorname"),
    "Last Name": ("Last Name, Surname", "Apellido", "Nom", "Nachname"),
    "Age": ("Age", "Edad", "Âge", "Alter"),
    "Year of birth": ("Born, Birth Year, YOB", "Nacido", "Naissance", "Jahrgang"),
    "Grade": ("GR, Grade, Rating", "Grado", "Cote", "Note"),
    "Stamina": ("ST, Stamina", "Resistencia", "Endurance", "Ausdauer"),
    "HR Control": ("HR Control, HR Tend, Gopher", "Control HR", "Contrôle CC", "HR Kontrolle"),
    "GR Ceiling": ("Ceiling, GR Ceiling, Upside", "Techo", "Plafond", "Obergrenze"),
    "Hitting": ("H, Hitting, Contact", "Bateo", "Frappe", "Schlag"),
    "Power": ("P, Power, Pop", "Poder", "Puissance", "Kraft"),
    "Defense": ("D, Defense, Glove", "Defensa", "Défense", "Abwehr"),
    "Clutch": ("CL, Clutch", "Oportuno", "Sang-froid", "Nerven"),
    "Ratings": ("Ratings, Grades, Card", "Notas", "Cotes", "Werte"),
    "Archetype": ("ARC, Archetype, Type", "Arquetipo", "Profil", "Typ"),
    "Years": ("Yrs, Years, Years Left", "Años", "Années", "Jahre"),
    "Last year": ("Thru, Through, Final Year", "Hasta", "Jusqu'en", "Bis"),
    "Year of free agency": ("FA Year, Free Agent In", "Libre en", "Autonome en", "Frei ab"),
    "Salary": ("Salary, Sal, Pay", "Salario", "Salaire", "Gehalt"),
    "Whole contract": ("Total, Contract $, Value", "Monto", "Valeur", "Gesamt"),
    "Contract": ("Contract, Deal", "Contrato", "Contrat", "Vertrag"),
    "Prev Season": ("Prev Season, Last Season", "Anterior", "Précédent", "Vorjahr"),
    "Spring": ("Spring", "Primavera", "Printemps", "Frühling"),
    "1/4": ("1/4, Quarter", "Cuarto", "Quart", "Viertel"),
    "1/2": ("1/2, Half", "Mitad", "Moitié", "Hälfte"),
    "3/4": ("3/4, Three-Quarter", "Tres cuartos", "Trois quarts", "Dreiviertel"),
    "Notes": ("Notes, Scout says", "Apuntes", "Remarques", "Bemerkung"),
    "Jersey": ("No., Jersey", "Dorsal", "Numéro", "Trikot"),
    "Team Name": ("Team, Team Name, Club", "Equipo", "Équipe", "Mannschaft"),
    "City": ("City", "Ciudad", "Ville", "Stadt"),
    "Nickname": ("Nickname", "Apodo", "Surnom", "Spitzname"),
    "League": ("League", "Liga", "Ligue", "Liga"),
    "Year": ("Year, Season", "Temporada", "Saison", "Saison"),
    "Division": ("Division, Div", "División", "Division", "Staffel"),
    "Manager": ("Manager, Skipper", "Mánager", "Gérant", "Trainer"),
    "GM Name": ("GM, General Manager", "Gerente", "Directeur général", "Sportdirektor"),
    "Risk": ("Risk", "Riesgo", "Risque", "Risiko"),
    "Dev": ("Dev", "Desarrollo", "Développement", "Entwicklung"),
    "Build": ("Build", "Enfoque", "Construction", "Aufbau"),
    "Budget": ("Budget, Salary Cap", "Presupuesto", "Budget", "Etat"),
    "Ballpark Name": ("Ballpark, Stadium", "Estadio", "Stade", "Stadion"),
    "Ballpark Quality": ("Park Quality", "Tipo de estadio", "Type de stade", "Stadionart"),
    "pitchers": ("Pitchers, Pitching Staff", "Lanzadores", "Lanceurs", "Werfer"),
    "hitters": ("Hitters, Lineup", "Bateadores", "Frappeurs", "Schlagleute"),
    "prospects": ("Prospects, Farm", "Prospectos", "Espoirs", "Talente"),
    "rosters": ("Rosters", "Plantillas", "Effectifs", "Kader"),
    "teams": ("Teams, Clubs", "Equipos", "Équipes", "Vereine"),
    "free agents": ("Free Agents, FA", "Agentes Libres", "Joueurs autonomes", "Freie Spieler"),
}

# A commissioner's own words for the handbook's, by the meaning that they belong to.
OWN_WORDS = {
    "HR Control": {"TOUGH": "Stingy", "TOUGH•": "Tight", "SHAKY•": "Loose", "SHAKY": "Leaky"},
    "Archetype": {
        "5E": "Phenom",
        "5T": "Natural",
        "HE": "Captain",
        "HK": "Masher",
        "DS": "Vacuum",
        "JM": "Grinder",
    },
}


def draw_words(dice, language):
    """Return the word for each meaning. Nonsense words are all different."""
    if language == "nonsense":
        made_up = [a + b for a in ("Zor", "Quib", "Vex", "Mup", "Glon", "Yab") for b in _ENDINGS]
        return dict(zip(_WORDS, dice.sample(made_up, len(_WORDS)), strict=True))
    column = LANGUAGES.index(language)
    return {key: dice.choice(words[column].split(", ")) for key, words in _WORDS.items()}


_ENDINGS = ("ak", "ith", "ul", "enk", "osh", "ib", "urp", "ax", "eem", "oz")

"""Awards, careers, the Hall of Fame and all-time records. The handbook has none of these.

Start with `season`, which runs when the playoffs end. It picks the winners (`awards`), adds the
year to each career (`hall_of_fame`), and then to each team's records (`running_totals`).
"""

"""From what was found on the tabs to a league, with a note of where each fact came from."""

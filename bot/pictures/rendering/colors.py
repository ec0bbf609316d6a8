"""The colors that every picture shares, and teams' colors made dark enough to read."""

from matplotlib.colors import is_color_like, to_hex, to_rgb

from engine.model.colors import luminance

BACKGROUND, TEXT_COLOR, GRAY, FAINT = "#FBF8F1", "#1D232B", "#68707A", "#DAD6CB"

_MIN_CONTRAST = 3  # that WCAG asks of lines and large text
_DARKER = 0.03  # the share of black that is added at a time


def mix(color: str, other: str, share: float) -> str:
    """Return a color with this share of another in it."""
    pairs = zip(to_rgb(color), to_rgb(other), strict=True)
    red, green, blue = (ours + share * (theirs - ours) for ours, theirs in pairs)
    return to_hex((red, green, blue))


def darken(team_color: str, contrast: float, against: str = "#FFFFFF") -> str:
    """Return a team's RRGGBB color, made only as much darker as this contrast ratio takes."""
    if not is_color_like(f"#{team_color}"):
        return TEXT_COLOR
    color = to_hex(f"#{team_color}")
    while (luminance(against[1:]) + 0.05) / (luminance(color[1:]) + 0.05) < contrast:
        color = mix(color, "black", _DARKER)
    return color


def readable_color(team_color: str) -> str:
    """Return a team's color, darkened if it would be hard to see on the background."""
    return darken(team_color, _MIN_CONTRAST, BACKGROUND)

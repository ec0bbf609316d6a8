"""Draw the pictures of moments, in their teams' colors and in type that a phone can read."""

from bot.pictures.figures import ChampionCard, FarewellCard, TradeCard, TradedPlayer, TradeSide
from bot.pictures.rendering.canvas import WIDTH, Canvas, drawable_text
from bot.pictures.rendering.colors import BACKGROUND, FAINT, GRAY, TEXT_COLOR, darken, mix
from bot.pictures.rendering.emblems import (
    GOLD,
    draw_exchange,
    draw_jersey,
    draw_rays,
    draw_star,
    draw_trophy,
)
from bot.text.grammar import count_of, surname
from bot.text.names import with_article

_CENTER, _EDGE = WIDTH / 2, 50
_ROOM = WIDTH - 2 * _EDGE
_TEXT, _STRONG, _NAME = 32, 44, 76
_DEEP, _BRIGHT = 9, 4.5  # contrasts with white: behind gold, and behind large white text

_TITLE_HEIGHT, _FINAL_HEIGHT = 720, 250
_TILE_WIDTH, _TILE_GAP = 150, 10

_TRADE_HEADING, _TEAM_ROW, _PLAYER_ROW, _SIDE_END = 116, 128, 104, 50
_MAX_TRADED = 5  # rows on one side
_BADGE_RADIUS = 42

_FAREWELL_HEIGHT, _CAREER_ROW = 730, 96


def draw_champion(card: ChampionCard) -> bytes:
    """Return a PNG of the trophy over the champion's name, and the final's games under it."""
    color = darken(card.color, _DEEP)
    canvas = Canvas(_TITLE_HEIGHT + _FINAL_HEIGHT * bool(card.scores), background=color)
    draw_rays(canvas, _CENTER, 200, mix(color, "white", 0.07))
    draw_trophy(canvas, _CENTER, 50)
    canvas.text(_CENTER, 420, f"{card.year} CHAMPIONS", 58, GOLD, bold=True, align="center")
    name = drawable_text(card.team, "★ ★ ★")
    canvas.text_block(_CENTER, 540, name, _ROOM, _NAME + 8, "white", bold=True, align="center")
    season = f"{card.record} in the regular season" if card.record else ""
    canvas.text_block(_CENTER, 660, drawable_text(season), _ROOM, 36, "white", align="center")
    if card.scores:
        _draw_final(canvas, card, color)
    return canvas.png()


def _draw_final(canvas: Canvas, card: ChampionCard, color: str) -> None:
    top, games = _TITLE_HEIGHT, len(card.scores)
    canvas.box(0, top, WIDTH, _FINAL_HEIGHT, BACKGROUND)
    canvas.box(0, top, WIDTH, 8, GOLD)
    wins = sum(ours > theirs for ours, theirs in card.scores)
    result = f"Won the final {wins}-{games - wins}" if games > 1 else "Won the final"
    if opponent := drawable_text(card.opponent):
        result += f" against {with_article(opponent)}"
    canvas.text_block(_CENTER, top + 62, result, _ROOM, 36, bold=True, align="center")
    step = min(_TILE_WIDTH, (_ROOM + _TILE_GAP) / games)
    width = step - _TILE_GAP
    for place, (ours, theirs) in enumerate(card.scores):
        x, score = _CENTER + (place - (games - 1) / 2) * step, f"{ours}-{theirs}"
        fill, ink = (color, "white") if ours > theirs else (FAINT, TEXT_COLOR)
        canvas.box(x - width / 2, top + 116, width, 104, fill)
        canvas.text(x, top + 142, f"G{place + 1}", 24, ink, align="center")
        size = canvas.size_to_fit(score, width - 12, 40, bold=True)
        canvas.text(x, top + 186, score, size, ink, bold=True, align="center")


def draw_trade(card: TradeCard) -> bytes:
    """Return a PNG of the two teams, one above the other, each with the players that it gets."""
    upper, lower = card.teams
    seam = _TRADE_HEADING + _side_height(upper)
    canvas = Canvas(seam + _side_height(lower))
    y = _TRADE_HEADING / 2
    canvas.text(_EDGE, y, "TRADE", 64, bold=True)
    when = canvas.fit(drawable_text(card.when), _ROOM - 280, _TEXT)
    canvas.text(WIDTH - _EDGE, y, when, _TEXT, GRAY, align="right")
    _draw_side(canvas, upper, _TRADE_HEADING, "one team")
    _draw_side(canvas, lower, seam, "the other team")
    canvas.box(0, seam - 4, WIDTH, 8, BACKGROUND)
    draw_exchange(canvas, WIDTH - _EDGE - 56, seam)
    return canvas.png()


def _side_height(side: TradeSide) -> int:
    return _TEAM_ROW + _PLAYER_ROW * min(max(len(side.gets), 1), _MAX_TRADED) + _SIDE_END


def _draw_side(canvas: Canvas, side: TradeSide, top: float, unnamed: str) -> None:
    color = darken(side.color, _BRIGHT)
    canvas.box(0, top, WIDTH, _side_height(side), color)
    canvas.box(0, top, WIDTH, _TEAM_ROW - 24, mix(color, "black", 0.28))
    name = drawable_text(side.team)
    team = f"To {with_article(name) if name else unnamed}"
    canvas.text_block(_EDGE, top + 54, team, _ROOM - 130, _STRONG, "white", bold=True)
    shown = side.gets if len(side.gets) <= _MAX_TRADED else side.gets[: _MAX_TRADED - 1]
    y = top + _TEAM_ROW + _PLAYER_ROW / 2
    for player in shown:
        _draw_traded(canvas, player, y, color)
        y += _PLAYER_ROW
    if left_out := len(side.gets) - len(shown):
        canvas.text(_EDGE, y, f"and {count_of(left_out, 'more player')}", _STRONG, "white")
    elif not shown:
        canvas.text(_EDGE, y, "No players", _STRONG, "white")


def _draw_traded(canvas: Canvas, player: TradedPlayer, y: float, color: str) -> None:
    x, position = _EDGE + _BADGE_RADIUS, drawable_text(player.position)
    canvas.disc(x, y, _BADGE_RADIUS, "white")
    canvas.text_block(x, y, position, 1.7 * _BADGE_RADIUS, 34, color, bold=True, align="center")
    name, left = drawable_text(player.name, "A player"), x + _BADGE_RADIUS + 24
    canvas.text_block(left, y, name, WIDTH - _EDGE - 140 - left, 54, "white", bold=True)
    canvas.text(WIDTH - _EDGE, y, f"age {player.age}", _TEXT + 2, "white", align="right")


def draw_farewell(card: FarewellCard) -> bytes:
    """Return a PNG of the player's jersey on its hanger, over what he did."""
    lines = list(filter(None, map(drawable_text, card.career)))
    career_height = _CAREER_ROW * len(lines) + 56 if lines else 0
    color, name = darken(card.color, _DEEP), drawable_text(card.player)
    canvas = Canvas(_FAREWELL_HEIGHT + career_height, background=color)
    draw_rays(canvas, _CENTER, 250, mix(color, "white", 0.07))
    position = drawable_text(card.position)
    draw_jersey(canvas, _CENTER, 30, surname(name).upper(), position, darken(card.color, _BRIGHT))
    canvas.text(_CENTER, 490, "FAREWELL", _STRONG, GOLD, bold=True, align="center")
    canvas.text_block(
        _CENTER, 582, name or "★ ★ ★", _ROOM, _NAME, "white", bold=True, align="center"
    )
    facts = " · ".join(filter(None, (drawable_text(card.team), f"Retires at {card.age}")))
    canvas.text_block(_CENTER, 678, facts, _ROOM, 36, "white", align="center")
    if lines:
        canvas.box(0, _FAREWELL_HEIGHT, WIDTH, career_height, BACKGROUND)
        canvas.box(0, _FAREWELL_HEIGHT, WIDTH, 8, GOLD)
    for place, line in enumerate(lines):
        y = _FAREWELL_HEIGHT + 32 + _CAREER_ROW * (place + 0.5)
        draw_star(canvas, _EDGE + 18, y, 20, color)
        canvas.text_block(_EDGE + 60, y, line, _ROOM - 60, 36)
    return canvas.png()

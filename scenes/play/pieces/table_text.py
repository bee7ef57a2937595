"""What is lettered on the felt: the rules, the insurance question and the bet being built."""

from functools import partial

from pygame import FRect

from engine.round import Phase
from engine.rules import MAX_BET, MIN_BET, Rules
from engine.view import View
from game.art import effects, felt, palette
from game.art.felt import Ink
from game.art.lettering import CAPITALS, STRONG, TITLE, TextStyle, size_to_fit
from game.i18n import Translator
from game.render.canvas import Canvas
from game.render.motion import FADE, Piece, Pieces, Pose
from game.ui.boxes import box
from game.ui.text import draw_text
from scenes.play.layout.hands import BETTING_SPOT_SIZE
from scenes.play.layout.window import WindowLayout
from scenes.play.pieces import layers
from scenes.wording import results, words

BET_GLOW_SIZE = (344, 156)
LIMITS_APART = 124  # points from the middle of the betting spot
AMOUNT_SIZE = 66  # points
SPOT_AMOUNT_SIZE = 28  # points, at a full table
ABOVE_SPOT = 3
LEAST_SMALL_PRINT = 0.85  # of its size, to make room for another rule
BET_FADE = 0.14  # seconds


def draw_rays(size: tuple[float, float], strength: float, canvas: Canvas, pose: Pose) -> None:
    image = effects.rays((canvas.px(size[0]), canvas.px(size[1])), strength)
    canvas.image(image, pose.x, pose.y)


def _print(canvas: Canvas, text: str, style: TextStyle, room: float) -> felt.Print:
    text = text.upper()
    size = max(canvas.viewport.least_text, size_to_fit(text, style, canvas.scale, room))
    canvas.printed.append((text, size))
    return felt.Print(text, size)


def _small_print(canvas: Canvas, tr: Translator, rules: Rules, style: TextStyle, room: float) -> str:
    """The soft 17, and as many of the other rules as there is room for."""
    least = max(canvas.viewport.least_text, canvas.px(style.size * LEAST_SMALL_PRINT))
    line = words.dealer_rule(tr, rules)
    for rule in words.other_rules(tr, rules):
        longer = f"{line} · {rule}"
        if rule != words.payout_rule(tr, rules) and size_to_fit(longer.upper(), style, canvas.scale, room) >= least:
            line = longer
    return line


def _draw_rules(tr: Translator, rules: Rules, ink: Ink, canvas: Canvas, pose: Pose) -> None:
    room = canvas.px(pose.width) * felt.RULES_ROOM
    draw_arcs(words.payout_rule(tr, rules), _small_print(canvas, tr, rules, ink.rules, room), ink, canvas, pose)


def draw_arcs(payout: str, small_print: str, ink: Ink, canvas: Canvas, pose: Pose) -> None:
    """Draw the two curved lines that a felt has."""
    width = canvas.px(pose.width)
    room = width * felt.RULES_ROOM
    upper = _print(canvas, payout, ink.payout, room)
    lower = _print(canvas, small_print, ink.rules, room)
    canvas.image(felt.house_rules(canvas.scale, width, upper, lower, ink), pose.x, pose.y)


def _draw_band(text: str, ink: Ink, canvas: Canvas, pose: Pose) -> None:
    width = canvas.px(pose.width)
    line = _print(canvas, text, ink.insurance, width * felt.RIBBON_ROOM)
    canvas.image(felt.insurance_band(canvas.scale, width, line, ink), pose.x, pose.y)


def _draw_question(text: str, ink: Ink, canvas: Canvas, pose: Pose) -> None:
    _draw_band(" ", ink, canvas, pose)
    draw_text(canvas, text, STRONG.replace(16, ink.payout.colour), box(pose.x, pose.y - 32, pose.width - 20, 20))


def _draw_bet(tr: Translator, amount: int, spot: FRect, canvas: Canvas, pose: Pose) -> None:
    heading = tr("Your bet") if amount else tr("Choose your chips")
    share = spot.h / BETTING_SPOT_SIZE[1]  # the amount shrinks with its spot
    amount_size = AMOUNT_SIZE * share
    draw_text(canvas, heading, CAPITALS.replace(13), box(spot.centerx, spot.y - amount_size - 6, 300, 18))
    amount_room = box(spot.centerx, spot.y - amount_size / 2 + 1, 200, amount_size)
    draw_text(canvas, tr.number(amount), TITLE.replace(amount_size), amount_room)
    for side, label, limit in ((-1, tr("Min"), MIN_BET), (1, tr("Max"), MAX_BET)):
        x = spot.centerx + side * LIMITS_APART
        draw_text(canvas, label, CAPITALS, box(x, spot.centery - 12, 70, 16))
        draw_text(canvas, tr.number(limit), TITLE.replace(22, palette.GOLD), box(x, spot.centery + 10, 70, 28))


def rules_or_question(tr: Translator, window: WindowLayout, view: View, rules: Rules, name: str, ink: Ink) -> Pieces:
    """The print on the band: the rules and the table's name, or the insurance question, or nothing under a banner."""
    at = Pose(*window.band.center, window.band.w)
    announcing_blackjack = view.phase is Phase.DEALING and results.has_blackjack(view)
    if view.phase is Phase.RESULT or announcing_blackjack:
        return {}
    if view.phase is Phase.INSURANCE:
        question = tr("Insurance costs {cost} and pays 2 to 1", cost=view.bet / 2)
        if words.is_even_money(view):
            question = tr("Blackjack! Do you take even money?")
        return {"question": Piece(partial(_draw_question, question, ink), at, layers.PRINT, fades_in_steps=True)}
    return {
        "rules": Piece(partial(_draw_rules, tr, rules, ink), at, layers.PRINT, delay=FADE, fades_in_steps=True),
        "band": Piece(partial(_draw_band, name, ink), at, layers.PRINT, delay=FADE, fades_in_steps=True),
    }


def bet(tr: Translator, spot: FRect, amount: int) -> Pieces:
    glow = Pose(spot.centerx, spot.centery - 16)
    return {
        "glow": Piece(partial(draw_rays, BET_GLOW_SIZE, 0.5), glow, layers.GLOW, BET_FADE, fades_in_steps=True),
        "your bet": Piece(partial(_draw_bet, tr, amount, spot), Pose(*spot.center), layers.LABELS, BET_FADE),
    }


def _draw_amount(text: str, colour: str, width: float, canvas: Canvas, pose: Pose) -> None:
    draw_text(canvas, text, TITLE.replace(SPOT_AMOUNT_SIZE, colour), box(pose.x, pose.y, width, SPOT_AMOUNT_SIZE))


def amount_place(spot: FRect) -> FRect:
    """Where the amount stands above a betting spot at a full table."""
    return box(spot.centerx, spot.y - SPOT_AMOUNT_SIZE / 2 - ABOVE_SPOT, spot.w, SPOT_AMOUNT_SIZE)


def bets(tr: Translator, spots: list[FRect], amounts: list[int]) -> Pieces:
    """The amount on each of the player's spots at a full table."""
    pieces: Pieces = {}
    for number, (spot, amount) in enumerate(zip(spots, amounts, strict=True)):
        draw = partial(_draw_amount, tr.number(amount), TITLE.colour if amount else palette.MUTED, spot.w)
        pieces[f"amount {number}"] = Piece(draw, Pose(*amount_place(spot).center), layers.LABELS, BET_FADE)
    return pieces

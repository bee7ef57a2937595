"""The welcome, shown over the table the first time."""

from dataclasses import replace

from pygame import FRect

from game.art import palette
from game.art.lettering import BODY, FIGURE, NOTE
from game.art.plates import Plate
from game.i18n import N_, languages
from game.input.intents import Intent
from game.settings import OPTIONS
from game.ui.boxes import box, columns, cut_bottom, cut_left, rows
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes.panels.option import draw_option
from scenes.panels.panel import Panel

STEPS = (
    ("double", N_("Choose chips for your bet, and deal.")),
    ("hit", N_("Hit for another card, or stand.")),
    ("split", N_("Double or split when it pays. Hint shows you when.")),
    ("check", N_("Beat the dealer without going over 21.")),
)


class WelcomePanel(Panel):
    title = N_("Welcome to Blackjack")
    wide_size, tall_size = (600, 420), (400, 520)
    closable = False

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        tr, side = self.tr, canvas.viewport.target
        if canvas.viewport.tall:
            language, play = rows(cut_bottom(area, 2 * side + 10), 2, 10)
        else:
            language, play = columns(cut_bottom(area, side), 2, 16)
        buttons.button(Control("play", play, self.close, tr("Let’s play"), "play", lit=True))
        if buttons.focused in (None, "play"):
            buttons.glyph(Intent.CONFIRM, play.centerx, play.y + 1)
        option = replace(OPTIONS["language"], values=languages())
        draw_option(buttons, "language", option, tr.language, language, self.game.preferences.change)
        note = tr("The chips are only for fun: there is nothing to buy and nothing to win.")
        canvas.paragraph(note, NOTE.but(14), cut_bottom(area, 42, 0), centred=True, middle=True)
        for number, ((icon, step), row) in enumerate(zip(STEPS, rows(area, len(STEPS), 2), strict=True), 1):
            badge = box(*cut_left(row, 36, 12).center, 34, 34)
            canvas.plate(badge, Plate(palette.LIT, cut=9.5, inlay=False))
            canvas.text(str(number), FIGURE.but(19, palette.DARK), badge.inflate(-8, -10))
            if not canvas.viewport.tall:
                canvas.icon(icon, *cut_left(row, 28, 12).center, 26, palette.BRASS)
            canvas.paragraph(tr(step), BODY.but(17), row, middle=True)

    def shown(self) -> None:
        """Nothing was pressed to open it, so there is no second click to guard against."""

    def close(self) -> None:
        self.game.preferences.change(welcomed=True)
        super().close()

"""The felt that every scene with cards has, and the parts that a scene lays on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pygame import FRect

from engine.hand import Hand
from engine.round import Phase
from engine.rules import Rules
from engine.view import View
from game.art.themes import THEMES, Theme
from game.i18n import Translator
from game.render.canvas import Canvas
from game.render.motion import Pieces
from game.render.renderer import Drawing
from game.scene import Game
from game.ui.buttons import Feedback
from game.ui.control import Control
from game.ui.outline import Outline, Part, Passage
from scenes.play.layout.hands import ALONE, Seating, lay_out_hands
from scenes.play.layout.window import WindowLayout
from scenes.play.pieces.animator import TableAnimator
from scenes.play.pieces.shoe_and_stack import Levels, draw_table


@dataclass(frozen=True)
class FeltPart:
    """Something on the felt, laid out: what moves, what can be pressed, what is read out, and what is drawn."""

    pieces: Pieces = field(default_factory=dict)
    controls: Sequence[Control] = ()
    passages: Callable[[], Sequence[Passage]] = tuple  # put into words only if there is a screen reader to tell
    under_cards: Drawing | None = None
    over_cards: Callable[[Canvas, Feedback], None] | None = None


class Felt:
    """The table top and the moving pieces. A scene calls `arrange`, builds its parts, and has them shown."""

    def __init__(self, game: Game, view: View, for_chips: bool) -> None:
        self.game = game
        self.animator = TableAnimator(game, view, for_chips)
        self.window = WindowLayout.of(game.viewport)
        self.hands = lay_out_hands(self.window, view, odds_shown=False)
        self.rules = view.rules
        self.theme: Theme = game.theme
        self.hides_totals: bool | None = None  # set by a scene that does not follow the setting
        self._parts: Sequence[FeltPart] = ()
        self._usual_hands = self.hands  # before a scene has moved them, as the match does for its rivals
        self._usual_hands_for: object = None
        self._layouts = 0
        self._levels = Levels.of(view)
        self._was_resized = False

    @property
    def tr(self) -> Translator:
        return self.game.tr

    @property
    def view(self) -> View:
        """The table as the player has seen it so far."""
        return self.animator.view

    def shows_total(self, hand: Hand) -> bool:
        """Whether the total of this hand, which may be the dealer's, is shown and read out."""
        hides = self.game.settings.hide_totals if self.hides_totals is None else self.hides_totals
        return not hides or hand.outcome is not None or self.view.phase is Phase.RESULT

    def arrange(self, rules: Rules, room_for_odds: bool = False, seating: Seating = ALONE) -> None:
        """Work out the places on a table with these rules. A round on the felt keeps the seating that it has."""
        viewport = self.game.viewport
        surrender = self.view.rules.surrender
        self._was_resized = self.window.viewport != viewport
        if self._was_resized or surrender != self.window.has_surrender:
            self.window = WindowLayout.of(viewport, surrender)
        self.rules = rules
        self.theme = THEMES[self.game.settings.theme_for(rules)]
        self._levels = Levels.of(self.shoe_of(self.animator.staged))
        given = (self.window, self.animator.staged, room_for_odds, seating)
        if given != self._usual_hands_for:  # a card that lands changes no places
            self._usual_hands_for = given
            self._usual_hands = lay_out_hands(*given)
        self.hands = self._usual_hands

    def show(self, parts: Sequence[FeltPart], at_once: bool) -> None:
        """Lay these parts on the felt, to be drawn and read out in their order.

        Their pieces glide to their places unless `at_once`.
        """
        self._parts = parts
        self._layouts += 1
        pieces = {key: piece for part in parts for key, piece in part.pieces.items()}
        self.animator.show(pieces, at_once or self._was_resized)

    def shoe_of(self, view: View) -> View:
        """The view to draw the shoe from.

        A table that the player has moved to has a full shoe of its own, even before its first deal.
        """
        return view if view.rules == self.rules else View(self.rules, view.chips, self.rules.full_shoe)

    def draw(self, canvas: Canvas, feedback: Feedback) -> None:
        """Between two layouts, nothing changes but the pieces, the stack's number and the feedback."""
        canvas.section((self, "under"), self._draw_under_cards, self._layouts, self.animator.stack_shown)
        self.animator.draw(canvas, self.window, self.theme.back)
        canvas.section((self, "over"), self._draw_over_cards, self._layouts, feedback)

    def _draw_under_cards(self, canvas: Canvas, _layout: int, _stack: float) -> None:
        canvas.group(draw_table, self.window, self._levels, self.theme, self.rules.penetration)
        for part in self._parts:
            if part.under_cards:
                part.under_cards(canvas)

    def _draw_over_cards(self, canvas: Canvas, _layout: int, feedback: Feedback) -> None:
        for part in self._parts:
            if part.over_cards:
                part.over_cards(canvas, feedback)

    def outline(self) -> Outline:
        read_out: list[Part] = [passage for part in self._parts for passage in part.passages()]
        read_out += [control for part in self._parts for control in part.controls]
        return Outline(read_out, [], [], FRect(), settled=self.view.phase is not Phase.DEALING)

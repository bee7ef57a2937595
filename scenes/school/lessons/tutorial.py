"""“Teach me”: a few guided hands on the real felt, at a table of their own."""

from functools import partial

from pygame import FRect

from engine.bet import Bet
from engine.events import Event
from engine.round import Phase
from engine.rules import PAYOUTS, Action
from engine.school.course import Lesson
from engine.table import Table
from engine.view import View
from game.art.lettering import BODY
from game.i18n import N_, Translator
from game.input.intents import Intent
from game.panel.scene import Panel
from game.render.canvas import Canvas
from game.render.motion import Pieces
from game.scene import Game
from game.ui.buttons import Feedback, draw_button
from game.ui.control import Control
from game.ui.page import Page
from scenes.play import betting, hand_labels, shoe_and_stack, table_text, words
from scenes.play.banner import banner
from scenes.play.chip_pieces import chip_pieces
from scenes.play.move_buttons import table_button
from scenes.play.scene import PlayScene
from scenes.school.lessons.lesson_page import open_lesson
from scenes.school.lessons.result import add_two_buttons
from scenes.school.lessons.tutorial_script import CHIP, DEAL, NEXT, TUTORIAL_BET, TutorialStep, tutorial_steps

PURPOSES = {
    "hit": N_("“Hit” takes another card."),
    "stand": N_("“Stand” ends your turn."),
    "double": N_("“Double” doubles the bet for one last card."),
    "split": N_("“Split” makes two hands of a pair."),
    "surrender": N_("“Surrender” gives up for half the bet."),
    "hint": N_("At the table, “Hint” names the move to make."),
}


class TutorialScene(PlayScene):
    """Says one sentence at a time, and waits for the lit button. Any other says what it is for."""

    def __init__(self, game: Game) -> None:
        self._table = Table(game.settings.rules, seed=0)
        super().__init__(game, View.of(self._table), for_chips=True)
        self._steps = tutorial_steps(self._table.rules)
        self._done = 0  # steps
        self._bet = Bet(0, self._table.chips)
        self._explained: str | None = None  # a second press on this control brings the step's sentence back
        self.focus = CHIP

    @property
    def step(self) -> TutorialStep:
        return self._steps[self._done]

    @property
    def awaited(self) -> str:
        """The name of the control that leads on."""
        return DEAL if self.step.waits_for == NEXT else self.step.waits_for

    @property
    def _pointed_at(self) -> str:
        """Not the button in the corner, so that the sentences stay under the cards."""
        return "" if self.awaited == DEAL else self.awaited

    @property
    def _betting(self) -> bool:
        return self.view.phase is Phase.BETTING and self._table.round is None

    # Input

    def press(self, control: Control) -> None:
        if control.name == "menu":
            super().press(control)
        elif control.name == self.awaited:
            self.game.sounds.play("chip" if control.name == CHIP else "tap")
            self._go_on()
        elif control.name == self._explained:
            self._say_the_step()
        else:
            self._explained = control.name
            self.say(partial(self._explain, control.name), self._pointed_at)

    def _go_on(self) -> None:
        step = self.step
        if step is self._steps[-1]:
            self.game.open(TutorialEndPanel(self.game, self))
            return
        events: list[Event] = []
        if step.deals:
            events = step.deals.deal(self._table)
        elif step.waits_for == CHIP:
            self._bet.add(TUTORIAL_BET)
        elif step.waits_for != NEXT:
            events = self._table.act(Action(step.waits_for))
        self._done += 1
        if events:
            self.play(events, View.of(self._table))
        self._say_the_step()

    def _say_the_step(self) -> None:
        self._explained = None
        self.say(self._sentence, self._pointed_at)

    def navigate(self, start: Control, intent: Intent) -> None:
        super().navigate(start, betting.along_the_rack(self.window, intent))

    # Words

    def _sentence(self, tr: Translator) -> str:
        """Nothing is said of cards that have not landed."""
        if self.animator.playing:
            return ""
        view = self.view
        wins, staked = PAYOUTS[view.rules.blackjack_pays]
        total = view.hands[min(view.active, len(view.hands) - 1)].total if view.hands else 0
        return tr(
            self.step.sentence,
            total=total,
            dealer=view.dealer.total,
            bet=TUTORIAL_BET,
            net=view.net,
            wins=wins,
            staked=staked,
        )

    def remark(self) -> str:
        return self._sentence(self.tr)

    def _label(self, tr: Translator) -> str:
        """Of the button that deals, or else leads on."""
        return tr("Next") if self.step.waits_for == NEXT else tr("Deal")

    def _explain(self, name: str, tr: Translator) -> str:
        if self.awaited == CHIP:
            prompt = tr("For now, choose the chip of {bet}.", bet=TUTORIAL_BET)
        else:
            label = self._label(tr) if self.awaited == DEAL else tr(words.MOVES[Action(self.awaited)])
            prompt = tr("For now, press “{button}”.", button=label)
        if name == DEAL:
            purpose = tr("“Deal” starts a round.")
        else:
            purpose = tr(PURPOSES[name]) if name in PURPOSES else tr("Each chip adds its value to your bet.")
        return f"{purpose} {prompt}"

    # The picture

    def list_controls(self) -> list[Control]:
        leave = partial(self.game.close, self)
        controls = self._chips() if self._betting else self.move_buttons(self.view)
        icon = "right" if self.step.waits_for == NEXT else "deal"
        onward = table_button(self.window, DEAL, self._go_on, self._label(self.tr), icon, Intent.DEAL)
        onward.guarded = True
        if self.awaited != DEAL:
            onward.refusal = self._explain(DEAL, self.tr)
        controls.append(onward)
        for control in controls:
            control.lit = control.name == self.awaited and not self.animator.playing
        return [*controls, table_button(self.window, "menu", leave, "", "clear", Intent.MENU)]

    def _chips(self) -> list[Control]:
        controls = betting.betting_controls(self.tr, self.window, self._bet, self.view, lambda edit: None)
        chips = [control for control in controls if control.intent in betting.CHIP_INTENTS]
        for chip in chips:
            chip.refusal = None if chip.name == self.awaited else self._explain(chip.name, self.tr)
        return chips

    def list_pieces(self) -> Pieces:
        view = self.view
        pieces = super().list_pieces()
        pieces |= chip_pieces(self.window, self.hands, self.animator.staged, self._bet.chips, self.theme.ink)
        pieces |= hand_labels.tags(self.tr, self.hands, view)
        pieces |= banner(self.tr, self.window, self.hands, view)
        if self._betting:
            pieces |= table_text.bet(self.tr, self.hands.betting_spot, self._bet.amount)
        return pieces

    def bubble_room(self) -> FRect:
        room = self.window.bubble.copy()
        if self._betting and not self.window.low:
            room.bottom = min(room.bottom, self.window.rack.y - 2)
        return room

    def draw_counters(self, canvas: Canvas) -> None:
        shoe_and_stack.draw_chip_tray(canvas, self.window)
        canvas.group(shoe_and_stack.draw_stack, self.tr, self.window, self.view.chips, self.animator.stack_shown)

    def draw_controls(self, canvas: Canvas, feedback: Feedback) -> None:
        if self._betting:
            betting.draw_rack(canvas, self.window)
        for control in self.controls:
            if control.intent in betting.CHIP_INTENTS:
                raised = feedback._replace(hovered=control.name) if control.lit else feedback
                canvas.group(betting.draw_rack_chip, control, control.intent, raised)
            else:
                canvas.group(draw_button, control, feedback)


class TutorialEndPanel(Panel):
    """After the guided hands: on to the table, or to the first lesson."""

    title = N_("That is the game")
    wide_size, tall_size = (600, 620), (400, 800)
    has_close_button = False
    closes_from_outside = False

    def __init__(self, game: Game, tutorial: TutorialScene) -> None:
        super().__init__(game)
        self._tutorial = tutorial
        self.focus = "play"

    def fill(self, page: Page) -> None:
        tr = self.tr
        for text in (
            tr("These cards were arranged, and the chips only lent. At the table you will lose more often."),
            tr("There, “Hint” names the move to make. The lessons show you why, one idea at a time."),
        ):
            page.write(text, BODY.replace(17), "centre", gap=12)
        page.row(0)

    def fill_footer(self, page: Page) -> None:
        lesson = Control("lesson", FRect(), self._next_lesson, self.tr("Next lesson"))
        add_two_buttons(page, lesson, Control("play", FRect(), self._to_the_table, self.tr("Let’s play")))

    def close(self) -> None:
        self.game.close(self._tutorial)

    def _next_lesson(self) -> None:
        self.close()
        open_lesson(self.game, next(iter(Lesson)))

    def _to_the_table(self) -> None:
        self.game.close(self.game.scenes[1])

"""A run of questions with a hint, and feedback on each answer."""

from collections.abc import Iterable
from functools import partial

from engine.coach import Grade, Verdict
from engine.school.question import Answer, Question
from game.i18n import Translator
from game.input.intents import Intent
from game.scene import Game
from game.ui.control import Control
from scenes.play import advice
from scenes.play.move_buttons import table_button
from scenes.school.asking import AskingScene, Finished

# Seconds for which a right answer stays, by the game's speed.
PRAISE_TIME = {"relaxed": 1.0, "normal": 0.6, "fast": 0.4, "instant": 0.3}


def _feedback(answer: Answer, tr: Translator) -> str:
    said = advice.feedback(answer.view, answer.verdict, tr)
    if answer.hinted:
        return said + " " + tr("Not scored, as you had a hint.")
    if answer.verdict.grade is Grade.FINE:
        return said + " " + tr("Not scored.")
    return said


class DrillScene(AskingScene):
    """Feedback stays with its hand. A right answer leads on by itself, and any other waits for the player."""

    def __init__(
        self, game: Game, title: str, questions: Iterable[Question], finished: Finished, in_review: bool = False
    ) -> None:
        super().__init__(game, title, questions, finished)
        self._in_review = in_review
        self._answer: Answer | None = None  # to the hand on the screen
        self._praise_left: float | None = None  # seconds

    def decide(self, verdict: Verdict) -> None:
        self._answer = self.record(verdict, self._in_review)
        self.game.sounds.play("lose" if verdict.mistake else "push")
        self.recommended = verdict.advice.move
        self._explain(self._answer)
        if verdict.grade is Grade.RIGHT and not self.hinted:
            self._praise_left = PRAISE_TIME[self.game.settings.speed]

    def _explain(self, answer: Answer) -> None:
        self.say(partial(_feedback, answer), answer.verdict.advice.move.value)

    def go_on(self) -> None:
        self._answer = None
        self._praise_left = None
        super().go_on()

    @property
    def moving(self) -> bool:
        return super().moving or self._praise_left is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._praise_left is not None:
            self._praise_left -= seconds
            if self._praise_left <= 0:
                self.go_on()
                self.game.lay_out()

    def hurry(self, control: Control | None) -> bool:
        """A press during the praise lays the next hand out at once, and does not answer it."""
        if self._praise_left is None or (control and not control.guarded):
            return super().hurry(control)
        self.go_on()
        self.animator.hurry()
        return True

    def list_controls(self) -> list[Control]:
        tr = self.tr
        label = tr("Finish") if self.is_last else tr("Next hand")
        onward = table_button(self.window, "deal", self.go_on, label, "deal", Intent.DEAL)
        onward.guarded = True
        moves = self.move_buttons(self.view)
        if self._answer is None:
            onward.refusal = tr("Choose a move first.")
        else:
            for control in moves:
                self._after_answer(control, self._answer, label)
        return [*moves, onward, self.leave_button()]

    def _after_answer(self, control: Control, answer: Answer, onward: str) -> None:
        """The right move stays lit and leads on, and the hint says the feedback again."""
        if control.lit:
            control.action = self.go_on
        elif control.intent is Intent.HINT:
            control.action = partial(self._explain, answer)
        else:
            control.refusal = self.tr("You have answered this hand. Go on with “{button}”.", button=onward)

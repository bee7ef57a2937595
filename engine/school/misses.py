"""The decisions that went wrong, which come back as they were until they are right on separate days."""

from dataclasses import replace

from engine.cards import ACE, TEN
from engine.cells import BY_NAME, hands_in
from engine.coach import Grade, Verdict
from engine.practice import ASKED, LEARNT_AFTER
from engine.rules import Action, Rules
from engine.school.question import Question
from engine.school.record import KEPT_MISSES, MISS_DAYS, Miss


def _identity(question: Question, better: Action) -> object:
    """The order of the cards makes no other decision. Nor do the cards for insurance, unless it is even money."""
    cards = sorted(question.hand)
    if question.insurance:
        return cards == [ACE, TEN]
    split_card = question.hand[0] if question.hands > 1 else None
    return cards, question.up, question.hands, split_card, question.short, better


class Misses:
    """The missed decisions, as they stand at one table."""

    def __init__(self, kept: list[Miss], owed: dict[str, int], rules: Rules) -> None:
        """`owed` has the cells that earlier releases kept, with neither their cards nor their table."""
        self._kept = kept
        self._owed = owed
        self._rules = rules

    def here(self) -> list[Miss]:
        """One that has another answer here, or where the wrong move is not on offer, waits for its own table."""
        misses = [miss for miss in self._kept if self._is_the_same_here(miss)]
        return misses + list(self._inherited().values())

    def questions(self) -> list[Question]:
        return [replace(miss.question, repeated=True) for miss in self.here()]

    def _is_the_same_here(self, miss: Miss) -> bool:
        question = miss.question
        if not question.can_be_asked(self._rules):
            return False
        tempts = miss.made is None or miss.made in question.moves(self._rules)
        return tempts and question.solution(self._rules)[1] is miss.better

    def _inherited(self) -> dict[str, Miss]:
        misses = {}
        for name, answers_owed in self._owed.items():
            cell = BY_NAME.get(name)
            question = Question((TEN, TEN), ACE, insurance=True)
            if cell:
                question = Question(hands_in(cell)[-1], cell.up, short=cell not in ASKED)  # soft 12 is unsplit Aces
            if question.can_be_asked(self._rules):
                right_days = 1 if answers_owed < LEARNT_AFTER else 0
                misses[name] = Miss(question, question.solution(self._rules)[1], None, right_days=right_days)
        return misses

    def _take(self, question: Question, better: Action) -> Miss | None:
        wanted = _identity(question, better)
        found = None
        for name, miss in self._inherited().items():
            if _identity(miss.question, miss.better) == wanted:
                del self._owed[name]
                found = miss
        for miss in self._kept:
            if _identity(miss.question, miss.better) == wanted and self._is_the_same_here(miss):
                self._kept.remove(miss)
                return miss
        return found

    def _keep(self, miss: Miss) -> None:
        self._kept.append(miss)
        del self._kept[:-KEPT_MISSES]

    def note_mistake(self, question: Question, verdict: Verdict, answered_on: int) -> None:
        """`answered_on` is 0 at the table, which leaves the hand due at once."""
        if question.well_formed:  # only an edited save deals one that is not
            self._take(question, verdict.advice.move)
            self._keep(Miss(replace(question, repeated=False), verdict.advice.move, verdict.move, answered_on))

    def note_answer(self, question: Question, verdict: Verdict, hinted: bool, day: int) -> None:
        if verdict.mistake:
            self.note_mistake(question, verdict, day)
        elif miss := self._take(question, verdict.advice.move):
            counts = verdict.grade is Grade.RIGHT and not hinted and miss.day < day
            right_days = miss.right_days + counts
            if right_days < MISS_DAYS:
                self._keep(miss._replace(day=day, right_days=right_days))

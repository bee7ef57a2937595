"""Works out the odds of the coming decision, a moment at a time, while the cards are still moving."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine import odds
from engine.coach import Values, weigh
from engine.round import Phase
from engine.view import View


@dataclass(frozen=True)
class Odds:
    view: View
    values: Values
    hit_busts: float = 0
    dealer_busts: float = 0
    hole_is_ten: float = 0


class Adviser:
    def __init__(self) -> None:
        self.odds: Odds | None = None
        self._work: Iterator[None] = iter(())

    def consider(self, view: View) -> None:
        self.odds, self._work = None, self._calculate(view) if view.legal_actions else iter(())

    def think(self) -> bool:
        return next(self._work, self) is not self

    def _calculate(self, view: View) -> Iterator[None]:
        values = yield from weigh(view)
        yield
        if view.phase is Phase.INSURANCE:
            self.odds = Odds(view, values, hole_is_ten=odds.ten_chance(view.unseen))
        else:
            hit_busts = odds.hit_bust_chance(view.hand.values, view.up, view.unseen)
            self.odds = Odds(view, values, hit_busts, odds.dealer_bust_chance(view.up, view.unseen, view.rules))
        yield

"""The table as the player has seen it so far. Each event moves it one step on."""

from dataclasses import dataclass, replace

from engine import events as ev
from engine.cards import Card, count_values
from engine.hand import Hand
from engine.round import Insurance, Phase
from engine.rules import FIRST_STACK, INSURANCE_ANSWERS, Action, Rules
from engine.table import Table
from engine.typecheck import check_type


@dataclass(frozen=True, slots=True)
class View:
    """What the player can know of the table at one moment."""

    rules: Rules
    chips: float
    unseen: tuple[int, ...]  # the shoe and the hole card, as ten counts
    discards: int = 0  # how many cards
    phase: Phase = Phase.BETTING
    bet: int = 0  # the first bet, before any double or split
    hands: tuple[Hand, ...] = ()
    active: int = 0  # one past the last hand once the dealer plays
    dealer: Hand = Hand()  # noqa: RUF009 (a Hand is immutable)
    hole_down: bool = False  # the hole card lies face down, and is not in `dealer`
    insurance: Insurance = Insurance.NONE
    counting: bool = False  # the player keeps the count, so advice follows the index plays

    @classmethod
    def of(cls, table: Table) -> "View":
        """The view of a table once all its events have been seen."""
        check_type("table", table, Table)
        round_ = table.round
        shoe = table.shoe
        face_down = round_.dealer.cards[1:] if round_ and table.in_play else ()
        unseen = count_values((*shoe.cards, *face_down))
        view = cls(table.rules, table.chips, unseen, len(shoe.discards))
        if round_ is None:
            return view
        view = replace(view, phase=round_.phase, bet=round_.bet, insurance=round_.insurance, hands=tuple(round_.hands))
        if table.in_play:
            return replace(view, active=round_.active, dealer=Hand(round_.dealer.cards[:1]), hole_down=bool(face_down))
        return replace(view, active=len(round_.hands), dealer=round_.dealer)

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def up(self) -> int:
        return self.dealer.cards[0].value

    @property
    def in_shoe(self) -> int:
        unseen = sum(self.unseen)
        return unseen - 1 if self.hole_down else unseen

    @property
    def net(self) -> float:
        return sum(hand.net_under(self.rules) for hand in self.hands) + self.insurance.net(self.bet)

    @property
    def legal_actions(self) -> set[Action]:
        if self.phase is Phase.PLAYING:
            return self.hand.moves(self.chips, len(self.hands), self.rules)
        return set(INSURANCE_ANSWERS) if self.phase is Phase.INSURANCE else set()

    def after(self, event: ev.Event) -> "View":
        check_type("event", event, ev.Event)
        match event:
            case ev.Swept():
                swept = sum(len(hand.cards) for hand in (*self.hands, self.dealer))
                if self.hole_down:
                    swept += 1
                return View(self.rules, self.chips, self.unseen, self.discards + swept, counting=self.counting)
            case ev.FreshStack():
                return replace(self, chips=FIRST_STACK)
            case ev.Shuffled(rules):
                return View(rules, self.chips, rules.full_shoe, counting=self.counting)
            case ev.InsuranceOffered():
                return replace(self, phase=Phase.INSURANCE)
            case ev.Turn(index):
                return replace(self, phase=Phase.PLAYING, active=index)
            case ev.Paid(chips):
                return replace(self, phase=Phase.RESULT, chips=self.chips + chips)
        return replace(self, phase=Phase.DEALING)._while_dealing(event)

    def _while_dealing(self, event: ev.Event) -> "View":
        match event:
            case ev.BetPlaced(bet):
                return replace(self, bet=bet, chips=self.chips - bet, hands=(Hand(bet=bet),))
            case ev.RanDry(counts):
                unseen = tuple(old + new for old, new in zip(self.unseen, counts, strict=True))
                return replace(self, unseen=unseen, discards=0)
            case ev.PlayerCard(index, card):
                hand = self.hands[index].plus(card)
                return self._with_card_seen(card)._with_hand_replaced(index, hand)
            case ev.DealerCard(card):
                return replace(self._with_card_seen(card), dealer=self.dealer.plus(card))
            case ev.HoleCard():
                return replace(self, hole_down=True)
            case ev.HoleTurned(card):
                dealer = self.dealer.plus(card)
                return replace(self._with_card_seen(card), dealer=dealer, hole_down=False, active=len(self.hands))
            case ev.InsuranceChanged(insurance):
                cost = insurance.stake(self.bet) - self.insurance.stake(self.bet)
                return replace(self, insurance=insurance, chips=self.chips - cost)
            case ev.Stood(index):
                return replace(self, active=index + 1)
            case ev.Doubled(index):
                view = replace(self, chips=self.chips - self.bet)
                return view._with_hand_replaced(index, self.hands[index].double())
            case ev.Split(index):
                view = replace(self, chips=self.chips - self.bet)
                return view._with_hand_replaced(index, *self.hands[index].split())
            case ev.Settled(index, outcome):
                return self._with_hand_replaced(index, self.hands[index]._replace(outcome=outcome))
        return self

    def _with_card_seen(self, card: Card) -> "View":
        unseen = list(self.unseen)
        unseen[card.value - 1] -= 1
        return replace(self, unseen=tuple(unseen))

    def _with_hand_replaced(self, index: int, *hands: Hand) -> "View":
        return replace(self, hands=(*self.hands[:index], *hands, *self.hands[index + 1 :]))

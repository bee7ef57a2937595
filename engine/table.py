"""The table: takes commands, deals by the rules and reports what happened."""

from decimal import Decimal
from random import Random

from engine import events as ev
from engine.cards import ACE, TEN, Card, count_values
from engine.hand import Hand, Outcome
from engine.round import Insurance, Phase, Round
from engine.rules import FIRST_STACK, INSURANCE_ANSWERS, MAX_BET, MIN_BET, Action, IllegalMove, Rules
from engine.shoe import Shoe
from engine.typecheck import WrongType, check_number, check_type

SEED_TYPES = (int, float, str, bytes, bytearray)  # all that Random takes


class Table:
    """One player's game against the dealer. A refused command raises IllegalMove and changes nothing."""

    def __init__(self, rules: Rules | None = None, chips: float = FIRST_STACK, seed: int | None = None) -> None:
        if rules is not None:
            check_type("rules", rules, Rules)
        check_number("chips", chips)
        if seed is not None and not isinstance(seed, SEED_TYPES):
            raise WrongType.of("seed", seed, "an int or None")
        if chips < 0 or (chips * 2) % 1 != 0:
            raise ValueError(f"a stack is made of whole and half chips, not {chips}")
        self.rules = rules or Rules()
        self.next_rules = self.rules  # take over at the next deal
        self.chips = chips
        self.last_bet = 0
        self.round: Round | None = None  # stays on the felt until it is cleared
        self.shoe = Shoe(self.rules.decks, Random(seed))  # with no seed, Random asks the operating system
        self.shoe.shuffle(self.rules.decks)
        self._events: list[ev.Event] = []

    @property
    def phase(self) -> Phase:
        return self.round.phase if self.round else Phase.BETTING

    @property
    def in_play(self) -> bool:
        return self.phase in (Phase.INSURANCE, Phase.PLAYING)

    @property
    def chips_to_bet(self) -> float:
        """The stack that the next round starts with."""
        return self.chips if self.chips >= MIN_BET else FIRST_STACK

    @property
    def legal_actions(self) -> set[Action]:
        round_ = self.round
        if round_ and round_.phase is Phase.PLAYING:
            return round_.hand.moves(self.chips, len(round_.hands), self.rules)
        return set(INSURANCE_ANSWERS) if self.phase is Phase.INSURANCE else set()

    def change_rules(self, rules: Rules) -> None:
        """They apply from the next deal, with a fresh shoe."""
        check_type("rules", rules, Rules)
        self.next_rules = rules

    def clear(self) -> list[ev.Event]:
        """Sweep the last round away, and renew a stack that has run out. `deal` does this too."""
        if self.in_play:
            raise IllegalMove("a round is in play")
        self._events = []
        if self.round:
            self.shoe.discards += self.round.cards
            self.round = None
            self._events.append(ev.Swept())
        if self.chips < MIN_BET:
            self.chips = FIRST_STACK
            self._events.append(ev.FreshStack())
        return self._events

    def deal(self, bet: int) -> list[ev.Event]:
        if not isinstance(bet, Decimal):  # which is no Real, but becomes an int before it meets the stack
            check_number("bet", bet)
        if not MIN_BET <= bet <= MAX_BET or bet % 1 != 0:
            raise IllegalMove(f"a bet is a whole number from {MIN_BET} to {MAX_BET}, not {bet}")
        if bet % self.next_rules.bet_step != 0:
            raise IllegalMove(
                f"where blackjack pays 6 to 5, a bet is a multiple of {self.next_rules.bet_step}, not {bet}"
            )
        if bet > self.chips_to_bet:
            raise IllegalMove(f"a stack of {self.chips_to_bet:g} does not cover a bet of {bet}")
        self.clear()
        if self.shoe.needs_shuffle(self.rules) or self.rules != self.next_rules:
            self.rules = self.next_rules
            self.shoe.shuffle(self.rules.decks)
            self._events.append(ev.Shuffled(self.rules))
        bet = int(bet)
        self.last_bet = bet
        self.chips -= bet
        first = self._draw()
        up = self._draw()
        second = self._draw()
        dealer = (up, self._draw()) if self.rules.hole_card else (up,)
        round_ = Round(bet, hands=[Hand((first, second), bet)], dealer=Hand(dealer), rules=self.rules)
        self.round = round_
        self._events.append(ev.BetPlaced(bet))
        self._events.append(ev.PlayerCard(0, first))
        self._events.append(ev.DealerCard(up))
        self._events.append(ev.PlayerCard(0, second))
        if self.rules.hole_card:
            self._events.append(ev.HoleCard())
        if up.value == ACE and self.chips >= bet / 2:
            round_.phase = Phase.INSURANCE
            self._events.append(ev.InsuranceOffered())
        else:
            if up.value == ACE:
                self._set_insurance(round_, Insurance.UNAFFORDABLE)
            self._check_for_blackjacks(round_)
        return self._events

    def act(self, action: Action) -> list[ev.Event]:
        check_type("action", action, Action)
        round_ = self.round
        if round_ is None or action not in self.legal_actions:
            allowed = ", ".join(sorted(move.name for move in self.legal_actions)) or "deal"
            raise IllegalMove(f"{action} is not allowed now; allowed: {allowed}")
        self._events = []
        if round_.phase is Phase.INSURANCE:
            if action is Action.INSURE:
                self.chips -= round_.bet / 2
                self._set_insurance(round_, Insurance.TAKEN)
            self._check_for_blackjacks(round_)
            return self._events
        index = round_.active
        hand = round_.hand
        if action is Action.DOUBLE:
            self.chips -= hand.bet
            round_.hands[index] = hand.double()
            self._events.append(ev.Doubled(index))
        elif action is Action.SPLIT:
            self.chips -= hand.bet
            round_.hands[index : index + 1] = hand.split()
            self._events.append(ev.Split(index))
        elif action is Action.SURRENDER:
            self._settle(round_, index, Outcome.SURRENDER)
        stood = action in (Action.STAND, Action.SURRENDER)
        if not stood:
            self._hit(round_)
        self._play_on(round_, stood)
        return self._events

    def _draw(self) -> Card:
        if not self.shoe.cards:
            self.shoe.shuffle_discards()
            self._events.append(ev.RanDry(count_values(self.shoe.cards)))
        return self.shoe.draw()

    def _hit(self, round_: Round) -> None:
        card = self._draw()
        round_.hands[round_.active] = round_.hand.plus(card)
        self._events.append(ev.PlayerCard(round_.active, card))

    def _dealer_draws(self, round_: Round) -> None:
        card = self._draw()
        round_.dealer = round_.dealer.plus(card)
        self._events.append(ev.DealerCard(card))

    def _set_insurance(self, round_: Round, insurance: Insurance) -> None:
        round_.insurance = insurance
        self._events.append(ev.InsuranceChanged(insurance))

    def _check_for_blackjacks(self, round_: Round) -> None:
        round_.phase = Phase.PLAYING
        if not self.rules.hole_card:
            self._play_on(round_)
            return
        if round_.up in (ACE, TEN):
            self._events.append(ev.Peeked())
        if round_.dealer.is_blackjack:
            self._finish(round_)
            return
        if round_.insurance is Insurance.TAKEN:
            self._set_insurance(round_, Insurance.LOST)
        self._play_on(round_)

    def _play_on(self, round_: Round, stood: bool = False) -> None:
        """Go on to the next hand that has a choice, or else to the dealer."""
        while stood or not round_.hand.can_choose(self.rules, self.chips, len(round_.hands)):
            stood = False
            if round_.hand.total > 21:
                self._settle(round_, round_.active, Outcome.BUST)
            self._events.append(ev.Stood(round_.active))
            if round_.active == len(round_.hands) - 1:
                self._finish(round_)
                return
            round_.active += 1
            self._hit(round_)
        self._events.append(ev.Turn(round_.active))

    def _finish(self, round_: Round) -> None:
        if self.rules.hole_card:
            self._events.append(ev.HoleTurned(round_.dealer.cards[1]))
        elif round_.needs_second_card:
            self._dealer_draws(round_)
        if round_.insurance is Insurance.TAKEN:
            self._set_insurance(round_, Insurance.WON if round_.dealer.is_blackjack else Insurance.LOST)
        while round_.has_hand_to_beat and self.rules.dealer_draws(*round_.dealer.score):
            self._dealer_draws(round_)
        for index, hand in enumerate(round_.hands):
            if hand.outcome is None:
                self._settle(round_, index, hand.against(round_.dealer))
        round_.phase = Phase.RESULT
        returned = round_.staked + round_.net
        self.chips += returned
        self._events.append(ev.Paid(returned))

    def _settle(self, round_: Round, index: int, outcome: Outcome) -> None:
        round_.hands[index] = round_.hands[index]._replace(outcome=outcome)
        self._events.append(ev.Settled(index, outcome))

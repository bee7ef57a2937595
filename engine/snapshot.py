"""A table as plain data, and back. Restoring refuses any table that play could not have reached."""

from collections import Counter
from dataclasses import dataclass

from engine.cards import ACE, DECK, parse_cards, write_cards
from engine.hand import Hand, Outcome
from engine.round import Insurance, Phase, Round
from engine.rules import MAX_BET, MAX_HANDS, MIN_BET, Rules
from engine.table import Table
from engine.typecheck import check_type

LARGEST = 10**15  # no count or amount gets here by play alone, and floats still hold its halves exactly
_FIRST_CARDS = 4  # two each
_RANDOM_STATE_VERSION = 3  # the first item of `Random.getstate()`


@dataclass
class RoundSnapshot:
    """A round as plain data, with its cards in card notation."""

    bet: int
    hands: list[str]
    doubled: list[bool]  # for each hand
    dealer: str
    phase: Phase
    active: int  # the index of the hand in play
    insurance: Insurance


@dataclass
class Snapshot:
    """A table as plain data, with its cards in card notation."""

    rules: Rules
    chips: float
    last_bet: int  # 0 before the first round
    shoe: str  # the next card first
    discards: str
    ran_dry: bool  # the shoe emptied in mid-round, and now holds the shuffled discards
    round: RoundSnapshot | None
    random: tuple[int, ...]  # the Mersenne Twister's state


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def snapshot(table: Table) -> Snapshot:
    check_type("table", table, Table)
    shoe = table.shoe
    _, random_state, _ = shoe.random.getstate()
    return Snapshot(
        rules=table.rules,
        chips=table.chips,
        last_bet=table.last_bet,
        shoe=write_cards(shoe.cards[::-1]),
        discards=write_cards(shoe.discards),
        ran_dry=shoe.ran_dry,
        round=_snapshot_round(table.round) if table.round else None,
        random=random_state,
    )


def _snapshot_round(round_: Round) -> RoundSnapshot:
    return RoundSnapshot(
        bet=round_.bet,
        hands=[write_cards(hand.cards) for hand in round_.hands],
        doubled=[hand.doubled for hand in round_.hands],
        dealer=write_cards(round_.dealer.cards),
        phase=round_.phase,
        active=round_.active,
        insurance=round_.insurance,
    )


def restore(saved: Snapshot) -> Table:
    """Raises ValueError, naming what is impossible."""
    check_type("saved", saved, Snapshot)
    require(saved.chips <= LARGEST, "the stack is too large")
    require(saved.last_bet == 0 or MIN_BET <= saved.last_bet <= MAX_BET, "the last bet is outside the limits")
    require(all(0 <= word < 2**32 for word in saved.random), "the random generator is damaged")
    require(any(saved.random[1:-1]), "the random generator is stuck at zero")
    table = Table(saved.rules, saved.chips, seed=0)
    table.last_bet = saved.last_bet
    shoe = table.shoe
    shoe.cards = parse_cards(saved.shoe)[::-1]
    shoe.discards = parse_cards(saved.discards)
    shoe.ran_dry = saved.ran_dry
    shoe.random.setstate((_RANDOM_STATE_VERSION, saved.random, None))
    cards = Counter(shoe.cards + shoe.discards)
    if saved.round:
        require(saved.last_bet == saved.round.bet, "the last bet is not that of the round")
        table.round = _restore_round(saved.round, saved.chips, saved.rules)
        cards.update(table.round.cards)
    for card in DECK:
        require(cards[card] == saved.rules.decks, f"{cards[card]} of {card} in {saved.rules.decks} decks")
    return table


def _restore_round(saved: RoundSnapshot, chips: float, rules: Rules) -> Round:
    require(MIN_BET <= saved.bet <= MAX_BET, "the bet is outside the limits")
    hand_count = len(saved.hands)
    require(0 <= saved.active < hand_count and hand_count <= MAX_HANDS, "no such hand is on the felt")
    dealer = Hand(tuple(parse_cards(saved.dealer)))
    over = saved.phase is Phase.RESULT
    require(len(dealer.cards) >= 2 if over else len(dealer.cards) == 2, "the dealer's hand is impossible")
    round_ = Round(saved.bet, [], dealer, saved.phase, saved.active, saved.insurance)
    for index, (cards, doubled) in enumerate(zip(saved.hands, saved.doubled, strict=True)):
        hand = Hand(tuple(parse_cards(cards)), saved.bet, from_split=hand_count > 1)
        waiting = index > saved.active
        require(len(hand.cards) == 1 if waiting else len(hand.cards) >= 2, "a hand has the wrong length")
        for held in range(2, len(hand.cards)):
            require(hand._replace(cards=hand.cards[:held]).has_choice, "a finished hand drew a card")
        require(len(hand.cards) == 3 or not doubled, "a doubled hand has three cards")
        if doubled:
            hand = hand.double()
        outcome = hand.against(dealer)
        if over or outcome is Outcome.BUST:
            hand = hand._replace(outcome=outcome)
        round_.hands.append(hand)
    require(len({hand.cards[0].value for hand in round_.hands}) == 1, "the split cards were no pair")
    _check_phase(round_, chips)
    _check_stakes(round_)
    if over:
        _check_dealers_play(round_, rules)
    return round_


def _check_stakes(round_: Round) -> None:
    first = round_.hands[0]
    if first.from_split and first.cards[0].value == ACE:
        require(len(round_.hands) == 2, "Aces were split again")
    if round_.insurance is Insurance.UNAFFORDABLE:
        require(round_.staked == round_.bet, "a stack that could not insure has doubled or split")


def _check_dealers_play(round_: Round, rules: Rules) -> None:
    dealer = round_.dealer
    if dealer.is_blackjack:
        require(len(round_.cards) == _FIRST_CARDS, "play went on after the dealer's blackjack")
    all_bust = all(hand.outcome is Outcome.BUST for hand in round_.hands)
    if all_bust or round_.hand.is_blackjack:
        require(len(dealer.cards) == 2, "the dealer drew with nothing left to beat")
        return
    for drawn in range(2, len(dealer.cards)):
        require(rules.dealer_draws(*Hand(dealer.cards[:drawn]).score), "the dealer drew too many cards")
    require(not rules.dealer_draws(*dealer.score), "the dealer stopped too soon")


def _check_phase(round_: Round, chips: float) -> None:
    insurance = round_.insurance
    blackjack = round_.dealer.is_blackjack
    untaken = (Insurance.NONE, Insurance.UNAFFORDABLE)
    settled = Insurance.WON if blackjack else Insurance.LOST
    require(insurance is Insurance.NONE or round_.up == ACE, "insurance needs an Ace")
    require(insurance in (*untaken, settled), "insurance is unsettled")
    if round_.phase is Phase.INSURANCE:
        just_dealt = len(round_.cards) == _FIRST_CARDS and insurance is Insurance.NONE
        require(just_dealt and round_.up == ACE and chips >= round_.bet / 2, "insurance cannot be on offer")
    elif round_.phase is Phase.PLAYING:
        require(round_.hand.has_choice and not blackjack, "the hand in play has no move")
    else:
        require(round_.phase is Phase.RESULT, "no round rests in this phase")
        require(round_.active == len(round_.hands) - 1, "a hand was left unplayed")

"""A table as plain data, and back. Restoring refuses any table that play could not have reached."""

from collections import Counter
from dataclasses import dataclass

from engine.cards import ACE, DECK, parse_cards, write_cards
from engine.hand import Hand, Outcome
from engine.round import Insurance, Phase, Round
from engine.rules import MAX_BET, MAX_HANDS, MIN_BET, Action, Rules
from engine.table import Table
from engine.typecheck import check_type

LARGEST = 10**15  # no count or amount gets here by play alone, and floats still hold its halves exactly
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
    surrendered: bool = False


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
        surrendered=round_.hand.outcome is Outcome.SURRENDER,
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
    dealt = 2 if rules.hole_card else 1
    require(len(dealer.cards) >= dealt if over else len(dealer.cards) == dealt, "the dealer's hand is impossible")
    require(saved.bet % rules.bet_step == 0, "the bet cannot be paid at this table")
    round_ = Round(saved.bet, [], dealer, saved.phase, saved.active, saved.insurance, rules)
    for index, (cards, doubled) in enumerate(zip(saved.hands, saved.doubled, strict=True)):
        hand = Hand(tuple(parse_cards(cards)), saved.bet, from_split=hand_count > 1)
        waiting = index > saved.active
        require(len(hand.cards) == 1 if waiting else len(hand.cards) >= 2, "a hand has the wrong length")
        for held in range(2, len(hand.cards)):
            before = hand._replace(cards=hand.cards[:held])
            move = Action.DOUBLE if doubled else Action.HIT
            allowed = before.total < 21 and move in rules.moves(before.values, hand.from_split)
            require(allowed, "a hand drew a card that it could not")
        require(len(hand.cards) == 3 or not doubled, "a doubled hand has three cards")
        if doubled:
            hand = hand.double()
        outcome = hand.against(dealer)
        if saved.surrendered:
            could = Action.SURRENDER in rules.moves(hand.values, hand.from_split) and not hand.is_blackjack
            require(over and could and not dealer.is_blackjack, "the hand could not have been surrendered")
            outcome = Outcome.SURRENDER
        if over or outcome is Outcome.BUST:
            hand = hand._replace(outcome=outcome)
        round_.hands.append(hand)
    require(len({hand.cards[0].value for hand in round_.hands}) == 1, "the split cards were no pair")
    _check_phase(round_, chips)
    _check_stakes(round_)
    if over:
        _check_dealers_play(round_)
    return round_


def _check_stakes(round_: Round) -> None:
    first = round_.hands[0]
    if len(round_.hands) > 2:
        pair = first.values[:1] * 2
        require(Action.SPLIT in round_.rules.moves(pair, from_split=True), "Aces were split again")
    if round_.insurance is Insurance.UNAFFORDABLE:
        require(round_.staked == round_.bet, "a stack that could not insure has doubled or split")


def _check_dealers_play(round_: Round) -> None:
    rules = round_.rules
    dealer = round_.dealer
    if dealer.is_blackjack and rules.hole_card:
        require(_is_as_dealt(round_), "play went on after the dealer's blackjack")
    if not round_.has_hand_to_beat:
        cards = 2 if rules.hole_card or round_.needs_second_card else 1
        require(len(dealer.cards) == cards, "the dealer drew with nothing left to beat")
        return
    for drawn in range(2, len(dealer.cards)):
        require(rules.dealer_draws(*Hand(dealer.cards[:drawn]).score), "the dealer drew too many cards")
    require(not rules.dealer_draws(*dealer.score), "the dealer stopped too soon")


def _is_as_dealt(round_: Round) -> bool:
    return len(round_.hands) == 1 and len(round_.hand.cards) == 2


def _check_phase(round_: Round, chips: float) -> None:
    insurance = round_.insurance
    dealer = round_.dealer
    untaken = (Insurance.NONE, Insurance.UNAFFORDABLE)
    if len(dealer.cards) == 1 and round_.phase is not Phase.RESULT:
        taken = Insurance.TAKEN
    else:
        taken = Insurance.WON if Hand(dealer.cards[:2]).is_blackjack else Insurance.LOST
    require(insurance is Insurance.NONE or round_.up == ACE, "insurance needs an Ace")
    require(insurance in (*untaken, taken), "insurance is wrongly settled")
    if round_.phase is Phase.INSURANCE:
        just_dealt = _is_as_dealt(round_) and insurance is Insurance.NONE
        require(just_dealt and round_.up == ACE and chips >= round_.bet / 2, "insurance cannot be on offer")
    elif round_.phase is Phase.PLAYING:
        can_choose = round_.hand.can_choose(round_.rules, chips, len(round_.hands))
        require(can_choose and not dealer.is_blackjack, "the hand in play has no move")
    else:
        require(round_.phase is Phase.RESULT, "no round rests in this phase")
        require(round_.active == len(round_.hands) - 1, "a hand was left unplayed")

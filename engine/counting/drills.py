"""Picks what the counting drills ask."""

from collections import defaultdict
from collections.abc import Collection
from random import Random
from typing import NamedTuple

from engine.cards import ACE, DECK, TEN, Card
from engine.counting.hi_lo import Count, count_of, deck_step
from engine.counting.indices import IndexPlay, index_plays
from engine.counting.ramps import Ramp
from engine.rules import STANDARD, Action, Rules
from engine.strategy import Kind

SINGLES, PAIRS = 12, 12
HELD_OUT = (3, 4, 5)  # cards
TRAYS = 5
BETS = 10
LOWEST_COUNT = -2  # that a bet is asked for
PLAYS = 6  # each is asked on both sides of its index


class IndexQuestion(NamedTuple):
    """A hand that an index decides, at a true count near that index."""

    play: IndexPlay
    hand: tuple[int, ...]
    up: int
    true_count: int


def tag_cards(random: Random) -> list[list[Card]]:
    """Single cards, and then pairs."""
    cards = random.sample(DECK, SINGLES + 2 * PAIRS)
    singles = [[card] for card in cards[:SINGLES]]
    return singles + [cards[first : first + 2] for first in range(SINGLES, len(cards), 2)]


def deck_to_count(random: Random) -> tuple[list[Card], list[Card]]:
    """The cards that are shown, and those that are held out."""
    cards = random.sample(DECK, len(DECK))
    held_out = random.choice(HELD_OUT)
    return cards[held_out:], cards[:held_out]


def _deepest(rules: Rules) -> float:
    """A table that shuffles every round still gets a shoe to practise on."""
    return (rules.penetration or STANDARD.penetration) * len(DECK) * rules.decks


def tray_counts(rules: Rules, random: Random) -> list[Count]:
    """Counts from really shuffled shoes, one from each part of the way to the cut card. None is 0."""
    shoe = list(DECK) * rules.decks
    part = _deepest(rules) / (TRAYS + 1)
    counts = []
    for number in range(1, TRAYS + 1):
        dealt = round(part * (number + random.random()))
        running = 0
        while not running:
            running = count_of(random.sample(shoe, dealt))
        counts.append(Count(running, len(shoe) - dealt))
    return random.sample(counts, len(counts))


def bet_counts(rules: Rules, ramp: Ramp, random: Random) -> list[Count]:
    """Every bet that such a count can call for comes up. The decks left are whole steps, so there is one answer."""
    full = len(DECK) * rules.decks
    step = round(len(DECK) * deck_step(rules.decks))
    by_bet = defaultdict(list)
    for dealt in range(step, round(_deepest(rules)) + 1, step):
        for running in range(-dealt, dealt + 1):
            count = Count(running, full - dealt)
            if LOWEST_COUNT <= count.true <= len(ramp.units):
                by_bet[ramp.bet_at(count.true)].append(count)
    groups = list(by_bet.values())
    groups += random.choices(groups, k=BETS - len(groups))
    random.shuffle(groups)
    return [random.choice(group) for group in groups]


def _hand_for(play: IndexPlay, rules: Rules, random: Random) -> tuple[int, ...]:
    if play.cell is None:
        return (TEN, random.randint(2, TEN))
    total = play.cell.row
    if play.cell.kind is Kind.PAIR:
        return (total, total)
    hands = [(first, total - first) for first in range(2, TEN + 1) if 2 <= total - first < first]
    high, low = random.choice(hands)
    if rules.surrender and play.above is Action.STAND and total >= 15:  # a third card rules the surrender out
        return (low - 2, 2, high)
    return (high, low)


def index_questions(rules: Rules, missed: Collection[str], random: Random) -> list[IndexQuestion]:
    """The missed plays come first among those chosen."""
    plays = random.sample(index_plays(rules), len(index_plays(rules)))
    plays.sort(key=lambda play: play.name not in missed)
    questions = []
    for play in plays[:PLAYS]:
        up = play.cell.up if play.cell else ACE
        for offset in (random.choice((0, 0, 1)), random.choice((-1, -1, -2))):
            questions.append(IndexQuestion(play, _hand_for(play, rules, random), up, play.index + offset))
    return random.sample(questions, len(questions))

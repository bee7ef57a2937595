"""The odds against a brute force that deals the hole card first, in exact fractions, and shares no code."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from engine.odds import dealer_outcomes, expected_values, hit_bust_chance
from engine.rules import Action, Rules

DECK = [min(rank, 10) for rank in range(1, 14)] * 4


def total(cards):
    return sum(cards) + 10 * (1 in cards and sum(cards) <= 11)


def plus(cards, card):
    return tuple(sorted((*cards, card)))


def draws(pile):
    """Each (card, chance, pile left). An empty pile deals like a fresh deck."""
    for card, count in Counter(pile or DECK).items():
        place = pile.index(card) if pile else 0
        yield card, Fraction(count, len(pile or DECK)), pile[:place] + pile[place + 1 :]


@cache
def dealer_ends(cards, pile, hits_soft_17):
    score = total(cards)
    if score >= 17 and not (hits_soft_17 and score == 17 and sum(cards) == 7):
        return {score if score <= 21 else "bust": 1}
    ends = Counter()
    for card, chance, rest in draws(pile):
        for end, later in dealer_ends(plus(cards, card), rest, hits_soft_17).items():
            ends[end] += chance * later
    return ends


def worlds_of(up, unseen):
    """What the player cannot tell apart: each (dealer's two cards, pile, chance)."""
    worlds = [(plus((up,), hole), pile, chance) for hole, chance, pile in draws(unseen)]
    worlds = [world for world in worlds if total(world[0]) != 21]
    whole = sum(chance for _, _, chance in worlds)
    return [(dealer, pile, chance / whole) for dealer, pile, chance in worlds]


def next_cards(worlds):
    by_card = {}
    for dealer, pile, chance in worlds:
        for card, odds, rest in draws(pile):
            by_card.setdefault(card, []).append((dealer, rest, chance * odds))
    return by_card


def weight(worlds):
    return sum(chance for _, _, chance in worlds)


def stand(hand, worlds, rules):
    score = total(hand)
    if score > 21:
        return -weight(worlds)
    return sum(
        chance * later * (1 if end == "bust" else (score > end) - (score < end))
        for dealer, pile, chance in worlds
        for end, later in dealer_ends(dealer, pile, rules.dealer_hits_soft_17).items()
    )


def hit(hand, worlds, rules):
    return sum(best(plus(hand, card), after, rules) for card, after in next_cards(worlds).items())


def double(hand, worlds, rules):
    return 2 * sum(stand(plus(hand, card), after, rules) for card, after in next_cards(worlds).items())


def best(hand, worlds, rules):
    moves = (stand,) if total(hand) >= 21 else (stand, hit)
    return max(move(hand, worlds, rules) for move in moves)


def counts(cards):
    return [cards.count(value) for value in range(1, 11)]


def deal(seed, sizes, lowest_hand, deck=DECK):
    """A random position in which the dealer need not have blackjack."""
    rng = random.Random(seed)
    while True:
        player, up = rng.choices(DECK, k=rng.choice((2, 2, 3, 5))), rng.randint(1, 10)
        unseen = tuple(sorted(rng.sample(deck, rng.choice(sizes))))
        if lowest_hand <= sum(player) <= 21 and any(total((up, hole)) != 21 for hole in unseen):
            return player, up, unseen, Rules(1, rng.random() < 0.5)


def check_against_brute_force(player, up, unseen, rules):
    worlds = worlds_of(up, unseen)
    wanted = {Action.STAND: stand(player, worlds, rules), Action.HIT: hit(player, worlds, rules)}
    if len(player) == 2:
        wanted[Action.DOUBLE] = double(player, worlds, rules)
        if total(player) == 21:
            wanted[Action.STAND] = 1.5
    values = expected_values(player, up, counts(unseen), rules)
    values.pop(Action.SPLIT, None)
    assert values == pytest.approx({move: float(value) for move, value in wanted.items()}, abs=1e-11)

    busts = sum(weight(after) for card, after in next_cards(worlds).items() if sum(player) + card > 21)
    assert hit_bust_chance(player, up, counts(unseen)) == pytest.approx(float(busts), abs=1e-11)

    ends = dict.fromkeys((17, 18, 19, 20, 21, "bust"), 0.0)
    for dealer, pile, chance in worlds:
        for end, later in dealer_ends(dealer, pile, rules.dealer_hits_soft_17).items():
            ends[end] += chance * later
    assert dealer_outcomes(up, counts(unseen), rules) == pytest.approx(ends, abs=1e-11)


@pytest.mark.parametrize("seed", range(60))
def test_small_shoes(seed):
    check_against_brute_force(*deal(seed, range(8, 16), lowest_hand=4))


@pytest.mark.parametrize("seed", range(60))
def test_shoes_that_run_out(seed):
    deck = DECK if seed % 2 else [card for card in DECK if card <= 4]
    check_against_brute_force(*deal(seed, range(1, 8), lowest_hand=10, deck=deck))


def standing_split(pair, done, waiting, resplits, worlds, rules):
    """Deal out a whole split in which every hand stands on two cards."""
    if not waiting:
        return sum(stand(hand, worlds, rules) for hand in done)
    return sum(
        standing_split(pair, done, waiting + 1, resplits - 1, after, rules)
        if card == pair and resplits
        else standing_split(pair, [*done, (pair, card)], waiting - 1, resplits, after, rules)
        for card, after in next_cards(worlds).items()
    )


@pytest.mark.parametrize("up", [1, 6, 7, 10])
@pytest.mark.parametrize(("pair", "hands"), [(1, 1), (9, 1), (9, 2), (9, 3), (10, 1), (10, 2)])
def test_splits_match_dealing_out_every_hand(pair, up, hands):
    # With only high cards left, no split hand can gain by drawing.
    unseen = (8,) * 4 + (9,) * 5 + (10,) * 5
    worlds, rules = worlds_of(up, unseen), Rules(2)
    limits = range(1 if pair == 1 else 4 - hands)
    wanted = max(standing_split(pair, [], 2, limit, worlds, rules) for limit in limits)
    value = expected_values((pair, pair), up, counts(unseen), rules, hands)[Action.SPLIT]
    assert value == pytest.approx(float(wanted), abs=1e-11)


def test_splits_stay_within_their_stakes_down_to_the_hole_card():
    rng = random.Random(1)
    for _ in range(600):
        pair, up, hands = rng.randint(2, 10), rng.randint(1, 10), rng.randint(1, 3)
        unseen = rng.choices([pair, *rng.sample(range(1, 11), rng.randint(0, 3))], k=rng.randint(1, 10))
        if any(total((up, hole)) != 21 for hole in unseen):
            value = expected_values((pair, pair), up, counts(unseen), Rules(1), hands)[Action.SPLIT]
            # Standing on both hands loses two bets at worst, and each hand wins two at best.
            assert -2 - 1e-9 <= value <= 2 * (5 - hands) + 1e-9, (pair, up, unseen, hands)

"""The odds against a brute force that deals any hole card first, in exact fractions, and shares no code."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from engine.odds import dealer_outcomes, expected_values, hit_bust_chance, split, standing_chances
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
    if score == 21 and len(cards) == 2:
        return {"blackjack": 1}
    if score >= 17 and not (hits_soft_17 and score == 17 and sum(cards) == 7):
        return {score if score <= 21 else "bust": 1}
    ends = Counter()
    for card, chance, rest in draws(pile):
        for end, later in dealer_ends(plus(cards, card), rest, hits_soft_17).items():
            ends[end] += chance * later
    return ends


def worlds_of(up, unseen, rules):
    """What the player cannot tell apart: each (dealer's cards, pile, chance)."""
    if not rules.hole_card:
        return [((up,), unseen, Fraction(1))]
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


def result(score, end):
    return {"bust": 1, "blackjack": -1}.get(end) or (score > end) - (score < end)


def stand(hand, worlds, rules):
    score = total(hand)
    if score > 21:
        return -weight(worlds)
    return sum(
        chance * later * result(score, end)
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


def random_rules(rng, hole_card):
    return Rules(
        1,
        rng.random() < 0.5,
        blackjack_pays=rng.choice((1.5, 1.2)),
        double_on=rng.choice(("any", "any", "9-11", "10-11")),
        surrender=hole_card and rng.random() < 0.5,
        hole_card=hole_card,
    )


def deal(seed, sizes, lowest_hand, hole_card, deck=DECK):
    """A random position that no peek has ended."""
    rng = random.Random(seed)
    while True:
        player, up = rng.choices(DECK, k=rng.choice((2, 2, 3, 5))), rng.choice((1, 1, 10, *range(1, 11)))
        unseen = tuple(sorted(rng.sample(deck, rng.choice(sizes))))
        if lowest_hand <= sum(player) <= 21 and (not hole_card or any(total((up, hole)) != 21 for hole in unseen)):
            return player, up, unseen, random_rules(rng, hole_card)


def may_double(hand, rules):
    return rules.double_on == "any" or total(hand) in {"9-11": (9, 10, 11), "10-11": (10, 11)}[rules.double_on]


def check_against_brute_force(player, up, unseen, rules):
    worlds = worlds_of(up, unseen, rules)
    ends = dict.fromkeys((17, 18, 19, 20, 21, "bust", *([] if rules.hole_card else ["blackjack"])), 0.0)
    for dealer, pile, chance in worlds:
        for end, later in dealer_ends(dealer, pile, rules.dealer_hits_soft_17).items():
            ends[end] += chance * later
    assert dealer_outcomes(up, counts(unseen), rules) == pytest.approx(ends, abs=1e-11)

    wanted = {Action.STAND: stand(player, worlds, rules), Action.HIT: hit(player, worlds, rules)}
    chances = [sum(chance for end, chance in ends.items() if result(total(player), end) == won) for won in (1, 0, -1)]
    if len(player) == 2:
        if may_double(player, rules):
            wanted[Action.DOUBLE] = double(player, worlds, rules)
        if rules.surrender:
            wanted[Action.SURRENDER] = -0.5
        if total(player) == 21:
            pushes = ends.get("blackjack", 0)
            wanted[Action.STAND] = rules.blackjack_pays * (1 - pushes)
            chances = [1 - pushes, pushes, 0]
    values = expected_values(player, up, counts(unseen), rules)
    values.pop(Action.SPLIT, None)
    assert values == pytest.approx({move: float(value) for move, value in wanted.items()}, abs=1e-11)
    assert list(standing_chances(player, up, counts(unseen), rules)) == pytest.approx(chances, abs=1e-11)

    busts = sum(weight(after) for card, after in next_cards(worlds).items() if sum(player) + card > 21)
    assert hit_bust_chance(player, up, counts(unseen), rules) == pytest.approx(float(busts), abs=1e-11)


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize("up", [1, 5, 10])
def test_a_blackjack_in_a_small_shoe(up, hole_card):
    check_against_brute_force((1, 10), up, (1, 4, 9, 10, 10), Rules(1, blackjack_pays=1.2, hole_card=hole_card))


@pytest.mark.parametrize("size", range(4))
@pytest.mark.parametrize(("up", "card"), [(1, 10), (10, 1)])
@pytest.mark.parametrize("player", [(6, 5), (10, 7), (10, 9, 2)])
def test_without_a_hole_card_every_unseen_card_may_give_blackjack(player, up, card, size):
    check_against_brute_force(player, up, (card,) * size, Rules(1, hole_card=False))


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize("seed", range(60))
def test_small_shoes(seed, hole_card):
    check_against_brute_force(*deal(seed, range(8, 16), lowest_hand=4, hole_card=hole_card))


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize("seed", range(60))
def test_shoes_that_run_out(seed, hole_card):
    deck = DECK if seed % 2 else [card for card in DECK if card <= 4]
    check_against_brute_force(
        *deal(seed, range(1 if hole_card else 0, 8), lowest_hand=10, hole_card=hole_card, deck=deck)
    )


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


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize("up", [1, 6, 7, 10])
@pytest.mark.parametrize(("pair", "hands"), [(1, 1), (9, 1), (9, 2), (9, 3), (10, 1), (10, 2)])
def test_splits_match_dealing_out_every_hand(pair, up, hands, hole_card):
    # With only high cards left, no split hand can gain by drawing.
    unseen = (8,) * 4 + (9,) * 5 + (10,) * 5
    rules = Rules(2, hole_card=hole_card)
    worlds = worlds_of(up, unseen, rules)
    limits = range(1 if pair == 1 else 4 - hands)
    wanted = max(standing_split(pair, [], 2, limit, worlds, rules) for limit in limits)
    value = expected_values((pair, pair), up, counts(unseen), rules, hands)[Action.SPLIT]
    assert value == pytest.approx(float(wanted), abs=1e-11)


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize("up", [1, 6, 10])
@pytest.mark.parametrize("hands", [1, 2, 3])
def test_resplit_aces_match_dealing_out_every_hand(up, hands, hole_card, monkeypatch):
    monkeypatch.setattr(split, "NEGLIGIBLE", 0)
    unseen = (1,) * 4 + (7,) * 4 + (10,) * 6
    rules = Rules(2, resplit_aces=True, hole_card=hole_card)
    wanted = max(standing_split(1, [], 2, limit, worlds_of(up, unseen, rules), rules) for limit in range(4 - hands))
    value = expected_values((1, 1), up, counts(unseen), rules, hands)[Action.SPLIT]
    assert value == pytest.approx(float(wanted), abs=1e-11)


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize("options", [{}, {"double_on": "9-11"}, {"double_on": "10-11"}, {"double_after_split": False}])
@pytest.mark.parametrize(("pair", "up"), [(4, 6), (5, 10)])
def test_the_last_split_is_two_hands_that_double_only_where_they_may(pair, up, options, hole_card):
    unseen = (1, 5, 5, 6, 7, *(10,) * 7)
    rules = Rules(2, hole_card=hole_card, **options)
    one_hand = 0
    for card, after in next_cards(worlds_of(up, unseen, rules)).items():
        hand = (pair, card)
        moves = (best, double) if rules.double_after_split and may_double(hand, rules) else (best,)
        one_hand += max(move(hand, after, rules) for move in moves)
    value = expected_values((pair, pair), up, counts(unseen), rules, hands=3)[Action.SPLIT]
    assert value == pytest.approx(float(2 * one_hand), abs=1e-11)


@pytest.mark.parametrize("hole_card", [True, False])
def test_splits_stay_within_their_stakes_down_to_the_last_card(hole_card):
    rng, rules = random.Random(1), Rules(1, resplit_aces=True, hole_card=hole_card)
    for _ in range(600):
        pair, up, hands = rng.randint(1, 10), rng.randint(1, 10), rng.randint(1, 3)
        unseen = rng.choices([pair, *rng.sample(range(1, 11), rng.randint(0, 3))], k=rng.randint(0, 10))
        if not hole_card or any(total((up, hole)) != 21 for hole in unseen):
            value = expected_values((pair, pair), up, counts(unseen), rules, hands)[Action.SPLIT]
            # Standing on both hands loses two bets at worst, and each hand wins two at best.
            assert -2 - 1e-9 <= value <= 2 * (5 - hands) + 1e-9, (pair, up, unseen, hands)

"""Restoring takes every round that play can reach, and no other."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from build.trials.random_rules import random_rules
from engine import Action, Rules, Table, parse_cards
from engine.cards import DECK, write_cards
from engine.round import Insurance, Phase
from engine.snapshot import RoundSnapshot, restore, snapshot


@pytest.mark.slow
def test_every_table_that_play_reaches_is_restored():
    random = Random(1)
    met = Counter()
    for seed in range(300):
        table = Table(random_rules(random), random.choice((10, 37.5, 140, 1000)), seed)
        if seed % 2:  # small cards last, so that a round can outlast the shoe
            table.shoe.cards.sort(key=lambda card: card.value)
        for _ in range(50):
            legal = sorted(table.legal_actions, key=str)
            if random.random() < 0.02:
                table.change_rules(random_rules(random))
            if Action.SPLIT in legal and random.random() < 0.8:
                table.act(Action.SPLIT)
            elif legal:
                table.act(random.choice(legal))
            else:
                table.deal(min(random.choice((10, 25, 500)), int(table.chips_to_bet // 5 * 5)))
            twin = restore(snapshot(table))
            assert (twin.round, twin.shoe, twin.chips) == (table.round, table.shoe, table.chips)
            met.update([table.phase, table.round.insurance, len(table.round.hands)])
            met.update(dry=table.shoe.ran_dry, new_rules=table.in_play and table.rules != table.next_rules)
    assert all(met[each] for each in ("dry", "new_rules", 4, Phase.INSURANCE, Insurance.WON, Insurance.UNAFFORDABLE))


def save_with(
    hands, dealer, phase=Phase.RESULT, active=None, doubled=(), insurance=Insurance.NONE, gave_up=False, **rules
):
    active = len(hands) - 1 if active is None else active
    doubled = [index in doubled for index in range(len(hands))]
    rest = Counter(DECK * 6) - Counter(parse_cards(" ".join([*hands, dealer])))
    round_ = RoundSnapshot(100, hands, doubled, dealer, phase, active, insurance, gave_up)
    return replace(
        snapshot(Table(Rules(**rules), seed=1)), last_bet=100, round=round_, shoe=write_cards(rest.elements())
    )


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (replace(save_with(["TS TH"], "TD 7C"), last_bet=0), "last bet"),
        (replace(save_with(["TS TH"], "TD 7C"), last_bet=50), "last bet"),
        (save_with(["TS TH"], "5D 6C"), "stopped too soon"),
        (save_with(["TS TH"], "6D AC", dealer_hits_soft_17=True), "stopped too soon"),
        (save_with(["TS TH"], "6D AC 2C"), "drew too many"),
        (save_with(["TS TH 5H"], "5D 6C TC"), "nothing left to beat"),
        (save_with(["AS TH"], "5D 6C TC"), "nothing left to beat"),
        (save_with(["5S 4H 9H"], "AD TC"), "after the dealer's blackjack"),
        (save_with(["8S TH", "8D TS"], "TD AC"), "after the dealer's blackjack"),
        (save_with(["AS TH 5H 2H"], "TD 7C"), "drew a card"),
        (save_with(["AS 5H 2H", "AD 9S"], "TD 7C"), "drew a card"),
        (save_with(["AS 5H", "AD 9S", "AC 9H"], "TD 7C"), "split again"),
        (save_with(["8S 5H", "9D"], "TD 7C", Phase.PLAYING, active=0), "no pair"),
        (save_with(["5S 6H 9H"], "AD 7C", doubled=[0], insurance=Insurance.UNAFFORDABLE), "could not insure"),
        (save_with(["TS 6H"], "TD 7C", gave_up=True), "surrendered"),
        (save_with(["TS 4H 2H"], "TD 7C", gave_up=True, surrender=True), "surrendered"),
        (save_with(["TS 6H"], "TD AC", gave_up=True, surrender=True), "surrendered"),
        (save_with(["TS 6H"], "TD 2C 9C", gave_up=True, surrender=True), "nothing left to beat"),
        (save_with(["5S 3H 9H"], "TD 7C", doubled=[0], double_on="9-11"), "could not"),
        (save_with(["8S 3H 9H", "8D TS"], "TD 7C", doubled=[0], double_after_split=False), "could not"),
        (save_with(["TS 6H"], "TD 7C", Phase.PLAYING, hole_card=False), "dealer's hand"),
        (save_with(["TS 6H 9H"], "TD 7C", hole_card=False), "nothing left to beat"),
        (save_with(["AS TH"], "TD", hole_card=False), "nothing left to beat"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_round_that_the_rules_cannot_reach_is_refused(saved, cause):
    with pytest.raises(ValueError, match=cause):
        restore(saved)

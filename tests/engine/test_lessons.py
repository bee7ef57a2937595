"""The lessons' drills, their best results and the betting systems."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from build.trials.random_rules import random_rules
from engine.coach import advise
from engine.school import lesson_drills as drills
from engine.school.betting_systems import BettingSystem, losing_run, prospects
from engine.school.course import Course, DrillResult, Lesson
from engine.strategy import UP_CARDS
from engine.tables import TABLES

RULES = [*TABLES.values(), *(random_rules(Random(seed)) for seed in range(12))]


def are_neighbours(part, one, other):
    down = abs(part.rows.index(one.row) - part.rows.index(other.row))
    return down + abs(UP_CARDS.index(one.up) - UP_CARDS.index(other.up)) == 1


@pytest.mark.parametrize("name", ["STIFF_PART", "DOUBLING_PART", "SOFT_PART", "PAIRS_PART", "SURRENDER_PART"])
def test_each_hand_of_a_drill_comes_with_a_neighbour_that_is_played_otherwise(name):
    part = getattr(drills, name)
    for seed, rules in enumerate(RULES):
        if part is drills.SURRENDER_PART and not rules.surrender:
            continue
        asked = [advise(question.view(rules)) for question in drills.border_questions(part, rules, Random(seed))]
        assert 6 <= len({advice.cell for advice in asked}) == len(asked) <= 9
        for one in asked:
            across = [other for other in asked if other.move != one.move and are_neighbours(part, one.cell, other.cell)]
            assert any(part.move in (None, one.move, other.move) for other in across), (rules, one)


def test_only_a_better_share_replaces_a_result():
    course = Course()
    for result, best in [((0, 8), (0, 8)), ((7, 8), (7, 8)), ((7, 9), (7, 8)), ((6, 6), (6, 6))]:
        course.note(Lesson.PAIRS, DrillResult(*result))
        assert course.results == {Lesson.PAIRS: best}


def test_the_martingale_is_that_of_every_sequence_played_out():
    win, stacks, staked = 0.49, Counter(), 0
    for wins in product((True, False), repeat=12):
        chance, stack, bet = win ** sum(wins) * (1 - win) ** (12 - sum(wins)), 1000, 10
        for won in wins:
            bet = min(bet, stack, 500)
            staked += chance * bet
            stack, bet = (stack + bet, 10) if won else (stack - bet, 2 * bet)
        stacks[stack] += chance
    found = prospects(BettingSystem.MARTINGALE, 2.0, rounds=12)
    assert found.stacks == pytest.approx(dict(stacks))
    assert (found.staked, found.broke) == pytest.approx((staked, stacks[0]))


@pytest.mark.parametrize("system", BettingSystem)
@pytest.mark.parametrize("edge", [2.0, -0.1])
def test_no_system_changes_the_edge(system, edge):
    found = prospects(system, edge)
    assert sum(found.stacks.values()) == pytest.approx(1)
    assert found.average == pytest.approx(-edge / 100 * found.staked)


def test_the_limit_and_the_stack_end_the_doubling():
    assert losing_run(BettingSystem.MARTINGALE) == [10, 20, 40, 80, 160, 320, 370]
    assert BettingSystem.MARTINGALE.after_loss(320) == 500

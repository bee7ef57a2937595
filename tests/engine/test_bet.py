import pytest

from engine import IllegalMove
from engine.bet import MOST_CHIPS, Bet, chips_for


def test_chips_add_up_to_any_amount():
    assert chips_for(37.5) == (25, 10, 1, 1, 0.5)
    assert all(sum(chips_for(halves / 2)) == halves / 2 for halves in range(3000))


@pytest.mark.parametrize(
    ("standing", "stack", "ready"), [(100, 1000, 100), (100, 87.5, 85), (100, 14.5, 10), (0, 50, 0)]
)
def test_a_standing_bet_is_cut_to_a_multiple_of_five(standing, stack, ready):
    assert Bet(standing, stack).amount == ready


def test_undo_takes_back_each_change_and_then_the_standing_chips():
    bet = Bet(35, 1000)
    bet.add(100)
    bet.double()
    bet.clear()
    amounts = []
    while bet.can_undo:
        bet.undo()
        amounts.append(bet.amount)
    assert amounts == [270, 135, 35, 25, 0]


@pytest.mark.parametrize(("stack", "most"), [(1000, 500), (122.5, 120)])
def test_small_chips_fill_the_limit_and_are_changed_up(stack, most):
    bet = Bet(0, stack)
    for _ in range(most // 5):
        bet.add(5)
        assert len(bet.chips) <= MOST_CHIPS
    with pytest.raises(IllegalMove):
        bet.add(5)
    assert bet.amount == most


@pytest.mark.parametrize(("standing", "half"), [(500, 250), (125, 60), (35, 15), (25, 10), (15, 10)])
def test_half_rounds_down_to_fives_and_is_at_least_the_smallest_bet(standing, half):
    bet = Bet(standing, 1000)
    bet.halve()
    assert bet.amount == half


@pytest.mark.parametrize(("stack", "most"), [(1000, 500), (499.5, 495), (12.5, 10)])
def test_max_is_the_whole_stack_in_fives_up_to_the_limit(stack, most):
    bet = Bet(10, stack)
    bet.maximise()
    assert bet.amount == most


def test_a_new_bet_has_to_be_covered_and_can_be_undone():
    bet = Bet(25, 120)
    with pytest.raises(IllegalMove):
        bet.start_with(500)
    bet.start_with(100)
    assert bet.amount == 100
    bet.undo()
    assert bet.amount == 25

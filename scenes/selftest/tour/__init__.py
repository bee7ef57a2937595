"""A walk through every screen and notable state. It stops at each one and says its name."""

from collections.abc import Callable, Iterator

from scenes.selftest.driver import Driver
from scenes.selftest.tour import counting, lessons, matches, menus, school, table

Leg = Callable[[Driver], Iterator[str]]

# Each begins and ends at the Classic table, between rounds, and needs none of the others.
LEGS: tuple[Leg, ...] = (
    table.rounds,
    table.other_rules,
    menus.panels,
    menus.honest_record,
    menus.learning_other_tables,
    menus.choosing_a_table,
    school.practice,
    school.studying,
    lessons.first_hands,
    lessons.lessons,
    counting.drills,
    counting.counting_at_the_table,
    matches.a_match,
)


def tour(driver: Driver, legs: tuple[Leg, ...] = LEGS) -> Iterator[str]:
    """The driver has to be new, and not yet welcomed."""
    yield "welcome"
    driver.press("play")
    for leg in legs:
        yield from leg(driver)

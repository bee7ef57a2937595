"""Prints figures beside their targets."""

from typing import NamedTuple


class Measurement(NamedTuple):
    """One line of the report."""

    name: str
    value: float
    unit: str
    most: float | None = None  # its target


def report(measurements: list[Measurement]) -> bool:
    """Whether every target is met."""
    all_met = True
    for name, value, unit, most in measurements:
        over = most is not None and value > most
        target = "" if most is None else f"at most {most}: {'MISSED' if over else 'ok'}"
        print(f"  {name:36}{value:8.2f} {unit:12}{target}", flush=True)
        all_met = all_met and not over
    return all_met

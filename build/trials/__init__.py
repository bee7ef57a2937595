"""Trials that try to break the real game: kills, a monkey, fuzzing and a soak."""


class Failed(Exception):
    """The game broke a promise."""


def expect(holds: object, fault: str) -> None:
    if not holds:
        raise Failed(fault)

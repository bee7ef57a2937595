"""Where the focus goes next."""

from game.input.intents import DIRECTIONS, Intent
from game.ui.control import Control


def neighbour(controls: list[Control], current: Control, intent: Intent) -> Control:
    """The nearest control that way, preferring those in line. With none, the focus stays."""
    if intent not in DIRECTIONS:
        step = 1 if intent is Intent.NEXT else -1
        return controls[(controls.index(current) + step) % len(controls)]
    dx, dy = DIRECTIONS[intent]
    here = current.rect

    def gaps(control: Control) -> tuple[float, float]:
        """How far ahead it lies, and how far to the side."""
        there = control.rect
        across = (there.left - here.right, here.left - there.right)
        down = (there.top - here.bottom, here.top - there.bottom)
        ahead, aside = (across[dx < 0], max(down)) if dx else (down[dy < 0], max(across))
        return ahead, max(0, aside + 1)

    def distance(control: Control) -> float:
        ahead, aside = gaps(control)
        drift = abs(control.rect.centery - here.centery if dx else control.rect.centerx - here.centerx)
        return ahead + aside * (12 if dx else 1) + drift * 0.02

    return min((control for control in controls if gaps(control)[0] > -1), key=distance, default=current)

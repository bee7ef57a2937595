"""Art that is put together from parts, for speed, looks as it would if it were drawn whole."""

import pygame
import pytest

from game.art import discards, plates, svg


def largest_difference(one, other):
    """Between two images as they look on the felt."""
    seen = []
    for image in (one, other):
        felt = pygame.Surface(image.size)
        felt.fill("darkgreen")
        felt.blit(image)
        seen.append(pygame.image.tobytes(felt, "RGB"))
    return max(abs(left - right) for left, right in zip(*seen, strict=True))


@pytest.mark.parametrize("share", [0.001, 0.05, 0.5, 0.999, 1])
def test_a_tray_that_is_put_together_looks_like_one_that_is_drawn_whole(driver, share):
    size = (87, 156)
    assert largest_difference(discards.side_tray(1.5, size, share), discards.whole_tray(1.5, size, share)) <= 8


@pytest.mark.parametrize("style", [plates.PANEL, plates.TAG, plates.TURN, plates.FOCUS])
@pytest.mark.parametrize("scale", [0.8, 1.5, 4])
def test_a_plate_that_is_mirrored_looks_like_one_that_is_drawn_whole(driver, monkeypatch, style, scale):
    size = (round(60 * scale) + 1, round(44 * scale))
    bodies = []
    render = svg.render
    monkeypatch.setattr(svg, "render", lambda body, part: bodies.append(body) or render(body, part))
    mirrored = plates.narrow_plate.__wrapped__(scale, size, style)
    assert largest_difference(mirrored, render(bodies[0], size)) <= 8

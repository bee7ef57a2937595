"""The desktop's painter, which paints only what has changed."""

from random import Random
from types import SimpleNamespace

import pygame
import pytest

from game.platform.desktop.painter import SurfacePainter, paint
from game.platform.differences import differences
from game.platform.picture import Sprite


def tinted(size, colour):
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(colour)
    return image


def test_any_row_of_pictures_leaves_the_same_pixels_as_painting_each_whole(display):
    """The few sprites often lie twice in one picture, as a label does while its copy sets off."""
    random = Random(1)
    surface = pygame.Surface((40, 20))
    painter = SurfacePainter(SimpleNamespace(surface=surface))
    felt = Sprite(tinted(surface.size, "darkgreen"), 0, 0)
    sprites = [Sprite(tinted((9, 9), (60 * number, 90, 40, 120)), 7 * number, 5) for number in range(5)]
    for _ in range(2000):
        picture = [felt, *random.choices(sprites, k=random.randint(0, 6))]
        painter.show(picture)
        whole = surface.copy()
        paint(whole, picture, [whole.get_rect()])
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB")


def large_images():
    """One with a clear margin round an opaque middle, one with a pinhole, one that shines through, and a clear one."""
    card = tinted((260, 240), (0, 0, 0, 0))
    card.fill((0, 0, 0, 90), (10, 20, 230, 210))
    card.fill("ivory", (20, 30, 200, 180))
    pierced = tinted((220, 200), "red")
    pierced.set_at((80, 70), (0, 0, 0, 254))
    return [card, pierced, tinted((200, 200), (0, 90, 200, 120)), tinted((200, 200), (0, 0, 0, 0))]


def test_leaving_out_what_is_clear_or_hidden_changes_no_pixel(display):
    random = Random(1)
    surface = pygame.Surface((400, 300))
    painter = SurfacePainter(SimpleNamespace(surface=surface))
    felt = Sprite(tinted(surface.size, "darkgreen"), 0, 0)
    sprites = [
        Sprite(image, random.randint(-20, 150), random.randint(-20, 80), alpha, clip)
        for image in large_images()
        for alpha, clip in ((255, None), (255, None), (128, None), (255, (60, 0, 190, 300)))
    ]
    painter.prepare([felt, *sprites])
    for _ in range(300):
        picture = [felt, *random.choices(sprites, k=random.randint(0, 5))]
        painter.show(picture)
        whole = surface.copy()
        paint(whole, picture, [whole.get_rect()])
        same = pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB")
        assert same


def test_only_what_is_drawn_of_an_image_is_presented_and_nothing_is_painted_under_its_opaque_part(display):
    presented = []
    surface = pygame.Surface((400, 300))
    painter = SurfacePainter(SimpleNamespace(surface=surface, present=presented.append))
    felt = Sprite(tinted(surface.size, "darkgreen"), 0, 0)
    card = Sprite(large_images()[0], 50, 10)
    painter.prepare([card])
    painter.show([felt])
    painter.present()
    card.image.set_at((120, 120), (0, 0, 0, 0))  # a spyhole, which the painter does not know of
    surface.fill("blue")
    painter.show([felt, card])
    painter.present()
    assert presented[-1] == [pygame.Rect(60, 30, 230, 210)]
    assert surface.get_at((170, 130)) == pygame.Color("blue")


@pytest.mark.parametrize(
    ("before", "after", "gone", "come"),
    [
        ("abcde", "abcde", "", ""),
        ("abcde", "aXcYe", "bd", "XY"),
        ("abcde", "acdXe", "b", "X"),
        ("abcde", "aebcd", "e", "e"),
        ("abcde", "bcdae", "a", "a"),
        ("", "ab", "", "ab"),
    ],
)
def test_only_the_sprites_that_changed_count_as_differences(before, after, gone, come):
    """A card that lands sinks below the others, which have not changed for that."""
    found = differences(before, after)
    assert ["".join(before[place] for place in found.gone), "".join(after[place] for place in found.come)] == [
        gone,
        come,
    ]

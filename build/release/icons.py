"""The icon in each system's format, drawn from assets/icon.svg."""

from pathlib import Path

import pygame
from PIL import Image

from game import ASSETS


def draw_icons(folder: Path) -> None:
    surface = pygame.image.load_sized_svg(ASSETS / "icon.svg", (1024, 1024))
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    image.save(folder / "icon.ico")
    image.save(folder / "icon.icns")
    image.resize((256, 256)).save(folder / "icon.png")

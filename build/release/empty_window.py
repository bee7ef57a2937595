"""The yardstick for start-up: a pygame window with one colour in it."""

import pygame

if __name__ == "__main__":
    pygame.display.init()
    window = pygame.Window("Empty", (1280, 800))
    window.get_surface().fill("darkgreen")
    window.flip()
    while pygame.event.wait().type != pygame.QUIT:
        window.flip()

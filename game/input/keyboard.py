"""Keys."""

from string import ascii_lowercase

import pygame

from game.i18n import N_
from game.input.intents import Device, Glyph, Intent, Press

# An intent's first key is the one that its control shows.
KEYS: dict[Intent, tuple[int, ...]] = {
    Intent.CHIP_5: (pygame.K_1, pygame.K_KP1),
    Intent.CHIP_10: (pygame.K_2, pygame.K_KP2),
    Intent.CHIP_25: (pygame.K_3, pygame.K_KP3),
    Intent.CHIP_100: (pygame.K_4, pygame.K_KP4),
    Intent.CHIP_500: (pygame.K_5, pygame.K_KP5),
    Intent.UNDO: (pygame.K_BACKSPACE,),
    Intent.DOUBLE_BET: (pygame.K_x,),
    Intent.HALF: (pygame.K_z,),
    Intent.MAX: (pygame.K_m,),
    Intent.CLEAR: (pygame.K_c,),
    Intent.DEAL: (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE),
    Intent.INSURE: (pygame.K_i,),
    Intent.DECLINE: (pygame.K_n,),
    Intent.HIT: (pygame.K_h,),
    Intent.STAND: (pygame.K_s,),
    Intent.DOUBLE: (pygame.K_d,),
    Intent.SPLIT: (pygame.K_p,),
    Intent.HINT: (pygame.K_t,),
    Intent.ODDS: (pygame.K_o,),
    Intent.MENU: (pygame.K_ESCAPE,),
    Intent.FULLSCREEN: (pygame.K_F11,),
    Intent.UP: (pygame.K_UP,),
    Intent.DOWN: (pygame.K_DOWN,),
    Intent.LEFT: (pygame.K_LEFT,),
    Intent.RIGHT: (pygame.K_RIGHT,),
    Intent.NEXT: (pygame.K_TAB,),
    Intent.CONFIRM: (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE),
    Intent.BACK: (pygame.K_ESCAPE,),
    Intent.PREVIOUS_TAB: (pygame.K_q,),
    Intent.NEXT_TAB: (pygame.K_e,),
    Intent.PAGE_UP: (pygame.K_PAGEUP,),
    Intent.PAGE_DOWN: (pygame.K_PAGEDOWN,),
    Intent.TOP: (pygame.K_HOME,),
    Intent.BOTTOM: (pygame.K_END,),
}
NAMED = {
    pygame.K_RETURN: Glyph(N_("Enter")),
    pygame.K_ESCAPE: Glyph(N_("Esc")),
    pygame.K_BACKSPACE: Glyph(icon="backspace"),
    pygame.K_UP: Glyph(icon="up"),
    pygame.K_DOWN: Glyph(icon="down"),
    pygame.K_LEFT: Glyph(icon="left"),
    pygame.K_RIGHT: Glyph(icon="right"),
}
SYSTEM_MODIFIERS = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI

# By place on a US keyboard, for layouts that have no Latin letters, or digits only with Shift.
BY_PLACE = {getattr(pygame, f"KSCAN_{name.upper()}"): ord(name) for name in ascii_lowercase + "12345"}
NOT_LATIN = range(0x370, 0x1E00)  # from Greek on


def key_of(event: pygame.Event) -> int:
    key: int = event.key
    if pygame.K_a <= key <= pygame.K_z:
        return key
    place = BY_PLACE.get(getattr(event, "scancode", 0), key)
    # Dvorak has punctuation where a US keyboard has letters, and has those letters elsewhere.
    on_number_row = pygame.K_1 <= place <= pygame.K_5
    return place if on_number_row or key in NOT_LATIN else key


def key_press(key: int, modifiers: int) -> Press | None:
    intents = tuple(intent for intent, keys in KEYS.items() if key in keys)
    if modifiers & pygame.KMOD_ALT and key in (pygame.K_RETURN, pygame.K_KP_ENTER):
        intents = (Intent.FULLSCREEN,)
    elif modifiers & SYSTEM_MODIFIERS:
        intents = ()  # Cmd+H or Alt+Tab is meant for the system
    elif modifiers & pygame.KMOD_SHIFT and key == pygame.K_TAB:
        intents = (Intent.PREVIOUS,)
    return Press(Device.KEYBOARD, intents) if intents else None


def key_glyph(intent: Intent) -> Glyph | None:
    if intent not in KEYS:
        return None
    key = KEYS[intent][0]
    return NAMED.get(key) or Glyph(pygame.key.name(key).upper())

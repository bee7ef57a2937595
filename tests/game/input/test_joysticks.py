"""Joysticks that SDL has no mapping for: real SDL devices, through the real loop."""

import pygame

from engine.round import Phase
from game.input.intents import Intent
from scenes.selftest.virtual_pad import VirtualPad

HAT = {"up": 1, "down": 4, "left": 8, "right": 2}
CONFIRM, BACK, MENU, DEAL = range(4)


def push(joystick, direction):
    joystick.push_hat(HAT[direction])
    joystick.push_hat(0)


def teach(driver, joystick, move=push):
    """Four directions and four buttons. The rest is skipped."""
    joystick.press(9)
    for direction in HAT:
        move(joystick, direction)
    for button in (CONFIRM, BACK, MENU, DEAL, *[CONFIRM] * 5):
        joystick.press(button)
        driver.settle()


def test_an_unknown_joystick_is_named_taught_and_remembered(launch):
    driver = launch(speed="instant")
    with VirtualPad(driver.frame, "Arcade <b>stick", mapped=False) as joystick:
        assert "“Arcade <b>stick” is connected" in driver.text
        teach(driver, joystick)
    driver = launch(speed="instant")
    with VirtualPad(driver.frame, "Arcade <b>stick", mapped=False) as joystick:
        driver.stack("TS 9H KD 8C")
        push(joystick, "right")
        for button in (CONFIRM, DEAL, BACK):
            joystick.press(button)
            driver.settle()
        assert (driver.table.phase, driver.table.chips) == (Phase.RESULT, 1100)
        assert driver.game.glyphs[Intent.DEAL].text == "4"
        assert Intent.DOUBLE not in driver.game.glyphs


def test_its_directions_may_be_axes_and_a_resting_throttle_is_no_press(driver, plug):
    def tilt(joystick, direction):
        axis = int(direction in ("up", "down"))
        joystick.tilt(axis, -1 if direction in ("up", "left") else 1)
        joystick.tilt(axis, 0)

    joystick = plug(mapped=False)
    teach(driver, joystick, tilt)
    tilt(joystick, "left")
    assert driver.scene.focus == "chip 10"
    (unknown,) = driver.game.devices.joysticks.open.values()
    throttle = [unknown.parts(pygame.Event(pygame.JOYAXISMOTION, axis=7, value=value)) for value in (-1, 1, -1)]
    assert throttle == [{"axis 7 +": False}, {"axis 7 +": True}, {"axis 7 +": False}]


def test_what_the_menus_need_cannot_be_skipped(driver, plug):
    joystick = plug(mapped=False)
    for _ in range(3):
        joystick.press(0)
        driver.settle()
    assert "Step 2 of" in driver.text
    assert "You have used that one" in driver.text


def test_not_now_is_remembered_until_a_button_is_pressed(launch):
    driver = launch()
    with VirtualPad(driver.frame, mapped=False):
        driver.press("cancel")
    driver = launch()
    with VirtualPad(driver.frame, mapped=False) as joystick:
        assert driver.scene is driver.table_scene
        joystick.press(0)
        assert "teach" in driver.names


def test_unplugging_in_mid_lesson_loses_nothing(driver, plug):
    joystick = plug(mapped=False)
    teach(driver, joystick)
    taught = driver.game.settings.joysticks
    driver.press("menu", "settings", "controls", "tab 1", "joystick 0")
    joystick.press(5)
    joystick.unplug()
    driver.press("cancel")
    assert driver.game.settings.joysticks == taught
    assert len(*taught.values()) == 8

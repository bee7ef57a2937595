"""What has to hold whenever the game is at rest."""

from collections import Counter

import pygame

from build.trials import expect
from build.trials.ledger import total
from engine.round import Phase
from engine.rules import Action
from engine.snapshot import snapshot
from engine.strategy import basic_strategy
from engine.view import View
from game.stage import Sprite, paint
from game.storage.files import JsonFile
from game.storage.save import read_save
from game.ui.canvas import Canvas
from scenes.table import pieces, results
from scenes.table.layout import lay_out
from selftest.driver import Driver

DEEPEST = 12  # screens on top of each other, and then some


def check_picture(driver: Driver) -> None:
    """The table shows the engine's state: in its view, its words, its cards, its buttons and the window's pixels."""
    scene, canvas, view = driver.table_scene, driver.canvas, View.of(driver.table)
    expect(scene.view == view, f"the view is {scene.view}, and the engine has {view}")
    _check_words(driver, view)
    room = scene.felt.room(canvas.viewport)
    cards = Canvas(canvas.studio, canvas.viewport, canvas.text_scale)
    for figure in pieces.cards(room, lay_out(room, view, driver.game.settings.odds), view).values():
        figure.paint(cards, figure.pose)
    for card in cards.sprites:
        expect(any(_alike(card, drawn) for drawn in canvas.sprites), f"a card of {view} is not in its place")
    moves = {move for move in Action if move.value in driver.names and driver.control(move.value).enabled}
    expect(moves == driver.table.legal_actions, f"the buttons offer {moves} for {view}")
    driver.app.screen.paint()  # odds that were finished after the last frame was painted
    whole = driver.app.window.surface.copy()
    paint(whole, canvas.sprites, [whole.get_rect()])
    shown, wanted = (pygame.image.tobytes(image, "RGB") for image in (driver.app.window.surface, whole))
    expect(shown == wanted, "the window differs from a picture painted whole")


def _alike(one: Sprite, other: Sprite) -> bool:
    # An image that has dropped out of the cache is drawn again as another object.
    return one[1:] == other[1:] and (
        one.image is other.image or one.image.get_buffer().raw == other.image.get_buffer().raw
    )


def _check_words(driver: Driver, view: View) -> None:
    tr = driver.game.tr
    wanted = [tr.number(driver.table.chips)]
    wanted += (str(total(hand.cards)) for hand in (*view.hands, view.dealer) if hand.cards)
    if view.phase is Phase.BETTING:
        wanted.append(tr.number(driver.table_scene.bet.amount))
    if view.phase is Phase.RESULT:
        wanted += results.headline(tr, view)
        wanted += (tr.signed(hand.net) for hand in view.hands if hand.net)
    written = Counter(each.text.upper() for each in driver.canvas.written)
    missing = Counter(text.upper() for text in wanted) - written
    expect(not missing, f"{list(missing)} is not among {list(written)}")


def check_save(driver: Driver) -> None:
    saved = read_save(JsonFile(driver.folder.path / "save.json"))
    expect(saved and snapshot(saved[0]) == snapshot(driver.table), "the save does not hold the table")
    expect(saved and saved[1] == driver.game.session.player, "the save does not hold the statistics")


def return_to_table(driver: Driver) -> None:
    for _ in range(DEEPEST):
        driver.settle()
        if driver.scene is driver.table_scene:
            return
        driver.key(pygame.K_ESCAPE)
    expect(False, f"Esc does not lead out of {type(driver.scene).__name__}")


def play_on(driver: Driver) -> None:
    """No dead end: from any screen the player can reach the table and make the next command."""
    return_to_table(driver)
    table = driver.table
    before = snapshot(table)
    if table.in_play:
        driver.press(basic_strategy(table).value)
    else:
        if not driver.control("deal").enabled:
            driver.bet(10)
            driver.settle()
        driver.press("deal")
    expect(snapshot(table) != before, f"the table takes no command in {table.phase}")

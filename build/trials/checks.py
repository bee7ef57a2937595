"""What has to hold whenever the game is at rest."""

from collections import Counter
from dataclasses import replace

import pygame

from build.trials import expect
from build.trials.ledger import total
from engine.coach import advise
from engine.match.match import Match
from engine.match.rivals import Seat
from engine.round import Phase
from engine.rules import MIN_BET, Action
from engine.snapshot import snapshot
from engine.view import View
from game.input.echoes import LONG_TOUCH
from game.panel.dialogs import ConfirmPanel
from game.render.canvas import Canvas
from game.render.painter import Sprite, paint, sprites_of
from game.storage.files import JsonFile
from game.storage.save import read_save
from game.timing import LONGEST_FRAME
from scenes.match.scene import MatchScene
from scenes.play import results, words
from scenes.play.card_pieces import card_pieces
from scenes.play.count_questions import CountQuestionsPanel
from scenes.play.hand_layout import lay_out_hands
from scenes.play.window_layout import WindowLayout
from scenes.school.exam import ExamScene
from scenes.selftest.driver import Driver
from scenes.table.shoe_report import ShoeReportPanel

DEEPEST = 12  # screens on top of each other, and then some


def check_picture(driver: Driver) -> None:
    """The table shows the engine's state: in its view, its words, its cards, its buttons and the window's pixels."""
    shown = driver.table_scene.view
    questioned = driver.game.session.help.questioned is not None  # such a decision keeps its advice
    counting = shown.counting if questioned else driver.game.settings.counting != "off"
    view = replace(View.of(driver.table), counting=counting)
    expect(shown == view, f"the view is {shown}, and the engine has {view}")
    _check_words(driver, view)
    _check_cards(driver, view)
    _check_moves(driver, view)
    check_pixels(driver)


def check_pixels(driver: Driver) -> None:
    """On any screen, painting only what changed has left the same pixels as painting it all would."""
    if driver.game.needs_drawing:  # odds that were finished after the last frame was painted
        driver.app.renderer.render(driver.game.viewport, driver.app.draw)
    shown = driver.window.surface
    whole = shown.copy()
    paint(whole, driver.canvas.items, [whole.get_rect()])
    same = pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(whole, "RGB")
    expect(same, f"the window differs from a picture of {type(driver.scene).__name__} painted whole")


def check_match(driver: Driver, scene: MatchScene) -> None:
    """The match on screen is the one that its saved log plays to."""
    saved = read_save(JsonFile(driver.desktop.folder, "save.json"))
    log = saved and saved.player.matches.current
    expect(log == scene.match.log, "the save does not hold the match")
    expect(scene.view == View.of(scene.table), f"the match shows {scene.view}")
    expect(log and Match(log).chips() == scene.match.chips(), "the saved match comes to other chips")
    own = next(line for line in scene.lines if line.seat is Seat.PLAYER)
    expect(scene.table.in_play or own.chips == scene.table.chips, "the board has other chips than the stack")


def _check_words(driver: Driver, view: View) -> None:
    tr = driver.game.tr
    wanted = [tr.number(driver.table.chips)]
    wanted += (str(total(hand.cards)) for hand in (*view.hands, view.dealer) if hand.cards)
    if view.phase is Phase.BETTING:
        wanted.append(tr.number(driver.table_scene.bet.amount))
    if view.phase is Phase.RESULT:
        wanted += results.headline(tr, view)
        wanted.append(words.net(tr, view.net))
        wanted += (tr.signed(hand.net_under(view.rules)) for hand in view.hands if hand.net)
    written = Counter(each.text.upper() for each in driver.canvas.written)
    missing = Counter(text.upper() for text in wanted) - written
    expect(not missing, f"{list(missing)} is not among {list(written)}")


def _check_cards(driver: Driver, view: View) -> None:
    window = WindowLayout.of(driver.game.viewport)
    hands = lay_out_hands(window, view, driver.game.settings.odds)
    wanted = Canvas(driver.game.viewport)
    for piece in card_pieces(window, hands, view, driver.table_scene.theme).values():
        piece.draw(wanted, piece.pose)
    drawn = sprites_of(driver.canvas.items)
    for card in sprites_of(wanted.items):
        expect(any(_alike(card, sprite) for sprite in drawn), f"a card of {view} is not in its place")


def _alike(one: Sprite, other: Sprite) -> bool:
    if one._replace(image=other.image) != other:
        return False
    # An image that has dropped out of the cache is drawn again as another object.
    return one.image is other.image or one.image.get_buffer().raw == other.image.get_buffer().raw


def _check_moves(driver: Driver, view: View) -> None:
    enabled = {control.name for control in driver.scene.controls if control.enabled}
    moves = {move for move in Action if move.value in enabled}
    expect(moves == driver.table.legal_actions, f"the buttons offer {moves} for {view}")


def check_save(driver: Driver) -> None:
    saved = read_save(JsonFile(driver.desktop.folder, "save.json"))
    expect(saved and snapshot(saved.table) == snapshot(driver.table), "the save does not hold the table")
    expect(saved and saved.player == driver.game.session.player, "the save does not hold the statistics")


def return_to_table(driver: Driver) -> None:
    for _ in range(DEEPEST):
        driver.settle()
        if driver.scene is driver.table_scene:
            return
        left = driver.scene
        driver.key(pygame.K_ESCAPE)
        if isinstance(left, ExamScene) and isinstance(driver.scene, ConfirmPanel):
            driver.settle()
            driver.press("confirm")
    expect(False, f"Esc does not lead out of {type(driver.scene).__name__}")


def _deal(driver: Driver) -> None:
    presses = ["deal"] if driver.control("deal").enabled else ["clear", f"chip {MIN_BET}", "deal"]
    for name in presses:
        driver.press(name)
        if isinstance(driver.scene, CountQuestionsPanel | ShoeReportPanel):  # each comes once
            return_to_table(driver)
            driver.press(name)


def play_on(driver: Driver) -> None:
    """No dead end: from any screen the player can reach the table and make the next command."""
    return_to_table(driver)
    for _ in range(round(LONG_TOUCH / LONGEST_FRAME) + 1):  # until then a click under a finger is its echo
        driver.frame(elapsed=LONGEST_FRAME)
    table = driver.table
    before = snapshot(table)
    if table.in_play:
        driver.press(advise(driver.table_scene.view).move.value)  # the coach may hold any other move back
    else:
        _deal(driver)
    expect(snapshot(table) != before, f"the table takes no command in {table.phase}")

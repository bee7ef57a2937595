"""A walk through every screen and notable state. It stops at each one and says its name."""

from collections.abc import Iterator
from dataclasses import asdict

import pygame

from engine.rules import STANDARD
from engine.strategy import basic_strategy
from engine.tables import TABLES
from game.panel.scene import Panel
from game.platform import Installing
from scenes.menus.install import InstallPanel
from scenes.selftest.driver import Driver
from scenes.selftest.virtual_pad import VirtualPad

# Four hands, three of them doubled and one eleven cards long, against a ten-card dealer hand.
WORST_CASE = " ".join(
    (
        "2S 2H 2D 2C",  # the deal
        "2H 2C",  # two more splits
        "9S TD 8H KS 7D QC",  # three doubles
        "AS AH AD AC 2S 4C AS AH AD 6H",  # the long hand
        "AC AS 6D AH AD AC AS 4D",  # the dealer
    )
)
WORST_MOVES = ("split", "split", "split", "double", "double", "double", *["hit"] * 9)


def fresh_shoe(driver: Driver, chips: float = 1000) -> None:
    """Keep the stacked rounds clear of the cut card and of each other."""
    driver.game.session.start_afresh()
    driver.table.chips = chips
    driver.table_scene.shown()
    driver.game.lay_out()
    driver.settle()


def worst_case(driver: Driver) -> None:
    fresh_shoe(driver)
    driver.play(WORST_CASE, *WORST_MOVES[:-1], chips=(100,))


def rounds(driver: Driver) -> Iterator[str]:
    yield "empty-table"
    driver.bet(100, 25, 10, 10, 5)
    driver.settle()
    yield "betting"
    driver.play("8S 6D 8H 9C QH 3C TS 8D", "split", "stand", "hint", chips=(25, 25, 25, 25))
    yield "hint"
    driver.press("odds")
    driver.finish_work()
    yield "odds"
    driver.press("odds", "double")
    yield "split-result"
    driver.play("AS 9C KH JD")
    yield "blackjack"
    driver.play("TC AH 9D 7S", chips=(25,))
    yield "insurance"
    driver.press("odds", "hint")
    driver.finish_work()
    driver.settle()
    yield "insurance-odds"
    driver.press("odds", "insure")
    yield "insurance-lost"
    driver.press("stand")
    yield "insured-win"
    driver.play("AD TH 6C 9S", "split")
    yield "dimmed-button"
    driver.press("stand")
    yield "loss"
    driver.play("KC 8C 8D QS", "stand")
    yield "push"
    driver.game.change_settings(coach="before")
    driver.play("TD 5S 4H 7H KD", "hit")
    yield "coach-asks"
    driver.game.change_settings(coach="after")
    driver.press("hit")
    yield "bust-with-coach"
    driver.game.change_settings(coach="off")
    worst_case(driver)
    yield "four-hands"
    driver.press("odds")
    driver.finish_work()
    driver.settle()
    yield "four-hands-odds"
    driver.press("odds", "hit")
    yield "worst-case"
    fresh_shoe(driver, 15)
    driver.play("TS AS 6H KH", chips=(10, 5))
    yield "out-of-chips"
    driver.press("deal")
    yield "fresh-stack"
    fresh_shoe(driver, 137.5)
    driver.play("TS 9H 7D TC", "stand")
    yield "bet-too-large"
    driver.press("deal")
    yield "bet-lowered"
    fresh_shoe(driver)
    driver.play("AS AH KD 9C")
    yield "even-money"
    driver.press("insure")
    yield "even-money-paid"
    driver.play("TS AD 9D KC", "insure", chips=(500,))
    yield "insured-loss"
    driver.play("AC 6H AS TC KS 4D 2H", "split")
    yield "split-aces"
    driver.play("8S 6D 8D TH 8H 8C", "odds", "split", "split")
    driver.finish_work()
    yield "three-hands-odds"
    driver.stack("TD KD KH QD 5D")
    driver.press("split", "stand", "stand", "stand", "odds")
    yield "four-short-hands"
    driver.press("stand")
    yield "four-hands-result"


def other_rules(driver: Driver) -> Iterator[str]:
    driver.game.change_settings(**asdict(TABLES["strip"]), odds=True)
    fresh_shoe(driver)
    driver.play("8S AH 8D 9C", "decline", "hint")
    driver.finish_work()
    yield "five-moves"
    driver.press("odds", "surrender")
    yield "surrendered"
    driver.play("AS 6H AD TC AH", "split", "hit")
    yield "resplit-aces"
    driver.game.change_settings(**asdict(TABLES["european"]))
    fresh_shoe(driver)
    driver.play("6S AH 5D TC KS", "insure")
    yield "no-hole-card"
    driver.press("double")
    yield "late-blackjack"
    driver.game.change_settings(**asdict(STANDARD))
    fresh_shoe(driver)


def play_by_the_chart(driver: Driver, count: int) -> None:
    for _ in range(count):
        driver.press("deal")
        while driver.table.in_play:
            driver.press(basic_strategy(driver.table).value)


def _views(driver: Driver, name: str, most: int = 12) -> Iterator[str]:
    """A page from its top, a view at a time."""
    panel = driver.scene
    assert isinstance(panel, Panel)
    for number in range(1, most + 1):
        yield f"{name}-{number}"
        if not panel.scrolling.can_move(1):
            return
        driver.wheel(panel.layout.view.h * 0.9)


def controls(driver: Driver) -> Iterator[str]:
    driver.press("controls", "bind hit")
    yield "new-key"
    driver.key(pygame.K_s)
    driver.settle()
    yield from _views(driver, "keys")
    driver.press("reset", "confirm", "tab 1")
    with VirtualPad(driver.frame, "Arcade stick", mapped=False) as joystick:
        driver.settle()
        yield "unknown-joystick"
        for button in range(8):
            joystick.press(button)
        driver.settle()
        yield "teaching-a-joystick"
        driver.press("cancel")
        yield from _views(driver, "pad-buttons")
    driver.press("close")


def transfer(driver: Driver) -> Iterator[str]:
    """It imports the game's own export, so the tour goes on with the same game."""
    driver.press("transfer", "export")
    yield "exported"
    driver.press("ok", "found 0")
    yield "confirm-import"
    driver.press("confirm", "menu", "settings", "transfer")
    yield from _views(driver, "transfer")
    driver.press("bring back")
    yield "confirm-bring-back"
    driver.press("cancel")
    driver.drop(driver.desktop.folder.path / "settings.json")
    yield "import-refused"
    driver.press("ok", "close")


def panels(driver: Driver) -> Iterator[str]:
    driver.play("AC 9H 7C 8S")
    driver.press("menu")
    yield "menu"
    driver.game.open(InstallPanel(driver.game, Installing.BY_SHARING))  # only a browser's menu leads here
    driver.settle()
    yield "install"
    driver.press("close")
    driver.press("help")
    yield from _views(driver, "help")
    for _ in range(2):  # the first changes the device, and so the page's last section
        driver.key(pygame.K_END)
        driver.settle()
    yield "help-keys"
    driver.press("close", "chart")
    driver.finish_work()
    yield "chart"
    driver.press("tab 1", "step down", "step down", "step down", "step down")
    driver.finish_work()
    yield "chart-accuracy"
    driver.press("close", "practice")
    yield "practice-topics"
    driver.press("pair")
    yield "practice"
    driver.press("double")
    yield "practice-answer"
    driver.press("menu", "close", "statistics")
    yield from _views(driver, "statistics")
    driver.press("reset")
    yield "confirm-reset"
    driver.press("cancel", "tab 2")
    yield from _views(driver, "history", 3)
    driver.press("close", "settings", "decks right")
    yield from _views(driver, "settings")
    driver.press("decks left")
    yield from controls(driver)
    yield from transfer(driver)
    driver.press("afresh")
    yield "confirm-afresh"
    driver.press("cancel", "about")
    yield "about"
    driver.press("licences")
    yield "licences"
    driver.press(driver.names[0])
    yield "licence"
    driver.press("close", "close", "close", "close", "close", "stand")


def choosing_a_table(driver: Driver) -> Iterator[str]:
    """It ends back at Classic."""
    driver.press("menu", "tables")
    yield from _views(driver, "tables")
    driver.press("strip")
    fresh_shoe(driver)
    driver.play("TS 9H 7D KC")
    yield "another-table"
    driver.press("menu", "tables", "own table", "double_on right", "double_after_split", "penetration right")
    driver.scene.jump_to(0)
    driver.game.lay_out()
    yield from _views(driver, "own-table")
    driver.press("close")
    yield "own-table-chosen"
    driver.press("classic")
    yield "table-from-next-deal"
    driver.press("stand")
    fresh_shoe(driver)


def learning_other_tables(driver: Driver) -> Iterator[str]:
    driver.game.change_settings(**asdict(TABLES["european"]))
    driver.press("menu", "help")
    yield from _views(driver, "help-european")
    driver.game.change_settings(**asdict(TABLES["strip"]))
    driver.wheel(-driver.scene.scrolled / 2)
    yield "help-surrender"
    driver.press("close", "chart")
    driver.scene.set_focus("cell pair 8 v 1")
    driver.finish_work()
    yield "chart-differences"
    driver.press("print")
    yield "chart-saved"
    driver.press("ok", "close", "practice")
    yield "practice-topics-differences"
    driver.press("differences")
    yield "practice-differences"
    driver.press("menu", "close", "close")
    driver.game.change_settings(**asdict(STANDARD))


def tour(driver: Driver) -> Iterator[str]:
    """The driver has to be new, and not yet welcomed."""
    yield "welcome"
    driver.press("play")
    yield from rounds(driver)
    yield from other_rules(driver)
    yield from panels(driver)
    yield from learning_other_tables(driver)
    yield from choosing_a_table(driver)

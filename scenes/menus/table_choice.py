"""What the screens for choosing a table share."""

from engine.edge import house_edge
from engine.rules import Rules
from game.art import palette
from game.art.lettering import BODY
from game.i18n import Translator
from game.scene import Game
from game.ui.page import Page
from scenes.play.scene import PlayScene

EDGE_PLACES = 2


def cost(tr: Translator, rules: Rules) -> str:
    edge = round(house_edge(rules), EDGE_PLACES)
    chips = tr.number(abs(edge), EDGE_PLACES)
    if edge < 0:
        return tr("Wins you {chips} per 100 bet", chips=chips)
    return tr("Costs {chips} per 100 bet", chips=chips)


def add_round_note(page: Page, game: Game) -> None:
    if game.session.table.in_play:
        page.write(game.tr("A change applies from the next deal."), BODY.replace(colour=palette.GOLD), "centre")


def return_to_table(game: Game) -> None:
    scene, menu, *_ = game.scenes
    table = game.session.table
    if isinstance(scene, PlayScene) and table.in_play and table.rules != game.settings.rules:
        scene.say(lambda tr: tr("Your new table applies from the next deal."))
    game.close(menu)

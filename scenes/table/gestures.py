"""The dealer's peek, the jolt of a bust and the shuffle."""

from math import pi, sin

import pytweening

from game.art.lettering import CAPITALS
from game.i18n import Translator
from game.motion import Pose
from game.ui.boxes import box
from game.ui.canvas import Canvas
from scenes.table.pieces import paint_card
from scenes.table.room import Room

RIFFLED = 12  # cards


def peek(pose: Pose, progress: float) -> Pose:
    lift = min(1, 1.5 * sin(pi * progress))
    return pose._replace(x=pose.x + pose.width * 0.14 * lift, y=pose.y + 3 * lift, turn=0.27 * lift)


def jolt(pose: Pose, progress: float) -> Pose:
    return pose._replace(x=pose.x + 7 * sin(6 * pi * progress) * (1 - progress))


def draw_shuffle(canvas: Canvas, tr: Translator, room: Room, progress: float) -> None:
    """The pack comes from the tray, is cut, riffled together and goes to the shoe."""

    def stage(start: float, end: float) -> float:
        return float(pytweening.easeInOutQuad(min(1, max(0, (progress - start) / (end - start)))))

    middle, y = room.band.centerx, room.band.centery - 6
    arrived, gone = stage(0, 0.16), stage(0.84, 1)
    x = room.tray.centerx + (middle - room.tray.centerx) * arrived + (room.shoe.centerx - middle) * gone
    level = room.tray.centery + (y - room.tray.centery) * arrived + (room.shoe.centery - y) * gone
    for index in range(RIFFLED):
        falls = 0.32 + 0.4 * index / RIFFLED
        apart = (stage(0.14, 0.3) - stage(falls, falls + 0.1)) * (1 if index % 2 else -1)
        pose = Pose(x + apart * 60, level + 4 - index * 0.8 - abs(apart) * 5, 50, turn=0)
        paint_card(None, room.card, canvas, pose)
    canvas.text(tr("Shuffling"), CAPITALS.but(12), box(middle, room.band.bottom + 4, 200, 16))

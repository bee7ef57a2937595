"""A touchscreen for Xorg, through its inputtest driver."""

import socket
import struct
from contextlib import contextmanager

from tests.window.waiting import PATIENCE, wait_for
from tests.window.x_server import start_server, xorg

BEGIN, MOVE, END = 18, 19, 20
TOUCH_EVENT = 6
FULL_AXIS = 65535
CONFIGURATION = """
Section "InputDevice"
    Identifier "glass"
    Driver "inputtest"
    Option "SocketPath" "{socket}"
    Option "DeviceType" "Touch"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "glass"
EndSection
"""


class Touchscreen:
    """The glass over a server's screen. Places are the screen's pixels."""

    def __init__(self, server, connection):
        self.server = server
        self._connection = connection
        self._size = [int(side) for side in server.ask("xdotool", "getdisplaygeometry").split()]
        connection.sendall(struct.pack("IIHH", 12, 0, 1, 1))  # the protocol's version, which the driver answers
        connection.recv(12)

    def send(self, kind, finger, at):
        x = FULL_AXIS * at[0] / self._size[0]
        y = FULL_AXIS * at[1] / self._size[1]
        body = struct.pack("II I8s4x 64d64d", finger, kind, 0, b"\x03", x, y, *[0] * 126)
        header = struct.pack("II", 8 + len(body), TOUCH_EVENT)
        self._connection.sendall(header + body)

    def tap(self, at):
        self.send(BEGIN, 1, at)
        self.send(END, 1, at)


@contextmanager
def start_touch_server(folder):
    socket_path = folder / "touch"
    program = xorg(folder, CONFIGURATION.format(socket=socket_path))
    with start_server(folder, program) as server, socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(PATIENCE)
        wait_for("the touchscreen", lambda: connection.connect_ex(str(socket_path)) == 0)
        yield Touchscreen(server, connection)

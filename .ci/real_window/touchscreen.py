"""A touchscreen for Xorg, through its inputtest driver."""

import socket
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from desktop import Desktop, desktop
from waiting import PATIENCE, wait_for

BEGIN, MOVE, END = 18, 19, 20
CONFIGURATION = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 16384
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
EndSection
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
    def __init__(self, connection: socket.socket, size: list[int]) -> None:
        self._connection, self._size = connection, size
        connection.sendall(struct.pack("IIHH", 12, 0, 1, 1))  # the protocol's version, which the driver answers
        connection.recv(12)

    def send(self, kind: int, finger: int, at: tuple[int, int]) -> None:
        x, y = (65535 * pixel / side for pixel, side in zip(at, self._size, strict=True))
        body = struct.pack("II I8s4x 64d64d", finger, kind, 0, b"\x03", x, y, *[0] * 126)
        self._connection.sendall(struct.pack("II", 8 + len(body), 6) + body)

    def tap(self, at: tuple[int, int]) -> None:
        self.send(BEGIN, 1, at)
        self.send(END, 1, at)


@contextmanager
def touch_desktop(folder: Path) -> Iterator[tuple[Desktop, Touchscreen]]:
    path, configuration = folder / "touch", folder / "xorg.conf"
    configuration.write_text(CONFIGURATION.format(socket=path))
    # Not /usr/bin/Xorg, which may be a wrapper that admits only users at the console.
    server = ["/usr/lib/xorg/Xorg", "-config", str(configuration), "-logfile", str(folder / "xorg.log")]
    with desktop(folder, [*server, "-sharevts", "-novtswitch"]) as started, socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(PATIENCE)
        wait_for("the touchscreen", lambda: connection.connect_ex(str(path)) == 0)
        size = [int(side) for side in started.ask("xdotool", "getdisplaygeometry").split()]
        yield started, Touchscreen(connection, size)

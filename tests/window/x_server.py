"""X servers with a window manager. Each picks a free display number, and is stopped afterwards."""

import os
import subprocess
from contextlib import contextmanager

from tests.window.waiting import PATIENCE, wait_for

SCREEN_SIZE = (1280, 800)
XVFB = ["Xvfb", "-screen", "0", f"{SCREEN_SIZE[0]}x{SCREEN_SIZE[1]}x24"]
DUMMY_SCREEN = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 65536
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
EndSection
"""


class XServer:
    """A running X server, and the tools that talk to it."""

    def __init__(self, display, folder):
        self.folder = folder
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "XDG_", "WAYLAND_"))
        }
        self.environment = inherited | {"DISPLAY": display, "HOME": str(folder)}

    def ask(self, *command):
        """What an X tool prints. Nothing if it fails, as it does until a window is there."""
        words = [str(word) for word in command]
        done = subprocess.run(words, env=self.environment, capture_output=True, text=True, timeout=PATIENCE)
        return done.stdout.strip() if done.returncode == 0 else ""

    def do(self, *command):
        words = [str(word) for word in command]
        subprocess.run(words, env=self.environment, check=True, timeout=PATIENCE)


def xorg(folder, further_sections=""):
    path = folder / "xorg.conf"
    path.write_text(DUMMY_SCREEN + further_sections)
    # Not /usr/bin/Xorg, which may be a wrapper that admits only users at the console.
    return ["/usr/lib/xorg/Xorg", "-config", path, "-logfile", folder / "xorg.log", "-sharevts", "-novtswitch"]


@contextmanager
def process(command, log, **options):
    with log.open("ab") as output, subprocess.Popen(command, stdout=output, stderr=output, **options) as child:
        try:
            yield child
        finally:
            child.terminate()
            try:
                child.wait(10)
            except subprocess.TimeoutExpired:
                child.kill()


@contextmanager
def start_server(folder, program):
    number = folder / "display"
    with number.open("wb") as file:
        command = [*program, "-displayfd", str(file.fileno()), "-nolisten", "tcp", "-noreset"]
        with process(command, folder / "server.log", pass_fds=[file.fileno()]):
            wait_for("the X server", lambda: number.read_text().endswith("\n"))
            server = XServer(f":{number.read_text().strip()}", folder)
            # Openbox announces itself before it is ready for windows, but runs this only afterwards.
            ready = folder / "openbox-ready"
            openbox = ["openbox", "--startup", f"touch '{ready}'"]
            with process(openbox, folder / "openbox.log", env=server.environment):
                wait_for("the window manager", ready.exists)
                yield server

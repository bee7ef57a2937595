"""Builds the app with its first screens."""

import time
from collections.abc import Callable
from typing import Any

from game.app import App
from game.storage.folder import Folder
from scenes.panels.dialogs import NoticePanel
from scenes.panels.welcome import WelcomePanel
from scenes.table.scene import TableScene


def start(
    folder: Folder, flags: dict[str, Any], seed: int | None, timer: Callable[[], float] = time.perf_counter
) -> App:
    app = App(folder, flags, seed, NoticePanel, timer)
    app.game.open(TableScene(app.game))
    if not app.game.settings.welcomed:
        app.game.open(WelcomePanel(app.game))
    return app

"""settings.json: read value by value, so that one bad value never costs the others."""

import json
from collections.abc import Callable
from dataclasses import asdict, fields, replace
from functools import partial
from typing import Any

import msgspec

from game.i18n import Translator
from game.input.bindings import Bindings
from game.input.joysticks import check_layouts
from game.input.keyboard import KEYS
from game.input.pads import PAD
from game.settings import OPTIONS, Settings
from game.storage import migrations
from game.storage.files import Damaged, JsonFile
from game.storage.writer import Writer

TYPES = {each.name: each.type for each in fields(Settings)}
MOST_NAMED = 4
CHECKS: dict[str, Callable[[Any], object]] = {
    "keys": partial(Bindings, KEYS),
    "pad_buttons": partial(Bindings, PAD),
    "joysticks": check_layouts,
}


def _checked(name: str, value: object) -> Any:
    checked = msgspec.convert(value, TYPES[name], strict=False)  # by hand, 2 gets typed as "2" or 2.0
    if name in OPTIONS and checked not in OPTIONS[name].values:
        raise ValueError(name)
    if name in CHECKS:
        CHECKS[name](checked)
    return checked


def _quoted(name: str, value: object) -> str:
    """The entry as the file has it, in characters that any font can show, and short."""
    shown = "…" if isinstance(value, dict | list) else json.dumps(value)
    return f"{json.dumps(name)[:30]}: {shown[:20]}"


class Preferences:
    """The settings in force, and their file. Flags hold for this run, until the player changes that setting."""

    def __init__(self, writer: Writer, flags: dict[str, Any]) -> None:
        self._writer = writer
        self._file = JsonFile(writer.folder, "settings.json")
        self._stored = Settings()
        self._load()
        self.current = replace(self._stored, **flags)

    def change(self, **changes: Any) -> None:
        self.current = replace(self.current, **changes)
        self._stored = replace(self._stored, **changes)
        self.write()

    def write(self) -> None:
        text = json.dumps({"version": migrations.SETTINGS.version, **asdict(self._stored)}, indent=2)
        self._writer.write(self._file, text.encode() + b"\n")

    def _load(self) -> None:
        try:
            content = self._read()
        except Damaged as error:
            self._writer.notices.append(partial(_damaged, error, self._file.keep_aside()))
            return
        bad = []
        for name, value in content.items():
            try:
                self._stored = replace(self._stored, **{name: _checked(name, value)})
            except (KeyError, ValueError, msgspec.ValidationError):
                bad.append(_quoted(name, value))
        if bad:
            self._writer.notices.append(partial(_bad_values, bad, self._file.keep_aside()))

    def _read(self) -> dict[str, Any]:
        content = self._file.read()
        if content is None:
            return {}
        version = content.get("version")
        if not migrations.is_version(version):
            version = 1  # a file written by hand need not say
        content = migrations.SETTINGS.upgrade(content, version, self._file)
        content.pop("version", None)
        return content


def _damaged(error: Damaged, name: str, tr: Translator) -> str:
    return tr(
        "Your settings file is damaged: {cause}. It is kept as {name}, and the standard settings apply. "
        "Your chips are safe.",
        cause=error.cause(tr),
        name=name,
    )


def _bad_values(bad: list[str], name: str, tr: Translator) -> str:
    named = bad[:MOST_NAMED]
    if len(bad) > MOST_NAMED:
        named.append("…")
    return tr.plural(
        "The game cannot use this entry in settings.json: {entries}. "
        "Your other settings still apply, and the file is kept as {name}.",
        "The game cannot use these entries in settings.json: {entries}. "
        "Your other settings still apply, and the file is kept as {name}.",
        len(bad),
        entries=", ".join(named),
        name=name,
    )

"""The settings. One `setting(...)` line is all that a new one needs to be shown, checked and saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from engine.rules import DECK_COUNTS, Rules
from game.i18n import N_, Translator, languages

T = TypeVar("T")

TABLE, DISPLAY, SOUND = N_("Table"), N_("Display"), N_("Sound and feel")
SOFT_17 = {False: N_("Stands"), True: N_("Hits")}
COACH = {"off": N_("Off"), "after": N_("Tell me afterwards"), "before": N_("Ask before a mistake")}
SPEEDS = {"relaxed": N_("Relaxed"), "normal": N_("Normal"), "fast": N_("Fast"), "instant": N_("Instant")}
SYSTEM = "system"


@dataclass(frozen=True)
class Option:
    """How a setting is offered. Without `describe` it is a switch."""

    group: str
    label: str
    values: Sequence[Any] = (False, True)
    describe: Callable[[Translator, Any], str] | None = None


def setting(default: T, option: Option) -> T:
    return field(default=default, metadata={"option": option})


def named(group: str, label: str, names: dict[Any, str]) -> Option:
    return Option(group, label, list(names), lambda tr, value: tr(names[value]))


def percent(group: str, label: str, values: range) -> Option:
    return Option(group, label, values, lambda tr, value: tr.percent(value / 100))


def _language(tr: Translator, language: str) -> str:
    return tr("Same as the system") if language == SYSTEM else Translator(language).name


@dataclass(frozen=True)
class Settings:
    decks: int = setting(6, Option(TABLE, N_("Decks"), DECK_COUNTS, Translator.number))
    dealer_hits_soft_17: bool = setting(False, named(TABLE, N_("Dealer on soft 17"), SOFT_17))
    coach: str = setting("off", named(TABLE, N_("Coach"), COACH))
    odds: bool = setting(False, Option(TABLE, N_("Odds panel")))
    language: str = setting(SYSTEM, Option(DISPLAY, N_("Language"), (SYSTEM, *languages()), _language))
    fullscreen: bool = setting(True, Option(DISPLAY, N_("Fullscreen")))
    text_size: int = setting(100, percent(DISPLAY, N_("Text size"), range(100, 151, 25)))
    speed: str = setting("normal", named(DISPLAY, N_("Speed"), SPEEDS))
    reduced_motion: bool = setting(False, Option(DISPLAY, N_("Reduced motion")))
    volume: int = setting(70, percent(SOUND, N_("Volume"), range(0, 101, 10)))
    muted: bool = setting(False, Option(SOUND, N_("Mute")))
    rumble: bool = setting(True, Option(SOUND, N_("Gamepad rumble")))
    # Remembered, but not on the settings screen.
    window_size: tuple[int, int] = (1280, 800)
    welcomed: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(self.decks, self.dealer_hits_soft_17)


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Settings) if each.metadata}

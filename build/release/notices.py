"""Writes an executable's licences/ folder from what PyInstaller collected. Runs in the release's own Python."""

import shutil
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from build.release.libraries import libraries_in
from game.licences import INDEX, installed_licence

GUI_FONTS = {"Noto Sans": "NotoSans-LICENSE.txt", "Fira Code": "FiraCode-LICENSE.txt"}


def native_texts(files: Iterable[str], fetched: Path) -> dict[str, str]:
    files = list(files)
    unknown = [name for name in files if not libraries_in([name])]
    if unknown:
        raise SystemExit(f"No licence is known for {', '.join(unknown)}: see build/release/libraries.py.")
    return {each.title: (fetched / f"{each.title}.txt").read_text("utf-8") for each in libraries_in(files)}


def python_texts(modules: Iterable[str]) -> dict[str, str]:
    owners = metadata.packages_distributions()
    packages = {module.partition(".")[0] for module in modules}
    names = {name for package in packages for name in owners.get(package, ())}
    names.add("pyinstaller")  # its bootloader starts the game
    texts = {name: installed_licence(name) for name in names}
    fonts = Path(str(metadata.distribution("pygame_gui").locate_file("pygame_gui/data/licenses")))
    return texts | {title: (fonts / name).read_text("utf-8") for title, name in GUI_FONTS.items()}


def write(texts: dict[str, str], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for title, text in texts.items():
        (folder / f"{title}.txt").write_text(text, "utf-8")
    (folder / INDEX.name).write_text("\n".join(sorted(texts)), "utf-8")

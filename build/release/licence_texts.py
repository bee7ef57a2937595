"""Fetches the native libraries' licences. pygame-ce's wheels hold the libraries, but not these texts."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

from build.release.environment import create, pip
from build.release.libraries import LIBRARIES, SDL_WHEEL, libraries_in
from build.release.targets import Target, this_system

LIBRARY_SUFFIXES = {".so", ".dll", ".dylib"}
UNWANTED = ("*.RTF", "*.DOCX", "GPLv2.TXT")  # second formats, and the FreeType licence that we do not choose


def conda_licences(prefix: Path) -> dict[str, str]:
    texts = {}
    for path in (prefix / "conda-meta").glob("*.json"):
        record = json.loads(path.read_bytes())
        folder = Path(record["extracted_package_dir"], "info", "licenses")
        files = sorted(folder.rglob("*"))
        wanted = [file for file in files if file.is_file() and not any(map(file.match, UNWANTED))]
        texts[record["name"]] = "\n\n".join(file.read_text("utf-8-sig", "replace") for file in wanted)
    return texts


def fetch(target: Target) -> None:
    folder = target.work / "native-licences"
    packages = target.work / "licence-packages"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    shipped = (target.environment / target.site_packages).glob("pygame*/**/*")
    libraries = libraries_in(path.name for path in shipped if LIBRARY_SUFFIXES.intersection(path.suffixes))
    on_conda = {library.package for library in libraries} - {SDL_WHEEL}
    # A licence reads the same on every system, so this one's packages will do.
    create(this_system(), packages, "--no-deps", *on_conda)
    pip("download", "--no-deps", "--only-binary", ":all:", "--platform", "win_amd64", "--dest", packages, SDL_WHEEL)
    texts = conda_licences(packages) | conda_licences(target.environment)
    with ZipFile(next(packages.glob("*.whl"))) as wheel:
        for title, _, package in LIBRARIES:
            if package == SDL_WHEEL:
                name = next(name for name in wheel.namelist() if name.endswith(f"LICENSE.{title.lower()}.txt"))
                (folder / f"{title}.txt").write_bytes(wheel.read(name))
            elif texts.get(package):
                (folder / f"{title}.txt").write_text(texts[package], "utf-8")

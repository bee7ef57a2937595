"""Compiles pygame-ce, with SDL inside it, and msgspec for Pyodide."""

import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from build.web import WORK
from build.web.sources import UNPACKED
from build.web.tools import PACKAGES, TOOLS, digest, is_current, remaking, run

COMPILED = WORK / "compiled"
HEADERS = COMPILED / "include"
FLAGS = ("-O2", "-g0", "-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
INCLUDES = (f"-I{HEADERS}", "-Isdl/include", "-Ifreetype/include")
TRUETYPE_MODULES = ("tt_driver", "sfnt_", "psnames_", "autofit_", "smooth_renderer", "raster1_renderer")
PYODIDE_SETTINGS = """
import importlib, json, sys
sys.path.append("pyodide/python_stdlib.zip")
print(json.dumps(importlib.import_module("_sysconfigdata__emscripten_wasm32-emscripten").build_time_vars))
"""


class NativeLibrary(NamedTuple):
    """Both are lists with spaces between. The files are patterns, under the library's folder."""

    folder: str
    flags: str
    files: str


LIBRARIES = {
    "pygame": NativeLibrary(
        "pygame/src_c",
        "-msimd128 -msse2 -DSDL_DISABLE_IMMINTRIN_H -DBUILD_STATIC -DNO_SDL2 "
        "-Ipygame/src_c -Ipygame/src_c/include -Isdl_ttf -Isdl_image/include -Isdl_mixer/include",
        # base.c includes nearly all the rest.
        "base.c bitmask.c rotozoom.c SDL_gfx/SDL_gfxPrimitives.c simd_transform_*.c simd_surface_fill_*.c",
    ),
    "sdl_ttf": NativeLibrary("sdl_ttf", "-DTTF_USE_HARFBUZZ=1 -Iharfbuzz/src", "SDL_ttf.c"),
    "sdl_image": NativeLibrary(
        "sdl_image/src",
        "-Isdl_image/include -DUSE_STBIMAGE -DLOAD_BMP -DLOAD_PNG -DLOAD_SVG "
        "-DSDL_IMAGE_SAVE_PNG=0 -DSDL_IMAGE_SAVE_JPG=0",
        "IMG*.c",
    ),
    "sdl_mixer": NativeLibrary(
        "sdl_mixer/src",
        "-Isdl_mixer/include -Isdl_mixer/src -Isdl_mixer/src/codecs -DMUSIC_WAV",
        "*.c codecs/load_*.c codecs/music_wav.c codecs/mp3utils.c",
    ),
    "harfbuzz": NativeLibrary("harfbuzz/src", "-Os -fno-exceptions -fno-rtti -DHB_TINY -DHAVE_FREETYPE", "harfbuzz.cc"),
    "freetype": NativeLibrary(
        "freetype/src",
        "-DFT2_BUILD_LIBRARY -DFT_CONFIG_MODULES_H=<truetype_only.h>",
        "base/ftbase.c base/ftinit.c base/ftsystem.c base/ftdebug.c base/ftbbox.c base/ftbitmap.c base/ftglyph.c "
        "base/ftstroke.c base/ftsynth.c base/ftmm.c truetype/truetype.c sfnt/sfnt.c psnames/psnames.c "
        "autofit/autofit.c smooth/smooth.c raster/raster.c cache/ftcache.c gzip/ftgzip.c",
    ),
    "sdl": NativeLibrary(
        "sdl/src",
        "-fwrapv-pointer",
        "*.c */emscripten/*.c audio/dummy/*.c video/dummy/*.c haptic/dummy/*.c sensor/dummy/*.c atomic/*.c audio/*.c "
        "audio/disk/*.c cpuinfo/*.c events/*.c file/*.c haptic/*.c joystick/*.c loadso/dlopen/*.c locale/*.c misc/*.c "
        "power/*.c sensor/*.c stdlib/*.c render/*.c render/software/*.c render/opengles2/*.c thread/*.c "
        "thread/generic/*.c timer/*.c timer/unix/*.c video/*.c video/yuv2rgb/*.c",
    ),
    "msgspec": NativeLibrary("msgspec/src/msgspec", "", "_core.c"),
}


def _write_headers() -> None:
    """conda's pyconfig.h is for 64 bits, so it is filled in again from the values that Pyodide was built with."""
    shutil.copytree(TOOLS / "include" / "python3.13", HEADERS)
    values = json.loads(run("python", "-c", PYODIDE_SETTINGS, cwd=UNPACKED))
    config = HEADERS / "pyconfig.h"
    names = dict.fromkeys(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text()))
    lines = [f"#define {name} {values[name]}\n" for name in names if isinstance(values.get(name), int) and values[name]]
    config.write_text("#pragma once\n#define _GNU_SOURCE 1\n" + "".join(lines))
    modules = (UNPACKED / "freetype/include/freetype/config/ftmodule.h").read_text().splitlines()
    wanted = [line for line in modules if any(name in line for name in TRUETYPE_MODULES)]
    (HEADERS / "truetype_only.h").write_text("\n".join(wanted))


def _compile(name: str, *more_flags: str) -> Path:
    library = LIBRARIES[name]
    folder = UNPACKED / library.folder
    files = [path.relative_to(UNPACKED) for pattern in library.files.split() for path in sorted(folder.glob(pattern))]
    flags = [*FLAGS, "-w", "-DNDEBUG", *INCLUDES, *library.flags.split(), *more_flags]

    def compile_file(file: Path) -> Path:
        output = COMPILED / f"{'-'.join(file.parts)}.o"
        run("emcc", *flags, "-c", file, "-o", output, cwd=UNPACKED)
        return output

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compile_file, files))
    run("emar", "qcs", COMPILED / f"{name}.a", *objects)
    return COMPILED / f"{name}.a"


def _link(module: str, *inputs: str | Path) -> None:
    # -O1 skips wasm-opt: the binaryen that comes with this compiler is too old for it.
    options = ("-O1", "-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS=_PyInit_{module}")
    run("emcc", *FLAGS, *options, *inputs, "-o", COMPILED / f"{module}.so")


def build(sources: str) -> None:
    """Leaves base.so and _core.so in COMPILED. `sources` is their digest."""
    recipe = digest(sources.encode(), " ".join(PACKAGES).encode(), Path(__file__).read_bytes())
    if is_current(COMPILED, recipe):
        return
    print("Compiling pygame-ce, which takes a few minutes the first time.", flush=True)
    with remaking(COMPILED, recipe):
        _write_headers()
        run("embuilder", "--pic", "build", "libhtml5")
        html5 = Path(run("em-config", "CACHE").strip(), "sysroot/lib/wasm32-emscripten/pic/libhtml5.a")
        version = run("python", "buildconfig/get_version.py", "--macros", cwd=UNPACKED / "pygame").split()
        linked_in = [_compile(name) for name in LIBRARIES if name not in ("pygame", "msgspec")]
        # The SIMD files repeat some helpers.
        _link("base", _compile("pygame", *version), *linked_in, html5, "-Wl,--allow-multiple-definition")
        _link("_core", _compile("msgspec"))

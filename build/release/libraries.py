"""The native libraries that a release may hold, and where each one's licence comes from."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Library(NamedTuple):
    """A native library."""

    title: str  # on a button in About
    files: str  # a pattern for the start of its file names, after any "lib"
    package: str  # on conda-forge, or SDL_WHEEL

    def owns(self, file: str) -> bool:
        return bool(re.match(f"(lib)?({self.files})", file.lower()))


SDL_WHEEL = "pysdl2-dll"  # has the licences of SDL_mixer's rarer decoders
LIBRARIES = (
    Library("Python", "python3", "python"),
    Library("libffi", "ffi", "libffi"),
    Library("zlib", r"z\.|zlib", "libzlib"),
    Library("Visual C++", "vcruntime", "vc14_runtime"),
    Library("SDL", "sdl2[-.]", "sdl2"),
    Library("SDL_image", "sdl2_image", "sdl2_image"),
    Library("SDL_mixer", "sdl2_mixer", "sdl2_mixer"),
    Library("SDL_ttf", "sdl2_ttf", "sdl2_ttf"),
    # On Windows these two are linked into SDL_ttf.
    Library("FreeType", "freetype|sdl2_ttf", "freetype"),
    Library("HarfBuzz", "harfbuzz|sdl2_ttf", "harfbuzz"),
    Library("Brotli", "brotli", "libbrotlicommon"),
    Library("libjpeg-turbo", "jpeg", "libjpeg-turbo"),
    Library("libpng", "png", "libpng"),
    Library("libtiff", "tiff", "libtiff"),
    Library("libwebp", "webp|sharpyuv", "libwebp-base"),
    Library("FLAC", "flac", "libflac"),
    Library("FluidSynth", "fluidsynth", "fluidsynth"),
    Library("libsndfile", "sndfile", "libsndfile"),
    Library("mpg123", "mpg123", "mpg123"),
    Library("Ogg", "ogg", "libogg"),
    Library("Opus", "opus[-.]", "libopus"),
    Library("opusfile", "opusfile", SDL_WHEEL),
    Library("Vorbis", "vorbis", "libvorbis"),
    Library("WavPack", "wavpack", SDL_WHEEL),
    Library("XMP", "xmp", SDL_WHEEL),
)


def libraries_in(files: Iterable[str]) -> set[Library]:
    return {library for file in files for library in LIBRARIES if library.owns(file)}

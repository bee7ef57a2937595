"""Build the game as a static site in dist/web/."""

import argparse
import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from build.web import SITE, extensions, site, sources, tools
from build.web.serve import serve
from game import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build/run.py web", description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then serve it to this machine")
    parser.add_argument("--lan", action="store_true", help="then serve it to the whole local network")
    parser.add_argument("--port", type=int, default=8000)
    options = parser.parse_args()
    tools.install()
    extensions.build(sources.prepare())
    site.write(site.assemble(), SITE)
    print(f"The site is in {SITE.relative_to(ROOT)}.", flush=True)
    if options.serve or options.lan:
        serve(SITE, options.port, options.lan)


if __name__ == "__main__":
    main()

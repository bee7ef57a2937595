"""Work out the chart and the house edge of every combination of rules, and write engine/chart_data.py."""

import argparse
from pathlib import Path

from build.charts.solving import every_combination, solve
from build.charts.writing import module_text

TARGET = Path(__file__).resolve().parents[2] / "engine" / "chart_data.py"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    solved = solve(every_combination())
    TARGET.write_text(module_text(solved), "utf-8", newline="\n")
    print(f"{len(solved)} combinations written to {TARGET}")


if __name__ == "__main__":
    main()

"""Run import-linter, which cannot be run as a module, on the contracts in pyproject.toml."""

from importlinter.cli import lint_imports_command

if __name__ == "__main__":
    lint_imports_command()

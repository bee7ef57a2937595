"""Collect the messages from the source into locale/blackjack.pot, and bring every .po file in step."""

import polib
from babel.messages.extract import extract_from_file

from game import ROOT
from game.i18n import LOCALE

TEMPLATE = LOCALE / "blackjack.pot"


def template() -> polib.POFile:
    catalogue = polib.POFile()
    catalogue.metadata = {"Project-Id-Version": "Blackjack", "Content-Type": "text/plain; charset=UTF-8"}
    seen = set()
    for path in (ROOT / "main.py", *sorted(ROOT.glob("game/**/*.py")), *sorted(ROOT.glob("scenes/**/*.py"))):
        for _, message, comments, context in extract_from_file(
            "python",
            path,
            {"tr": (1,), "self": (1,), "N_": (1,), "plural": (1, 2), "pgettext": ((1, "c"), 2)},
            comment_tags=["Translators:"],
        ):
            one, many = (message, "") if isinstance(message, str) else message
            if (context, one) not in seen:
                seen.add((context, one))
                entry = polib.POEntry(msgid=one, msgid_plural=many, msgctxt=context, comment=" ".join(comments))
                entry.msgstr_plural = {0: "", 1: ""} if many else {}
                catalogue.append(entry)
    return catalogue


def main() -> None:
    messages = template()
    messages.save(str(TEMPLATE), newline="\n")
    for path in sorted(LOCALE.glob("*.po")):
        catalogue = polib.pofile(str(path))
        catalogue.merge(messages)
        for entry in catalogue.obsolete_entries():
            catalogue.remove(entry)
        catalogue.save(newline="\n")
        print(f"{path.name}: {len(catalogue.untranslated_entries())} of {len(catalogue)} left to translate")


if __name__ == "__main__":
    main()

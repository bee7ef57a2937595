"""Words that several of the school's screens use."""

from engine.school.record import Accuracy
from engine.school.studies import Studies
from game.i18n import Translator


def score(tr: Translator, accuracy: Accuracy) -> str:
    return tr("{right} of {asked} right", right=accuracy.right, asked=accuracy.asked)


def review_state(tr: Translator, studies: Studies) -> str:
    review = studies.review()
    if review.length:
        return tr("{due} to repeat, {new} new", due=review.repeats, new=len(review.new))
    days = studies.days_to_next_review()
    if days == 1:
        return tr("Done for today. There is more tomorrow.")
    return tr.plural("Nothing is due for {n} day.", "Nothing is due for {n} days.", days)

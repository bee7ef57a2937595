"""The lesson on why no betting system works."""

from math import isclose
from random import Random

from engine.edge import house_edge
from engine.rules import FIRST_STACK, MAX_BET, MIN_BET, Rules
from engine.school.betting_systems import SYSTEM_ROUNDS, BettingSystem, Prospects, losing_run, prospects
from game.i18n import N_, Translator
from scenes.school.lessons.bar_pictures import SpreadPicture
from scenes.school.lessons.plan import LessonPlan, Quiz, QuizQuestion, Teaching, ask_number, place_of_largest

STACK_STEP = 100  # chips to a column of the picture
LARGEST_SHOWN = 1800
TICKS = (0, 500, 1000, 1500)
LOSSES = (3, 4, 5)  # in a row, that the quiz may ask about
SAME_SHARE = 1e-9


def _both(rules: Rules) -> list[Prospects]:
    return [prospects(system, house_edge(rules)) for system in BettingSystem]


def _names(tr: Translator) -> list[str]:
    return [tr("Always {bet}", bet=MIN_BET), tr("Martingale")]


def _columns(outlook: Prospects) -> dict[int, float]:
    chances = dict.fromkeys(range(0, LARGEST_SHOWN + 1, STACK_STEP), 0.0)
    for stack, chance in outlook.stacks.items():
        nearest = (stack + STACK_STEP // 2) // STACK_STEP * STACK_STEP
        chances[min(nearest, LARGEST_SHOWN)] += chance
    return chances


def _pictures(tr: Translator, rules: Rules) -> list[SpreadPicture]:
    both = _both(rules)
    tallest = max(max(_columns(outlook).values()) for outlook in both)
    pictures = []
    for name, outlook in zip(_names(tr), both, strict=True):
        caption = tr(
            "{system}: {ahead} end ahead, {broke} lose all",
            system=name,
            ahead=tr.percent(outlook.ahead),
            broke=tr.percent(outlook.broke),
        )
        in_words = tr("The average result is {chips}.", chips=tr.signed(outlook.average))
        pictures.append(SpreadPicture(caption, _columns(outlook), FIRST_STACK, tallest, TICKS, in_words))
    return pictures


def _averages(tr: Translator, rules: Rules) -> str:
    flat, martingale = _both(rules)
    return tr(
        "On average, steady bets stake {flat_staked} for a result of {flat}, and the Martingale {staked} for {result}.",
        flat_staked=round(flat.staked),
        flat=tr.signed(flat.average),
        staked=round(martingale.staked),
        result=tr.signed(martingale.average),
    )


def _ruin(tr: Translator) -> str:
    losses = len(losing_run(BettingSystem.MARTINGALE))
    return tr("{losses} losses in a row take a whole stack of {stack}.", losses=losses, stack=FIRST_STACK)


def _teach(tr: Translator, rules: Rules) -> Teaching:
    paragraphs = [
        tr("The Martingale doubles the bet after each loss, so that one win brings it all back.") + " " + _ruin(tr),
        tr(
            "The picture shows where that stack ends after {rounds} rounds, each taken as a plain win or loss at this "
            "table’s house edge, with bets up to {limit}.",
            rounds=SYSTEM_ROUNDS,
            limit=MAX_BET,
        ),
        _averages(tr, rules),
    ]
    upshot = tr("A system changes how you win and lose, but never the house edge on each chip that you bet.")
    return Teaching(_pictures(tr, rules), paragraphs, upshot)


def _about_a_run(tr: Translator, losses: int) -> list[QuizQuestion]:
    run = losing_run(BettingSystem.MARTINGALE)
    lost = sum(run[:losses])
    bet = run[losses]
    start = tr("You play the Martingale from {bet}, and lose {losses} times.", bet=MIN_BET, losses=losses)
    bets = tr("The Martingale’s bets are {bets}.", bets=", ".join(map(tr.number, run[: losses + 1])))
    small_gain = tr("After losing {lost}, you risk {bet} to end {gain} ahead.", lost=lost, bet=bet, gain=bet - lost)
    gain_text = start + " " + tr("Then you win. How far ahead are you?")
    ruin_text = tr("How many losses in a row take a Martingale from {stack} chips to none?", stack=FIRST_STACK)
    return [
        ask_number(tr, start + " " + tr("What is your next bet?"), bet, [MIN_BET * (losses + 1), 2 * bet], bets),
        ask_number(tr, gain_text, bet - lost, [lost, bet], small_gain),
        ask_number(tr, ruin_text, len(run), [len(run) // 2, 3 * len(run)], _ruin(tr)),
    ]


def _comparisons(tr: Translator, rules: Rules) -> list[QuizQuestion]:
    flat, martingale = both = _both(rules)

    def compare(text: str, figures: list[float], explanation: str) -> QuizQuestion:
        right = len(figures) if isclose(*figures, abs_tol=SAME_SHARE) else place_of_largest(figures)
        return QuizQuestion(tr(text, rounds=SYSTEM_ROUNDS), [*_names(tr), tr("No difference")], right, explanation)

    ahead = N_("The Martingale ends ahead {martingale} of the time and steady bets {flat}, but its losses are larger.")
    broke = N_("The Martingale loses everything {martingale} of the time, and steady bets {flat}.")
    same_edge = N_("Every chip that is bet meets the same house edge of {edge}, whatever came before.")
    return [
        compare(
            N_("Which is more often ahead after {rounds} rounds?"),
            [each.ahead for each in both],
            tr(ahead, martingale=tr.percent(martingale.ahead), flat=tr.percent(flat.ahead)),
        ),
        compare(
            N_("Which more often loses everything within {rounds} rounds?"),
            [each.broke for each in both],
            tr(broke, martingale=tr.percent(martingale.broke), flat=tr.percent(flat.broke)),
        ),
        compare(
            N_("Which stakes more chips in {rounds} rounds, on average?"),
            [each.staked for each in both],
            _averages(tr, rules),
        ),
        compare(
            N_("Which does better for each chip that it bets?"),
            [each.average / each.staked for each in both],
            tr(same_edge, edge=tr.percent(house_edge(rules) / 100, 2)),
        ),
    ]


def _quiz(tr: Translator, rules: Rules, random: Random) -> Quiz:
    return Quiz([*_about_a_run(tr, random.choice(LOSSES)), *_comparisons(tr, rules)])


BETTING_SYSTEMS = LessonPlan(N_("Betting systems"), N_("Why none of them works"), _teach, _quiz)

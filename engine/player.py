"""Everything that outlasts a session, apart from the table: statistics, history and practice."""

from dataclasses import dataclass, field

from engine.cards import parse_cards
from engine.counting.record import CountingRecord
from engine.decisions import LONGEST_HAND
from engine.history import KEPT_DECISIONS, KEPT_ROUNDS, History
from engine.match.record import MatchRecord
from engine.mistakes import KEPT_MISTAKES
from engine.practice import LEARNT_AFTER, Progress
from engine.rules import MAX_HANDS
from engine.school.course import Course
from engine.school.record import SchoolRecord
from engine.snapshot import LARGEST, require
from engine.statistics import DECISIONS, GRAPH_POINTS, Statistics

LONGEST_NOTATION = len("AS ") * LONGEST_HAND  # characters, so that padding cannot fill a save to its limit
MOST_MOVES = MAX_HANDS * LONGEST_HAND


@dataclass
class Player:
    """The player's statistics, history and progress in practice."""

    statistics: Statistics = field(default_factory=Statistics)
    history: History = field(default_factory=History)
    practice: Progress = field(default_factory=Progress)
    lessons: Course = field(default_factory=Course)
    school: SchoolRecord = field(default_factory=SchoolRecord)
    counting: CountingRecord = field(default_factory=CountingRecord)
    matches: MatchRecord = field(default_factory=MatchRecord)

    def check(self) -> None:
        """Raises ValueError for figures that play could not have made."""
        self.lessons.check()
        self.school.check()
        self.counting.check()
        self.matches.check()
        stats = self.statistics
        history = self.history
        practice = self.practice
        scores = (*stats.scores.values(), stats.hinted)
        counts = [
            stats.wins,
            stats.pushes,
            stats.losses,
            stats.blackjacks,
            stats.best_stack,
            stats.fresh_stacks,
            stats.squared_bets,
            stats.fine,
            stats.held_back,
            stats.recorded,
            stats.added_variance,
            practice.asked,
            practice.right,
        ]
        amounts = [stats.net, stats.house_edge]
        for score in scores:
            counts.extend(score)
        for effect in stats.effects:
            counts.extend(effect)
        for point in stats.graph:
            counts.append(point.rounds)
            counts.append(point.band)
            amounts.extend(point)
        for past in history.rounds:
            counts.append(past.number)
            counts.append(past.bet)
            amounts.append(past.net)
        require(min(counts) >= 0, "a count is negative")
        require(all(abs(figure) <= LARGEST for figure in counts + amounts), "a figure is too large, or no number")
        require(stats.scores.keys() == set(DECISIONS), "the scores are not those of the chart")
        require(all(score.mistakes <= score.decisions for score in scores), "more mistakes than decisions")
        require(0 < len(stats.graph) <= GRAPH_POINTS, "the graph has the wrong length")
        require(all(point.rounds <= stats.rounds for point in stats.graph), "the graph runs ahead of play")
        require(len(stats.effects) <= len(stats.graph), "mistakes are noted at no point of the graph")
        require(len(stats.mistake_tallies) <= KEPT_MISTAKES, "too many mistakes are listed")
        for tally in stats.mistake_tallies:
            tally.check()
        require(practice.right <= practice.asked, "more answers than questions")
        require(practice.owed.keys() <= stats.scores.keys(), "practice names an unknown cell")
        require(all(0 < owed <= LEARNT_AFTER for owed in practice.owed.values()), "practice is miscounted")
        require(len(history.rounds) <= KEPT_ROUNDS, "the history is too long")
        require(len(history.notes) <= len(history.rounds), "the history has notes on no round")
        require(len(history.rules) <= KEPT_ROUNDS + 1, "the history has too many sets of rules")
        require(all(0 <= note.rules < len(history.rules) for note in history.notes), "a past round has no rules")
        require(len(history.decisions) <= KEPT_DECISIONS, "the history has too many decisions")
        for decision in history.decisions:
            decision.check()
        for moves in (history.moves, *(past.moves for past in history.rounds)):
            require(len(moves) <= MOST_MOVES, "a round has too many moves")
        for past in history.rounds:
            require(0 < len(past.hands) <= MAX_HANDS, "a past round has the wrong number of hands")
            for cards in (*past.hands, past.dealer):
                require(len(cards) <= LONGEST_NOTATION, "a past hand is too long")
                require(len(parse_cards(cards)) >= 1, "a past hand is too short")

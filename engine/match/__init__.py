"""A match of twenty rounds against three rivals. Its modules are internal, and docs/match.md has the rules."""

from engine.match.cards import match_cards

__all__ = ["match_cards"]

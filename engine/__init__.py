"""Blackjack itself. Standard library only: no pygame, files, clock or words for players."""

"""Plays the game by script: for --self-test, and for the tests, screenshots, benchmark and trials."""

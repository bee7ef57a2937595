"""Learning the game, with no chips at stake."""

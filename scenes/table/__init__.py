"""The table that is played for chips: betting, the odds panel and the coach."""

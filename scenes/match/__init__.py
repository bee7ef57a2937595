"""A match against three rivals: its home, its code, its table and its ending."""

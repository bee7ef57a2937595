"""The save folder: its lock, the save, the settings file and the log."""

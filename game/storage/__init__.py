"""The save and the settings file: their formats, and what happens when a file is damaged or cannot be written."""

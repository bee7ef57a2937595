"""The menu, and the panels that it leads to."""

"""The art, drawn on demand at the size of the window in pixels."""

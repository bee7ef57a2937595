"""Controls, the canvas that scenes draw on, and how presses reach them."""

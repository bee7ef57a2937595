"""From a list of images to pixels in the window, and all that keeps this fast."""

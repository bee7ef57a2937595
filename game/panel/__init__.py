"""What every menu screen is made of: a frame, a page that scrolls, and the way both take input."""

"""The lessons and drills in counting cards, and the page on what it is worth."""

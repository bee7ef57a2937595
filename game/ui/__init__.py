"""Text, plates and buttons for every screen, and the pages and widgets of the menus."""

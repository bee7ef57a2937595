"""The screens: the table and practice fill the window, and panels lie over them."""

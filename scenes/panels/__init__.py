"""The screens that lie over the table."""

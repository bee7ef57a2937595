"""The school's rules: what it asks, and what it keeps. Its modules are internal, and it is given day numbers."""

__all__: list[str] = []

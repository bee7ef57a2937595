RESULTS: dict[str, dict[int, tuple[int, float, float]]] = {}

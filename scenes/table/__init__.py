"""The table: where things lie, how events are played out, and the controls around the felt."""

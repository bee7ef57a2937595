"""The screens. `start` wires them together; apart from that they share only `play`."""

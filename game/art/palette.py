"""The card room's colours. Pairs are gradients, top first."""

IVORY = "#FBF5E6"
GOLD = "#F0D28A"
BRASS = "#E3BE6E"
MUTED = "#C9C2AC"
LABEL = "#E4E6CF"
DARK = "#24170A"
DIMMED = "#948B7C"
INK = "#161C2B"
RED = "#B81D2D"
GAIN = "#6FDDB0"
LOSS = "#FFA9A3"
GLOW = "#F5C865"

WALNUT = ("#7A4824", "#2C170C")
BRASS_LINE = ("#F8E3A6", "#C99A45", "#E3BE6E", "#8C6426")
PEWTER = ("#9A9684", "#5E5C52")
GILT = ("#FFF1C4", GOLD)
PAPER = ("#FFFDF5", "#F4EBD5")

PANEL = ("#0D211D", "#071311")
WELL = ("#16302A", "#112722")
LIT = ("#FBE6A8", "#D9A548")
PLAIN = ("#3A312B", "#211A16")
OFF = ("#1D1714", "#1A1411")
HIT = ("#1B7257", "#0F4A38")
STAND = ("#992A36", "#621722")
DOUBLE = ("#875912", "#593A0B")
SPLIT = ("#2B5A9C", "#1A3968")

Gradient = tuple[str, ...]

"""What every scene with cards shares: layout, animation, hand labels, move buttons and the hint."""

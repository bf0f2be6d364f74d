"""Looking back at a deal, and advice during one. Whatever judges a move is given only its player's view."""

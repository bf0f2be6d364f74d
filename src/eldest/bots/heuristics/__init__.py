"""Hand-written ways to play, whose numbers are tuned. `casual` plays by them, and so does a game with no model."""

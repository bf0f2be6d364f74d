"""Scoring real cards: the counter, and the score sheet. What is particular to a game is in its family's folder."""

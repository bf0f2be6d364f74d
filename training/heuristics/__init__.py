"""Fits the numbers of the hand-written heuristics, in the games that have no model."""

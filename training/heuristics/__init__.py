"""Fits the numbers of the hand-written heuristics, which `casual` plays by, and `strong` where there is no model."""

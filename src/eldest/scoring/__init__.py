"""Scoring real cards: the counter, and the score sheet. Both leave the rules to the games' own `Deal`s."""

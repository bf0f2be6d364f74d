"""The compiled core of the strong bot, and of the practice that tunes the policies."""

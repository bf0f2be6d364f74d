tarot-hint-show = Combinations score at once when they are shown, and you keep the cards.

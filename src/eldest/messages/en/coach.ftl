### Hints and guided deals at the table.

# Under an icon in the table's bar: at most 9 letters.
coach-hint = Hint
# In bold, before the hint's reason.
coach-hint-heading = Hint.
coach-thinking = Thinking…
# For a screen reader: the name of the note that holds a hint.
coach-advice = Advice
coach-close = Close the note
coach-learn = Learn with a guided deal
coach-start = Start
coach-in-english = This guided deal has not been translated into your language yet, so its notes are in English.
coach-about-notes = A note appears at each new kind of decision. You can also ask for a hint, or undo a move.

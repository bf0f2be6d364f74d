### Ottocento in the terminal.

# "declare" is typed: use the first word of tarot-typed-declare.
tarot-cli-offer = Type declare to score { $points }, or declare CARDS to show only some:
tarot-cli-shown = Shown
tarot-cli-shown-by = { $name }: { $cards }

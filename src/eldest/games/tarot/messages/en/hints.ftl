tarot-hint-show = Combinations score at once when they are shown, and you keep the cards.

## Why a move was a mistake: see explain.ftl.

tarot-explain-ours = This side's pile has { $now } points of combinations on average after { $played }, and { $then } after { $best }.
tarot-explain-theirs = The opponents' pile has { $now } points of combinations on average after { $played }, and { $then } after { $best }.

tarot-hint-show = Combinaties scoren meteen als u ze toont, en u houdt de kaarten.

tarot-explain-ours = De stapel van deze ploeg heeft gemiddeld { $now } punten aan combinaties na { $played }, en { $then } na { $best }.
tarot-explain-theirs = De stapel van de tegenpartij heeft gemiddeld { $now } punten aan combinaties na { $played }, en { $then } na { $best }.

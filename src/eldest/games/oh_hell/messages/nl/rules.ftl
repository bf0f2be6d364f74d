ohhell-game = Zeg hoeveel slagen u gaat halen, en haal er dan precies zoveel.
ohhell-game-title = Oh Hell
ohhell-game-place = Over de hele wereld gespeeld, onder vele namen, zoals boerenbridge.
ohhell-option-tricks = Hoeveel kaarten elke speler krijgt.
ohhell-option-tricks-title = Kaarten per speler
ohhell-preset-ten-tricks = Tien slagen
ohhell-preset-quick = Vlug
ohhell-hook = De deler mag de biedingen samen niet op { $tricks } brengen.

ohhell-tricks = Slagen: { $took } gehaald, { $bid } geboden
ohhell-exactly = Precies het bod

reading-no-card = { $typed } is geen kaart van dit spel.
reading-examples = Kaarten schrijft u zoals { $examples }.
reading-sign-lost = Misschien is het kleurteken verloren gegaan: bewaar het bestand als UTF-8, of gebruik letters, zoals { $examples }.
reading-not-in-pack = { $card } zit niet in dit spel, dat { $size } kaarten heeft.
reading-two-ways = { $typed } kan op meer dan één manier gelezen worden. Schrijf { $ways }.
reading-way = { $texts } ({ $cards })

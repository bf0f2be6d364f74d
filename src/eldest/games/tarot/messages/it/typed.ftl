tarot-typed-show = mostro, mostra
tarot-typed-declare = accuso, accusa, dichiaro, dichiara

tarot-typed-show = mostro, mostra, accuso
tarot-typed-declare = dichiaro, dichiara

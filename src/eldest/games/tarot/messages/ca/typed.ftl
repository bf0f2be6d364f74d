tarot-typed-show = mostro, mostra

tarot-typed-show = mostro, mostra
tarot-typed-declare = declaro, declara

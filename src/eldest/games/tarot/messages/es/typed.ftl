tarot-typed-show = muestro, muestra
tarot-typed-declare = declaro, declara

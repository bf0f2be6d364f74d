tarot-typed-show = muestro, muestra

tarot-typed-show = mostro, mostra, accuso

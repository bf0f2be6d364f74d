tarot-typed-show = montre, je montre

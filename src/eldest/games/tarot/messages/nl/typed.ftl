tarot-typed-show = toon, ik toon

tarot-typed-show = toon, ik toon
tarot-typed-declare = meld, ik meld

tarot-typed-show = montre, je montre
tarot-typed-declare = déclare, je déclare

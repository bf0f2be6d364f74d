### Ways to type the word or move that ends each id, between commas. They are read and never shown.

tarot-typed-show = I show
tarot-typed-declare = declare

### Ways to type the word or move that ends each id, between commas. They are read and never shown.

manille-typed-double = contro, recontro, sant vicenç, sant vicens
manille-typed-trump-none = botifarra, butifarra
manille-typed-delegate = leave it
manille-typed-declare = I declare
manille-typed-exchange = swap
manille-typed-all = everything
manille-typed-ask = I ask
manille-typed-tell = I tell
manille-typed-order = I order

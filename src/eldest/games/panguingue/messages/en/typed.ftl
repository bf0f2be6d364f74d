### Ways to type the word or move that ends each id, between commas. They are read and never shown.

panguingue-typed-drop = I drop
panguingue-typed-stay = I stay
panguingue-typed-take = I take
panguingue-typed-force = I force
panguingue-typed-meld = meld, lay off, lay, add

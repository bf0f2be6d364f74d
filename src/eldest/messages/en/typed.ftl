### Words that are read and never shown, between commas. Case and accents do not matter.
### `typed-move-trump-none` has the ways to type `trump none`. The terminal shows the first of them.

# Words to pass over in a card's name. English speakers borrow some with the suits: "12 de oros".
typed-articles = the, of, de, di, il, la, el
typed-and = and, &
typed-numbers = zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty
typed-move-play = lead
typed-move-pass = no bid
typed-move-bid = I bid
typed-move-trump = trumps, are trumps, is trumps, are trump, is trump, trumps are, trump is
typed-move-trump-none = no trump, no trumps, notrump, notrumps, trump no, trumps no, trump no trump, trump no trumps, trumps no trump, trumps no trumps
typed-move-discard = throw
typed-move-done = finished
typed-move-keep = I keep
typed-move-draw = I draw
typed-move-double = redouble

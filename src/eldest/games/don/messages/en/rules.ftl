### The Don family. A game's message is its summary; `-place` says where it is played and how it differs.

don-don = The Lancashire pub game: pitch trumps, catch the Five and the Nine, and peg to 91.
don-don-title = Don
don-don-place = Lancashire and Cheshire, in pub leagues: nine cards each, to 91.
don-welsh-don = Don as South Wales plays it: Aces high, so the Five and the Nine need looking after.
don-welsh-don-title = Welsh Don
don-welsh-don-place = South Wales: nine cards each, and twice round the board to 121.
don-phat = Norwich's richer Don, with the whole pack dealt and every Nine and Five worth having.
don-phat-title = Phat
don-phat-place = Around Norwich: thirteen cards each, and the plain Nines count too.
don-irish-don = Eighty points in the pack, and the Big Don is worth eighteen of them.
don-irish-don-title = Irish Don
don-irish-don-place = Ireland: Phat's cards and counters, with nothing for game, to 80.

don-option-trump-order = How trumps rank: with the Five and the Nine on top, or from the Ace down like any suit.
don-option-trump-order-title = Trump order
don-option-trump-order-five-nine = Five and Nine on top
don-option-trump-order-natural = Ace high
# "Game" is the bonus for having captured more Tens and court cards.
don-option-after-play = What is pegged after the last trick: 8 for game, or 1 each for High, Low and Jack and 5 for game.
don-option-after-play-title = After the play
don-option-after-play-game = 8 for game
don-option-after-play-high-low-jack = High, Low, Jack and game
don-option-carry = When the count for game is level, its 8 points go on to the next deal.
don-option-carry-title = Carry a level game

don-preset-the-book-s = The book's
don-preset-the-leagues = The leagues'
don-preset-macclesfield = Macclesfield
don-preset-burnley = Burnley
# Round the cribbage board.
don-preset-twice-round = Twice round
don-preset-three-times-round = Three times round

## Items of the score

don-trump-counter = Trump counter
don-plain-counter = Plain counter
don-big-don = Big Don
don-little-don = Little Don
# Taking all 80 points.
don-bonk = Bonk!
don-count-for-game = Count for game
don-game = Game, by { $more } to { $fewer }
don-game-carried = Game carried over from a level deal
# The highest trump, the lowest, and the Jack of trumps.
don-high = High
don-low = Low
don-jack = Jack

### Oh Hell. The game's message is its summary; `-place` says where it is played.

ohhell-game = Say how many tricks you will take, then take exactly that many.
ohhell-game-title = Oh Hell
ohhell-game-place = Played all over the world, under many names.
ohhell-option-tricks = How many cards each player is dealt.
ohhell-option-tricks-title = Cards each
ohhell-preset-ten-tricks = Ten tricks
ohhell-preset-quick = Quick

ohhell-hook = The dealer may not make the bids add up to { $tricks }.

## Items of the score

ohhell-tricks = Tricks: took { $took }, bid { $bid }
ohhell-exactly = Exactly the bid

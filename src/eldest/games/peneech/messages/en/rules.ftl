### Peneech. The game's message is its summary; `-place` says where it is played.

peneech-game = A lively game for two from Restoration England, with new trumps for every trick.
peneech-game-title = Peneech
peneech-game-place = England in the late 1600s, for two players.
peneech-option-must-trump = A player who cannot follow suit must trump if he can.
peneech-option-must-trump-title = Must trump
peneech-option-scoring = Cotton (1674) counts only trump honours, pegs each turn-up a trick early, and two cards a trick.
peneech-option-scoring-title = Scoring
peneech-option-scoring-standard = Standard
peneech-option-scoring-cotton = Cotton, 1674
peneech-preset-standard = Standard
peneech-preset-cotton-1674 = Cotton, 1674

# An honour is an Ace, King, Queen or Jack.
peneech-task-keep = keep your hand or, with no honour, call a redeal
peneech-no-redeal = Only a hand with no Ace, King, Queen or Jack may be redealt: you hold { $cards }.

## Items of the score

peneech-redeal = Called a redeal, holding no honour
# The Seven of diamonds.
peneech-peneech = The Peneech
peneech-honour = Honour
peneech-turn-up = Turn-up
peneech-cards = { $tricks } tricks make { $cards } cards, less seven

### Peneech's score sheet. An honour is an Ace, King, Queen or Jack.

# These two are on small buttons.
peneech-sheet-played = 7♦ as a trump
peneech-sheet-turned = 7♦ turned up
peneech-sheet-peg-help = The winner pegs the honours in each trick and its turn-up.
peneech-sheet-peg-help-cotton = The winner pegs the trump honours in the trick, and the next turn-up.
peneech-sheet-already-pegged = The 7♦ has already been pegged in this deal.
peneech-sheet-tricks-won = Tricks won
peneech-sheet-end-help = Peg the eighth turn-up first.
peneech-sheet-tricks = Tricks: { $shares }
peneech-sheet-redeal = Redeal
peneech-sheet-redeal-help = A hand has no honour, so the same dealer deals again.
peneech-sheet-redeal-too-late = A redeal comes before the play, and this deal has already been pegged.
peneech-sheet-redealt = Redealt

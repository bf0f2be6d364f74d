panguingue-route-no-melds = { $game } has no melds to lay down.
panguingue-route-nothing-to-meld = There is nothing that you can meld now.

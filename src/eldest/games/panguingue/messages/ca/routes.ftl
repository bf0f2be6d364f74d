panguingue-route-no-melds = { $game } no té combinacions per baixar.
panguingue-route-nothing-to-meld = Ara no pots baixar res.

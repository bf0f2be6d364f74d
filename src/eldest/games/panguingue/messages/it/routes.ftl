panguingue-route-no-melds = Nel gioco { $game } non si cala.
panguingue-route-nothing-to-meld = Ora non puoi calare nulla.

panguingue-route-no-melds = { $game } n'a pas de combinaisons à poser.
panguingue-route-nothing-to-meld = Vous ne pouvez rien poser pour l'instant.

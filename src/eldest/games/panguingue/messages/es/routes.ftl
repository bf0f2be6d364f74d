panguingue-route-no-melds = { $game } no tiene combinaciones que bajar.
panguingue-route-nothing-to-meld = Ahora no puedes bajar nada.

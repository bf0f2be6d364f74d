panguingue-route-no-melds = { $game } heeft geen sets om uit te leggen.
panguingue-route-nothing-to-meld = U kunt nu niets uitleggen.

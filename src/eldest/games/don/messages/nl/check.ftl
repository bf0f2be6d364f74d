don-check-revoke = De gift wordt afgebroken, wat erin genoteerd is vervalt, en dezelfde deler deelt opnieuw.
don-check-out-of-turn = De kaart blijft open liggen, en moet gespeeld worden zodra het mag.
don-check-fine = In competitie verliest die ploeg ook { $points }, en komt ze op { $score }.

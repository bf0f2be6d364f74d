don-sheet-trump-counter = Troef { $rank }
don-sheet-plain-counter = Gewone { $rank }
don-sheet-peg-help = Tik elke puntenkaart aan zodra de slag gehaald is.
don-sheet-who-has-game = Wie heeft het meest voor spel?
don-sheet-level = Gelijk
don-sheet-game-help = De ploeg met de hoogste telling krijgt { $points }.
don-sheet-level-for-game =
    { $carried ->
        [0] Gelijk voor spel
       *[other] Gelijk voor spel: { $carried } overgedragen
    }
don-sheet-game-to =
    { $carried ->
        [0] Spel voor { $name }
       *[other] Spel voor { $name }, met { $carried } overgedragen
    }
don-sheet-carried = { $points } voor spel wordt overgedragen.
don-sheet-which-side = Welke ploeg?
don-sheet-out-of-turn = Voor de beurt
don-sheet-out-of-turn-help = De ploeg verliest { $points }. De kaart blijft open liggen, en wordt gespeeld zodra het mag.
don-sheet-played-out-of-turn = Voor de beurt gespeeld door { $name }
don-sheet-revoke = Verzaakt
don-sheet-revoke-help = Wat in deze gift genoteerd is vervalt, en dezelfde deler deelt opnieuw.
don-sheet-side-loses = De ploeg verliest { $points }.
don-sheet-revoked = Verzaakt door { $name }
don-sheet-taken-back = Punten vervallen
don-sheet-who-had-high = Wie kreeg Hoog, de hoogste troef?
don-sheet-who-took-low = Wie haalde Laag, de laagste troef?
don-sheet-who-took-jack = Wie haalde de troefboer?
don-sheet-not-dealt = Niet gedeeld
don-sheet-end-help = Een gift heeft { $total } punten, en na de laatste slag komt er niets meer bij.
don-sheet-deal-ends =
    { $missing ->
        [0] De gift eindigt
       *[other] De gift eindigt, met { $missing } niet genoteerd
    }
don-sheet-count-for-game = Voor spel tellen deze kaarten { $count }. De ploeg met het meest krijgt er nog { $points } bij.

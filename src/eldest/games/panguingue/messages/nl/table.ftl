panguingue-table-stay = Blijven
panguingue-table-drop = Stoppen
panguingue-table-draw = Trek
panguingue-table-take = Neem
panguingue-table-take-card = Neem { $card }
panguingue-table-take-discard = Neem open kaart
panguingue-table-force = Dwingen
panguingue-table-do-not-force = Niet dwingen
panguingue-table-meld-cards = Leg { $cards } uit
panguingue-table-stay-or-drop = Blijven, of de pot betalen en stoppen?
panguingue-table-drop-title = Stoppen in deze gift?
panguingue-table-drop-body = U betaalt aan de pot, en speelt pas de volgende gift weer mee.
panguingue-table-drop-yes = Stoppen
panguingue-table-drop-no = Kaarten houden
panguingue-table-force-it =
    { $name } heeft { $count } { $count ->
        [one] kaart
       *[other] kaarten
    } en kan uw { $card } aanleggen. Dwingen?
panguingue-table-must-take = U moet de { $card } nemen
panguingue-table-may-take = U kunt de { $card } uitleggen
panguingue-table-choose-discard = Kies wat u weglegt

panguingue-table-said-discard = { $card } weg
panguingue-table-said-meld = Mijn tafel is nu { $melds }

panguingue-table-void = De trekstapel is op, dus niemand wint.
panguingue-table-wins-alone =
    { $who ->
        [you] U
       *[one] { $name }
    } wint de gift: alle anderen zijn gestopt.
panguingue-table-wins-out =
    { $who ->
        [you] U
       *[one] { $name }
    } gaat uit en wint de gift.
panguingue-table-took =
    { $who ->
        [you] U
       *[one] { $name }
    } nam de { $card }
panguingue-table-forced-you = { $name } dwong u.
panguingue-table-forced =
    { $who ->
        [you] U
       *[one] { $name }
    } dwong { $other }.
panguingue-table-melded =
    { $who ->
        [you] U
       *[one] { $name }
    } legde uit.
panguingue-table-melded-for =
    { $who ->
        [you] U
       *[one] { $name }
    } legde uit, voor { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    } van elke speler.

panguingue-table-drawn = Getrokken
panguingue-table-left = nog { $count }
panguingue-table-discard-pile = Open
panguingue-table-dead = Dood
panguingue-table-tops = Pot

panguingue-table-others = De andere spelers
panguingue-table-stays = blijft
panguingue-table-dropped = gestopt
panguingue-table-chips =
    { $count } { $count ->
        [one] jeton
       *[other] jetons
    }
panguingue-table-column-chips = Jetons
panguingue-table-your-melds = Uw sets
panguingue-table-nearest-melds = De sets van de dichtste speler
panguingue-table-no-melds = Nog geen sets
panguingue-table-out = Speelt niet mee
panguingue-table-meld-worth = { $cards }, { $value } waard
panguingue-table-your-chips = Uw jetons
panguingue-table-collected = Ontvangen
panguingue-table-collected-by-others = Ontvangen door de anderen

panguingue-table-your-table = Uw tafel
panguingue-table-melds-go-here = Hier komen uw sets
panguingue-table-new-meld = Nieuwe set
panguingue-table-to-hand = Naar hand
panguingue-table-put-back = Leg terug
panguingue-table-best-meld = Beste set
panguingue-table-add-here = Leg aan
panguingue-table-no-meld = Geen set
panguingue-table-worth = { $value } waard
panguingue-table-add-to = Leg aan, bij { $cards }
panguingue-table-meld-number = Set { $number }
panguingue-table-add-or-new = Leg aan bij een set, of maak een nieuwe.
panguingue-table-choose-three = Kies er drie of meer, dan Nieuwe set.
panguingue-table-checking = Nakijken…
panguingue-table-collects =
    { $chips ->
        [0] Een goede tafel. Ze levert niets op.
        [one] Dit levert { $chips } jeton op.
       *[other] Dit levert { $chips } jetons op.
    }
panguingue-table-goes-out =
    Zo gaat u uit, en ontvangt u { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    }!
panguingue-table-can-meld = U kunt uitleggen.
panguingue-table-you-drew = U trok de { $card }.
panguingue-table-meld-taken = Leg de { $card } uit.
panguingue-table-forced-to-meld = U moet de { $card } uitleggen.
panguingue-table-tap-any = Tik kaarten aan in uw hand of sets.
panguingue-table-tap-hand = Tik de kaarten voor de set aan.
panguingue-table-lay-down =
    { $chips ->
        [0] Leg uit
       *[other] Leg uit voor +{ $chips }
    }
panguingue-table-go-out =
    { $chips ->
        [0] Ga uit
       *[other] Ga uit voor +{ $chips }
    }
panguingue-table-meld-or-discard = Leg uit, of kies wat u weglegt
panguingue-table-your-meld = Aan u om uit te leggen

panguingue-game = De grote rummy van het Amerikaanse Westen: tot zestien spelers, acht pakken kaarten, en sets die opbrengen.
panguingue-game-title = Panguingue
panguingue-game-place = De westkust van de Verenigde Staten, thuis en in speelzalen.
panguingue-option-deals = Hoeveel giften de partij duurt.
panguingue-option-deals-title = Giften
panguingue-option-packs = Hoeveel pakken van 40 kaarten samen geschud worden.
panguingue-option-packs-title = Pakken
panguingue-option-forcing = U mag de volgende speler dwingen een weggelegde kaart te nemen die bij een van zijn sets past.
panguingue-option-forcing-title = Dwingen
panguingue-option-keep-draw = U trekt zonder de kaart te tonen, en mag daarna elke kaart wegleggen.
panguingue-option-keep-draw-title = Getrokken kaart houden
panguingue-option-card-room = Alleen de eerste open kaart of een net geweigerde kaart van de trekstapel mag genomen worden, en wie uitlegt, moet de getrokken of genomen kaart gebruiken.
panguingue-option-card-room-title = Speelzaal
panguingue-option-pips = Het pak heeft 8, 9 en 10 in plaats van boer, vrouw en heer.
panguingue-option-pips-title = Cijfers voor prentjes
panguingue-preset-standard = Standaard
panguingue-preset-card-room = Speelzaal
panguingue-preset-keep-the-draw = Getrokken kaart houden
panguingue-card-room-shows-draws = De opties card_room en keep_draw kunnen niet allebei true zijn: in een speelzaal wordt elke getrokken kaart getoond.

panguingue-task-stay = blijven of stoppen
panguingue-task-draw = trekken of de weggelegde kaart nemen
panguingue-task-meld = uitleggen of wegleggen
panguingue-task-meld-taken = de genomen kaart uitleggen
panguingue-task-force = de volgende speler uw weggelegde kaart opdringen, of passen
panguingue-expect-discard = Het is aan u om { $cards } weg te leggen.
panguingue-expect-meld = Het is aan u om uit te leggen, zoals in { $example }.
panguingue-expect-meld-or-discard = Het is aan u om uit te leggen, zoals in { $example }, of om { $cards } weg te leggen.
panguingue-meld-once = U mag maar één keer per beurt uitleggen.
panguingue-forced = U wordt gedwongen: u moet { $card_the } nemen en uitleggen.
panguingue-draw-first = Een beurt begint met een kaart: trek er een, of neem de weggelegde om ze uit te leggen.
panguingue-cannot-take = U mag { $card_the } alleen nemen als u die meteen kunt uitleggen, en dat kan niet. Trek een kaart.
panguingue-dead-discard = { CAPITAL($card_the) } kwam uit een hand, en in een speelzaal is zo’n kaart dood. Trek een kaart.
panguingue-meld-the-taken = U nam { $card_the }, dus die moet u uitleggen voor u weglegt.
panguingue-discard-the-drawn = U hebt { $card_the } die u trok niet uitgelegd, dus die moet u wegleggen.
panguingue-not-held = U hebt { $card_the } niet.

panguingue-too-few-copies =
    U hebt { $card_the } { $owned ->
        [0] niet
       *[other] maar { $owned } keer
    }, in uw hand of op uw eigen tafel.
panguingue-table-must-stay = Bij het uitleggen noemt u uw hele tafel, en elke kaart die er ligt, moet blijven: { $melds }.
panguingue-add-a-card = U moet minstens één kaart aan uw tafel toevoegen.
panguingue-use-the-taken = U moet { $card_the } die u nam mee uitleggen.
panguingue-use-the-drawn = U moet { $card_the } die u trok mee uitleggen.
panguingue-keep-the-group = Bij een groep van één kleur mag geen andere kleur: u moet een groep van alleen { $card } houden.
panguingue-name-your-table = Noem de kaarten van uw hele tafel, met / tussen de sets: meld 3S 3H 3D / 4C 5C 6C.
panguingue-table-too-big = Op een tafel liggen hoogstens elf kaarten, geen { $size }.
panguingue-not-a-meld = { $cards } is geen set.
panguingue-meld-too-small = Een set heeft minstens drie kaarten.
panguingue-meld-too-big = Op een tafel liggen hoogstens elf kaarten.
panguingue-bad-group = Een groep is van één kleur of van minstens drie; alleen bij azen en { $rank_plural } mogen het er twee zijn.
panguingue-index = { $rank_index }
panguingue-bad-sequence = Een reeks loopt in de volgorde { $order }, zonder gat, zonder dubbele kaart en niet de hoek om.
panguingue-group-or-sequence = Een set is een groep van één rang, of een reeks in één kleur.
panguingue-sequence = Reeks in { $suit }, van { $low } tot { $high }
panguingue-group = Groep in { $suit }
panguingue-valle-group = Vallegroep in { $suit }
panguingue-mixed-group = Groep van gemengde kleuren
panguingue-mixed-valle-group = Vallegroep van gemengde kleuren

panguingue-dropped = Gestopt, en aan de pot betaald
panguingue-conditions = Premies
panguingue-paid-for-conditions = Premies betaald
panguingue-going-out = Uitgaan
panguingue-paid-the-winner = Aan de winnaar betaald
panguingue-conditions-again = Nogmaals de premies
panguingue-paid-again = Nogmaals de premies van de winnaar betaald
panguingue-tops-returned = Pot terug: de trekstapel was op
panguingue-the-tops = De pot
panguingue-from-each = { $what }: { $chips } van elk van de { $players } spelers

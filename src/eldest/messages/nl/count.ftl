count-title = Teller
count-game = Spel
count-loading = Laden…
count-no-cards = Nog geen kaarten
count-choose-trumps = Kies eerst troef.
count-counting = Tellen…
count-retrying = Nog geen antwoord. We proberen opnieuw…
count-total = Totaal
count-this-pile = Deze stapel
count-other-side = Tegenpartij
count-the-other-side = De tegenpartij
count-working = Telling
count-the-working = De telling
count-working-empty = Hier komt elk deel van de telling.
count-not-whole = Dit is nog geen volledige stapel.
count-trumps = Troef
count-players = Spelers
count-last-trick = Met de laatste slag
count-these-are = Deze kaarten zijn
count-a-pile = Gehaalde slagen
count-a-declaration = Een melding
count-pips = 8, 9, 10 in plaats van B, V, H
count-side-won = De kaarten die één ploeg gehaald heeft.

count-typed-cards = De kaarten, getypt
count-type-cards = Tik de kaarten aan, of typ ze
count-type-melds = Tik hieronder, of typ: { $example }
count-cards =
    { $count } { $count ->
        [one] kaart
       *[other] kaarten
    }
count-card-times = { $name }, { $count } keer
count-next-meld = Volgende set
count-undo = Terug
count-clear = Wissen
count-suit-title = { CAPITAL($suit) }

count-too-long = Een lijst van kaarten mag hoogstens { NUMBER($most, useGrouping: "always") } tekens lang zijn.
count-too-many-copies =
    { $card } staat er { $count ->
        [2] twee
       *[other] { $count }
    } keer in, en het spel heeft er maar { $most }.
count-not-whole-tricks =
    Een slag heeft { $players } kaarten, dus een stapel kan geen { $count } { $count ->
        [one] kaart
       *[other] kaarten
    } tellen.
count-pile-too-big = In een gift worden maar { $most } kaarten gespeeld, dus een stapel kan er geen { $count } tellen.
count-no-counter = { $game } heeft geen stapel om te tellen: gebruik een scoreblad. De teller is voor { $games }.
count-no-declarations = { $game } heeft geen meldingen.
count-no-last-trick = { $game } geeft geen punten voor de laatste slag.
count-declaration-last-trick = Een melding komt vóór het spelen, dus de laatste slag hoort er niet bij.
count-needs-trumps = In { $game } hangt de telling af van de troef: geef die op, zoals in --trump H.
count-bad-trumps = Troef moet { $suits } zijn, niet { $given }.
count-suit-choice = { $letter } ({ $suit })

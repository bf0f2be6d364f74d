cli-no-such-language = De taal moet { $codes } zijn, niet { $typed }.
cli-option-form = Een optie schrijft u als NAAM=WAARDE, zoals { $example }, niet { $typed }.
cli-in-file = { $file }: { $reason }
cli-warning = waarschuwing: { $warning }

cli-game = Spel
cli-players = Spelers
cli-about = Omschrijving
cli-learn-one = Leer er een met `eldest rules SPEL`, en speel het met `eldest play SPEL`.

cli-total = Totaal
cli-other-side = De tegenpartij

cli-you = U
cli-bot-names = An Bart Cato Dirk Eva Fien Gust Hans Ine Jan Kaat Lies Maas Nel Otto
cli-seat = Plaats { $seat }
cli-seats = Plaatsen { $seats }
cli-labelled = { $label }: { $value }
cli-score = Score
cli-nobody-scores = Niemand scoort.
cli-drawn = De partij eindigt gelijk.

cli-dealt-by = Gift { $deal }, gedeeld door { $name }
cli-unfinished = Gift { $deal }, gedeeld door { $name }, is niet uitgespeeld.
cli-next-move = Zet { $move } is aan { $name }.
cli-all-legal = Alle zetten zijn geldig.
cli-not-over = De partij is niet afgelopen.

cli-no-such-deal = Er is geen gift { $deal } om na te bespreken: het verslag heeft zetten voor { $deals }.
cli-nothing-to-review = Er is nog niets gekozen, dus er valt niets na te bespreken.
cli-hands = handen
cli-deal = Gift { $deal }
cli-move = Zet
cli-player = Speler
cli-played = Gespeeld
cli-strong-bot = Sterke robot
cli-cost = Verlies
cli-the-same = hetzelfde
cli-cost-and-error = { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }
cli-mistake = fout
cli-too-close = te nipt om te zeggen
cli-mistakes =
    { $mistakes ->
        [0] { $name }: fouten in 0 van de { $choices } keuzes
       *[other] { $name }: fouten in { $mistakes } van de { $choices } keuzes, samen { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } punten verlies
    }
cli-cost-explained = Het verlies is in punten tegenover de tegenpartij, ± één standaardfout.

cli-another-game = { $file } is een partij { $game }. Laat de naam van het spel weg om verder te spelen.
cli-no-such-seat = Uw plaats moet van 0 tot { $last } zijn, niet { $seat }.
cli-order = De speelvolgorde is { $names }.
cli-partner = Uw maat is { $names }.
cli-type-help = Typ hulp voor de opdrachten.
cli-deal-of =
    { $deals ->
        [0] Gift { $deal }
       *[other] Gift { $deal } van { $deals }
    }
cli-deal-over = Gift { $deal } is gespeeld.
cli-press-enter = Druk op Enter voor de volgende gift.
cli-bot-failed = De robot op plaats { $seat } liep vast. { $error }
cli-suggests = De sterke robot stelt voor: { $move }
cli-nothing-to-undo = U hebt geen zet om terug te nemen.
cli-taken-back = U neemt terug: { $move }
cli-not-saved = De partij kon niet bewaard worden. Hier is het verslag:
cli-record-is-in = Het verslag staat in { $file }
cli-to-go-on = Bewaard. Om verder te spelen: eldest play --resume { $file }
cli-saved-in = Bewaard in { $file }
cli-cannot-save = Bewaren in { $file } lukt niet: { $reason }.
cli-try-save = Probeer `bewaar BESTAND`.
cli-backed-up = Wat in { $file } stond, is bewaard in { $backup }.

cli-your-turn = Het is aan u:
cli-your-turn-to = Uw beurt ({ $task }):
cli-not-your-turn = Het is niet aan u.
cli-enter = (Enter)
cli-any-card = elke kaart
cli-with-signals = { $cards }, alleen of met { $signals }
cli-or = of
cli-range = { $least } tot { $most }
cli-type-a-move = Typ een zet, of hulp.
cli-turn-over = Uw beurt is al voorbij vóór { $typed }, dus daarvan is niets gedaan.
cli-help =
    Typ een zet: een kaart (10h, harten tien) of woorden (bied 8, troef harten).
    U kunt meerdere kaarten in één regel wegleggen of tonen: leg weg 4c 2c 3s.
    Is er maar één geldige zet, dan volstaat Enter.

cli-command-help = hulp
cli-command-moves = zetten
    .does = som de geldige zetten op
cli-command-look = kijk, stand
    .does = toon de tafel opnieuw
cli-command-history = verloop
    .does = toon deze gift tot nu toe
cli-command-hint = tip
    .does = vraag wat de sterke robot zou doen
cli-command-undo = terug
    .does = neem uw laatste zet terug
cli-command-rules = regels
    .does = lees de regels
cli-command-save = bewaar
    .does = kies het bestand (elke zet wordt toch bewaard)
cli-command-quit = einde, sluit
    .does = ga weg; dat kan ook met Ctrl-C en Ctrl-D
cli-file = BESTAND

cli-to-target = (tot { $target })
cli-bid = Bod
cli-bid-of =
    { $name }, { $bid ->
        [all] alles
       *[other] { $bid }
    }
cli-bid-for-stake = { $name }, { $points } punten, voor een inzet van { $stake }
cli-all-bids = Biedingen
cli-stakes = Inzet
cli-carried = Overdracht
cli-folded = Gestopt
cli-trumps = Troef
cli-none = geen
cli-turn-up = Gedraaid
cli-widow = Talon
cli-cards =
    { $count } { $count ->
        [one] kaart
       *[other] kaarten
    }
cli-taken = Gehaald
cli-tricks =
    { $count } { $count ->
        [one] slag
       *[other] slagen
    }
cli-points =
    { $count } { $count ->
        [one] punt
       *[other] punten
    }
cli-for-game = { $count } voor spel
cli-trick = Slag
cli-in-trick =
    { $winning ->
        [true] { $name } { $card } (ligt)
       *[false] { $name } { $card }
    }
cli-discard = Wegleggen
cli-down-to = van { $held } naar { $keep } kaarten
cli-hand = Hand

cli-turned-up = { $card } wordt omgedraaid
cli-scores = { $who } { $points }: { $item }
cli-deals =
    { $who } { $person ->
        [you] deelt
        [one] deelt
       *[other] delen
    }
cli-wins =
    { $who } { $person ->
        [you] wint
        [one] wint
       *[other] winnen
    }.
cli-wins-match =
    { $who } { $person ->
        [you] wint
        [one] wint
       *[other] winnen
    } de partij.
cli-plays =
    { $who } { $person ->
        [you] speelt
        [one] speelt
       *[other] spelen
    } { $move }
cli-bids =
    { $who } { $person ->
        [you] biedt
        [one] biedt
       *[other] bieden
    } { $move }
cli-passes =
    { $who } { $person ->
        [you] past
        [one] past
       *[other] passen
    }
cli-shows =
    { $who } { $person ->
        [you] toont
        [one] toont
       *[other] tonen
    } { $move }
cli-discards =
    { $who } { $person ->
        [you] legt
        [one] legt
       *[other] leggen
    } { $move } weg
cli-discards-unseen =
    { $who } { $person ->
        [you] legt
        [one] legt
       *[other] leggen
    } { $count ->
        [one] een kaart
       *[other] { $count } kaarten
    } { $seen ->
        [0] gedekt weg
       *[other] gedekt weg, en { $move } open
    }
cli-draws =
    { $who } { $person ->
        [you] trekt
        [one] trekt
       *[other] trekken
    } { $move }
cli-keeps =
    { $who } { $person ->
        [you] houdt
        [one] houdt
       *[other] houden
    } de kaarten
cli-is-done =
    { $who } { $person ->
        [you] bent
        [one] is
       *[other] zijn
    } klaar
cli-declares =
    { $who } { $person ->
        [you] gaat
        [one] gaat
       *[other] gaan
    }
cli-doubles =
    { $who } { $person ->
        [you] verdubbelt
        [one] verdubbelt
       *[other] verdubbelen
    }
cli-folds =
    { $who } { $person ->
        [you] stopt
        [one] stopt
       *[other] stoppen
    }
cli-says =
    { $who } { $person ->
        [you] zegt
        [one] zegt
       *[other] zeggen
    } “{ $move }”
cli-names-trumps =
    { $who } { $person ->
        [you] maakt
        [one] maakt
       *[other] maken
    } { $suit } troef
cli-names-no-trumps =
    { $who } { $person ->
        [you] speelt
        [one] speelt
       *[other] spelen
    } zonder troef
cli-gets =
    { $who } { $person ->
        [you] krijgt
        [one] krijgt
       *[other] krijgen
    } { $move }
cli-takes-trick =
    { $who } { $person ->
        [you] haalt
        [one] haalt
       *[other] halen
    } de slag
cli-gets-unseen =
    { $who } { $person ->
        [you] krijgt
        [one] krijgt
       *[other] krijgen
    } { $count ->
        [one] een kaart
       *[other] { $count } kaarten
    }
cli-holds =
    { $who } { $person ->
        [you] hebt
        [one] heeft
       *[other] hebben
    } er { $count ->
        [0] geen
       *[other] { $count }
    }

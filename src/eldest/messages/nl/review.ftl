review-open = Nabespreken
review-open-deal = Bespreek gift { $deal } na
review-title = Nabespreking van gift { $deal }
review-own-before = Vorige zet van deze speler
review-back = Terug
review-forward = Verder
review-own-next = Volgende zet van deze speler
review-place = { $at } van { $last }
review-slider = Zet
review-slider-at = Zet { $at } van { $last }
review-as-dealt = De kaarten zoals gedeeld
review-made = { $name }: { $move }
review-again = Speel deze kaarten opnieuw
review-from-start = vanaf het begin
review-from-before = van vóór deze zet
review-from-here = vanaf hier
review-ends-at = De gift eindigt op { $change }.
review-step-through = Overloop de gift zet per zet, of sleep over de grafiek.
review-not-judged = Deze zet is nog niet beoordeeld.
review-trick-yours = De slag is voor u.
review-trick-theirs = De slag is voor { $name }.
review-only-move = De enige zet.
review-better =
    Beter: { $best } (ongeveer { $cost } { $cost ->
        [one] punt
       *[other] punten
    }).
review-nothing-better = De robot vindt niets beters.
review-too-close = Ongeveer even goed als: { $best }.
review-judging = Zetten beoordeeld: { $done } van { $count }…
review-legend-you = De score die u mocht verwachten
review-legend = De score die { $name } mocht verwachten
review-costliest = De duurste beslissingen
review-go-on = Beoordeel verder
review-none =
    Geen duidelijke fout in { $count } { $count ->
        [one] keuze
       *[other] keuzes
    }.
review-finding = Zet { $number }: { $played }
review-cost =
    { $cost } { $cost ->
        [one] punt
       *[other] punten
    }
review-whose = Zetten van
review-how-judged = Elke zet wordt beoordeeld op wat de speler kon zien, niet op de open kaarten. Het verlies is in punten tegenover de tegenpartij.

review-all-hands = Alle handen
review-dropped = gestopt
review-score = score { $score }
review-bid-and-won = { $won } van { $bid }
review-tricks =
    { $count } { $count ->
        [one] slag
       *[other] slagen
    }
review-dealer = deler
review-led = eerst
review-winning = ligt
review-led-winning = eerst, ligt
review-meld = Set
review-discard = Open: { $card }
review-no-discard = Geen open kaart
review-to-use = Te gebruiken: { $card }

review-luck-title = Geluk of spel?
review-luck-swing = Na de eerste zet was de verwachte score ongeveer { $expected }. De gift eindigde op { $change }.
review-luck-sound = Er is goed gespeeld.
review-luck-bad = Er was geen duidelijke fout: dat was pech, geen slecht spel.
review-luck-kind = De kaarten zaten mee: de fouten zouden gemiddeld ongeveer { $cost } kosten.
review-luck-both = Ongeveer { $cost } daarvan komt door fouten. De rest was pech.
review-luck-play = Dat lag meer aan het spel dan aan pech: de fouten kostten ongeveer { $cost }.

review-why = Waarom?
review-why-title = Waarom een andere zet beter is
review-working = Beide zetten worden uitgespeeld…
review-against = { $played } tegenover de betere zet, { $best }
review-no-reason = Het ligt niet aan één kaart of slag: de betere zet scoort gewoon meer over veel giften.
review-whereabouts = Waar de puntenkaarten wellicht zaten
review-holder = { $card } bij { $name }: { NUMBER($percent) } op 100
review-layout = Eén waarschijnlijke verdeling, op beide manieren gespeeld
review-layout-help = Dit zijn niet de echte kaarten, maar één manier waarop ze konden zitten, volgens wat de speler gezien had. De robots spelen de rest.
review-line-ends = Eindigt op { $change }

table-you = U
table-seat = Plaats { $number }
table-us = Wij
table-them = Zij
table-partner = maat
table-dealer = Deler
table-dealer-mark = D
table-cards =
    { $count } { $count ->
        [one] kaart
       *[other] kaarten
    }
table-tricks =
    { $count } { $count ->
        [one] slag
       *[other] slagen
    }
table-took = { $points } gehaald
table-bid-and-won = { $won } van { $bid }
table-folded = gestopt
table-blind-packet = +{ $count } blind
table-your-partner = uw maat
table-to-move = aan de beurt
table-seat-score = score { $score }

table-menu = Menu
table-rules = Regels
table-scores = Stand
table-this-deal = Deze gift
table-undo = Terug
table-tools = Tafel

table-score = Score
table-deal = Gift { $number }
table-deal-of = Gift { $number } van { $deals }
table-target = Tot { $target }
table-named-target = { $name }, tot { $target }
table-no-trumps-yet = Nog geen troef
table-no-trumps = Zonder troef
table-trumps = Troef
table-trumps-are = { CAPITAL($suit) } is troef
table-trumps-rank = Volgorde van de troeven
table-trumps-are-ranking = { CAPITAL($suit) } is troef, in de volgorde
table-made-by =
    { $who ->
        [you] door u
       *[one] door { $name }
    }
table-bid-by =
    { $who ->
        [you] U bood { $bid }
       *[one] { $name } bood { $bid }
    }
table-forced-bid-by =
    { $who ->
        [you] U moest { $bid } bieden
       *[one] { $name } moest { $bid } bieden
    }
table-bid-all-by =
    { $who ->
        [you] U bood alle slagen
       *[one] { $name } bood alle slagen
    }
table-needs =
    { $who ->
        [you] U: { $points } te halen, voor { $stake }
       *[one] { $name }: { $points } te halen, voor { $stake }
    }
table-bids-so-far = { $total } van { $tricks } geboden
table-carried = { $points } overgedragen
table-widow = Talon
table-widow-shows = Talon { $cards }
table-turn-up = Gedraaid
table-led = eerst
table-trump-mark = troef

table-trick = De slag
table-choices = Uw keuzes
table-your-hand = Uw kaarten
table-nearest-hand = De dichtste hand
table-card-face-down = Een gedekte kaart
table-card-is-trump = { $card }, een troef
table-bids = Biedingen
table-lower-bids = Lager bieden
table-higher-bids = Hoger bieden

table-said-dealt =
    { $who ->
        [you] Gift { $number }. U hebt gedeeld.
       *[one] Gift { $number }. { $name } heeft gedeeld.
    }
table-said-your-turn-to = Het is aan u: { $task }.
table-said-by = { $name }: { $text }
table-said-plays =
    { $who ->
        [you] U speelt { $card_the }.
       *[one] { $name } speelt { $card_the }.
    }
table-said-takes-trick =
    { $who ->
        [you] U haalt de slag.
       *[one] { $name } haalt de slag.
    }
table-said-turned-up = { CAPITAL($card_the) } wordt omgedraaid.
table-said-scores =
    { $who ->
        [you] U scoort { $points }: { $reason }.
        [one] { $name } scoort { $points }: { $reason }.
       *[many] { $name } scoren { $points }: { $reason }.
    }
table-said-taken-back = Er wordt een zet teruggenomen.

table-your-turn = Het is aan u
table-your-turn-to = Aan u: { $task }
table-your-play = Aan u om te spelen
table-your-lead = U komt uit
table-your-lead-makes-trumps = U komt uit: die kleur wordt troef
table-their-turn = Het is aan { $name }
table-their-turn-blind = Het is aan { $name }. U mag nog niet kijken.
table-takes-trick =
    { $who ->
        [you] U haalt de slag
       *[one] { $name } haalt de slag
    }
table-sending = Uw zet is onderweg…
table-your-bid = Aan u om te bieden
table-must-bid = U moet bieden
table-your-bid-but-not = Uw bod, maar geen { $bid }
table-how-many-tricks = Hoeveel slagen gaat u halen?
table-name-trumps = Maak troef
table-choose =
    Kies { $count } { $count ->
        [one] kaart
       *[other] kaarten
    } om weg te leggen
table-choose-at-least =
    Leg minstens { $count } { $count ->
        [one] kaart
       *[other] kaarten
    } weg
table-choose-more = Kies er nog { $count } om weg te leggen
table-choose-any = Kies wat u wilt wegleggen
table-chosen =
    { $count } { $count ->
        [one] kaart
       *[other] kaarten
    } gekozen
table-too-many = Te veel: steek er { $count } terug

table-finding = Uw tafel wordt gezocht…
table-lobby-waits = Het spel begint als alle plaatsen bezet zijn.
table-offline = De verbinding is weg. We proberen opnieuw…
table-seat-lost = Die plaats is niet meer van u, dus u kijkt toe.
table-no-such-game = Deze server heeft geen spel dat { $game } heet.
table-face-down = Uw kaarten blijven nog even gedekt.
table-it-is-your-turn-to = Het is aan u: { $task }.
table-it-is-their-turn = Het is aan { $name }.
table-sitting-out = U speelt deze gift niet mee.
table-skip = Naar het einde

table-pass = Pas
table-done = Klaar
table-play-card = Speel { $card }
table-play-card-with = Speel { $card } { $signal }
table-bid = Bied
table-bid-number = Bied { $bid }
table-discard = Leg weg
table-discard-number = Leg { $count } weg
table-discard-cards = Leg { $cards } weg
table-keep-all = Alles houden
table-all-plain = Alle bijkaarten
table-lowest-plain = Laagste bijkaarten
table-as-trumps = { CAPITAL($suit) } troef
table-keep-hand = Kaarten houden
table-let-partner-choose = Laat uw maat kiezen
table-draw-count =
    { $count ->
        [0] Geen
       *[other] { $count }
    }
table-double-note = punten ×{ $times }
table-declare-note = voor { $points } punten
table-exchange-note =
    { $count ->
        [one] neem de kaart van de talon
       *[other] neem de { $count } van de talon
    }
table-draw-note = inzet { $stake }

table-call-bid = Ik bied { $bid }
table-call-bid-all = Alle slagen
table-call-declare = Ik ga
table-call-delegate = Maat kiest
table-call-double = Dubbel
table-call-exchange = Ik ruil
table-call-fold = Ik stop
table-call-keep = Ik hou ze
table-call-redeal = Herdelen
table-call-draw =
    { $count ->
        [0] Ik trek niets
       *[other] Ik trek { $count }
    }
table-exclaim = { $call }!
table-discard-count = { $count } weg
table-discards-draws = { $count } weg, { $drawn } bij
table-discards-showing = { $count } weg, met { $cards } open
table-discards-showing-draws = { $count } weg, met { $cards } open, { $drawn } bij

table-talk-ask = Vraag iets…
table-talk-tell = Zeg iets…
table-talk-order = Kies de uitkomst…
table-talk-say = Zeg het
table-talk-back = Terug
table-talk-or-lead = Kom uit, of praat eerst
table-talk-partner-asks = Uw maat vraagt waarmee uit te komen
table-talk-partner-invites = Uw maat geeft u het woord
table-talk-choose = Kies een kleur, een rang of beide
table-talk-choose-order = Kies een kleur, en eventueel een rang
table-talk-invite-lead = Waarmee kom ik uit?
table-talk-invite-talk = Zeg eens iets, maat.
table-talk-order-suit = Kom uit met { $suit }.
table-talk-order-card = Kom uit met { $card_the }.
table-talk-ask-suit = Hoeveel { $suit } heb je?
table-talk-ask-rank = Hoeveel { $rank_plural } heb je?
table-talk-ask-card = Heb je { $card_the }?
table-talk-tell-suit = Zeg hoeveel { $suit } u hebt.
table-talk-tell-rank = Zeg hoeveel { $rank_plural } u hebt.
table-talk-tell-card = Zeg of u { $card_the } hebt.
table-talk-answer-suit =
    { $count ->
        [0] Ik heb geen { $suit }.
        [1] Ik heb één kaart in { $suit }.
       *[other] Ik heb { $count } { $suit }.
    }
table-talk-answer-rank =
    { $count ->
        [0] Ik heb geen { $rank_plural }.
        [1] Ik heb één { $rank }.
       *[other] Ik heb { $count } { $rank_plural }.
    }
table-talk-answer-card =
    { $count ->
        [0] Ik heb { $card_the } niet.
       *[other] Ik heb { $card_the }.
    }

table-speed = Snelheid
table-speed-slow = Traag
table-speed-normal = Gewoon
table-speed-fast = Snel
table-speed-instant = Meteen
table-four-colours = Vier kleuren
table-four-colours-help = Blauwe ruiten en groene klaveren.
table-auto-play = Verplichte kaart vanzelf spelen
table-auto-play-help = Als er maar één kaart mag.
table-leaving = Als u weggaat, wacht de tafel op u op de startpagina.
table-watching = U kijkt toe. Met de link van deze pagina komt u terug.
table-all-games = Alle spellen
table-back = Terug naar de tafel

table-how-to-play = Zo speelt u { $game }
table-fetching-rules = De regels worden opgehaald…
table-this-deal-title = Deze gift
table-moves = Zetten
table-no-move-yet = Er is er nog geen gedaan.
table-last-trick = Laatste slag
table-last-trick-by =
    Laatste slag: voor { $who ->
        [you] u
       *[one] { $name }
    }
table-no-trick-yet = Er is er nog geen gespeeld.
table-trick-number = Slag { $number }
table-what-was-said = Wat er gezegd is
table-latest-words = Gezegd
table-before-play = Vóór het spelen
table-your-discards = Wat u weglegde
table-turned-up = Omgedraaid
table-trump-order = Troeven, van hoog naar laag
table-captured = Tot nu toe gehaald
table-captures-tricks =
    { $name }: { $tricks } { $tricks ->
        [one] slag
       *[other] slagen
    }
table-captures =
    { table-captures-tricks }, { $points } { $points ->
        [one] punt
       *[other] punten
    }
table-captures-game = { table-captures }, { $game } voor spel
table-scores-title = Stand
table-scores-to = Stand: tot { $target }
table-score-by-deal = Score per gift
table-column-number = Gift
table-now = Nu
table-choose-deal = Kies een gift om de telling te zien.
table-no-deal-yet = Er is nog geen gift uitgespeeld.

table-deal-over = Gift { $number } is gespeeld
table-all-passed = Iedereen heeft gepast
table-made-it =
    { $who ->
        [you] U hebt het gehaald
       *[one] { $name } heeft het gehaald
    }
table-went-down =
    { $who ->
        [you] U hebt het niet gehaald
       *[one] { $name } heeft het niet gehaald
    }
table-win =
    { $who ->
        [you] U wint!
        [yours] { $name } winnen!
        [many] { $name } winnen
       *[one] { $name } wint
    }
table-share-win =
    { $who ->
        [yours] { $name } winnen samen!
       *[many] { $name } winnen samen
    }
table-drawn = De partij eindigt gelijk
table-nothing-scored = Niemand scoort.
table-column-deal = Deze gift
table-going-out = Wie eerst uit is
table-count-making =
    { $place ->
        [0] { $reason }, dat maakt { $score }
        [1] { $reason }, dat maakt { $score }: als eerste uit
        [2] { $reason }, dat maakt { $score }: als tweede uit
        [3] { $reason }, dat maakt { $score }: als derde uit
       *[other] { $reason }, dat maakt { $score }: ook uit
    }
table-the-result = De uitslag
table-next-deal = Volgende gift
table-play-again = Nog eens

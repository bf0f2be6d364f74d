rulebook-title = Regels
rulebook-learn = Leer een spel
rulebook-welcome = Elke pagina vraagt een tiental minuten, en gaat ervan uit dat u het spel nog nooit speelde.
rulebook-all-games = Bekijk alle spellen
rulebook-how-to-play = Zo speelt u { $game }
rulebook-play = Speel { $game }
rulebook-print = Druk de samenvatting af
rulebook-contents = Inhoud
rulebook-in-english = Deze regels zijn nog niet in het Nederlands vertaald, dus ze zijn in het Engels.

rulebook-highest-first = { $caption } (van hoog naar laag)

rulebook-option = Huisregel
rulebook-what-it-does = Wat hij doet
rulebook-usually = Gewoonlijk
rulebook-typed-as = Getypt als
rulebook-choose-from = Kies { $choices }.
rulebook-from-to = Van { $least } tot { $most }.
rulebook-preset = Vaste speelwijze
rulebook-what-it-sets = Wat ze instelt
rulebook-setting = { $option }: { $value }
rulebook-at-this-table = Huisregels aan deze tafel
rulebook-these-hold = Waar de pagina iets anders zegt, gelden deze. Ze worden uitgelegd onder *Huisregels*.
rulebook-rule-applies = Deze regel geldt: “{ $rule }”
rulebook-rule-does-not-apply = Deze regel geldt **niet**: “{ $rule }”
rulebook-changed = { $option }: **{ $value }**, in plaats van { $usual }.

rulebook-player =
    { $seat ->
        [0] An
        [1] Bert
        [2] Cois
        [3] Dirk
        [4] Els
       *[5] Fien
    }
rulebook-partners = { $names } zijn maten.
rulebook-trumps = { CAPITAL($suit) } is troef.
rulebook-turned-up = { CAPITAL($card_the) } werd omgedraaid, dus { $suit } is troef.
rulebook-no-trumps = Er is geen troef.
rulebook-leads = { $name } komt uit met { $card_the }.
rulebook-follows = { $name } volgt met { $card_the }.
rulebook-plays-and-keeps = { $name } speelt { $card_the }, en houdt die.
rulebook-chooses-to-trump = { $name } kan volgen, maar koopt liever met { $card_the }.
rulebook-trumps-with = { $name } heeft geen { $suit }, en koopt met { $card_the }.
rulebook-throws = { $name } heeft geen { $suit }, en gooit { $card_the } bij.
rulebook-the-trick = De slag, in speelvolgorde
rulebook-takes =
    { $name } speelde { $by_trump ->
        [true] de hoogste troef
       *[false] de hoogste kaart van de gevraagde kleur
    }, en haalt dus de slag{ $count ->
        [0] { "." }
       *[other] , met daarin { $counters }.
    }
rulebook-counter = { $card_the } ({ $worth } waard)

rulebook-how-scored = Zo werd die hele gift geteld, volgens de gewone regels.
rulebook-only-working = De telling is alleen de berekening.
rulebook-who-and-what = Wie, en waarvoor
rulebook-count = Telling
rulebook-score = Score
rulebook-item-times = { $item } ({ $times } keer)
rulebook-item-cards = { $item }: { $cards }

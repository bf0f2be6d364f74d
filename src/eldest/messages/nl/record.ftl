record-at-line = regel { $line }: { $reason }
record-at-deal = gift { $deal } (regel { $line }): { $reason }
record-at-move = gift { $deal }, zet { $move } (regel { $line }): { $reason }
record-in-hand = In de hand van { $who }: { $reason }
record-in-hands = In de handen: { $reason }
record-in-stock = In de trekstapel: { $reason }

record-seat = plaats { $seat }
record-named-seat = { $name } (plaats { $seat })

record-not-text-or-bytes = Een verslag geeft u als tekst of als bytes, niet als { $typed }.
record-too-large = Het verslag is te groot: het maximum is { $megabytes } MB ({ NUMBER($bytes, useGrouping: "always") } bytes).
record-rich-text = Dit is tekst met opmaak. Bewaar het verslag als platte tekst.
record-document = Dit is een document van een tekstverwerker, of een archief. Bewaar het verslag als platte tekst.
record-pdf = Dit is een pdf. Bewaar het verslag als platte tekst.
record-damaged = Dit is geen tekstbestand, of het is beschadigd.

record-ends-early = Het verslag stopt waar { $wanted } moet staan, dus het is misschien afgebroken.
record-unexpected = Hier hoort { $wanted }, maar er staat { $typed }.
record-unexpected-line-end = Hier hoort { $wanted }, maar de regel stopt.
record-want-line-end = het einde van de regel
record-want-heading = een kop zoals [[deal]]
record-want-heading-end = { $brackets } om de kop te sluiten
record-want-pair = een regel van de vorm sleutel = waarde, zoals game = "don"
record-want-value = de waarde van { $key }
record-want-item = een element van de lijst, of de afsluitende ]
record-want-brace = een afsluitende { "}" }
record-deals-twice = De giften staan al op regel { $line }.
record-key-twice = { $key } staat al op regel { $line }.
record-deal-line-missing = Ontbreekt erboven een regel [[deal]]?
record-keep-one = Hou er maar één.
record-too-deep = Er staan meer haakjes binnen haakjes dan een verslag kan hebben.
record-no-opening-quote = { $typed } heeft een aanhalingsteken achteraan, maar niet vooraan.
record-no-closing-quote = De tekst die hier begint, heeft geen afsluitend aanhalingsteken.
record-text-cut-off = De tekst die hier begint, heeft geen afsluitend aanhalingsteken, dus het verslag is misschien afgebroken.
record-list-cut-off = De lijst die hier begint, heeft geen afsluitende ], dus het verslag is misschien afgebroken.
record-list-unclosed = De lijst die hier begint, moet vóór regel { $line } met ] gesloten worden.

record-needs-text = { $what }: dit moet een tekst tussen aanhalingstekens zijn, niet { $typed }.
record-needs-number = { $what }: dit moet een geheel getal zijn, niet { $typed }.
record-a-list = een lijst
record-a-table = een tabel
record-what-game = Het spel
record-what-format = Het formaat
record-what-language = De taal
record-what-players = Het aantal spelers
record-what-score = Een score
record-what-name = Een naam
record-what-title = De titel
record-what-date = De datum
record-what-dealer = De deler
record-what-hands = De handen
record-what-card = Een kaart
record-what-move = Een zet
record-key-belongs-on-top = { $key } hoort bovenaan het verslag, boven [options] en [[deal]].
record-key-belongs-to-deal = { $key } hoort bij een gift: zet er een regel [[deal]] boven.
record-key-is-option = { $key } is een optie: zet ze onder een regel [options], vóór de giften.
record-no-such-key = Een verslag heeft geen sleutel { $key }.
record-no-such-deal-key = Een gift heeft geen sleutel { $key }.
record-keys = De sleutels zijn { $keys }.

record-empty = Het verslag is leeg. Het moet beginnen met een regel zoals game = "don".
record-no-game = Het verslag noemt zijn spel niet. Het moet beginnen met een regel zoals game = "don".
record-newer-format = Het verslag heeft formaat { $format }, dat nieuwer is dan dit programma: het leest tot formaat { $newest }. Werk Eldest bij om het te openen.
record-no-such-format = Formaat { $format } bestaat niet. Schrijf format = { $newest }.
record-no-such-language = De taal moet { $codes } zijn, niet { $typed }.
record-say-language = Of zeg bovenaan in welke taal de kaarten staan, zoals language = "nl".
record-players-listed = players is het aantal spelers, zoals 4. Hun namen horen in names = [...].
record-options-form = De opties horen onder een regel [options], met één sleutel = waarde per regel.
record-option-one-value = De optie { $key } heeft één waarde, niet { $typed }.
record-names-count =
    names heeft { $count } { $count ->
        [one] naam
       *[other] namen
    } voor { $players } spelers.
record-one-for-each-seat = Geef er één per plaats.
record-one-for-each-seat-or-players = Geef er één per plaats, of schrijf bovenaan players = { $count }.

record-deal-form = Elke gift begint met een regel [[deal]], met de sleutels daaronder.
record-deal-after-end = De partij eindigde met gift { $deal }, dus er kan geen gift meer volgen.
record-deal-unfinished =
    De gift stopt na { $moves } { $moves ->
        [one] zet
       *[other] zetten
    }, terwijl het aan { $who } is ({ $task }), maar er volgt er nog een. Alleen de laatste gift mag onvolledig zijn.
record-no-dealer = De eerste gift moet zeggen wie deelde: voeg een regel dealer = N toe, met een plaats van 0 tot { $last }.
record-no-such-dealer = De deler moet een plaats van 0 tot { $last } zijn, niet { $typed }.
record-wrong-dealer = Volgens de regels deelt nu { $due }, niet { $who }. Schrijf dealer = { $seat }, of kijk na of er een gift ontbreekt.
record-no-hands = De gift heeft geen hands = [...], dus het verslag is misschien afgebroken.
record-too-many-copies =
    { $card } staat er { $times ->
        [2] twee
       *[other] { $times }
    } keer in, { $places }, maar het spel heeft er maar { $copies }.
record-place-hand = in de hand van { $who }
record-place-stock = in de trekstapel
record-not-listed = Niet vermeld: { $cards }.
record-hand-size =
    De hand van { $who } heeft { $count } { $count ->
        [one] kaart
       *[other] kaarten
    }, maar elke speler krijgt er { $size }.
record-later-cards = Wat later opgenomen wordt, hoort in stock.
record-cards-count =
    hands vermeldt { $count } { $count ->
        [one] kaart
       *[other] kaarten
    }, maar { $players } handen van { $size } maken er { $total }. Zet elke hand tussen eigen aanhalingstekens: hands = ["...", "..."].
record-hands-count =
    hands vermeldt { $count } { $count ->
        [one] hand
       *[other] handen
    } voor { $players } spelers.
record-stock-short =
    Deze zet vraagt { $needed } { $needed ->
        [one] kaart
       *[other] kaarten
    } van de trekstapel, maar het verslag vermeldt er { $listed ->
        [0] geen
       *[other] { $listed }
    }. Geef ze in stock = "...", de bovenste eerst.
record-stock-left = De niet vermelde kaarten zijn { $cards }.

record-match-won = De partij is al gewonnen, dus { $typed } is een zet te veel. Schrap de zetten vanaf hier.
record-deal-over = De gift is al uitgespeeld, dus { $typed } is een zet te veel. Ontbreekt ervoor een regel [[deal]]?
record-cannot-say = { $who } kan niet { $typed } zeggen.
record-no-such-move = { $who } zegt { $typed }, en dat is geen zet in { $game }.
record-cannot-move = { $who } kan de zet { $typed } niet doen.
record-revokes = { $who } verzaakt met { $card }.
record-cannot-play = { $who } kan { $card } niet spelen.
record-out-of-turn = { $who } speelt { $card } voor de beurt, tenzij hier een zet ontbreekt: het is aan { $due }.
record-already-played = { $who } kan { $card } niet spelen: die viel al in slag { $trick }.
record-in-no-hand = { $who } kan { $card } niet spelen: niemand heeft die in de hand.

count-title = Comptador
count-game = Joc
count-loading = Carregant…
count-no-cards = Encara cap carta
count-choose-trumps = Tria primer el trumfo.
count-counting = Comptant…
count-retrying = Encara no hi ha resposta. Ho tornem a provar…
count-total = Total
count-this-pile = Aquesta pila
count-other-side = Contraris
count-the-other-side = Els contraris
count-working = Detall
count-the-working = Detall del recompte
count-working-empty = Aquí sortirà cada part del recompte.
count-not-whole = La pila encara no és sencera.
count-trumps = Trumfo
count-players = Jugadors
count-last-trick = Ha fet l'última basa
count-these-are = Aquestes cartes són
count-a-pile = La pila d'un equip
count-a-declaration = Una declaració
count-pips = 8, 9 i 10 en lloc de J, Q i K
count-side-won = Les cartes que ha guanyat un equip.

count-typed-cards = Les cartes, per escrit
count-type-cards = Toca les cartes o escriu-les
count-type-melds = Toca-les o escriu: { $example }
count-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartes
    }
count-card-times = { $name }, n'hi ha { $count }
count-next-meld = Una altra
count-undo = Desfés
count-clear = Buida
count-suit-title = { CAPITAL($suit) }

count-too-long = Una llista de cartes pot tenir com a màxim { NUMBER($most, useGrouping: "always") } caràcters.
count-too-many-copies = { $card } surt { $count } vegades, i la baralla només en té { $most }.
count-not-whole-tricks = Una basa té { $players } cartes, i per tant una pila no en pot tenir { $count }.
count-pile-too-big = En una mà només es juguen { $most } cartes, i per tant una pila no en pot tenir { $count }.
count-no-counter = { $game } no té pila per comptar: fes servir un full de punts. El comptador serveix per a { $games }.
count-no-declarations = { $game } no té declaracions.
count-no-last-trick = { $game } no dona punts per l'última basa.
count-declaration-last-trick = Es declara abans de jugar: una declaració no pot tenir l'última basa.
count-needs-trumps = { $game }: el recompte depèn del trumfo. Indica'l, per exemple amb --trump H.
count-bad-trumps = El trumfo ha de ser { $suits }, no { $given }.
count-suit-choice = { $letter } ({ $suit })

pedro-sheet-help = Digues qui s'ha endut cada trumfo de punts.
pedro-sheet-who-bid = Qui ha guanyat la subhasta?
pedro-sheet-bid = L'aposta
pedro-sheet-not-dealt = No ha sortit
pedro-sheet-worth =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punts
    }
pedro-sheet-card-worth = { $card }, { pedro-sheet-worth }
pedro-sheet-the-ace = l'as
pedro-sheet-the-two = el dos
pedro-sheet-the-ten = el deu
pedro-sheet-the-five = el cinc
pedro-sheet-the-nine = el nou
pedro-sheet-the-three = el tres
pedro-sheet-the-joker = el comodí
pedro-sheet-highest = el trumfo més alt repartit
pedro-sheet-lowest = el trumfo més baix repartit
pedro-sheet-two-played = qui ha jugat el dos
pedro-sheet-made = { $name }: aposta de { $bid } complerta, amb { $points }
pedro-sheet-failed = { $name }: aposta de { $bid } no complerta, amb { $points }
pedro-sheet-too-many-undealt =
    { $count ->
        [one] Només ha quedat { $count } carta per repartir, i no poden faltar tots aquests: { $counters }.
       *[other] Només han quedat { $count } cartes per repartir, i no poden faltar tots aquests: { $counters }.
    }
pedro-sheet-no-low = Sempre hi ha un trumfo que fa de Baix, llevat que s'hagi sortit amb el comodí i no se n'hagi repartit cap altre.
pedro-sheet-order = L'ordre en què s'han guanyat
pedro-sheet-needed = { $name }: en faltaven { $points }
pedro-sheet-who-went-out = Qui ha arribat primer? { $needs }. Indica les cartes de punts en l'ordre en què s'han guanyat.

pedro-count-prompt = Les cartes que ha guanyat un equip. El dos de trumfo és per a l'equip que l'ha jugat.
pedro-count-other-side = Els contraris en tenen { $points }.

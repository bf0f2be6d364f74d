rulebook-title = Regles
rulebook-learn = Aprèn un joc
rulebook-welcome = Cada pàgina es llegeix en uns deu minuts, i no cal haver-hi jugat mai.
rulebook-all-games = Mira tots els jocs
rulebook-how-to-play = { $game }: com s'hi juga
rulebook-play = Juga: { $game }
rulebook-print = Imprimeix el resum
rulebook-contents = Índex
rulebook-in-english = Aquestes regles encara no estan traduïdes al català, i per això són en anglès.

rulebook-highest-first = { $caption } (de més a menys)

rulebook-option = Regla de la casa
rulebook-what-it-does = Què fa
rulebook-usually = Normalment
rulebook-typed-as = S'escriu
rulebook-choose-from = Tria { $choices }.
rulebook-from-to = Entre { $least } i { $most }.
rulebook-preset = Modalitat
rulebook-what-it-sets = Què estableix
rulebook-setting = { $option }: { $value }
rulebook-at-this-table = Regles de la casa en aquesta taula
rulebook-these-hold = Si la pàgina diu una altra cosa, manen aquestes. S'expliquen a *Regles de la casa*.
rulebook-rule-applies = S'aplica aquesta regla: «{ $rule }»
rulebook-rule-does-not-apply = Aquesta regla **no** s'aplica: «{ $rule }»
rulebook-changed = { $option }: **{ $value }** (normalment, { $usual }).

rulebook-player =
    { $seat ->
        [0] Anna
        [1] Biel
        [2] Carme
        [3] Dídac
        [4] Eva
       *[5] Ferran
    }
rulebook-partners = { $names } fan parella.
rulebook-trumps = El trumfo és { $suit }.
rulebook-turned-up = S'ha girat { $card_the }, i per tant el trumfo és { $suit }.
rulebook-no-trumps = No hi ha trumfo.
rulebook-leads = { $name } surt amb { $card_the }.
rulebook-follows = { $name } serveix amb { $card_the }.
rulebook-plays-and-keeps = { $name } juga { $card_the }, i conserva la carta.
rulebook-chooses-to-trump = { $name } podria servir, però prefereix fallar amb { $card_the }.
rulebook-trumps-with = { $name } no té { $suit }, i falla amb { $card_the }.
rulebook-throws = { $name } no té { $suit }, i tira { $card_the }.
rulebook-the-trick = La basa, en ordre de joc
rulebook-takes =
    { $name } ha jugat { $by_trump ->
        [true] el trumfo més alt
       *[false] la carta més alta del pal de sortida
    }, i s'endú la { $count ->
        [0] basa.
       *[other] basa, amb { $counters }.
    }
rulebook-counter = { $card_the } (val { $worth })

rulebook-how-scored = Així s'ha comptat tota aquella mà, amb les regles habituals.
rulebook-only-working = Els recomptes només són els passos del càlcul.
rulebook-who-and-what = Qui, i per què
rulebook-count = Recompte
rulebook-score = Punts
rulebook-item-times = { $item } ({ $times } vegades)
rulebook-item-cards = { $item }: { $cards }

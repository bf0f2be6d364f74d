rulebook-title = Règles
rulebook-learn = Apprendre un jeu
rulebook-welcome = Chaque page se lit en dix minutes environ, même si vous n'avez jamais joué.
rulebook-all-games = Voir tous les jeux
rulebook-how-to-play = { $game } : les règles
rulebook-play = Jouer : { $game }
rulebook-print = Imprimer le résumé
rulebook-contents = Sommaire
rulebook-in-english = Ces règles ne sont pas encore traduites en français : les voici en anglais.

rulebook-highest-first = { $caption } (de la plus forte carte à la plus faible)

rulebook-option = Variante
rulebook-what-it-does = Son effet
rulebook-usually = D'habitude
rulebook-typed-as = S'écrit
rulebook-choose-from = Au choix : { $choices }.
rulebook-from-to = De { $least } à { $most }.
rulebook-preset = Formule toute prête
rulebook-what-it-sets = Ses réglages
rulebook-setting = { $option } : { $value }
rulebook-at-this-table = Les variantes de cette table
rulebook-these-hold = Elles l'emportent sur ce que dit la page, et sont expliquées sous *Variantes*.
rulebook-rule-applies = Cette règle s'applique : « { $rule } »
rulebook-rule-does-not-apply = Cette règle ne s'applique **pas** : « { $rule } »
rulebook-changed = { $option } : **{ $value }** (d'habitude : { $usual }).

rulebook-player =
    { $seat ->
        [0] Marie
        [1] Bernard
        [2] Colette
        [3] Daniel
        [4] Jeanne
       *[5] François
    }
rulebook-partners = { $names } font équipe.
rulebook-trumps = L'atout est { $suit }.
rulebook-turned-up = La retourne est { $card_the } : l'atout est donc { $suit }.
rulebook-no-trumps = On joue sans atout.
rulebook-leads = { $name } entame avec { $card_the }.
rulebook-follows = { $name } fournit { $card_the }.
rulebook-plays-and-keeps = { $name } joue { $card_the }, et garde cette carte.
rulebook-chooses-to-trump = { $name } pourrait fournir, mais préfère couper avec { $card_the }.
rulebook-trumps-with = { $name } n'a pas { $suit_of }, et coupe avec { $card_the }.
rulebook-throws = { $name } n'a pas { $suit_of }, et défausse { $card_the }.
rulebook-the-trick = Le pli, dans l'ordre du jeu
rulebook-takes =
    { $name } a joué { $by_trump ->
        [true] le plus fort atout
       *[false] la plus forte carte de la couleur demandée
    }, et fait donc le pli{ $count ->
        [0] { "." }
       *[other] , qui contient { $counters }.
    }
rulebook-counter =
    { $card_the } ({ $worth } { $worth ->
        [one] point
       *[other] points
    })

rulebook-how-scored = Voici le décompte de toute cette donne, selon les règles habituelles.
rulebook-only-working = La colonne « Compte » n'est que le détail du calcul.
rulebook-who-and-what = Qui, et pour quoi
rulebook-count = Compte
rulebook-score = Marque
rulebook-item-times = { $item } ({ $times } fois)
rulebook-item-cards = { $item } : { $cards }

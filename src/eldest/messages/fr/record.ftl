record-at-line = ligne { $line } : { $reason }
record-at-deal = donne { $deal } (ligne { $line }) : { $reason }
record-at-move = donne { $deal }, coup { $move } (ligne { $line }) : { $reason }
record-in-hand = Dans la main que tient { $who }, { $reason }
record-in-hands = Dans les mains, { $reason }
record-in-stock = Dans la pioche, { $reason }

record-seat = la place { $seat }
record-named-seat = { $name } (place { $seat })

record-not-text-or-bytes = Un relevé se donne en texte ou en octets, et non comme { $typed }.
record-too-large = Le relevé est trop gros : la limite est de { $megabytes } Mo ({ NUMBER($bytes, useGrouping: "always") } octets).
record-rich-text = C'est du texte enrichi. Enregistrez le relevé en texte brut.
record-document = C'est un document de traitement de texte ou une archive. Enregistrez le relevé en texte brut.
record-pdf = C'est un PDF. Enregistrez le relevé en texte brut.
record-damaged = Ce n'est pas un fichier texte, ou il est abîmé.

record-ends-early = Le relevé s'arrête là où il faudrait { $wanted } : il est peut-être tronqué.
record-unexpected = Il faudrait { $wanted }, mais on trouve { $typed }.
record-unexpected-line-end = Il faudrait { $wanted }, mais la ligne s'arrête.
record-want-line-end = la fin de la ligne
record-want-heading = un en-tête comme [[deal]]
record-want-heading-end = { $brackets } pour fermer l'en-tête
record-want-pair = une ligne de la forme clé = valeur, comme game = "don"
record-want-value = la valeur de la clé { $key }
record-want-item = un élément de la liste, ou son ] final
record-want-brace = une accolade fermante { "}" }
record-deals-twice = Les donnes figurent déjà à la ligne { $line }.
record-key-twice = { $key } figure déjà à la ligne { $line }.
record-deal-line-missing = Manque-t-il une ligne [[deal]] au-dessus ?
record-keep-one = N'en gardez qu'une.
record-too-deep = Il y a plus de crochets imbriqués qu'un relevé ne peut en avoir.
record-no-opening-quote = { $typed } a un guillemet fermant, mais pas de guillemet ouvrant.
record-no-closing-quote = Le texte qui commence ici n'a pas de guillemet fermant.
record-text-cut-off = Le texte qui commence ici n'a pas de guillemet fermant : le relevé est peut-être tronqué.
record-list-cut-off = La liste qui commence ici n'a pas de ] final : le relevé est peut-être tronqué.
record-list-unclosed = La liste qui commence ici doit se fermer par ] avant la ligne { $line }.

record-needs-text = { $what } : il faut un texte entre guillemets, et non { $typed }.
record-needs-number = { $what } : il faut un nombre entier, et non { $typed }.
record-a-list = une liste
record-a-table = un tableau
record-what-game = Le jeu
record-what-format = Le format
record-what-language = La langue
record-what-players = Le nombre de joueurs
record-what-score = Un score
record-what-name = Un nom
record-what-title = Le titre
record-what-date = La date
record-what-dealer = Le donneur
record-what-hands = Les mains
record-what-card = Une carte
record-what-move = Un coup
record-key-belongs-on-top = { $key } se met en tête du relevé, avant [options] et [[deal]].
record-key-belongs-to-deal = { $key } fait partie d'une donne : mettez une ligne [[deal]] au-dessus.
record-key-is-option = { $key } est une option : mettez-la sous une ligne [options], avant les donnes.
record-no-such-key = Un relevé n'a pas de clé { $key }.
record-no-such-deal-key = Une donne n'a pas de clé { $key }.
record-keys = Ses clés sont { $keys }.

record-empty = Le relevé est vide. Il doit commencer par une ligne comme game = "don".
record-no-game = Le relevé ne nomme pas son jeu. Il doit commencer par une ligne comme game = "don".
record-newer-format = Le relevé est au format { $format }, trop récent pour ce programme, qui lit jusqu'au format { $newest }. Mettez Eldest à jour pour l'ouvrir.
record-no-such-format = Il n'y a pas de format { $format }. Écrivez format = { $newest }.
record-no-such-language = La langue doit être { $codes }, et non { $typed }.
record-say-language = Ou indiquez en tête la langue des cartes, par exemple language = "fr".
record-players-listed = players est le nombre de joueurs, par exemple 4. Leurs noms vont dans names = [...].
record-options-form = Les options se mettent sous une ligne [options], à raison d'une clé = valeur par ligne.
record-option-one-value = L'option { $key } prend une seule valeur, et non { $typed }.
record-names-count =
    names contient { $count ->
        [one] { $count } nom
       *[other] { $count } noms
    } pour { $players } joueurs.
record-one-for-each-seat = Il en faut autant que de places.
record-one-for-each-seat-or-players = Il en faut autant que de places ; sinon, écrivez players = { $count } en tête.

record-deal-form = Chaque donne commence par une ligne [[deal]], suivie de ses clés.
record-deal-after-end = La partie a pris fin à la donne { $deal } : aucune donne ne peut suivre.
record-deal-unfinished =
    La donne s'arrête après { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, quand { $who } doit { $task }, mais une autre la suit. Seule la dernière donne peut être inachevée.
record-no-dealer = La première donne doit nommer son donneur : ajoutez une ligne dealer = N, avec une place de 0 à { $last }.
record-no-such-dealer = Le donneur doit être une place de 0 à { $last }, et non { $typed }.
record-wrong-dealer = D'après les règles, c'est à { $due } de donner, et non à { $who }. Écrivez dealer = { $seat }, ou vérifiez qu'il ne manque pas une donne.
record-no-hands = La donne n'a pas de hands = [...] : le relevé est peut-être tronqué.
record-too-many-copies =
    { CAPITAL($card) } figure { $times ->
        [2] deux
       *[other] { $times }
    } fois, { $places }, mais le jeu n'en a que { $copies }.
record-place-hand = dans la main que tient { $who }
record-place-stock = dans la pioche
record-not-listed = Il manque : { $cards }.
record-hand-size =
    { CAPITAL($who) } a { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } en main, mais chaque joueur en reçoit { $size }.
record-later-cards = Celles que l'on prend ensuite vont dans stock.
record-cards-count =
    hands contient { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }, mais { $players } mains de { $size } en font { $total }. Mettez chaque main entre ses propres guillemets : hands = ["...", "..."].
record-hands-count =
    hands contient { $count ->
        [one] { $count } main
       *[other] { $count } mains
    } pour { $players } joueurs.
record-stock-short =
    Ce coup demande { $needed ->
        [one] { $needed } carte
       *[other] { $needed } cartes
    } de la pioche, mais le relevé { $listed ->
        [0] n'en donne aucune
       *[other] en donne { $listed }
    }. Indiquez-les dans stock = "...", en partant du dessus.
record-stock-left = Les cartes qui ne figurent pas sont { $cards }.

record-match-won = La partie est déjà gagnée : { $typed } est un coup de trop. Retirez les coups à partir d'ici.
record-deal-over = La donne est déjà finie : { $typed } est un coup de trop. Manque-t-il une ligne [[deal]] avant lui ?
record-cannot-say = { CAPITAL($who) } ne peut pas dire { $typed }.
record-no-such-move = { CAPITAL($who) } dit { $typed }, qui n'est pas un coup de ce jeu ({ $game }).
record-cannot-move = { CAPITAL($who) } ne peut pas jouer le coup { $typed }.
record-revokes = { CAPITAL($who) } fait une renonce avec { $card }.
record-cannot-play = { CAPITAL($who) } ne peut pas jouer { $card }.
record-out-of-turn = { CAPITAL($who) } joue { $card } hors tour, à moins qu'il ne manque un coup ici : c'est à { $due } de jouer.
record-already-played = { CAPITAL($who) } ne peut pas jouer { $card } : cette carte est tombée au pli { $trick }.
record-in-no-hand = { CAPITAL($who) } ne peut pas jouer { $card } : personne n'a cette carte en main.

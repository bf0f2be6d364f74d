table-you = Vous
table-seat = Place { $number }
table-us = Nous
table-them = Eux
table-partner = partenaire
table-dealer = Donneur
table-dealer-mark = D
table-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
table-tricks =
    { $count ->
        [one] { $count } pli
       *[other] { $count } plis
    }
table-took =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
table-bid-and-won = dit { $bid }, fait { $won }
table-folded = hors jeu
table-blind-packet = +{ $count } cachées
table-your-partner = votre partenaire
table-to-move = a la main
table-seat-score = score { $score }

table-menu = Menu
table-rules = Règles
table-scores = Scores
table-this-deal = La donne
table-undo = Annuler
table-tools = Table

table-score = Score
table-deal = Donne { $number }
table-deal-of = Donne { $number } sur { $deals }
table-target = Partie en { $target }
table-named-target = { $name }, en { $target }
table-no-trumps-yet = Atout à venir
table-no-trumps = Sans atout
table-trumps = Atout
table-trumps-are = Atout { $suit }
table-trumps-rank = Ordre des atouts
table-trumps-are-ranking = Atout { $suit }, dans l'ordre
table-made-by =
    { $who ->
        [you] par vous
       *[one] par { $name }
    }
table-bid-by =
    { $who ->
        [you] Vous annoncez { $bid }
       *[one] { $name } annonce { $bid }
    }
table-forced-bid-by =
    { $who ->
        [you] Vous avez dû annoncer { $bid }
       *[one] { $name } a dû annoncer { $bid }
    }
table-bid-all-by =
    { $who ->
        [you] Vous annoncez tous les plis
       *[one] { $name } annonce tous les plis
    }
table-needs =
    { $who ->
        [you] Vous : { $points } à faire, enjeu { $stake }
       *[one] { $name } : { $points } à faire, enjeu { $stake }
    }
table-bids-so-far = Annoncé : { $total } sur { $tricks }
table-carried = Report : { $points }
table-widow = Talon
table-widow-shows = Talon { $cards }
table-turn-up = Retourne
table-led = entame
table-trump-mark = atout

table-trick = Le pli
table-choices = Vos choix
table-your-hand = Votre main
table-nearest-hand = La main la plus proche
table-card-face-down = Une carte, face cachée
table-card-is-trump = { $card }, atout
table-bids = Enchères
table-lower-bids = Enchères plus basses
table-higher-bids = Enchères plus hautes

table-said-dealt =
    { $who ->
        [you] Donne { $number }. Vous avez donné.
       *[one] Donne { $number }. { $name } a donné.
    }
table-said-your-turn-to = À vous de { $task }.
table-said-by = { $name } : { $text }
table-said-plays =
    { $who ->
        [you] Vous jouez { $card_the }.
       *[one] { $name } joue { $card_the }.
    }
table-said-takes-trick =
    { $who ->
        [you] Vous faites le pli.
       *[one] { $name } fait le pli.
    }
table-said-turned-up = La retourne est { $card_the }.
table-said-scores =
    { $name } { $who ->
        [you] marquez
        [yours] marquez
        [one] marque
       *[many] marquent
    } { $points } : { $reason }.
table-said-taken-back = Un coup est repris.

table-your-turn = À vous
table-your-turn-to = À vous de { $task }
table-your-play = À vous de jouer
table-your-lead = À vous d'entamer
table-your-lead-makes-trumps = Entamez : votre carte fixe l'atout
table-their-turn = C'est à { $name }
table-their-turn-blind = C'est à { $name }. Vos cartes restent cachées.
table-takes-trick =
    { $who ->
        [you] Vous faites le pli
       *[one] { $name } fait le pli
    }
table-sending = Envoi de votre coup…
table-your-bid = À vous d'annoncer
table-must-bid = Vous devez annoncer
table-your-bid-but-not = Annoncez, mais pas { $bid }
table-how-many-tricks = Combien de plis ferez-vous ?
table-name-trumps = Choisissez l'atout
table-choose =
    { $count ->
        [one] Choisissez { $count } carte à écarter
       *[other] Choisissez { $count } cartes à écarter
    }
table-choose-at-least =
    { $count ->
        [one] Écartez au moins { $count } carte
       *[other] Écartez au moins { $count } cartes
    }
table-choose-more = Encore { $count } à écarter
table-choose-any = Choisissez les cartes à écarter
table-chosen =
    { $count ->
        [one] { $count } carte choisie
       *[other] { $count } cartes choisies
    }
table-too-many = C'est trop : reprenez-en { $count }

table-finding = Recherche de votre table…
table-lobby-waits = La partie commence quand toutes les places sont prises.
table-offline = La connexion est coupée. Nouvel essai…
table-seat-lost = Cette place n'est plus la vôtre : vous regardez la partie.
table-no-such-game = Ce serveur n'a aucun jeu nommé { $game }.
table-face-down = Vos cartes restent cachées pour le moment.
table-it-is-your-turn-to = C'est à vous de { $task }.
table-it-is-their-turn = C'est à { $name } de jouer.
table-sitting-out = Vous ne jouez plus cette donne.
table-skip = Aller à la fin

table-pass = Passer
table-done = Terminé
table-play-card = Jouer { $card }
table-play-card-with = Jouer { $card } { $signal }
table-bid = Annoncer
table-bid-number = Annoncer { $bid }
table-discard = Écarter
table-discard-number = En écarter { $count }
table-discard-cards = Écarter { $cards }
table-keep-all = Tout garder
table-all-plain = Tout sauf l'atout
table-lowest-plain = Petites hors atout
table-as-trumps = Atout { $suit }
table-keep-hand = Garder ma main
table-let-partner-choose = Au partenaire
table-draw-count =
    { $count ->
        [0] Aucune
       *[other] { $count }
    }
table-double-note = points ×{ $times }
table-declare-note = pour faire { $points } points
table-exchange-note =
    { $count ->
        [one] prendre la carte du talon
       *[other] prendre les { $count } cartes du talon
    }
table-draw-note = enjeu { $stake }

table-call-bid = Je dis { $bid }
table-call-bid-all = Tous les plis
table-call-declare = Je prends
table-call-delegate = Au partenaire
table-call-double = Contre
table-call-exchange = J'échange
table-call-fold = Plus d'atout
table-call-keep = Je garde
table-call-redeal = On redonne
table-call-draw =
    { $count ->
        [0] Sans carte
       *[other] J'en tire { $count }
    }
table-exclaim = { $call } !
table-discard-count = J'en écarte { $count }
table-discards-draws = Écarte { $count }, tire { $drawn }
table-discards-showing = Écarte { $count }, dont { $cards }
table-discards-showing-draws = Écarte { $count }, dont { $cards }, tire { $drawn }

table-talk-ask = Demander…
table-talk-tell = Dire…
table-talk-order = Commander…
table-talk-say = Le dire
table-talk-back = Retour
table-talk-or-lead = Entamez, ou parlez d'abord
table-talk-partner-asks = Votre partenaire demande quoi jouer
table-talk-partner-invites = Votre partenaire vous invite à parler
table-talk-choose = Choisissez couleur, hauteur, ou les deux
table-talk-choose-order = Choisissez la couleur, voire la hauteur
table-talk-invite-lead = Je joue quoi ?
table-talk-invite-talk = Parle-moi de ton jeu.
table-talk-order-suit = Joue { $suit }.
table-talk-order-card = Joue { $card_the }.
table-talk-ask-suit = Tu as combien de cartes à { $suit } ?
table-talk-ask-rank = Des { $rank_plural }, tu en as combien ?
table-talk-ask-card = As-tu { $card_the } ?
table-talk-tell-suit = Dire combien vous avez de cartes à { $suit }.
table-talk-tell-rank = Dire le nombre de vos { $rank_plural }.
table-talk-tell-card = Dire si vous avez { $card_the }.
table-talk-answer-suit =
    { $count ->
        [0] Je n'ai rien à { $suit }.
        [1] J'ai une carte à { $suit }.
       *[other] J'ai { $count } cartes à { $suit }.
    }
table-talk-answer-rank =
    { $count ->
        [0] Des { $rank_plural }, je n'en ai pas.
        [1] J'ai { $rank_gender ->
            [feminine] une
           *[masculine] un
        } { $rank }.
       *[other] J'ai { $count } { $rank_plural }.
    }
table-talk-answer-card =
    { $count ->
        [0] Je n'ai pas { $card_the }.
       *[other] J'ai { $card_the }.
    }

table-speed = Vitesse
table-speed-slow = Lente
table-speed-normal = Normale
table-speed-fast = Rapide
table-speed-instant = Éclair
table-four-colours = Quatre couleurs
table-four-colours-help = Carreaux bleus et trèfles verts.
table-auto-play = Jouer pour moi les cartes forcées
table-auto-play-help = Quand une seule carte est permise.
table-leaving = Si vous partez, la table vous attend sur la page d'accueil.
table-watching = Vous regardez la partie. Le lien de cette page vous y ramène.
table-all-games = Tous les jeux
table-back = Retour à la table

table-how-to-play = { $game } : les règles
table-fetching-rules = Chargement des règles…
table-this-deal-title = Cette donne
table-moves = Coups
table-no-move-yet = Aucun pour l'instant.
table-last-trick = Dernier pli
table-last-trick-by =
    { $who ->
        [you] Dernier pli : pour vous
       *[one] Dernier pli : pour { $name }
    }
table-no-trick-yet = Aucun pour l'instant.
table-trick-number = Pli { $number }
table-what-was-said = Ce qui s'est dit
table-latest-words = Paroles
table-before-play = Avant l'entame
table-your-discards = Votre écart
table-turned-up = Retourne
table-trump-order = Les atouts, du plus fort au plus faible
table-captured = Ramassé jusqu'ici
table-captures-tricks =
    { $tricks ->
        [one] { $name } : { $tricks } pli
       *[other] { $name } : { $tricks } plis
    }
table-captures =
    { table-captures-tricks }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
table-captures-game = { table-captures }, { $game } pour le Jeu
table-scores-title = Scores
table-scores-to = Scores : partie en { $target }
table-score-by-deal = Score par donne
table-column-number = Donne
table-now = Total
table-choose-deal = Choisissez une donne pour voir son décompte.
table-no-deal-yet = Aucune donne n'est encore terminée.

table-deal-over = Fin de la donne { $number }
table-all-passed = Tout le monde a passé
table-made-it =
    { $who ->
        [you] Vous avez réussi
       *[one] { $name } a réussi
    }
table-went-down =
    { $who ->
        [you] Vous avez chuté
       *[one] { $name } a chuté
    }
table-win =
    { $who ->
        [you] Vous gagnez !
        [yours] { $name } gagnez !
        [many] { $name } gagnent
       *[one] { $name } gagne
    }
table-share-win =
    { $who ->
        [yours] { $name } gagnez à égalité !
       *[many] { $name } gagnent à égalité
    }
table-drawn = Partie nulle
table-nothing-scored = Personne ne marque.
table-column-deal = Donne
table-going-out = L'ordre d'arrivée
table-count-making =
    { $place ->
        [0] { $reason }, soit { $score }
        [1] { $reason }, soit { $score } : premier au but
        [2] { $reason }, soit { $score } : deuxième au but
        [3] { $reason }, soit { $score } : troisième au but
       *[other] { $reason }, soit { $score } : au but aussi
    }
table-the-result = Le résultat
table-next-deal = Donne suivante
table-play-again = Rejouer

friends-play = Jouer entre amis
friends-need-server = Entre amis, il faut un serveur
friends-no-server = Cet exemplaire d'Eldest n'existe que sur votre appareil : personne ne peut vous y rejoindre. Pour jouer entre amis, l'un de vous ouvre une table sur un serveur Eldest, et envoie son lien aux autres.
friends-go-to-server = Aller sur le serveur
friends-setup = { $title } entre amis
friends-setup-intro = Vous recevez un lien à envoyer. Des robots peuvent prendre celles des { $players } places qui restent libres.
friends-your-name = Votre nom
friends-name-needed = Donnez un nom, pour que les autres vous reconnaissent.
friends-timer = Temps par coup
friends-timer-help = Passé ce délai, un robot prend le relais.
friends-timer-none = Libre
friends-timer-30 = 30 s
friends-timer-120 = 2 min
friends-timer-day = 1 jour
friends-allow-hints = Autoriser les conseils
friends-carry-on = Reprendre une autre partie
friends-side-score =
    { $count ->
        [one] Place { $seats } : score
       *[other] Places { $seats } : score
    }
friends-score-whole = Un score doit être un nombre entier, en chiffres.
friends-from-record = Ou partir d'un relevé
friends-from-record-help = Un relevé à { $players } joueurs. Il apporte ses règles et son score.
friends-make = Ouvrir la table

friends-seats = Les places
friends-invite = Inviter
friends-rematch-title = { $title } : la revanche
friends-seconds-each =
    { $count ->
        [one] Chacun a une seconde par coup.
       *[other] Chacun a { $count } secondes par coup.
    }
friends-minutes-each =
    { $count ->
        [one] Chacun a une minute par coup.
       *[other] Chacun a { $count } minutes par coup.
    }
friends-hours-each =
    { $count ->
        [one] Chacun a une heure par coup.
       *[other] Chacun a { $count } heures par coup.
    }
friends-days-each =
    { $count ->
        [one] Chacun a un jour par coup.
       *[other] Chacun a { $count } jours par coup.
    }
friends-hints-allowed = Les conseils sont autorisés.
friends-known-deal = Cette table part d'un relevé : l'hôte en connaît peut-être la première donne.
friends-shared-deals = D'autres tables peuvent recevoir les mêmes donnes.
friends-house-rules = Variantes
friends-house-rule = { $option } : { $value }
friends-rule-on = { $option } : oui
friends-rule-off = { $option } : non
friends-read-rules = Lire les règles
friends-choose-seat = Choisissez une place pour rejoindre { $host }.
friends-choose-any-seat = Choisissez une place.
friends-full = La table est complète. Vous pouvez rester pour regarder.
friends-waiting-seats =
    { $count ->
        [one] On attend encore { $count } joueur.
       *[other] On attend encore { $count } joueurs.
    }
friends-waiting-host = Tout le monde est là. C'est à { $host } de lancer la partie.
friends-waiting-ready = C'est à { $names } d'appuyer sur Rejouer.
friends-start = Lancer la partie
friends-start-anyway = Lancer sans attendre

friends-invitation = Lien d'invitation
friends-invitation-help = Il permet de prendre une place libre, ou de regarder.
friends-the-invitation = L'invitation
friends-other-device = Changer d'appareil
friends-private-link = Votre lien privé
friends-private-help = Ouvrez-le sur votre autre téléphone ou ordinateur, ou gardez-le. Quiconque le possède voit vos cartes.

friends-about = { $action } : { $subject }
friends-seat = place { $number }
friends-free-seat = Place libre
friends-you = { $name } (vous)
friends-bot = Robot ({ $strength })
friends-host = Hôte
friends-connected = En ligne
friends-not-connected = Hors ligne
friends-standing-in = Un robot a pris le relais
friends-with = Avec { $partner }
friends-score = Score { $score }
friends-former = Avant : { $name }
friends-from-deal = Joue dès la donne { $deal }
friends-ready = Prêt
friends-watching =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
friends-sit-here = M'asseoir ici
friends-take-seat = Prendre la place { $number }
friends-sit-down = M'asseoir
friends-add-bot = Mettre un robot
friends-move-down = Descendre
friends-back = Me revoilà
friends-bot-for-me = Laisser un robot jouer pour moi
friends-stand-in = Passer le relais à un robot
friends-leave = Partir
friends-leave-title = Céder votre place ?
friends-leave-help = Quelqu'un d'autre pourra la prendre.
friends-leave-yes = Céder ma place
friends-free = Libérer la place
friends-free-title = Libérer la place où joue { $name } ?
friends-free-help = Son lien ne fonctionnera plus.
friends-free-bot-help = La personne qui s'y assied joue dès la donne suivante. Tant que la place est libre, la table attend.
friends-make-host = Nommer hôte
friends-become-host = Devenir l'hôte
friends-delete = Supprimer la table
friends-delete-title = Supprimer cette table ?
friends-delete-help = Elle disparaît pour tous, avec son relevé. C'est définitif.
friends-delete-yes = Supprimer

friends-at-table = À cette table
friends-people = Joueurs et liens
friends-invite-someone = Inviter quelqu'un
friends-download = Télécharger les donnes terminées
friends-what-happened = Changements de place
friends-sound = Son
friends-sound-help = Un tintement à votre tour, entre amis.
friends-your-turn = ● À vous · { $title }
friends-label-free = place libre
friends-label-stand-in = relais robot
friends-label-away = hors ligne
friends-bot-playing = Un robot joue pour vous.
friends-your-deal-comes = Vous jouez dès la donne { $deal }. Un robot termine celle-ci, et ses cartes restent cachées.
friends-seat-is-free = La place { $number } est libre : le lien d'invitation permet de la prendre.
friends-dropped = { $name } a perdu la connexion. La table attend.
friends-host-away = { $name }, l'hôte, n'est plus là depuis longtemps.
friends-seen = Vu
friends-your-seconds =
    { $count ->
        [one] Il vous reste { $count } seconde
       *[other] Il vous reste { $count } secondes
    }
friends-their-seconds =
    { $count ->
        [one] Il reste { $count } seconde à { $name }
       *[other] Il reste { $count } secondes à { $name }
    }

friends-asks-take-back =
    { $count ->
        [one] { $name } demande à reprendre { $count } coup.
       *[other] { $name } demande à reprendre { $count } coups.
    }
friends-allow = Accepter
friends-refuse = Refuser
friends-waiting-take-back = C'est à { $names } d'accepter la reprise du coup.
friends-never-mind = Tant pis

friends-rematch-waiting = Une revanche vous attend : appuyez sur Rejouer.
friends-rematch-watch = Regarder la revanche

friends-chat = Messages
friends-your-message = Votre message
friends-send = Envoyer
friends-only-players = Seuls les joueurs peuvent écrire.
friends-said = { $name } : { $text }
friends-read-chat = Lire

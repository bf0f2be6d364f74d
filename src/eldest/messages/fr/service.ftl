service-no-such-document =
    { $kind ->
        [sheet] Cette feuille
        [event] Ce concours
       *[table] Cette table
    } n'existe pas ici. Vérifiez le lien.
service-unreadable =
    Cette version d'Eldest ne peut pas lire { $kind ->
        [sheet] cette feuille
        [event] ce concours
       *[table] cette table
    }.
service-too-many-changes =
    { $kind ->
        [sheet] Cette feuille
        [event] Ce concours
       *[table] Cette table
    } a atteint la limite de { NUMBER($count, useGrouping: "always") } modifications.
service-changed-in-store =
    { $kind ->
        [sheet] Cette feuille
        [event] Ce concours
       *[table] Cette table
    } a changé dans la base de données. Réessayez.
service-link-holds-no-place =
    Ce lien ne donne pas, ou plus, accès à { $kind ->
        [sheet] cette feuille
        [event] ce concours
       *[table] cette table
    }.
service-too-many-watchers =
    { $kind ->
        [sheet] Cette feuille
        [event] Ce concours
       *[table] Cette table
    } accepte { $most } spectateurs au plus.
service-too-many-tabs =
    { $kind ->
        [sheet] Cette feuille
        [event] Ce concours
       *[table] Cette table
    } accepte { $most } onglets au plus.
service-too-many-new =
    Trop de { $kind ->
        [sheet] nouvelles feuilles
        [event] nouveaux concours
       *[table] nouvelles tables
    } : la limite est de { $most } par heure.
service-too-many-open =
    Le serveur est plein : il accepte { $most } { $kind ->
        [sheet] feuilles ouvertes
        [event] concours ouverts
       *[table] tables ouvertes
    }.
service-place-given-up = Cette place a été cédée, ou donnée à quelqu'un d'autre.
service-connect-again = Reconnectez-vous.
service-only-scorer = Seul le lien du marqueur permet de modifier cette feuille.

service-game-or-record = Indiquez un jeu, ou un relevé à poursuivre.
service-record-has-options = Un relevé a ses propres options et ses scores : ne les indiquez pas.
service-record-of-other-game = Ce relevé est celui d'un autre jeu : { $game } à { $players } joueurs.
service-record-is-over = Cette partie est finie : il n'y a plus rien à jouer.
service-needs-human-seat = L'une des places doit être "human" : c'est la vôtre.
service-wrong-seat-count = La partie est à { $players } joueurs, mais seats en compte { $seats }.
service-not-an-option = « { $name } » n'est une option d'aucun jeu.
service-option-too-large = { $name } ne peut dépasser { NUMBER($most, useGrouping: "always") } sur ce serveur.
service-score-too-large = Un score ne peut dépasser { NUMBER($most, useGrouping: "always") } sur ce serveur.
service-no-such-bot = Aucun robot ne s'appelle « { $name } » ici. Choisissez parmi { $bots }.
service-bot-strong = Calcule ses coups, comme un joueur de concours.
service-bot-casual = Joue aussitôt, avec du bon sens.
service-bot-random = Joue n'importe quel coup permis.
service-bot-of-host = Proposé par le responsable de ce serveur.

service-needs-seat = Il faut une place. Envoyez son jeton sous la forme 'Authorization: Bearer TOKEN'.
service-link-holds-no-seat = Ce lien ne donne aucune place à cette table. Elle a peut-être été cédée.
service-no-such-seat = Cette place n'existe pas : elles vont de 0 à { $last }.
service-seat-taken = { $name } occupe cette place.
service-seat-taken-free-it = { $name } occupe cette place. Libérez-la d'abord.
service-table-full = Toutes les places sont prises. Vous pouvez quand même regarder.
service-only-host-seats-bot = Seul l'hôte peut placer un robot.
service-only-host-frees-seat = Seul l'hôte peut libérer la place d'un autre.
service-only-host-swaps = Seul l'hôte peut changer les places.
service-only-host-starts = Seul l'hôte peut lancer la partie.
service-only-host-deletes = Seul l'hôte peut supprimer la table.
service-only-host-passes-role = Seul l'hôte peut nommer un autre hôte.
service-host-must-be-person = Seule une personne assise à la table peut en être l'hôte.
service-host-not-long-away = { $name } est l'hôte, et son absence est encore récente.
service-too-late-to-swap = Les cartes sont données : il est trop tard pour changer de place.
service-seat-still-free = Il reste une place libre. Attendez quelqu'un, ou donnez-la à un robot.
service-stand-in-not-playing = Un robot ne peut prendre le relais qu'en cours de partie.
service-stand-in-no-person = Il n'y a personne à remplacer à cette place.
service-has-not-left = { $name } n'a pas quitté la table.
service-only-own-seat-back = Une place ne peut être reprise que par son joueur.
service-from-next-deal = Un robot termine cette donne. La place est à vous dès la suivante.

service-notice-hand-taken = { $name } a repris une main pendant la donne { $deal }.
service-notice-hand-to-bot = { $name }, un robot, a repris une main pendant la donne { $deal }.
service-notice-seat-promised = { $name } remplace { $bot } dès la prochaine donne.
service-notice-seat-freed = L'hôte a libéré la place où jouait { $name }.
service-notice-left = { $name } a quitté la table.
service-notice-host = { $name } est maintenant l'hôte.

service-stale = Le jeu a avancé : la table en est à la version { $version }.
service-not-started = La partie n'a pas encore commencé.
service-match-over = La partie est finie.
service-not-over = Cette partie n'est pas encore finie.
service-turn-of = C'est à { $name } de jouer, pas à vous.
service-not-your-turn = Ce n'est pas votre tour.
service-hints-off = Les conseils ne sont pas permis à cette table.
service-no-such-deal = Cette donne terminée n'existe pas : on en a joué { $count }.

service-take-back-cards-seen = Des cartes ont été vues depuis ce coup : il ne peut pas être repris.
service-take-back-absent = { $name } n'est pas là pour donner son accord.
service-take-back-pending = Une demande de reprise est déjà en cours.
service-take-back-asked-before = Vous avez déjà demandé à reprendre ce coup.
service-take-back-no-move = Vous n'avez aucun coup à reprendre dans cette donne.
service-take-back-not-asked = Personne ne demande à reprendre un coup.
service-take-back-agreed = Tout le monde est d'accord : { $name } reprend son coup.
service-take-back-refused = { $name } a refusé : le coup est maintenu.
service-take-back-withdrawn = { $name } a retiré sa demande : le coup est maintenu.
service-take-back-lapsed = Tout le monde n'a pas répondu à temps : le coup est maintenu.
service-take-back-overtaken = Le jeu a continué : le coup est maintenu.

service-record-too-large = Ce relevé est trop gros : la limite est ici de { $kilobytes } ko. `eldest check` et `eldest review` en acceptent de plus gros.
service-record-or-file = Donnez soit un relevé, soit un fichier.
service-table-or-record = Donnez soit une table, soit un relevé.
service-not-base64 = Le fichier doit être en Base64.
service-no-guide = { $game } n'a pas de donne guidée. Ces jeux en ont une : { $others }.

service-line-has-controls =
    Un { $what ->
        [message] message
        [title] titre
       *[name] nom
    } ne peut pas contenir de caractères de contrôle.
service-line-blank =
    Un { $what ->
        [message] message
        [title] titre
       *[name] nom
    } ne peut pas être vide.
service-line-too-long =
    Un { $what ->
        [message] message
        [title] titre
       *[name] nom
    } ne peut dépasser { $most } caractères.

service-wrong-type = « { $field } » doit être { $expected }.
service-kind-bool = true ou false
service-kind-int = un nombre entier
service-kind-float = un nombre
service-kind-str = un texte
service-kind-list = une liste
service-kind-dict = un objet JSON
service-not-a-choice = « { $field } » doit valoir { $choices }.
service-too-small = « { $field } » doit valoir au moins { NUMBER($least, useGrouping: "always") }.
service-too-big = « { $field } » ne peut dépasser { NUMBER($most, useGrouping: "always") }.
service-huge-number = « { $field } » est un nombre beaucoup trop grand.
service-text-too-long = « { $field } » ne peut dépasser { NUMBER($most, useGrouping: "always") } caractères.
service-text-too-short = « { $field } » est trop court : sa longueur doit être d'au moins { $least }.
service-too-many-items = « { $field } » ne peut avoir plus de { $most } éléments.
service-too-few-items = « { $field } » a trop peu d'éléments : il en faut au moins { $least }.
service-not-a-code = « { $field } » doit compter de 1 à { $most } lettres, chiffres, tirets ou tirets bas.
service-broken-text = « { $field } » contient un caractère abîmé. Tapez-le ou collez-le de nouveau.
service-unknown-field = « { $field } » est inconnu ici. Les champs sont { $known }.
service-missing-field = Il manque « { $field } ».
service-not-json = La requête n'est pas du JSON valide.
service-not-json-object = Envoyez un objet JSON, avec Content-Type: application/json.
service-not-bearer = Envoyez le jeton sous la forme 'Authorization: Bearer TOKEN'.
service-bad-idempotency-key = Une Idempotency-Key doit compter de { $least } à { $most } caractères aléatoires.
service-no-such-route = L'API n'a pas cette route. /openapi.json en donne la liste.
service-no-such-page = Cette page n'existe pas ici. Vérifiez le lien.
service-wrong-method = Cette méthode n'est pas permise à cette adresse.
service-bad-hello = Commencez par envoyer { "{" }"token": "…"{ "}" }, ou { "{}" } pour regarder.

service-how-to-invite = Seul cet ordinateur peut joindre ce serveur. Pour des amis sur le même Wi-Fi, arrêtez-le et lancez `eldest serve --host 0.0.0.0`. Pour des amis ailleurs, ouvrez un tunnel et donnez son adresse à `eldest serve --public-url`. Vos tables seront toujours là.
service-unknown-host-name = Ce serveur ne répond pas au nom « { $name } ». Pour utiliser ce nom, lancez-le avec --public-url.
service-other-site = La page d'un autre site ne peut pas utiliser ce serveur. S'il s'agit de sa propre adresse, lancez-le avec --public-url.
service-too-many-requests = Trop de requêtes : la limite est de { $most } par seconde.
service-too-many-costly = Trop de requêtes de ce type : la limite est de { $most } par minute.
service-too-much-chat = Pas si vite : la limite est de { $most } messages par minute.
service-too-many-pings = Trop de messages : la limite est de { $most } par seconde.
service-too-many-connections = Le serveur est plein : il accepte { $most } connexions.
service-too-many-own-connections = Votre adresse a atteint la limite de { $most } connexions ouvertes. Fermez quelques onglets.
service-request-cut-off = La requête a été interrompue.
service-request-too-slow = La requête n'est pas arrivée en { $seconds } secondes.
service-request-too-large = La requête est trop grosse : la limite est de { NUMBER($bytes, useGrouping: "always") } octets.
service-headers-too-large = Les en-têtes d'une requête ne peuvent dépasser { NUMBER($bytes, useGrouping: "always") } octets.
service-fell-behind = Cette connexion a pris trop de retard.
service-bots-busy = Les robots sont occupés. Réessayez dans un instant.
service-bot-failed = Le robot n'a pas pu finir de réfléchir. Réessayez.
service-database-failed = Le serveur ne peut pas utiliser sa base de données ; son disque est peut-être plein. Rien de ce qui est joué n'est perdu. Réessayez dans un instant.
service-database-slow = La base de données du serveur ne répond pas. Rien de ce qui est joué n'est perdu. Réessayez dans un instant.
service-presence-unknown = Le serveur ne sait pas pour le moment qui est en ligne. Réessayez dans un instant.
service-fault = Le serveur a rencontré une erreur. Son journal en dit plus.

front-title = Eldest : jeux de cartes traditionnels
front-welcome = Prenez place
front-tagline = { $count } jeux de cartes traditionnels, entre amis ou contre des robots qui ne trichent jamais.
front-search = Chercher un jeu par son nom
front-near = Les jeux de chez vous
front-rest = Autres jeux
front-all-games = Tous les jeux
front-tally =
    { $count ->
        [one] { $count } jeu sur { $total }
       *[other] { $count } jeux sur { $total }
    }
front-none-fits = Aucun jeu ne répond à tout cela.
front-none-named = Aucun jeu ne s'appelle « { $name } » ici.
front-also-called = Autre nom : { $name }
front-players-range = { $least } à { $most }
front-for-players = { $players } joueurs
front-easy = Facile
front-medium = Moyen
front-hard = Difficile
front-families = Familles de jeux
front-family = La famille { $family }
front-family-intro = Ces jeux sont proches parents. Voici où chacun se joue, et ce qui le distingue.
front-fault = L'ouverture a échoué
front-try-again = Réessayer
front-dealing = { $title } : on distribue…

front-choose = Aidez-moi à choisir
front-any = Peu importe
front-how-many = Combien êtes-vous ?
front-crowd = { $count }+
front-which-pack = Quelles cartes avez-vous ?
front-pack-french = Un jeu ordinaire
front-pack-several = Plusieurs jeux
front-pack-spanish = Espagnoles
front-pack-piedmontese = Tarot de 78 cartes
front-pack-bolognese = Tarot bolonais
front-how-hard = Quelle difficulté ?

front-play = Jouer contre des robots
front-question = Choisissez, et jouez contre des robots.
front-house-rules = Variantes et robots
front-strength = Niveau des robots
front-read-rules = Lire les règles

front-dead-link = Ce lien privé ne fonctionne plus. Vous avez toujours votre place.
front-whose-seat = Quelle place ?
front-other-seat = Ce lien mène à la place où joue { $theirs }. Ce navigateur a déjà, à cette table, celle où joue { $mine }, et la garde dans les deux cas.
front-play-as = Devenir { $name }
front-stay-as = Rester { $name }

front-carry-on = Reprendre
front-your-tables = Vos tables
front-more-tables = { $count } de plus
front-finished-tables =
    { $count ->
        [one] { $count } terminée
       *[other] { $count } terminées
    }
front-older-tables = Chercher d'anciennes tables
front-others = { $count } autres joueurs
front-your-turn = À vous
front-new-chat = Nouveau message
front-lobby = En attente de joueurs
front-rematch = Une revanche vous attend
front-playing = Donne { $deal }, avec { $company }. Votre score : { $score }.
front-playing-alone = Donne { $deal }. Votre score : { $score }.
front-won = Partie gagnée, avec { $company }. Votre score : { $score }.
front-lost = Partie perdue, avec { $company }. Votre score : { $score }.
front-drawn = Partie nulle, avec { $company }. Votre score : { $score }.
front-download = Télécharger le relevé : { $title }
front-forget = Oublier cette table : { $title }
front-forget-title = Votre table : { $title }
front-give-up = Céder votre place
front-give-up-help = Les autres continuent, et quelqu'un peut la prendre.
front-remove = La retirer de cette liste
front-remove-help = Les autres la gardent.
front-delete = Supprimer la table
front-delete-help = Elle disparaît pour tous, avec son relevé. C'est définitif.

replay-title = Ouvrir un relevé
replay-about = Voyez le score d'une partie enregistrée ou tapée, ou sa première faute, et revoyez chaque donne. Jusqu'à { $kilobytes } ko. Ce que vous tapez n'est gardé que dans ce navigateur.
replay-choose-file = Choisir un fichier
replay-paste = Ou collez le relevé
replay-check = Vérifier
replay-example = Voir un exemple
replay-checking = Vérification…
replay-nothing-given = Choisissez d'abord un fichier, ou collez un relevé.
replay-unreadable = Ce fichier n'a pas pu être lu.
replay-file-too-large = Ce fichier est trop gros : la limite est ici de { $kilobytes } ko.
replay-too-large = Ce relevé est trop gros : la limite est ici de { $kilobytes } ko.

replay-first-fault = La première faute
replay-go-to-line = Aller à la ligne { $line }
replay-seat = Place { $seat }
replay-score-before = Le score avant la faute :
replay-all-legal = Tous les coups sont réguliers.
replay-not-over = La partie n'est pas finie.
replay-drawn = La partie est nulle.
replay-won =
    { $count ->
        [one] { $names } gagne.
       *[other] { $names } gagnent.
    }
replay-deal = Donne { $deal } :
replay-nothing-scored = Personne ne marque.
replay-replay = Revoir la donne { $deal }
replay-unfinished = La donne { $deal } s'arrête avant le coup { $move }, quand { $name } doit { $task }.
replay-see-table = Voir la table à ce moment

replay-how = Comment écrire un relevé
replay-how-intro = Après une partie avec de vraies cartes, notez la main de chacun et ce qui a été joué, comme ceci :
replay-key-game = Le nom du jeu. Ajoutez players si le nombre de joueurs peut varier, et options pour les variantes.
replay-key-names = Le nom de chacun, dans l'ordre du jeu. C'est facultatif.
replay-key-language = Ajoutez language = "fr" ou "nl" si vous écrivez V pour une carte : c'est un valet en français, et une dame en néerlandais.
replay-key-deal = Ouvre chaque donne. Seule la dernière peut être inachevée.
replay-key-dealer = Qui a donné : un nom, ou un numéro compté à partir de 0.
replay-key-hands = Les cartes reçues par chaque joueur, dans l'ordre des noms.
replay-key-stock = Les autres cartes retournées ou piochées, en partant du dessus.
replay-key-moves = Chaque annonce et chaque carte, dans l'ordre, par exemple annonce 8, passe, atout cœur, écarte 4♣, A♥.
replay-how-cards = Une carte s'écrit par sa hauteur et sa couleur : R♠, 10♥ ou dix de cœur. Les noms anglais, catalans, espagnols, italiens et néerlandais conviennent aussi, avec ou sans accents.
replay-how-saved = Le menu d'une table permet de télécharger le relevé de ses donnes terminées : c'est un bon modèle.

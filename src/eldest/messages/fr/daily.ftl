daily-way-in = Donnes du jour
daily-title = Donnes du jour : { $title }
daily-about = Aujourd'hui, tout le monde reçoit les { $count } mêmes donnes, contre les mêmes robots. Ni conseils, ni coups repris. Les donnes changent à minuit UTC.
daily-play = Jouer les donnes du jour
daily-carry-on = Reprendre les donnes du jour
daily-finish-earlier = Finir les donnes du { $day }
daily-to-today = Voir les donnes du jour
daily-see-result = Voir votre résultat
daily-deal = Donne
daily-you = Vous
daily-bot = Robot fort à votre place
daily-total = Total
daily-others = autres { $change }
daily-bot-playing = Le robot fort joue vos cartes…
daily-ahead = Vous avez fait mieux que le robot fort.
daily-level = Vous avez fait aussi bien que le robot fort.
daily-behind = Le robot fort a fait mieux cette fois.
daily-how-compared = Ce qui compte, c'est votre score moins celui des autres.
daily-streak =
    { $count ->
        [one] Série : { $count } jour
       *[other] Série : { $count } jours de suite
    }
daily-share = Partager votre résultat
daily-share-heading = Eldest, { $title }, { $day }
daily-share-marks = Contre le robot fort : { $marks }
daily-not-a-day = Un jour s'écrit comme 2026-12-25, et ne peut pas être à venir.
daily-not-daily = Cette table n'est pas celle des donnes d'un jour.
daily-no-take-back = Ici, on ne reprend pas ses coups, pour que tous jouent à armes égales.

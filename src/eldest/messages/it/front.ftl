front-title = Eldest: giochi di carte tradizionali
front-welcome = Prendi una sedia
front-tagline = { $count } giochi di carte tradizionali, contro bot che non sbirciano mai o con i tuoi amici.
front-search = Cerca un gioco per nome
front-near = Dalle tue parti
front-rest = Altri giochi
front-all-games = Tutti i giochi
front-tally =
    { $count ->
        [one] { $count } gioco
       *[other] { $count } giochi
    } su { $total }
front-none-fits = Nessun gioco risponde a tutte le richieste.
front-none-named = Qui nessun gioco si chiama «{ $name }».
front-also-called = Si chiama anche { $name }
front-players-range = da { $least } a { $most }
front-for-players = { $players } giocatori
front-easy = Facile
front-medium = Medio
front-hard = Difficile
front-families = Famiglie di giochi
front-family = La famiglia «{ $family }»
front-family-intro = Questi giochi sono parenti stretti. Ecco dove si gioca ciascuno, e in che cosa si distingue.
front-fault = Impossibile aprire
front-try-again = Riprova
front-dealing = { $title }: si danno le carte…

front-choose = Aiutami a scegliere
front-any = Non importa
front-how-many = In quanti siete?
front-crowd = { $count }+
front-which-pack = Che mazzo hai?
front-pack-french = Francese
front-pack-several = Più mazzi francesi
front-pack-spanish = Spagnolo
front-pack-piedmontese = Tarocchi da 78
front-pack-bolognese = Tarocco bolognese
front-how-hard = Quanto difficile?

front-play = Gioca contro i bot
front-question = Scegli, e gioca contro i bot.
front-house-rules = Regole della casa e bot
front-strength = Livello dei bot
front-read-rules = Leggi le regole

front-dead-link = Quel link privato non funziona più. Hai ancora il tuo posto.
front-whose-seat = Quale posto?
front-other-seat = Quel link porta al posto di { $theirs }. A questo tavolo il browser ha già il posto di { $mine }, e lo conserva in ogni caso.
front-play-as = Gioca come { $name }
front-stay-as = Resta come { $name }

front-carry-on = Continua
front-your-tables = I tuoi tavoli
front-more-tables =
    { $count ->
        [one] Un altro
       *[other] Altri { $count }
    }
front-finished-tables =
    { $count ->
        [one] { $count } concluso
       *[other] { $count } conclusi
    }
front-older-tables = Cerca tavoli più vecchi
front-others = altri { $count }
front-your-turn = Tocca a te
front-new-chat = Nuovo messaggio
front-lobby = In attesa di giocatori
front-rematch = Ti aspetta la rivincita
front-playing = Mano { $deal }, con { $company }. Sei a { $score }.
front-playing-alone = Mano { $deal }. Sei a { $score }.
front-won = Hai vinto a quota { $score }, con { $company }.
front-lost = Hai perso a quota { $score }, con { $company }.
front-drawn = Pari a quota { $score }, con { $company }.
front-download = Scarica la trascrizione di { $title }
front-forget = Dimentica questo tavolo di { $title }
front-forget-title = Il tuo tavolo di { $title }
front-give-up = Lascia il posto
front-give-up-help = Gli altri continuano, e qualcuno può prenderlo.
front-remove = Toglilo dall'elenco
front-remove-help = Agli altri resta.
front-delete = Elimina il tavolo
front-delete-help = Sparisce per tutti, con la sua trascrizione. Non si può tornare indietro.

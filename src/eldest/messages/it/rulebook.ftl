rulebook-title = Regole
rulebook-learn = Impara un gioco
rulebook-welcome = Ogni pagina si legge in una decina di minuti, ed è scritta per chi non ha mai giocato.
rulebook-all-games = Guarda tutti i giochi
rulebook-how-to-play = { $game }: come si gioca
rulebook-play = Gioca a { $game }
rulebook-print = Stampa il riassunto
rulebook-contents = Indice
rulebook-in-english = Queste regole non sono ancora tradotte in italiano, quindi sono in inglese.

rulebook-highest-first = { $caption } (dalla carta più alta)

rulebook-option = Regola della casa
rulebook-what-it-does = Che cosa fa
rulebook-usually = Di solito
rulebook-typed-as = Si scrive
rulebook-choose-from = Scegli { $choices }.
rulebook-from-to = Da { $least } a { $most }.
rulebook-preset = Variante pronta
rulebook-what-it-sets = Che cosa stabilisce
rulebook-setting = { $option }: { $value }
rulebook-at-this-table = Regole della casa a questo tavolo
rulebook-these-hold = Dove la pagina dice altro, valgono queste. Sono spiegate in *Regole della casa*.
rulebook-rule-applies = Vale questa regola: «{ $rule }»
rulebook-rule-does-not-apply = Questa regola **non** vale: «{ $rule }»
rulebook-changed = { $option }: **{ $value }**, invece di { $usual }.

rulebook-player =
    { $seat ->
        [0] Anna
        [1] Bruno
        [2] Carla
        [3] Dino
        [4] Elsa
       *[5] Franco
    }
rulebook-partners = { $names } giocano insieme.
rulebook-trumps = Il trionfo è { $suit }.
rulebook-turned-up = La carta voltata è { $card_the }, quindi il trionfo è { $suit }.
rulebook-no-trumps = Si gioca senza trionfo.
rulebook-leads = { $name } apre con { $card_the }.
rulebook-follows = { $name } risponde con { $card_the }.
rulebook-plays-and-keeps = { $name } gioca { $card_the }, e se lo tiene.
rulebook-chooses-to-trump = { $name } potrebbe rispondere al seme, ma preferisce tagliare con { $card_the }.
rulebook-trumps-with = { $name } non ha { $suit }, e taglia con { $card_the }.
rulebook-throws = { $name } non ha { $suit }, e butta { $card_the }.
rulebook-the-trick = La presa, nell'ordine di gioco
rulebook-takes =
    { $name } ha giocato { $by_trump ->
        [true] il trionfo più alto
       *[false] la carta più alta del seme di apertura
    }, quindi fa la presa{ $count ->
        [0] { "." }
       *[other] , e porta a casa { $counters }.
    }
rulebook-counter = { $card_the } (vale { $worth })

rulebook-how-scored = Ecco come si è contata tutta quella mano, con le regole consuete.
rulebook-only-working = I conteggi servono solo per arrivare ai punti.
rulebook-who-and-what = Chi, e per che cosa
rulebook-count = Conto
rulebook-score = Punti
rulebook-item-times = { $item } ({ $times } volte)
rulebook-item-cards = { $item }: { $cards }

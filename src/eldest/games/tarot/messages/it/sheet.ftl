tarot-sheet-counts = Il conto di ciascuno
tarot-sheet-counts-help = Carte contate a tre a tre; il mazziere conta anche lo scarto.
tarot-sheet-dealer-counts = { $name } ha dato le carte, e i tre scarti del mazziere valgono almeno 1.
tarot-count-scarto-prompt = Le prese di un giocatore; il mazziere ha anche lo scarto.
tarot-count-size-with-fool =
    Un mazzetto con il Matto non può essere di { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }: si conta a gruppi di tre, e il Matto è una carta in più, o ne fa mancare una a un gruppo.
tarot-count-size-without-fool =
    Un mazzetto senza il Matto non può essere di { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }: si conta a gruppi di tre, e il Matto è una carta in più, o ne fa mancare una a un gruppo.
tarot-count-scores = { $count }, fa { $points }.

tarot-sheet-enter-by = Inserisci
tarot-sheet-by-cards = Le carte
tarot-sheet-by-points = I punti
tarot-sheet-declaration = Accuso
tarot-sheet-declaration-help = Si segna subito, e può far vincere la partita.
tarot-sheet-who-declares = Chi accusa?
tarot-sheet-cards-shown = Le carte mostrate
tarot-sheet-points-declared = Punti accusati
tarot-sheet-declared-item = Accuso
tarot-sheet-declared = { $name } ha accusato { $points }
tarot-sheet-already-declared = { $name } ha già accusato in questa mano. Modifica quella voce.
tarot-sheet-too-many-shown = Sono { $count } carte, e un giocatore ne ha { $size }.
tarot-sheet-no-combination = Queste carte non fanno né cricca né sequenza.
tarot-sheet-already-shown = Un altro giocatore ha già mostrato { $card_the }.
tarot-sheet-who-won-last = Chi ha fatto l'ultima presa?
tarot-sheet-whose-pile = Di chi è il mazzetto?
tarot-sheet-whose-pile-help = Col mazzetto più piccolo si fa prima: l'altro è il resto del mazzo.
tarot-sheet-pile = Il mazzetto
tarot-sheet-pile-help = Compreso lo scarto del mazziere. È vuoto se la coppia non ha fatto prese.
tarot-sheet-pile-empty = Il mazzetto è vuoto. Quella coppia non ha fatto nemmeno una presa? Gli altri conterebbero tutto il mazzo.
tarot-sheet-combinations = Combinazioni
tarot-sheet-the-count = Il conto: { $shares }
tarot-sheet-must-have-a-trick = { $name }: c'è almeno una presa, quindi i punti delle carte sono 2 o più.
tarot-sheet-pile-size =
    Il mazzetto di { $name } non può essere di { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }.
tarot-sheet-pile-with-discards = Ha dato le carte { $dealer }, quindi ci sono i due scarti e quattro carte per presa; una in più se la coppia ha tenuto il Matto da una presa persa, una in meno se l'hanno fatto gli altri.
tarot-sheet-pile-without-discards = Ha dato le carte { $dealer }, quindi niente scarti, e quattro carte per presa; una in più se la coppia ha tenuto il Matto da una presa persa, una in meno se l'hanno fatto gli altri.
tarot-sheet-no-trick-no-last = { $name }: nessuna presa, quindi nemmeno l'ultima.
tarot-count-ottocento-prompt = Basta il mazzetto più piccolo per i punti di tutti.
tarot-count-hand-size = Un giocatore ha { $size } carte, non { $count }.
tarot-count-no-trick = Una coppia senza prese non ha mazzetto, e non può avere l'ultima presa.

tarot-declare-not-now = Puoi accusare solo alla prima presa, subito prima di giocare.
tarot-declare-not-held = Non hai { $cards }.
tarot-declare-idle = Ancora fuori da ogni combinazione: { $cards }.

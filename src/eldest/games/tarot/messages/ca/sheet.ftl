tarot-sheet-counts = Recompte de cada pila
tarot-sheet-counts-help = De tres en tres; la de qui reparteix, amb els descarts.
tarot-sheet-dealer-counts = Ha repartit { $name }, i els seus tres descarts compten almenys 1.
tarot-count-scarto-prompt = La pila d'un jugador; la de qui reparteix inclou els descarts.
tarot-count-size-with-fool =
    { $count ->
        [one] Una pila amb el Boig no pot tenir { $count } carta: va de tres en tres, i el Boig hi posa una carta de més o en deixa una de menys.
       *[other] Una pila amb el Boig no pot tenir { $count } cartes: va de tres en tres, i el Boig hi posa una carta de més o en deixa una de menys.
    }
tarot-count-size-without-fool =
    { $count ->
        [one] Una pila sense el Boig no pot tenir { $count } carta: va de tres en tres, i el Boig hi posa una carta de més o en deixa una de menys.
       *[other] Una pila sense el Boig no pot tenir { $count } cartes: va de tres en tres, i el Boig hi posa una carta de més o en deixa una de menys.
    }
tarot-count-scores = { $count }: s'anota { $points }.

tarot-sheet-enter-by = Anota
tarot-sheet-by-cards = Les cartes
tarot-sheet-by-points = Els punts
tarot-sheet-declaration = Declaració
tarot-sheet-declaration-help = Puntua de seguida, i pot guanyar la partida.
tarot-sheet-who-declares = Qui declara?
tarot-sheet-cards-shown = Les cartes mostrades
tarot-sheet-points-declared = Punts declarats
tarot-sheet-declared-item = Declarat
tarot-sheet-declared = { $name } ha declarat { $points }
tarot-sheet-already-declared = { $name } ja ha declarat en aquesta mà. Canvia aquella anotació.
tarot-sheet-too-many-shown = Són { $count } cartes, i un jugador en té { $size }.
tarot-sheet-no-combination = Aquestes cartes no fan cap cricca ni cap escala.
tarot-sheet-already-shown = Un altre jugador ja ha mostrat { $card_the }.
tarot-sheet-who-won-last = Qui ha fet l'última basa?
tarot-sheet-whose-pile = De qui és la pila?
tarot-sheet-whose-pile-help = Amb la més petita es va més de pressa: l'altra és la resta de la baralla.
tarot-sheet-pile = La pila
tarot-sheet-pile-help = Amb els descarts de qui reparteix. És buida si la parella no ha fet cap basa.
tarot-sheet-pile-empty = La pila no té cap carta. Aquesta parella no ha fet ni una basa? Llavors els altres s'anotarien tota la baralla.
tarot-sheet-combinations = Combinacions
tarot-sheet-the-count = El recompte: { $shares }
tarot-sheet-must-have-a-trick = { $name } han d'haver fet una basa, que són 2 punts de cartes o més.
tarot-sheet-pile-size =
    { $count ->
        [one] { $name }: la pila no pot tenir { $count } carta.
       *[other] { $name }: la pila no pot tenir { $count } cartes.
    }
tarot-sheet-pile-with-discards = Ha repartit { $dealer }, i per tant té els dos descarts i quatre cartes per basa; una més si ha conservat el Matto d'una basa perduda, o una menys si ho han fet els altres.
tarot-sheet-pile-without-discards = Ha repartit { $dealer }, i per tant no té descarts, i té quatre cartes per basa; una més si ha conservat el Matto d'una basa perduda, o una menys si ho han fet els altres.
tarot-sheet-no-trick-no-last = { $name } no han fet cap basa, i per tant tampoc l'última.
tarot-count-ottocento-prompt = La pila més petita dona els punts de totes dues parelles.
tarot-count-hand-size = Un jugador té { $size } cartes, no { $count }.
tarot-count-no-trick = Una parella que no ha fet cap basa no té pila, i no pot tenir l'última basa.

tarot-declare-not-now = Només pots declarar a la primera basa, just abans de jugar.
tarot-declare-not-held = No tens { $cards }.
tarot-declare-idle = Encara fora de cap combinació: { $cards }.

record-at-line = línia { $line }: { $reason }
record-at-deal = mà { $deal } (línia { $line }): { $reason }
record-at-move = mà { $deal }, jugada { $move } (línia { $line }): { $reason }
record-in-hand = A les cartes que té { $who }: { $reason }
record-in-hands = A les cartes dels jugadors: { $reason }
record-in-stock = Al munt: { $reason }

record-seat = el lloc { $seat }
record-named-seat = { $name } (lloc { $seat })

record-not-text-or-bytes = Un registre es dona com a text o com a bytes, no com a { $typed }.
record-too-large = El registre és massa gran: el límit és de { $megabytes } MB ({ NUMBER($bytes, useGrouping: "always") } bytes).
record-rich-text = Això és text amb format. Desa el registre com a text sense format.
record-document = Això és un document d'un processador de textos o un arxiu comprimit. Desa el registre com a text sense format.
record-pdf = Això és un PDF. Desa el registre com a text sense format.
record-damaged = Això no és un fitxer de text, o està malmès.

record-ends-early = El registre s'acaba on hi hauria d'haver { $wanted }: potser està tallat.
record-unexpected = S'esperava { $wanted }, però hi ha { $typed }.
record-unexpected-line-end = S'esperava { $wanted }, però la línia s'acaba.
record-want-line-end = el final de la línia
record-want-heading = una capçalera com [[deal]]
record-want-heading-end = { $brackets } per tancar la capçalera
record-want-pair = una línia de la forma clau = valor, com game = "don"
record-want-value = el valor de { $key }
record-want-item = un element de la llista, o el ] que la tanca
record-want-brace = un { "}" } de tancament
record-deals-twice = Les mans ja són a la línia { $line }.
record-key-twice = { $key } ja és a la línia { $line }.
record-deal-line-missing = Hi falta una línia [[deal]] a sobre?
record-keep-one = Deixa'n només un.
record-too-deep = Hi ha més claudàtors dins de claudàtors dels que pot tenir un registre.
record-no-opening-quote = { $typed } té cometes de tancament, però no d'obertura.
record-no-closing-quote = Al text que comença aquí li falten les cometes de tancament.
record-text-cut-off = Al text que comença aquí li falten les cometes de tancament: potser el registre està tallat.
record-list-cut-off = A la llista que comença aquí li falta el ] final: potser el registre està tallat.
record-list-unclosed = La llista que comença aquí s'ha de tancar amb ] abans de la línia { $line }.

record-needs-text = { $what }: ha de ser un text entre cometes, no { $typed }.
record-needs-number = { $what }: ha de ser un nombre enter, no { $typed }.
record-a-list = una llista
record-a-table = una taula
record-what-game = El joc
record-what-format = El format
record-what-language = La llengua
record-what-players = El nombre de jugadors
record-what-score = Una puntuació
record-what-name = Un nom
record-what-title = El títol
record-what-date = La data
record-what-dealer = Qui reparteix
record-what-hands = Les cartes dels jugadors
record-what-card = Una carta
record-what-move = Una jugada
record-key-belongs-on-top = { $key } va al principi del registre, abans de [options] i de [[deal]].
record-key-belongs-to-deal = { $key } és part d'una mà: posa-hi una línia [[deal]] a sobre.
record-key-is-option = { $key } és una opció: posa-la sota una línia [options], abans de les mans.
record-no-such-key = Un registre no té la clau { $key }.
record-no-such-deal-key = Una mà no té la clau { $key }.
record-keys = Les claus són { $keys }.

record-empty = El registre és buit. Ha de començar amb una línia com game = "don".
record-no-game = El registre no diu de quin joc és. Ha de començar amb una línia com game = "don".
record-newer-format = El registre té el format { $format }, més nou que aquest programa, que llegeix fins al format { $newest }. Actualitza Eldest per obrir-lo.
record-no-such-format = El format { $format } no existeix. Escriu format = { $newest }.
record-no-such-language = La llengua ha de ser { $codes }, no { $typed }.
record-say-language = O indica al principi en quina llengua són les cartes, per exemple language = "ca".
record-players-listed = players és quants jugadors hi ha, per exemple 4. Els noms van a names = [...].
record-options-form = Les opcions van sota una línia [options], amb un clau = valor a cada línia.
record-option-one-value = L'opció { $key } admet un sol valor, no { $typed }.
record-names-count =
    { $count ->
        [one] names té { $count } nom per a { $players } jugadors.
       *[other] names té { $count } noms per a { $players } jugadors.
    }
record-one-for-each-seat = Posa'n un per a cada lloc.
record-one-for-each-seat-or-players = Posa'n un per a cada lloc, o escriu players = { $count } al principi.

record-deal-form = Cada mà comença amb una línia [[deal]], i a sota hi van les claus.
record-deal-after-end = La partida s'ha acabat a la mà { $deal }, i no n'hi pot haver cap més.
record-deal-unfinished =
    { $moves ->
        [one] La mà s'atura després de { $moves } jugada, quan { $who } ha de { $task }, però en segueix una altra. Només l'última pot quedar inacabada.
       *[other] La mà s'atura després de { $moves } jugades, quan { $who } ha de { $task }, però en segueix una altra. Només l'última pot quedar inacabada.
    }
record-no-dealer = La primera mà ha de dir qui reparteix: afegeix una línia dealer = N, amb un lloc de 0 a { $last }.
record-no-such-dealer = Qui reparteix ha de ser un lloc de 0 a { $last }, no { $typed }.
record-wrong-dealer = Segons les regles ara reparteix { $due }, no { $who }. Escriu dealer = { $seat }, o mira si falta una mà.
record-no-hands = La mà no té hands = [...]: potser el registre està tallat.
record-too-many-copies = { $card } surt { $times } vegades, { $places }, però la baralla només en té { $copies }.
record-place-hand = a les cartes que té { $who }
record-place-stock = al munt
record-not-listed = No hi consten: { $cards }.
record-hand-size =
    { $count ->
        [one] { CAPITAL($who) } té { $count } carta, però se'n reparteixen { $size } a cada jugador.
       *[other] { CAPITAL($who) } té { $count } cartes, però se'n reparteixen { $size } a cada jugador.
    }
record-later-cards = Les que s'agafen més tard van a stock.
record-cards-count =
    { $count ->
        [one] hands té { $count } carta, però { $players } jugadors amb { $size } en fan { $total }. Posa les de cada jugador entre les seves cometes: hands = ["...", "..."].
       *[other] hands té { $count } cartes, però { $players } jugadors amb { $size } en fan { $total }. Posa les de cada jugador entre les seves cometes: hands = ["...", "..."].
    }
record-hands-count =
    { $count ->
        [one] hands té les cartes de { $count } jugador, i en són { $players }.
       *[other] hands té les cartes de { $count } jugadors, i en són { $players }.
    }
record-stock-short =
    Aquesta jugada necessita { $needed ->
        [one] { $needed } carta
       *[other] { $needed } cartes
    } del munt, però el registre { $listed ->
        [0] no en té cap
       *[other] en té { $listed }
    }. Posa-les a stock = "...", començant per la de dalt.
record-stock-left = Les cartes que no hi consten són { $cards }.

record-match-won = La partida ja està guanyada, i la jugada { $typed } sobra. Treu les jugades a partir d'aquí.
record-deal-over = La mà ja s'ha acabat, i la jugada { $typed } sobra. Hi falta una línia [[deal]] abans?
record-cannot-say = { CAPITAL($who) } no pot dir { $typed }.
record-no-such-move = { CAPITAL($who) } diu { $typed }, que no és cap jugada d'aquest joc ({ $game }).
record-cannot-move = { CAPITAL($who) } no pot fer la jugada { $typed }.
record-revokes = { CAPITAL($who) } fa renunci amb { $card }.
record-cannot-play = { CAPITAL($who) } no pot jugar { $card }.
record-out-of-turn = { CAPITAL($who) } juga { $card } fora de torn, si no és que aquí falta una jugada: ha de jugar { $due }.
record-already-played = { CAPITAL($who) } no pot jugar { $card }, que ja ha sortit a la basa { $trick }.
record-in-no-hand = { CAPITAL($who) } no pot jugar { $card }: ningú no té aquesta carta.

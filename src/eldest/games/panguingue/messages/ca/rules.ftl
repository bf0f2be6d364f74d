panguingue-game = El gran rummy de l'Oest americà: fins a setze jugadors, vuit baralles i combinacions que cobren.
panguingue-game-title = Panguingue
panguingue-game-place = La costa oest dels Estats Units, a les cases i a les sales de joc.
panguingue-option-deals = Quantes mans dura la partida.
panguingue-option-deals-title = Mans
panguingue-option-packs = Quantes baralles de 40 cartes es barregen.
panguingue-option-packs-title = Baralles
panguingue-option-forcing = Pots obligar el jugador següent a agafar un descart que lligui amb una combinació seva.
panguingue-option-forcing-title = Obligar
panguingue-option-keep-draw = La carta del munt es roba sense ensenyar-la, i després se'n pot descartar qualsevol.
panguingue-option-keep-draw-title = Quedar-se la robada
panguingue-option-card-room = Només es pot agafar la primera carta girada o una del munt acabada de refusar, i per baixar cal fer servir sempre la carta robada o agafada.
panguingue-option-card-room-title = Sala de joc
panguingue-option-pips = La baralla té el 8, el 9 i el 10 en lloc de la jota, la dama i el rei.
panguingue-option-pips-title = Números per figures
panguingue-preset-standard = Habitual
panguingue-preset-card-room = Sala de joc
panguingue-preset-keep-the-draw = Quedar-se la robada
panguingue-card-room-shows-draws = Les opcions card_room i keep_draw no poden anar juntes: a la sala de joc s'ensenya tot el que es roba.

panguingue-task-stay = seguir o plegar
panguingue-task-draw = robar o agafar el descart
panguingue-task-meld = baixar o descartar
panguingue-task-meld-taken = baixar la carta agafada
panguingue-task-force = obligar el següent a agafar el descart, o passar
panguingue-expect-discard = Et toca descartar { $cards }.
panguingue-expect-meld = Et toca baixar, per exemple amb { $example }.
panguingue-expect-meld-or-discard = Et toca baixar, per exemple amb { $example }, o descartar { $cards }.
panguingue-meld-once = Només pots baixar un cop per torn.
panguingue-forced = T'han obligat: has d'agafar i baixar { $card_the }.
panguingue-draw-first = El torn comença amb una carta: roba del munt, o agafa el descart per baixar-lo.
panguingue-cannot-take = Només pots agafar { $card_the } per baixar de seguida, i no pots. Roba.
panguingue-dead-discard = { CAPITAL($card_the) } ve de les cartes d'un jugador, i a la sala de joc aquest descart és mort. Roba.
panguingue-meld-the-taken = Has agafat { $card_the }, i has de baixar aquesta carta abans de descartar.
panguingue-discard-the-drawn = Has robat { $card_the } i no has baixat aquesta carta: l'has de descartar.
panguingue-not-held = No tens { $card_the }.

panguingue-too-few-copies =
    { $owned ->
        [0] No tens { $card_the }, ni a la mà ni a la teva estesa.
       *[other] Entre la mà i l'estesa, només tens { $card_the } × { $owned }.
    }
panguingue-table-must-stay = En baixar s'indica tota l'estesa, i totes les cartes s'hi han de quedar: { $melds }.
panguingue-add-a-card = Has d'afegir almenys una carta a la teva estesa.
panguingue-use-the-taken = Has de fer servir la carta que has agafat: { $card_the }.
panguingue-use-the-drawn = Has de fer servir la carta que has robat: { $card_the }.
panguingue-keep-the-group = Un grup d'un sol pal no n'admet cap altre: has de mantenir un grup només amb { $card }.
panguingue-name-your-table = Escriu les cartes de tota l'estesa, amb / entre les combinacions: meld 3S 3H 3D / 4C 5C 6C.
panguingue-table-too-big = Una estesa té com a màxim onze cartes, no { $size }.
panguingue-not-a-meld = { $cards } no és cap combinació.
panguingue-meld-too-small = Una combinació necessita almenys tres cartes.
panguingue-meld-too-big = Una estesa té com a màxim onze cartes.
panguingue-bad-group = Un grup ha de ser tot d'un pal o tenir-ne almenys tres; només els d'asos i de { $rank_plural } en poden tenir dos.
panguingue-index = { $rank_index }
panguingue-bad-sequence = Una escala segueix l'ordre { $order }, sense forats ni repeticions i sense fer la volta.
panguingue-group-or-sequence = Una combinació és un grup del mateix valor, o una escala d'un pal.
panguingue-sequence = Escala { $suit_of }, { $low }–{ $high }
panguingue-group = Grup { $suit_of }
panguingue-valle-group = Grup «valle» { $suit_of }
panguingue-mixed-group = Grup de pals diferents
panguingue-mixed-valle-group = Grup «valle» de pals diferents

panguingue-dropped = Ha plegat i ha pagat al pot
panguingue-conditions = Premis
panguingue-paid-for-conditions = Pagat per premis
panguingue-going-out = Per tancar
panguingue-paid-the-winner = Pagat al guanyador
panguingue-conditions-again = Premis, un altre cop
panguingue-paid-again = Pagat un altre cop pels premis del guanyador
panguingue-tops-returned = Es torna el pot: s'ha acabat el munt
panguingue-the-tops = El pot
panguingue-from-each = { $what }: { $chips } per cap, de { $players } jugadors

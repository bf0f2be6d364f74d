panguingue-table-stay = Sigo
panguingue-table-drop = Me retiro
panguingue-table-draw = Robar
panguingue-table-take = Tomar
panguingue-table-take-card = Tomar { $card }
panguingue-table-take-discard = Tomar el descarte
panguingue-table-force = Obligar
panguingue-table-do-not-force = No obligar
panguingue-table-meld-cards = Bajar { $cards }
panguingue-table-stay-or-drop = ¿Sigues, o pagas al bote y te retiras?
panguingue-table-drop-title = ¿Retirarte de esta mano?
panguingue-table-drop-body = Pagas al bote, y no vuelves a jugar hasta la mano siguiente.
panguingue-table-drop-yes = Me retiro
panguingue-table-drop-no = Me quedo las cartas
panguingue-table-force-it =
    { $count ->
        [one] { $name } tiene { $count } carta y puede ligar tu { $card }. ¿Obligas?
       *[other] { $name } tiene { $count } cartas y puede ligar tu { $card }. ¿Obligas?
    }
panguingue-table-must-take = Te obligan a tomar { $card }
panguingue-table-may-take = Puedes bajar { $card }
panguingue-table-choose-discard = Elige un descarte

panguingue-table-said-discard = Descarto { $card }
panguingue-table-said-meld = Ahora mi tendido es { $melds }

panguingue-table-void = Se acabó el mazo, y no gana nadie.
panguingue-table-wins-alone =
    { $who ->
        [you] Ganas la mano: todos los demás se retiraron.
       *[one] { $name } gana la mano: todos los demás se retiraron.
    }
panguingue-table-wins-out =
    { $who ->
        [you] Cierras y ganas la mano.
       *[one] { $name } cierra y gana la mano.
    }
panguingue-table-took =
    { $who ->
        [you] Tomaste { $card }
       *[one] { $name } tomó { $card }
    }
panguingue-table-forced-you = { $name } te obligó.
panguingue-table-forced =
    { $who ->
        [you] Obligaste a { $other }.
       *[one] { $name } obligó a { $other }.
    }
panguingue-table-melded =
    { $who ->
        [you] Bajaste cartas.
       *[one] { $name } bajó cartas.
    }
panguingue-table-melded-for =
    { $who ->
        [you] Bajaste, y cobras
       *[one] { $name } bajó, y cobra
    } { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    } de cada uno.

panguingue-table-drawn = Robada
panguingue-table-left = Mazo: { $count }
panguingue-table-discard-pile = Descarte
panguingue-table-dead = Muerta
panguingue-table-tops = Bote

panguingue-table-others = Los demás jugadores
panguingue-table-stays = sigue
panguingue-table-dropped = se retiró
panguingue-table-chips =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
panguingue-table-column-chips = Fichas
panguingue-table-your-melds = Tus combinaciones
panguingue-table-nearest-melds = Las combinaciones del jugador más cercano
panguingue-table-no-melds = Nada bajado
panguingue-table-out = No juega esta mano
panguingue-table-meld-worth = { $cards }, vale { $value }
panguingue-table-your-chips = Tus fichas
panguingue-table-collected = Cobrado
panguingue-table-collected-by-others = Cobrado por los demás

panguingue-table-your-table = Tu tendido
panguingue-table-melds-go-here = Aquí van tus combinaciones
panguingue-table-new-meld = Nueva
panguingue-table-to-hand = A la mano
panguingue-table-put-back = Deshacer
panguingue-table-best-meld = La mejor
panguingue-table-add-here = Poner aquí
panguingue-table-no-meld = No liga
panguingue-table-worth = Vale { $value }
panguingue-table-add-to = Poner aquí, con { $cards }
panguingue-table-meld-number = Combinación { $number }
panguingue-table-add-or-new = Añade a una combinación, o haz una nueva.
panguingue-table-choose-three = Elige tres o más, y toca «Nueva».
panguingue-table-checking = Comprobando…
panguingue-table-collects =
    { $chips ->
        [0] El tendido es válido. No cobra fichas.
        [one] Así cobras { $chips } ficha.
       *[other] Así cobras { $chips } fichas.
    }
panguingue-table-goes-out =
    { $chips ->
        [one] ¡Así cierras, y cobras { $chips } ficha!
       *[other] ¡Así cierras, y cobras { $chips } fichas!
    }
panguingue-table-can-meld = Puedes bajar.
panguingue-table-you-drew = Robaste { $card }.
panguingue-table-meld-taken = Baja { $card }.
panguingue-table-forced-to-meld = Te obligan a bajar { $card }.
panguingue-table-tap-any = Toca cartas de tu mano o tu tendido.
panguingue-table-tap-hand = Toca las cartas que quieras bajar.
panguingue-table-lay-down =
    { $chips ->
        [0] Bajar
       *[other] Bajar: +{ $chips }
    }
panguingue-table-go-out =
    { $chips ->
        [0] Cerrar
       *[other] Cerrar: +{ $chips }
    }
panguingue-table-meld-or-discard = Baja, o elige un descarte
panguingue-table-your-meld = Te toca bajar

panguingue-table-stay = Segueixo
panguingue-table-drop = Plego
panguingue-table-draw = Roba
panguingue-table-take = Agafa
panguingue-table-take-card = Agafa { $card }
panguingue-table-take-discard = Agafa el descart
panguingue-table-force = Obliga
panguingue-table-do-not-force = No obliguis
panguingue-table-meld-cards = Baixa { $cards }
panguingue-table-stay-or-drop = Segueixes, o pagues al pot i plegues?
panguingue-table-drop-title = Vols plegar en aquesta mà?
panguingue-table-drop-body = Pagues al pot, i no tornes a jugar fins a la mà següent.
panguingue-table-drop-yes = Plego
panguingue-table-drop-no = Em quedo les cartes
panguingue-table-force-it =
    { $count ->
        [one] { $name } té { $count } carta i pot lligar { $card }. L'obligues?
       *[other] { $name } té { $count } cartes i pot lligar { $card }. L'obligues?
    }
panguingue-table-must-take = T'obliguen a agafar { $card }
panguingue-table-may-take = Pots baixar { $card }
panguingue-table-choose-discard = Tria un descart

panguingue-table-said-discard = Descarto { $card }
panguingue-table-said-meld = Ara la meva estesa és { $melds }

panguingue-table-void = S'ha acabat el munt, i no guanya ningú.
panguingue-table-wins-alone =
    { $who ->
        [you] Guanyes la mà: tots els altres han plegat.
       *[one] { $name } guanya la mà: tots els altres han plegat.
    }
panguingue-table-wins-out =
    { $who ->
        [you] Tanques i guanyes la mà.
       *[one] { $name } tanca i guanya la mà.
    }
panguingue-table-took =
    { $who ->
        [you] Has agafat { $card }
       *[one] { $name } ha agafat { $card }
    }
panguingue-table-forced-you = { $name } t'ha obligat.
panguingue-table-forced =
    { $who ->
        [you] Has obligat { $other }.
       *[one] { $name } ha obligat { $other }.
    }
panguingue-table-melded =
    { $who ->
        [you] Has baixat.
       *[one] { $name } ha baixat.
    }
panguingue-table-melded-for =
    { $who ->
        [you] Has baixat, i cobres
       *[one] { $name } ha baixat, i cobra
    } { $chips ->
        [one] { $chips } fitxa
       *[other] { $chips } fitxes
    } de cadascú.

panguingue-table-drawn = Robada
panguingue-table-left = Munt: { $count }
panguingue-table-discard-pile = Descart
panguingue-table-dead = Morta
panguingue-table-tops = Pot

panguingue-table-others = Els altres jugadors
panguingue-table-stays = segueix
panguingue-table-dropped = plega
panguingue-table-chips =
    { $count ->
        [one] { $count } fitxa
       *[other] { $count } fitxes
    }
panguingue-table-column-chips = Fitxes
panguingue-table-your-melds = Les teves combinacions
panguingue-table-nearest-melds = Les combinacions del jugador més proper
panguingue-table-no-melds = Res baixat
panguingue-table-out = No juga aquesta mà
panguingue-table-meld-worth = { $cards }, val { $value }
panguingue-table-your-chips = Les teves fitxes
panguingue-table-collected = Cobrat
panguingue-table-collected-by-others = Cobrat pels altres

panguingue-table-your-table = La teva estesa
panguingue-table-melds-go-here = Aquí van les combinacions
panguingue-table-new-meld = Nova
panguingue-table-to-hand = A la mà
panguingue-table-put-back = Desfés
panguingue-table-best-meld = La millor
panguingue-table-add-here = Posa aquí
panguingue-table-no-meld = No lliga
panguingue-table-worth = Val { $value }
panguingue-table-add-to = Posa aquí, amb { $cards }
panguingue-table-meld-number = Combinació { $number }
panguingue-table-add-or-new = Afegeix a una combinació, o fes-ne una de nova.
panguingue-table-choose-three = Tria'n tres o més, i toca «Nova».
panguingue-table-checking = Comprovant…
panguingue-table-collects =
    { $chips ->
        [0] L'estesa és bona. No cobra cap fitxa.
        [one] Així cobres { $chips } fitxa.
       *[other] Així cobres { $chips } fitxes.
    }
panguingue-table-goes-out =
    { $chips ->
        [one] Així tanques, i cobres { $chips } fitxa!
       *[other] Així tanques, i cobres { $chips } fitxes!
    }
panguingue-table-can-meld = Pots baixar.
panguingue-table-you-drew = Has robat { $card }.
panguingue-table-meld-taken = Baixa { $card }.
panguingue-table-forced-to-meld = T'obliguen a baixar { $card }.
panguingue-table-tap-any = Toca cartes de la mà o de l'estesa.
panguingue-table-tap-hand = Toca les cartes que vols baixar.
panguingue-table-lay-down =
    { $chips ->
        [0] Baixa
       *[other] Baixa: +{ $chips }
    }
panguingue-table-go-out =
    { $chips ->
        [0] Tanca
       *[other] Tanca: +{ $chips }
    }
panguingue-table-meld-or-discard = Baixa, o tria un descart
panguingue-table-your-meld = Et toca baixar

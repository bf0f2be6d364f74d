table-you = Tu
table-seat = Lloc { $number }
table-us = Nosaltres
table-them = Ells
table-partner = company
table-dealer = Reparteix
table-dealer-mark = R
table-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartes
    }
table-tricks =
    { $count ->
        [one] { $count } basa
       *[other] { $count } bases
    }
table-took =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punts
    }
table-bid-and-won = fa { $won } de { $bid }
table-folded = plega
table-blind-packet = +{ $count } tapades
table-your-partner = el teu company
table-to-move = li toca
table-seat-score = punts: { $score }

table-menu = Menú
table-rules = Regles
table-scores = Punts
table-this-deal = La mà
table-undo = Desfés
table-tools = Taula

table-score = Punts
table-deal = Mà { $number }
table-deal-of = Mà { $number } de { $deals }
table-target = A { $target }
table-named-target = { $name }, a { $target }
table-no-trumps-yet = Trumfo per cantar
table-no-trumps = Sense trumfo
table-trumps = Trumfo
table-trumps-are = Trumfo: { $suit }
table-trumps-rank = Ordre dels trumfos
table-trumps-are-ranking = El trumfo és { $suit }, en aquest ordre
table-made-by =
    { $who ->
        [you] cantes tu
       *[one] canta { $name }
    }
table-bid-by =
    { $who ->
        [you] Apostes { $bid }
       *[one] { $name } aposta { $bid }
    }
table-forced-bid-by =
    { $who ->
        [you] Apostes { $bid } per força
       *[one] { $name } aposta { $bid } per força
    }
table-bid-all-by =
    { $who ->
        [you] Vas a totes les bases
       *[one] { $name } va a totes les bases
    }
table-needs =
    { $who ->
        [you] Tu: cal fer-ne { $points }, per { $stake }
       *[one] { $name }: cal fer-ne { $points }, per { $stake }
    }
table-bids-so-far = Apostades: { $total } de { $tricks }
table-carried =
    { $points ->
        [one] { $points } pendent
       *[other] { $points } pendents
    }
table-widow = Vídua
table-widow-shows = Vídua { $cards }
table-turn-up = Girada
table-led = surt
table-trump-mark = trumfo

table-trick = La basa
table-choices = Les teves opcions
table-your-hand = Les teves cartes
table-nearest-hand = Les cartes més properes
table-card-face-down = Una carta tapada
table-card-is-trump = { $card }, trumfo
table-bids = Apostes
table-lower-bids = Apostes més baixes
table-higher-bids = Apostes més altes

table-said-dealt =
    { $who ->
        [you] Mà { $number }. Has repartit tu.
       *[one] Mà { $number }. Ha repartit { $name }.
    }
table-said-your-turn-to = Et toca { $task }.
table-said-by = { $name }: { $text }
table-said-plays =
    { $who ->
        [you] Jugues { $card_the }.
       *[one] { $name } juga { $card_the }.
    }
table-said-takes-trick =
    { $who ->
        [you] Fas la basa.
       *[one] { $name } fa la basa.
    }
table-said-turned-up = Es gira { $card_the }.
table-said-scores =
    { $who ->
        [you] T'anotes { $points }: { $reason }.
        [yours] { $name } us anoteu { $points }: { $reason }.
        [one] { $name } s'anota { $points }: { $reason }.
       *[many] { $name } s'anoten { $points }: { $reason }.
    }
table-said-taken-back = Es desfà una jugada.

table-your-turn = Et toca
table-your-turn-to = Et toca { $task }
table-your-play = Et toca jugar
table-your-lead = Surts tu
table-your-lead-makes-trumps = Surts tu: el pal serà trumfo
table-their-turn = Li toca a { $name }
table-their-turn-blind = Li toca a { $name }. Encara no pots mirar les cartes.
table-takes-trick =
    { $who ->
        [you] Fas la basa
       *[one] { $name } fa la basa
    }
table-sending = Enviant la jugada…
table-your-bid = Et toca apostar
table-must-bid = Has d'apostar
table-your-bid-but-not = Aposta, però no { $bid }
table-how-many-tricks = Quantes bases faràs?
table-name-trumps = Canta trumfo
table-choose =
    { $count ->
        [one] Tria { $count } carta per descartar
       *[other] Tria { $count } cartes per descartar
    }
table-choose-at-least =
    { $count ->
        [one] Tria { $count } carta o més per descartar
       *[other] Tria { $count } cartes o més per descartar
    }
table-choose-more = Tria'n { $count } més per descartar
table-choose-any = Tria les cartes que vulguis descartar
table-chosen =
    { $count ->
        [one] { $count } carta triada
       *[other] { $count } cartes triades
    }
table-too-many = Massa: torna'n { $count }

table-finding = Buscant la teva taula…
table-lobby-waits = Es comença quan tots els llocs estan ocupats.
table-offline = S'ha perdut la connexió. Ho tornem a provar…
table-seat-lost = Aquest lloc ja no és teu, i ara mires la partida.
table-no-such-game = Aquest servidor no té cap joc que es digui { $game }.
table-face-down = De moment les teves cartes queden tapades.
table-it-is-your-turn-to = Et toca { $task }.
table-it-is-their-turn = Li toca a { $name }.
table-sitting-out = No jugues aquesta mà.
table-skip = Salta al final

table-pass = Passo
table-done = Fet
table-play-card = Juga { $card }
table-play-card-with = Juga { $card } { $signal }
table-bid = Aposta
table-bid-number = Aposta { $bid }
table-discard = Descarta
table-discard-number = Descarta'n { $count }
table-discard-cards = Descarta { $cards }
table-keep-all = Me les quedo
table-all-plain = Tot menys trumfos
table-lowest-plain = Les més baixes
table-as-trumps = Trumfo: { $suit }
table-keep-hand = Em quedo les meves
table-let-partner-choose = Delego
table-draw-count =
    { $count ->
        [0] Cap
       *[other] { $count }
    }
table-double-note = dobla a ×{ $times }
table-declare-note = per fer { $points } punts
table-exchange-note =
    { $count ->
        [one] agafa la carta de la vídua
       *[other] agafa les { $count } cartes de la vídua
    }
table-draw-note = en joc: { $stake }

table-call-bid = Aposto { $bid }
table-call-bid-all = Totes les bases
table-call-declare = Hi vaig
table-call-delegate = Delego
table-call-double = Doblo
table-call-exchange = Canvio
table-call-fold = Plego
table-call-keep = Me les quedo
table-call-redeal = Tornem a donar
table-call-draw =
    { $count ->
        [0] No en robo cap
       *[other] En robo { $count }
    }
table-exclaim = { $call }!
table-discard-count = En descarto { $count }
table-discards-draws = En descarto { $count } i en robo { $drawn }
table-discards-showing = En descarto { $count } i mostro { $cards }
table-discards-showing-draws = En descarto { $count }, mostro { $cards } i en robo { $drawn }

table-talk-ask = Pregunta…
table-talk-tell = Informa…
table-talk-order = Mana la sortida…
table-talk-say = Digues-ho
table-talk-back = Enrere
table-talk-or-lead = Surt, o parla primer
table-talk-partner-asks = El company pregunta de què surt
table-talk-partner-invites = El company et convida a parlar
table-talk-choose = Tria un pal, un valor o tots dos
table-talk-choose-order = Tria un pal i, si vols, un valor
table-talk-invite-lead = De què surto?
table-talk-invite-talk = Parla'm, company.
table-talk-order-suit = Surt { $suit_of }.
table-talk-order-card = Surt amb { $card_the }.
table-talk-ask-suit = Quantes cartes { $suit_of } tens?
table-talk-ask-rank =
    { $rank_gender ->
        [feminine] Quantes { $rank_plural } tens?
       *[masculine] Quants { $rank_plural } tens?
    }
table-talk-ask-card = Tens { $card_the }?
table-talk-tell-suit = Digues quantes cartes { $suit_of } tens.
table-talk-tell-rank =
    { $rank_gender ->
        [feminine] Digues quantes { $rank_plural } tens.
       *[masculine] Digues quants { $rank_plural } tens.
    }
table-talk-tell-card = Digues si tens { $card_the }.
table-talk-answer-suit =
    { $count ->
        [0] No tinc { $suit }.
        [1] Tinc una carta { $suit_of }.
       *[other] Tinc { $count } { $suit }.
    }
table-talk-answer-rank =
    { $count ->
        [0] No tinc { $rank_plural }.
        [1] Tinc 1 { $rank }.
       *[other] Tinc { $count } { $rank_plural }.
    }
table-talk-answer-card =
    { $count ->
        [0] No tinc { $card_the }.
       *[other] Tinc { $card_the }.
    }

table-speed = Velocitat
table-speed-slow = Lenta
table-speed-normal = Normal
table-speed-fast = Ràpida
table-speed-instant = Màxima
table-four-colours = Quatre colors
table-four-colours-help = Diamants blaus i trèvols verds.
table-auto-play = Juga per mi les cartes obligades
table-auto-play-help = Quan només se'n pot jugar una.
table-leaving = Si marxes, la taula t'espera a la portada.
table-watching = Estàs mirant. Pots tornar amb l'enllaç d'aquesta pàgina.
table-all-games = Tots els jocs
table-back = Torna a la taula

table-how-to-play = { $game }: com s'hi juga
table-fetching-rules = Carregant les regles…
table-this-deal-title = Aquesta mà
table-moves = Jugades
table-no-move-yet = Encara no se n'ha fet cap.
table-last-trick = Última basa
table-last-trick-by =
    { $who ->
        [you] Última basa: l'has feta tu
       *[one] Última basa: l'ha feta { $name }
    }
table-no-trick-yet = Encara no se n'ha jugat cap.
table-trick-number = Basa { $number }
table-what-was-said = Què s'ha dit
table-latest-words = S'ha dit
table-before-play = Abans de jugar
table-your-discards = Els teus descarts
table-turned-up = Carta girada
table-trump-order = Els trumfos, de més a menys
table-captured = Guanyat fins ara
table-captures-tricks =
    { $tricks ->
        [one] { $name }: { $tricks } basa
       *[other] { $name }: { $tricks } bases
    }
table-captures =
    { $points ->
        [one] { table-captures-tricks }, { $points } punt
       *[other] { table-captures-tricks }, { $points } punts
    }
table-captures-game = { table-captures }, { $game } per al joc
table-scores-title = Punts
table-scores-to = Punts: es juga a { $target }
table-score-by-deal = Punts de cada mà
table-column-number = Mà
table-now = Ara
table-choose-deal = Tria una mà per veure com s'ha comptat.
table-no-deal-yet = Encara no s'ha acabat cap mà.

table-deal-over = Final de la mà { $number }
table-all-passed = Tothom ha passat
table-made-it =
    { $who ->
        [you] Has complert
       *[one] { $name } ha complert
    }
table-went-down =
    { $who ->
        [you] No has complert
       *[one] { $name } no ha complert
    }
table-win =
    { $who ->
        [you] Has guanyat!
        [yours] { $name } heu guanyat!
        [many] Guanyen { $name }
       *[one] Guanya { $name }
    }
table-share-win =
    { $who ->
        [yours] { $name } compartiu la victòria!
       *[many] { $name } comparteixen la victòria
    }
table-drawn = La partida acaba en empat
table-nothing-scored = No s'anota res.
table-column-deal = La mà
table-going-out = Ordre d'arribada
table-count-making =
    { $place ->
        [0] { $reason }, i en fa { $score }
        [1] { $reason }, i en fa { $score }: arriba primer
        [2] { $reason }, i en fa { $score }: arriba segon
        [3] { $reason }, i en fa { $score }: arriba tercer
       *[other] { $reason }, i en fa { $score }: també arriba
    }
table-the-result = El resultat
table-next-deal = Mà següent
table-play-again = Una altra partida

review-open = Repassa
review-open-deal = Repassa la mà { $deal }
review-title = Repàs de la mà { $deal }
review-own-before = Jugada anterior d'aquest jugador
review-back = Enrere
review-forward = Endavant
review-own-next = Jugada següent d'aquest jugador
review-place = { $at } de { $last }
review-slider = Jugada
review-slider-at = Jugada { $at } de { $last }
review-as-dealt = Les cartes repartides
review-made = { $name }: { $move }
review-again = Torna a jugar aquestes cartes
review-from-start = des del principi
review-from-before = des d'abans d'aquesta jugada
review-from-here = des d'aquí
review-ends-at = La mà acaba en { $change }.
review-step-through = Avança jugada a jugada, o llisca pel gràfic.
review-not-judged = Aquesta jugada encara no s'ha valorat.
review-trick-yours = La basa és teva.
review-trick-theirs = La basa és per a { $name }.
review-only-move = L'única jugada possible.
review-better =
    { $cost ->
        [one] Millor: { $best } (més o menys { $cost } punt).
       *[other] Millor: { $best } (uns { $cost } punts).
    }
review-nothing-better = El robot no troba res de millor.
review-too-close = Gairebé igual de bo que: { $best }.
review-judging = Valorant les jugades: { $done } de { $count }…
review-legend-you = Els punts que podies esperar
review-legend = Els punts que podia esperar { $name }
review-costliest = Les decisions més cares
review-go-on = Continua valorant
review-none =
    { $count ->
        [one] Cap error clar en { $count } decisió.
       *[other] Cap error clar en { $count } decisions.
    }
review-finding = Jugada { $number }: { $played }
review-cost =
    { $cost ->
        [one] { $cost } punt
       *[other] { $cost } punts
    }
review-whose = Jugador
review-how-judged = Cada jugada es valora pel que podia veure qui la feia, no per les cartes destapades. El cost és en punts respecte als contraris.

review-all-hands = Les cartes de tothom
review-dropped = plega
review-score = punts: { $score }
review-bid-and-won = fa { $won } de { $bid }
review-tricks =
    { $count ->
        [one] { $count } basa
       *[other] { $count } bases
    }
review-dealer = reparteix
review-led = surt
review-winning = guanya
review-led-winning = surt, guanya
review-meld = Baixa
review-discard = Descart: { $card }
review-no-discard = Cap descart
review-to-use = Per jugar: { $card }

review-luck-title = Sort o joc?
review-luck-swing = Després de la primera jugada es podia esperar més o menys { $expected }. La mà ha acabat en { $change }.
review-luck-sound = S'ha jugat bé.
review-luck-bad = Sense cap error clar, ha estat mala sort i no mal joc.
review-luck-kind = Les cartes han ajudat: de mitjana, els errors costarien més o menys { $cost }.
review-luck-both = Els errors n'expliquen més o menys { $cost }. La resta ha estat mala sort.
review-luck-play = Ha estat més el joc que la sort: els errors han costat més o menys { $cost }.

review-why = Per què?
review-why-title = Per què és millor una altra jugada
review-working = Provant totes dues jugades…
review-against = { $played } contra la jugada millor, { $best }
review-no-reason = No és cosa d'una sola carta ni d'una basa: senzillament, la jugada millor fa més punts a la llarga.
review-whereabouts = On devien ser les cartes de punts
review-holder = { $name } té { $card }: { $percent } de cada 100
review-layout = Un repartiment probable, jugat de les dues maneres
review-layout-help = No són les cartes de debò, sinó una manera com podien estar, segons el que havia vist el jugador. La resta la juguen els robots.
review-line-ends = Acaba en { $change }

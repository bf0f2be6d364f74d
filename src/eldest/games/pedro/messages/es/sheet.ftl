pedro-sheet-help = Di quién se llevó cada triunfo de puntos.
pedro-sheet-who-bid = ¿Quién ganó la subasta?
pedro-sheet-bid = La apuesta
pedro-sheet-not-dealt = No salió
pedro-sheet-worth =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
pedro-sheet-card-worth = { $card }, { pedro-sheet-worth }
pedro-sheet-the-ace = el as
pedro-sheet-the-two = el dos
pedro-sheet-the-ten = el diez
pedro-sheet-the-five = el cinco
pedro-sheet-the-nine = el nueve
pedro-sheet-the-three = el tres
pedro-sheet-the-joker = el comodín
pedro-sheet-highest = el triunfo más alto repartido
pedro-sheet-lowest = el triunfo más bajo repartido
pedro-sheet-two-played = quien jugó el dos
pedro-sheet-made = { $name }: apuesta de { $bid } cumplida, con { $points }
pedro-sheet-failed = { $name }: apuesta de { $bid } no cumplida, con { $points }
pedro-sheet-too-many-undealt =
    { $count ->
        [one] Solo quedó { $count } carta sin repartir, y no pueden faltar todos estos: { $counters }.
       *[other] Solo quedaron { $count } cartas sin repartir, y no pueden faltar todos estos: { $counters }.
    }
pedro-sheet-no-low = Siempre hay un triunfo que es el Bajo, salvo que se saliera con el comodín y no se repartiera ningún otro.
pedro-sheet-order = El orden en que se ganaron
pedro-sheet-needed = { $name }: faltaban { $points }
pedro-sheet-who-went-out = ¿Quién llegó primero? { $needs }. Indica las cartas de puntos en el orden en que se ganaron.

pedro-count-prompt = Las cartas que ganó un equipo. El dos de triunfo es para el equipo que lo jugó.
pedro-count-other-side = Los contrarios tienen { $points }.

tarot-game-scarto = La forma más fácil de entrar en el tarot: 78 cartas del Piamonte, sin apuestas y cada uno por su cuenta.
tarot-game-scarto-title = Scarto
tarot-game-scarto-place = Piamonte: tres jugadores, 78 cartas, y solo cuentan las cartas ganadas.
tarot-game-ottocento = Cinco siglos de tarot boloñés: forma escaleras con tu compañero y rompe las de los contrarios.
tarot-game-ottocento-title = Ottocento
tarot-game-ottocento-place = Bolonia: dos parejas, 62 cartas, con combinaciones y señas.
tarot-option-signals = Quien sale puede hacer una seña: busso, volo o striscio.
tarot-option-signals-title = Señas

tarot-task-declare = declarar combinaciones, si quieres
tarot-task-signal = salir, con una seña si quieres
tarot-keep-honours = Debes quedarte con { $card }: los reyes, el Ángel y el Loco nunca se pueden descartar.
tarot-keep-the-bagatto = Debes quedarte con { $card }: el Bagatto solo se puede descartar si es tu único triunfo.
tarot-keep-tarocchi = Debes quedarte con { $card }: los reyes y los tarocchi nunca se pueden descartar.
tarot-show-the-rest = Cada carta que muestras debe ser parte de una combinación: completa una con { $cards }.
tarot-already-shown = Ya mostraste { $card }.
tarot-in-no-combination = { $card } no es parte de ninguna combinación tuya.
tarot-signal-only-a-lead = Solo se puede hacer una seña al salir.
tarot-signal-not-this-suit = Solo se puede hacer una seña con un triunfo, o con un palo cuyo rey salió en una baza anterior.
tarot-volo-is-untrue = Volo quiere decir que es tu última carta del palo, y no lo es: puedes decir striscio.
tarot-striscio-is-untrue = Striscio quiere decir que tienes más cartas del palo, y no tienes: puedes decir volo.

tarot-three = Tres
tarot-two-and-a-blank = Dos y una blanca
tarot-one-and-two-blanks = Una y dos blancas
tarot-the-fool = El Loco
tarot-count = Cuenta de { $count }, menos { $par }
tarot-owes-a-stake =
    { $above ->
        [one] Termina último, y debe una puesta al ganador
       *[other] Termina último, y debe una puesta a cada uno de los demás
    }

tarot-cricca-tarocchi = Cricca de tarocchi
tarot-cricca-rank = Cricca de { $rank_plural }
tarot-doubled-cricche = Cricche dobles, por tener tres o más
tarot-grande = Grande
tarot-sequence-suit = Escalera { $suit_of }
tarot-sequence-moors = Escalera de moros
tarot-sequence-aces = Escalera de ases
tarot-doubled-sequences = Escaleras dobles, por tener tres o más
tarot-declared = Declarado: { $line }
tarot-card-points = Puntos de cartas
tarot-last-trick = Última baza

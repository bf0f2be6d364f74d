hint-only-move = Es la única jugada que tienes.
hint-by-trial = El robot fuerte la prefiere, tras probar manos que cuadran con lo que has visto.
hint-the = { $card_the }

hint-as-trumps =
    { $count ->
        [0] Con { $suit } de triunfo, no tienes ninguno.
        [one] Con { $suit } de triunfo, tienes uno: { $best }.
       *[other] Con { $suit } de triunfo, tienes { $count }, encabezados por { $best }.
    }
hint-trumps =
    { $count ->
        [0] No tienes ningún triunfo.
        [one] Tienes un triunfo: { $best }.
       *[other] Tienes { $count } triunfos, encabezados por { $best }.
    }
hint-tops =
    { $count ->
        [0] No tienes la carta más alta de ningún palo.
        [one] Tienes la carta más alta de un palo: { $cards }.
       *[other] Tienes la carta más alta de { $count } palos: { $cards }.
    }
hint-longest-suit = Con ningún otro palo tendrías más.
hint-voids = Te quedarás sin { $suits }.
hint-keeps-trumps = Conservas todos los triunfos.
hint-trumps-and-voids = Conservas todos los triunfos y te quedas sin { $suits }.

hint-pitch = La primera salida marca el triunfo.
hint-unbeatable-lead = Ninguna carta de las que quedan puede matar { $card_the }.
hint-only-a-trump-beats = Solo un triunfo puede matar { $card_the }.
hint-draws-trumps = Al arrastrar haces caer los triunfos: tú tienes { $held }, y los demás, como mucho, { $out }.
hint-singleton = Si juegas { $card_the }, te quedas sin { $suit }.
hint-highest = Es la más alta de tus { $count } cartas { $suit_of }.
hint-lowest = Es la más baja de tus { $count } cartas { $suit_of }.
hint-middle = Es una de tus { $count } cartas { $suit_of }.

hint-suitless = Si juegas { $card_the }, te guardas las demás cartas para más adelante.
hint-beats = Mata { $card_the }, la mejor carta hasta ahora.
hint-threats =
    { $count ->
        [0] De las cartas que no has visto, ninguna puede matarla.
        [one] De las cartas que no has visto, { $count } podría matarla.
       *[other] De las cartas que no has visto, { $count } podrían matarla.
    }
hint-wins-last =
    { $count ->
        [0] Cierras la baza, así que ganas con { $card_the }.
       *[other] Cierras la baza, así que ganas con { $card_the }, y te llevas { $counters }.
    }
hint-wins-surely =
    { $count ->
        [0] Nada de lo que queda puede matar { $card_the }.
       *[other] Nada de lo que queda puede matar { $card_the }, y la baza lleva { $counters }.
    }
hint-counter-home = Así aseguras una carta de puntos.
hint-partner-winning = Por ahora gana tu compañero, con { $best_the }.
hint-partner-sure = Tu compañero tiene la baza segura con { $best_the }, y no hace falta matar.
hint-partner-sure-gift = Tu compañero tiene la baza segura con { $best_the }, y le puedes cargar { $card_the }.
hint-ducks = No mata { $best_the }, y te guardas { $kept_the }.
hint-cannot-beat = Nada de lo que puedes jugar mata { $best_the }.
hint-cheapest = No puedes jugar ninguna carta que valga menos.

replay-title = Abrir un registro
replay-about = Mira el resultado de una partida guardada o escrita, o su primer error, y vuelve a ver cada mano. Hasta { $kilobytes } kB. Lo que escribes se guarda en este navegador, y en ningún otro sitio.
replay-choose-file = Elegir un archivo
replay-paste = O pega el registro
replay-check = Comprobar
replay-example = Probar un ejemplo
replay-checking = Comprobando…
replay-nothing-given = Primero elige un archivo o pega un registro.
replay-unreadable = No se pudo leer el archivo.
replay-file-too-large = El archivo es demasiado grande: aquí el límite es de { $kilobytes } kB.
replay-too-large = El registro es demasiado grande: aquí el límite es de { $kilobytes } kB.

replay-first-fault = El primer error
replay-go-to-line = Ir a la línea { $line }
replay-seat = Asiento { $seat }
replay-score-before = Los puntos antes del error:
replay-all-legal = Todas las jugadas son válidas.
replay-not-over = La partida no ha terminado.
replay-drawn = La partida termina en empate.
replay-won =
    { $count ->
        [one] Gana { $names }.
       *[other] Ganan { $names }.
    }
replay-deal = Mano { $deal }:
replay-nothing-scored = No se anota nada.
replay-replay = Volver a ver la mano { $deal }
replay-unfinished = La mano { $deal } se detiene antes de la jugada { $move }, cuando { $name } debe { $task }.
replay-see-table = Ver la mesa en ese momento

replay-how = Cómo se escribe un registro
replay-how-intro = Después de una partida con cartas de verdad, apunta qué tenía cada uno y qué se jugó, así:
replay-key-game = El nombre del juego. Añade players si el número de jugadores puede variar, y options para las reglas de la casa.
replay-key-names = El nombre de cada uno, en orden de juego. No es obligatorio.
replay-key-language = Añade language = "fr" o "nl" si escribes V para una carta: en francés es la jota, y en neerlandés, la reina.
replay-key-deal = Abre cada mano. Solo la última puede quedar sin terminar.
replay-key-dealer = Quién repartió: un nombre, o un número contando desde 0.
replay-key-hands = Las cartas que recibió cada jugador, en el mismo orden que los nombres.
replay-key-stock = Las demás cartas que se destaparon o robaron, empezando por la de arriba.
replay-key-moves = Todas las apuestas y cartas, en orden, como apuesto 8, paso, triunfo copas, as de oros.
replay-how-cards = Una carta se escribe con su valor y su palo: 1O, 10♥ o as de oros. También valen los nombres en inglés, catalán, francés, italiano y neerlandés, con acentos o sin ellos.
replay-how-saved = Desde el menú de una mesa puedes descargar el registro de las manos terminadas, que es un buen modelo.

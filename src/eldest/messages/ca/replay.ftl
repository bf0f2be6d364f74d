replay-title = Obre un registre
replay-about = Mira el resultat d'una partida desada o escrita, o la primera errada que té, i torna a veure cada mà. Fins a { $kilobytes } kB. El que escrius es guarda en aquest navegador i enlloc més.
replay-choose-file = Tria un fitxer
replay-paste = O enganxa el registre
replay-check = Comprova'l
replay-example = Prova un exemple
replay-checking = Comprovant…
replay-nothing-given = Primer tria un fitxer o enganxa un registre.
replay-unreadable = No s'ha pogut llegir el fitxer.
replay-file-too-large = El fitxer és massa gran: aquí el límit és de { $kilobytes } kB.
replay-too-large = El registre és massa gran: aquí el límit és de { $kilobytes } kB.

replay-first-fault = La primera errada
replay-go-to-line = Ves a la línia { $line }
replay-seat = Lloc { $seat }
replay-score-before = Els punts abans de l'errada:
replay-all-legal = Totes les jugades són vàlides.
replay-not-over = La partida no s'ha acabat.
replay-drawn = La partida acaba en empat.
replay-won =
    { $count ->
        [one] Guanya { $names }.
       *[other] Guanyen { $names }.
    }
replay-deal = Mà { $deal }:
replay-nothing-scored = No s'anota res.
replay-replay = Torna a veure la mà { $deal }
replay-unfinished = La mà { $deal } s'atura abans de la jugada { $move }, quan { $name } ha de { $task }.
replay-see-table = Mira la taula en aquell moment

replay-how = Com s'escriu un registre
replay-how-intro = Després d'una partida amb cartes de debò, apunta què tenia cadascú i què s'ha jugat, així:
replay-key-game = El nom del joc. Afegeix players si el nombre de jugadors pot variar, i options per a les regles de la casa.
replay-key-names = El nom de cadascú, en ordre de joc. No és obligatori.
replay-key-language = Afegeix language = "fr" o "nl" si escrius V per a una carta: en francès és la jota, i en neerlandès, la dama.
replay-key-deal = Comença cada mà. Només l'última pot quedar inacabada.
replay-key-dealer = Qui ha repartit: un nom, o un número comptant des de 0.
replay-key-hands = Les cartes que ha rebut cada jugador, en el mateix ordre que els noms.
replay-key-stock = Les altres cartes que s'han girat o robat, començant per la de dalt.
replay-key-moves = Totes les apostes i cartes, en ordre, com ara aposto 8, passo, trumfo copes, as d'oros.
replay-how-cards = Una carta s'escriu amb el valor i el pal: 1O, 10♥ o as d'oros. També valen els noms en anglès, castellà, francès, italià i neerlandès, amb accents o sense.
replay-how-saved = Des del menú d'una taula pots baixar el registre de les mans acabades, que és un bon model.

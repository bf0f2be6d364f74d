don-check-revoke = La mà s'anul·la, es retira el que s'hi ha anotat i torna a repartir el mateix jugador.
don-check-out-of-turn = La carta queda destapada, i s'ha de jugar tan aviat com es pugui.
don-check-fine = A la lliga, aquesta parella també en perd { $points }, i es queda amb { $score }.

don-check-revoke = La mano se anula, se quita lo anotado en ella y vuelve a repartir el mismo jugador.
don-check-out-of-turn = La carta queda boca arriba, y debe jugarse en cuanto se pueda.
don-check-fine = En la liga, esa pareja además pierde { $points }, y se queda con { $score }.

don-check-revoke = La mano va a monte, i punti che vi sono stati segnati si tolgono, e lo stesso mazziere ridà le carte.
don-check-out-of-turn = La carta resta scoperta, e va giocata alla prima occasione regolare.
don-check-fine = In campionato quella coppia perde anche { $points }, e resta a { $score }.

don-check-revoke = La donne est annulée, ses points sont retirés, et le même joueur redonne.
don-check-out-of-turn = La carte reste étalée, et doit être jouée dès que c'est permis.
don-check-fine = En championnat, ce camp perd aussi { $points }, ce qui le ramène à { $score }.

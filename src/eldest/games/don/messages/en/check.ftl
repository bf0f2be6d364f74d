### Penalties, when a record is checked.

don-check-revoke = The deal is abandoned, what was pegged in it is taken back, and the same dealer deals again.
don-check-out-of-turn = The card stays face up, and must be played at the first legal chance.
don-check-fine = In league play that side also loses { $points }, which leaves it on { $score }.

### Penalties for a revoke, when a record is checked.

manille-check-deal-lost = The other side takes all { $all } points of the deal, with any doubles that stood. It scores { $points }, which puts it on { $score }.
manille-check-match-lost = The side that revokes loses the match.

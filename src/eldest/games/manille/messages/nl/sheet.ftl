manille-sheet-points-help = De puntenkaarten, en één per slag.
manille-sheet-trumps = Troef
manille-sheet-a-suit = Een kleur
manille-sheet-no-trumps = Zonder troef
manille-sheet-call-no-trumps = zonder troef
manille-sheet-call-botifarra = botifarra
manille-sheet-doubles = Verdubbeld
manille-sheet-no-doubles = Niet
manille-sheet-with-calls = { $entry } ({ $calls })
manille-sheet-counters-only = Alleen de puntenkaarten: slagen tellen niet.
manille-sheet-counts-double = De vorige gift was gelijk, dus deze telt dubbel.
manille-sheet-turn-up = De gedraaide troefkaart
manille-sheet-turn-up-help = Ze scoort voor de ploeg van de deler.
manille-sheet-turned-rank = { CAPITAL($rank) } +{ $points }
manille-sheet-turned-other = Andere kaart
manille-sheet-revoke = Verzaakt
manille-sheet-who-revoked = Welke ploeg heeft verzaakt?
manille-sheet-revoke-help = De tegenpartij krijgt alle { $points } punten, met de verdubbelingen die golden.
manille-sheet-revoke-loses = De ploeg verliest de partij.
manille-sheet-revoked = Verzaakt door { $name }

manille-sheet-who-declared = Wie ging?
manille-sheet-who-bid = Wie bood het hoogst?
manille-sheet-all-passed = Iedereen paste
manille-sheet-drawn = Kaarten van de talon getrokken
manille-sheet-contract = Het bod ging om
manille-sheet-for-points = Punten
manille-sheet-for-all = Alle slagen
manille-sheet-widow = De talon
manille-sheet-exchanged = Geruild
manille-sheet-kept = Laten liggen
manille-sheet-bid = Het bod
manille-sheet-tricks = Gehaalde slagen
manille-sheet-declared =
    { $drawn ->
        [0] { $name } ging en haalde { $points }
       *[other] { $name } ging, trok er { $drawn } en haalde { $points }
    }
manille-sheet-bid-and-took = { $name } bood { $bid } en haalde { $points }
manille-sheet-bid-all = { $name } bood alle slagen en haalde er { $tricks }

manille-count-player-won = De kaarten die één speler gehaald heeft.
manille-count-rank =
    { $count } { $count ->
        [one] { $rank }
       *[other] { $rank_plural }
    } van { $value }
manille-count-other-side = De tegenpartij heeft { $points }.

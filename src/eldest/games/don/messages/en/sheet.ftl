### Don's score sheet and counter. "Game" is a bonus for the side whose cards count more. A side's $name is a pair's.

# These two are on small buttons.
don-sheet-trump-counter = Trump { $rank }
# Not a trump.
don-sheet-plain-counter = Plain { $rank }
don-sheet-peg-help = Tap each counter as its trick is won.
don-sheet-who-has-game = Who has more for game?
don-sheet-level = Level
don-sheet-game-help = The side whose cards count more pegs { $points }.
don-sheet-level-for-game =
    { $carried ->
        [0] Level for game
       *[other] Level for game: { $carried } carried over
    }
don-sheet-game-to =
    { $carried ->
        [0] Game to { $name }
       *[other] Game to { $name }, with { $carried } carried over
    }
don-sheet-carried = { $points } for game is carried over.
don-sheet-which-side = Which side?
don-sheet-out-of-turn = Out of turn
don-sheet-out-of-turn-help = The side loses { $points }. The card stays face up, to be played at the first legal chance.
don-sheet-played-out-of-turn = { $name } played out of turn
# A failure to follow suit.
don-sheet-revoke = Revoke
don-sheet-revoke-help = What was pegged in this deal is taken back, and the same dealer deals again.
don-sheet-side-loses = The side loses { $points }.
don-sheet-revoked = { $name } revoked
don-sheet-taken-back = Pegging taken back
don-sheet-who-had-high = Who was dealt High, the highest trump?
don-sheet-who-took-low = Who captured Low, the lowest trump?
don-sheet-who-took-jack = Who captured the Jack of trumps?
don-sheet-not-dealt = Not dealt
don-sheet-end-help = A deal has { $total } to peg, and nothing more is scored after the play.
don-sheet-deal-ends =
    { $missing ->
        [0] The deal ends
       *[other] The deal ends, with { $missing } not pegged
    }
don-sheet-count-for-game = For game these cards count { $count }. The side with more pegs { $points } besides.

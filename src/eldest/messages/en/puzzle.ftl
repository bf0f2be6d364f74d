### Puzzles: one position, and one best move. $title is a game's name.

puzzle-way-in = Puzzles
puzzle-title = Puzzles: { $title }
puzzle-about = The bots found these in their own play, in this game and its relatives. In each, one move is clearly best, judged only by what you can see.
puzzle-none = There are no puzzles of this kind.
puzzle-theme = Theme
puzzle-grade = Grade
puzzle-any = Any
puzzle-theme-bid = The bid
puzzle-theme-discard = The discard
puzzle-theme-lead = The lead
# A counter is a card that scores.
puzzle-theme-counter = Saving a counter
puzzle-theme-follow = Following
puzzle-theme-ending = The ending
puzzle-theme-meld = Melding
puzzle-grade-1 = Easy
puzzle-grade-2 = Medium
puzzle-grade-3 = Hard
puzzle-solved = Solved: { $solved } of { $count }
puzzle-start = Solve a puzzle
puzzle-own-title = Your own mistakes
puzzle-own-about = A mistake that a review finds comes back here after { $days } days.
puzzle-own-due = Try again ({ $count })
puzzle-own-waiting = Waiting for a later day: { $count }
puzzle-from-bots = Found by the bots
puzzle-from-you = From your own play
puzzle-task = Find the best move.
# A button that shows the bids and tricks so far.
puzzle-so-far = So far
puzzle-right = Right!
puzzle-wrong = There is a better move
puzzle-best = The best move: { $best }
puzzle-next = Next puzzle
puzzle-all = All puzzles
puzzle-no-such = There is no such puzzle.

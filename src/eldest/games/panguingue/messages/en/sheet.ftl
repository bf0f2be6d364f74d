### Pan's ledger of chips, and its counter. A player's "table" is their melds, and a "condition" a meld that is paid for.
### To "drop" is to sit out a deal. The "tops" are the chips that this costs, which go to the winner.

panguingue-sheet-drop = Drop
panguingue-sheet-drop-help = It costs { $count } chips, paid to the tops.
panguingue-sheet-who-drops = Who drops?
panguingue-sheet-dropped = { $name } dropped
panguingue-sheet-dropped-last = { $name } dropped, and { $winner } wins
panguingue-sheet-has-dropped = { $name } has dropped out of this deal.
panguingue-sheet-drop-too-late = Players drop before the play. Open this deal's first entry, and insert it before that.
panguingue-sheet-condition = Condition
panguingue-sheet-who-collects = Who collects?
panguingue-sheet-chips = Chips from each player
panguingue-sheet-chips-help = What the meld adds to the most that their table has been worth.
panguingue-sheet-collected = { $name } collected { $count } from each
panguingue-sheet-too-rich = That would make the table worth { $worth }, and none is worth over { $most }.
panguingue-sheet-gone-out = Gone out
panguingue-sheet-who-went-out = Who went out?
panguingue-sheet-worth = Their whole table is worth
panguingue-sheet-worth-help = Leave this if it is just what they have collected for.
panguingue-sheet-went-out = { $name } went out with a table worth { $worth }
panguingue-sheet-void = Stock ran out
panguingue-sheet-void-help = The deal is void: payments stand, and the tops go back.
panguingue-sheet-ran-out = The stock ran out
panguingue-sheet-on-the-tops =
    { $count ->
        [one] { $count } chip on the tops.
       *[other] { $count } chips on the tops.
    }
panguingue-sheet-paid-for = Tables paid for: { $shares }.
panguingue-count-prompt = The melds on one player's table.
panguingue-count-in-chips = That is in chips, from each other player still in.
panguingue-count-too-many = A table holds at most { $most } cards, not { $count }.

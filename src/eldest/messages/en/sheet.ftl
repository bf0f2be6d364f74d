### The score sheet, for a game played with real cards. An "entry" is one thing written on it: a deal, or a peg.
### To "peg" is to score on a cribbage board. A "leg" is one game of a match of several.
### A side's $name is one player's, or two joined by "&".

## The first page

sheet-title = Score sheet
sheet-page-title = { $game } score sheet
sheet-lead = For a game with real cards. Say what happened in each deal, and the sheet does the scoring.
sheet-keep-score = Keep score with real cards
sheet-new-sheet = A new sheet
sheet-loading = Loading…
sheet-game = Game
sheet-start = Start the sheet
sheet-your-sheets = Your sheets
sheet-list-unsent =
    { $count ->
        [one] { $count } entry not sent yet
       *[other] { $count } entries not sent yet
    }
sheet-list-refused =
    { $count ->
        [one] { $count } entry not sent: open the sheet to put it right
       *[other] { $count } entries not sent: open the sheet to put them right
    }
sheet-forget-named = Forget { $game }
sheet-forget-question = Forget this { $game } sheet?
sheet-forget-help = The sheet is kept, but you will need the scorer's link to change it again.
sheet-forget-help-follower = The sheet is kept, and its link will open it again.
sheet-forget-unsent =
    { $count ->
        [one] { $count } entry has not been sent, and would be lost.
       *[other] { $count } entries have not been sent, and would be lost.
    }
sheet-forget-it = Forget it
sheet-forget-anyway = Forget it anyway
sheet-open-it = Open it
sheet-delete = Delete the sheet
sheet-delete-question = Delete this { $game } sheet?
sheet-delete-help = It is deleted for everyone, and cannot be brought back.
sheet-delete-it = Delete it

## Names and house rules

sheet-heading = Names and house rules
sheet-heading-help = The whole sheet is added up again after a change.
sheet-names = Names
sheet-player-number = Player { $number }
sheet-order-left = In the order of play, which goes to the left.
sheet-order-right = In the order of play, which goes to the right.
sheet-partners-opposite = Partners sit opposite: 1 with 3, and 2 with 4.
sheet-who-deals-first = Who deals first?
sheet-league-penalties = League penalties
sheet-league-penalties-help = A revoke, or a card out of turn, costs points.
sheet-legs = Legs
sheet-legs-help = How many games the match is.
sheet-legs-in-figures = Give the number of legs in figures, from 1 to { $most }.
sheet-house-rules = House rules
sheet-start-from-score = Start from a score
sheet-score-in-figures = Give the starting score of { $name } as a whole number, in figures.
sheet-same-name = Two players are called { $name }. Add an initial to tell them apart.
sheet-bad-dealer = The first dealer is a seat from 0 to { $last }.
sheet-bad-legs = A match has from 1 to { $most } legs.
sheet-no-leagues = Legs and league penalties are for { $games }.
sheet-partners-one-score = { $names } are partners, so they have one score.
sheet-keeps-its-game = A sheet keeps its game and its number of players. Start another for that.

## The score

sheet-opening = Opening the sheet…
sheet-opens-with-signal = There is no signal. The sheet will open when it is back.
sheet-all-sheets = All score sheets
sheet-the-score = The score
sheet-legs-won = Legs won: { $count }
sheet-leg-of = Leg { $leg } of { $legs }
sheet-deal-number = Deal { $number }
sheet-deal-of = Deal { $number } of { $length }
sheet-deals-now = { $name } deals
# The score that wins.
sheet-game-is = Game is { $target }
# Beside a question mark that stands for a score which is not known yet.
sheet-score-was = was { $score }
# The next three go under the score, on one line of a phone: keep them to about 38 letters.
sheet-total-unknown = No total until the entries are sent
sheet-total-with-unsent = With the unsent entries
sheet-total-without-waiting = Without the entries that are waiting
sheet-ended-unconfirmed = That is game, once the entries are sent
# The next six share one line on a phone: keep them to about 38 letters.
sheet-offline = No signal: entries will be kept
sheet-offline-follower = No signal: this may be out of date
sheet-offline-unsent =
    { $count ->
        [one] No signal: { $count } entry kept, to be sent
       *[other] No signal: { $count } entries kept, to be sent
    }
sheet-waiting-to-be-sent =
    { $count ->
        [one] { $count } entry is waiting to be sent
       *[other] { $count } entries are waiting to be sent
    }
sheet-last-entry = Last: { $entry }
sheet-following = Following live
# In these three, $players is how many people the name stands for.
sheet-wins =
    { $players ->
        [one] { $name } wins
       *[other] { $name } win
    }
sheet-wins-leg =
    { $players ->
        [one] { $name } wins leg { $leg }
       *[other] { $name } win leg { $leg }
    }
sheet-wins-by-legs =
    { $players ->
        [one] { $name } wins
       *[other] { $name } win
    } by { $won ->
        [one] { $won } leg
       *[other] { $won } legs
    } to { $lost }
sheet-finish-level = { $names } finish level
sheet-draw = A draw: { $names } finish level
sheet-leg-is-drawn = Leg { $leg } is a draw
sheet-leg-unfinished = Leg { $leg } has no winner, so the match cannot be decided. Correct its entries, or add what is missing.
sheet-add-to-leg = Add to leg { $leg }
sheet-entries-not-counted =
    { $count ->
        [one] Since a correction, { $count } entry cannot be counted.
       *[other] Since a correction, { $count } entries cannot be counted.
    }
sheet-who-owes-whom = Who owes whom
# A number of chips follows.
sheet-owes = { $payer } owes { $payee }
sheet-chips =
    { $count ->
        [one] { $count } chip
       *[other] { $count } chips
    }
sheet-all-square = All square.

## Buttons

sheet-score-a-deal = Score a deal
sheet-peg-for = Peg for { $name }
sheet-undo = Undo
sheet-redo = Redo
sheet-play-again = Play again
sheet-rules = Rules
sheet-count-cards = Count cards
sheet-share = Share
sheet-share-title = Share this sheet
sheet-follow-link = Link to follow live
sheet-follow-link-help = Anyone with this can read the sheet, but not change it.
sheet-follow-code = The link to follow
sheet-scorer-link = The scorer's link
sheet-scorer-link-help = This lets another phone keep the score.
sheet-download-csv = Download as CSV

## Deal by deal

sheet-deal-by-deal = Deal by deal
sheet-nothing-scored = Nothing has been scored yet.
sheet-not-sent-yet = Not sent yet
sheet-dealt = { $name } dealt
sheet-leg-number = Leg { $leg }
sheet-leg-won-by = Leg { $leg }: won by { $name }
sheet-leg-drawn = Leg { $leg }: a draw
sheet-leg-nobody-reached = Leg { $leg }: nobody has reached { $target }
sheet-leg-begins = Leg { $leg } begins
# A screen reader says this before an entry that can be tapped to correct it.
sheet-correct-prefix = Correct:
sheet-not-counted = Not counted. { $reason }
# A form's title, and its answers between commas.
sheet-entry-answers = { $title }: { $answers }
# An answer, after its question.
sheet-answer = { $question } { $answer }
# Stands for a number that was left blank, to be worked out from the others.
sheet-the-rest = the rest
sheet-removing-entry = Removing an entry
sheet-entry = Entry
# One side's part of a list such as "Ann 40, Bert 28".
sheet-share-of = { $name } { $number }
sheet-shares = { $shares }

## Forms

sheet-save = Save
sheet-saving = Saving…
sheet-save-anyway = Save it anyway
sheet-same-as-last = This is the same as the last entry, which has been kept already. Count it a second time?
sheet-not-saved = Not saved. { $reason }
sheet-leave-one-blank = { $total } in all. Leave one blank, and it gets the rest.
sheet-from-to = From { $least } to { $most }.
sheet-type-the-cards = Type the cards
sheet-correct-entry = Correct an entry
sheet-correct-title = Correct: { $title }
sheet-change-to = Change to: { $title }
sheet-insert-before = Insert before: { $title }
sheet-insert-before-entry = Insert before “{ $entry }”
sheet-remove-entry = Remove this entry
sheet-tap-again = Tap again to remove it
# The title of the form for one deal of cards.
sheet-form-deal = Deal
sheet-form-end-deal = End the deal
# The verb, as a form's title.
sheet-form-peg = Peg
sheet-form-next-leg = Next leg
sheet-next-leg-dealer-help = Unless you choose, the deal passes on as usual.
sheet-points-scored = Points scored
sheet-who-pegs = Who pegs?
sheet-for-what = For what?
sheet-pegged-to = { $counter } to { $name }
sheet-already-pegged =
    { $count ->
        [1] { $counter } has already been pegged in this deal.
       *[other] { $counter } has already been pegged { $count } times in this deal.
    }

## Answers that are refused. $label is a heading, such as "Points taken", and $question a whole question.

sheet-question-needs-answer = { $question } This needs an answer.
sheet-answer-must-be-one-of = { $question } This must be { $values }, not { $given }.
sheet-needs-answer = { $label }: this needs an answer.
sheet-must-be-one-of = { $label }: this must be { $values }, not { $given }.
sheet-must-be-list = { $label }: this must be a list of up to { $most }.
sheet-must-be-between = { $label }: this must be from { NUMBER($least, useGrouping: "always") } to { NUMBER($most, useGrouping: "always") }, not { $given }.
sheet-must-be-numbers = { $label }: this must be a list of { $count } numbers.
sheet-must-be-cards = { $label }: this must be a list of cards.
sheet-no-number-for = { $label }: there is no number for { $names }.
sheet-only-one-blank = Only one may be left blank.
sheet-too-many = { $label }: these add up to { $given }, and a deal has { $total }. That is { $count } too many.
sheet-too-few = { $label }: these add up to { $given }, and a deal has { $total }. That is { $count } too few.
sheet-no-such-field = The form { $form } has no field { $field }.
sheet-no-such-form = This sheet has no form { $form }.
sheet-match-already-won = The match has already been won.
sheet-leg-already-won = The leg has already been won.
sheet-already-drawn = The last deal has been played, and it was a draw.
sheet-all-legs-played = All { $legs } legs have been played.
sheet-leg-not-won = Leg { $leg } has not been won yet.
sheet-ends-its-deal = That entry ends its deal, which would run into the next. Change it instead.
sheet-entry-removed = The entry that this refers to has been removed.
sheet-overtaken = Someone else has changed the sheet since this entry was begun.
sheet-too-many-edits = A sheet takes { NUMBER($most, useGrouping: "always") } edits. Start another from this score.
sheet-too-many-entries = A sheet holds { NUMBER($most, useGrouping: "always") } entries. Start another from this score.
sheet-entry-too-long = An entry may be at most { NUMBER($most, useGrouping: "always") } characters long.
sheet-later-format = This sheet has format { $format }, and this version reads up to { $most }.

## An entry that was refused when the signal came back

sheet-not-accepted = An entry was not accepted
sheet-later-entries-wait =
    { $count ->
        [one] { $count } later entry is safe, and is waiting for this one.
       *[other] { $count } later entries are safe, and are waiting for this one.
    }
sheet-correct-it = Correct it
sheet-try-again = Try again
sheet-discard-it = Discard it
sheet-discard-all =
    { $count ->
        [2] Discard both
       *[other] Discard all { $count }
    }
sheet-discard-question =
    { $count ->
        [one] Discard this entry?
       *[other] Discard these { $count } entries?
    }
sheet-discard-them = Discard them
sheet-and-more = and { $count } more
sheet-start-leg-anyway = Start the next leg anyway
sheet-start-leg-with-it = Start the next leg with it
sheet-overtaken-title = Has this been entered already?
sheet-overtaken-theirs = Another scorer has just entered:
sheet-overtaken-yours = Yours is not counted yet: { $entry }
sheet-discard-mine = Discard mine
sheet-add-mine-too = Add mine too

## The spreadsheet. No cell may begin with a $name, which could be taken for a formula: put a word first.

sheet-csv-leg = Leg
sheet-csv-deal = Deal
sheet-csv-dealer = Dealer
sheet-csv-note = Note
sheet-csv-change = Change for { $name }
sheet-csv-score = Score of { $name }
sheet-csv-dealt-by = Dealt by { $name }
sheet-csv-entry = { $title }: { $text }
sheet-csv-not-counted = Not counted: { $reason }
sheet-csv-won-by = Won by { $names }
sheet-csv-draw = A draw

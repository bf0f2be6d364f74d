### What the rules of all games say.

## A task is what a player has to do. It is the $task of the three messages after these, and the table's prompt.

rules-task-wait = wait
rules-task-play = play a card
rules-task-bid = bid
rules-task-trump = name trumps
rules-task-double = double or pass
rules-task-discard = discard

rules-your-turn = It is your turn to { $task }.
# $moves are as they are typed.
rules-expected = It is your turn to { $task }: { $moves }.
rules-expected-many = It is your turn to { $task }: { $moves } … or { $last }.

## Any move

rules-not-now = You cannot say { $move } now.
rules-not-a-move = { $move } is not a move in { $game }.
rules-not-a-move-at-all = A move is a Move or its text, not { $move }.
rules-match-over = The match is over, so no more moves can be made.
rules-nothing-to-undo = There is no move to take back.
rules-no-such-deal = There is no finished deal numbered { $number }.

## Playing a card. $cards are those that may be played.

rules-not-held = You do not hold { $card }.
rules-not-held-play = You do not hold { $card }. You can play { $cards }.
rules-must-follow = You must follow suit: you hold { $cards }.
rules-must-follow-trumps = You must follow a trump lead with a trump: you hold { $cards }.
rules-must-follow-or-trump = You must follow suit or trump: you hold { $cards }.
rules-must-trump = You cannot follow suit, so you must trump: you hold { $cards }.
# To head a trick is to beat the best card in it so far.
rules-must-head = An opponent is winning, so you must head the trick if you can: you hold { $cards }.

## Before the play

rules-dealer-must-bid = The others have all passed, so the dealer must bid: from { $least } to { $top }.
rules-least-bid = The lowest bid is { $least }.
rules-beat-the-bid = You must beat the last bid, { $bid }, or pass.
rules-equal-the-bid = You must equal or beat the last bid, { $bid }, or pass.
rules-name-a-suit-held = You must name a suit that you hold, and you have no { $suit }.
rules-keep-for-the-stock = You must keep { $card }: the stock has too few cards left to refill your hand.
rules-discard-down =
    You hold { $held } cards, and must discard down to { $keep ->
        [6] six
       *[other] { $keep }
    }.

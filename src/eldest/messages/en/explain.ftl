### Why a move was a mistake. Both moves are played out on many likely deals.
### $played and $best are the two moves: "the 5♥", or one of the two phrases below.
### $now is the count after the move played, $then after the better one, each out of $of deals (10 or 100).

explain-this-move = this move
explain-the-better-move = the better move

# $subject is a card.
explain-card-lost = The opponents take { $subject_the } in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
# $subject is a counter's name, such as Pedro, High or Jack.
explain-named-lost = { $subject } goes to the opponents in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
explain-trick-won = This trick is won in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
explain-bid-made = The bid is won and made in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
# The player's own side wins the bidding and then falls short.
explain-set-back = This side bids and fails in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
explain-their-bid-made = An opponent makes a bid in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
explain-match-lost = The match is lost at once in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
explain-points = This side captures { $now } points on average after { $played }, and { $then } after { $best }.
explain-tricks = This side takes { $now } tricks on average after { $played }, and { $then } after { $best }.

## Luck: both moves are also played out once on the true cards.

explain-punished = As the cards really lay, the better move would have gained too.
explain-got-away = As the cards really lay, it made no difference. The risk was still there.
explain-lucky = As the cards really lay, this move came off better. That was luck.

## Refusals

explain-no-such-deal = There is no deal { $deal } to go through: the record has moves for { $deals }.
explain-no-such-move = Deal { $deal } has only { $moves } moves.
explain-no-such-seat = A seat is from 0 to { $last }, not { $seat }.
explain-deal-too-long = That deal is too long to go through here: the limit is { NUMBER($most, useGrouping: "always") } moves.

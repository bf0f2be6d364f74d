ohhell-hint-contract = You bid { $bid } and have won { $won }.

## Why a move was a mistake: see explain.ftl.

ohhell-explain-over = The bid is overshot in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
ohhell-explain-under = The bid is not reached in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
ohhell-explain-others = On average { $now } of the others make their bids after { $played }, and { $then } after { $best }.

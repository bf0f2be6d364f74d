### Reasons that a hint gives in Pan.

panguingue-hint-take = You can meld { $card } at once, and the stock may give you nothing.
panguingue-hint-force = The next player must then meld { $card } and give up a card from the hand.
panguingue-hint-matched = { $matched } of your { $held } cards have another of their rank to build on.
panguingue-hint-lone-rank = No other card in your hand has the rank of { $card }.
panguingue-hint-out = That puts you out, and wins the deal.
panguingue-hint-collects =
    { $chips ->
        [one] It collects { $chips } chip.
       *[other] It collects { $chips } chips.
    }
panguingue-hint-melded = You will have melded { $laid } of the { $needed } cards that you need.

## Why a move was a mistake: see explain.ftl.

panguingue-explain-out = This player goes out first in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
panguingue-explain-conditions = This player's conditions come to { $now } chips on average after { $played }, and to { $then } after { $best }.
panguingue-explain-melded = This player gets { $now } cards melded on average after { $played }, and { $then } after { $best }.
panguingue-explain-loses = The deal costs more than dropping does in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
panguingue-explain-collects = This player is paid for a condition in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
panguingue-explain-next-out = The next player goes out first in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
panguingue-explain-next-conditions = The next player's conditions come to { $now } chips on average after { $played }, and to { $then } after { $best }.

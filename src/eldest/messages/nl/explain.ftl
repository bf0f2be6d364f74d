explain-this-move = deze zet
explain-the-better-move = de betere zet
explain-card-lost = De tegenpartij haalt { $subject_the } in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
explain-named-lost = { $subject } gaat naar de tegenpartij in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
explain-trick-won = Deze slag wordt gehaald in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
explain-bid-made = Het bod is het hoogste en wordt gehaald in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
explain-set-back = Deze ploeg haalt haar bod niet in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
explain-their-bid-made = Een tegenstander haalt zijn bod in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
explain-match-lost = De partij is meteen verloren in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
explain-points = Deze ploeg haalt gemiddeld { $now } punten na { $played }, en { $then } na { $best }.
explain-tricks = Deze ploeg haalt gemiddeld { $now } slagen na { $played }, en { $then } na { $best }.

explain-punished = Ook zoals de kaarten echt zaten, had de betere zet meer opgebracht.
explain-got-away = Zoals de kaarten echt zaten, maakte het niets uit. Het risico was er wel.
explain-lucky = Zoals de kaarten echt zaten, viel deze zet beter uit. Dat was geluk.

explain-no-such-deal = Er is geen gift { $deal } om te overlopen: het verslag heeft zetten voor { $deals }.
explain-no-such-move = Gift { $deal } heeft maar { $moves } zetten.
explain-no-such-seat = Een plaats gaat van 0 tot { $last }, niet { $seat }.
explain-deal-too-long = Die gift is te lang om hier te overlopen: het maximum is { NUMBER($most, useGrouping: "always") } zetten.

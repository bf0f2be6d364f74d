ohhell-hint-contract = U bood { $bid } en hebt er { $won } gehaald.

ohhell-explain-over = Het bod wordt overschreden in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
ohhell-explain-under = Het bod wordt niet bereikt in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
ohhell-explain-others = Gemiddeld halen { $now } van de anderen hun bod na { $played }, en { $then } na { $best }.

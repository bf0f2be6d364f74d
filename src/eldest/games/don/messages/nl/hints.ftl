don-explain-game = Deze ploeg wint de telling voor spel in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.

manille-explain-won = Deze ploeg wint in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
manille-explain-won-doubled = Deze ploeg wint verdubbeld in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
manille-explain-lost-doubled = Deze ploeg verliest verdubbeld in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.

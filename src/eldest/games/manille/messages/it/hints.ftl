manille-explain-won = Su { $of } mani, questa coppia vince in { $now } dopo { $played }, e in { $then } dopo { $best }.
manille-explain-won-doubled = Su { $of } mani, questa coppia vince con il raddoppio in { $now } dopo { $played }, e in { $then } dopo { $best }.
manille-explain-lost-doubled = Su { $of } mani, questa coppia perde con il raddoppio in { $now } dopo { $played }, e in { $then } dopo { $best }.

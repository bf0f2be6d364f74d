manille-explain-won = Aquesta parella guanya { $now } de cada { $of } mans amb { $played }, i { $then } amb { $best }.
manille-explain-won-doubled = Aquesta parella guanya una mà doblada { $now } de cada { $of } vegades amb { $played }, i { $then } amb { $best }.
manille-explain-lost-doubled = Aquesta parella perd una mà doblada { $now } de cada { $of } vegades amb { $played }, i { $then } amb { $best }.

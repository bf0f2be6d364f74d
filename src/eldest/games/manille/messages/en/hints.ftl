### Why a move was a mistake: see explain.ftl.

manille-explain-won = This side wins the deal in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
manille-explain-won-doubled = This side wins a doubled deal in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.
manille-explain-lost-doubled = This side loses a doubled deal in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.

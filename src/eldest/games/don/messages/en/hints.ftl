### Why a move was a mistake: see explain.ftl.

don-explain-game = This side wins the count for game in { $now } of { $of } deals after { $played }, and in { $then } after { $best }.

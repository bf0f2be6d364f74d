## Club nights, leagues and tournaments. An "entrant" is a side: nearly always a pair of players, so a
## translation may say "pair" (parella, pareja, équipe, coppia, koppel). Names are the organiser's own text.

## Refusals.

event-name-empty = An entrant needs a name.
event-name-long = The name “{ $name }” is too long: the most is { $most } characters.
event-name-twice = Two entrants are called { $name }. Add a surname or a number to tell them apart.
event-too-many-entrants = An event can have up to { $most } entrants.
event-too-few-entrants = This format needs at least { $least } entrants.
event-too-many-groups = With { $entrants } entrants, the number of groups can be at most { $most }.
event-bad-advance = The number who go through from each group must be from { $least } to { $most }.
event-too-many-matches = That would be { $matches } matches, and an event can have up to { $most }. Use groups or Swiss rounds.
event-not-two-sides = An event is for games of two sides, and this game of { $game } has { $sides }.
event-bad-title = An event needs a title, of up to { $most } characters.
event-bad-date = “{ $date }” is not a date. Write it like 2027-03-21.
event-too-many-rounds = With { $entrants } entrants, the number of rounds can be at most { $most }, or some would meet twice.
event-bad-rounds = The number of rounds must be from 1 to { $most }.
event-newer-format = This event was made by a newer Eldest.
event-no-such-entrant = There is no such entrant.
event-no-such-round = Round { $round } has not been paired.
event-no-such-table = Round { $round } has no table { $table }.
# $tables is a list of numbers.
event-results-missing =
    { $count ->
        [one] Round { $round } still needs the result of table { $tables }.
       *[other] Round { $round } still needs the results of tables { $tables }.
    }
event-many-results-missing = Round { $round } still needs the results of { $count } tables.
event-no-pairing-left = No round is left in which nobody meets twice or has a second bye. To end the event here, lower its number of rounds.
event-all-rounds-played = Every round has been played.
event-too-few-left = Too few entrants are left for another round.
event-knockout-has-begun = The knock-out has begun, so nobody else can join it.
event-knockout-draw = A knock-out match needs a winner. Play one more deal.
event-knockout-moved-on = That would change who went through. Undo round { $round } first.
event-bad-scores = A result is two whole numbers, of up to { $most }.
event-bad-forfeit = Say which side forfeits: 0, 1 or both.
event-cannot-postpone = The next round depends on this result, so the match cannot be postponed.
event-not-latest-round = That can be done only in the latest round, which is round { $round }.
event-need-two = Choose two different entrants.
event-has-withdrawn = Withdrawn from the event: { $name }.
event-different-groups = { $first } and { $second } are in different groups.
event-have-met = { $first } and { $second } have met already.
event-nothing-to-swap = Choose two entrants who are at different tables.
event-had-bye = That would be a second bye for { $name }.
event-has-result = The table of { $name } has a result. Clear that first.
event-has-table = There is already a table for { $name }.
event-cards-seen = These cards may have been seen. Undo the round and pair it again, to get new ones.
event-groups-have-begun = The groups cannot be changed once the first round is paired.
event-no-clock = Set the length of a round first.
event-rounds-paired = Round { $round } is paired already. Undo it to have fewer rounds.

## A result in words. Each goes within a sentence of the list of changes.

event-result-scores = { $first } { $a }, { $second } { $b }
event-result-forfeit = a win for { $winner }, forfeited by { $loser }
event-result-both-forfeit = forfeited by both { $first } and { $second }

## The list of changes.

event-change-result =
    { $by ->
        [sheet] Round { $round }, table { $table }, from its score sheet: { $result }.
        [online] Round { $round }, table { $table }, played online: { $result }.
        [table] Round { $round }, table { $table }, sent by the players: { $result }.
       *[organiser] Round { $round }, table { $table }: { $result }.
    }
event-change-corrected = Round { $round }, table { $table } was corrected: { $result }. Before: { $before }.
event-change-cleared = The result of round { $round }, table { $table } was cleared. Before: { $before }.
event-change-postponed = Round { $round }, table { $table } was postponed.
event-change-title = The title is now “{ $title }”.
event-change-rounds = The number of rounds is now { $rounds }.
event-change-cap =
    { $cap ->
        [0] Scores now count in full.
       *[other] A score now counts for at most { $cap }.
    }
event-change-minutes =
    { $minutes ->
        [0] Rounds now have no clock.
        [one] A round now lasts { $minutes } minute.
       *[other] A round now lasts { $minutes } minutes.
    }
event-change-added = Entered: { $names }.
event-change-renamed = The name { $before } was changed to { $name }.
event-change-withdrew = Withdrawn: { $name }.
event-change-came-back = Back in the event: { $name }.
event-change-paired = Round { $round } was paired.
event-change-undone = Round { $round } was undone.
event-change-swapped = { $first } and { $second } changed places in round { $round }.
event-change-regrouped = { $first } and { $second } changed groups.
event-change-seated = { $first } and { $second } were given a table in round { $round }.
event-change-date = Round { $round } was moved to { $date }.

## Why one entrant is above the next.

event-why-further = { $above } above { $below }: further in the knock-out.
event-why-won = { $above } above { $below }: more matches won, { $more } to { $fewer }.
event-why-difference = { $above } above { $below }: level on matches won, with the better difference, { $more } to { $fewer }.
event-why-points = { $above } above { $below }: level on matches won and difference, with more points, { $more } to { $fewer }.
event-why-level = { $above } and { $below } are level on everything, and are listed in their order of entry.

## Headings of columns, and notes in them.

event-place = Place
event-entrant = Entrant
event-opponent = Opponent
# Matches played, and won.
event-played = Played
event-won = Won
# Points scored, less points conceded.
event-difference = Difference
event-points = Points
event-score = Score
event-opponent-score = Opponent's score
event-round = Round
event-date = Date
event-table = Table
event-note = Note
event-withdrawn = Withdrawn
event-postponed = Postponed
# A round without an opponent, which counts as a win.
event-bye = Bye

### The catalogue of games, and their options. An option's message is its help; `-title` is its name in a form.

game-family-don = Don
game-family-pedro = Pedro
game-family-cinch = Cinch
game-family-manille = Manille
game-family-tarot = Tarot
game-family-rummy = Rummy
game-family-peneech = Peneech
game-family-oh-hell = Oh Hell

game-option-target = The score that wins the match.
game-option-target-title = Target
game-option-rounds = How many times each player deals.
game-option-rounds-title = Rounds
game-option-deals = After so many deals the top score wins, and a level score is a draw. 0 is no limit.
game-option-deals-title = Limit of deals
game-yes = yes
game-no = no

## Refusals. $option is an option's name as programs write it, and $value what was given.

game-unknown = There is no game called { $name }.
game-games = The games are: { $games }.
game-name-taken = There is already a game called { $name }.
game-no-such-option = { $game } has no option { $option }.
game-options = Its options are { $options }.
game-no-options = It has none.
game-option-is-a-flag = The option { $option } must be true or false, not { $value }.
game-option-is-a-number = The option { $option } must be a whole number from { $least } to { NUMBER($most, useGrouping: "always") }, not { $value }.
game-option-is-a-choice = The option { $option } must be { $choices }, not { $value }.
# How many can play: "2 to 7".
game-from-to = { $least } to { $most }
# $players is "4", "3 or 4" or "2 to 7".
game-wrong-players = { $game } is for { $players } players, not { $given }.
game-scores-are-numbers = The scores must be { $players } whole numbers of at most twelve digits, one for each seat.
game-partners-scores = Seats { $seats } are partners, so their scores must be equal.
game-scores-below-target = Every score must start below the target, { $target }: not { $score }.
game-names-are-texts = The names must be a list of { $players } texts, one for each seat.
game-title-is-a-text = The title must be a text, not { $value }.
game-date-is-a-date = The date must be a date such as 2026-03-14, or a text, not { $value }.

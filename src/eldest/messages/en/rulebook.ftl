### The rule pages. Stars are Markdown: *italic* and **bold**.

## Round the pages

rulebook-title = Rules
rulebook-learn = Learn a game
rulebook-welcome = Each page takes about ten minutes, and assumes that you have never played.
rulebook-all-games = See all the games
rulebook-how-to-play = How to play { $game }
rulebook-play = Play { $game }
rulebook-print = Print summary
rulebook-contents = Contents
# Name your own language in the place of "your language".
rulebook-in-english = These rules have not been translated into your language yet, so they are in English.

## Figures

# $caption is like "Every suit".
rulebook-highest-first = { $caption } (highest first)

## House rules

rulebook-option = House rule
rulebook-what-it-does = What it does
rulebook-usually = Usually
rulebook-typed-as = Typed as
rulebook-choose-from = Choose { $choices }.
rulebook-from-to = From { $least } to { $most }.
# A named set of house rules.
rulebook-preset = Ready-made set
rulebook-what-it-sets = What it sets
rulebook-setting = { $option }: { $value }
rulebook-at-this-table = House rules at this table
rulebook-these-hold = Where the page says otherwise, these hold. They are explained under *House rules*.
rulebook-rule-applies = This rule applies: “{ $rule }”
rulebook-rule-does-not-apply = This rule does **not** apply: “{ $rule }”
rulebook-changed = { $option }: **{ $value }**, in place of { $usual }.

## The example trick

# The made-up players of the examples. Give them names of your language.
rulebook-player = { $seat ->
    [0] Ann
    [1] Ben
    [2] Cat
    [3] Dan
    [4] Eve
   *[5] Fay
}
rulebook-partners = { $names } are partners.
rulebook-trumps = { CAPITAL($suit) } are trumps.
rulebook-turned-up = { CAPITAL($card_the) } was turned up, so { $suit } are trumps.
rulebook-no-trumps = There are no trumps.
rulebook-leads = { $name } leads { $card_the }.
rulebook-follows = { $name } follows with { $card_the }.
# The tarot's Fool.
rulebook-plays-and-keeps = { $name } plays { $card_the }, and keeps it.
rulebook-chooses-to-trump = { $name } could follow suit, but chooses to trump with { $card_the }.
rulebook-trumps-with = { $name } has no { $suit }, and trumps with { $card_the }.
rulebook-throws = { $name } has no { $suit }, and throws { $card_the }.
rulebook-the-trick = The trick, in the order of play
# $counters is a list of $count of the next message.
rulebook-takes = { $name } played { $by_trump ->
    [true] the best trump
   *[false] the best card of the suit led
}, and so takes the trick{ $count ->
    [0] { "." }
   *[other] , and with it { $counters }.
}
rulebook-counter = { $card_the } (worth { $worth })

## The example score

rulebook-how-scored = Here is how the whole of that deal was scored, by the usual rules.
rulebook-only-working = The counts are only the working.
rulebook-who-and-what = Who, and what for
rulebook-count = Count
rulebook-score = Score
rulebook-item-times = { $item } ({ $times } times)
rulebook-item-cards = { $item }: { $cards }

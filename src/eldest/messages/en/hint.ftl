### The reasons that a hint gives. Each states facts that the player could check. A counter is a card worth points.

hint-only-move = It is the only move that you have.
hint-by-trial = The strong bot prefers it, having played out deals that fit what you have seen.
# One card in a list of cards.
hint-the = { $card_the }

## Before the play. $best is the player's best one or two trumps.

hint-as-trumps =
    { $count ->
        [0] With { $suit } as trumps you hold no trumps.
        [one] With { $suit } as trumps you hold { $count } trump: { $best }.
       *[other] With { $suit } as trumps you hold { $count } trumps, headed by { $best }.
    }
hint-trumps =
    { $count ->
        [0] You hold no trumps.
        [one] You hold { $count } trump: { $best }.
       *[other] You hold { $count } trumps, headed by { $best }.
    }
hint-tops =
    { $count ->
        [0] You hold the top card of no suits.
        [one] You hold the top card of { $count } suit: { $cards }.
       *[other] You hold the top card of { $count } suits: { $cards }.
    }
# More trumps, that is.
hint-longest-suit = No suit would give you more.
hint-voids = You will have no { $suits } left.
hint-keeps-trumps = You keep every trump.
hint-trumps-and-voids = You keep every trump, and no { $suits }.

## A lead

hint-pitch = The first lead makes trumps.
hint-unbeatable-lead = No card that is still out can beat { $card_the }.
hint-only-a-trump-beats = Only a trump can beat { $card_the }.
hint-draws-trumps = A trump lead draws trumps: you hold { $held }, and the others at most { $out }.
hint-singleton = After { $card_the } you will have no { $suit } left.
hint-highest =
    { $count ->
        [2] It is the higher of your { $count } { $suit }.
       *[other] It is the highest of your { $count } { $suit }.
    }
hint-lowest =
    { $count ->
        [2] It is the lower of your { $count } { $suit }.
       *[other] It is the lowest of your { $count } { $suit }.
    }
hint-middle = It is one of your { $count } { $suit }.

## Any other card. $best is the card that is winning the trick.

hint-suitless = Playing { $card_the } lets you keep your other cards for later tricks.
hint-beats = It beats { $card_the }, the best card so far.
hint-threats = Of the cards that you have not seen, { $count } could beat it.
hint-wins-last =
    { $count ->
        [0] You play last, so { $card_the } wins.
       *[other] You play last, so { $card_the } wins, and the trick holds { $counters }.
    }
hint-wins-surely =
    { $count ->
        [0] Nothing still out can beat { $card_the }.
       *[other] Nothing still out can beat { $card_the }, and the trick holds { $counters }.
    }
hint-counter-home = That brings a counter safely home.
hint-partner-winning = Your partner is winning so far, with { $best_the }.
hint-partner-sure = Your partner is sure of the trick with { $best_the }, so you need not beat it.
hint-partner-sure-gift = Your partner is sure of the trick with { $best_the }, so your side gets { $card_the }.
hint-ducks = It stays under { $best_the }, and keeps { $kept_the }.
hint-cannot-beat = Nothing that you may play beats { $best_the }.
hint-cheapest = No card that you may play is worth less.

### Pan at the browser table. For $who and small cards, see messages/en/table.ftl.
### A player's "table" is all the melds that they have laid down. The "tops" are the pot of antes.

## Moves. Two buttons share a row of about 24 letters. $card and $cards are small cards.

panguingue-table-stay = Stay
panguingue-table-drop = Drop
panguingue-table-draw = Draw
panguingue-table-take = Take
panguingue-table-take-card = Take { $card }
panguingue-table-take-discard = Take the discard
panguingue-table-force = Force
panguingue-table-do-not-force = Don’t force
panguingue-table-meld-cards = Meld { $cards }
panguingue-table-stay-or-drop = Stay in, or pay the tops and sit out?
panguingue-table-drop-title = Drop out of this deal?
panguingue-table-drop-body = You pay the tops, and take no more part until the next deal.
panguingue-table-drop-yes = Drop out
panguingue-table-drop-no = Keep my cards
panguingue-table-force-it =
    { $count ->
        [one] { $name } holds { $count } card and can lay off your { $card }. Force it?
       *[other] { $name } holds { $count } cards and can lay off your { $card }. Force it?
    }
panguingue-table-must-take = You are forced to take the { $card }
panguingue-table-may-take = You can meld the { $card }
panguingue-table-choose-discard = Choose a discard

## What a player says. Here $card is a card's name.

panguingue-table-said-discard = Discard { $card }
panguingue-table-said-meld = My table is now { $melds }

## The news

panguingue-table-void = The stock has run out, so nobody wins.
panguingue-table-wins-alone =
    { $who ->
        [you] You win the deal: everyone else dropped.
       *[one] { $name } wins the deal: everyone else dropped.
    }
panguingue-table-wins-out =
    { $who ->
        [you] You win the deal by going out.
       *[one] { $name } wins the deal by going out.
    }
panguingue-table-took =
    { $who ->
        [you] You took the { $card }
       *[one] { $name } took the { $card }
    }
panguingue-table-forced-you = { $name } forced you.
panguingue-table-forced =
    { $who ->
        [you] You forced { $other }.
       *[one] { $name } forced { $other }.
    }
panguingue-table-melded =
    { $who ->
        [you] You melded.
       *[one] { $name } melded.
    }
panguingue-table-melded-for =
    { $who ->
        [you] You melded
       *[one] { $name } melded
    }, for { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    } from each player.

## The piles, in captions of about 8 letters

panguingue-table-drawn = Drawn
panguingue-table-left = { $count } left
panguingue-table-discard-pile = Discard
# A discard that nobody may take.
panguingue-table-dead = Dead
panguingue-table-tops = Tops

## The players

panguingue-table-others = The other players
panguingue-table-stays = stays
panguingue-table-dropped = dropped
panguingue-table-chips =
    { $count ->
        [one] { $count } chip
       *[other] { $count } chips
    }
panguingue-table-column-chips = Chips
panguingue-table-your-melds = Your melds
panguingue-table-nearest-melds = The nearest player’s melds
panguingue-table-no-melds = No melds yet
panguingue-table-out = Out of this deal
# For a screen reader. $cards is a list of names.
panguingue-table-meld-worth = { $cards }, worth { $value }
panguingue-table-your-chips = Your chips
panguingue-table-collected = Collected
panguingue-table-collected-by-others = Collected by the others

## Arranging melds

panguingue-table-your-table = Your table
panguingue-table-melds-go-here = Your melds go here
# Three buttons in a row: at most 12 letters each.
panguingue-table-new-meld = New meld
panguingue-table-to-hand = To hand
panguingue-table-put-back = Put back
panguingue-table-best-meld = Best meld
# Under a meld: at most 10 letters.
panguingue-table-add-here = Add here
panguingue-table-no-meld = No meld
panguingue-table-worth = Worth { $value }
# For a screen reader. $cards is a list of names.
panguingue-table-add-to = Add here, to { $cards }
panguingue-table-meld-number = Meld { $number }
panguingue-table-add-or-new = Add to a meld, or make a new one.
panguingue-table-choose-three = Choose three or more, then New meld.
panguingue-table-checking = Checking…
panguingue-table-collects =
    { $chips ->
        [0] A good table. It collects no chips.
        [one] This collects { $chips } chip.
       *[other] This collects { $chips } chips.
    }
panguingue-table-goes-out =
    { $chips ->
        [one] This goes out, and collects { $chips } chip!
       *[other] This goes out, and collects { $chips } chips!
    }
# One of the next four is followed by one of the two after them. $card is a small card.
panguingue-table-can-meld = You can meld.
panguingue-table-you-drew = You drew the { $card }.
panguingue-table-meld-taken = Meld the { $card }.
panguingue-table-forced-to-meld = You are forced to meld the { $card }.
panguingue-table-tap-any = Tap cards in your hand or melds.
panguingue-table-tap-hand = Tap the cards to meld.
panguingue-table-lay-down =
    { $chips ->
        [0] Lay down
       *[other] Lay down for +{ $chips }
    }
panguingue-table-go-out =
    { $chips ->
        [0] Go out
       *[other] Go out for +{ $chips }
    }
panguingue-table-meld-or-discard = Meld, or choose a discard
panguingue-table-your-meld = Your turn to meld

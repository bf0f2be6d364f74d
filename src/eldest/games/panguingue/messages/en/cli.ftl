### Pan in the terminal. The main cli.ftl explains $who and $person.

# "meld" and "lay" are typed: use the words of panguingue-typed-meld.
panguingue-cli-help =
    To meld, name only what is new: meld 5s 5h 5d, or lay 7c, or both at once: meld 5s 5h 5d / 7c.
    To split or borrow, name the melds as they should be: meld 2c 3c 4c / 4c 5c 6c.
    `meld` alone goes out if it can, and otherwise makes the table that is worth the most.
panguingue-cli-nothing-to-meld = There is nothing that you can meld now. It is your turn to { $task }.
panguingue-cli-fits-none = { CAPITAL($card_the) } fits none of your melds, and a new one needs at least three cards.
panguingue-cli-melds = { $person ->
    [one] { $who } melds { $move }
   *[other] { $who } meld { $move }
}
panguingue-cli-takes = { $person ->
    [one] { $who } takes { $move }
   *[other] { $who } take { $move }
}
panguingue-cli-stays = { $person ->
    [one] { $who } stays
   *[other] { $who } stay
}
panguingue-cli-forces = { $person ->
    [one] { $who } forces
   *[other] { $who } force
}
panguingue-cli-drops = { $person ->
    [one] { $who } drops
   *[other] { $who } drop
}

## The table's rows

panguingue-cli-spread = { $worth ->
    [0] { $melds }
   *[other] { $melds }  (worth { $worth })
}
panguingue-cli-dropped = dropped
panguingue-cli-stock = Stock
panguingue-cli-stock-and-tops = { $tops ->
    [0] { $cards } cards
   *[other] { $cards } cards · { $tops } chips on the tops
}
panguingue-cli-discard = Discard
panguingue-cli-top-discard = { $dead ->
    [true] { $card }  (dead)
   *[false] { $card }
}
panguingue-cli-taken = Taken
panguingue-cli-drawn = Drawn

panguingue-cli-help =
    Om uit te leggen, noemt u alleen wat nieuw is: leg uit 5s 5h 5d, of leg aan 7c, of beide: leg uit 5s 5h 5d / 7c.
    Om te splitsen of te lenen, noemt u de sets zoals ze moeten worden: leg uit 2c 3c 4c / 4c 5c 6c.
    Met alleen `leg uit` gaat u uit als het kan, en anders legt u de tafel die het meest waard is.
panguingue-cli-nothing-to-meld = U kunt nu niets uitleggen. Het is aan u: { $task }.
panguingue-cli-fits-none = { CAPITAL($card_the) } past bij geen van uw sets, en voor een nieuwe zijn minstens drie kaarten nodig.
panguingue-cli-melds =
    { $who } { $person ->
        [you] legt
        [one] legt
       *[other] leggen
    } { $move } uit
panguingue-cli-takes =
    { $who } { $person ->
        [you] neemt
        [one] neemt
       *[other] nemen
    } { $move }
panguingue-cli-stays =
    { $who } { $person ->
        [you] blijft
        [one] blijft
       *[other] blijven
    }
panguingue-cli-forces =
    { $who } { $person ->
        [you] dwingt
        [one] dwingt
       *[other] dwingen
    }
panguingue-cli-drops =
    { $who } { $person ->
        [you] stopt
        [one] stopt
       *[other] stoppen
    }

panguingue-cli-spread =
    { $worth ->
        [0] { $melds }
       *[other] { $melds }  ({ $worth } waard)
    }
panguingue-cli-dropped = gestopt
panguingue-cli-stock = Trekstapel
panguingue-cli-stock-and-tops =
    { $tops ->
        [0] { $cards } kaarten
       *[other] { $cards } kaarten · { $tops } jetons in de pot
    }
panguingue-cli-discard = Weggelegd
panguingue-cli-top-discard =
    { $dead ->
        [true] { $card }  (dood)
       *[false] { $card }
    }
panguingue-cli-taken = Genomen
panguingue-cli-drawn = Getrokken

rules-task-wait = wachten
rules-task-play = een kaart spelen
rules-task-bid = bieden
rules-task-trump = troef maken
rules-task-double = verdubbelen of passen
rules-task-discard = wegleggen
rules-your-turn = Het is aan u: { $task }.
rules-expected = U moet nu { $task }: { $moves }.
rules-expected-many = U moet nu { $task }: { $moves } … of { $last }.

rules-not-now = U kunt nu niet { $move } zeggen.
rules-not-a-move = { $move } is geen zet in { $game }.
rules-not-a-move-at-all = Een zet is een Move of de tekst ervan, niet { $move }.
rules-match-over = De partij is afgelopen, dus er kan niet meer gespeeld worden.
rules-nothing-to-undo = Er is geen zet om terug te nemen.
rules-no-such-deal = Er is geen uitgespeelde gift met nummer { $number }.

rules-not-held = U hebt { $card } niet.
rules-not-held-play = U hebt { $card } niet. U kunt { $cards } spelen.
rules-must-follow = U moet volgen: u hebt { $cards }.
rules-must-follow-trumps = Er is troef gevraagd, dus u moet troef volgen: u hebt { $cards }.
rules-must-follow-or-trump = U moet volgen of kopen: u hebt { $cards }.
rules-must-trump = U kunt niet volgen, dus u moet kopen: u hebt { $cards }.
rules-must-head = De tegenpartij ligt, dus u moet erover als u kunt: u hebt { $cards }.

rules-dealer-must-bid = De anderen hebben allemaal gepast, dus de deler moet bieden: van { $least } tot { $top }.
rules-least-bid = Het laagste bod is { $least }.
rules-beat-the-bid = U moet meer bieden dan het laatste bod, { $bid }, of passen.
rules-equal-the-bid = U moet minstens evenveel bieden als het laatste bod, { $bid }, of passen.
rules-name-a-suit-held = U moet een kleur kiezen die u hebt, en u hebt geen { $suit }.
rules-keep-for-the-stock = U moet { $card } houden: de trekstapel heeft te weinig kaarten om uw hand aan te vullen.
rules-discard-down =
    U hebt { $held } kaarten en moet wegleggen tot u er { $keep ->
        [6] zes
       *[other] { $keep }
    } overhoudt.

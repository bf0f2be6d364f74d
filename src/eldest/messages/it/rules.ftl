rules-task-wait = aspettare
rules-task-play = giocare una carta
rules-task-bid = dichiarare
rules-task-trump = scegliere il trionfo
rules-task-double = raddoppiare o passare
rules-task-discard = scartare
rules-your-turn = Tocca a te { $task }.
rules-expected = Tocca a te { $task }: { $moves }.
rules-expected-many = Tocca a te { $task }: { $moves } … o { $last }.

rules-not-now = Adesso non puoi dire { $move }.
rules-not-a-move = { $move } non è una mossa del gioco { $game }.
rules-not-a-move-at-all = Una mossa è un oggetto Move o il suo testo, non { $move }.
rules-match-over = La partita è finita: non si possono fare altre mosse.
rules-nothing-to-undo = Non ci sono mosse da annullare.
rules-no-such-deal = Non c'è una mano conclusa con il numero { $number }.

rules-not-held = Non hai { $card_the }.
rules-not-held-play = Non hai { $card_the }. Puoi giocare { $cards }.
rules-must-follow = Devi rispondere al seme: hai { $cards }.
rules-must-follow-trumps = A trionfo devi rispondere con un trionfo: hai { $cards }.
rules-must-follow-or-trump = Devi rispondere al seme o tagliare: hai { $cards }.
rules-must-trump = Non puoi rispondere al seme, quindi devi giocare un trionfo: hai { $cards }.
rules-must-head = Sta prendendo un avversario, quindi se puoi devi superarlo: hai { $cards }.

rules-dealer-must-bid = Gli altri hanno passato, quindi il mazziere deve dichiarare: da { $least } a { $top }.
rules-least-bid = La dichiarazione minima è { $least }.
rules-beat-the-bid = Devi superare l'ultima dichiarazione, { $bid }, o passare.
rules-equal-the-bid = Devi pareggiare o superare l'ultima dichiarazione, { $bid }, o passare.
rules-name-a-suit-held = Devi scegliere un seme che hai in mano, e non hai { $suit }.
rules-keep-for-the-stock = Devi tenere { $card_the }: nel tallone non restano abbastanza carte da darti.
rules-discard-down =
    Hai { $held } carte, e devi scartare fino ad averne { $keep ->
        [6] sei
       *[other] { $keep }
    }.

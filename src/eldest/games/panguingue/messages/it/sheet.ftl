panguingue-sheet-drop = Lascia
panguingue-sheet-drop-help =
    Costa { $count ->
        [one] { $count } gettone
       *[other] { $count } gettoni
    }, da mettere nel piatto.
panguingue-sheet-who-drops = Chi lascia?
panguingue-sheet-dropped = { $name } ha lasciato
panguingue-sheet-dropped-last = { $name } ha lasciato, e vince { $winner }
panguingue-sheet-has-dropped = { $name } ha lasciato questa mano.
panguingue-sheet-drop-too-late = Si lascia prima di giocare. Apri la prima voce di questa mano, e inserisci lì prima.
panguingue-sheet-condition = Condizione
panguingue-sheet-who-collects = Chi incassa?
panguingue-sheet-chips = Gettoni da ogni giocatore
panguingue-sheet-chips-help = Quanto la calata aggiunge al valore massimo già raggiunto dal suo tavolo.
panguingue-sheet-collected = { $name } ha incassato { $count } da ciascuno
panguingue-sheet-too-rich = Così il tavolo varrebbe { $worth }, e nessuno vale più di { $most }.
panguingue-sheet-gone-out = Chiusura
panguingue-sheet-who-went-out = Chi ha chiuso?
panguingue-sheet-worth = Tutto il suo tavolo vale
panguingue-sheet-worth-help = Lascia così se è proprio quanto ha già incassato.
panguingue-sheet-went-out = { $name } ha chiuso con un tavolo che vale { $worth }
panguingue-sheet-void = Tallone finito
panguingue-sheet-void-help = La mano è nulla: i pagamenti restano, e il piatto si restituisce.
panguingue-sheet-ran-out = Il tallone è finito
panguingue-sheet-on-the-tops =
    { $count ->
        [one] { $count } gettone
       *[other] { $count } gettoni
    } nel piatto.
panguingue-sheet-paid-for = Tavoli pagati: { $shares }.
panguingue-count-prompt = Le calate di un giocatore.
panguingue-count-in-chips = Sono gettoni, da ogni altro giocatore ancora in gioco.
panguingue-count-too-many = Un tavolo ha al massimo { $most } carte, non { $count }.

app-loading = Caricamento dei giochi
app-downloading = Scarico i giochi, solo per questa volta: { NUMBER($done, minimumFractionDigits: 1, maximumFractionDigits: 1) } di { NUMBER($total, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB
app-download-stalled = I giochi non arrivano. Riprovo…
app-starting = Avvio dei giochi…

app-too-old = Questo browser è troppo vecchio per dare le carte. Puoi comunque leggere le regole. Per giocare, aggiornalo o usane un altro.
app-broken = I giochi non sono partiti. Quel che hai giocato è al sicuro. Chiudi qualche altra scheda o app, e riprova.
app-restarting = I giochi si sono fermati e stanno ripartendo. Non si è perso nulla.
app-not-saved = Il salvataggio non è riuscito.
app-disk-full = Il dispositivo è pieno. Quel che hai giocato è al sicuro. Libera un po' di spazio, e continua.
app-store-failed = Al momento il browser non riesce a salvare. Quel che hai giocato è al sicuro. Riprova tra poco.
app-nothing-kept = Questo browser non lascia salvare nulla, come in una finestra privata. Puoi giocare, ma lasciando la pagina perderai tutto.
app-fault = Qualcosa è andato storto in Eldest. Quel che hai giocato è al sicuro.
app-try-again = Riprova
app-understood = Va bene

app-this-device = Su questo dispositivo
app-offline-saving = Eldest si sta salvando su questo dispositivo, per funzionare anche senza campo.
app-offline-saved = Eldest è salvato su questo dispositivo, e funziona anche senza campo.
app-offline-outdated = Eldest funziona anche senza campo, ed è pronta una nuova versione.
app-offline-impossible = Questo browser non salva Eldest da questo indirizzo, quindi per aprirlo serve la connessione.
app-install = Per aprirlo come un'app, scegli «Aggiungi alla schermata Home» o «Installa» nel menu del browser.
app-kept-here = Le tue partite e i fogli segnapunti stanno solo su questo dispositivo. Salvali in un file per averne una copia, o per portarli su un altro.
app-may-be-cleared = Il browser può cancellarli se ha poco spazio, o quando chiudi una finestra privata.
app-update = Usa la nuova versione
app-update-other-tabs = Chiudi prima le altre schede di Eldest.

app-export = Salva tutto in un file
app-import = Carica un file salvato
app-imported-title = File caricato
app-imported =
    { $count ->
        [0] Nel file non c'erano partite o fogli che non fossero già qui.
        [one] È stato aggiunto o aggiornato un foglio o una partita.
       *[other] Sono stati aggiunti o aggiornati { $count } tra partite e fogli.
    }
app-imported-differing =
    { $count ->
        [one] Uno è proseguito in modo diverso sui due dispositivi. Resta com'è su questo.
       *[other] { $count } sono proseguiti in modo diverso sui due dispositivi. Restano come sono su questo.
    }
app-import-not-ours = Quel file non è stato creato con «Salva tutto in un file». Non è cambiato nulla.
app-import-damaged = Quel file è danneggiato o incompleto. Non è cambiato nulla.
app-import-newer = Quel file viene da una versione più recente di Eldest. Aggiorna prima questa.
app-import-too-large = Quel file è troppo grande: il massimo è { $most } MB.
app-import-not-stored = Non è stato possibile salvare tutto il file. Libera un po' di spazio, e caricalo di nuovo.

app-loading = De spellen worden geladen
app-downloading = De spellen worden eenmalig opgehaald: { NUMBER($done, minimumFractionDigits: 1, maximumFractionDigits: 1) } van { NUMBER($total, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB
app-download-stalled = De spellen komen niet door. We proberen opnieuw…
app-starting = De spellen worden gestart…

app-too-old = Deze browser is te oud om de kaarten te delen. U kunt wel de regels lezen. Om te spelen, werkt u hem bij of gebruikt u een andere.
app-broken = De spellen konden niet starten. Wat u gespeeld hebt, is bewaard. Sluit enkele andere tabbladen of apps, en probeer opnieuw.
app-restarting = De spellen zijn gestopt en starten opnieuw. Er gaat niets verloren.
app-not-saved = Dat kon niet bewaard worden.
app-disk-full = Dit toestel is vol. Wat u gespeeld hebt, is bewaard. Maak wat ruimte vrij, en speel verder.
app-store-failed = Deze browser kan nu niets opslaan. Wat u al gespeeld hebt, is bewaard. Probeer het zo meteen opnieuw.
app-nothing-kept = Deze browser laat niets bewaren, zoals in een privévenster. U kunt spelen, maar alles is weg als u deze pagina verlaat.
app-fault = Er ging iets mis in Eldest. Wat u gespeeld hebt, is bewaard.
app-try-again = Probeer opnieuw
app-understood = OK

app-this-device = Op dit toestel
app-offline-saving = Eldest wordt op dit toestel bewaard, om zonder bereik te werken.
app-offline-saved = Eldest is op dit toestel bewaard, en werkt zonder bereik.
app-offline-outdated = Eldest werkt zonder bereik, en er staat een nieuwe versie klaar.
app-offline-impossible = Deze browser wil Eldest van dit adres niet bewaren, dus er is bereik nodig om het te openen.
app-install = Om het als een gewone app te openen, kiest u “Zet op beginscherm”, “Toevoegen aan startscherm” of “Installeren” in het menu van uw browser.
app-kept-here = Uw partijen en scorebladen staan alleen op dit toestel. Bewaar ze in een bestand om een kopie te hebben, of om ze naar een ander toestel over te zetten.
app-may-be-cleared = Een browser kan ze wissen bij plaatsgebrek, of als u een privévenster sluit.
app-update = Gebruik de nieuwe versie
app-update-other-tabs = Sluit eerst de andere tabbladen van Eldest.

app-export = Bewaar alles in een bestand
app-import = Lees een bewaard bestand in
app-imported-title = Het bestand is ingelezen
app-imported =
    { $count ->
        [0] Alle partijen en scorebladen in het bestand stonden hier al.
        [one] Eén partij of scoreblad is toegevoegd of bijgewerkt.
       *[other] { $count } partijen en scorebladen zijn toegevoegd of bijgewerkt.
    }
app-imported-differing =
    { $count ->
        [one] Eén ervan verliep anders op de twee toestellen, en blijft zoals op dit toestel.
       *[other] { $count } ervan verliepen anders op de twee toestellen, en blijven zoals op dit toestel.
    }
app-import-not-ours = Dat bestand is niet gemaakt met “Bewaar alles in een bestand”. Er is niets veranderd.
app-import-damaged = Dat bestand is beschadigd of onvolledig. Er is niets veranderd.
app-import-newer = Dat bestand komt van een nieuwere versie van Eldest. Werk deze eerst bij.
app-import-too-large = Dat bestand is te groot: het maximum is { $most } MB.
app-import-not-stored = Niet alles uit het bestand kon bewaard worden. Maak wat ruimte vrij, en lees het opnieuw in.

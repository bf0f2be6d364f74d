app-loading = Carregant els jocs
app-downloading = Baixant els jocs, només aquest cop: { NUMBER($done, minimumFractionDigits: 1, maximumFractionDigits: 1) } de { NUMBER($total, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB
app-download-stalled = Els jocs no arriben. Ho tornem a provar…
app-starting = Engegant els jocs…

app-too-old = Aquest navegador és massa antic per repartir les cartes. Sí que pots llegir les regles. Per jugar, actualitza'l o fes-ne servir un altre.
app-broken = No s'han pogut engegar els jocs. No has perdut res del que has jugat. Tanca altres pestanyes o aplicacions i torna-ho a provar.
app-restarting = Els jocs s'han aturat i es tornen a engegar. No s'ha perdut res.
app-not-saved = No s'ha pogut desar.
app-disk-full = Aquest aparell és ple. No has perdut res del que has jugat. Allibera espai i continua.
app-store-failed = Ara mateix el navegador no pot desar. No has perdut res del que has jugat. Torna-ho a provar d'aquí a un moment.
app-nothing-kept = Aquest navegador no deixa desar res, com passa en una finestra privada. Pots jugar, però tot es perdrà quan surtis de la pàgina.
app-fault = Alguna cosa ha fallat a Eldest. No has perdut res del que has jugat.
app-try-again = Torna-ho a provar
app-understood = D'acord

app-this-device = En aquest aparell
app-offline-saving = Eldest s'està desant en aquest aparell, per funcionar sense cobertura.
app-offline-saved = Eldest està desat en aquest aparell i funciona sense cobertura.
app-offline-outdated = Eldest funciona sense cobertura, i n'hi ha una versió nova a punt.
app-offline-impossible = El navegador no desa Eldest des d'aquesta adreça, i per tant cal cobertura per obrir-lo.
app-install = Per obrir-lo com qualsevol aplicació, tria «Afegeix a la pantalla d'inici» o «Instal·la» al menú del navegador.
app-kept-here = Les teves partides i els fulls de punts només es guarden en aquest aparell. Desa'ls en un fitxer per tenir-ne una còpia o passar-los a un altre.
app-may-be-cleared = El navegador els pot esborrar si li falta espai, o quan tanques una finestra privada.
app-update = Passa a la versió nova
app-update-other-tabs = Tanca primer les altres pestanyes d'Eldest.

app-export = Desa-ho tot en un fitxer
app-import = Carrega un fitxer desat
app-imported-title = Fitxer carregat
app-imported =
    { $count ->
        [0] El fitxer no tenia cap partida ni cap full que no fos ja aquí.
        [one] S'ha afegit o actualitzat una partida o un full de punts.
       *[other] S'han afegit o actualitzat { $count } partides i fulls de punts.
    }
app-imported-differing =
    { $count ->
        [one] N'hi ha un que ha continuat diferent a cada aparell. En aquest es queda com està.
       *[other] N'hi ha { $count } que han continuat diferent a cada aparell. En aquest es queden com estan.
    }
app-import-not-ours = Aquest fitxer no s'ha fet amb «Desa-ho tot en un fitxer». No s'ha canviat res.
app-import-damaged = El fitxer està malmès o incomplet. No s'ha canviat res.
app-import-newer = El fitxer és d'una versió més nova d'Eldest. Actualitza primer aquesta.
app-import-too-large = El fitxer és massa gran: el màxim és de { $most } MB.
app-import-not-stored = No s'ha pogut desar tot el fitxer. Allibera espai i torna'l a carregar.

app-loading = Chargement des jeux
app-downloading = Téléchargement des jeux, une seule fois : { NUMBER($done, minimumFractionDigits: 1, maximumFractionDigits: 1) } sur { NUMBER($total, minimumFractionDigits: 1, maximumFractionDigits: 1) } Mo
app-download-stalled = Les jeux n'arrivent pas. Nouvel essai…
app-starting = Démarrage des jeux…

app-too-old = Ce navigateur est trop ancien pour donner les cartes. Vous pouvez quand même lire les règles. Pour jouer, mettez-le à jour ou prenez-en un autre.
app-broken = Les jeux n'ont pas pu démarrer. Vos parties sont conservées. Fermez d'autres onglets ou applications, puis réessayez.
app-restarting = Les jeux se sont arrêtés et redémarrent. Rien n'est perdu.
app-not-saved = L'enregistrement a échoué.
app-disk-full = Cet appareil est plein. Vos parties sont conservées. Libérez de la place, puis continuez.
app-store-failed = Ce navigateur ne peut pas enregistrer pour le moment. Vos parties sont conservées. Réessayez dans un instant.
app-nothing-kept = Ce navigateur ne laisse rien enregistrer, comme en navigation privée. Vous pouvez jouer, mais tout sera perdu en quittant cette page.
app-fault = Eldest a rencontré un problème. Vos parties sont conservées.
app-try-again = Réessayer
app-understood = D'accord

app-this-device = Sur cet appareil
app-offline-saving = Eldest s'enregistre sur cet appareil, pour fonctionner sans réseau.
app-offline-saved = Eldest est enregistré sur cet appareil, et fonctionne sans réseau.
app-offline-outdated = Eldest fonctionne sans réseau, et une nouvelle version est prête.
app-offline-impossible = Ce navigateur refuse d'enregistrer Eldest depuis cette adresse : il faut du réseau pour l'ouvrir.
app-install = Pour l'ouvrir comme une application, choisissez « Sur l'écran d'accueil » ou « Installer » dans le menu du navigateur.
app-kept-here = Vos parties et vos feuilles de marque ne sont gardées que sur cet appareil. Enregistrez-les dans un fichier pour en avoir une copie, ou les passer sur un autre.
app-may-be-cleared = Un navigateur peut les effacer s'il manque de place, ou quand vous fermez une fenêtre privée.
app-update = Passer à la nouvelle version
app-update-other-tabs = Fermez d'abord les autres onglets d'Eldest.

app-export = Tout enregistrer dans un fichier
app-import = Importer un fichier
app-imported-title = Le fichier est importé
app-imported =
    { $count ->
        [0] Toutes les parties et feuilles de marque du fichier étaient déjà ici.
        [one] Une partie ou feuille de marque a été ajoutée ou mise à jour.
       *[other] { $count } parties et feuilles de marque ont été ajoutées ou mises à jour.
    }
app-imported-differing =
    { $count ->
        [one] L'une a continué différemment sur les deux appareils. Elle reste telle quelle sur celui-ci.
       *[other] { $count } ont continué différemment sur les deux appareils. Elles restent telles quelles sur celui-ci.
    }
app-import-not-ours = Ce fichier ne vient pas de « Tout enregistrer dans un fichier ». Rien n'a changé.
app-import-damaged = Ce fichier est abîmé ou incomplet. Rien n'a changé.
app-import-newer = Ce fichier vient d'une version plus récente d'Eldest. Mettez d'abord celle-ci à jour.
app-import-too-large = Ce fichier est trop gros : { $most } Mo au plus.
app-import-not-stored = Le fichier n'a pas pu être enregistré en entier. Libérez de la place, puis importez-le de nouveau.

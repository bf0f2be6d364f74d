shared-eldest = Eldest
shared-page-title = { $title } · Eldest
shared-site = Site
shared-play = Jouer
shared-rules = Règles
shared-sheet = Marque
shared-counter = Compteur
shared-replay = Relevés
shared-old-browser = Ce navigateur est trop ancien pour Eldest. Il faut iOS 15.4 ou plus récent sur iPhone ou iPad, et ailleurs un navigateur de 2023 ou plus récent.

shared-sending = Envoi…
shared-trying-again = { $fault } Nouvel essai…
shared-unreachable = Le serveur est injoignable pour le moment.
shared-status = Le serveur a répondu { $status }.
shared-gone = Cela n'est plus sur le serveur.

shared-close = Fermer
shared-cancel = Annuler

shared-copy = Copier
shared-copy-link = Copier : { $label }
shared-copied = Le lien est copié.
shared-selected = Le lien est sélectionné : copiez-le.
shared-send-link = Envoyer le lien…
shared-device-only = Cet exemplaire d'Eldest n'existe que sur votre appareil. Pour partager avec d'autres téléphones, il faut un serveur Eldest.
shared-qr = { $about }, en code QR

shared-players = Joueurs
shared-presets = Façons de jouer courantes
shared-standard-rules = Revenir aux règles de base
shared-such-as = { $help } Par exemple { $examples }.
shared-option-range = « { $option } » doit aller de { $least } à { $most }.
shared-option-whole = « { $option } » doit être un nombre entier, en chiffres.

shared-bot-random = Hasard
shared-bot-casual = Amateur
shared-bot-instinct = Instinctif
shared-bot-strong = Fort
shared-player = Joueur

shared-board = Planche de cribbage
shared-board-side = { $name } { $score }
shared-board-standing = Planche de cribbage : { $standing }. Partie en { $target }.

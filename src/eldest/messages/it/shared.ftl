shared-eldest = Eldest
shared-page-title = { $title } · Eldest
shared-site = Sito
shared-play = Gioca
shared-rules = Regole
shared-sheet = Segnapunti
shared-counter = Conta
shared-replay = Apri partita
shared-old-browser = Questo browser è troppo vecchio per Eldest. Su iPhone o iPad serve almeno iOS 15.4, altrove un browser del 2023 o più recente.

shared-sending = Invio…
shared-trying-again = { $fault } Riprovo…
shared-unreachable = Al momento il server non è raggiungibile.
shared-status = Il server ha risposto { $status }.
shared-gone = Non si trova più sul server.

shared-close = Chiudi
shared-cancel = Annulla

shared-copy = Copia
shared-copy-link = Copia: { $label }
shared-copied = Link copiato.
shared-selected = Il link è selezionato: copialo.
shared-send-link = Manda il link…
shared-device-only = Questa copia di Eldest vive solo sul tuo dispositivo. Per condividere con altri telefoni serve un server Eldest.
shared-qr = { $about }, come codice QR

shared-players = Giocatori
shared-presets = Modi comuni di giocare
shared-standard-rules = Torna alle regole normali
shared-such-as = { $help } Per esempio { $examples }.
shared-option-range = «{ $option }» deve andare da { $least } a { $most }.
shared-option-whole = «{ $option }» deve essere un numero intero, in cifre.

shared-bot-random = A caso
shared-bot-casual = Dilettante
shared-bot-instinct = Istintivo
shared-bot-strong = Esperto
shared-player = Giocatore

shared-board = Tavoletta segnapunti
shared-board-side = { $name } { $score }
shared-board-standing = Tavoletta segnapunti: { $standing }. Si va a { $target }.

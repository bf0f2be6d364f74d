replay-title = Apri una trascrizione
replay-about = Guarda il punteggio di una partita salvata o trascritta, o il suo primo errore, e rivedi ogni mano. Fino a { $kilobytes } kB. Quel che scrivi si conserva solo in questo browser.
replay-choose-file = Scegli un file
replay-paste = Oppure incolla la trascrizione
replay-check = Controlla
replay-example = Prova un esempio
replay-checking = Controllo…
replay-nothing-given = Prima scegli un file, o incolla una trascrizione.
replay-unreadable = Non è stato possibile leggere quel file.
replay-file-too-large = Quel file è troppo grande: qui il limite è di { $kilobytes } kB.
replay-too-large = Quella trascrizione è troppo grande: qui il limite è di { $kilobytes } kB.

replay-first-fault = Il primo errore
replay-go-to-line = Vai alla riga { $line }
replay-seat = Posto { $seat }
replay-score-before = Il punteggio prima dell'errore:
replay-all-legal = Tutte le mosse sono regolari.
replay-not-over = La partita non è finita.
replay-drawn = La partita finisce pari.
replay-won =
    { $count ->
        [one] Vince { $names }.
       *[other] Vincono { $names }.
    }
replay-deal = Mano { $deal }:
replay-nothing-scored = Non si segna nulla.
replay-replay = Rivedi la mano { $deal }
replay-unfinished = La mano { $deal } si ferma prima della mossa { $move }, quando tocca a { $name } { $task }.
replay-see-table = Guarda il tavolo in quel momento

replay-how = Come si scrive una trascrizione
replay-how-intro = Dopo una partita con carte vere, scrivi chi aveva quali carte e che cosa si è giocato, così:
replay-key-game = Il nome del gioco. Aggiungi players se il numero di giocatori può variare, e options per le regole della casa.
replay-key-names = I nomi di tutti, nell'ordine di gioco. Si può omettere.
replay-key-language = Aggiungi language = "it" se scrivi le carte con le iniziali italiane. Serve "fr" o "nl" per la V: è il fante in francese e la donna in olandese.
replay-key-deal = Apre ogni mano. Solo l'ultima può essere incompleta.
replay-key-dealer = Chi ha dato le carte: un nome, o un numero contando da 0.
replay-key-hands = Le carte di ogni giocatore come sono state date, nello stesso ordine dei nomi.
replay-key-stock = Le altre carte voltate o pescate, a partire da quella in cima.
replay-key-moves = Tutte le dichiarazioni e le carte in ordine, come dichiaro 8, passo, trionfo cuori, scarto 4C, AH.
replay-how-cards = Una carta è valore e seme: AH, 10♥ o dieci di cuori. Valgono anche i nomi in catalano, spagnolo, francese, olandese e inglese, con o senza accenti.
replay-how-saved = Dal menu di un tavolo puoi scaricare la trascrizione delle mani concluse: è un buon modello da copiare.

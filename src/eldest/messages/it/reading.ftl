reading-no-card = { $typed } non è una carta di questo mazzo.
reading-examples = Le carte si scrivono così: { $examples }.
reading-sign-lost = Forse si è perso il simbolo del seme: salva il file in UTF-8, oppure usa le lettere, come { $examples }.
reading-not-in-pack = { $card } non fa parte del mazzo di questo gioco, che ha { $size } carte.
reading-two-ways = { $typed } si può leggere in più modi. Scrivi { $ways }.
reading-way = { $texts } ({ $cards })

### Typed cards that cannot be read. $typed is in quotation marks already, and $examples is like "2S 7H QD".

reading-no-card = { $typed } is not a card in this pack.
reading-examples = Cards are written like { $examples }.
reading-sign-lost = Its suit sign may have been lost: save the file as UTF-8, or use letters, like { $examples }.
reading-not-in-pack = { $card } is not in this game's pack, which has { $size } cards.
# $ways is two or more of reading-way, joined by "or".
reading-two-ways = { $typed } could be read in more than one way. Write { $ways }.
# "JH (Jack of hearts)"
reading-way = { $texts } ({ $cards })

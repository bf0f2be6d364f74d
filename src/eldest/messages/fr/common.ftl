common-sentences = { $sentences }
common-number = { $number }
common-did-you-mean = Vouliez-vous dire { $word } ?
common-huge-number = un nombre aussi grand
common-language = Langue

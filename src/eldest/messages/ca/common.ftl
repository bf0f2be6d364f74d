common-sentences = { $sentences }
common-number = { $number }
common-did-you-mean = Volies dir { $word }?
common-huge-number = un nombre tan gran
common-language = Llengua

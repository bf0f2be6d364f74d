common-sentences = { $sentences }
common-number = { $number }
common-did-you-mean = Intendevi { $word }?
common-huge-number = un numero così grande
common-language = Lingua

common-sentences = { $sentences }
common-number = { $number }
common-did-you-mean = Bedoelt u { $word }?
common-huge-number = zo’n groot getal
common-language = Taal

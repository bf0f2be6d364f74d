common-sentences = { $sentences }
common-number = { $number }
common-did-you-mean = ¿Querías decir { $word }?
common-huge-number = un número tan grande
common-language = Idioma

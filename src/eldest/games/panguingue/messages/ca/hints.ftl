panguingue-hint-take = Pots baixar { $card } de seguida, i potser el munt no et dona res.
panguingue-hint-force = El jugador següent haurà de baixar { $card } i desfer-se d'una carta seva.
panguingue-hint-matched = De les teves { $held } cartes, { $matched } en tenen una altra del mateix valor per lligar.
panguingue-hint-lone-rank = No tens cap altra carta del mateix valor que { $card }.
panguingue-hint-out = Així tanques i guanyes la mà.
panguingue-hint-collects =
    { $chips ->
        [one] Cobra { $chips } fitxa.
       *[other] Cobra { $chips } fitxes.
    }
panguingue-hint-melded = Hauràs baixat { $laid } de les { $needed } cartes que necessites.

panguingue-explain-out = Aquest jugador tanca primer en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
panguingue-explain-conditions = Els premis d'aquest jugador sumen { $now } fitxes de mitjana amb { $played }, i { $then } amb { $best }.
panguingue-explain-melded = Aquest jugador baixa { $now } cartes de mitjana amb { $played }, i { $then } amb { $best }.
panguingue-explain-loses = La mà surt més cara que plegar en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
panguingue-explain-collects = Aquest jugador cobra algun premi en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
panguingue-explain-next-out = El jugador següent tanca primer en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
panguingue-explain-next-conditions = Els premis del jugador següent sumen { $now } fitxes de mitjana amb { $played }, i { $then } amb { $best }.

panguingue-hint-take = U kunt { $card } meteen uitleggen, en de trekstapel geeft u misschien niets.
panguingue-hint-force = De volgende speler moet dan { $card } uitleggen en een kaart uit de hand afstaan.
panguingue-hint-matched = Bij { $matched } van uw { $held } kaarten hebt u er nog een van dezelfde rang om op te bouwen.
panguingue-hint-lone-rank = Geen andere kaart in uw hand heeft de rang van { $card }.
panguingue-hint-out = Daarmee bent u uit, en wint u de gift.
panguingue-hint-collects =
    Dat levert { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    } op.
panguingue-hint-melded = Dan hebt u { $laid } van de { $needed } nodige kaarten uitgelegd.

panguingue-explain-out = Deze speler is als eerste uit in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
panguingue-explain-conditions = De premies van deze speler bedragen gemiddeld { $now } jetons na { $played }, en { $then } na { $best }.
panguingue-explain-melded = Deze speler legt gemiddeld { $now } kaarten uit na { $played }, en { $then } na { $best }.
panguingue-explain-loses = Meespelen kost meer dan stoppen in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
panguingue-explain-collects = Deze speler int een premie in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
panguingue-explain-next-out = De volgende speler is als eerste uit in { $now } van de { $of } giften na { $played }, en in { $then } na { $best }.
panguingue-explain-next-conditions = De premies van de volgende speler bedragen gemiddeld { $now } jetons na { $played }, en { $then } na { $best }.

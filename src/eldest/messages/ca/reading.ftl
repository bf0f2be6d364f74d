reading-no-card = { $typed } no és cap carta d'aquesta baralla.
reading-examples = Les cartes s'escriuen així: { $examples }.
reading-sign-lost = Potser s'ha perdut el símbol del pal: desa el fitxer en UTF-8, o fes servir lletres, com ara { $examples }.
reading-not-in-pack = { $card } no és a la baralla d'aquest joc, que té { $size } cartes.
reading-two-ways = { $typed } es pot llegir de més d'una manera. Escriu { $ways }.
reading-way = { $texts } ({ $cards })

panguingue-page-gone-out = { $name } is net uitgegaan, met deze elf kaarten op tafel.
panguingue-page-meld =
    { $meld }, { $worth ->
        [0] geen premie
       *[other] { $worth } waard
    }

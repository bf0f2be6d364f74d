### The worked example on the rule page.

panguingue-page-gone-out = { $name } has just gone out, with these eleven cards on the table.
panguingue-page-meld = { $meld }, { $worth ->
    [0] not a condition
   *[other] worth { $worth }
}

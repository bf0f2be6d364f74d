## Used everywhere.

# Whole sentences, one after another.
common-sentences = { $sentences }
common-number = { $number }
common-did-you-mean = Did you mean { $word }?
# In the place of a number too long to print: "…, not a number so large."
common-huge-number = a number so large
# Names the menu of languages.
common-language = Language

peneech-typed-redeal = reparte otra vez

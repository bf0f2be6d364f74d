peneech-typed-redeal = herdeel

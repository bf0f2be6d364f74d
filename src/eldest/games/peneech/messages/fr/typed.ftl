peneech-typed-redeal = redonne

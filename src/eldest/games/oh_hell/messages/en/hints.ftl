ohhell-hint-contract = You bid { $bid } and have won { $won }.

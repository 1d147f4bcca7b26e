"""Following every way that a game can go, for exact answers and for proofs."""

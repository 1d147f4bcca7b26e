"""Questions put to a game: a chance or a mean, the edge on a bet, and best play."""

"""What one seat knows: what it has observed, what it can see now, and the worlds it can imagine."""

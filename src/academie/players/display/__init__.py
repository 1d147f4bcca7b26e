"""What a table shows and tells its players, in a terminal and in a page alike."""

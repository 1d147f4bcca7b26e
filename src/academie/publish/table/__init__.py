"""The game table in the browser: the files sent to it, and the Python that runs there."""

"""`academie edit`: a corpus in the browser, served to this computer alone."""

"""Reviews that are made on the published site, and read into the TEI."""

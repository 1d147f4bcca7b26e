"""Reading the TEI files of a corpus into an Edition."""

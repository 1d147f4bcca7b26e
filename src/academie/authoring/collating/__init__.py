"""What a collation adds to a corpus: variants in the apparatus, and drafts of cruxes."""

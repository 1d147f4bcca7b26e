"""Lemmas, and the concordance that is built on them."""

"""Correcting, translating and signing sentences in a plain file, without editing XML."""

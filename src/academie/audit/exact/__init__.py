"""Judging hands, and exact counts over all of them."""

"""From a checked rulebook to Python, by way of a typed intermediate form.

`values`, `flow` and `offers` lower the tree to `ir`. `blocks` cuts the game where it may wait.
`emit` writes the Python. `program` runs these passes in turn.
"""

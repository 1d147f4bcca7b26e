"""One page, by where things stand on it: its order, margins, columns, tables and initials."""

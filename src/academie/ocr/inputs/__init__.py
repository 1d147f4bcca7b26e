"""The files that the user gives: what each is, which to read, and the words that they hold."""

"""What happens in a game and what the audit finds, as typed data. `wording` makes the sentences."""

"""What a screen reader says of a table. It is brief, as a player hears it at every move."""

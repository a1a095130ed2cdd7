"""Set-up, freezing, installers and generators. None of it ships with the game."""

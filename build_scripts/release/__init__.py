"""Freezes the game and packs it into the downloads for each system."""

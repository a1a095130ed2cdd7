"""Tries each way of getting Rookery as a player would, away from the checkout."""

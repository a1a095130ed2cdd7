"""The window as a screen reader has it, through AccessKit. None of this is loaded until one listens."""

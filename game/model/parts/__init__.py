"""The rule parts. Each gives its behaviour, its sentence on the rules page and its reason for refusing."""

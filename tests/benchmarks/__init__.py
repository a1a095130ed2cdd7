"""Measurements, each beside a peer or a baseline: python -m tests.benchmarks [NAME...]"""

import os

os.environ["ALSOFT_DRIVERS"] = "null"  # sound is mixed as usual, and goes nowhere

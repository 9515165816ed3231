"""The parts of tests/monkey.py."""

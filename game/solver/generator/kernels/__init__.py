"""The generator's inner loops. They use only whole numbers, so they come out alike on every machine."""

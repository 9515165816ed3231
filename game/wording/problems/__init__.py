"""The sentence for each code of problem. Each module holds the `SENTENCES` for one layer, and is found here."""

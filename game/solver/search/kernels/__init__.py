"""The compiled search. It proposes; the real rules decide."""

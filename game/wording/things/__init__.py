"""What each thing in a room is, and what it is doing now. A kind of piece or drive has one describer here."""

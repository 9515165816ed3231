"""How each kind of piece looks: one Painter a kind. Brass can be handled; steel is bolted down."""

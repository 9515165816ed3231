"""The floor and the masonry of a room, made from its look."""

"""What the pointer and the keys do in the room under edit."""

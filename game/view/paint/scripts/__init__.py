"""Drawing text in any script. Only `paint.text` uses this, and only for text that needs it."""

"""From keys and gamepads to actions."""

"""The screens that are menus."""

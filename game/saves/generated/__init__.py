"""The daily and endless rooms. None of their saves is read until the player asks for them."""

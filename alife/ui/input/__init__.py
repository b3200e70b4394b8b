"""The mouse, the keyboard, and the player's hand that they drive."""

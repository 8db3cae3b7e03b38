"""What a tab knows: its address, its game, and what is stored."""

"""Cards and piles as people write them."""

"""One game or many, answered by playing them."""

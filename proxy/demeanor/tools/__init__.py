"""What the commands run. These use the product, and the product never imports them."""

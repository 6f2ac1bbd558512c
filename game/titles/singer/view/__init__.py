"""Singer's Dash on screen."""

"""Makes the pictures and fonts in assets/."""

"""Tools that make the fonts, sounds, translations and pictures."""

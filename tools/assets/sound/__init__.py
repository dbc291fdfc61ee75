"""Builds and measures Ninewell's music and sound effects. See docs/sound.md."""

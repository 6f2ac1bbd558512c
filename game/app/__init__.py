"""The composition root: builds the parts of the windowed program, and hands each scene those that it needs."""

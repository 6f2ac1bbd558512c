"""The music: one composition a file."""

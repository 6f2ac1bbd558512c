"""Mouse, keyboard and pads, turned into named inputs."""

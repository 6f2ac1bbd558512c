"""A person's page, with a module for each of its tabs."""

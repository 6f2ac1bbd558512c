"""The measurements behind the `bench` command."""

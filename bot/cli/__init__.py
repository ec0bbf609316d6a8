"""The `commish` command."""

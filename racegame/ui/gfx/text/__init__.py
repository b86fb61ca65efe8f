"""Setting text in any script."""

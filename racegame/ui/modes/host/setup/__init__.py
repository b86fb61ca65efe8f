"""The screens on which a host sets up a night."""

"""What is drawn over a horse race. All of it comes from what the picture has already shown."""

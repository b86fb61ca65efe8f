"""One director a mode: which scene follows which, and what each may ask of the mode."""

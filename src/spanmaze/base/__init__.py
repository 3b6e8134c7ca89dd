"""What every layer needs and no maze is in: errors, array types, memory, progress and safe writing."""

"""From the bytes of a file to a maze: one module for each family of files. `formats.reading` chooses among them."""

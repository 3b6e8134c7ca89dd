"""Everything about a user's weighted graph: its files, its spanning forest, its picture and its replay."""

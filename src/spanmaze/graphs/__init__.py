"""Graph algorithms on plain arrays. Nothing here knows about geometry."""

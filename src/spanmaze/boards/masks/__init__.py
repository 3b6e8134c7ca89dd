"""From a picture or a word to a silhouette, and from a silhouette to one connected board."""

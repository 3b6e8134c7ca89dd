"""Pictures of a network: where its nodes and edges go, and the SVG that shows them."""

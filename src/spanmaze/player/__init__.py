"""The browser modules that replay and play (in `web/`), and the data handed to them."""

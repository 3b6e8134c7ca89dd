"""The local web page: its server, and in `web/` the page itself."""

"""The page in `web/`, the `service` that answers it, and a `server` that carries the two over HTTP."""

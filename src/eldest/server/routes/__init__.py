"""The HTTP API. Each module has a `router`, which `app.ROUTERS` lists."""

"""The use cases. Each module has `routes`, and is listed in `api.ROUTES`."""

"""Builds the app: the page and the service as static files, for a browser to run with no server."""

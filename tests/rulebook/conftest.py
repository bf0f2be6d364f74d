from tests.server.running import server  # noqa: F401

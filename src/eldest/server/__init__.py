"""The server behind the browser table: `serve` runs it, and `create_app` makes its ASGI application."""

from importlib import import_module
from typing import TYPE_CHECKING

from eldest.server.settings import Limits, Settings

if TYPE_CHECKING:
    from eldest.server.app import create_app
    from eldest.server.launch import serve

__all__ = ["Limits", "Settings", "create_app", "serve"]

_LAZY = {"create_app": "app", "serve": "launch"}


def __getattr__(name: str) -> object:
    # Each bot worker imports this package, and should not pay for Starlette and SQLAlchemy.
    if name in _LAZY:
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

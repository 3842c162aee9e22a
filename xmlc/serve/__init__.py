"""Models over HTTP. This needs the extra `serve`."""

lazy from .app import create_app as create_app
lazy from .guard import Access as Access
lazy from .routes import Limits as Limits

__all__ = [name for name in dir() if not name.startswith("_")]

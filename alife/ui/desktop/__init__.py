"""Makes pyglet's windows and event loop behave alike on Windows, macOS and Linux."""

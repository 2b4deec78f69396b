"""The HTTP routes and the browser app."""

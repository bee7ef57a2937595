"""The platform on Windows, macOS and Linux."""

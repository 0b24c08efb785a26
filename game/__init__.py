"""Quantum Code. The names in this package are internal: see docs/architecture.md."""

VERSION = "3.0.0"

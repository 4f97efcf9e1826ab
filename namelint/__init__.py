"""Reports Java methods whose name contradicts their body."""

__version__ = "0.1.0"

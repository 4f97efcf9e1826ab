"""Builds model folders. Checking never imports this package."""

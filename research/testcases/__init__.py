"""Builds and measures `misnamed-test`."""

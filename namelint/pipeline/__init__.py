"""What `namelint.check` is made of: units of work, workers, the cache and diff filters."""

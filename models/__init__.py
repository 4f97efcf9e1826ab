"""The model folders that ship inside the wheel."""

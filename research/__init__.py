"""How the shipped weights, tables and levels are made and measured. Not in the wheel."""

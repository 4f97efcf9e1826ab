"""What would mend a finding: edits, and whether they are safe."""

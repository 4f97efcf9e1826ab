"""The language server: the pipeline's findings and fixes, for the text in an editor."""

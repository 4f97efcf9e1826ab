"""The naming network, its runtimes and the model folder."""

"""Reports Java methods whose name contradicts their body."""

import os

__version__ = "0.1.0"

# Or onnxruntime starts an uploader and stores a device id as it loads. Every entry point passes
# here first, and worker processes inherit it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

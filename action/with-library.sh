#!/usr/bin/env bash
# Runs its arguments with the shared library of setup-python's interpreter in reach.
# Told to leave the job's environment alone, setup-python does not set this, and in a container
# the path that is built into the interpreter does not exist.
export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
exec "$@"

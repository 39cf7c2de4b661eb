"""Empty. It goes once the last test that imports it has moved to `run_request`."""

"""The Lab in the page. It runs in a worker, and each view is drawn from its address alone."""

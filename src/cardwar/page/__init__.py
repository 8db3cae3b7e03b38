"""What the page shows and says. `app.App` is the one thing that the JS shim calls."""

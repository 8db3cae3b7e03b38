"""What a tab shows: scenes, views and frames."""

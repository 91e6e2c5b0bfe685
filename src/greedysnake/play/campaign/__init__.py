"""Two campaigns of levels, with par steps and saved progress."""

"""One game on several machines, of which only one knows the seed."""

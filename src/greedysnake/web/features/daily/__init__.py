"""The daily challenge in the page."""

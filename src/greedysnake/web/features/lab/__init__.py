"""The Lab: code beside a live board."""

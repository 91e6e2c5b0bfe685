"""The gallery's looks, and the achievements that unlock some of them."""

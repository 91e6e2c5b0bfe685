"""The things that the cabinet can show. Each mode makes sessions of its own kind."""

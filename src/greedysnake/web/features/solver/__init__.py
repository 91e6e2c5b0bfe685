"""The solver in the editor."""

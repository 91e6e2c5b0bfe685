"""Making a level: the draft, the changes to it, and their history."""

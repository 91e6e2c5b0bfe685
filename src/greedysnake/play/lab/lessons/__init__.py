"""The Lab's lessons: their starters, their checks, and how far the learner has come."""

"""The Lab, where people write Python and watch it play."""

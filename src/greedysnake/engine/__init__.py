"""The rules of Snake: no clock, no input or output, no pixels and no global state."""

"""The moments of a game that are worth a picture, a sound or a vibration."""

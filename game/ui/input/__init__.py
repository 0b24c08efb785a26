"""Actions, the devices that ask for them, and the guard against hasty presses."""

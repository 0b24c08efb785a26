"""The end screen and the replay."""

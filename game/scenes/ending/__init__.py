"""The end screen, with its ceremony and report, and the replay."""

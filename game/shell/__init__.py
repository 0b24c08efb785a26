"""The program round the scenes: the app, its routes and the loop."""

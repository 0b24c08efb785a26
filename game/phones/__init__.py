"""Phones as private screens: the server, and a seat's view as JSON. It knows no scene."""

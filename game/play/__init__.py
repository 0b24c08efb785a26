"""Seats, records and the table that runs a mission; model teams, par and the debrief."""

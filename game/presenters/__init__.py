"""What a seat, a guest or the room is shown and may do. The laptop and the phones only draw it."""

"""What days and tournaments' rounds share."""

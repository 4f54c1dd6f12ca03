"""What spans features for one player."""

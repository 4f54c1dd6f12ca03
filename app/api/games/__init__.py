"""Games, their moves and their events."""

"""Tables: people playing each other, with a clock, and the computer for whoever is missing."""

"""The daily: one seed for everyone, one attempt each, and four boards."""

"""The OpenAPI descriptions, which are made from the routes and their schemas."""

"""The marshmallow schemas. Requests are loaded through them; `openapi.yaml` is made from them."""

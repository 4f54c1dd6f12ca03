release: python -m app db upgrade
web: gunicorn --config python:app.server

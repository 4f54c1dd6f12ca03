# One node with PostgreSQL and Redis. docs/running/installing.md says how to start it.
name: canasta

services:
  web:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # All of it reaches the node, which can then warn of a misspelt setting.
    env_file:
      - path: .env
        required: false
    environment:
      PORT: 8000
      DATABASE_URL: postgresql://canasta@postgres/canasta
      # Apart from the URL, so that any character can be in it.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?Choose a password for the database}
      REDIS_URL: redis://redis:6379/0
      # Listed so that your shell can set them too.
      WEB_CONCURRENCY:
      CANASTA_ADDRESS_HEADER:
      CANASTA_CORS_ORIGINS:
      CANASTA_DAILY_COMPUTER:
      CANASTA_DAILY_DEALS:
      CANASTA_DAILY_GRACE_MINUTES:
      CANASTA_DAILY_REQUIRES_IDENTITY:
      CANASTA_DAILY_TIMEZONE:
      CANASTA_DATABASE_CONNECTIONS:
      CANASTA_FAIR_PLAY:
      CANASTA_IDENTITY_PROVIDERS:
      CANASTA_METRICS_TOKEN:
      CANASTA_NAME_ALLOWLIST:
      CANASTA_NAME_BLOCKLIST:
      CANASTA_RATE_LIMITS:
      CANASTA_SANDBOX:
      CANASTA_TRUSTED_PROXIES:
    # Loopback only: the public comes through a proxy, whose X-Forwarded-For the node believes.
    # To publish the port with no proxy in front, set CANASTA_TRUSTED_PROXIES=0. Requests arrive
    # from Docker's network and not from loopback, so /metrics needs CANASTA_METRICS_TOKEN.
    ports:
      - 127.0.0.1:8000:8000
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    # Requests in flight get 25 seconds to finish.
    stop_grace_period: 30s
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: canasta
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on its socket too early.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, canasta]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    # It holds only rate-limit counts, which are not worth saving.
    command: [redis-server, --save, ""]
    restart: unless-stopped

volumes:
  database:

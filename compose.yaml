# Demeanor on PostgreSQL, with one tenant:
#   POSTGRES_PASSWORD=… UPSTREAM_KEY=… APP_KEY=… docker compose up --build
# Your app then uses the base URL http://127.0.0.1:8000/v1, with APP_KEY as its API key.
# For a provider other than OpenAI, also set UPSTREAM_URL.
services:
  demeanor:
    build: {context: ., target: cpu}
    ports: ["127.0.0.1:8000:8000"]
    environment:
      DEMEANOR_CONFIG: /etc/demeanor.yaml
      DEMEANOR_STORE: postgresql://demeanor@postgres/demeanor
      DEMEANOR_WORKERS: 2
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      UPSTREAM_URL: ${UPSTREAM_URL:-https://api.openai.com/v1}
      UPSTREAM_KEY: ${UPSTREAM_KEY:?give the key for your provider}
      APP_KEY: ${APP_KEY:?choose the key that your app will send}
    configs: [{source: demeanor, target: /etc/demeanor.yaml}]
    depends_on: {postgres: {condition: service_healthy}}
    # Longer than server.shutdown_seconds, so that open streams can finish.
    stop_grace_period: 45s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: demeanor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "demeanor"]
      interval: 2s
      retries: 30
    restart: unless-stopped

configs:
  demeanor:
    # $$ leaves a variable for Demeanor to fill in, so that no key is written into the file.
    content: |
      upstreams:
        default: {base_url: "$${UPSTREAM_URL}", api_key: "$${UPSTREAM_KEY}"}
      tenants:
        app: {keys: ["$${APP_KEY}"]}

volumes:
  postgres:

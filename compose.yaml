# Demeanor on PostgreSQL. Set the three variables that it asks for, then: docker compose up --build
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
    content: |
      upstreams:
        default: {base_url: "$${UPSTREAM_URL}", api_key: "$${UPSTREAM_KEY}"}
      tenants:
        app: {keys: ["$${APP_KEY}"]}

volumes:
  postgres:

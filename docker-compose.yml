# Copy deploy/env.example to .env first. docs/hosting.md has the rest.
name: mysterium

x-mysterium: &mysterium
  build: { context: ., dockerfile: deploy/Dockerfile }
  env_file: .env
  environment:
    MYSTERIUM_DATABASE_URL: postgresql://mysterium:${POSTGRES_PASSWORD:?set it in .env}@postgres/mysterium
    MYSTERIUM_REDIS_URL: redis://redis
    MYSTERIUM_DATA_DIR: /home/mysterium
    MYSTERIUM_HOST: 0.0.0.0
    MYSTERIUM_PORT: "8080"
    MYSTERIUM_PUBLIC_URL: ${MYSTERIUM_PUBLIC_URL:-${HTTPS_DOMAIN:+https://${HTTPS_DOMAIN}}}
    # Only Caddy can reach the adapters, from an address that Docker picks among these.
    MYSTERIUM_TRUSTED_PROXIES: ${MYSTERIUM_TRUSTED_PROXIES:-} 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 fc00::/7
    MYSTERIUM_LOG_FORMAT: json
  init: true
  restart: unless-stopped
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-caddy: &caddy
  image: caddy:2
  volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
  restart: unless-stopped

services:
  # For this machine, or a reverse proxy of your own on it.
  http:
    <<: *caddy
    environment: { SITE: ":8080", TRUST: trusted_proxies private_ranges }
    ports: ["127.0.0.1:8080:8080"]

  # Runs only when a domain is set, so that ports 80 and 443 are otherwise left alone.
  https:
    <<: *caddy
    scale: 0${HTTPS_DOMAIN:+1}
    environment: { SITE: "${HTTPS_DOMAIN:-}", TRUST: "" }
    ports: ["80:80", "443:443"]

  migrate:
    <<: *mysterium
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  adapters:
    <<: *mysterium
    command: [serve]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8080/healthz')"]
      interval: 15s
      start_period: 30s

  workers:
    <<: *mysterium
    command: [worker]
    healthcheck:
      test: [CMD-SHELL, 'find "$$MYSTERIUM_DATA_DIR/worker.alive" -mmin -1 | grep -q .']
      interval: 15s
      start_period: 30s

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: mysterium
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["games:/var/lib/postgresql/data"]
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mysterium]
      interval: 5s
      retries: 12

  redis:
    image: valkey/valkey:8
    command: [valkey-server, --save, ""] # The database has all that matters.
    restart: unless-stopped
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 5s

volumes:
  games:
  certificates:

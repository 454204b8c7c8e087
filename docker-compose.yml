# Coulisses on a PostgreSQL server, with a mail catcher at http://localhost:8025. See docs/hosting.md.
services:
  app:
    build: .
    restart: unless-stopped
    ports:
      - '127.0.0.1:4000:4000'
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:4000}
      SECRET_KEY: ${SECRET_KEY:?set SECRET_KEY in .env}
      DATABASE_URL: postgres://coulisses:${POSTGRES_PASSWORD}@database/coulisses
      SMTP_URL: ${SMTP_URL:-smtp://mail:1025}
      MAIL_FROM: ${MAIL_FROM:-}
      AI_PROVIDER: ${AI_PROVIDER:-}
      AI_MODEL: ${AI_MODEL:-}
      AI_API_KEY: ${AI_API_KEY:-}
      AI_BASE_URL: ${AI_BASE_URL:-}
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-0}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: coulisses
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username coulisses
      interval: 2s
      retries: 30

  mail:
    image: axllent/mailpit
    restart: unless-stopped
    ports:
      - '127.0.0.1:8025:8025'

volumes:
  database:

# Coulisses on a PostgreSQL server, with a mail catcher at http://localhost:8025. See docs/hosting.md.
services:
  app:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 1m
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    ports:
      - '127.0.0.1:4000:4000'
    # Any setting of docs/settings.md.
    env_file:
      - path: .env
        required: false
    environment:
      SECRET_KEY: ${SECRET_KEY:?définissez SECRET_KEY dans .env}
      DATABASE_URL: postgres://coulisses:${POSTGRES_PASSWORD}@database/coulisses
      SMTP_URL: ${SMTP_URL:-smtp://mail:1025}
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: coulisses
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?définissez POSTGRES_PASSWORD dans .env}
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
  data:
  database:

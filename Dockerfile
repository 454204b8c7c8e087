# scripts/test-package.js runs the same install, and reads ENV, ENTRYPOINT, CMD and HEALTHCHECK from this file.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN node scripts/install-package.js /opt/coulisses

FROM node:24-bookworm-slim
COPY --from=build /opt/coulisses /usr/local
RUN install -d -o node -g node -m 700 /data
USER node
ENV HOST=0.0.0.0 PORT=4000 DATA_DIR=/data
VOLUME /data
EXPOSE 4000
HEALTHCHECK --start-period=2m --timeout=10s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["coulisses"]
CMD ["serve"]

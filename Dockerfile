FROM node:20-bookworm-slim AS pack
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:20-bookworm-slim
RUN --mount=from=pack,source=/tmp,target=/packed \
    npm install --global /packed/coulisses-*.tgz && npm cache clean --force && install -d -o node /data
USER node
ENV HOST=0.0.0.0 DATA_DIR=/data
EXPOSE 4000
ENTRYPOINT ["coulisses"]
CMD ["serve"]

# The site and its API in one process. See docs/deploying.md.
FROM node:22-slim

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
WORKDIR /app
RUN chown node:node /app
USER node

COPY --chown=node:node package.json package-lock.json ./
RUN npm ci --omit=dev && npm cache clean --force

COPY --chown=node:node . .
ARG SITE_URL
ENV SITE_URL=$SITE_URL
RUN npm run build && rm -rf .cache && mkdir data

VOLUME /app/data
EXPOSE 3000
HEALTHCHECK --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["node", "scripts/bundled.js", "serve"]

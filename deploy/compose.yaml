# Hosts the leagues that people add with /setup. docs/reference/online.md has the steps.
#   docker compose --file deploy/compose.yaml up --build --detach
name: commish

services:
  commish:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [serve, --host]
    user: "1000:1000" # the folder's owner, which `id -u` and `id -g` give
    volumes:
      # The whole folder, since Commish adds its secret to .env and keeps its list of leagues there.
      - type: bind
        source: ${HOME}/commish-host
        target: /league
        bind:
          create_host_path: false
    restart: unless-stopped
    stop_grace_period: 1m # for the steps that are under way
    cap_drop: [ALL]
    logging:
      driver: local # which discards old lines

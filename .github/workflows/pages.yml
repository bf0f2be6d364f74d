# Publishes the app. In the repository's settings, set Pages' source to "GitHub Actions".
# The variable FRIENDS_SERVER, if it is set, names a server for playing with friends.
name: Publish the app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: make app
        env:
          FRIENDS_SERVER: ${{ vars.FRIENDS_SERVER }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/app

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

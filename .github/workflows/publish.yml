# Builds on every merge and once a day, and publishes once a host is set up. See docs/deploying.md.
name: Publish

on:
  push:
    branches: [main]
  schedule:
    # 00:10 in India, which releases the articles dated that day.
    - cron: '40 18 * * *'
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      SITE_URL: ${{ vars.SITE_URL }}
      API_URL: ${{ vars.API_URL }}
      CLOUDFLARE_PROJECT: ${{ vars.CLOUDFLARE_PROJECT }}
      CLOUDFLARE_ACCOUNT_ID: ${{ vars.CLOUDFLARE_ACCOUNT_ID }}
      SSH_TARGET: ${{ vars.SSH_TARGET }}
      SSH_AFTERWARDS: ${{ vars.SSH_AFTERWARDS }}
      SSH_KNOWN_HOSTS: ${{ vars.SSH_KNOWN_HOSTS }}
    steps:
      - uses: actions/checkout@v6
        with:
          # The sitemap dates each page by its last commit.
          fetch-depth: 0
          persist-credentials: false
      - name: Check the host's settings
        env:
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          SSH_KEY: ${{ secrets.SSH_KEY }}
        run: bash deploy/publish.sh check
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - name: Restore the last build, to redo only what has changed and keep the scripts that open tabs need
        uses: actions/cache/restore@v5
        with:
          path: |
            .cache
            dist
          key: site-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: site-
      - run: npm ci --omit=dev
      - run: npm run build
      # Saved before publishing, since a run that fails later may still have reached a host.
      - uses: actions/cache/save@v5
        with:
          path: |
            .cache
            dist
          key: site-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: dist
          include-hidden-files: true
          retention-days: 7

      - name: Publish to Cloudflare Pages
        if: vars.CLOUDFLARE_PROJECT
        env:
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
        run: bash deploy/publish.sh cloudflare

      - name: Publish to your own server
        if: vars.SSH_TARGET && github.ref == 'refs/heads/main'
        env:
          SSH_KEY: ${{ secrets.SSH_KEY }}
        run: |
          install -d -m 700 ~/.ssh
          printenv SSH_KNOWN_HOSTS > ~/.ssh/known_hosts
          (umask 077 && printenv SSH_KEY | tr -d '\r' > ~/.ssh/id_ed25519)
          bash deploy/publish.sh server

      - name: Check that the forms can reach the API
        if: (vars.CLOUDFLARE_PROJECT || vars.SSH_TARGET) && github.ref == 'refs/heads/main'
        run: bash deploy/publish.sh forms

      - name: Say that no host is set up
        if: ${{ !vars.CLOUDFLARE_PROJECT && !vars.SSH_TARGET }}
        run: echo "Built, but not published. docs/deploying.md says how to set up a host." >> "$GITHUB_STEP_SUMMARY"

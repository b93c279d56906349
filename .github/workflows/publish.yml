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
    steps:
      - uses: actions/checkout@v6
        with:
          # The sitemap dates each page by its last commit.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v5
        with:
          path: .cache
          key: build-${{ github.run_id }}
          restore-keys: build-
      - run: npm ci --omit=dev
      - run: npm run build
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: dist
          include-hidden-files: true
          retention-days: 7

      - name: Refuse to publish without the site's address
        if: (vars.CLOUDFLARE_PROJECT || vars.SSH_TARGET) && !vars.SITE_URL
        run: |
          echo "::error::Set the SITE_URL variable, or every canonical link will name example.com."
          exit 1

      - name: Publish to Cloudflare Pages
        if: vars.CLOUDFLARE_PROJECT
        env:
          PROJECT: ${{ vars.CLOUDFLARE_PROJECT }}
          CLOUDFLARE_ACCOUNT_ID: ${{ vars.CLOUDFLARE_ACCOUNT_ID }}
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
        run: npx --yes wrangler@4 pages deploy dist/client --project-name "$PROJECT" --branch "$GITHUB_REF_NAME"

      - name: Publish to your own server
        if: vars.SSH_TARGET && github.ref == 'refs/heads/main'
        env:
          TARGET: ${{ vars.SSH_TARGET }}
          AFTERWARDS: ${{ vars.SSH_AFTERWARDS }}
          KNOWN_HOSTS: ${{ vars.SSH_KNOWN_HOSTS }}
          KEY: ${{ secrets.SSH_KEY }}
        run: |
          install -d -m 700 ~/.ssh
          printenv KNOWN_HOSTS > ~/.ssh/known_hosts
          (umask 077 && printenv KEY > ~/.ssh/id_ed25519)
          # Only client/ is pruned, so that a wrong target cannot delete a database.
          rsync --recursive --checksum --compress --delay-updates --delete-after dist/client/ "$TARGET/client/"
          rsync --recursive --checksum --compress --exclude /client dist/ "$TARGET/"
          if [ -n "$AFTERWARDS" ]; then ssh -- "${TARGET%%:*}" "$AFTERWARDS"; fi

      - name: Say that no host is set up
        if: ${{ !vars.CLOUDFLARE_PROJECT && !vars.SSH_TARGET }}
        run: echo "Built, but not published. docs/deploying.md says how to set up a host." >> "$GITHUB_STEP_SUMMARY"

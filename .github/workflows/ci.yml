name: CI

on:
  push:
    branches: ['**']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  content:
    name: Content
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          # The check compares addresses with the commit where this branch left its base.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Check the content
        env:
          # The main branch is its own base, so a push to it is compared with what it replaced.
          BEFORE: ${{ github.ref_name == github.event.repository.default_branch && github.event.before || '' }}
        run: |
          options=(--format github)
          if git cat-file -e "$BEFORE^{commit}" 2>/dev/null; then options+=(--base "$BEFORE"); fi
          npm run --silent check -- "${options[@]}"

  test:
    name: Tests
    # A branch of this repository has been tested on its push.
    if: github.event_name == 'push' || github.event.pull_request.head.repo.full_name != github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          # The oldest Node that the project supports.
          node-version: '20.19'
          cache: npm
      - run: npm test

  pages:
    name: Changed pages
    if: github.event_name == 'pull_request'
    needs: content
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: List the changed pages and take screenshots
        run: npm run --silent screenshots
      - id: upload
        uses: actions/upload-artifact@v6
        with:
          name: screenshots
          path: screenshots/
          if-no-files-found: ignore
          retention-days: 14
      - name: Link to the screenshots
        if: steps.upload.outputs.artifact-url != ''
        env:
          URL: ${{ steps.upload.outputs.artifact-url }}
        run: printf '\n[Download the phone and desktop screenshots](%s)\n' "$URL" >> "$GITHUB_STEP_SUMMARY"

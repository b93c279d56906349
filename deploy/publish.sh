#!/usr/bin/env bash
# The steps of .github/workflows/publish.yml, run from the folder that holds dist/. See docs/deploying.md.
set -eo pipefail

fail() {
  echo "::error::$*"
  exit 1
}

need() {
  if [ -z "${!1}" ]; then
    echo "::error::Set $1 in the repository's settings. $2"
    missing=true
  fi
}

check() {
  if [ -n "$CLOUDFLARE_PROJECT$SSH_TARGET" ]; then
    need SITE_URL 'Without it, every canonical link names example.com.'
  fi
  if [ -n "$CLOUDFLARE_PROJECT" ]; then
    need API_URL 'Cloudflare Pages serves only files, so the forms need the address of your server.'
    need CLOUDFLARE_ACCOUNT_ID 'It is a variable.'
    need CLOUDFLARE_API_TOKEN 'It is a secret, with permission to edit Cloudflare Pages.'
  fi
  if [ -n "$SSH_TARGET" ]; then
    need SSH_KNOWN_HOSTS 'It is a variable: what ssh-keyscan prints for your server.'
    need SSH_KEY 'It is a secret: the private key of the account in SSH_TARGET.'
    [[ $SSH_TARGET == *:?* ]] || fail 'Write SSH_TARGET with its folder, as in deploy@host:/srv/company-site.'
  fi
  [ -z "$missing" ]
}

cloudflare() {
  # Cloudflare compresses for itself, and the build's brotli copies would count towards its limit of files.
  pages=$(mktemp -d)
  trap 'rm -rf "$pages"' EXIT
  cp -R dist/client/. "$pages"
  find "$pages" -name '*.br' | while read -r copy; do [ ! -f "${copy%.br}" ] || rm "$copy"; done
  # This fails once the project exists, so what it says matters only if the upload fails too.
  creation=$(npx --yes wrangler@4 pages project create "$CLOUDFLARE_PROJECT" --production-branch main 2>&1) || true
  npx --yes wrangler@4 pages deploy "$pages" --project-name "$CLOUDFLARE_PROJECT" --branch "$GITHUB_REF_NAME" || {
    echo "Creating the project gave: $creation"
    fail 'Cloudflare did not take the site. Its reason is in the log.'
  }
}

server() {
  local copy=(rsync --recursive --checksum --compress --mkpath)
  # New scripts arrive before the pages that name them.
  "${copy[@]}" dist/client/assets/ "$SSH_TARGET/client/assets/"
  # Only client/ is pruned, so that a wrong target cannot delete a database.
  "${copy[@]}" --delay-updates --delete-after dist/client/ "$SSH_TARGET/client/"
  # The server installs the one package for its own processor.
  "${copy[@]}" --exclude /client --exclude /server/node_modules dist/ "$SSH_TARGET/"
  if [ -n "$SSH_AFTERWARDS" ]; then ssh -- "${SSH_TARGET%%:*}" "$SSH_AFTERWARDS"; fi
}

# Asks the API as a visitor's browser would.
forms() {
  local api=${API_URL:-$SITE_URL} site
  site=$(cut -d / -f 1-3 <<<"$SITE_URL")
  reply=$(curl --silent --show-error --include --max-time 20 --retry 3 --header "Origin: $site" "${api%/}/api/health") || true
  [[ $reply == *'"status":"ok"'* ]] ||
    fail "The pages are published, but no form can be sent: ${api%/}/api/health is not well. Start the server, or set API_URL to where it runs."
  [[ $(cut -d / -f 1-3 <<<"$api") == "$site" ]] || grep -qi '^access-control-allow-origin:' <<<"$reply" ||
    fail "The pages are published, but no form can be sent. Add $site to ALLOWED_ORIGINS on the server."
}

case $1 in
  check | cloudflare | server | forms) "$1" ;;
  *) fail 'Usage: deploy/publish.sh check|cloudflare|server|forms' ;;
esac

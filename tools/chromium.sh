#!/bin/sh
# Makes sure that the browser tests have a Chromium, or says how to get one.
set -eu

[ -n "${CHROMIUM:-}" ] && exit 0
for name in chromium chromium-browser google-chrome; do
	command -v "$name" >/dev/null && exit 0
done

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive exec apt-get install -y -qq --no-install-recommends chromium chromium-headless-shell fonts-wqy-microhei
fi

cat >&2 <<'END'
The browser tests need Chromium. Install it:
  Debian   sudo apt-get install chromium chromium-headless-shell
  Ubuntu   sudo snap install chromium
  Fedora   sudo dnf install chromium
or set CHROMIUM to the path of a Chromium or Chrome that you have, for example on macOS:
  export CHROMIUM="/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
END
exit 1

#!/bin/sh
# Installs Firefox and WebKit where it can. The tour skips a browser that is missing.
set -u

missing=
command -v firefox-esr >/dev/null || command -v firefox >/dev/null || missing=firefox-esr
for name in WebKitWebDriver xvfb-run xauth; do
	command -v "$name" >/dev/null || { missing="$missing webkit2gtk-driver xvfb xauth"; break; }
done
[ -z "$missing" ] && exit 0

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing && exit 0
fi
echo "The tour in Firefox or WebKit is skipped. On Debian it needs: sudo apt-get install" $missing >&2

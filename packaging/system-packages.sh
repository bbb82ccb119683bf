#!/bin/sh
# Install what the window needs from Debian or Ubuntu, if any of it is missing.
# Any arguments are further packages. Other systems' desktops have these libraries already.
set -eu

packages="fontconfig fonts-dejavu-core fonts-ipaexfont-gothic
libdbus-1-3 libegl1 libgl1 libglib2.0-0 libwayland-cursor0
libwayland-egl1 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0
libxcb-render-util0 libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0 $*"

command -v apt-get >/dev/null || exit 0
[ $# -gt 0 ] || python3 -c 'import ensurepip' 2>/dev/null || packages="$packages python3-venv"

missing=""
for package in $packages; do
    # Newer releases give some libraries a t64 suffix.
    dpkg-query -W -f '${Status}\n' "$package" "${package}t64" 2>/dev/null |
        grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing system packages:$missing" >&2
as_root=""
[ "$(id -u)" -eq 0 ] || as_root="sudo"
# One unreachable package source must not stop us: the install below says if it mattered.
$as_root apt-get update -qq || true
# shellcheck disable=SC2086 # The list is meant to be split.
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2

#!/bin/sh
# Adds Fordwright to this user's applications menu, and opens maps with it.
# Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data="${XDG_DATA_HOME:-$HOME/.local/share}"
menu="$data/applications"
mkdir -p "$menu" "$data/mime/packages"
cp "$here/fordwright-mime.xml" "$data/mime/packages/"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/fordwright.desktop"
    printf 'Exec="%s/fordwright" %%f\nIcon=%s/fordwright.png\n' "$here" "$here"
} > "$menu/fordwright.desktop"
if command -v update-mime-database > /dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database > /dev/null; then update-desktop-database "$menu"; fi
echo "Fordwright is in your applications menu."

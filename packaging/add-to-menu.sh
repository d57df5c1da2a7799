#!/bin/sh
# Adds Fordwright to this user's applications menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/fordwright.desktop"
    printf 'Exec="%s/fordwright" %%f\nIcon=%s/fordwright.png\n' "$here" "$here"
} > "$menu/fordwright.desktop"
echo "Fordwright is in your applications menu."

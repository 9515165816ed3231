#!/bin/sh
# Lists the game, with its icon, among your applications. Run it again if you move this folder.
set -eu
here=$(dirname -- "$(readlink -f -- "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps"
cp -f "$here/_internal/game/assets/icon.svg" "$data/icons/hicolor/scalable/apps/beamwright.svg"
ln -sf "$here/beamwright.desktop" "$data/applications/beamwright.desktop"
echo "Beamwright is now in the menu of applications."

#!/bin/sh
# Puts Blackjack in this user's application menu. The game also runs without this.
set -eu
cd "$(dirname "$0")"
data=${XDG_DATA_HOME:-$HOME/.local/share}
install -D -m 755 blackjack "$HOME/.local/bin/blackjack"
install -D -m 644 blackjack.png "$data/icons/hicolor/256x256/apps/blackjack.png"
mkdir -p "$data/applications"
# A desktop's PATH may lack ~/.local/bin.
{ grep -v '^Exec=' blackjack.desktop; echo "Exec=\"$HOME/.local/bin/blackjack\""; } >"$data/applications/blackjack.desktop"
echo "Blackjack is in your application menu."

#!/usr/bin/env bash
# Endless Sky itself loads a new plugin and an edited copy of its own map, and must not complain of either.
set -euo pipefail
PATH=$PATH:/usr/games
game=/usr/share/games/endless-sky
export XDG_RUNTIME_DIR=$PWD SDL_VIDEODRIVER=dummy ALSOFT_DRIVERS=null

# complaints CONFIG [ARGUMENT...] prints what the game dislikes. Once it has loaded everything and listed its ships, it
# ends for want of a window.
complaints() {
    mkdir -p "$1/saves"
    endless-sky -s -c "$@" >"$1/ships.tsv" 2>"$1/said.txt" || true
    grep -q '^Unable to create window' "$1/said.txt" && [[ -s $1/ships.tsv ]] || echo "The game did not finish loading."
    grep -v '^Unable to create window' "$1/said.txt" || true
}
loads() {
    local said
    said=$(complaints "$@")
    [[ -z $said ]] || { echo "$said" >&2; exit 1; }
}

mkdir -p new/plugins
"$CLI" export "$SAMPLE" new/plugins/sample --format endless-sky --set link_from=Rutilicus
loads new

# The check must be able to fail.
cp -r new broken
sed -i 's/^\tpos /\tsop /' broken/plugins/sample/data/map.txt
[[ $(complaints broken) == *unrecognized* ]]

# The game quotes the name as it has read it, with the space that sets it apart from its own Sol.
cp "$SAMPLE" twin.galaxy
"$CLI" edit twin.galaxy --where 'id = 20' --set name=Sol
mkdir -p twin/plugins
"$CLI" export twin.galaxy twin/plugins/twin --format endless-sky --where 'id = 20'
sed -i 's/^\tpos /\tsop /' twin/plugins/twin/data/map.txt
[[ $(complaints twin) == *'system "Sol "'* ]]

"$CLI" import "$game/data" --out game.galaxy
"$CLI" export game.galaxy untouched --format endless-sky
for file in untouched/*.txt; do
    cmp "$file" "$game/data/${file#untouched/}"
done

"$CLI" edit game.galaxy --where 'name = Sol' --set 'name=Old "Home"' x=-410 stations=5
"$CLI" delete game.galaxy --where 'name = Mizar'
"$CLI" add game.galaxy --set name=Newcomer x=-420 y=-130 faction=Republic station=true
"$CLI" lane game.galaxy Newcomer Vega
"$CLI" export game.galaxy edited --format endless-sky
mkdir resources
cp -r "$game/data" "$game/credits.txt" "$game/keys.txt" resources
ln -s "$game/images" "$game/sounds" resources
cp edited/*.txt resources/data
grep -q '^system "\?Newcomer' resources/data/map.txt
loads plain -r "$PWD/resources"

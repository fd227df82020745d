#!/usr/bin/env bash
# stage.sh [PAGE]
# Makes the galaxy that most pages of the manual speak of. With a PAGE, adds what only that page takes for granted.
set -euo pipefail

# Runs a command on my.galaxy.
on() {
    starwright-cli "$1" my.galaxy "${@:2}"
}

make_galaxy() {
    on generate --stars 2000 --seed 1 --set radius=16000
    on edit --where 'id = 1' --set name=Sol x=0 y=0 z=0
    on edit --where 'id = 2' --set name=Haven x=8 y=0 z=0 tags=start
    on edit --where 'id = 3' --set name=Vega x=16 y=5 z=0
    on edit --where 'id = 4' --set name=Vault x=0 y=900 z=0
    on lanes --connected
    on faction League --capital Sol --reach 4000
    on territories
}

# Makes NAME.galaxy, a copy in which a star has that name.
copy_with_name() {
    cp my.galaxy "$1.galaxy"
    starwright-cli edit "$1.galaxy" --where "id = $2" --set "name=$1"
}

make_tables() {
    on export tables --format csv-tables --where 'id <= 20'
    cp tables/{stars,lanes,stations}.csv .
    on query 'id <= 5' --fields name,x,y,z >canon.csv
    on query 'id > 5 and id <= 10' --fields name,x,y,z >more.csv
    printf '%s\n' solarSystemID,solarSystemName,x,y,z 1,One,0,0,0 2,Two,1e16,0,1e16 >mapSolarSystems.csv
    printf '%s\n' fromSolarSystemID,toSolarSystemID 1,2 2,1 >mapSolarSystemJumps.csv
    printf '%s\n' stationID,solarSystemID,stationName 7,1,Dock >staStations.csv
    mkdir systems
    cat >systems/one.xml <<'XML'
<system><name>One</name><rightascension>10 00 00</rightascension><declination>+20 00 00</declination>
<distance>12</distance><star><name>One</name><planet><name>One b</name><period>30</period></planet></star></system>
XML
}

# Leaves a repository in the middle of a merge, with a conflict in my.galaxy.
make_conflict() {
    git init -b ours
    git config user.name Test
    git config user.email test@example.org
    git add my.galaxy
    git commit -m Base
    git checkout -b theirs
    on edit --where 'id = 9' --set name=Theirs
    git commit -am Theirs
    git checkout ours
    on edit --where 'id = 9' --set name=Ours
    git commit -am Ours
    git merge theirs || true
}

case ${1:-} in
"") make_galaxy ;;
README | cli | generating | tutorial) rm my.galaxy ;;
editor)
    starwright-cli generate canon.galaxy --stars 10
    starwright-cli add canon.galaxy --set name=Canon
    ;;
endless-sky) on export endless-sky --format endless-sky --where 'id <= 50' ;;
import) make_tables ;;
names) printf '%s\n' Asgard Bifrost Fensalir Folkvang Gimle Glitnir Jotunheim Midgard Muspel Niflheim >norse.txt ;;
queries)
    on field security --type number
    on faction "Outer League"
    on filter Frontier --where 'x > 0'
    ;;
rules)
    on drive Scout --range 12
    on edit --where 'habitable > 0' --set station=true
    ;;
stations)
    on faction "Outer League" --capital Vault
    on territories
    ;;
stellaris) on export my_mod --format stellaris --where 'id <= 50' ;;
teamwork)
    cp my.galaxy base.galaxy
    cp my.galaxy monday.galaxy
    copy_with_name friday 12
    copy_with_name ours 7
    copy_with_name theirs 8
    make_conflict
    ;;
unity) mkdir Assets ;;
esac

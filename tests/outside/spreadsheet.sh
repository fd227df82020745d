#!/usr/bin/env bash
# LibreOffice opens an exported sheet and saves it again. Importing that must change nothing, and must take an edit.
# Nor may it undo what was changed in the galaxy since.
set -euo pipefail

cp "$SAMPLE" my.galaxy
id=20
for name in 2-3 1/2 MAR1 007 1E5 4472832130942575872 true ' Padded ' 13:30 5% '$5' '(5)' 1.5 1,5 2027-03-01 -Minus "'tis" \
    $'Two\nlines'; do
    "$CLI" edit my.galaxy --where "id = $((++id))" --set "name=$name" "source_id=$name"
done
"$CLI" edit my.galaxy --where "id = 50" --set x=2.375 y=1.5 z=0.000012345678901234567 mass=12.1
"$CLI" edit my.galaxy --where "id = 51" --set name=Before
"$CLI" export my.galaxy plain.csv --include-private
"$CLI" export my.galaxy placed.csv --axes godot --unit pc --scale 3
"$CLI" query my.galaxy pinned >pinned.txt
"$CLI" export my.galaxy before.json --include-private

# resave NAME LOCALE LANGUAGE_OF_OPENING SEPARATOR DETECTS_SPECIAL_NUMBERS
resave() {
    LC_ALL=$2.UTF-8 soffice "-env:UserInstallation=file://$PWD/profile-$2" --headless \
        --infilter="CSV:44,34,76,1,,$3,false,$5" --convert-to "csv:Text - txt - csv (StarCalc):$4,34,76,1,,0,false,true,true" \
        --outdir "$1" plain.csv placed.csv
    for sheet in plain placed; do
        if cmp -s $sheet.csv "$1/$sheet.csv"; then
            echo "LibreOffice left $1/$sheet.csv as it was, so it tests nothing." && exit 1
        fi
        cp my.galaxy back.galaxy
        "$CLI" import "$1/$sheet.csv" --into back.galaxy 2>&1 | tee report.txt
        grep -q "^Matched 300 .* Nothing changed" report.txt
        "$CLI" export back.galaxy after.json --include-private
        cmp before.json after.json
        "$CLI" query back.galaxy pinned | cmp pinned.txt -
    done
    sed s/Before/After/ "$1/plain.csv" >edited.csv
    "$CLI" import edited.csv --into back.galaxy 2>&1 | tee report.txt
    grep -q "Changed 1 .*(name: 1)" report.txt
    "$CLI" edit back.galaxy --where "id > 0" --set name=Later source_id=later x=7 y=8 mass=9
    "$CLI" import "$1/plain.csv" --into back.galaxy 2>&1 | tee report.txt
    grep -q "^Matched 300 .* Nothing changed" report.txt
}

resave english en_US 1033 44 false
resave english-special en_US 1033 44 true
resave german-commas de_DE 1033 59 true
grep -q ";2,375;1,5;" german-commas/plain.csv
resave german de_DE 1031 59 false
resave german-special de_DE 1031 59 true

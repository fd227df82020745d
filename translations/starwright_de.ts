<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The text is not valid UTF-8, or holds a null character.</source>
        <translation>Der Text ist kein gültiges UTF-8 oder enthält ein Nullzeichen.</translation>
    </message>
    <message>
        <source>There is not enough memory: this needs at least %1 MB more, and %2 MB are free. Close other programs, or work with fewer stars.</source>
        <translation>Nicht genug Arbeitsspeicher: Nötig sind mindestens %1 MB mehr, frei sind %2 MB. Schließen Sie andere Programme oder arbeiten Sie mit weniger Sternen.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or work with fewer stars.</source>
        <translation>Nicht genug Arbeitsspeicher. Schließen Sie andere Programme oder arbeiten Sie mit weniger Sternen.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>nothing that the map shows</source>
        <translation>nichts, was die Karte zeigt</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Celestia&apos;s names cannot hold a colon or a line break, nor a planet&apos;s a slash. They became a hyphen or a space in the systems of %1.</source>
        <translation>Namen in Celestia dürfen weder Doppelpunkt noch Zeilenumbruch enthalten, Planetennamen auch keinen Schrägstrich. In den Systemen von %1 wurden sie zu Bindestrich oder Leerzeichen.</translation>
    </message>
    <message>
        <source>Celestia&apos;s names cannot hold a colon or a line break, nor a planet&apos;s a slash. They become a hyphen or a space.</source>
        <translation>Namen in Celestia dürfen weder Doppelpunkt noch Zeilenumbruch enthalten, Planetennamen auch keinen Schrägstrich. Sie werden zu Bindestrich oder Leerzeichen.</translation>
    </message>
    <message>
        <source>The clipboard takes at most %1 MB of text. Take fewer rows or columns at a time.</source>
        <translation>Die Zwischenablage fasst höchstens %1 MB Text. Nehmen Sie weniger Zeilen oder Spalten auf einmal.</translation>
    </message>
    <message>
        <source>At most %1 rows can be pasted at a time.</source>
        <translation>Es lassen sich höchstens %1 Zeilen auf einmal einfügen.</translation>
    </message>
    <message>
        <source>Row %1 has a quote that is never closed, or text after a closing quote.</source>
        <translation>Zeile %1 hat ein nicht geschlossenes Anführungszeichen oder Text nach einem schließenden.</translation>
    </message>
    <message>
        <source>At most %1 columns can be pasted at a time.</source>
        <translation>Es lassen sich höchstens %1 Spalten auf einmal einfügen.</translation>
    </message>
    <message>
        <source>Copying rows</source>
        <translation>Zeilen werden kopiert</translation>
    </message>
    <message>
        <source>The clipboard takes at most %1 stars. Select fewer, or use File &gt; Export.</source>
        <translation>Die Zwischenablage fasst höchstens %1 Sterne. Wählen Sie weniger aus oder verwenden Sie Datei &gt; Exportieren.</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;. Check how you map columns (--map).</source>
        <translation>Es gibt keine Spalte „%1“. Prüfen Sie die Spaltenzuordnung (--map).</translation>
    </message>
    <message>
        <source>Columns %1 and %2 both give &quot;%3&quot;. Map columns to choose one, as in %4=%1 (--map).</source>
        <translation>Die Spalten %1 und %2 liefern beide „%3“. Wählen Sie eine per Spaltenzuordnung, etwa %4=%1 (--map).</translation>
    </message>
    <message>
        <source>A column cannot become a new choice or star field. Import it as a text, and change that.</source>
        <translation>Eine Spalte kann kein neues Auswahl- oder Sternfeld werden. Importieren Sie sie als Text und ändern Sie das danach.</translation>
    </message>
    <message>
        <source>A galaxy may have at most %1 custom fields.</source>
        <translation>Eine Galaxie darf höchstens %1 eigene Felder haben.</translation>
    </message>
    <message>
        <source>From the column &quot;%1&quot;.</source>
        <translation>Aus der Spalte „%1“.</translation>
    </message>
    <message>
        <source>For a spreadsheet</source>
        <translation>Für eine Tabellenkalkulation</translation>
    </message>
    <message>
        <source>Marks the id column, so that the sheet can update this galaxy, and keeps text from being run as a formula. Turn it off for a game or a script.</source>
        <translation>Markiert die Spalte id, damit das Tabellenblatt diese Galaxie aktualisieren kann, und verhindert, dass Text als Formel ausgeführt wird. Für ein Spiel oder Skript ausschalten.</translation>
    </message>
    <message>
        <source>CSV table of stars</source>
        <translation>CSV-Tabelle der Sterne</translation>
    </message>
    <message>
        <source>CSV tables of stars, lanes, bodies and stations</source>
        <translation>CSV-Tabellen der Sterne, Sternstraßen, Himmelskörper und Stationen</translation>
    </message>
    <message>
        <source>Keeps text from being run as a formula. Turn it off for a game or a script.</source>
        <translation>Verhindert, dass Text als Formel ausgeführt wird. Für ein Spiel oder Skript ausschalten.</translation>
    </message>
    <message>
        <source>Table of bodies</source>
        <translation>Tabelle der Himmelskörper</translation>
    </message>
    <message>
        <source>Writes every planet and moon, which is by far the largest table.</source>
        <translation>Schreibt jeden Planeten und Mond; das ist die mit Abstand größte Tabelle.</translation>
    </message>
    <message>
        <source>A spaceport has no name apart from its world&apos;s, so these names are left out: %1.</source>
        <translation>Ein Raumhafen hat keinen anderen Namen als seine Welt, daher entfallen diese Namen: %1.</translation>
    </message>
    <message>
        <source>The stars within a system have no names in Endless Sky, so these are left out: %1.</source>
        <translation>Die Sterne innerhalb eines Systems haben in Endless Sky keine Namen, daher entfallen diese: %1.</translation>
    </message>
    <message>
        <source>The owners of these stations are no factions, and are left out: %1.</source>
        <translation>Die Besitzer dieser Stationen sind keine Fraktionen und entfallen: %1.</translation>
    </message>
    <message>
        <source>%1: Lines can be indented at most %2 levels deep.</source>
        <translation>%1: Zeilen dürfen höchstens %2 Ebenen tief eingerückt sein.</translation>
    </message>
    <message>
        <source>Endless Sky map</source>
        <translation>Karte für Endless Sky</translation>
    </message>
    <message>
        <source>Endless Sky plugin</source>
        <translation>Plugin für Endless Sky</translation>
    </message>
    <message>
        <source>Reading the map</source>
        <translation>Karte wird gelesen</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is too large: a map can have at most %2 MB in %3 files. Import only the files that hold its systems and planets.</source>
        <translation>%1 ist zu groß: Eine Karte darf höchstens %2 MB in %3 Dateien haben. Importieren Sie nur die Dateien mit ihren Systemen und Planeten.</translation>
    </message>
    <message>
        <source>Two of the files would both be exported as %1. Import the folder that holds both.</source>
        <translation>Zwei der Dateien würden beide als %1 exportiert. Importieren Sie den Ordner, der beide enthält.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>Links to systems that these files do not place are kept, but are no lanes: %1.</source>
        <translation>Verbindungen zu Systemen, die diese Dateien nicht platzieren, bleiben erhalten, sind aber keine Sternstraßen: %1.</translation>
    </message>
    <message>
        <source>Links from a system to itself are kept, but are no lanes: %1.</source>
        <translation>Verbindungen eines Systems zu sich selbst bleiben erhalten, sind aber keine Sternstraßen: %1.</translation>
    </message>
    <message>
        <source>Links are listed twice: %1.</source>
        <translation>Verbindungen sind doppelt aufgeführt: %1.</translation>
    </message>
    <message>
        <source>Orbits have values that are not numbers: %1.</source>
        <translation>Umlaufbahnen haben Werte, die keine Zahlen sind: %1.</translation>
    </message>
    <message>
        <source>Objects have a period of 0, by which the game divides: %1.</source>
        <translation>Objekte haben die Umlaufzeit 0, durch die das Spiel teilt: %1.</translation>
    </message>
    <message>
        <source>Quotes are never closed: %1.</source>
        <translation>Anführungszeichen werden nicht geschlossen: %1.</translation>
    </message>
    <message>
        <source>Positions are not two numbers: %1.</source>
        <translation>Positionen bestehen nicht aus zwei Zahlen: %1.</translation>
    </message>
    <message>
        <source>Systems are placed again further on, and the last position counts: %1.</source>
        <translation>Systeme werden später erneut platziert, und die letzte Position zählt: %1.</translation>
    </message>
    <message>
        <source>Systems with no position, such as patches to the game&apos;s own, are kept but not shown: %1.</source>
        <translation>Systeme ohne Position, etwa Änderungen an denen des Spiels, bleiben erhalten, werden aber nicht gezeigt: %1.</translation>
    </message>
    <message>
        <source>The galaxy&apos;s copy of %1 does not match its stars. Import the map again.</source>
        <translation>Die Kopie von %1 in der Galaxie passt nicht zu ihren Sternen. Importieren Sie die Karte erneut.</translation>
    </message>
    <message>
        <source>Writing stars</source>
        <translation>Sterne werden geschrieben</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The map has more governments than the %1 factions of a galaxy.</source>
        <translation>Die Karte hat mehr Regierungen als die %1 Fraktionen einer Galaxie.</translation>
    </message>
    <message>
        <source>Reading systems</source>
        <translation>Systeme werden gelesen</translation>
    </message>
    <message>
        <source>%1: %2 Nothing was imported.</source>
        <translation>%1: %2 Nichts wurde importiert.</translation>
    </message>
    <message>
        <source>A scale, unit, frame or encoding does not apply to an Endless Sky map.</source>
        <translation>Maßstab, Einheit, Bezugssystem und Kodierung gelten nicht für eine Karte von Endless Sky.</translation>
    </message>
    <message>
        <source>%1 (Endless Sky map)</source>
        <translation>%1 (Karte für Endless Sky)</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1 (ID %2)</translation>
    </message>
    <message>
        <source>Endless Sky compares every pair of systems, and cannot bear %1 of them. Export a region of at most %2 stars, chosen by a filter or a selection.</source>
        <translation>Endless Sky vergleicht alle Systeme paarweise und verkraftet keine %1 davon. Exportieren Sie per Filter oder Auswahl einen Bereich mit höchstens %2 Sternen.</translation>
    </message>
    <message>
        <source>Endless Sky compares every pair of systems, so %1 of them will slow it. Its own map has about 600.</source>
        <translation>Endless Sky vergleicht alle Systeme paarweise, daher werden %1 davon das Spiel bremsen. Seine eigene Karte hat etwa 600.</translation>
    </message>
    <message>
        <source>Endless Sky needs a name for each system, so these stars are written as &quot;Star&quot; and their id: %1.</source>
        <translation>Endless Sky braucht für jedes System einen Namen, daher werden diese Sterne als „Star“ mit ihrer ID geschrieben: %1.</translation>
    </message>
    <message>
        <source>Endless Sky knows a system by its name, so all but one of the stars that share a name are written with a number after it: %1.</source>
        <translation>Endless Sky erkennt ein System am Namen, daher erhalten gleichnamige Sterne bis auf einen eine angehängte Nummer: %1.</translation>
    </message>
    <message>
        <source>Endless Sky cannot hold a line break in a name, or both &quot; and `. They are written as a space and an apostrophe: %1.</source>
        <translation>In Endless Sky darf ein Name keinen Zeilenumbruch und nicht zugleich &quot; und ` enthalten. Sie werden als Leerzeichen und Apostroph geschrieben: %1.</translation>
    </message>
    <message>
        <source>The map of Endless Sky is flat, so the stars&apos; heights are left out.</source>
        <translation>Die Karte von Endless Sky ist flach, daher entfallen die Höhen der Sterne.</translation>
    </message>
    <message>
        <source>The wormholes of these stars are written as ordinary links: %1.</source>
        <translation>Die Wurmlöcher dieser Sterne werden als gewöhnliche Verbindungen geschrieben: %1.</translation>
    </message>
    <message>
        <source>These stars have no lanes, so a ship needs a jump drive to travel among them.</source>
        <translation>Diese Sterne haben keine Sternstraßen, daher braucht ein Schiff zwischen ihnen einen Sprungantrieb.</translation>
    </message>
    <message>
        <source>Missions or other lines still name systems or planets that are not in the export, and need your attention: %1.</source>
        <translation>Missionen oder andere Zeilen nennen noch Systeme oder Planeten, die nicht im Export sind, und müssen geprüft werden: %1.</translation>
    </message>
    <message>
        <source>Endless Sky cannot hold the names of some factions, which are written as: %1.</source>
        <translation>Endless Sky kann die Namen mancher Fraktionen nicht aufnehmen; sie werden so geschrieben: %1.</translation>
    </message>
    <message>
        <source>Endless Sky needs a name of its own for each planet and station, with no line break and not both &quot; and `. These are written in place of others: %1.</source>
        <translation>Endless Sky braucht für jeden Planeten und jede Station einen eigenen Namen, ohne Zeilenumbruch und nicht zugleich mit &quot; und `. Diese werden anstelle anderer geschrieben: %1.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Plugin name</source>
        <translation>Plugin-Name</translation>
    </message>
    <message>
        <source>What the game&apos;s list of plugins calls a new plugin.</source>
        <translation>Wie ein neues Plugin in der Plugin-Liste des Spiels heißt.</translation>
    </message>
    <message>
        <source>Link length</source>
        <translation>Verbindungslänge</translation>
    </message>
    <message>
        <source>A new plugin is scaled so that its median link is this long, as the game&apos;s own is 62. With 0, a light year is one unit.</source>
        <translation>Ein neues Plugin wird so skaliert, dass seine Verbindungen im Median so lang sind; im Spiel selbst sind es 62. Bei 0 ist ein Lichtjahr eine Einheit.</translation>
    </message>
    <message>
        <source>Beside the game&apos;s map</source>
        <translation>Neben der Karte des Spiels</translation>
    </message>
    <message>
        <source>Puts a new plugin&apos;s stars to the right of the game&apos;s own, not among them.</source>
        <translation>Setzt die Sterne eines neuen Plugins rechts neben die des Spiels statt dazwischen.</translation>
    </message>
    <message>
        <source>Link from</source>
        <translation>Verbindung von</translation>
    </message>
    <message>
        <source>A system of the game, such as Rutilicus, from which a link leads to a new plugin&apos;s stars.</source>
        <translation>Ein System des Spiels, etwa Rutilicus, von dem eine Verbindung zu den Sternen eines neuen Plugins führt.</translation>
    </message>
    <message>
        <source>There are no stars to write as a plugin.</source>
        <translation>Es gibt keine Sterne, die sich als Plugin schreiben ließen.</translation>
    </message>
    <message>
        <source>The plugin has a star &quot;%1&quot; of its own, which would replace the game&apos;s. Rename it, or link from another system.</source>
        <translation>Das Plugin hat einen eigenen Stern „%1“, der den des Spiels ersetzen würde. Benennen Sie ihn um oder verbinden Sie von einem anderen System aus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an angle such as 14 39 36, up to %2.</source>
        <translation>„%1“ ist kein Winkel wie 14 39 36, bis höchstens %2.</translation>
    </message>
    <message>
        <source>The system has no name.</source>
        <translation>Das System hat keinen Namen.</translation>
    </message>
    <message>
        <source>the Open Exoplanet Catalogue</source>
        <translation>Open Exoplanet Catalogue</translation>
    </message>
    <message>
        <source>%1 Nothing was imported. Fix the file, or skip bad systems (--skip-bad-rows).</source>
        <translation>%1 Nichts wurde importiert. Korrigieren Sie die Datei oder überspringen Sie fehlerhafte Systeme (--skip-bad-rows).</translation>
    </message>
    <message>
        <source>The settings for tables do not apply to XML: %1.</source>
        <translation>Die Einstellungen für Tabellen gelten nicht für XML: %1.</translation>
    </message>
    <message>
        <source>A binary needs two stars or binaries, not %1.</source>
        <translation>Ein Doppelsystem braucht zwei Sterne oder Doppelsysteme, nicht %1.</translation>
    </message>
    <message>
        <source>The XML is broken: %1</source>
        <translation>Das XML ist fehlerhaft: %1</translation>
    </message>
    <message>
        <source>An Open Exoplanet Catalogue file has &lt;system&gt; here, not &lt;%1&gt;.</source>
        <translation>Eine Datei des Open Exoplanet Catalogue hat hier &lt;system&gt;, nicht &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>A &lt;%1&gt; cannot stand here.</source>
        <translation>Ein &lt;%1&gt; darf hier nicht stehen.</translation>
    </message>
    <message>
        <source>Bodies are nested deeper than the limit of %1.</source>
        <translation>Himmelskörper sind tiefer verschachtelt als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The system has more than the limit of %1 bodies.</source>
        <translation>Das System überschreitet die Grenze von %1 Himmelskörpern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1 is outside the range from %2 to %3.</source>
        <translation>%1 liegt außerhalb des Bereichs von %2 bis %3.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>%1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 überschreitet die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;. The formats are: %2.</source>
        <translation>Es gibt kein Format „%1“. Die Formate sind: %2.</translation>
    </message>
    <message>
        <source>Any table</source>
        <translation>Beliebige Tabelle</translation>
    </message>
    <message>
        <source>Open Exoplanet Catalogue XML</source>
        <translation>Open-Exoplanet-Catalogue-XML</translation>
    </message>
    <message>
        <source>Stellaris scenario or mod</source>
        <translation>Stellaris-Szenario oder -Mod</translation>
    </message>
    <message>
        <source>Starwright JSON</source>
        <translation>Starwright-JSON</translation>
    </message>
    <message>
        <source>JSON with stars, systems and stations</source>
        <translation>JSON mit Sternen, Systemen und Stationen</translation>
    </message>
    <message>
        <source>SQLite database for a game</source>
        <translation>SQLite-Datenbank für ein Spiel</translation>
    </message>
    <message>
        <source>glTF scene of points and lines</source>
        <translation>glTF-Szene aus Punkten und Linien</translation>
    </message>
    <message>
        <source>Celestia add-on</source>
        <translation>Celestia-Add-on</translation>
    </message>
    <message>
        <source>Tables, catalogues and maps</source>
        <translation>Tabellen, Kataloge und Karten</translation>
    </message>
    <message>
        <source>The extension of %1 names no format. Change it, or choose a format (--format) from: %2.</source>
        <translation>Die Endung von %1 bezeichnet kein Format. Ändern Sie sie oder wählen Sie ein Format (--format) aus: %2.</translation>
    </message>
    <message>
        <source>Planets, moons and stations</source>
        <translation>Planeten, Monde und Stationen</translation>
    </message>
    <message>
        <source>Writes every body of each star&apos;s system. Without them the file is about a seventh of the size.</source>
        <translation>Schreibt alle Himmelskörper jedes Systems. Ohne sie hat die Datei etwa ein Siebtel der Größe.</translation>
    </message>
    <message>
        <source>The positions are too large for glTF. Choose a larger unit or a smaller scale.</source>
        <translation>Die Positionen sind zu groß für glTF. Wählen Sie eine größere Einheit oder einen kleineren Maßstab.</translation>
    </message>
    <message>
        <source>A glTF scene needs at least one star.</source>
        <translation>Eine glTF-Szene braucht mindestens einen Stern.</translation>
    </message>
    <message>
        <source>A glTF file holds at most 4 GB. Export fewer stars, or one file a sector.</source>
        <translation>Eine glTF-Datei fasst höchstens 4 GB. Exportieren Sie weniger Sterne oder eine Datei je Sektor.</translation>
    </message>
    <message>
        <source>Writing failed: %1.</source>
        <translation>Schreiben fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>A star&apos;s id is not imported. Map the column to source_id instead.</source>
        <translation>Die id eines Sterns wird nicht importiert. Ordnen Sie die Spalte stattdessen source_id zu.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; cannot be imported. %2</source>
        <translation>Das Feld „%1“ kann nicht importiert werden. %2</translation>
    </message>
    <message>
        <source>The scale must be a number above zero.</source>
        <translation>Der Maßstab muss eine Zahl größer als null sein.</translation>
    </message>
    <message>
        <source>There is no encoding &quot;%1&quot;. Try UTF-8, UTF-16LE or windows-1252.</source>
        <translation>Es gibt keine Kodierung „%1“. Versuchen Sie UTF-8, UTF-16LE oder windows-1252.</translation>
    </message>
    <message>
        <source>The value is missing.</source>
        <translation>Der Wert fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no kind of lane. Write ordinary or wormhole.</source>
        <translation>„%1“ ist keine Art von Sternstraße. Schreiben Sie ordinary oder wormhole.</translation>
    </message>
    <message>
        <source>This disagrees with the lane&apos;s kind.</source>
        <translation>Dies widerspricht der Art der Sternstraße.</translation>
    </message>
    <message>
        <source>The handedness must be right or left, and up must be y or z.</source>
        <translation>Die Händigkeit muss right oder left sein, und up muss y oder z sein.</translation>
    </message>
    <message>
        <source>The factions would be more than the %1 that a galaxy can have.</source>
        <translation>Es wären mehr als die %1 Fraktionen, die eine Galaxie haben kann.</translation>
    </message>
    <message>
        <source>A name cannot be blank, or have space round it.</source>
        <translation>Ein Name darf nicht leer oder von Leerraum umgeben sein.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is used twice.</source>
        <translation>Der Name „%1“ wird doppelt verwendet.</translation>
    </message>
    <message>
        <source>No star has the id %1.</source>
        <translation>Kein Stern hat die ID %1.</translation>
    </message>
    <message>
        <source>This is not a Starwright export, whose &quot;format&quot; is &quot;%1&quot;. Bring other stars in as a CSV table.</source>
        <translation>Dies ist kein Starwright-Export, dessen „format“ „%1“ lautet. Importieren Sie andere Sterne als CSV-Tabelle.</translation>
    </message>
    <message>
        <source>A later Starwright made this file. Upgrade to import it.</source>
        <translation>Diese Datei stammt von einem neueren Starwright. Aktualisieren Sie das Programm, um sie zu importieren.</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; among the factions.</source>
        <translation>„%1“ ist nicht unter den Fraktionen.</translation>
    </message>
    <message>
        <source>An index cannot list another index.</source>
        <translation>Ein Index darf keinen anderen Index aufführen.</translation>
    </message>
    <message>
        <source>This file has other fields than the one before it. Import one after the other.</source>
        <translation>Diese Datei hat andere Felder als die vorige. Importieren Sie sie nacheinander.</translation>
    </message>
    <message>
        <source>There is no file %1 in the index&apos;s folder.</source>
        <translation>Im Ordner des Index gibt es keine Datei %1.</translation>
    </message>
    <message>
        <source>This index lists files of another format. Import the folder, or %1.</source>
        <translation>Dieser Index führt Dateien eines anderen Formats auf. Importieren Sie den Ordner oder %1.</translation>
    </message>
    <message>
        <source>The star is too far away. %1</source>
        <translation>Der Stern ist zu weit entfernt. %1</translation>
    </message>
    <message>
        <source>An earlier star has the id %1 too. Give each its own.</source>
        <translation>Ein früherer Stern hat ebenfalls die ID %1. Geben Sie jedem eine eigene.</translation>
    </message>
    <message numerus="yes">
        <source>The planets of %Ln star(s) are not in the file. To keep them, export with bodies.</source>
        <translation>
            <numerusform>Die Planeten von %Ln Stern sind nicht in der Datei. Um sie zu behalten, exportieren Sie mit Himmelskörpern.</numerusform>
            <numerusform>Die Planeten von %Ln Sternen sind nicht in der Datei. Um sie zu behalten, exportieren Sie mit Himmelskörpern.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (Starwright JSON)</source>
        <translation>%1 (Starwright-JSON)</translation>
    </message>
    <message>
        <source>A lane cannot join a star to itself.</source>
        <translation>Eine Sternstraße kann einen Stern nicht mit sich selbst verbinden.</translation>
    </message>
    <message>
        <source>The lane ends at the id %1, which no star has.</source>
        <translation>Die Sternstraße endet bei der ID %1, die kein Stern hat.</translation>
    </message>
    <message>
        <source>Another lane joins these two stars already. Remove one of the two.</source>
        <translation>Eine andere Sternstraße verbindet diese beiden Sterne bereits. Entfernen Sie eine der beiden.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Dies muss true oder false sein.</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation>Dies muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>This must be a text in quotes.</source>
        <translation>Dies muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>This must be an array.</source>
        <translation>Dies muss ein Array sein.</translation>
    </message>
    <message>
        <source>This must be an object.</source>
        <translation>Dies muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>„%1“ ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>This must be an array of %1 values.</source>
        <translation>Dies muss ein Array mit %1 Werten sein.</translation>
    </message>
    <message>
        <source>This key is given twice.</source>
        <translation>Dieser Schlüssel ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>This is not a seed as an export writes it. Restore it, or remove the key.</source>
        <translation>Dies ist kein Seed, wie ihn ein Export schreibt. Stellen Sie ihn wieder her oder entfernen Sie den Schlüssel.</translation>
    </message>
    <message>
        <source>The file is in UTF-16. Save it as UTF-8.</source>
        <translation>Die Datei ist in UTF-16. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>One entry is longer than the limit of %1 MB.</source>
        <translation>Ein Eintrag überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>This is not a Starwright export, which is one JSON object.</source>
        <translation>Dies ist kein Starwright-Export, der aus einem einzigen JSON-Objekt besteht.</translation>
    </message>
    <message>
        <source>One entry holds more than the limit of %1 values.</source>
        <translation>Ein Eintrag überschreitet die Grenze von %1 Werten.</translation>
    </message>
    <message>
        <source>A key is longer than the limit of %1 bytes.</source>
        <translation>Ein Schlüssel überschreitet die Grenze von %1 Bytes.</translation>
    </message>
    <message>
        <source>Arrays and objects lie deeper than the limit of %1 levels.</source>
        <translation>Arrays und Objekte sind tiefer verschachtelt als die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>The file ends too soon. Export it or copy it again.</source>
        <translation>Die Datei endet zu früh. Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>This is not JSON. %1</source>
        <translation>Dies ist kein JSON. %1</translation>
    </message>
    <message>
        <source>A drive&apos;s kind is jump, gravity or lanes.</source>
        <translation>Die Art eines Antriebs ist jump, gravity oder lanes.</translation>
    </message>
    <message>
        <source>The route &quot;%1&quot; passes stars outside the export, and was left out.</source>
        <translation>Die Route „%1“ führt über Sterne außerhalb des Exports und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The route &quot;%1&quot; was exported without a way. %2</source>
        <translation>Die Route „%1“ wurde ohne Weg exportiert. %2</translation>
    </message>
    <message>
        <source>A query of the route &quot;%1&quot; was left out, since it uses a field or a star that is not exported.</source>
        <translation>Eine Abfrage der Route „%1“ wurde ausgelassen, da sie ein Feld oder einen Stern außerhalb des Exports verwendet.</translation>
    </message>
    <message>
        <source>The export left out a query of the route &quot;%1&quot;, which may now take another way.</source>
        <translation>Der Export hat eine Abfrage der Route „%1“ ausgelassen, die nun einen anderen Weg nehmen kann.</translation>
    </message>
    <message>
        <source>There is no unit &quot;%1&quot;. The units are: %2.</source>
        <translation>Es gibt keine Einheit „%1“. Die Einheiten sind: %2.</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Import it again.</source>
        <translation>%1 wurde während des Lesens geändert. Importieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>There are no axes &quot;%1&quot;. The axes are: %2.</source>
        <translation>Es gibt keine Achsen „%1“. Die Achsen sind: %2.</translation>
    </message>
    <message>
        <source>Starwright, Blender: right-handed, Z up</source>
        <translation>Starwright, Blender: rechtshändig, Z oben</translation>
    </message>
    <message>
        <source>Godot, glTF, three.js: right-handed, Y up</source>
        <translation>Godot, glTF, three.js: rechtshändig, Y oben</translation>
    </message>
    <message>
        <source>Unity: left-handed, Y up</source>
        <translation>Unity: linkshändig, Y oben</translation>
    </message>
    <message>
        <source>Unreal: left-handed, Z up</source>
        <translation>Unreal: linkshändig, Z oben</translation>
    </message>
    <message>
        <source>The scale must be from %1 to %2.</source>
        <translation>Der Maßstab muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>The origin must lie within %1 ly of the galaxy&apos;s own.</source>
        <translation>Der Ursprung darf höchstens %1 ly von dem der Galaxie entfernt sein.</translation>
    </message>
    <message>
        <source>Setting &quot;%1&quot;: %2</source>
        <translation>Einstellung „%1“: %2</translation>
    </message>
    <message>
        <source>The format %1 has no settings.</source>
        <translation>Das Format %1 hat keine Einstellungen.</translation>
    </message>
    <message>
        <source>The format %1 has no setting &quot;%2&quot;. Its settings are: %3.</source>
        <translation>Das Format %1 hat keine Einstellung „%2“. Seine Einstellungen sind: %3.</translation>
    </message>
    <message>
        <source>An export needs a path to write to.</source>
        <translation>Ein Export braucht einen Zielpfad.</translation>
    </message>
    <message>
        <source>The format %1 has axes of its own, which cannot be changed.</source>
        <translation>Das Format %1 hat eigene Achsen, die sich nicht ändern lassen.</translation>
    </message>
    <message>
        <source>The format %1 has a unit of its own, which cannot be changed.</source>
        <translation>Das Format %1 hat eine eigene Einheit, die sich nicht ändern lässt.</translation>
    </message>
    <message>
        <source>The format %1 cannot be written as a file for each sector.</source>
        <translation>Das Format %1 lässt sich nicht als eine Datei je Sektor schreiben.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is never exported. Leave it out.</source>
        <translation>Das Feld „%1“ wird nie exportiert. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>A distance cannot be negative.</source>
        <translation>Eine Entfernung kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>A right ascension cannot be over 24 hours, or 360 degrees.</source>
        <translation>Eine Rektaszension kann nicht über 24 Stunden oder 360 Grad liegen.</translation>
    </message>
    <message>
        <source>A declination must be from -90 to 90 degrees.</source>
        <translation>Eine Deklination muss zwischen -90 und 90 Grad liegen.</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), starting here, a custom field&apos;s number is missing. A number cannot be blank, so a new star has the field&apos;s default.</source>
        <translation>
            <numerusform>In %Ln Zeile fehlt hier die Zahl eines eigenen Felds. Eine Zahl kann nicht leer sein, daher erhält ein neuer Stern den Standardwert des Felds.</numerusform>
            <numerusform>In %Ln Zeilen ab hier fehlt die Zahl eines eigenen Felds. Eine Zahl kann nicht leer sein, daher erhält ein neuer Stern den Standardwert des Felds.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Nothing was imported. Fix the row, or skip bad rows (--skip-bad-rows).</source>
        <translation>%1 Nichts wurde importiert. Korrigieren Sie die Zeile oder überspringen Sie fehlerhafte Zeilen (--skip-bad-rows).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not have the decimal mark that you chose (--decimal).</source>
        <translation>„%1“ hat nicht das gewählte Dezimalzeichen (--decimal).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3. Choose point or comma as the decimal mark (--decimal).</source>
        <translation>„%1“ könnte %2 oder %3 sein. Wählen Sie Punkt oder Komma als Dezimalzeichen (--decimal).</translation>
    </message>
    <message>
        <source>The galaxy holds an imported file &quot;%1&quot;, which is not a map&apos;s .txt file, so nothing was exported. Import the map again.</source>
        <translation>Die Galaxie enthält eine importierte Datei „%1“, die keine .txt-Datei einer Karte ist, daher wurde nichts exportiert. Importieren Sie die Karte erneut.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; would be hidden or lie outside %2, so nothing was exported.</source>
        <translation>Die Datei „%1“ wäre versteckt oder läge außerhalb von %2, daher wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Two files of the export would both be %1.</source>
        <translation>Zwei Dateien des Exports hießen beide %1.</translation>
    </message>
    <message>
        <source>%1 was not written by an earlier export in this format, so nothing was exported. Move it away, or choose another folder.</source>
        <translation>%1 stammt nicht aus einem früheren Export in diesem Format, daher wurde nichts exportiert. Verschieben Sie die Datei oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>schreibgeschützt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no value. Give it one.</source>
        <translation>„%1“ hat keinen Wert. Geben Sie einen an.</translation>
    </message>
    <message>
        <source>A quote is never closed. Add the missing one, here or on an earlier line.</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen. Ergänzen Sie das fehlende, hier oder in einer früheren Zeile.</translation>
    </message>
    <message>
        <source>This block, or one inside it, is never closed. Add the missing }.</source>
        <translation>Dieser Block oder einer darin wird nicht geschlossen. Ergänzen Sie die fehlende }.</translation>
    </message>
    <message>
        <source>%1 begins as %2, but is not valid in that encoding. Save it as UTF-8.</source>
        <translation>%1 beginnt als %2, ist in dieser Kodierung aber ungültig. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>%1 has no static_galaxy_scenario block. Only a static scenario lists its systems; choose a file that has one.</source>
        <translation>%1 hat keinen Block static_galaxy_scenario. Nur ein statisches Szenario führt seine Systeme auf; wählen Sie eine Datei, die eines enthält.</translation>
    </message>
    <message>
        <source>Reading the scenario</source>
        <translation>Szenario wird gelesen</translation>
    </message>
    <message>
        <source>What stands outside the first scenario&apos;s block is kept, but not read. Check the braces.</source>
        <translation>Was außerhalb des ersten Szenarioblocks steht, bleibt erhalten, wird aber nicht gelesen. Prüfen Sie die geschweiften Klammern.</translation>
    </message>
    <message>
        <source>The game moves the systems by coordinate_transform. They are shown as they are written.</source>
        <translation>Das Spiel verschiebt die Systeme per coordinate_transform. Sie werden so gezeigt, wie sie geschrieben sind.</translation>
    </message>
    <message numerus="yes">
        <source>No position can be read for %Ln system(s), from here on. Such a system is kept, but is no star.</source>
        <translation>
            <numerusform>Für %Ln System ab hier ist keine Position lesbar. Ein solches System bleibt erhalten, ist aber kein Stern.</numerusform>
            <numerusform>Für %Ln Systeme ab hier ist keine Position lesbar. Ein solches System bleibt erhalten, ist aber kein Stern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no id for %Ln system(s), from here on.</source>
        <translation>
            <numerusform>Für %Ln System ab hier gibt es keine ID.</numerusform>
            <numerusform>Für %Ln Systeme ab hier gibt es keine ID.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An earlier id is repeated by %Ln system(s), from here on. Its lanes lead to the first.</source>
        <translation>
            <numerusform>%Ln System ab hier wiederholt eine frühere ID. Deren Sternstraßen führen zum ersten.</numerusform>
            <numerusform>%Ln Systeme ab hier wiederholen eine frühere ID. Deren Sternstraßen führen zum ersten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Letters that are not UTF-8 cannot be shown in %Ln name(s), from here on. They are kept.</source>
        <translation>
            <numerusform>In %Ln Namen ab hier lassen sich Zeichen, die kein UTF-8 sind, nicht anzeigen. Sie bleiben erhalten.</numerusform>
            <numerusform>In %Ln Namen ab hier lassen sich Zeichen, die kein UTF-8 sind, nicht anzeigen. Sie bleiben erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No system is at the end of %Ln lane(s), from here on.</source>
        <translation>
            <numerusform>%Ln Sternstraße ab hier endet bei keinem System.</numerusform>
            <numerusform>%Ln Sternstraßen ab hier enden bei keinem System.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A system is joined to itself by %Ln lane(s), from here on.</source>
        <translation>
            <numerusform>%Ln Sternstraße ab hier verbindet ein System mit sich selbst.</numerusform>
            <numerusform>%Ln Sternstraßen ab hier verbinden ein System mit sich selbst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An earlier lane is repeated by %Ln lane(s), from here on.</source>
        <translation>
            <numerusform>%Ln Sternstraße ab hier wiederholt eine frühere.</numerusform>
            <numerusform>%Ln Sternstraßen ab hier wiederholen eine frühere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has no lanes and random_hyperlanes = no, so it cannot be played.</source>
        <translation>Die Karte hat keine Sternstraßen und random_hyperlanes = no, daher ist sie nicht spielbar.</translation>
    </message>
    <message>
        <source>Writing the scenario</source>
        <translation>Szenario wird geschrieben</translation>
    </message>
    <message numerus="yes">
        <source>The scenario loses %Ln system(s) where an empire could start. Check that its num_empires still leaves a home for each.</source>
        <translation>
            <numerusform>Das Szenario verliert %Ln System, in dem ein Reich starten könnte. Prüfen Sie, ob num_empires noch jedem eine Heimat lässt.</numerusform>
            <numerusform>Das Szenario verliert %Ln Systeme, in denen ein Reich starten könnte. Prüfen Sie, ob num_empires noch jedem eine Heimat lässt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scenario that the galaxy keeps does not match its list of stars. Import it again, or write a new scenario (--set fresh=true).</source>
        <translation>Das in der Galaxie abgelegte Szenario passt nicht zu ihrer Sternliste. Importieren Sie es erneut oder schreiben Sie ein neues Szenario (--set fresh=true).</translation>
    </message>
    <message numerus="yes">
        <source>%1 It concerns %Ln star(s), such as %2.</source>
        <translation>
            <numerusform>%1 Dies betrifft %Ln Stern, nämlich %2.</numerusform>
            <numerusform>%1 Dies betrifft %Ln Sterne, etwa %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 It concerns %2.</source>
        <translation>%1 Dies betrifft %2.</translation>
    </message>
    <message>
        <source>A Stellaris scenario needs stars, and the export has none.</source>
        <translation>Ein Stellaris-Szenario braucht Sterne, und der Export hat keine.</translation>
    </message>
    <message>
        <source>Lanes from %1 to another scenario were left out.</source>
        <translation>Sternstraßen von %1 zu einem anderen Szenario wurden ausgelassen.</translation>
    </message>
    <message>
        <source>The game lists a scenario by its name. Give it one (--set name=NAME).</source>
        <translation>Das Spiel führt ein Szenario unter seinem Namen auf. Geben Sie ihm einen (--set name=NAME).</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The name of a new mod, and of a new scenario in the game&apos;s list of galaxy sizes.</source>
        <translation>Der Name einer neuen Mod und eines neuen Szenarios in der Liste der Galaxiegrößen im Spiel.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>A new scenario is centred and fitted to this many map units. With 0, a light year is a unit.</source>
        <translation>Ein neues Szenario wird zentriert und auf so viele Karteneinheiten eingepasst. Bei 0 ist ein Lichtjahr eine Einheit.</translation>
    </message>
    <message>
        <source>Game version</source>
        <translation>Spielversion</translation>
    </message>
    <message>
        <source>The version of Stellaris that a new mod says it supports.</source>
        <translation>Die Stellaris-Version, die eine neue Mod als unterstützt angibt.</translation>
    </message>
    <message>
        <source>Write a new scenario</source>
        <translation>Neues Szenario schreiben</translation>
    </message>
    <message>
        <source>Writes a new scenario even if the stars were imported from one.</source>
        <translation>Schreibt ein neues Szenario, auch wenn die Sterne aus einem importiert wurden.</translation>
    </message>
    <message>
        <source>Stellaris mod</source>
        <translation>Stellaris-Mod</translation>
    </message>
    <message>
        <source>There is no static scenario in %1. A mod keeps its own in map/setup_scenarios.</source>
        <translation>In %1 gibt es kein statisches Szenario. Eine Mod legt ihre in map/setup_scenarios ab.</translation>
    </message>
    <message>
        <source>Each scenario is a galaxy of its own. Import one of these: %1.</source>
        <translation>Jedes Szenario ist eine eigene Galaxie. Importieren Sie eines von diesen: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that a scenario may have.</source>
        <translation>%1 ist größer als die %2 MB, die ein Szenario haben darf.</translation>
    </message>
    <message>
        <source>A Stellaris scenario keeps its own unit and axes, so that it can go back into the game. Import it without a unit, scale or frame.</source>
        <translation>Ein Stellaris-Szenario behält seine Einheit und Achsen, damit es zurück ins Spiel kann. Importieren Sie es ohne Einheit, Maßstab oder Bezugssystem.</translation>
    </message>
    <message>
        <source>%1 has no system with a position, so there is nothing to import.</source>
        <translation>%1 hat kein System mit Position, daher gibt es nichts zu importieren.</translation>
    </message>
    <message>
        <source>%1 (Stellaris scenario)</source>
        <translation>%1 (Stellaris-Szenario)</translation>
    </message>
    <message>
        <source>Stellaris slows down with more than about %1 stars, and this map has %2.</source>
        <translation>Stellaris wird bei mehr als etwa %1 Sternen langsam, und diese Karte hat %2.</translation>
    </message>
    <message>
        <source>Stellaris has no one-way lanes, so these lead both ways.</source>
        <translation>Stellaris kennt keine Einbahn-Sternstraßen, daher führen diese in beide Richtungen.</translation>
    </message>
    <message>
        <source>A Stellaris scenario cannot place wormholes, so these become hyperlanes.</source>
        <translation>Ein Stellaris-Szenario kann keine Wurmlöcher platzieren, daher werden diese zu Hyperraumrouten.</translation>
    </message>
    <message>
        <source>A name in Stellaris cannot hold a line break or a tab, so a space takes its place.</source>
        <translation>Ein Name in Stellaris darf weder Zeilenumbruch noch Tabulator enthalten, daher steht dafür ein Leerzeichen.</translation>
    </message>
    <message>
        <source>Some names have characters that the fonts of Stellaris may lack. They are written as they are.</source>
        <translation>Manche Namen enthalten Zeichen, die den Schriften von Stellaris fehlen könnten. Sie werden unverändert geschrieben.</translation>
    </message>
    <message>
        <source>Stellaris moves a star that is more than %1 units out to the border of its map.</source>
        <translation>Stellaris rückt einen Stern, der mehr als %1 Einheiten außen liegt, an den Rand seiner Karte.</translation>
    </message>
    <message>
        <source>Some stars lie on top of each other on the flat map of Stellaris.</source>
        <translation>Manche Sterne liegen auf der flachen Karte von Stellaris übereinander.</translation>
    </message>
    <message>
        <source>No lanes lead from the main part of the map to some stars.</source>
        <translation>Zu manchen Sternen führen vom Hauptteil der Karte keine Sternstraßen.</translation>
    </message>
    <message>
        <source>parallax</source>
        <translation>Parallaxe</translation>
    </message>
    <message>
        <source>%L1 ly</source>
        <translation>%L1 ly</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot; to leave out.</source>
        <translation>%1 hat keine Spalte „%2“, die sich auslassen ließe.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot; to make a field of.</source>
        <translation>%1 hat keine Spalte „%2“, aus der ein Feld werden könnte.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (%2, with its export&apos;s axes, unit, scale and origin undone)</source>
        <translation>%1 (%2, Achsen, Einheit, Maßstab und Ursprung des Exports zurückgerechnet)</translation>
    </message>
    <message>
        <source>y up</source>
        <translation>y oben</translation>
    </message>
    <message>
        <source>galactic</source>
        <translation>galaktisch</translation>
    </message>
    <message>
        <source>equatorial</source>
        <translation>äquatorial</translation>
    </message>
    <message>
        <source>%1 (%2, %3, %4)</source>
        <translation>%1 (%2, %3, %4)</translation>
    </message>
    <message>
        <source>AT-HYG catalogue</source>
        <translation>AT-HYG-Katalog</translation>
    </message>
    <message>
        <source>HabHYG catalogue</source>
        <translation>HabHYG-Katalog</translation>
    </message>
    <message>
        <source>HYG catalogue</source>
        <translation>HYG-Katalog</translation>
    </message>
    <message>
        <source>Gaia archive table</source>
        <translation>Tabelle des Gaia-Archivs</translation>
    </message>
    <message>
        <source>TRIPS data set</source>
        <translation>TRIPS-Datensatz</translation>
    </message>
    <message>
        <source>Atlas of the Universe list</source>
        <translation>Liste des Atlas of the Universe</translation>
    </message>
    <message>
        <source>EVE Online solar systems</source>
        <translation>Sonnensysteme aus EVE Online</translation>
    </message>
    <message>
        <source>EVE Online jumps</source>
        <translation>Sprünge aus EVE Online</translation>
    </message>
    <message>
        <source>EVE Online stations</source>
        <translation>Stationen aus EVE Online</translation>
    </message>
    <message>
        <source>Sheet of lanes</source>
        <translation>Tabellenblatt mit Sternstraßen</translation>
    </message>
    <message>
        <source>Sheet of stations</source>
        <translation>Tabellenblatt mit Stationen</translation>
    </message>
    <message>
        <source>Plain sheet</source>
        <translation>Einfaches Tabellenblatt</translation>
    </message>
    <message>
        <source>A quote is never closed, or has more text after it.</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen, oder danach folgt weiterer Text.</translation>
    </message>
    <message>
        <source>This looks like a row of units. Give the unit in the heading, or choose the unit %1 (--unit).</source>
        <translation>Dies sieht nach einer Zeile mit Einheiten aus. Geben Sie die Einheit in der Überschrift an oder wählen Sie die Einheit %1 (--unit).</translation>
    </message>
    <message>
        <source>The row has no position. It may be a row of units, a subheading or a footnote.</source>
        <translation>Die Zeile hat keine Position. Vielleicht ist sie eine Einheitenzeile, eine Zwischenüberschrift oder eine Fußnote.</translation>
    </message>
    <message>
        <source>This looks like a row of totals, not a star.</source>
        <translation>Dies sieht nach einer Summenzeile aus, nicht nach einem Stern.</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the table has %2 columns. Put quotes round a value that holds the separator.</source>
        <translation>Die Zeile hat %1 Zellen, die Tabelle aber %2 Spalten. Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The row has only %1 of the table&apos;s %2 columns.</source>
        <translation>Die Zeile hat nur %1 der %2 Spalten der Tabelle.</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <translation>%1 hat keine Zeilen.</translation>
    </message>
    <message>
        <source>A table can have at most %1 columns, with a position among them. Delete some.</source>
        <translation>Eine Tabelle darf höchstens %1 Spalten haben, darunter eine Position. Löschen Sie einige.</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot; among: %2. Check how you map columns (--map).</source>
        <translation>Es gibt keine Spalte „%1“ unter: %2. Prüfen Sie die Spaltenzuordnung (--map).</translation>
    </message>
    <message>
        <source>A position needs the columns x, y and z, or ra, dec and distance or parallax, but the columns are: %1. Rename them, or map columns by heading or number, as in x=2 (--map). A table of lanes needs from and to, and one of stations star and name.</source>
        <translation>Eine Position braucht die Spalten x, y und z oder ra, dec und distance bzw. parallax, die Spalten sind aber: %1. Benennen Sie sie um oder ordnen Sie Spalten nach Überschrift oder Nummer zu, etwa x=2 (--map). Eine Tabelle mit Sternstraßen braucht from und to, eine mit Stationen star und name.</translation>
    </message>
    <message>
        <source>The compressed file %1 unpacks to more than %2 MB and %3 times its size, which is the limit. If you trust it, unpack it first.</source>
        <translation>Die komprimierte Datei %1 ergibt entpackt mehr als %2 MB und das %3-Fache ihrer Größe; das ist die Grenze. Wenn Sie ihr vertrauen, entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 bytes. Is this a table?</source>
        <translation>Die Zeile überschreitet die Grenze von %1 Bytes. Ist dies eine Tabelle?</translation>
    </message>
    <message>
        <source>The compressed file %1 is damaged or cut short. Get a new copy of it.</source>
        <translation>Die komprimierte Datei %1 ist beschädigt oder unvollständig. Besorgen Sie eine neue Kopie.</translation>
    </message>
    <message>
        <source>This is not %1 text. Save the sheet as CSV in UTF-8, or choose its encoding, such as windows-1252 (--encoding).</source>
        <translation>Dies ist kein Text in %1. Speichern Sie das Tabellenblatt als CSV in UTF-8 oder wählen Sie seine Kodierung, etwa windows-1252 (--encoding).</translation>
    </message>
    <message>
        <source>Unreal&apos;s table has a column &quot;%1&quot; of its own. Rename that field, or leave it out.</source>
        <translation>Die Unreal-Tabelle hat eine eigene Spalte „%1“. Benennen Sie dieses Feld um oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>Unreal DataTable (CSV)</source>
        <translation>Unreal-DataTable (CSV)</translation>
    </message>
    <message>
        <source>Generating stars</source>
        <translation>Sterne werden erzeugt</translation>
    </message>
    <message>
        <source>Placing stars</source>
        <translation>Sterne werden platziert</translation>
    </message>
    <message>
        <source>There is no name style &quot;%1&quot;. The styles are: %2.</source>
        <translation>Es gibt keinen Namensstil „%1“. Die Stile sind: %2.</translation>
    </message>
    <message>
        <source>A style needs examples to learn from. Give it ten names or more, one on each line.</source>
        <translation>Ein Stil braucht Beispiele zum Lernen. Geben Sie ihm mindestens zehn Namen, einen je Zeile.</translation>
    </message>
    <message>
        <source>The seed &quot;%1&quot; is not a whole number from 0 to %2.</source>
        <translation>Der Seed „%1“ ist keine ganze Zahl von 0 bis %2.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number from %3 to %4.</source>
        <translation>%1: „%2“ ist keine ganze Zahl von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number from %3 to %4.</source>
        <translation>%1: „%2“ ist keine Zahl von %3 bis %4.</translation>
    </message>
    <message>
        <source>The shape &quot;%1&quot; has no setting &quot;%2&quot;. Its settings are: %3.</source>
        <translation>Die Form „%1“ hat keine Einstellung „%2“. Ihre Einstellungen sind: %3.</translation>
    </message>
    <message>
        <source>ly</source>
        <translation>ly</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>The number of stars.</source>
        <translation>Die Anzahl der Sterne.</translation>
    </message>
    <message>
        <source>How far the galaxy reaches from its centre.</source>
        <translation>Wie weit die Galaxie von ihrem Zentrum reicht.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>The thickness of the disc. At 0 the galaxy is flat.</source>
        <translation>Die Dicke der Scheibe. Bei 0 ist die Galaxie flach.</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>The number of spiral arms.</source>
        <translation>Die Anzahl der Spiralarme.</translation>
    </message>
    <message>
        <source>Windings</source>
        <translation>Windungen</translation>
    </message>
    <message>
        <source>How many times each arm goes round.</source>
        <translation>Wie oft sich jeder Arm herumwindet.</translation>
    </message>
    <message>
        <source>Arm start</source>
        <translation>Armbeginn</translation>
    </message>
    <message>
        <source>The a of r = a·e^(b·t): where the arms begin. The inner ring spans 0.8 to 1.7.</source>
        <translation>Das a in r = a·e^(b·t): wo die Arme beginnen. Der innere Ring reicht von 0,8 bis 1,7.</translation>
    </message>
    <message>
        <source>Openness</source>
        <translation>Öffnung</translation>
    </message>
    <message>
        <source>The b of r = a·e^(b·t): how quickly the arms move outward.</source>
        <translation>Das b in r = a·e^(b·t): wie schnell die Arme nach außen laufen.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>How far stars scatter from their arm, ring or cloud.</source>
        <translation>Wie weit Sterne um ihren Arm, Ring oder ihre Wolke streuen.</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>The share of the stars that lie in the central bulge.</source>
        <translation>Der Anteil der Sterne, die in der zentralen Wölbung liegen.</translation>
    </message>
    <message>
        <source>Inner ring</source>
        <translation>Innerer Ring</translation>
    </message>
    <message>
        <source>The share of the stars that lie in the inner ring, or in the bar.</source>
        <translation>Der Anteil der Sterne im inneren Ring oder im Balken.</translation>
    </message>
    <message>
        <source>Loose stars</source>
        <translation>Verstreute Sterne</translation>
    </message>
    <message>
        <source>Of the other stars, the share that lie between the arms or clouds.</source>
        <translation>Der Anteil der übrigen Sterne, der zwischen den Armen oder Wolken liegt.</translation>
    </message>
    <message>
        <source>Flattening</source>
        <translation>Abplattung</translation>
    </message>
    <message>
        <source>From a ball at 0 to a lens at 0.9.</source>
        <translation>Von einer Kugel bei 0 bis zu einer Linse bei 0,9.</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>The share of the stars that have a station.</source>
        <translation>Der Anteil der Sterne mit einer Station.</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Barred spiral</source>
        <translation>Balkenspirale</translation>
    </message>
    <message>
        <source>Elliptical</source>
        <translation>Elliptisch</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Sternhaufen</translation>
    </message>
    <message>
        <source>Irregular</source>
        <translation>Irregulär</translation>
    </message>
    <message>
        <source>Classic flat spiral</source>
        <translation>Klassische flache Spirale</translation>
    </message>
    <message>
        <source>There is no shape or preset &quot;%1&quot;. Choose from: %2.</source>
        <translation>Es gibt keine Form oder Vorlage „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Ours renamed the %1 &quot;%2&quot; to &quot;%3&quot;, and theirs follows.</source>
        <translation>Die eigene Seite hat %1 „%2“ in „%3“ umbenannt, die fremde folgt.</translation>
    </message>
    <message>
        <source>Theirs renamed the %1 &quot;%2&quot; to &quot;%3&quot;, and ours follows.</source>
        <translation>Die fremde Seite hat %1 „%2“ in „%3“ umbenannt, die eigene folgt.</translation>
    </message>
    <message>
        <source>changed %1</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>made it the %1 of a star</source>
        <translation>bei einem Stern als %1 eingetragen</translation>
    </message>
    <message>
        <source>gave it a lane</source>
        <translation>mit einer Sternstraße verbunden</translation>
    </message>
    <message>
        <source>used it as a capital, or in a route, rule, filter or label</source>
        <translation>als Hauptsystem oder in Route, Regel, Filter oder Beschriftung verwendet</translation>
    </message>
    <message>
        <source>present</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>Both sides deleted some of the same stars and added others. All new stars stay, so a region that both regenerated is now twice as dense.</source>
        <translation>Beide Seiten haben teils dieselben Sterne gelöscht und andere hinzugefügt. Alle neuen Sterne bleiben, daher ist eine von beiden neu erzeugte Region nun doppelt so dicht.</translation>
    </message>
    <message>
        <source>ascending node (°)</source>
        <translation>aufsteigender Knoten (°)</translation>
    </message>
    <message>
        <source>kept as hand work</source>
        <translation>als Handarbeit beibehalten</translation>
    </message>
    <message>
        <source>inclination (°)</source>
        <translation>Bahnneigung (°)</translation>
    </message>
    <message>
        <source>with private fields</source>
        <translation>mit privaten Feldern</translation>
    </message>
    <message>
        <source>luminosity (suns)</source>
        <translation>Leuchtkraft (Sonnen)</translation>
    </message>
    <message>
        <source>mass (suns)</source>
        <translation>Masse (Sonnen)</translation>
    </message>
    <message>
        <source>mean anomaly (°)</source>
        <translation>mittlere Anomalie (°)</translation>
    </message>
    <message>
        <source>run on save</source>
        <translation>beim Speichern ausführen</translation>
    </message>
    <message>
        <source>a file for each sector</source>
        <translation>eine Datei je Sektor</translation>
    </message>
    <message>
        <source>argument of periapsis (°)</source>
        <translation>Argument der Periapsis (°)</translation>
    </message>
    <message>
        <source>period (days)</source>
        <translation>Umlaufzeit (Tage)</translation>
    </message>
    <message>
        <source>radius (km)</source>
        <translation>Radius (km)</translation>
    </message>
    <message>
        <source>refuel at</source>
        <translation>tanken bei</translation>
    </message>
    <message>
        <source>jumps between refuelling</source>
        <translation>Sprünge zwischen Tankstopps</translation>
    </message>
    <message>
        <source>orbit size (AU)</source>
        <translation>Bahngröße (AU)</translation>
    </message>
    <message>
        <source>imported file</source>
        <translation>importierte Datei</translation>
    </message>
    <message>
        <source>system seed</source>
        <translation>System-Seed</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other change(s)</source>
        <translation>
            <numerusform>%Ln weitere Änderung</numerusform>
            <numerusform>%Ln weitere Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 renamed</source>
        <translation>%1 umbenannt</translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation>%1 verschoben</translation>
    </message>
    <message>
        <source>%1 edited</source>
        <translation>%1 bearbeitet</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 gelöscht</translation>
    </message>
    <message>
        <source>%1 pinned or unpinned</source>
        <translation>%1 angeheftet oder gelöst</translation>
    </message>
    <message>
        <source>%1 marked or unmarked as hand work</source>
        <translation>%1 als Handarbeit markiert oder nicht mehr markiert</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>erzeugt</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) added</source>
        <translation>
            <numerusform>%Ln Sternstraße hinzugefügt</numerusform>
            <numerusform>%Ln Sternstraßen hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) cut</source>
        <translation>
            <numerusform>%Ln Sternstraße getrennt</numerusform>
            <numerusform>%Ln Sternstraßen getrennt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) changed</source>
        <translation>
            <numerusform>%Ln Sternstraße geändert</numerusform>
            <numerusform>%Ln Sternstraßen geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Keine Unterschiede</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>The two galaxies are unrelated: they were generated or imported separately, so an id does not mean the same star in both. Only copies of one galaxy can be merged. To combine these, copy or import the stars of one into the other.</source>
        <translation>Die beiden Galaxien sind nicht verwandt: Sie wurden getrennt erzeugt oder importiert, daher steht eine ID nicht in beiden für denselben Stern. Nur Kopien einer Galaxie lassen sich zusammenführen. Um diese zu vereinen, kopieren oder importieren Sie die Sterne der einen in die andere.</translation>
    </message>
    <message>
        <source>The base is unrelated to the two galaxies: it was generated or imported separately. Use the version that both were copied from.</source>
        <translation>Der Ursprung ist mit den beiden Galaxien nicht verwandt: Er wurde getrennt erzeugt oder importiert. Verwenden Sie die Version, von der beide kopiert wurden.</translation>
    </message>
    <message numerus="yes">
        <source>Kept the pin of %Ln star(s) that the other side refers to.</source>
        <translation>
            <numerusform>%Ln Stern, auf den die andere Seite verweist, bleibt angeheftet.</numerusform>
            <numerusform>%Ln Sterne, auf die die andere Seite verweist, bleiben angeheftet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Zusammenführung läuft</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), such as %1 with %2</source>
        <translation>
            <numerusform>%Ln Stern, nämlich %1 mit %2</numerusform>
            <numerusform>%Ln Sterne, etwa %1 mit %2</numerusform>
        </translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>erlaubt</translation>
    </message>
    <message>
        <source>narrowed the range</source>
        <translation>Bereich eingeengt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>%1, added on both sides</source>
        <translation>%1, auf beiden Seiten hinzugefügt</translation>
    </message>
    <message>
        <source>Which of two new stars keeps the id %1 (both stay)</source>
        <translation>Welcher von zwei neuen Sternen die ID %1 behält (beide bleiben)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 now has the id %2.</source>
        <translation>%1 hat nun die ID %2.</translation>
    </message>
    <message>
        <source>There is no star with the id %1.</source>
        <translation>Es gibt keinen Stern mit der ID %1.</translation>
    </message>
    <message>
        <source>Together the two sides have more than %1 factions. Remove some first.</source>
        <translation>Zusammen haben beide Seiten mehr als %1 Fraktionen. Entfernen Sie zuerst einige.</translation>
    </message>
    <message>
        <source>generated from seed %4: planets %1, habitable %2, stations %3</source>
        <translation>erzeugt aus Seed %4: Planeten %1, bewohnbar %2, Stationen %3</translation>
    </message>
    <message>
        <source>edited from seed %4: planets %1, habitable %2, stations %3</source>
        <translation>bearbeitet, aus Seed %4: Planeten %1, bewohnbar %2, Stationen %3</translation>
    </message>
    <message numerus="yes">
        <source>This is not the common ancestor: it has %Ln star(s) that one of the two copies never had. Choose an older version, or merge without an ancestor.</source>
        <translation>
            <numerusform>Dies ist nicht der gemeinsame Ursprung: Er enthält %Ln Stern, den eine der beiden Kopien nie hatte. Wählen Sie eine ältere Version, oder führen Sie ohne Ursprung zusammen.</numerusform>
            <numerusform>Dies ist nicht der gemeinsame Ursprung: Er enthält %Ln Sterne, die eine der beiden Kopien nie hatte. Wählen Sie eine ältere Version, oder führen Sie ohne Ursprung zusammen.</numerusform>
        </translation>
    </message>
    <message>
        <source>kept it, and set or exported its values</source>
        <translation>behalten und Werte gesetzt oder exportiert</translation>
    </message>
    <message>
        <source>gave it to &quot;%1&quot;</source>
        <translation>an „%1“ vergeben</translation>
    </message>
    <message>
        <source>The drive &quot;%1&quot; is gone. &quot;%2&quot; keeps its settings.</source>
        <translation>Den Antrieb „%1“ gibt es nicht mehr. „%2“ behält seine Einstellungen.</translation>
    </message>
    <message>
        <source>The drive &quot;%1&quot; is gone, so the rule &quot;%2&quot; is broken. Change or remove it.</source>
        <translation>Den Antrieb „%1“ gibt es nicht mehr, daher ist die Regel „%2“ verletzt. Ändern oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The stored query %1 no longer works. It is now &quot;id &lt; 0&quot;, which matches no star.</source>
        <translation>Die gespeicherte Abfrage %1 funktioniert nicht mehr. Sie lautet nun „id &lt; 0“ und trifft auf keinen Stern zu.</translation>
    </message>
    <message>
        <source>The query %1 no longer works, so the rule &quot;%2&quot; is broken. Change or remove it.</source>
        <translation>Die Abfrage %1 funktioniert nicht mehr, daher ist die Regel „%2“ verletzt. Ändern oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>stored this query</source>
        <translation>diese Abfrage gespeichert</translation>
    </message>
    <message>
        <source>took away what it needs: %1</source>
        <translation>entfernt, was sie braucht: %1</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>stations</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>other values</source>
        <translation>andere Werte</translation>
    </message>
    <message>
        <source>work on a selection</source>
        <translation>Arbeit an einer Auswahl</translation>
    </message>
    <message>
        <source>some given up</source>
        <translation>manches aufgegeben</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>lane between %1 and %2</source>
        <translation>Sternstraße zwischen %1 und %2</translation>
    </message>
    <message>
        <source>wormhole</source>
        <translation>Wurmloch</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>Sternstraße</translation>
    </message>
    <message>
        <source>one way to %1</source>
        <translation>nur in Richtung %1</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>gezeichnet</translation>
    </message>
    <message>
        <source>of size %1 and checksum %2</source>
        <translation>mit Größe %1 und Prüfsumme %2</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>Gravitation</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>Sternstraßen</translation>
    </message>
    <message>
        <source>jumps</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>keine Route</translation>
    </message>
    <message>
        <source>near</source>
        <translation>Nähe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, or has a value that it cannot have.</source>
        <translation>„%1“ fehlt oder hat einen unzulässigen Wert.</translation>
    </message>
    <message>
        <source>A body has no key &quot;%1&quot;.</source>
        <translation>Ein Himmelskörper hat keinen Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>The text is not JSON at byte %1: %2.</source>
        <translation>Der Text ist bei Byte %1 kein JSON: %2.</translation>
    </message>
    <message>
        <source>Entry %1 of the bodies: %2</source>
        <translation>Eintrag %1 der Himmelskörper: %2</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Habitable planet</source>
        <translation>Bewohnbarer Planet</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Gürtel</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>Barycentre</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The star&apos;s permanent number. No other star ever gets it.</source>
        <translation>Die feste Nummer des Sterns. Kein anderer Stern erhält sie je.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Your own notes. They are exported only when you ask for them.</source>
        <translation>Ihre eigenen Notizen. Sie werden nur auf Wunsch exportiert.</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>The faction that holds the star.</source>
        <translation>Die Fraktion, der der Stern gehört.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Any words of your own, with commas between.</source>
        <translation>Beliebige eigene Wörter, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The star&apos;s name. Two stars may share one.</source>
        <translation>Der Name des Sterns. Zwei Sterne dürfen gleich heißen.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Position in the disc, to the right when seen from above.</source>
        <translation>Position in der Scheibe, von oben gesehen nach rechts.</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Position in the disc, upward when seen from above.</source>
        <translation>Position in der Scheibe, von oben gesehen nach oben.</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Height above the disc, toward galactic north.</source>
        <translation>Höhe über der Scheibe, zum galaktischen Norden hin.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>The letter of the spectral type, from O (hot and blue) to M (cool and red).</source>
        <translation>Der Buchstabe des Spektraltyps, von O (heiß und blau) bis M (kühl und rot).</translation>
    </message>
    <message>
        <source>Spectral type</source>
        <translation>Spektraltyp</translation>
    </message>
    <message>
        <source>The whole spectral type, such as G2V. It gives the star its colour.</source>
        <translation>Der ganze Spektraltyp, etwa G2V. Er gibt dem Stern seine Farbe.</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Absolute visual magnitude. Lower is brighter; the Sun has 4.83.</source>
        <translation>Absolute visuelle Helligkeit. Kleiner ist heller; die Sonne hat 4,83.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Mass in suns.</source>
        <translation>Masse in Sonnenmassen.</translation>
    </message>
    <message>
        <source>suns</source>
        <translation>Sonnen</translation>
    </message>
    <message>
        <source>Planets</source>
        <translation>Planeten</translation>
    </message>
    <message>
        <source>The number of planets in the star&apos;s system.</source>
        <translation>Die Anzahl der Planeten im System des Sterns.</translation>
    </message>
    <message>
        <source>Habitable</source>
        <translation>Bewohnbar</translation>
    </message>
    <message>
        <source>The number of habitable planets and moons in the star&apos;s system.</source>
        <translation>Die Anzahl der bewohnbaren Planeten und Monde im System des Sterns.</translation>
    </message>
    <message>
        <source>Whether the star&apos;s system has a station.</source>
        <translation>Ob das System des Sterns eine Station hat.</translation>
    </message>
    <message>
        <source>The number of stations in the star&apos;s system.</source>
        <translation>Die Anzahl der Stationen im System des Sterns.</translation>
    </message>
    <message>
        <source>Quadrant</source>
        <translation>Quadrant</translation>
    </message>
    <message>
        <source>The grid&apos;s quadrant as column-row, from 1-1 at the top left.</source>
        <translation>Der Quadrant des Rasters als Spalte-Zeile, ab 1-1 oben links.</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sektor</translation>
    </message>
    <message>
        <source>The sector within the quadrant as column-row, from 0-0 at the top left.</source>
        <translation>Der Sektor im Quadranten als Spalte-Zeile, ab 0-0 oben links.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Quadrant, sector and name, such as #2-3 (1-0) TX-82.</source>
        <translation>Quadrant, Sektor und Name, etwa #2-3 (1-0) TX-82.</translation>
    </message>
    <message>
        <source>Source id</source>
        <translation>Quell-ID</translation>
    </message>
    <message>
        <source>The star&apos;s id in the catalogue from which it was imported.</source>
        <translation>Die ID des Sterns im Katalog, aus dem er importiert wurde.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Regenerating leaves a pinned star as it is. Editing a star by itself pins it.</source>
        <translation>Beim Neuerzeugen bleibt ein angehefteter Stern unverändert. Wird ein Stern einzeln bearbeitet, wird er angeheftet.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>A locked star cannot be edited, moved, deleted or regenerated.</source>
        <translation>Ein gesperrter Stern lässt sich nicht bearbeiten, verschieben, löschen oder neu erzeugen.</translation>
    </message>
    <message>
        <source>There is no bookmark &quot;%1&quot;.</source>
        <translation>Es gibt kein Lesezeichen „%1“.</translation>
    </message>
    <message>
        <source>There is no faction &quot;%1&quot;.</source>
        <translation>Es gibt keine Fraktion „%1“.</translation>
    </message>
    <message>
        <source>A name may have at most %1 letters.</source>
        <translation>Ein Name darf höchstens %1 Buchstaben haben.</translation>
    </message>
    <message>
        <source>A name is used in queries, so it must begin with a letter and hold only letters, digits and underscores, as in quest_giver.</source>
        <translation>Ein Name wird in Abfragen verwendet. Er muss daher mit einem Buchstaben beginnen und darf nur Buchstaben, Ziffern und Unterstriche enthalten, wie in quest_giver.</translation>
    </message>
    <message>
        <source>Queries or exports use this word themselves. Choose another name.</source>
        <translation>Abfragen oder Exporte verwenden dieses Wort selbst. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A built-in field has this name. Choose another.</source>
        <translation>Ein integriertes Feld hat diesen Namen. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Only an integer or a number has a range.</source>
        <translation>Nur eine Ganzzahl oder eine Zahl hat einen Wertebereich.</translation>
    </message>
    <message>
        <source>The minimum, %1, is above the maximum, %2.</source>
        <translation>Das Minimum %1 liegt über dem Maximum %2.</translation>
    </message>
    <message>
        <source>Only a field of the type &quot;choice&quot; has choices.</source>
        <translation>Nur ein Feld vom Typ „choice“ hat Auswahlwerte.</translation>
    </message>
    <message>
        <source>List at least one choice.</source>
        <translation>Geben Sie mindestens einen Auswahlwert an.</translation>
    </message>
    <message>
        <source>A field may have at most %1 choices. Use a text instead.</source>
        <translation>Ein Feld darf höchstens %1 Auswahlwerte haben. Verwenden Sie stattdessen einen Text.</translation>
    </message>
    <message>
        <source>A choice must be one line of text, with no space round it.</source>
        <translation>Ein Auswahlwert muss eine Zeile Text sein, ohne Leerzeichen davor oder danach.</translation>
    </message>
    <message>
        <source>The choice &quot;%1&quot; is listed twice.</source>
        <translation>Der Auswahlwert „%1“ ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>The default of a star field is always no star. Select the stars and set it instead.</source>
        <translation>Der Standardwert eines Sternfelds ist immer „kein Stern“. Wählen Sie stattdessen die Sterne aus und setzen Sie den Wert.</translation>
    </message>
    <message>
        <source>The default does not fit. %1</source>
        <translation>Der Standardwert passt nicht. %1</translation>
    </message>
    <message>
        <source>Another field has this name. Choose another.</source>
        <translation>Ein anderes Feld hat diesen Namen. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>A custom field cannot have this type.</source>
        <translation>Ein eigenes Feld kann diesen Typ nicht haben.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahlwert</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>There is no type &quot;%1&quot;. The types are: %2.</source>
        <translation>Es gibt keinen Typ „%1“. Die Typen sind: %2.</translation>
    </message>
    <message>
        <source>A galaxy may have at most %1 custom fields. Remove one, or use tags.</source>
        <translation>Eine Galaxie darf höchstens %1 eigene Felder haben. Entfernen Sie eines, oder verwenden Sie Tags.</translation>
    </message>
    <message>
        <source>Field &quot;%1&quot;: %2</source>
        <translation>Feld „%1“: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false.</source>
        <translation>„%1“ ist weder true noch false.</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; to choose: none has been defined yet.</source>
        <translation>„%1“ steht nicht zur Wahl: Es wurde noch nichts definiert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Write one as #rrggbb, such as #ff8800.</source>
        <translation>„%1“ ist keine Farbe. Schreiben Sie sie als #rrggbb, etwa #ff8800.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 bytes.</source>
        <translation>Der Text überschreitet die Grenze von %1 Bytes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the wrong type of value.</source>
        <translation>„%1“ ist ein Wert vom falschen Typ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Es gibt kein Feld „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. The fields are: %2.</source>
        <translation>Es gibt kein Feld „%1“. Die Felder sind: %2.</translation>
    </message>
    <message>
        <source>A galaxy can hold at most %1 stars.</source>
        <translation>Eine Galaxie fasst höchstens %1 Sterne.</translation>
    </message>
    <message>
        <source>The galaxy has no %1 unused ids in a row. Add fewer stars at a time.</source>
        <translation>Die Galaxie hat keine %1 freien IDs in Folge. Fügen Sie weniger Sterne auf einmal hinzu.</translation>
    </message>
    <message>
        <source>pc</source>
        <extracomment>The symbol for parsecs.</extracomment>
        <translation>pc</translation>
    </message>
    <message>
        <source>%1 pc</source>
        <translation>%1 pc</translation>
    </message>
    <message>
        <source>%1 ly</source>
        <translation>%1 ly</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>blue-white</source>
        <translation>blauweiß</translation>
    </message>
    <message>
        <source>white</source>
        <translation>weiß</translation>
    </message>
    <message>
        <source>yellow-white</source>
        <translation>gelbweiß</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>warm brown dwarf</source>
        <translation>warmer Brauner Zwerg</translation>
    </message>
    <message>
        <source>brown dwarf</source>
        <translation>Brauner Zwerg</translation>
    </message>
    <message>
        <source>cold brown dwarf</source>
        <translation>kalter Brauner Zwerg</translation>
    </message>
    <message>
        <source>white dwarf</source>
        <translation>Weißer Zwerg</translation>
    </message>
    <message>
        <source>Wolf-Rayet star</source>
        <translation>Wolf-Rayet-Stern</translation>
    </message>
    <message>
        <source>carbon star</source>
        <translation>Kohlenstoffstern</translation>
    </message>
    <message>
        <source>zirconium giant</source>
        <translation>Zirkoniumriese</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 cannot be used. A value must be 0, or a finite number of a size from %2 to %3.</source>
        <translation>%1 ist nicht verwendbar. Ein Wert muss 0 sein oder eine endliche Zahl mit einem Betrag von %2 bis %3.</translation>
    </message>
    <message>
        <source>A mass cannot be negative.</source>
        <translation>Eine Masse darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>A star&apos;s mass must be above 0.</source>
        <translation>Die Masse eines Sterns muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>A radius cannot be negative.</source>
        <translation>Ein Radius darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>A luminosity cannot be negative.</source>
        <translation>Eine Leuchtkraft darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>An orbit&apos;s semi-major axis must be above 0.</source>
        <translation>Die große Halbachse einer Bahn muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>An eccentricity must be at least 0 and below 1, or the orbit would not close.</source>
        <translation>Eine Exzentrizität muss mindestens 0 und kleiner als 1 sein, sonst schließt sich die Bahn nicht.</translation>
    </message>
    <message>
        <source>A period cannot be negative.</source>
        <translation>Eine Umlaufzeit darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>Each body needs an id of its own, from 0 to %1.</source>
        <translation>Jeder Himmelskörper braucht eine eigene ID von 0 bis %1.</translation>
    </message>
    <message>
        <source>A body cannot orbit itself.</source>
        <translation>Ein Himmelskörper kann sich nicht selbst umkreisen.</translation>
    </message>
    <message>
        <source>Its parent, id %1, is not listed before it. Parents come first, and bodies cannot orbit one another in a cycle.</source>
        <translation>Sein Zentralkörper, ID %1, ist nicht vor ihm aufgeführt. Zentralkörper stehen zuerst, und Himmelskörper können einander nicht reihum umkreisen.</translation>
    </message>
    <message>
        <source>It needs a parent. Only the first body has none, and that is a star or a barycentre.</source>
        <translation>Er braucht einen Zentralkörper. Nur der erste Himmelskörper hat keinen, und das ist ein Stern oder ein Schwerpunkt.</translation>
    </message>
    <message>
        <source>Orbits can lie at most %1 deep within one another.</source>
        <translation>Bahnen können höchstens %1 Stufen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>Just two stars or barycentres must go round a barycentre.</source>
        <translation>Einen Schwerpunkt müssen genau zwei Sterne oder Schwerpunkte umkreisen.</translation>
    </message>
    <message>
        <source>Only a planet or a moon can be habitable.</source>
        <translation>Nur ein Planet oder ein Mond kann bewohnbar sein.</translation>
    </message>
    <message>
        <source>A system can have at most %1 bodies.</source>
        <translation>Ein System kann höchstens %1 Himmelskörper haben.</translation>
    </message>
    <message>
        <source>Body %1, &quot;%2&quot;: %3</source>
        <translation>Himmelskörper %1, „%2“: %3</translation>
    </message>
    <message>
        <source>A system needs a star with id 0.</source>
        <translation>Ein System braucht einen Stern mit der ID 0.</translation>
    </message>
    <message>
        <source>A system can have at most %1 planets.</source>
        <translation>Ein System kann höchstens %1 Planeten haben.</translation>
    </message>
    <message>
        <source>A system can have at most %1 habitable worlds.</source>
        <translation>Ein System kann höchstens %1 bewohnbare Welten haben.</translation>
    </message>
    <message>
        <source>A system can have at most %1 stations.</source>
        <translation>Ein System kann höchstens %1 Stationen haben.</translation>
    </message>
    <message>
        <source>The two stars would throw it out. Orbits last beyond %1 AU.</source>
        <translation>Die beiden Sterne würden ihn hinausschleudern. Stabil sind Bahnen jenseits von %1 AU.</translation>
    </message>
    <message>
        <source>Its period breaks Kepler&apos;s third law, which gives %1 days.</source>
        <translation>Seine Umlaufzeit verletzt das dritte Keplersche Gesetz, das %1 Tage ergibt.</translation>
    </message>
    <message>
        <source>It collides with %1.</source>
        <translation>Er kollidiert mit %1.</translation>
    </message>
    <message>
        <source>It does not balance %1 about their barycentre.</source>
        <translation>Er ist mit %1 um den gemeinsamen Schwerpunkt nicht im Gleichgewicht.</translation>
    </message>
    <message>
        <source>Its orbit passes through %1.</source>
        <translation>Seine Bahn führt durch %1.</translation>
    </message>
    <message>
        <source>It is heavier than %1, which it orbits.</source>
        <translation>Er ist schwerer als sein Zentralkörper %1.</translation>
    </message>
    <message>
        <source>%1 would pull it away. Orbits last within %2 AU.</source>
        <translation>%1 würde ihn fortziehen. Stabil sind Bahnen innerhalb von %2 AU.</translation>
    </message>
    <message>
        <source>It strays outside the Hill sphere of %1, which reaches %2 km.</source>
        <translation>Er verlässt die Hill-Sphäre von %1, die %2 km weit reicht.</translation>
    </message>
    <message>
        <source>Its orbit crosses that of %1.</source>
        <translation>Seine Bahn kreuzt die von %1.</translation>
    </message>
    <message>
        <source>At %1 K, its water would boil away.</source>
        <translation>Bei %1 K würde sein Wasser verdampfen.</translation>
    </message>
    <message>
        <source>It is habitable, but has no ground to stand on.</source>
        <translation>Er ist bewohnbar, hat aber keinen festen Boden.</translation>
    </message>
    <message>
        <source>It is habitable outside the habitable zone, which runs from %1 to %2 AU.</source>
        <translation>Er ist bewohnbar, liegt aber außerhalb der bewohnbaren Zone von %1 bis %2 AU.</translation>
    </message>
    <message>
        <source>This system has no body with id %1.</source>
        <translation>Dieses System hat keinen Himmelskörper mit der ID %1.</translation>
    </message>
    <message>
        <source>Finding the range needed</source>
        <translation>Nötige Reichweite wird ermittelt</translation>
    </message>
    <message>
        <source>Finding the stars in reach</source>
        <translation>Erreichbare Sterne werden gesucht</translation>
    </message>
    <message>
        <source>Joining islands</source>
        <translation>Inseln werden verbunden</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Nachbarn werden gesucht</translation>
    </message>
    <message>
        <source>Weighing lanes</source>
        <translation>Sternstraßen werden gewichtet</translation>
    </message>
    <message>
        <source>Choosing lanes</source>
        <translation>Sternstraßen werden gewählt</translation>
    </message>
    <message>
        <source>A route needs a start and an end. Choose two stars.</source>
        <translation>Eine Route braucht Start und Ziel. Wählen Sie zwei Sterne.</translation>
    </message>
    <message>
        <source>The number of jumps between refuelling stops cannot be negative.</source>
        <translation>Die Anzahl der Sprünge zwischen Tankstopps darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>Finding a route</source>
        <translation>Route wird gesucht</translation>
    </message>
    <message>
        <source>A drive&apos;s range must be a number of light years above zero, not %1.</source>
        <translation>Die Reichweite eines Antriebs muss eine Zahl von Lichtjahren über null sein, nicht %1.</translation>
    </message>
    <message>
        <source>The stars were surveyed for another kind of drive. Survey them again.</source>
        <translation>Die Sterne wurden für eine andere Antriebsart vermessen. Vermessen Sie sie erneut.</translation>
    </message>
    <message>
        <source>A star of this journey is no longer in the galaxy. Choose another.</source>
        <translation>Ein Stern dieser Reise ist nicht mehr in der Galaxie. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Only tags can be added or taken away. Use = to set it.</source>
        <translation>Nur Tags lassen sich hinzufügen oder wegnehmen. Setzen Sie den Wert mit =.</translation>
    </message>
    <message>
        <source>There is no star with id %1.</source>
        <translation>Es gibt keinen Stern mit der ID %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form FIELD=VALUE.</source>
        <translation>„%1“ hat nicht die Form FELD=WERT.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; cannot be set. %2</source>
        <translation>Das Feld „%1“ lässt sich nicht setzen. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; set the same value. Give only one of them.</source>
        <translation>„%1“ und „%2“ setzen denselben Wert. Geben Sie nur eines davon an.</translation>
    </message>
    <message>
        <source>%1 makes a pair with %2.</source>
        <translation>%1 bildet ein Paar mit %2.</translation>
    </message>
    <message>
        <source>%1 goes round %2.</source>
        <translation>%1 umkreist %2.</translation>
    </message>
    <message>
        <source>Edit Body</source>
        <translation>Himmelskörper bearbeiten</translation>
    </message>
    <message>
        <source>Rename Body</source>
        <translation>Himmelskörper umbenennen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>A barycentre comes with a pair of stars. Add a star to a star.</source>
        <translation>Ein Schwerpunkt entsteht mit einem Sternpaar. Fügen Sie einem Stern einen Stern hinzu.</translation>
    </message>
    <message>
        <source>Add Body</source>
        <translation>Himmelskörper hinzufügen</translation>
    </message>
    <message>
        <source>Added a body. %1</source>
        <translation>Himmelskörper hinzugefügt. %1</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>%1 geändert.</translation>
    </message>
    <message>
        <source>A system cannot lose its primary star, %1. Delete the star from the galaxy instead.</source>
        <translation>Ein System kann seinen Hauptstern %1 nicht verlieren. Löschen Sie den Stern stattdessen aus der Galaxie.</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1 gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %1 with its %Ln satellite(s).</source>
        <translation>
            <numerusform>%1 samt %Ln Satelliten gelöscht.</numerusform>
            <numerusform>%1 samt %Ln Satelliten gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Body</source>
        <translation>Himmelskörper löschen</translation>
    </message>
    <message>
        <source>Duplicate Body</source>
        <translation>Himmelskörper duplizieren</translation>
    </message>
    <message>
        <source>Copied %1. %2</source>
        <translation>%1 kopiert. %2</translation>
    </message>
    <message>
        <source>%1 cannot orbit itself.</source>
        <translation>%1 kann sich nicht selbst umkreisen.</translation>
    </message>
    <message>
        <source>%1 cannot orbit %2, which goes round it.</source>
        <translation>%1 kann den eigenen Satelliten %2 nicht umkreisen.</translation>
    </message>
    <message>
        <source>Move Body</source>
        <translation>Himmelskörper verschieben</translation>
    </message>
    <message>
        <source>Gave %1 a new system, from seed %2.</source>
        <translation>%1 hat ein neues System aus Seed %2 erhalten.</translation>
    </message>
    <message>
        <source>The system that was replaced had been edited or imported.</source>
        <translation>Das ersetzte System war bearbeitet oder importiert.</translation>
    </message>
    <message>
        <source>Re-roll System</source>
        <translation>System neu auswürfeln</translation>
    </message>
    <message>
        <source>This system has no body &quot;%1&quot;. The command &quot;system&quot; lists them.</source>
        <translation>Dieses System hat keinen Himmelskörper „%1“. Der Befehl „system“ listet sie auf.</translation>
    </message>
    <message>
        <source>Several bodies are named &quot;%1&quot;. Give one of %2.</source>
        <translation>Mehrere Himmelskörper heißen „%1“. Geben Sie einen von diesen an: %2.</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Earths</source>
        <translation>Erden</translation>
    </message>
    <message>
        <source>Mass in Earths. Jupiter has 318.</source>
        <translation>Masse in Erdmassen. Jupiter hat 318.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Of the star&apos;s surface, which gives it its colour. Setting it changes the luminosity.</source>
        <translation>An der Oberfläche des Sterns; sie bestimmt seine Farbe. Eine Änderung ändert auch die Leuchtkraft.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>What it is made of.</source>
        <translation>Woraus er besteht.</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienste</translation>
    </message>
    <message>
        <source>What the station offers, with commas between.</source>
        <translation>Was die Station anbietet, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>A name that begins with the star&apos;s follows when the star is renamed.</source>
        <translation>Ein Name, der mit dem des Sterns beginnt, ändert sich beim Umbenennen des Sterns mit.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Any word, such as shipyard.</source>
        <translation>Ein beliebiges Wort, etwa Werft.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Who runs the station.</source>
        <translation>Wer die Station betreibt.</translation>
    </message>
    <message>
        <source>Whether people can live on it.</source>
        <translation>Ob Menschen dort leben können.</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>Of a belt or a ring, half its width.</source>
        <translation>Bei einem Gürtel oder Ring die halbe Breite.</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>Leuchtkraft</translation>
    </message>
    <message>
        <source>The star&apos;s light, which sets its habitable zone and its frost line.</source>
        <translation>Das Licht des Sterns, das seine bewohnbare Zone und seine Eislinie bestimmt.</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Große Halbachse</translation>
    </message>
    <message>
        <source>AU</source>
        <translation>AU</translation>
    </message>
    <message>
        <source>The size of the orbit: half of its longest diameter.</source>
        <translation>Die Größe der Bahn: die Hälfte ihres längsten Durchmessers.</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Exzentrizität</translation>
    </message>
    <message>
        <source>0 for a circle, and always below 1.</source>
        <translation>0 für einen Kreis und immer kleiner als 1.</translation>
    </message>
    <message>
        <source>Inclination</source>
        <translation>Bahnneigung</translation>
    </message>
    <message>
        <source>The tilt of the orbit.</source>
        <translation>Die Neigung der Bahn.</translation>
    </message>
    <message>
        <source>Ascending node</source>
        <translation>Aufsteigender Knoten</translation>
    </message>
    <message>
        <source>The direction in which the orbit rises through the system&apos;s plane.</source>
        <translation>Die Richtung, in der die Bahn durch die Ebene des Systems aufsteigt.</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>Periapsis</translation>
    </message>
    <message>
        <source>The angle from the ascending node to the orbit&apos;s nearest point.</source>
        <translation>Der Winkel vom aufsteigenden Knoten zum nächstgelegenen Punkt der Bahn.</translation>
    </message>
    <message>
        <source>Mean anomaly</source>
        <translation>Mittlere Anomalie</translation>
    </message>
    <message>
        <source>How far round its orbit it is on day 0.</source>
        <translation>Wie weit er an Tag 0 auf seiner Bahn ist.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Umlaufzeit</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>It follows Kepler&apos;s third law whenever the orbit&apos;s size or a mass changes.</source>
        <translation>Sie folgt dem dritten Keplerschen Gesetz, sobald sich die Bahngröße oder eine Masse ändert.</translation>
    </message>
    <message>
        <source>The value must be a finite number.</source>
        <translation>Der Wert muss eine endliche Zahl sein.</translation>
    </message>
    <message>
        <source>A body has no property &quot;%1&quot;. The properties are: %2.</source>
        <translation>Ein Himmelskörper hat keine Eigenschaft „%1“. Die Eigenschaften sind: %2.</translation>
    </message>
    <message>
        <source>This body has no &quot;%1&quot;. It has: %2.</source>
        <translation>Dieser Himmelskörper hat keine Eigenschaft „%1“. Er hat: %2.</translation>
    </message>
    <message>
        <source>Property &quot;%1&quot;: %2</source>
        <translation>Eigenschaft „%1“: %2</translation>
    </message>
    <message>
        <source>An orbit&apos;s period must be above 0.</source>
        <translation>Die Umlaufzeit einer Bahn muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>Bridging would take more than %1 gaps or %L2 stars. Use a longer range.</source>
        <translation>Zum Überbrücken wären es mehr als %1 Lücken oder %L2 Sterne. Wählen Sie eine größere Reichweite.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>New stars are of no use to the lanes drive. Draw a lane across the gap instead.</source>
        <translation>Neue Sterne nützen dem Sternstraßen-Antrieb nichts. Zeichnen Sie stattdessen eine Sternstraße über die Lücke.</translation>
    </message>
    <message>
        <source>New stars would not open this route. Change what it avoids, or where it refuels.</source>
        <translation>Neue Sterne würden diese Route nicht öffnen. Ändern Sie, was sie meidet oder wo getankt wird.</translation>
    </message>
    <message>
        <source>There is a route already, so no star was added.</source>
        <translation>Es gibt bereits eine Route, daher wurde kein Stern hinzugefügt.</translation>
    </message>
    <message numerus="yes">
        <source>Add Bridging Star(s)</source>
        <translation>
            <numerusform>Brückenstern hinzufügen</numerusform>
            <numerusform>Brückensterne hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln bridging star(s).</source>
        <translation>
            <numerusform>%Ln Brückenstern hinzugefügt.</numerusform>
            <numerusform>%Ln Brückensterne hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The strength must be above 0 and at most 1.</source>
        <translation>Die Stärke muss größer als 0 und höchstens 1 sein.</translation>
    </message>
    <message>
        <source>Choose a field and a value to paint.</source>
        <translation>Wählen Sie ein Feld und einen Wert zum Malen.</translation>
    </message>
    <message numerus="yes">
        <source>Spared %Ln pinned or locked star(s).</source>
        <translation>
            <numerusform>%Ln angehefteter oder gesperrter Stern ausgespart.</numerusform>
            <numerusform>%Ln angeheftete oder gesperrte Sterne ausgespart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln star(s).</source>
        <translation>
            <numerusform>%Ln Stern hinzugefügt.</numerusform>
            <numerusform>%Ln Sterne hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scatter Stars</source>
        <translation>Sterne streuen</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>%1 malen</translation>
    </message>
    <message>
        <source>Erase Stars</source>
        <translation>Sterne radieren</translation>
    </message>
    <message>
        <source>Thin Stars</source>
        <translation>Sterne ausdünnen</translation>
    </message>
    <message>
        <source>A grid has 1 to %1 quadrants a side, and each of them 1 to %2 sectors a side.</source>
        <translation>Ein Raster hat 1 bis %1 Quadranten je Seite, jeder davon 1 bis %2 Sektoren je Seite.</translation>
    </message>
    <message>
        <source>The sector &quot;%1&quot; lies outside the new grid, so its name is gone.</source>
        <translation>Der Sektor „%1“ liegt außerhalb des neuen Rasters, daher entfällt sein Name.</translation>
    </message>
    <message>
        <source>That star has been deleted.</source>
        <translation>Dieser Stern wurde gelöscht.</translation>
    </message>
    <message>
        <source>A bookmark needs a name.</source>
        <translation>Ein Lesezeichen braucht einen Namen.</translation>
    </message>
    <message>
        <source>Change Grid</source>
        <translation>Raster ändern</translation>
    </message>
    <message>
        <source>Set Marker</source>
        <translation>Markierung setzen</translation>
    </message>
    <message>
        <source>Remove Marker</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>Change Labels</source>
        <translation>Beschriftungen ändern</translation>
    </message>
    <message>
        <source>Change Bookmarks</source>
        <translation>Lesezeichen ändern</translation>
    </message>
    <message>
        <source>The sector &quot;%1&quot; is not on the grid.</source>
        <translation>Der Sektor „%1“ liegt nicht im Raster.</translation>
    </message>
    <message>
        <source>Changed the chart.</source>
        <translation>Sternkarte geändert.</translation>
    </message>
    <message>
        <source>The chart was already so.</source>
        <translation>Die Sternkarte war bereits so.</translation>
    </message>
    <message>
        <source>An erased region cannot be read: %1 Forget the erased regions (--forget-erased).</source>
        <translation>Ein radierter Bereich ist nicht lesbar: %1 Lassen Sie die radierten Bereiche vergessen (--forget-erased).</translation>
    </message>
    <message>
        <source>Forget Erased Regions</source>
        <translation>Radierte Bereiche vergessen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln erased region(s) forgotten.</source>
        <translation>
            <numerusform>%Ln radierter Bereich vergessen.</numerusform>
            <numerusform>%Ln radierte Bereiche vergessen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder for temporary files cannot be used: %1</source>
        <translation>Der Ordner für temporäre Dateien ist nicht verwendbar: %1</translation>
    </message>
    <message>
        <source>The clipboard takes at most %1 MB. Copy fewer stars.</source>
        <translation>Die Zwischenablage fasst höchstens %1 MB. Kopieren Sie weniger Sterne.</translation>
    </message>
    <message>
        <source>The stars on the clipboard cannot be read. Copy them again. %1</source>
        <translation>Die Sterne in der Zwischenablage sind nicht lesbar. Kopieren Sie sie erneut. %1</translation>
    </message>
    <message numerus="yes">
        <source>This gives %Ln star(s) a name that another star has, such as &quot;%1&quot;.</source>
        <translation>
            <numerusform>Damit erhält %Ln Stern den Namen eines anderen Sterns, nämlich „%1“.</numerusform>
            <numerusform>Damit erhalten %Ln Sterne den Namen eines anderen Sterns, etwa „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>This depended on what was deleted: %1</source>
        <translation>Dies hing vom Gelöschten ab: %1</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln star(s).</source>
        <translation>
            <numerusform>%Ln Stern gelöscht.</numerusform>
            <numerusform>%Ln Sterne gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete Star(s)</source>
        <translation>
            <numerusform>Stern löschen</numerusform>
            <numerusform>Sterne löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>A rule needs a name.</source>
        <translation>Eine Regel braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is already a rule &quot;%1&quot;. Choose another name.</source>
        <translation>Es gibt bereits eine Regel „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Replaced the rule &quot;%1&quot;.</source>
        <translation>Regel „%1“ ersetzt.</translation>
    </message>
    <message>
        <source>Saved the rule &quot;%1&quot;.</source>
        <translation>Regel „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Save Rule</source>
        <translation>Regel speichern</translation>
    </message>
    <message>
        <source>Renamed the rule &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Regel „%1“ in „%2“ umbenannt.</translation>
    </message>
    <message>
        <source>Rename Rule</source>
        <translation>Regel umbenennen</translation>
    </message>
    <message>
        <source>Removed the rule &quot;%1&quot;.</source>
        <translation>Regel „%1“ entfernt.</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>This breaks the rule &quot;%1&quot;. Change or remove it.</source>
        <translation>Das verletzt die Regel „%1“. Ändern oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>%1 is locked. Unlock it first.</source>
        <translation>%1 ist gesperrt. Heben Sie zuerst die Sperre auf.</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln locked star(s).</source>
        <translation>
            <numerusform>%Ln gesperrter Stern übergangen.</numerusform>
            <numerusform>%Ln gesperrte Sterne übergangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A saved drive needs a name.</source>
        <translation>Ein gespeicherter Antrieb braucht einen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a kind of drive. Choose another name.</source>
        <translation>„%1“ ist eine Antriebsart. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Replaced the drive &quot;%1&quot;.</source>
        <translation>Antrieb „%1“ ersetzt.</translation>
    </message>
    <message>
        <source>Saved the drive &quot;%1&quot;.</source>
        <translation>Antrieb „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Save Drive</source>
        <translation>Antrieb speichern</translation>
    </message>
    <message>
        <source>There is already a drive &quot;%1&quot;. Choose another name.</source>
        <translation>Es gibt bereits einen Antrieb „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Renamed the drive &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Antrieb „%1“ in „%2“ umbenannt.</translation>
    </message>
    <message>
        <source>Rename Drive</source>
        <translation>Antrieb umbenennen</translation>
    </message>
    <message>
        <source>Removed the drive &quot;%1&quot;.</source>
        <translation>Antrieb „%1“ entfernt.</translation>
    </message>
    <message>
        <source>Remove Drive</source>
        <translation>Antrieb entfernen</translation>
    </message>
    <message>
        <source>%1 stars are now named &quot;%2&quot;.</source>
        <translation>%1 Sterne heißen nun „%2“.</translation>
    </message>
    <message>
        <source>No class can be read from the spectral type &quot;%1&quot;. A type begins with its class, as in G2V.</source>
        <translation>Aus dem Spektraltyp „%1“ lässt sich keine Klasse ablesen. Ein Typ beginnt mit seiner Klasse, wie in G2V.</translation>
    </message>
    <message numerus="yes">
        <source>Something refers to %Ln star(s), which must stay pinned.</source>
        <translation>
            <numerusform>Etwas verweist auf %Ln Stern, der angeheftet bleiben muss.</numerusform>
            <numerusform>Etwas verweist auf %Ln Sterne, die angeheftet bleiben müssen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rename Star(s)</source>
        <translation>
            <numerusform>Stern umbenennen</numerusform>
            <numerusform>Sterne umbenennen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move Star(s)</source>
        <translation>
            <numerusform>Stern verschieben</numerusform>
            <numerusform>Sterne verschieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit Star(s)</source>
        <translation>
            <numerusform>Stern bearbeiten</numerusform>
            <numerusform>Sterne bearbeiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This puts %Ln star(s) outside the grid, with no sector. Chart &gt; Grid Settings can fit the grid to the stars (chart --fit-grid).</source>
        <translation>
            <numerusform>Damit liegt %Ln Stern ohne Sektor außerhalb des Rasters. Unter Sternkarte &gt; Rastereinstellungen lässt sich das Raster an die Sterne anpassen (chart --fit-grid).</numerusform>
            <numerusform>Damit liegen %Ln Sterne ohne Sektor außerhalb des Rasters. Unter Sternkarte &gt; Rastereinstellungen lässt sich das Raster an die Sterne anpassen (chart --fit-grid).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln star(s).</source>
        <translation>
            <numerusform>%Ln Stern geändert.</numerusform>
            <numerusform>%Ln Sterne geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Stern hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>The &quot;%1&quot; of %Ln star(s) is outside the export, and was left empty.</source>
        <translation>
            <numerusform>„%1“ verweist bei %Ln Stern aus dem Export hinaus und blieb leer.</numerusform>
            <numerusform>„%1“ verweist bei %Ln Sternen aus dem Export hinaus und blieb leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a folder. This export is several files, so give the name of a folder.</source>
        <translation>%1 ist kein Ordner. Dieser Export besteht aus mehreren Dateien; geben Sie daher einen Ordner an.</translation>
    </message>
    <message>
        <source>%1 is a folder or a device. Give the name of a file to export to.</source>
        <translation>%1 ist ein Ordner oder ein Gerät. Geben Sie eine Datei als Ziel des Exports an.</translation>
    </message>
    <message>
        <source>An export never takes the place of a galaxy. Choose another name than %1.</source>
        <translation>Ein Export ersetzt nie eine Galaxie. Wählen Sie einen anderen Namen als %1.</translation>
    </message>
    <message>
        <source>Cannot write %1: there is no folder %2.</source>
        <translation>%1 kann nicht geschrieben werden: Es gibt keinen Ordner %2.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln star(s) to %1.</source>
        <translation>
            <numerusform>%Ln Stern nach %1 exportiert.</numerusform>
            <numerusform>%Ln Sterne nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No star matches &quot;%1&quot;, so the export is empty.</source>
        <translation>„%1“ trifft auf keinen Stern zu, daher ist der Export leer.</translation>
    </message>
    <message>
        <source>Your agreement to the export cannot be recorded in %1.</source>
        <translation>Ihre Zustimmung zum Export kann nicht in %1 vermerkt werden.</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; was not exported, because you have not agreed to its writing %2. Export it once and agree (export --preset NAME --agree).</source>
        <translation>Die Vorlage „%1“ wurde nicht exportiert, weil Sie dem Schreiben von %2 nicht zugestimmt haben. Exportieren Sie sie einmal und stimmen Sie zu (export --preset NAME --agree).</translation>
    </message>
    <message>
        <source>The galaxy was saved, but the preset &quot;%1&quot; was not exported. %2</source>
        <translation>Die Galaxie wurde gespeichert, aber die Vorlage „%1“ wurde nicht exportiert. %2</translation>
    </message>
    <message>
        <source>There is no export preset &quot;%1&quot;. The presets are: %2.</source>
        <translation>Es gibt keine Exportvorlage „%1“. Die Vorlagen sind: %2.</translation>
    </message>
    <message>
        <source>An export preset needs a name.</source>
        <translation>Eine Exportvorlage braucht einen Namen.</translation>
    </message>
    <message>
        <source>Changed the export preset &quot;%1&quot;.</source>
        <translation>Exportvorlage „%1“ geändert.</translation>
    </message>
    <message>
        <source>Saved the export preset &quot;%1&quot;.</source>
        <translation>Exportvorlage „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Save Export Preset</source>
        <translation>Exportvorlage speichern</translation>
    </message>
    <message>
        <source>The galaxy has no export preset &quot;%1&quot; of its own.</source>
        <translation>Die Galaxie hat keine eigene Exportvorlage „%1“.</translation>
    </message>
    <message>
        <source>There is already an export preset &quot;%1&quot;.</source>
        <translation>Es gibt bereits eine Exportvorlage „%1“.</translation>
    </message>
    <message>
        <source>Rename Export Preset</source>
        <translation>Exportvorlage umbenennen</translation>
    </message>
    <message>
        <source>Renamed the export preset to &quot;%1&quot;.</source>
        <translation>Exportvorlage in „%1“ umbenannt.</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; is ready-made, and cannot be removed.</source>
        <translation>Die Vorlage „%1“ ist mitgeliefert und lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>Remove Export Preset</source>
        <translation>Exportvorlage entfernen</translation>
    </message>
    <message>
        <source>Removed the export preset &quot;%1&quot;.</source>
        <translation>Exportvorlage „%1“ entfernt.</translation>
    </message>
    <message>
        <source>%1 Union</source>
        <translation>%1-Union</translation>
    </message>
    <message>
        <source>%1 Empire</source>
        <translation>%1-Imperium</translation>
    </message>
    <message>
        <source>%1 League</source>
        <translation>%1-Liga</translation>
    </message>
    <message>
        <source>%1 Compact</source>
        <translation>%1-Pakt</translation>
    </message>
    <message>
        <source>%1 Dominion</source>
        <translation>%1-Dominion</translation>
    </message>
    <message>
        <source>%1 Republic</source>
        <translation>%1-Republik</translation>
    </message>
    <message>
        <source>New Faction</source>
        <translation>Neue Fraktion</translation>
    </message>
    <message>
        <source>A faction needs a name.</source>
        <translation>Eine Fraktion braucht einen Namen.</translation>
    </message>
    <message>
        <source>A faction&apos;s name can have at most %1 characters.</source>
        <translation>Der Name einer Fraktion darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A faction&apos;s name must be one line of text.</source>
        <translation>Der Name einer Fraktion muss eine Zeile Text sein.</translation>
    </message>
    <message>
        <source>There is a faction &quot;%1&quot; already. Choose another name.</source>
        <translation>Es gibt bereits eine Fraktion „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is the capital of %2 already. Choose another star.</source>
        <translation>%1 ist bereits das Hauptsystem von %2. Wählen Sie einen anderen Stern.</translation>
    </message>
    <message>
        <source>A faction&apos;s weight must be from %L1 to %L2.</source>
        <translation>Das Gewicht einer Fraktion muss zwischen %L1 und %L2 liegen.</translation>
    </message>
    <message>
        <source>A faction&apos;s reach must be from %L1 to %2 ly, or have no limit.</source>
        <translation>Die Reichweite einer Fraktion muss zwischen %L1 und %2 ly liegen oder unbegrenzt sein.</translation>
    </message>
    <message>
        <source>%1 is locked, so its faction stays as it is.</source>
        <translation>%1 ist gesperrt und behält daher seine Fraktion.</translation>
    </message>
    <message>
        <source>A galaxy can have at most %1 factions. Remove one first.</source>
        <translation>Eine Galaxie kann höchstens %1 Fraktionen haben. Entfernen Sie zuerst eine.</translation>
    </message>
    <message>
        <source>Added the faction %1.</source>
        <translation>Fraktion %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Add Faction</source>
        <translation>Fraktion hinzufügen</translation>
    </message>
    <message>
        <source>The faction %1 is like that already.</source>
        <translation>Die Fraktion %1 ist bereits so.</translation>
    </message>
    <message>
        <source>Changed the faction %1.</source>
        <translation>Fraktion %1 geändert.</translation>
    </message>
    <message>
        <source>Rename Faction</source>
        <translation>Fraktion umbenennen</translation>
    </message>
    <message>
        <source>Change Faction</source>
        <translation>Fraktion ändern</translation>
    </message>
    <message numerus="yes">
        <source>Removed the faction %1, which leaves %Ln star(s) unclaimed.</source>
        <translation>
            <numerusform>Fraktion %1 entfernt; %Ln Stern ist nun herrenlos.</numerusform>
            <numerusform>Fraktion %1 entfernt; %Ln Sterne sind nun herrenlos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Faction</source>
        <translation>Fraktion entfernen</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is built in, so it cannot be changed or removed.</source>
        <translation>Das Feld „%1“ ist integriert und lässt sich weder ändern noch entfernen.</translation>
    </message>
    <message>
        <source>Converting values</source>
        <translation>Werte werden umgewandelt</translation>
    </message>
    <message>
        <source>The &quot;%1&quot; of %2 (id %3) does not fit. %4 Change such stars first.</source>
        <translation>„%1“ von %2 (ID %3) passt nicht. %4 Ändern Sie zuerst solche Sterne.</translation>
    </message>
    <message>
        <source>The saved filter &quot;%1&quot; needs the field as it is. Change or remove the filter first.</source>
        <translation>Der gespeicherte Filter „%1“ braucht das Feld unverändert. Ändern oder entfernen Sie zuerst den Filter.</translation>
    </message>
    <message>
        <source>The route &quot;%1&quot; needs the field as it is. Change or remove the route first.</source>
        <translation>Die Route „%1“ braucht das Feld unverändert. Ändern oder entfernen Sie zuerst die Route.</translation>
    </message>
    <message>
        <source>The export preset &quot;%1&quot; needs the field as it is. Change or remove the preset first.</source>
        <translation>Die Exportvorlage „%1“ braucht das Feld unverändert. Ändern oder entfernen Sie zuerst die Vorlage.</translation>
    </message>
    <message>
        <source>The %1 made for &quot;%2&quot; will no longer be laid over regenerated stars.</source>
        <translation>Der Durchgang %1 für „%2“ wird nicht mehr auf neu erzeugte Sterne angewendet.</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Added the field &quot;%1&quot;.</source>
        <translation>Feld „%1“ hinzugefügt.</translation>
    </message>
    <message>
        <source>Changed the field &quot;%1&quot;.</source>
        <translation>Feld „%1“ geändert.</translation>
    </message>
    <message>
        <source>Change Field</source>
        <translation>Feld ändern</translation>
    </message>
    <message>
        <source>Removed the field &quot;%1&quot;.</source>
        <translation>Feld „%1“ entfernt.</translation>
    </message>
    <message>
        <source>Remove Field</source>
        <translation>Feld entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Keeping the network connected takes %Ln lane(s) longer than %1, up to %2.</source>
        <translation>
            <numerusform>Damit das Netz verbunden bleibt, ist %Ln Sternstraße über %1 Länge nötig, bis zu %2.</numerusform>
            <numerusform>Damit das Netz verbunden bleibt, sind %Ln Sternstraßen über %1 Länge nötig, bis zu %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keeping the network connected takes %Ln lane(s) across other lanes.</source>
        <translation>
            <numerusform>Damit das Netz verbunden bleibt, muss %Ln Sternstraße andere kreuzen.</numerusform>
            <numerusform>Damit das Netz verbunden bleibt, müssen %Ln Sternstraßen andere kreuzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The share of stations must be from 0 to 1.</source>
        <translation>Der Anteil der Stationen muss zwischen 0 und 1 liegen.</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln edited or imported system(s) with no planets.</source>
        <translation>
            <numerusform>%Ln bearbeitetes oder importiertes System ohne Planeten übergangen.</numerusform>
            <numerusform>%Ln bearbeitete oder importierte Systeme ohne Planeten übergangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these stars lacks a system.</source>
        <translation>Keinem dieser Sterne fehlt ein System.</translation>
    </message>
    <message numerus="yes">
        <source>Gave %Ln star(s) a system.</source>
        <translation>
            <numerusform>%Ln Stern hat ein System erhalten.</numerusform>
            <numerusform>%Ln Sterne haben ein System erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Generate Systems</source>
        <translation>Systeme erzeugen</translation>
    </message>
    <message>
        <source>Git could not be run. Is it installed? %1</source>
        <translation>Git ließ sich nicht ausführen. Ist es installiert? %1</translation>
    </message>
    <message>
        <source>%1: Git refused, saying &quot;%2&quot;. The folder must be in a git repository that you may change.</source>
        <translation>%1: Git hat mit „%2“ abgelehnt. Der Ordner muss in einem Git-Repository liegen, das Sie ändern dürfen.</translation>
    </message>
    <message>
        <source>Git now compares and merges .galaxy files in %1.
Commit .gitattributes. Git does not share the rest, so each clone must run &quot;starwright-cli git-setup&quot; once, and again if the program moves.</source>
        <translation>Git vergleicht nun .galaxy-Dateien in %1 und führt sie zusammen.
Committen Sie .gitattributes. Den Rest gibt Git nicht weiter, daher muss in jedem Klon einmal „starwright-cli git-setup“ ausgeführt werden, und erneut, wenn das Programm verschoben wird.</translation>
    </message>
    <message>
        <source>There are no stars to import.</source>
        <translation>Es gibt keine Sterne zu importieren.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Will import %1 from %2.</source>
        <translation>Zu importieren: %1 aus %2.</translation>
    </message>
    <message>
        <source>Imported %1 from %2.</source>
        <translation>%1 aus %2 importiert.</translation>
    </message>
    <message>
        <source>There are no stars, lanes or stations to import.</source>
        <translation>Es gibt keine Sterne, Sternstraßen oder Stationen zu importieren.</translation>
    </message>
    <message>
        <source>Will import %1, %2 and %3 from %4.</source>
        <translation>Zu importieren: %1, %2 und %3 aus %4.</translation>
    </message>
    <message>
        <source>Imported %1, %2 and %3 from %4.</source>
        <translation>%1, %2 und %3 aus %4 importiert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s)</source>
        <translation>
            <numerusform>%Ln Sternstraße</numerusform>
            <numerusform>%Ln Sternstraßen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln station(s)</source>
        <translation>
            <numerusform>%Ln Station</numerusform>
            <numerusform>%Ln Stationen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid leaves out %Ln star(s) far from the rest.</source>
        <translation>
            <numerusform>Das Raster lässt %Ln weit abgelegenen Stern aus.</numerusform>
            <numerusform>Das Raster lässt %Ln weit abgelegene Sterne aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 has no file named %2.</source>
        <translation>Der Ordner %1 enthält keine Datei namens %2.</translation>
    </message>
    <message>
        <source>There are no stars to import: %1. Import lanes and stations together with a table that gives their stars&apos; positions, or add them to a galaxy (--into).</source>
        <translation>Es gibt keine Sterne zu importieren: %1. Importieren Sie Sternstraßen und Stationen zusammen mit einer Tabelle der Positionen ihrer Sterne, oder fügen Sie sie einer Galaxie hinzu (--into).</translation>
    </message>
    <message numerus="yes">
        <source>Import Star(s)</source>
        <translation>
            <numerusform>Stern importieren</numerusform>
            <numerusform>Sterne importieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Adding lanes</source>
        <translation>Sternstraßen werden hinzugefügt</translation>
    </message>
    <message>
        <source>A lane cannot lead from %1 to itself.</source>
        <translation>Eine Sternstraße kann nicht von %1 zu sich selbst führen.</translation>
    </message>
    <message>
        <source>%1 and %2 are listed with both an ordinary lane and a wormhole, but a pair has one lane.</source>
        <translation>%1 und %2 sind mit einer gewöhnlichen Sternstraße und einem Wurmloch aufgeführt, doch ein Paar hat nur eine Sternstraße.</translation>
    </message>
    <message>
        <source>Several stars are called &quot;%1&quot;. Write id:N instead.</source>
        <translation>Mehrere Sterne heißen „%1“. Schreiben Sie stattdessen id:N.</translation>
    </message>
    <message>
        <source>There is no star &quot;%1&quot;.</source>
        <translation>Es gibt keinen Stern „%1“.</translation>
    </message>
    <message>
        <source>The faction column names more factions than the %1 that a galaxy can have. Give the column another heading, such as tags.</source>
        <translation>Die Fraktionsspalte nennt mehr als die %1 Fraktionen, die eine Galaxie haben kann. Geben Sie der Spalte eine andere Überschrift, etwa tags.</translation>
    </message>
    <message>
        <source>The &quot;%1&quot; of %2: %3</source>
        <translation>„%1“ von %2: %3</translation>
    </message>
    <message>
        <source>Will import %1 and %2 from %3.</source>
        <translation>Zu importieren: %1 und %2 aus %3.</translation>
    </message>
    <message>
        <source>Imported %1 and %2 from %3.</source>
        <translation>%1 und %2 aus %3 importiert.</translation>
    </message>
    <message>
        <source>The galaxy keeps its own drives, routes or filters of these names, in place of the imported ones: %1.</source>
        <translation>Die Galaxie behält ihre eigenen Antriebe, Routen oder Filter mit diesen Namen anstelle der importierten: %1.</translation>
    </message>
    <message>
        <source>The galaxy already has map files of the same names, so the new ones will be exported as: %1.</source>
        <translation>Die Galaxie hat bereits gleichnamige Kartendateien, daher werden die neuen so exportiert: %1.</translation>
    </message>
    <message>
        <source>%1 holds a whole map, and %2 is of another format. Import one after the other.</source>
        <translation>%1 enthält eine ganze Karte, und %2 hat ein anderes Format. Importieren Sie beide nacheinander.</translation>
    </message>
    <message numerus="yes">
        <source>The system has %Ln station(s), and no room for more.</source>
        <translation>
            <numerusform>Das System hat %Ln Station und keinen Platz für weitere.</numerusform>
            <numerusform>Das System hat %Ln Stationen und keinen Platz für weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Adding stations</source>
        <translation>Stationen werden hinzugefügt</translation>
    </message>
    <message>
        <source>The density must be from 0, for the fewest lanes, to 1.</source>
        <translation>Die Dichte muss zwischen 0 (die wenigsten Sternstraßen) und 1 liegen.</translation>
    </message>
    <message>
        <source>The greatest length must be a number above 0.</source>
        <translation>Die größte Länge muss eine Zahl über 0 sein.</translation>
    </message>
    <message>
        <source>The stars are still in %1 parts with no way there and back, since the lanes between those were cut or made one-way by hand. Draw a two-way lane from %2 to the rest.</source>
        <translation>Die Sterne bilden noch immer %1 Teile ohne Hin- und Rückweg, da die Sternstraßen dazwischen von Hand getrennt oder zu Einbahnstraßen gemacht wurden. Zeichnen Sie eine Sternstraße in beide Richtungen von %2 zum Rest.</translation>
    </message>
    <message>
        <source>The stars are in %1 parts that cannot reach each other. Join the islands to connect them.</source>
        <translation>Die Sterne bilden %1 Teile, die einander nicht erreichen. Verbinden Sie die Inseln.</translation>
    </message>
    <message>
        <source>A network needs at least two stars.</source>
        <translation>Ein Netz braucht mindestens zwei Sterne.</translation>
    </message>
    <message>
        <source>Gathering the changes</source>
        <translation>Änderungen werden gesammelt</translation>
    </message>
    <message numerus="yes">
        <source>Laid %Ln lane(s).</source>
        <translation>
            <numerusform>%Ln Sternstraße angelegt.</numerusform>
            <numerusform>%Ln Sternstraßen angelegt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Laid %Ln lane(s) in place of %1.</source>
        <translation>
            <numerusform>%Ln Sternstraße anstelle von %1 angelegt.</numerusform>
            <numerusform>%Ln Sternstraßen anstelle von %1 angelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Generate Lanes</source>
        <translation>Sternstraßen erzeugen</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln generated lane(s).</source>
        <translation>
            <numerusform>%Ln erzeugte Sternstraße entfernt.</numerusform>
            <numerusform>%Ln erzeugte Sternstraßen entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear Lanes</source>
        <translation>Sternstraßen entfernen</translation>
    </message>
    <message>
        <source>There are no islands that can be joined.</source>
        <translation>Es gibt keine Inseln, die sich verbinden lassen.</translation>
    </message>
    <message numerus="yes">
        <source>Joined the islands with %Ln lane(s).</source>
        <translation>
            <numerusform>Inseln mit %Ln Sternstraße verbunden.</numerusform>
            <numerusform>Inseln mit %Ln Sternstraßen verbunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Join Islands</source>
        <translation>Inseln verbinden</translation>
    </message>
    <message>
        <source>A lane joins two different stars.</source>
        <translation>Eine Sternstraße verbindet zwei verschiedene Sterne.</translation>
    </message>
    <message>
        <source>A star of the lane has been deleted.</source>
        <translation>Ein Stern der Sternstraße wurde gelöscht.</translation>
    </message>
    <message>
        <source>Joined %1 to %2, one way.</source>
        <translation>%1 mit %2 verbunden, nur in dieser Richtung.</translation>
    </message>
    <message>
        <source>Joined %1 and %2.</source>
        <translation>%1 und %2 verbunden.</translation>
    </message>
    <message>
        <source>Draw Wormhole</source>
        <translation>Wurmloch zeichnen</translation>
    </message>
    <message>
        <source>Draw Lane</source>
        <translation>Sternstraße zeichnen</translation>
    </message>
    <message>
        <source>There is no lane between these stars.</source>
        <translation>Zwischen diesen Sternen gibt es keine Sternstraße.</translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln lane(s).</source>
        <translation>
            <numerusform>%Ln Sternstraße getrennt.</numerusform>
            <numerusform>%Ln Sternstraßen getrennt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut Lane(s)</source>
        <translation>
            <numerusform>Sternstraße trennen</numerusform>
            <numerusform>Sternstraßen trennen</numerusform>
        </translation>
    </message>
    <message>
        <source>A style needs a name of 1 to %1 characters, with no braces.</source>
        <translation>Ein Stil braucht einen Namen aus 1 bis %1 Zeichen ohne geschweifte Klammern.</translation>
    </message>
    <message>
        <source>There is already a style &quot;%1&quot;. Choose another name.</source>
        <translation>Es gibt bereits einen Stil „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1…&quot; is too long for a name. Put each example on a line of its own.</source>
        <translation>„%1…“ ist zu lang für einen Namen. Schreiben Sie jedes Beispiel in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>A style can learn from at most %1 examples.</source>
        <translation>Ein Stil kann aus höchstens %1 Beispielen lernen.</translation>
    </message>
    <message>
        <source>%1: The file is too large for a list of names. The limit is 8 MB.</source>
        <translation>%1: Die Datei ist zu groß für eine Namensliste. Die Grenze liegt bei 8 MB.</translation>
    </message>
    <message>
        <source>The style &quot;%1&quot; is built in, and cannot be changed.</source>
        <translation>Der Stil „%1“ ist integriert und lässt sich nicht ändern.</translation>
    </message>
    <message numerus="yes">
        <source>Learned the style &quot;%1&quot; from %Ln example(s).</source>
        <translation>
            <numerusform>Stil „%1“ aus %Ln Beispiel gelernt.</numerusform>
            <numerusform>Stil „%1“ aus %Ln Beispielen gelernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Name Style</source>
        <translation>Namensstil ändern</translation>
    </message>
    <message>
        <source>Add Name Style</source>
        <translation>Namensstil hinzufügen</translation>
    </message>
    <message>
        <source>Removed the style &quot;%1&quot;.</source>
        <translation>Stil „%1“ entfernt.</translation>
    </message>
    <message>
        <source>The faction &quot;%1&quot; now has no name style.</source>
        <translation>Die Fraktion „%1“ hat nun keinen Namensstil.</translation>
    </message>
    <message>
        <source>Stars keep their names, but regenerated ones will not get this style.</source>
        <translation>Sterne behalten ihre Namen, aber neu erzeugte erhalten diesen Stil nicht.</translation>
    </message>
    <message>
        <source>Remove Name Style</source>
        <translation>Namensstil entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Laid %Ln lane(s) to keep the network connected.</source>
        <translation>
            <numerusform>%Ln Sternstraße angelegt, damit das Netz verbunden bleibt.</numerusform>
            <numerusform>%Ln Sternstraßen angelegt, damit das Netz verbunden bleibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This splits the network of lanes. Join the islands to connect it again.</source>
        <translation>Das teilt das Sternstraßennetz. Verbinden Sie die Inseln, um es wieder zu schließen.</translation>
    </message>
    <message>
        <source>Only a number can have a format such as &quot;%1&quot;.</source>
        <translation>Nur eine Zahl kann ein Format wie „%1“ haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format here. Write {n:03} for three digits, or {mass:.1} for one decimal.</source>
        <translation>„%1“ ist hier kein Format. Schreiben Sie {n:03} für drei Ziffern oder {mass:.1} für eine Nachkommastelle.</translation>
    </message>
    <message>
        <source>This %1 has no partner. For the brace itself, write %1%1.</source>
        <translation>Zu diesem %1 fehlt das Gegenstück. Für die Klammer selbst schreiben Sie %1%1.</translation>
    </message>
    <message>
        <source>The braces are empty. Put a field in them, or n for a counter.</source>
        <translation>Die geschweiften Klammern sind leer. Setzen Sie ein Feld ein oder n für einen Zähler.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is private, and names are exported.</source>
        <translation>„%1“ ist privat, und Namen werden exportiert.</translation>
    </message>
    <message>
        <source>The pattern is empty. Write one such as {sector}-{n:03}.</source>
        <translation>Das Muster ist leer. Schreiben Sie etwa {sector}-{n:03}.</translation>
    </message>
    <message>
        <source>The pattern is longer than the limit of %1 bytes.</source>
        <translation>Das Muster überschreitet die Grenze von %1 Bytes.</translation>
    </message>
    <message>
        <source>Column %1 of the pattern: %2</source>
        <translation>Spalte %1 des Musters: %2</translation>
    </message>
    <message>
        <source>Naming stars</source>
        <translation>Sterne werden benannt</translation>
    </message>
    <message>
        <source>The new name of %1 would be longer than the limit of %2 bytes.</source>
        <translation>Der neue Name von %1 würde die Grenze von %2 Bytes überschreiten.</translation>
    </message>
    <message>
        <source>The style &quot;%1&quot; ran out of names, so some end in a numeral. More examples would give it more names.</source>
        <translation>Dem Stil „%1“ gingen die Namen aus, daher enden einige auf eine Zahl. Mehr Beispiele ergäben mehr Namen.</translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln star(s) with no faction, or with one that has no name style.</source>
        <translation>
            <numerusform>%Ln Stern ohne Fraktion oder mit einer Fraktion ohne Namensstil ausgelassen.</numerusform>
            <numerusform>%Ln Sterne ohne Fraktion oder mit einer Fraktion ohne Namensstil ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spelling names</source>
        <translation>Namen werden gebildet</translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln star(s) whose new name would be empty.</source>
        <translation>
            <numerusform>%Ln Stern ausgelassen, dessen neuer Name leer wäre.</numerusform>
            <numerusform>%Ln Sterne ausgelassen, deren neuer Name leer wäre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A number is added to %Ln name(s) that would be shared.</source>
        <translation>
            <numerusform>An %Ln Namen, der doppelt vorkäme, wird eine Zahl angehängt.</numerusform>
            <numerusform>An %Ln Namen, die doppelt vorkämen, wird eine Zahl angehängt.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no text to find. Give the part of the names that is to be replaced.</source>
        <translation>Der Suchtext fehlt. Geben Sie den Teil der Namen an, der ersetzt werden soll.</translation>
    </message>
    <message>
        <source>Column %1 of the regular expression: %2.</source>
        <translation>Spalte %1 des regulären Ausdrucks: %2.</translation>
    </message>
    <message>
        <source>The record of &quot;%1&quot; has a bad value for &quot;%2&quot;. Do that work again to replace it.</source>
        <translation>Der Eintrag zu „%1“ hat einen ungültigen Wert für „%2“. Wiederholen Sie diese Arbeit, um ihn zu ersetzen.</translation>
    </message>
    <message>
        <source>The %1 for &quot;%2&quot; could not be laid again: %3</source>
        <translation>Der Durchgang %1 für „%2“ ließ sich nicht erneut anwenden: %3</translation>
    </message>
    <message numerus="yes">
        <source>Paste Star(s)</source>
        <translation>
            <numerusform>Stern einfügen</numerusform>
            <numerusform>Sterne einfügen</numerusform>
        </translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is of type %2 in the copied stars, and of type %3 in this galaxy. Rename one of the two, or change its type.</source>
        <translation>Das Feld „%1“ hat bei den kopierten Sternen den Typ %2, in dieser Galaxie den Typ %3. Benennen Sie eines der beiden um, oder ändern Sie seinen Typ.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; was private, and in this galaxy is not.</source>
        <translation>Das Feld „%1“ war privat, ist es in dieser Galaxie aber nicht.</translation>
    </message>
    <message>
        <source>The stars&apos; factions would be more than the %1 that a galaxy can have.</source>
        <translation>Mit den Fraktionen der Sterne wären es mehr als die %1, die eine Galaxie haben kann.</translation>
    </message>
    <message>
        <source>The &quot;%1&quot; of %2 does not fit this galaxy&apos;s field: %3</source>
        <translation>„%1“ von %2 passt nicht in das Feld dieser Galaxie: %3</translation>
    </message>
    <message>
        <source>Copying stars</source>
        <translation>Sterne werden kopiert</translation>
    </message>
    <message numerus="yes">
        <source>Cleared %Ln reference(s) to stars that were not copied.</source>
        <translation>
            <numerusform>%Ln Verweis auf nicht kopierte Sterne entfernt.</numerusform>
            <numerusform>%Ln Verweise auf nicht kopierte Sterne entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column &quot;%2&quot;: %3</source>
        <translation>Zeile %1, Spalte „%2“: %3</translation>
    </message>
    <message>
        <source>These cells were exported from another galaxy, or with other axes, unit, scale or origin. Import the sheet instead.</source>
        <translation>Diese Zellen wurden aus einer anderen Galaxie exportiert oder weichen in Achsen, Einheit, Maßstab oder Nullpunkt ab. Importieren Sie stattdessen das Tabellenblatt.</translation>
    </message>
    <message>
        <source>The header has the column &quot;%1&quot; twice.</source>
        <translation>Die Kopfzeile enthält die Spalte „%1“ doppelt.</translation>
    </message>
    <message>
        <source>An earlier row has the id %1 too.</source>
        <translation>Eine frühere Zeile hat ebenfalls die ID %1.</translation>
    </message>
    <message>
        <source>No star has the id &quot;%1&quot;.</source>
        <translation>Kein Stern hat die ID „%1“.</translation>
    </message>
    <message>
        <source>The block is %1 by %2 cells, and the table has only %3 by %4 from the current cell.</source>
        <translation>Der Block hat %1 × %2 Zellen, die Tabelle ab der aktuellen Zelle aber nur %3 × %4.</translation>
    </message>
    <message>
        <source>This field cannot be set.</source>
        <translation>Dieses Feld lässt sich nicht setzen.</translation>
    </message>
    <message>
        <source>Reading cells</source>
        <translation>Zellen werden gelesen</translation>
    </message>
    <message>
        <source>Passed over the column &quot;%1&quot;, which cannot be set.</source>
        <translation>Spalte „%1“ übergangen, da sie sich nicht setzen lässt.</translation>
    </message>
    <message>
        <source>Passed over the column &quot;%1&quot;, which follows from &quot;%2&quot;.</source>
        <translation>Spalte „%1“ übergangen, da sie sich aus „%2“ ergibt.</translation>
    </message>
    <message>
        <source>Nothing changed, because the stars have these values already.</source>
        <translation>Nichts geändert, da die Sterne diese Werte bereits haben.</translation>
    </message>
    <message>
        <source>Nothing changed, because no row belongs to a star.</source>
        <translation>Nichts geändert, da keine Zeile zu einem Stern gehört.</translation>
    </message>
    <message>
        <source>Nothing changed, because all that differs was passed over.</source>
        <translation>Nichts geändert, da alle Abweichungen übergangen wurden.</translation>
    </message>
    <message>
        <source>Pasted by the ids in the rows, not at the current cell. %1</source>
        <translation>Nach den IDs der Zeilen eingefügt, nicht an der aktuellen Zelle. %1</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>Zellen einfügen</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>Die Zwischenablage enthält keinen Text.</translation>
    </message>
    <message>
        <source>%1 Nothing was pasted.</source>
        <translation>%1 Es wurde nichts eingefügt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write it without grouping, and with a decimal point.</source>
        <translation>„%1“ ist zweideutig. Schreiben Sie die Zahl ohne Tausendertrennzeichen und mit Dezimalpunkt.</translation>
    </message>
    <message numerus="yes">
        <source>Named %Ln star(s).</source>
        <translation>
            <numerusform>%Ln Stern benannt.</numerusform>
            <numerusform>%Ln Sterne benannt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Name Star(s)</source>
        <translation>
            <numerusform>Stern benennen</numerusform>
            <numerusform>Sterne benennen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nudged %Ln star(s) aside.</source>
        <translation>
            <numerusform>%Ln Stern beiseitegerückt.</numerusform>
            <numerusform>%Ln Sterne beiseitegerückt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nudge Stars Apart</source>
        <translation>Sterne auseinanderrücken</translation>
    </message>
    <message>
        <source>New lanes would not open this route. Change what it avoids, or where it refuels.</source>
        <translation>Neue Sternstraßen würden diese Route nicht öffnen. Ändern Sie, was sie meidet oder wo getankt wird.</translation>
    </message>
    <message>
        <source>This problem has no obvious fix.</source>
        <translation>Für dieses Problem gibt es keine naheliegende Lösung.</translation>
    </message>
    <message>
        <source>Nothing was fixed.</source>
        <translation>Es wurde nichts behoben.</translation>
    </message>
    <message>
        <source>Fix Problems</source>
        <translation>Probleme beheben</translation>
    </message>
    <message>
        <source>The &quot;you are here&quot; marker is on %1.</source>
        <translation>Die Markierung „Sie sind hier“ steht auf %1.</translation>
    </message>
    <message>
        <source>The label of %1 is forced on.</source>
        <translation>Die Beschriftung von %1 wird immer angezeigt.</translation>
    </message>
    <message>
        <source>%1 is the capital of %2.</source>
        <translation>%1 ist das Hauptsystem von %2.</translation>
    </message>
    <message>
        <source>The route &quot;%2&quot; cannot be without %1, and goes too.</source>
        <translation>Die Route „%2“ kommt nicht ohne %1 aus und entfällt ebenfalls.</translation>
    </message>
    <message>
        <source>%1 is a waypoint of the route &quot;%2&quot;.</source>
        <translation>%1 ist ein Wegpunkt der Route „%2“.</translation>
    </message>
    <message>
        <source>The rule &quot;%2&quot; names %1, and would be broken.</source>
        <translation>Die Regel „%2“ nennt %1 und wäre verletzt.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln drawn or imported lane(s) here.</source>
        <translation>
            <numerusform>Hier gibt es %Ln gezeichnete oder importierte Sternstraße.</numerusform>
            <numerusform>Hier gibt es %Ln gezeichnete oder importierte Sternstraßen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved filter &quot;%2&quot; names %1.</source>
        <translation>Der gespeicherte Filter „%2“ nennt %1.</translation>
    </message>
    <message>
        <source>A query of the route &quot;%2&quot; names %1.</source>
        <translation>Eine Abfrage der Route „%2“ nennt %1.</translation>
    </message>
    <message>
        <source>%1 Its %2 will become &quot;id &lt; 0&quot;, which matches no star.</source>
        <translation>%1 Aus %2 wird dort „id &lt; 0“, was auf keinen Stern zutrifft.</translation>
    </message>
    <message>
        <source>%1 is the &quot;%2&quot; of %3.</source>
        <translation>%1 ist bei %3 als „%2“ eingetragen.</translation>
    </message>
    <message>
        <source>%1 is the &quot;%2&quot; of %3, which is locked.</source>
        <translation>%1 ist beim gesperrten Stern %3 als „%2“ eingetragen.</translation>
    </message>
    <message numerus="yes">
        <source>The &quot;%1&quot; of %Ln more star(s) is affected.</source>
        <translation>
            <numerusform>„%1“ ist bei %Ln weiteren Stern betroffen.</numerusform>
            <numerusform>„%1“ ist bei %Ln weiteren Sternen betroffen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinning, and the layers names, systems and stations, work on any stars.</source>
        <translation>Das Ausdünnen und die Ebenen names, systems und stations funktionieren mit beliebigen Sternen.</translation>
    </message>
    <message>
        <source>New stars need a region of space, and these stars were picked one by one. Select with a box, a lasso or a sphere. %1</source>
        <translation>Neue Sterne brauchen eine Raumregion, doch diese Sterne wurden einzeln gewählt. Wählen Sie mit Rechteck, Lasso oder Kugel aus. %1</translation>
    </message>
    <message>
        <source>New stars need a region of space. %1 %2</source>
        <translation>Neue Sterne brauchen eine Raumregion. %1 %2</translation>
    </message>
    <message>
        <source>Choose at least one layer.</source>
        <translation>Wählen Sie mindestens eine Ebene.</translation>
    </message>
    <message>
        <source>The density must be a factor from 0 to %1.</source>
        <translation>Die Dichte muss ein Faktor von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>A density adds or removes stars, so it needs the stars layer.</source>
        <translation>Eine Dichte fügt Sterne hinzu oder entfernt sie und braucht daher die Ebene der Sterne.</translation>
    </message>
    <message numerus="yes">
        <source>This discards %Ln edited or imported system(s). Pin a star to keep its system.</source>
        <translation>
            <numerusform>Das verwirft %Ln bearbeitetes oder importiertes System. Heften Sie einen Stern an, um sein System zu behalten.</numerusform>
            <numerusform>Das verwirft %Ln bearbeitete oder importierte Systeme. Heften Sie einen Stern an, um sein System zu behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Neu erzeugen</translation>
    </message>
    <message>
        <source>No star was added, since all of these lie in erased regions.</source>
        <translation>Kein Stern wurde hinzugefügt, da alle in radierten Bereichen liegen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) removed.</source>
        <translation>
            <numerusform>%Ln Stern entfernt.</numerusform>
            <numerusform>%Ln Sterne entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) added.</source>
        <translation>
            <numerusform>%Ln Stern hinzugefügt.</numerusform>
            <numerusform>%Ln Sterne hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) renamed.</source>
        <translation>
            <numerusform>%Ln Stern umbenannt.</numerusform>
            <numerusform>%Ln Sterne umbenannt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln system(s) replaced.</source>
        <translation>
            <numerusform>%Ln System ersetzt.</numerusform>
            <numerusform>%Ln Systeme ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stations changed at %Ln star(s).</source>
        <translation>
            <numerusform>Stationen bei %Ln Stern geändert.</numerusform>
            <numerusform>Stationen bei %Ln Sternen geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No star changed.</source>
        <translation>Kein Stern geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pinned or locked star(s) kept.</source>
        <translation>
            <numerusform>%Ln angehefteter oder gesperrter Stern beibehalten.</numerusform>
            <numerusform>%Ln angeheftete oder gesperrte Sterne beibehalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edited star(s) kept.</source>
        <translation>
            <numerusform>%Ln bearbeiteter Stern beibehalten.</numerusform>
            <numerusform>%Ln bearbeitete Sterne beibehalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation>Seed %1.</translation>
    </message>
    <message>
        <source>There is no layer &quot;%1&quot;. The layers are stars, names, systems and stations.</source>
        <translation>Es gibt keine Ebene „%1“. Die Ebenen sind stars, names, systems und stations.</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %Ln star(s).</source>
        <translation>
            <numerusform>%Ln Stern umbenannt.</numerusform>
            <numerusform>%Ln Sterne umbenannt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spared %Ln name(s) given by hand.</source>
        <translation>
            <numerusform>%Ln von Hand vergebener Name ausgespart.</numerusform>
            <numerusform>%Ln von Hand vergebene Namen ausgespart.</numerusform>
        </translation>
    </message>
    <message>
        <source>A saved route needs a name.</source>
        <translation>Eine gespeicherte Route braucht einen Namen.</translation>
    </message>
    <message>
        <source>Replaced the route &quot;%1&quot;.</source>
        <translation>Route „%1“ ersetzt.</translation>
    </message>
    <message>
        <source>Saved the route &quot;%1&quot;.</source>
        <translation>Route „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Save Route</source>
        <translation>Route speichern</translation>
    </message>
    <message>
        <source>There is already a route &quot;%1&quot;. Choose another name.</source>
        <translation>Es gibt bereits eine Route „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Rename Route</source>
        <translation>Route umbenennen</translation>
    </message>
    <message>
        <source>Renamed the route &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Route „%1“ in „%2“ umbenannt.</translation>
    </message>
    <message>
        <source>%1 Change or delete that first.</source>
        <translation>%1 Ändern oder löschen Sie das zuerst.</translation>
    </message>
    <message>
        <source>Remove Route</source>
        <translation>Route entfernen</translation>
    </message>
    <message>
        <source>Removed the route &quot;%1&quot;.</source>
        <translation>Route „%1“ entfernt.</translation>
    </message>
    <message>
        <source>The route &quot;%2&quot; passes %1, and would have to find another way.</source>
        <translation>Die Route „%2“ führt über %1 und müsste einen anderen Weg finden.</translation>
    </message>
    <message>
        <source>A saved filter needs a name.</source>
        <translation>Ein gespeicherter Filter braucht einen Namen.</translation>
    </message>
    <message>
        <source>The query is blank, so there is nothing to save.</source>
        <translation>Die Abfrage ist leer, daher gibt es nichts zu speichern.</translation>
    </message>
    <message>
        <source>Saved the filter &quot;%1&quot;.</source>
        <translation>Filter „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Replaced the saved filter &quot;%1&quot;.</source>
        <translation>Gespeicherter Filter „%1“ ersetzt.</translation>
    </message>
    <message>
        <source>Save Filter</source>
        <translation>Filter speichern</translation>
    </message>
    <message>
        <source>There is already a saved filter &quot;%1&quot;. Choose another name.</source>
        <translation>Es gibt bereits einen gespeicherten Filter „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Rename Filter</source>
        <translation>Filter umbenennen</translation>
    </message>
    <message>
        <source>Renamed the saved filter &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Gespeicherter Filter „%1“ in „%2“ umbenannt.</translation>
    </message>
    <message>
        <source>Delete Filter</source>
        <translation>Filter löschen</translation>
    </message>
    <message>
        <source>Deleted the saved filter &quot;%1&quot;.</source>
        <translation>Gespeicherter Filter „%1“ gelöscht.</translation>
    </message>
    <message>
        <source>A row without an id is a new star, which needs the columns x and y.</source>
        <translation>Eine Zeile ohne ID ist ein neuer Stern, der die Spalten x und y braucht.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put quotes round a value that holds the separator.</source>
        <translation>Die Zeile hat mehr Zellen als die Kopfzeile. Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no id. To add the row as a new star, clear its id.</source>
        <translation>„%1“ ist keine ID. Um die Zeile als neuen Stern hinzuzufügen, leeren Sie ihre ID.</translation>
    </message>
    <message>
        <source>No star has the id %1; it may have been deleted since the export. To add the row as a new star, clear its id.</source>
        <translation>Kein Stern hat die ID %1; vielleicht wurde er seit dem Export gelöscht. Um die Zeile als neuen Stern hinzuzufügen, leeren Sie ihre ID.</translation>
    </message>
    <message>
        <source>An earlier row has the id %1 too. To add a copied row as a new star, clear its id.</source>
        <translation>Eine frühere Zeile hat ebenfalls die ID %1. Um eine kopierte Zeile als neuen Stern hinzuzufügen, leeren Sie ihre ID.</translation>
    </message>
    <message>
        <source>The first reads &quot;%1&quot;, and stays &quot;%2&quot;.</source>
        <translation>Die erste lautet „%1“ und bleibt „%2“.</translation>
    </message>
    <message>
        <source>%1 has the column &quot;%2&quot; twice. Delete or rename one.</source>
        <translation>%1 enthält die Spalte „%2“ doppelt. Löschen Sie eine, oder benennen Sie sie um.</translation>
    </message>
    <message>
        <source>%1 has a row for %2, and so has an earlier sheet. Import only one of them.</source>
        <translation>%1 hat eine Zeile für %2, ein früheres Tabellenblatt ebenso. Importieren Sie nur eines davon.</translation>
    </message>
    <message numerus="yes">
        <source>Matched %Ln star(s) by id.</source>
        <translation>
            <numerusform>%Ln Stern per ID zugeordnet.</numerusform>
            <numerusform>%Ln Sterne per ID zugeordnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Will change %1 (%2).</source>
        <translation>Zu ändern: %1 (%2).</translation>
    </message>
    <message>
        <source>Changed %1 (%2).</source>
        <translation>%1 geändert (%2).</translation>
    </message>
    <message>
        <source>Will add %1.</source>
        <translation>Hinzuzufügen: %1.</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Nothing will change.</source>
        <translation>Es wird nichts geändert.</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Nichts geändert.</translation>
    </message>
    <message>
        <source>%1 came from this galaxy, and its header says how its positions are to be read. Import it without choosing a unit, scale or frame.</source>
        <translation>%1 stammt aus dieser Galaxie, und die Kopfzeile gibt an, wie die Positionen zu lesen sind. Importieren Sie die Datei, ohne Einheit, Maßstab oder Bezugssystem zu wählen.</translation>
    </message>
    <message>
        <source>Import Sheet</source>
        <translation>Tabellenblatt importieren</translation>
    </message>
    <message>
        <source>This galaxy&apos;s own sheet</source>
        <translation>Tabellenblatt dieser Galaxie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) have the name or source id &quot;%1&quot;. Use one that only one star has, or id:N.</source>
        <translation>
            <numerusform>%Ln Stern hat „%1“ als Namen oder Quell-ID. Verwenden Sie eine eindeutige Angabe oder id:N.</numerusform>
            <numerusform>%Ln Sterne haben „%1“ als Namen oder Quell-ID. Verwenden Sie eine eindeutige Angabe oder id:N.</numerusform>
        </translation>
    </message>
    <message>
        <source>No star has the name or source id &quot;%1&quot;.</source>
        <translation>Kein Stern hat „%1“ als Namen oder Quell-ID.</translation>
    </message>
    <message>
        <source>The number of stations cannot be negative.</source>
        <translation>Die Anzahl der Stationen darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>The share of stars with a station must be from 0% to 100%.</source>
        <translation>Der Anteil der Sterne mit einer Station muss zwischen 0 % und 100 % liegen.</translation>
    </message>
    <message>
        <source>The spacing must be from 0 to %1 ly.</source>
        <translation>Der Abstand muss zwischen 0 und %1 ly liegen.</translation>
    </message>
    <message>
        <source>Placing stations</source>
        <translation>Stationen werden platziert</translation>
    </message>
    <message numerus="yes">
        <source>Placed %Ln station(s).</source>
        <translation>
            <numerusform>%Ln Station platziert.</numerusform>
            <numerusform>%Ln Stationen platziert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed the old ones from %Ln star(s).</source>
        <translation>
            <numerusform>Die alten wurden bei %Ln Stern entfernt.</numerusform>
            <numerusform>Die alten wurden bei %Ln Sternen entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) had one already.</source>
        <translation>
            <numerusform>%Ln Stern hatte bereits eine.</numerusform>
            <numerusform>%Ln Sterne hatten bereits eine.</numerusform>
        </translation>
    </message>
    <message>
        <source>A spacing of %1 leaves room for only %2 of the %3 asked for.</source>
        <translation>Ein Abstand von %1 lässt nur Platz für %2 der gewünschten %3.</translation>
    </message>
    <message>
        <source>There are stars for only %1 of the %2 asked for.</source>
        <translation>Die Sterne reichen nur für %1 der gewünschten %2.</translation>
    </message>
    <message>
        <source>More stars have a station already than the %1 asked for. Replace them to get fewer.</source>
        <translation>Es haben bereits mehr Sterne eine Station als die gewünschten %1. Ersetzen Sie die Stationen, um weniger zu erhalten.</translation>
    </message>
    <message>
        <source>These stations have been placed already. Change the seed to place more.</source>
        <translation>Diese Stationen wurden bereits platziert. Ändern Sie den Seed, um weitere zu platzieren.</translation>
    </message>
    <message>
        <source>Place Stations</source>
        <translation>Stationen platzieren</translation>
    </message>
    <message>
        <source>The saved filter &quot;%1&quot; uses &quot;%2&quot;.</source>
        <translation>Der gespeicherte Filter „%1“ verwendet „%2“.</translation>
    </message>
    <message>
        <source>The route &quot;%1&quot; uses &quot;%2&quot;.</source>
        <translation>Die Route „%1“ verwendet „%2“.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; cannot hold without &quot;%2&quot;.</source>
        <translation>Die Regel „%1“ ist ohne „%2“ nicht erfüllbar.</translation>
    </message>
    <message>
        <source>The %1 that regenerating lays over the stars where %2 need &quot;%3&quot;.</source>
        <translation>Der Durchgang %1, der beim Neuerzeugen auf die Sterne mit %2 angewendet wird, braucht „%3“.</translation>
    </message>
    <message>
        <source>The export preset &quot;%1&quot; uses &quot;%2&quot;.</source>
        <translation>Die Exportvorlage „%1“ verwendet „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>This removes %Ln station(s) from systems that were edited by hand: %1.</source>
        <translation>
            <numerusform>Das entfernt %Ln Station aus von Hand bearbeiteten Systemen: %1.</numerusform>
            <numerusform>Das entfernt %Ln Stationen aus von Hand bearbeiteten Systemen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A stroke must have from 1 to %1 points.</source>
        <translation>Ein Strich muss 1 bis %1 Punkte haben.</translation>
    </message>
    <message>
        <source>The symmetry must be from 1 to %1.</source>
        <translation>Die Symmetrie muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>The brush&apos;s radius must be above 0.</source>
        <translation>Der Radius des Pinsels muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>A stroke must stay within %1 ly of the origin.</source>
        <translation>Ein Strich darf höchstens %1 ly vom Nullpunkt entfernt sein.</translation>
    </message>
    <message>
        <source>This star has been deleted.</source>
        <translation>Dieser Stern wurde gelöscht.</translation>
    </message>
    <message>
        <source>Nothing changed, because it is so already.</source>
        <translation>Nichts geändert, da es bereits so ist.</translation>
    </message>
    <message>
        <source>A body needs a name.</source>
        <translation>Ein Himmelskörper braucht einen Namen.</translation>
    </message>
    <message>
        <source>Another body of this system is named &quot;%1&quot; too.</source>
        <translation>Ein anderer Himmelskörper dieses Systems heißt ebenfalls „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>The system has %Ln more new warning(s).</source>
        <translation>
            <numerusform>Das System hat %Ln weitere neue Warnung.</numerusform>
            <numerusform>Das System hat %Ln weitere neue Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The roughness must be from 0 to 1.</source>
        <translation>Die Rauheit muss zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>Territories grow from capitals, and no faction has one. Give a faction a capital first.</source>
        <translation>Gebiete wachsen von Hauptsystemen aus, doch keine Fraktion hat eines. Geben Sie zuerst einer Fraktion ein Hauptsystem.</translation>
    </message>
    <message>
        <source>Growing territories</source>
        <translation>Gebiete werden ausgedehnt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) changed hands.</source>
        <translation>
            <numerusform>%Ln Stern hat den Besitzer gewechselt.</numerusform>
            <numerusform>%Ln Sterne haben den Besitzer gewechselt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Grow Territories</source>
        <translation>Gebiete ausdehnen</translation>
    </message>
    <message numerus="yes">
        <source>There were too few untouched stars, so thinning takes %Ln edited star(s) too.</source>
        <translation>
            <numerusform>Es gab zu wenige unberührte Sterne, daher entfernt das Ausdünnen auch %Ln bearbeiteten Stern.</numerusform>
            <numerusform>Es gab zu wenige unberührte Sterne, daher entfernt das Ausdünnen auch %Ln bearbeitete Sterne.</numerusform>
        </translation>
    </message>
    <message>
        <source>A scale must be more than 0. Below 1 it draws the stars together.</source>
        <translation>Eine Skalierung muss größer als 0 sein. Unter 1 rücken die Sterne zusammen.</translation>
    </message>
    <message>
        <source>This would put %1 out of range, so nothing was moved. Field &quot;%2&quot;: %3</source>
        <translation>Damit läge %1 außerhalb des zulässigen Bereichs, daher wurde nichts verschoben. Feld „%2“: %3</translation>
    </message>
    <message numerus="yes">
        <source>Transform Star(s)</source>
        <translation>
            <numerusform>Stern transformieren</numerusform>
            <numerusform>Sterne transformieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rotate Star(s)</source>
        <translation>
            <numerusform>Stern drehen</numerusform>
            <numerusform>Sterne drehen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scale Star(s)</source>
        <translation>
            <numerusform>Stern skalieren</numerusform>
            <numerusform>Sterne skalieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Moving stars</source>
        <translation>Sterne werden verschoben</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln star(s).</source>
        <translation>
            <numerusform>%Ln Stern verschoben.</numerusform>
            <numerusform>%Ln Sterne verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not X,Y,Z. Give light years, as in 120,-40.5,0.</source>
        <translation>„%1“ ist nicht X,Y,Z. Geben Sie Lichtjahre an, wie in 120,-40.5,0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an angle. Give degrees, as in -22.5.</source>
        <translation>„%1“ ist kein Winkel. Geben Sie Grad an, wie in -22.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a scale. Give one factor, as in 1.5, or one for each axis, as in 2,2,1.</source>
        <translation>„%1“ ist keine Skalierung. Geben Sie einen Faktor an, wie in 1.5, oder einen je Achse, wie in 2,2,1.</translation>
    </message>
    <message>
        <source>A saved filter</source>
        <translation>Ein gespeicherter Filter</translation>
    </message>
    <message>
        <source>The stars of a saved route</source>
        <translation>Die Sterne einer gespeicherten Route</translation>
    </message>
    <message>
        <source>The opposite of what follows</source>
        <translation>Das Gegenteil des Folgenden</translation>
    </message>
    <message>
        <source>A distance, then a star or x, y, z</source>
        <translation>Eine Entfernung, dann ein Stern oder x, y, z</translation>
    </message>
    <message>
        <source>A distance, then x, y of a path&apos;s points</source>
        <translation>Eine Entfernung, dann x, y der Punkte eines Pfads</translation>
    </message>
    <message>
        <source>x, y of a polygon&apos;s corners</source>
        <translation>x, y der Ecken eines Polygons</translation>
    </message>
    <message>
        <source>Both must hold</source>
        <translation>Beides muss zutreffen</translation>
    </message>
    <message>
        <source>Either will do</source>
        <translation>Eines von beiden genügt</translation>
    </message>
    <message>
        <source>has the tag</source>
        <translation>hat das Tag</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>lacks the tag</source>
        <translation>hat nicht das Tag</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>is under</source>
        <translation>ist kleiner als</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>is over</source>
        <translation>ist größer als</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>fits a pattern with * and ?</source>
        <translation>passt zu einem Muster mit * und ?</translation>
    </message>
    <message>
        <source>does not fit a pattern</source>
        <translation>passt nicht zu einem Muster</translation>
    </message>
    <message>
        <source>is any of a list</source>
        <translation>steht in einer Liste</translation>
    </message>
    <message>
        <source>is none of a list</source>
        <translation>steht nicht in einer Liste</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes its values in brackets.</source>
        <translation>„%1“ erwartet seine Werte in Klammern.</translation>
    </message>
    <message>
        <source>To use this saved filter, write filter(%1).</source>
        <translation>Um diesen gespeicherten Filter zu verwenden, schreiben Sie filter(%1).</translation>
    </message>
    <message>
        <source>Each condition begins with a field, as in mass &gt; 2 or class in (G, K).</source>
        <translation>Jede Bedingung beginnt mit einem Feld, wie in mass &gt; 2 oder class in (G, K).</translation>
    </message>
    <message>
        <source>Give the name of one saved filter, as in filter(&quot;Frontier&quot;).</source>
        <translation>Geben Sie den Namen eines gespeicherten Filters an, wie in filter(&quot;Grenzland&quot;).</translation>
    </message>
    <message>
        <source>The saved filter &quot;%1&quot; cannot use itself, even through others.</source>
        <translation>Der gespeicherte Filter „%1“ kann sich nicht selbst verwenden, auch nicht über andere.</translation>
    </message>
    <message>
        <source>The saved filter &quot;%1&quot; is used too many times over. Let fewer filters use it.</source>
        <translation>Der gespeicherte Filter „%1“ wird zu oft verwendet. Verwenden Sie ihn in weniger Filtern.</translation>
    </message>
    <message>
        <source>The saved filter &quot;%1&quot; has a fault. %2</source>
        <translation>Der gespeicherte Filter „%1“ enthält einen Fehler. %2</translation>
    </message>
    <message>
        <source>Give the name of one saved route, as in route(&quot;Spice Run&quot;).</source>
        <translation>Geben Sie den Namen einer gespeicherten Route an, wie in route(&quot;Gewürzroute&quot;).</translation>
    </message>
    <message>
        <source>The route &quot;%1&quot; cannot use itself, even through others.</source>
        <translation>Die Route „%1“ kann sich nicht selbst verwenden, auch nicht über andere.</translation>
    </message>
    <message>
        <source>Routes can use other routes only %1 times in all.</source>
        <translation>Routen können andere Routen insgesamt nur %1-mal verwenden.</translation>
    </message>
    <message>
        <source>The route &quot;%1&quot; has a fault. %2</source>
        <translation>Die Route „%1“ enthält einen Fehler. %2</translation>
    </message>
    <message>
        <source>There is no saved filter &quot;%1&quot;: none has been saved yet.</source>
        <translation>Es gibt keinen gespeicherten Filter „%1“: Es wurde noch keiner gespeichert.</translation>
    </message>
    <message>
        <source>There is no saved filter &quot;%1&quot;. The saved filters are: %2.</source>
        <translation>Es gibt keinen gespeicherten Filter „%1“. Gespeichert sind: %2.</translation>
    </message>
    <message>
        <source>The query of stars to avoid has a fault. %1</source>
        <translation>Die Abfrage der zu meidenden Sterne enthält einen Fehler. %1</translation>
    </message>
    <message>
        <source>The query of stars to refuel at has a fault. %1</source>
        <translation>Die Abfrage der Sterne zum Tanken enthält einen Fehler. %1</translation>
    </message>
    <message>
        <source>To refuel, say at which stars, with a query such as station.</source>
        <translation>Geben Sie mit einer Abfrage wie station an, bei welchen Sternen getankt wird.</translation>
    </message>
    <message>
        <source>A route needs a start and an end.</source>
        <translation>Eine Route braucht Start und Ziel.</translation>
    </message>
    <message>
        <source>The route&apos;s star id:%1 has been deleted. Choose another.</source>
        <translation>Der Stern id:%1 der Route wurde gelöscht. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>A route can be found only in a galaxy that is wholly loaded.</source>
        <translation>Eine Route lässt sich nur in einer vollständig geladenen Galaxie finden.</translation>
    </message>
    <message>
        <source>There is no saved route &quot;%1&quot;: none has been saved yet.</source>
        <translation>Es gibt keine gespeicherte Route „%1“: Es wurde noch keine gespeichert.</translation>
    </message>
    <message>
        <source>There is no saved route &quot;%1&quot;. The saved routes are: %2.</source>
        <translation>Es gibt keine gespeicherte Route „%1“. Gespeichert sind: %2.</translation>
    </message>
    <message>
        <source>There is no saved drive &quot;%1&quot;: none has been saved yet.</source>
        <translation>Es gibt keinen gespeicherten Antrieb „%1“: Es wurde noch keiner gespeichert.</translation>
    </message>
    <message>
        <source>There is no saved drive &quot;%1&quot;. The saved drives are: %2.</source>
        <translation>Es gibt keinen gespeicherten Antrieb „%1“. Gespeichert sind: %2.</translation>
    </message>
    <message>
        <source>Column %1 of the query: %2</source>
        <translation>Spalte %1 der Abfrage: %2</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This is not an escape. For a backslash itself, write two.</source>
        <translation>Das ist keine Escape-Sequenz. Für einen Backslash selbst schreiben Sie zwei.</translation>
    </message>
    <message>
        <source>There is no star named &quot;%1&quot;.</source>
        <translation>Es gibt keinen Stern namens „%1“.</translation>
    </message>
    <message>
        <source>There is no star named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Es gibt keinen Stern namens „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1 stars are named &quot;%2&quot;. Name one by its id: %3</source>
        <translation>%1 Sterne heißen „%2“. Nennen Sie einen mit seiner ID: %3</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>Diese Klammer wurde nie geöffnet.</translation>
    </message>
    <message>
        <source>Brackets and &quot;not&quot; can be nested only %1 deep.</source>
        <translation>Klammern und „not“ lassen sich nur %1 Stufen tief verschachteln.</translation>
    </message>
    <message>
        <source>A condition is missing here, such as mass &gt; 2.</source>
        <translation>Hier fehlt eine Bedingung, etwa mass &gt; 2.</translation>
    </message>
    <message>
        <source>After a field, &quot;not&quot; must be followed by &quot;in&quot;. Or use !=.</source>
        <translation>Nach einem Feld muss auf „not“ ein „in“ folgen. Oder verwenden Sie !=.</translation>
    </message>
    <message>
        <source>A list in brackets is missing here, as in class in (G, K).</source>
        <translation>Hier fehlt eine Liste in Klammern, wie in class in (G, K).</translation>
    </message>
    <message>
        <source>A comma is missing here. A text that holds spaces must be in quotes.</source>
        <translation>Hier fehlt ein Komma. Ein Text mit Leerzeichen muss in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation>Hier fehlt ein Wert.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Expected &quot;and&quot; or &quot;or&quot; before &quot;%1&quot;. A text that holds spaces must be in quotes.</source>
        <translation>Vor „%1“ wird „and“ oder „or“ erwartet. Ein Text mit Leerzeichen muss in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>Expected &quot;and&quot; or &quot;or&quot; instead of &quot;%1&quot;.</source>
        <translation>Statt „%1“ wird „and“ oder „or“ erwartet.</translation>
    </message>
    <message>
        <source>This is too far away.</source>
        <translation>Das ist zu weit entfernt.</translation>
    </message>
    <message>
        <source>Give a distance in light years and then a star or a point, as in within(40, &quot;Sol&quot;) or within(40, 0, 0, 0).</source>
        <translation>Geben Sie eine Entfernung in Lichtjahren und dann einen Stern oder Punkt an, wie in within(40, &quot;Sol&quot;) oder within(40, 0, 0, 0).</translation>
    </message>
    <message>
        <source>Give a distance in light years and then x and y of each point of a path, as in along(40, 0, 0, 500, 200).</source>
        <translation>Geben Sie eine Entfernung in Lichtjahren und dann x und y jedes Punkts eines Pfads an, wie in along(40, 0, 0, 500, 200).</translation>
    </message>
    <message>
        <source>Give x and y of three or more corners, as in inside(0, 0, 500, 0, 0, 200).</source>
        <translation>Geben Sie x und y von mindestens drei Ecken an, wie in inside(0, 0, 500, 0, 0, 200).</translation>
    </message>
    <message>
        <source>Give the eye&apos;s distance, and then x, y and z of the point that it looks at, of its direction, and of three or more corners.</source>
        <translation>Geben Sie die Entfernung des Betrachters an, dann x, y und z des betrachteten Punkts, der Blickrichtung und von mindestens drei Ecken.</translation>
    </message>
    <message>
        <source>A direction cannot be all zeros.</source>
        <translation>Eine Richtung darf nicht nur aus Nullen bestehen.</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot;. The functions are within, along, inside, seen, filter and route. A list follows &quot;in&quot;.</source>
        <translation>Es gibt keine Funktion „%1“. Die Funktionen sind within, along, inside, seen, filter und route. Eine Liste folgt auf „in“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not about a place. A region of space can use only x, y, z, quadrant, sector, within, along, inside and seen.</source>
        <translation>„%1“ beschreibt keinen Ort. Eine Raumregion kann nur x, y, z, quadrant, sector, within, along, inside und seen verwenden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a pattern. Compare it with ~, or put it in quotes if you mean the asterisk itself.</source>
        <translation>„%1“ sieht wie ein Muster aus. Vergleichen Sie mit ~, oder setzen Sie es in Anführungszeichen, wenn Sie das Sternchen selbst meinen.</translation>
    </message>
    <message>
        <source>Only text can match a pattern. Compare &quot;%1&quot; with = instead.</source>
        <translation>Nur Text kann zu einem Muster passen. Vergleichen Sie „%1“ stattdessen mit =.</translation>
    </message>
    <message>
        <source>The values of &quot;%1&quot; have no order. Use = for one of them, or &quot;in (...)&quot; for several.</source>
        <translation>Die Werte von „%1“ haben keine Reihenfolge. Verwenden Sie = für einen oder „in (...)“ für mehrere.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be compared with something, by one of = != &lt; &lt;= &gt; &gt;= in.</source>
        <translation>„%1“ muss mit etwas verglichen werden, und zwar mit einem von = != &lt; &lt;= &gt; &gt;= in.</translation>
    </message>
    <message>
        <source>Nothing can be written in %1.</source>
        <translation>In %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The save changed too much to fit the disk space that is allowed for versions.</source>
        <translation>Beim Speichern hat sich zu viel geändert für den Speicherplatz, der Versionen zusteht.</translation>
    </message>
    <message>
        <source>Restore Earlier Version</source>
        <translation>Frühere Version wiederherstellen</translation>
    </message>
    <message>
        <source>The galaxy is already as it was in that version.</source>
        <translation>Die Galaxie entspricht bereits dieser Version.</translation>
    </message>
    <message>
        <source>Restored the earlier version: %1.</source>
        <translation>Frühere Version wiederhergestellt: %1.</translation>
    </message>
    <message>
        <source>Another program has saved the file since. Its other changes stay.</source>
        <translation>Ein anderes Programm hat die Datei seitdem gespeichert. Seine übrigen Änderungen bleiben.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Another Starwright has recovered or discarded this work.</source>
        <translation>Ein anderes Starwright hat diese Arbeit wiederhergestellt oder verworfen.</translation>
    </message>
    <message>
        <source>Its list of files is damaged.</source>
        <translation>Die Dateiliste ist beschädigt.</translation>
    </message>
    <message>
        <source>The recovery files cannot be read. Nothing was changed, and they stay in %1 until you discard them.
%2</source>
        <translation>Die Wiederherstellungsdateien sind nicht lesbar. Es wurde nichts geändert, und sie bleiben in %1, bis Sie sie verwerfen.
%2</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>Nie gespeichert</translation>
    </message>
    <message>
        <source>File unchanged</source>
        <translation>Datei unverändert</translation>
    </message>
    <message>
        <source>File changed since</source>
        <translation>Datei seitdem geändert</translation>
    </message>
    <message>
        <source>File gone</source>
        <translation>Datei fehlt</translation>
    </message>
    <message>
        <source>Recovery damaged</source>
        <translation>Wiederherstellung beschädigt</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, dazu %2</translation>
    </message>
    <message>
        <source>OpenGL cannot draw without a window on this display.</source>
        <translation>OpenGL kann auf dieser Anzeige nicht ohne Fenster zeichnen.</translation>
    </message>
    <message>
        <source>There is no display, and drawing the map needs one. Run this on a desktop, or put &quot;xvfb-run -a&quot; (from the package xvfb) before the command.</source>
        <translation>Es gibt keine Anzeige, doch zum Zeichnen der Karte ist eine nötig. Führen Sie dies auf einem Desktop aus, oder stellen Sie dem Befehl „xvfb-run -a“ (aus dem Paket xvfb) voran.</translation>
    </message>
    <message>
        <source>The map needs OpenGL 3.3, which this display does not offer. Update the graphics driver, or install Mesa (libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Die Karte braucht OpenGL 3.3, das diese Anzeige nicht bietet. Aktualisieren Sie den Grafiktreiber, oder installieren Sie Mesa (libgl1-mesa-dri) und setzen Sie LIBGL_ALWAYS_SOFTWARE=1.</translation>
    </message>
    <message>
        <source>The graphics driver refused the map&apos;s shaders: %1</source>
        <translation>Der Grafiktreiber hat die Shader der Karte abgelehnt: %1</translation>
    </message>
    <message>
        <source>A picture&apos;s width and height must be from 1 to %1 pixels, as in 1920x1080.</source>
        <translation>Breite und Höhe eines Bilds müssen zwischen 1 und %1 Pixeln liegen, wie in 1920x1080.</translation>
    </message>
    <message>
        <source>Drawing the picture</source>
        <translation>Bild wird gezeichnet</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .png, .jpg, .svg or .pdf.</source>
        <translation>%1: Der Name eines Bilds muss auf .png, .jpg, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>Writing the picture</source>
        <translation>Bild wird geschrieben</translation>
    </message>
    <message>
        <source>A face of the sky must be from %1 to %2 pixels wide.</source>
        <translation>Eine Seite des Himmels muss %1 bis %2 Pixel breit sein.</translation>
    </message>
    <message>
        <source>Drawing the sky</source>
        <translation>Himmel wird gezeichnet</translation>
    </message>
    <message>
        <source>Give the name of a folder for the sky.</source>
        <translation>Geben Sie einen Ordner für den Himmel an.</translation>
    </message>
    <message>
        <source>%1 is not a folder. Give the name of a folder for the sky.</source>
        <translation>%1 ist kein Ordner. Geben Sie einen Ordner für den Himmel an.</translation>
    </message>
    <message>
        <source>%1 is not a sky from Starwright, so nothing was written. Move it, or choose another folder.</source>
        <translation>%1 ist kein Himmel aus Starwright, daher wurde nichts geschrieben. Verschieben Sie es, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Writing the sky</source>
        <translation>Himmel wird geschrieben</translation>
    </message>
    <message>
        <source>Cannot make the folder %1. Choose another place for the sky.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden. Wählen Sie einen anderen Ort für den Himmel.</translation>
    </message>
    <message>
        <source>Star chart</source>
        <translation>Sternkarte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be counted. %2</source>
        <translation>„%1“ lässt sich nicht zählen. %2</translation>
    </message>
    <message>
        <source>There are no starts to compare. Choose at least one star.</source>
        <translation>Es gibt keine Startpunkte zu vergleichen. Wählen Sie mindestens einen Stern.</translation>
    </message>
    <message>
        <source>Up to %1 starts can be compared, not %2. Choose fewer.</source>
        <translation>Bis zu %1 Startpunkte lassen sich vergleichen, nicht %2. Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>There is nothing to count. Give at least one query and one number of jumps.</source>
        <translation>Es gibt nichts zu zählen. Geben Sie mindestens eine Abfrage und eine Sprungzahl an.</translation>
    </message>
    <message>
        <source>Comparing the starts</source>
        <translation>Startpunkte werden verglichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of jumps. Give whole numbers, as in 3, 6, 10.</source>
        <translation>„%1“ ist keine Sprungzahl. Geben Sie ganze Zahlen an, wie in 3, 6, 10.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 numbers of jumps, as in 3, 6, 10.</source>
        <translation>Geben Sie 1 bis %1 Sprungzahlen an, wie in 3, 6, 10.</translation>
    </message>
    <message>
        <source>No star is in the network. Add lanes, or choose a drive that has a range.</source>
        <translation>Kein Stern gehört zum Netz. Fügen Sie Sternstraßen hinzu, oder wählen Sie einen Antrieb mit Reichweite.</translation>
    </message>
    <message>
        <source>Stars whose loss splits the network: %1 of %2.</source>
        <translation>Sterne, deren Verlust das Netz teilt: %1 von %2.</translation>
    </message>
    <message>
        <source>Traffic is exact.</source>
        <translation>Der Verkehr ist exakt berechnet.</translation>
    </message>
    <message>
        <source>Traffic is estimated from trips to a sample of %1 stars.</source>
        <translation>Der Verkehr ist aus Reisen zu einer Stichprobe von %1 Sternen geschätzt.</translation>
    </message>
    <message>
        <source>Finding the stars that split the network</source>
        <translation>Sterne, die das Netz teilen, werden gesucht</translation>
    </message>
    <message numerus="yes">
        <source>The lane network has %Ln island(s) apart from its main part, with %1 stars in all.</source>
        <translation>
            <numerusform>Das Sternstraßennetz hat neben seinem Hauptteil %Ln Insel mit insgesamt %1 Sternen.</numerusform>
            <numerusform>Das Sternstraßennetz hat neben seinem Hauptteil %Ln Inseln mit insgesamt %1 Sternen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One-way lanes leave %Ln star(s) with no way to the rest and back.</source>
        <translation>
            <numerusform>Wegen Einbahnstraßen hat %Ln Stern keinen Weg zum Rest und zurück.</numerusform>
            <numerusform>Wegen Einbahnstraßen haben %Ln Sterne keinen Weg zum Rest und zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lane network leaves out %Ln star(s).</source>
        <translation>
            <numerusform>Das Sternstraßennetz lässt %Ln Stern aus.</numerusform>
            <numerusform>Das Sternstraßennetz lässt %Ln Sterne aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln overlong lane(s), of up to %1 where a typical one has %2.</source>
        <translation>
            <numerusform>%Ln überlange Sternstraße mit bis zu %1 gefunden; typisch sind %2.</numerusform>
            <numerusform>%Ln überlange Sternstraßen mit bis zu %1 gefunden; typisch sind %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A check cannot write %1.</source>
        <translation>Eine Prüfung kann %1 nicht schreiben.</translation>
    </message>
    <message>
        <source>It would export no star.</source>
        <translation>Sie würde keinen Stern exportieren.</translation>
    </message>
    <message>
        <source>The export preset &quot;%1&quot; cannot run. %2</source>
        <translation>Die Exportvorlage „%1“ lässt sich nicht ausführen. %2</translation>
    </message>
    <message>
        <source>Export preset &quot;%1&quot;: %2</source>
        <translation>Exportvorlage „%1“: %2</translation>
    </message>
    <message>
        <source>%1 stars share their name with another, such as &quot;%2&quot;.</source>
        <translation>%1 Sterne heißen wie ein anderer, etwa „%2“.</translation>
    </message>
    <message>
        <source>Number Them</source>
        <translation>Nummerieren</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s) with no name.</source>
        <translation>
            <numerusform>%Ln Stern ohne Namen gefunden.</numerusform>
            <numerusform>%Ln Sterne ohne Namen gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name Them</source>
        <translation>Benennen</translation>
    </message>
    <message>
        <source>Nudge Apart</source>
        <translation>Auseinanderrücken</translation>
    </message>
    <message numerus="yes">
        <source>%1 stars lie on top of each other, in %Ln place(s).</source>
        <translation>
            <numerusform>%1 Sterne liegen an %Ln Stelle übereinander.</numerusform>
            <numerusform>%1 Sterne liegen an %Ln Stellen übereinander.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for problems</source>
        <translation>Probleme werden gesucht</translation>
    </message>
    <message>
        <source>The saved route &quot;%1&quot; is broken. %2</source>
        <translation>Die gespeicherte Route „%1“ ist unterbrochen. %2</translation>
    </message>
    <message>
        <source>Bridge Gap</source>
        <translation>Lücke überbrücken</translation>
    </message>
    <message numerus="yes">
        <source>There is no way on from the %Ln star(s) in reach.</source>
        <translation>
            <numerusform>Von %Ln erreichbaren Stern führt kein Weg weiter.</numerusform>
            <numerusform>Von den %Ln erreichbaren Sternen führt kein Weg weiter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way on from the %Ln star(s) in reach. It takes a range of %1.</source>
        <translation>
            <numerusform>Von %Ln erreichbaren Stern führt kein Weg weiter. Nötig ist eine Reichweite von %1.</numerusform>
            <numerusform>Von den %Ln erreichbaren Sternen führt kein Weg weiter. Nötig ist eine Reichweite von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the least or the greatest number of matches, or both.</source>
        <translation>Geben Sie die kleinste oder die größte Trefferzahl an, oder beide.</translation>
    </message>
    <message>
        <source>A number of matches cannot be negative.</source>
        <translation>Eine Trefferzahl darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>The least number of matches is above the greatest.</source>
        <translation>Die kleinste Trefferzahl liegt über der größten.</translation>
    </message>
    <message>
        <source>Say which stars must be near, with a query such as station.</source>
        <translation>Geben Sie mit einer Abfrage wie station an, welche Sterne in der Nähe sein müssen.</translation>
    </message>
    <message>
        <source>The number of jumps cannot be negative.</source>
        <translation>Die Anzahl der Sprünge darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>The query of stars to be near has a fault. %1</source>
        <translation>Die Abfrage der Sterne, die in der Nähe sein müssen, enthält einen Fehler. %1</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s), and there must be at least %1.</source>
        <translation>
            <numerusform>%Ln Stern gefunden; das Minimum ist %1.</numerusform>
            <numerusform>%Ln Sterne gefunden; das Minimum ist %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s), and there may be at most %1.</source>
        <translation>
            <numerusform>%Ln Stern gefunden; das Maximum ist %1.</numerusform>
            <numerusform>%Ln Sterne gefunden; das Maximum ist %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s).</source>
        <translation>
            <numerusform>%Ln Stern gefunden.</numerusform>
            <numerusform>%Ln Sterne gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is a route of %Ln jump(s).</source>
        <translation>
            <numerusform>Es gibt eine Route mit %Ln Sprung.</numerusform>
            <numerusform>Es gibt eine Route mit %Ln Sprüngen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no route.</source>
        <translation>Es gibt keine Route.</translation>
    </message>
    <message>
        <source>No star matches, so none is too far.</source>
        <translation>Es gibt keinen Treffer, also ist kein Stern zu weit entfernt.</translation>
    </message>
    <message>
        <source>There is no star to be near.</source>
        <translation>Es gibt keinen Stern, der in der Nähe sein könnte.</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s), and none is too far.</source>
        <translation>
            <numerusform>%Ln Stern gefunden, und er ist nicht zu weit entfernt.</numerusform>
            <numerusform>%Ln Sterne gefunden, und keiner ist zu weit entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s) too far away, out of %1.</source>
        <translation>
            <numerusform>%Ln Stern von %1 ist zu weit entfernt.</numerusform>
            <numerusform>%Ln Sterne von %1 sind zu weit entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The query has a fault. %1</source>
        <translation>Die Abfrage enthält einen Fehler. %1</translation>
    </message>
    <message>
        <source>It cannot be tested. %1</source>
        <translation>Sie lässt sich nicht prüfen. %1</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;: none has been made yet.</source>
        <translation>Es gibt keine Regel „%1“: Es wurde noch keine erstellt.</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;. The rules are: %2.</source>
        <translation>Es gibt keine Regel „%1“. Die Regeln sind: %2.</translation>
    </message>
    <message>
        <source>all stars</source>
        <translation>allen Sternen</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>the drive &quot;%1&quot;</source>
        <translation>dem Antrieb „%1“</translation>
    </message>
    <message>
        <source>a jump drive of %1</source>
        <translation>einem Sprungantrieb von %1</translation>
    </message>
    <message>
        <source>a gravity drive of %1</source>
        <translation>einem Gravitationsantrieb von %1</translation>
    </message>
    <message>
        <source>%1 without wormholes</source>
        <translation>%1 ohne Wurmlöcher</translation>
    </message>
    <message>
        <source>The count of %1 is at least %2.</source>
        <translation>Die Anzahl von %1 beträgt mindestens %2.</translation>
    </message>
    <message>
        <source>The count of %1 is at most %2.</source>
        <translation>Die Anzahl von %1 beträgt höchstens %2.</translation>
    </message>
    <message>
        <source>The count of %1 is exactly %2.</source>
        <translation>Die Anzahl von %1 beträgt genau %2.</translation>
    </message>
    <message>
        <source>The count of %1 is from %2 to %3.</source>
        <translation>Die Anzahl von %1 beträgt %2 bis %3.</translation>
    </message>
    <message>
        <source>A route leads from %1 to %2 by %3.</source>
        <translation>Mit %3 führt eine Route von %1 nach %2.</translation>
    </message>
    <message>
        <source>No route leads from %1 to %2 by %3.</source>
        <translation>Mit %3 führt keine Route von %1 nach %2.</translation>
    </message>
    <message>
        <source>The ship calls at %1.</source>
        <translation>Das Schiff hält bei %1.</translation>
    </message>
    <message numerus="yes">
        <source>The ship refuels at %1 within %Ln jump(s).</source>
        <translation>
            <numerusform>Das Schiff tankt spätestens nach %Ln Sprung bei %1.</numerusform>
            <numerusform>Das Schiff tankt spätestens nach %Ln Sprüngen bei %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of %1 reaches one of %2 within %Ln jump(s) by %3.</source>
        <translation>
            <numerusform>Jeder von %1 erreicht mit %3 in höchstens %Ln Sprung einen von %2.</numerusform>
            <numerusform>Jeder von %1 erreicht mit %3 in höchstens %Ln Sprüngen einen von %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ship avoids %1.</source>
        <translation>Das Schiff hält sich von %1 fern.</translation>
    </message>
    <message>
        <source>Counting the stars</source>
        <translation>Sterne werden gezählt</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 to under %2</source>
        <translation>%1 bis unter %2</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>(others)</source>
        <translation>(andere)</translation>
    </message>
    <message>
        <source>Measuring the traffic</source>
        <translation>Verkehr wird gemessen</translation>
    </message>
    <message>
        <source>Indexing the stars</source>
        <translation>Sterne werden indiziert</translation>
    </message>
    <message>
        <source>Surveying the stars</source>
        <translation>Sterne werden vermessen</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, which another program added to the file, needs a field that is gone. %2 Drop it with an SQLite tool, or save a copy under another name.</source>
        <translation>„%1“, von einem anderen Programm zur Datei hinzugefügt, braucht ein Feld, das es nicht mehr gibt. %2 Entfernen Sie es mit einem SQLite-Werkzeug, oder speichern Sie eine Kopie unter anderem Namen.</translation>
    </message>
    <message>
        <source>Another program has added a column &quot;%1&quot; to the table &quot;stars&quot;. Give the field another name, or rename that column with an SQLite tool.</source>
        <translation>Ein anderes Programm hat der Tabelle „stars“ eine Spalte „%1“ hinzugefügt. Geben Sie dem Feld einen anderen Namen, oder benennen Sie die Spalte mit einem SQLite-Werkzeug um.</translation>
    </message>
    <message>
        <source>Only a part of the galaxy is loaded, so the field &quot;%1&quot; cannot be changed.</source>
        <translation>Nur ein Teil der Galaxie ist geladen, daher lässt sich das Feld „%1“ nicht ändern.</translation>
    </message>
    <message>
        <source>Another program is using the file. Try again when it has finished.</source>
        <translation>Ein anderes Programm verwendet die Datei. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>A save of this file was interrupted, and it is read-only, so that cannot be undone. Make it writable, or copy it elsewhere together with its -journal file.</source>
        <translation>Das Speichern dieser Datei wurde unterbrochen. Da sie schreibgeschützt ist, lässt sich das nicht rückgängig machen. Heben Sie den Schreibschutz auf, oder kopieren Sie sie samt ihrer -journal-Datei an einen anderen Ort.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only. Make it writable, or save a copy elsewhere.</source>
        <translation>Die Datei oder ihr Ordner ist schreibgeschützt. Heben Sie den Schreibschutz auf, oder speichern Sie anderswo eine Kopie.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space, or save a copy elsewhere.</source>
        <translation>Der Datenträger ist voll. Geben Sie Speicherplatz frei, oder speichern Sie anderswo eine Kopie.</translation>
    </message>
    <message>
        <source>A row of the file is longer than the limit of %1 MB.</source>
        <translation>Eine Zeile der Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>A value breaks a constraint of the file&apos;s tables (%1).</source>
        <translation>Ein Wert verletzt eine Bedingung der Tabellen in der Datei (%1).</translation>
    </message>
    <message>
        <source>The file could not be read or written (%1). Check its drive and its permissions.</source>
        <translation>Die Datei konnte nicht gelesen oder geschrieben werden (%1). Prüfen Sie Laufwerk und Zugriffsrechte.</translation>
    </message>
    <message>
        <source>SQLite reports &quot;%1&quot;.</source>
        <translation>SQLite meldet „%1“.</translation>
    </message>
    <message>
        <source>The file is damaged. %1 Repair it with an SQLite tool, or use an earlier copy.</source>
        <translation>Die Datei ist beschädigt. %1 Reparieren Sie sie mit einem SQLite-Werkzeug, oder verwenden Sie eine frühere Kopie.</translation>
    </message>
    <message>
        <source>Only a part of the galaxy is loaded, so a new star&apos;s id may belong to another.</source>
        <translation>Nur ein Teil der Galaxie ist geladen, daher könnte die ID eines neuen Sterns schon vergeben sein.</translation>
    </message>
    <message>
        <source>Its identity or its revision is not 32 hexadecimal digits.</source>
        <translation>Ihre Kennung oder ihre Revision besteht nicht aus 32 Hexadezimalziffern.</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; must have exactly one row.</source>
        <translation>Die Tabelle „%1“ muss genau eine Zeile haben.</translation>
    </message>
    <message>
        <source>The table &quot;stars&quot; does not agree with its totals in the table &quot;galaxy&quot;.</source>
        <translation>Die Tabelle „stars“ stimmt nicht mit ihren Summen in der Tabelle „galaxy“ überein.</translation>
    </message>
    <message>
        <source>The table &quot;lanes&quot; does not agree with its total in the table &quot;galaxy&quot;.</source>
        <translation>Die Tabelle „lanes“ stimmt nicht mit ihrer Summe in der Tabelle „galaxy“ überein.</translation>
    </message>
    <message>
        <source>Each JSON value must be a string.</source>
        <translation>Jeder JSON-Wert muss eine Zeichenkette sein.</translation>
    </message>
    <message>
        <source>A list must be a JSON array, such as [&quot;one&quot;, &quot;two&quot;].</source>
        <translation>Eine Liste muss ein JSON-Array sein, etwa [&quot;eins&quot;, &quot;zwei&quot;].</translation>
    </message>
    <message>
        <source>Settings must be a JSON object, such as {&quot;seed&quot;: &quot;1&quot;}.</source>
        <translation>Einstellungen müssen ein JSON-Objekt sein, etwa {&quot;seed&quot;: &quot;1&quot;}.</translation>
    </message>
    <message>
        <source>This is not a Starwright galaxy. To read a star catalogue, import it.</source>
        <translation>Dies ist keine Starwright-Galaxie. Um einen Sternkatalog zu lesen, importieren Sie ihn.</translation>
    </message>
    <message>
        <source>This is an SQLite database, but not a Starwright galaxy.</source>
        <translation>Dies ist eine SQLite-Datenbank, aber keine Starwright-Galaxie.</translation>
    </message>
    <message>
        <source>It has no format version.</source>
        <translation>Sie hat keine Formatversion.</translation>
    </message>
    <message>
        <source>A newer Starwright saved this galaxy, in format %1, and this one reads up to format %2. Upgrade Starwright to open it.</source>
        <translation>Ein neueres Starwright hat diese Galaxie im Format %1 gespeichert; dieses liest nur bis Format %2. Aktualisieren Sie Starwright, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends after %1 bytes. Copy it again, or use an earlier copy.</source>
        <translation>Die Datei ist unvollständig: Sie endet nach %1 Bytes. Kopieren Sie sie erneut, oder verwenden Sie eine frühere Kopie.</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and its folder.</source>
        <translation>Diese Datei gibt es nicht. Prüfen Sie Namen und Ordner.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a galaxy.</source>
        <translation>Dies ist ein Ordner oder ein Gerät, keine Galaxie.</translation>
    </message>
    <message>
        <source>The file is empty. Use an earlier copy of it.</source>
        <translation>Die Datei ist leer. Verwenden Sie eine frühere Kopie.</translation>
    </message>
    <message>
        <source>The other side changed the table &quot;recipe&quot;, and this file has tables or columns of another program. Nothing was saved. Make the same change here first.</source>
        <translation>Die andere Seite hat die Tabelle „recipe“ geändert, und diese Datei enthält Tabellen oder Spalten eines anderen Programms. Es wurde nichts gespeichert. Nehmen Sie hier zuerst dieselbe Änderung vor.</translation>
    </message>
    <message>
        <source>The file could not be written (%1). Save it in another place.</source>
        <translation>Die Datei konnte nicht geschrieben werden (%1). Speichern Sie sie an einem anderen Ort.</translation>
    </message>
    <message>
        <source>its symbolic links form a loop</source>
        <translation>ihre symbolischen Links bilden eine Schleife</translation>
    </message>
    <message>
        <source>This is a folder or a device. Give the name of a file.</source>
        <translation>Dies ist ein Ordner oder ein Gerät. Geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>The file is read-only. Make it writable, or save a copy elsewhere.</source>
        <translation>Die Datei ist schreibgeschützt. Heben Sie den Schreibschutz auf, oder speichern Sie anderswo eine Kopie.</translation>
    </message>
    <message>
        <source>The folder is read-only. Make it writable, or save a copy elsewhere.</source>
        <translation>Der Ordner ist schreibgeschützt. Heben Sie den Schreibschutz auf, oder speichern Sie anderswo eine Kopie.</translation>
    </message>
    <message>
        <source>Another program has just made a file of this name. Nothing was saved.</source>
        <translation>Ein anderes Programm hat gerade eine Datei dieses Namens angelegt. Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Another program has changed the file since it was opened. Nothing was saved. Open it again and repeat the change, or save a copy under another name.</source>
        <translation>Ein anderes Programm hat die Datei seit dem Öffnen geändert. Es wurde nichts gespeichert. Öffnen Sie sie erneut und wiederholen Sie die Änderung, oder speichern Sie eine Kopie unter anderem Namen.</translation>
    </message>
    <message>
        <source>Star %1, column &quot;%2&quot;: %3</source>
        <translation>Stern %1, Spalte „%2“: %3</translation>
    </message>
    <message>
        <source>Its stars are out of order.</source>
        <translation>Ihre Sterne stehen in falscher Reihenfolge.</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; is missing, or is not a plain table.</source>
        <translation>Die Tabelle „%1“ fehlt oder ist keine gewöhnliche Tabelle.</translation>
    </message>
    <message>
        <source>The id in the table &quot;stars&quot; is not its INTEGER PRIMARY KEY.</source>
        <translation>Die Spalte id der Tabelle „stars“ ist nicht deren INTEGER PRIMARY KEY.</translation>
    </message>
    <message>
        <source>Another program changed the file while it was being read. Try again.</source>
        <translation>Ein anderes Programm hat die Datei während des Lesens geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Loading stars</source>
        <translation>Sterne werden geladen</translation>
    </message>
    <message>
        <source>It should have %1 stars, but %2 can be read.</source>
        <translation>Sie sollte %1 Sterne enthalten, lesbar sind aber %2.</translation>
    </message>
    <message>
        <source>Saving stars</source>
        <translation>Sterne werden gespeichert</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot;: %2</source>
        <translation>Spalte „%1“: %2</translation>
    </message>
    <message>
        <source>The value is NULL.</source>
        <translation>Der Wert ist NULL.</translation>
    </message>
    <message>
        <source>The value is a blob.</source>
        <translation>Der Wert ist ein Blob.</translation>
    </message>
    <message>
        <source>Table &quot;%1&quot;: %2</source>
        <translation>Tabelle „%1“: %2</translation>
    </message>
    <message>
        <source>A name is blank.</source>
        <translation>Ein Name ist leer.</translation>
    </message>
    <message>
        <source>The chart cannot be saved. %1</source>
        <translation>Die Sternkarte kann nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>The lane between the stars %1 and %2 has a value of the wrong type, or out of range.</source>
        <translation>Die Sternstraße zwischen den Sternen %1 und %2 hat einen Wert vom falschen Typ oder außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>Loading lanes</source>
        <translation>Sternstraßen werden geladen</translation>
    </message>
    <message>
        <source>Saving lanes</source>
        <translation>Sternstraßen werden gespeichert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>The stops of a route must be a JSON array of at least two star ids.</source>
        <translation>Die Halte einer Route müssen ein JSON-Array aus mindestens zwei Stern-IDs sein.</translation>
    </message>
    <message>
        <source>Only a part of the galaxy is loaded, so it cannot be saved as a whole file.</source>
        <translation>Nur ein Teil der Galaxie ist geladen, daher lässt sie sich nicht als ganze Datei speichern.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>Plasma</source>
        <translation>Plasma</translation>
    </message>
    <message>
        <source>Blue to orange</source>
        <translation>Blau bis Orange</translation>
    </message>
    <message>
        <source>%1 · %2 K</source>
        <translation>%1 · %2 K</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>Standard %1</translation>
    </message>
    <message>
        <source>private</source>
        <translation>privat</translation>
    </message>
    <message>
        <source>XY</source>
        <translation>XY</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Release to cut the lanes that the line crosses. Esc keeps them.</source>
        <translation>Loslassen trennt die Sternstraßen, die die Linie kreuzt. Esc behält sie.</translation>
    </message>
    <message>
        <source>Choose the star that the lane leads to. Esc stops.</source>
        <translation>Wählen Sie den Stern, zu dem die Sternstraße führt. Esc beendet.</translation>
    </message>
    <message>
        <source>Drag or click from star to star to draw. To cut, drag across lanes or Ctrl-click one.</source>
        <translation>Zum Zeichnen von Stern zu Stern ziehen oder klicken. Zum Trennen über Sternstraßen ziehen oder eine mit Ctrl anklicken.</translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln lane(s)</source>
        <translation>
            <numerusform>%Ln Sternstraße trennen</numerusform>
            <numerusform>%Ln Sternstraßen trennen</numerusform>
        </translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Sternstraße</translation>
    </message>
    <message>
        <source>Wormhole</source>
        <translation>Wurmloch</translation>
    </message>
    <message>
        <source>Quadrant · %1</source>
        <translation>Quadrant · %1</translation>
    </message>
    <message>
        <source>Sector · %1</source>
        <translation>Sektor · %1</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>The soft light of crowded stars</source>
        <translation>Das weiche Licht dicht stehender Sterne</translation>
    </message>
    <message>
        <source>Dust lanes</source>
        <translation>Staubbänder</translation>
    </message>
    <message>
        <source>Dark dust along the arms</source>
        <translation>Dunkler Staub entlang der Arme</translation>
    </message>
    <message>
        <source>Nebulae</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Red gas round the hottest stars</source>
        <translation>Rotes Gas um die heißesten Sterne</translation>
    </message>
    <message>
        <source>Territories</source>
        <translation>Gebiete</translation>
    </message>
    <message>
        <source>The factions&apos; borders, names and capitals</source>
        <translation>Grenzen, Namen und Hauptsysteme der Fraktionen</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Sternstraßen</translation>
    </message>
    <message>
        <source>The lanes and wormholes between stars</source>
        <translation>Die Sternstraßen und Wurmlöcher zwischen Sternen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Quadrants and sectors, with their addresses</source>
        <translation>Quadranten und Sektoren mit ihren Adressen</translation>
    </message>
    <message>
        <source>Star names</source>
        <translation>Sternnamen</translation>
    </message>
    <message>
        <source>The names of the brightest stars in view</source>
        <translation>Die Namen der hellsten sichtbaren Sterne</translation>
    </message>
    <message>
        <source>Height lines</source>
        <translation>Höhenlinien</translation>
    </message>
    <message>
        <source>A line from each named star to the plane</source>
        <translation>Eine Linie von jedem beschrifteten Stern zur Ebene</translation>
    </message>
    <message>
        <source>Pins and locks</source>
        <translation>Nadeln und Schlösser</translation>
    </message>
    <message>
        <source>A mark on each pinned or locked star</source>
        <translation>Ein Zeichen an jedem angehefteten oder gesperrten Stern</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Sie sind hier</translation>
    </message>
    <message>
        <source>The marker, or an arrow toward it</source>
        <translation>Die Markierung oder ein Pfeil dorthin</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>A distance at the centre of the view</source>
        <translation>Eine Entfernung in der Mitte der Ansicht</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>What the colours and the grid&apos;s lines mean</source>
        <translation>Was die Farben und Rasterlinien bedeuten</translation>
    </message>
    <message>
        <source>Minimap (zoomed in)</source>
        <translation>Minikarte (bei Zoom)</translation>
    </message>
    <message>
        <source>The whole galaxy from above, once you have zoomed in</source>
        <translation>Die ganze Galaxie von oben, sobald Sie hineingezoomt haben</translation>
    </message>
    <message>
        <source>Click or drag to move the view</source>
        <translation>Klicken oder ziehen, um die Ansicht zu verschieben</translation>
    </message>
    <message>
        <source>x %1, y %2, z %3</source>
        <translation>x %1, y %2, z %3</translation>
    </message>
    <message>
        <source>Coordinates in %1</source>
        <translation>Koordinaten in %1</translation>
    </message>
    <message>
        <source>Sector %1</source>
        <translation>Sektor %1</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Drag a box over stars. Shift adds, and Ctrl subtracts.</source>
        <translation>Ziehen Sie ein Rechteck über Sterne. Shift fügt hinzu, Ctrl zieht ab.</translation>
    </message>
    <message>
        <source>Draw a line round stars. Shift adds, and Ctrl subtracts.</source>
        <translation>Zeichnen Sie eine Linie um Sterne. Shift fügt hinzu, Ctrl zieht ab.</translation>
    </message>
    <message>
        <source>Drag out from a star or a point, or click it. Shift adds, and Ctrl subtracts.</source>
        <translation>Ziehen Sie von einem Stern oder Punkt aus, oder klicken Sie darauf. Shift fügt hinzu, Ctrl zieht ab.</translation>
    </message>
    <message>
        <source>The least range that works is %1.</source>
        <translation>Die kleinste ausreichende Reichweite ist %1.</translation>
    </message>
    <message>
        <source>A lane there would join the two parts.</source>
        <translation>Eine Sternstraße dort würde beide Teile verbinden.</translation>
    </message>
    <message>
        <source>The ship cannot refuel often enough.</source>
        <translation>Das Schiff kann nicht oft genug tanken.</translation>
    </message>
    <message>
        <source>Jump, %1</source>
        <translation>Sprung, %1</translation>
    </message>
    <message>
        <source>Gravity, %1</source>
        <translation>Gravitation, %1</translation>
    </message>
    <message>
        <source>%1, no wormholes</source>
        <translation>%1, ohne Wurmlöcher</translation>
    </message>
    <message numerus="yes">
        <source>%Ln jump(s), %1 in all.</source>
        <translation>
            <numerusform>%Ln Sprung, insgesamt %1.</numerusform>
            <numerusform>%Ln Sprünge, insgesamt %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No route to %1: %2 reaches %Ln other star(s).</source>
        <translation>
            <numerusform>Keine Route nach %1: %2 erreicht %Ln anderen Stern.</numerusform>
            <numerusform>Keine Route nach %1: %2 erreicht %Ln andere Sterne.</numerusform>
        </translation>
    </message>
    <message>
        <source>The gap from %1 to %2 is %3.</source>
        <translation>Die Lücke von %1 bis %2 beträgt %3.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Gleiche Höhe</translation>
    </message>
    <message>
        <source>%1 in the plane, %2 up</source>
        <translation>%1 in der Ebene, %2 aufwärts</translation>
    </message>
    <message>
        <source>%1 in the plane, %2 down</source>
        <translation>%1 in der Ebene, %2 abwärts</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln leg(s)</source>
        <translation>
            <numerusform>%1 in %Ln Abschnitt</numerusform>
            <numerusform>%1 in %Ln Abschnitten</numerusform>
        </translation>
    </message>
    <message>
        <source>Last leg: %1</source>
        <translation>Letzter Abschnitt: %1</translation>
    </message>
    <message>
        <source>Click the next point, or double-click the last. Ctrl ignores stars. Esc clears.</source>
        <translation>Nächsten Punkt anklicken oder letzten doppelklicken. Ctrl ignoriert Sterne. Esc löscht.</translation>
    </message>
    <message>
        <source>Drag from one star or point to another, or click for several legs. Ctrl ignores stars.</source>
        <translation>Von einem Stern oder Punkt zum anderen ziehen oder für mehrere Abschnitte klicken. Ctrl ignoriert Sterne.</translation>
    </message>
    <message>
        <source>Go to the marker</source>
        <translation>Zur Markierung gehen</translation>
    </message>
    <message>
        <source>Select stars first: click one, or use the box, the lasso or the sphere.</source>
        <translation>Wählen Sie zuerst Sterne aus: per Klick oder mit Rechteck, Lasso oder Kugel.</translation>
    </message>
    <message>
        <source>What is selected is locked, and cannot be moved.</source>
        <translation>Die Auswahl ist gesperrt und lässt sich nicht verschieben.</translation>
    </message>
    <message>
        <source>Ctrl moves freely. Esc cancels.</source>
        <translation>Ctrl verschiebt frei. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Ctrl snaps. Esc cancels.</source>
        <translation>Ctrl rastet ein. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag the ring to move in the plane, or an arrow. Z is height.</source>
        <translation>Ziehen Sie den Ring zum Verschieben in der Ebene, oder einen Pfeil. Z ist die Höhe.</translation>
    </message>
    <message>
        <source>Select more stars, or choose another pivot.</source>
        <translation>Wählen Sie mehr Sterne oder einen anderen Drehpunkt.</translation>
    </message>
    <message>
        <source>Drag a ring. Z turns in the plane.</source>
        <translation>Ziehen Sie einen Ring. Z dreht in der Ebene.</translation>
    </message>
    <message>
        <source>Drag the ring, or one of the arms.</source>
        <translation>Ziehen Sie den Ring oder einen der Arme.</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>x %1 · y %2 · z %3</source>
        <translation>x %1 · y %2 · z %3</translation>
    </message>
    <message>
        <source>Jumps from %1</source>
        <translation>Sprünge ab %1</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 bis %L2</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Keine Route</translation>
    </message>
    <message>
        <source>In reach</source>
        <translation>Erreichbar</translation>
    </message>
    <message>
        <source>Gap of %1</source>
        <translation>Lücke von %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write %2 or %3.</source>
        <translation>„%1“ ist zweideutig. Schreiben Sie %2 oder %3.</translation>
    </message>
    <message>
        <source>The program %1 is not installed.</source>
        <translation>Das Programm %1 ist nicht installiert.</translation>
    </message>
    <message>
        <source>Starwright and the baseline gave different answers.</source>
        <translation>Starwright und die Referenz lieferten verschiedene Ergebnisse.</translation>
    </message>
    <message>
        <source>The flight drew no stars.</source>
        <translation>Im Flug wurden keine Sterne gezeichnet.</translation>
    </message>
    <message>
        <source>No star was found under the cursor.</source>
        <translation>Unter dem Mauszeiger wurde kein Stern gefunden.</translation>
    </message>
    <message>
        <source>The program %1 failed.</source>
        <translation>Das Programm %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Times Starwright against plain ways to do the same jobs.</source>
        <translation>Misst Starwright im Vergleich zu einfachen Lösungen derselben Aufgaben.</translation>
    </message>
    <message>
        <source>The galaxy&apos;s seed.</source>
        <translation>Der Seed der Galaxie.</translation>
    </message>
    <message>
        <source>The kind of galaxy.</source>
        <translation>Die Art der Galaxie.</translation>
    </message>
    <message>
        <source>The cases to run, if not all.</source>
        <translation>Die auszuführenden Fälle, falls nicht alle.</translation>
    </message>
    <message>
        <source>Print JSON instead of a table.</source>
        <translation>JSON statt einer Tabelle ausgeben.</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>Es konnte kein temporärer Ordner angelegt werden: %1</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Übersprungen. %1</translation>
    </message>
    <message>
        <source>The baseline failed: %1.</source>
        <translation>Die Referenz ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>none at this size</source>
        <translation>keines bei dieser Größe</translation>
    </message>
    <message>
        <source>%1x, met</source>
        <translation>%1x, erreicht</translation>
    </message>
    <message>
        <source>%1x, MISSED</source>
        <translation>%1x, VERFEHLT</translation>
    </message>
    <message>
        <source>case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>ours ms</source>
        <translation>eigene ms</translation>
    </message>
    <message>
        <source>baseline ms</source>
        <translation>Referenz ms</translation>
    </message>
    <message>
        <source>speed-up</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Add a star, and print its id.</source>
        <translation>Einen Stern hinzufügen und seine ID ausgeben.</translation>
    </message>
    <message>
        <source>Example: starwright-cli add my.galaxy --set name=Haven x=120 y=-40 z=3 spectral=K2V</source>
        <translation>Beispiel: starwright-cli add my.galaxy --set name=Haven x=120 y=-40 z=3 spectral=K2V</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; has no equals sign between a name and a value.</source>
        <translation>%1: In „%2“ fehlt das Gleichheitszeichen zwischen Name und Wert.</translation>
    </message>
    <message>
        <source>Print JSON instead of CSV.</source>
        <translation>JSON statt CSV ausgeben.</translation>
    </message>
    <message>
        <source>No faction has a capital. Name the starts with --start or --where.</source>
        <translation>Keine Fraktion hat ein Hauptsystem. Geben Sie die Startpunkte mit --start oder --where an.</translation>
    </message>
    <message>
        <source>A start. By default the starts are the capitals.</source>
        <translation>Ein Startpunkt. Standard: die Hauptsysteme.</translation>
    </message>
    <message>
        <source>Start from each star that matches this query.</source>
        <translation>Von jedem Treffer dieser Abfrage starten.</translation>
    </message>
    <message>
        <source>A query to count. By default station, and habitable &gt; 0.</source>
        <translation>Eine Abfrage, deren Treffer gezählt werden. Standard: station sowie habitable &gt; 0.</translation>
    </message>
    <message>
        <source>Count within so many jumps. By default 3,6,10.</source>
        <translation>Innerhalb so vieler Sprünge zählen. Standard: 3,6,10.</translation>
    </message>
    <message>
        <source>Compare starts by what lies within some jumps of each.</source>
        <translation>Startpunkte danach vergleichen, was wenige Sprünge entfernt liegt.</translation>
    </message>
    <message>
        <source>Example: starwright-cli balance my.galaxy --start Sol --start Vega --range 12</source>
        <translation>Beispiel: starwright-cli balance my.galaxy --start Sol --start Vega --range 12</translation>
    </message>
    <message>
        <source>List so many stars of each kind. By default 20.</source>
        <translation>So viele Sterne jeder Art auflisten. Standard: 20.</translation>
    </message>
    <message>
        <source>Chooses the sample of trips in a large network.</source>
        <translation>Bestimmt die Stichprobe der Reisen in einem großen Netz.</translation>
    </message>
    <message>
        <source>List the stars that split a network, and those that carry most traffic.</source>
        <translation>Die Sterne auflisten, die ein Netz teilen, und die mit dem meisten Verkehr.</translation>
    </message>
    <message>
        <source>Example: starwright-cli chokepoints my.galaxy --drive lanes --limit 5</source>
        <translation>Beispiel: starwright-cli chokepoints my.galaxy --drive lanes --limit 5</translation>
    </message>
    <message>
        <source>Count the stars by the values of a field.</source>
        <translation>Die Sterne nach den Werten eines Felds zählen.</translation>
    </message>
    <message>
        <source>The field to count by.</source>
        <translation>Das Feld, nach dem gezählt wird.</translation>
    </message>
    <message>
        <source>Count only the stars that match this query.</source>
        <translation>Nur die Treffer dieser Abfrage zählen.</translation>
    </message>
    <message>
        <source>Example: starwright-cli stats my.galaxy class --where station</source>
        <translation>Beispiel: starwright-cli stats my.galaxy class --where station</translation>
    </message>
    <message>
        <source>--add: &quot;%1&quot; is not one of star, planet, moon, belt, ring and station.</source>
        <translation>--add: „%1“ ist keiner der Werte star, planet, moon, belt, ring und station.</translation>
    </message>
    <message>
        <source>Give either --add KIND or a BODY.</source>
        <translation>Geben Sie entweder --add KIND oder BODY an.</translation>
    </message>
    <message>
        <source>--remove goes with no other change, and --duplicate only with --set.</source>
        <translation>--remove ist mit keiner anderen Änderung kombinierbar, --duplicate nur mit --set.</translation>
    </message>
    <message>
        <source>Say what to do with the body: --set, --parent, --duplicate or --remove.</source>
        <translation>Geben Sie an, was mit dem Himmelskörper geschehen soll: --set, --parent, --duplicate oder --remove.</translation>
    </message>
    <message>
        <source>A moon or a ring needs --parent BODY, the planet that it goes round.</source>
        <translation>Ein Mond oder Ring braucht --parent BODY, den Planeten, den er umkreist.</translation>
    </message>
    <message>
        <source>Properties:</source>
        <translation>Eigenschaften:</translation>
    </message>
    <message>
        <source>Example: starwright-cli body my.galaxy Sol --add station --parent &quot;Sol b&quot; --set owner=League</source>
        <translation>Beispiel: starwright-cli body my.galaxy Sol --add station --parent &quot;Sol b&quot; --set owner=League</translation>
    </message>
    <message>
        <source>Add, change, move, copy or delete a body of a star&apos;s system.</source>
        <translation>Einen Himmelskörper eines Systems hinzufügen, ändern, verschieben, kopieren oder löschen.</translation>
    </message>
    <message>
        <source>The body&apos;s name, or id:N.</source>
        <translation>Der Name des Himmelskörpers oder id:N.</translation>
    </message>
    <message>
        <source>Add a star, planet, moon, belt, ring or station, and print its id.</source>
        <translation>star, planet, moon, belt, ring oder station hinzufügen und die ID ausgeben.</translation>
    </message>
    <message>
        <source>What it is to go round. For --add, the star by default.</source>
        <translation>Was er umkreisen soll. Bei --add standardmäßig den Stern.</translation>
    </message>
    <message>
        <source>Delete the body, with all that goes round it.</source>
        <translation>Den Himmelskörper samt allem löschen, was ihn umkreist.</translation>
    </message>
    <message>
        <source>Copy the body, with all that goes round it, and print the copy&apos;s id.</source>
        <translation>Den Himmelskörper samt allem kopieren, was ihn umkreist, und die ID der Kopie ausgeben.</translation>
    </message>
    <message>
        <source>Properties of the body, or of the new one.</source>
        <translation>Eigenschaften des vorhandenen oder neuen Himmelskörpers.</translation>
    </message>
    <message>
        <source>There is no brush &quot;%1&quot;. The brushes are scatter, thin, erase and paint.</source>
        <translation>Es gibt keinen Pinsel „%1“. Die Pinsel heißen scatter, thin, erase und paint.</translation>
    </message>
    <message>
        <source>The paint brush needs --set FIELD=VALUE.</source>
        <translation>Der Pinsel paint braucht --set FIELD=VALUE.</translation>
    </message>
    <message>
        <source>%1 does not apply to the %2 brush.</source>
        <translation>%1 gilt nicht für den Pinsel %2.</translation>
    </message>
    <message>
        <source>--path: &quot;%1&quot; is not a point of the form X,Y.</source>
        <translation>--path: „%1“ ist kein Punkt der Form X,Y.</translation>
    </message>
    <message>
        <source>Scatter, thin, erase or paint stars along a path.</source>
        <translation>Sterne entlang eines Pfads streuen, ausdünnen, radieren oder bemalen.</translation>
    </message>
    <message>
        <source>scatter, thin, erase or paint.</source>
        <translation>scatter, thin, erase oder paint.</translation>
    </message>
    <message>
        <source>The stroke&apos;s points, in light years. Required.</source>
        <translation>Die Punkte des Strichs in Lichtjahren. Erforderlich.</translation>
    </message>
    <message>
        <source>The brush&apos;s radius. Required.</source>
        <translation>Der Radius des Pinsels. Erforderlich.</translation>
    </message>
    <message>
        <source>Make the stroke N times about the galaxy&apos;s centre, up to 8.</source>
        <translation>Den Strich N-mal um das Zentrum der Galaxie ausführen, höchstens 8-mal.</translation>
    </message>
    <message>
        <source>Up to 1: the share thinned (0.3) or painted (1), or of 1,000 stars a brush width (0.2).</source>
        <translation>Bis 1: der ausgedünnte (0.3) oder bemalte (1) Anteil, oder der Anteil von 1.000 Sternen je Pinselbreite (0.2).</translation>
    </message>
    <message>
        <source>What to paint.</source>
        <translation>Was gemalt wird.</translation>
    </message>
    <message>
        <source>Thin, erase or paint only the stars that match.</source>
        <translation>Nur die Treffer ausdünnen, radieren oder bemalen.</translation>
    </message>
    <message>
        <source>Reach only the radius above and below Z, not all heights.</source>
        <translation>Nur innerhalb des Radius über und unter Z wirken, nicht in allen Höhen.</translation>
    </message>
    <message>
        <source>Erase pinned stars too.</source>
        <translation>Auch angeheftete Sterne radieren.</translation>
    </message>
    <message>
        <source>The same seed gives the same stars. By default, 1.</source>
        <translation>Derselbe Seed ergibt dieselben Sterne. Standard: 1.</translation>
    </message>
    <message>
        <source>Example: starwright-cli brush my.galaxy erase --path &quot;0,9000;4000,15000&quot; --radius 800</source>
        <translation>Beispiel: starwright-cli brush my.galaxy erase --path &quot;0,9000;4000,15000&quot; --radius 800</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sector of the grid. Write it like &quot;#2-3 (1-0)&quot;.</source>
        <translation>„%1“ ist kein Sektor des Rasters. Schreiben Sie ihn wie „#2-3 (1-0)“.</translation>
    </message>
    <message>
        <source>Give either --marker or --no-marker.</source>
        <translation>Geben Sie entweder --marker oder --no-marker an.</translation>
    </message>
    <message>
        <source>Change the grid, sector names, the marker, forced labels and bookmarks.</source>
        <translation>Raster, Sektornamen, Markierung, feste Beschriftungen und Lesezeichen ändern.</translation>
    </message>
    <message>
        <source>Quadrants along a side of the grid.</source>
        <translation>Quadranten je Seite des Rasters.</translation>
    </message>
    <message>
        <source>Sectors along a side of a quadrant.</source>
        <translation>Sektoren je Seite eines Quadranten.</translation>
    </message>
    <message>
        <source>Move and size the grid to enclose the stars. Addresses change.</source>
        <translation>Lage und Größe des Rasters an die Sterne anpassen. Adressen ändern sich.</translation>
    </message>
    <message>
        <source>Name a sector. An empty name removes it.</source>
        <translation>Einen Sektor benennen. Ein leerer Name entfernt die Benennung.</translation>
    </message>
    <message>
        <source>Put the &quot;you are here&quot; marker on a star.</source>
        <translation>Die Markierung „Sie sind hier“ auf einen Stern setzen.</translation>
    </message>
    <message>
        <source>Remove the marker.</source>
        <translation>Die Markierung entfernen.</translation>
    </message>
    <message>
        <source>Always show this star&apos;s name.</source>
        <translation>Den Namen dieses Sterns immer anzeigen.</translation>
    </message>
    <message>
        <source>Leave this star&apos;s label to the map again.</source>
        <translation>Die Beschriftung dieses Sterns wieder der Karte überlassen.</translation>
    </message>
    <message>
        <source>Bookmark a close view of a star.</source>
        <translation>Die Nahansicht eines Sterns als Lesezeichen speichern.</translation>
    </message>
    <message>
        <source>Remove a bookmark.</source>
        <translation>Ein Lesezeichen entfernen.</translation>
    </message>
    <message>
        <source>Example: starwright-cli chart my.galaxy --marker Haven --name-sector &quot;#2-3 (1-0)=The Reach&quot;</source>
        <translation>Beispiel: starwright-cli chart my.galaxy --marker Haven --name-sector &quot;#2-3 (1-0)=The Reach&quot;</translation>
    </message>
    <message>
        <source>--fix takes all or one of %1, not &quot;%2&quot;.</source>
        <translation>--fix erwartet all oder einen der Werte %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>Broken rules: %1 of %2. Problems: %3.</source>
        <translation>Verletzte Regeln: %1 von %2. Probleme: %3.</translation>
    </message>
    <message>
        <source>Test the design rules, and look for problems.</source>
        <translation>Die Entwurfsregeln prüfen und nach Problemen suchen.</translation>
    </message>
    <message>
        <source>Print the findings as JSON.</source>
        <translation>Die Befunde als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Fail on any problem too, and not only on a broken rule.</source>
        <translation>Auch bei jedem Problem fehlschlagen, nicht nur bei einer verletzten Regel.</translation>
    </message>
    <message>
        <source>First fix the problems of a kind, and save: all, or one of %1.</source>
        <translation>Zuerst die Probleme einer Art beheben und speichern: all oder einer der Werte %1.</translation>
    </message>
    <message>
        <source>Its exit code is 3 if a rule is broken. Make rules with the command rule.</source>
        <translation>Ist eine Regel verletzt, lautet der Exit-Code 3. Regeln legen Sie mit dem Befehl rule an.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Die Version ausgeben.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Makes, reads and changes Starwright&apos;s .galaxy files.</source>
        <translation>Erstellt, liest und ändert die .galaxy-Dateien von Starwright.</translation>
    </message>
    <message>
        <source>For a command&apos;s options: starwright-cli COMMAND --help
Exit codes: 0 done; 1 failed, with nothing changed; 2 wrong usage; 3 the answer is no.</source>
        <translation>Optionen eines Befehls: starwright-cli COMMAND --help
Exit-Codes: 0 erledigt; 1 fehlgeschlagen, nichts geändert; 2 falscher Aufruf; 3 die Antwort ist nein.</translation>
    </message>
    <message>
        <source>%1. See &quot;starwright-cli %2&quot;.</source>
        <translation>%1. Siehe „starwright-cli %2“.</translation>
    </message>
    <message>
        <source>Name a command.

%1</source>
        <translation>Geben Sie einen Befehl an.

%1</translation>
    </message>
    <message>
        <source>Standard output is closed, so there is nowhere to write the result.</source>
        <translation>Die Standardausgabe ist geschlossen, daher kann das Ergebnis nicht ausgegeben werden.</translation>
    </message>
    <message>
        <source>Writing to standard output failed: %1.</source>
        <translation>Schreiben auf die Standardausgabe fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Copy stars, within a galaxy or into another, and print the new ids.</source>
        <translation>Sterne innerhalb einer Galaxie oder in eine andere kopieren und die neuen IDs ausgeben.</translation>
    </message>
    <message>
        <source>The galaxy that gets the copies, if not FILE itself.</source>
        <translation>Die Galaxie, die die Kopien erhält, falls nicht FILE selbst.</translation>
    </message>
    <message>
        <source>How far to move the copies, in light years.</source>
        <translation>Wie weit die Kopien verschoben werden, in Lichtjahren.</translation>
    </message>
    <message>
        <source>Example: starwright-cli copy canon.galaxy --where &quot;pinned&quot; --into my.galaxy --offset 100,0,0</source>
        <translation>Beispiel: starwright-cli copy canon.galaxy --where &quot;pinned&quot; --into my.galaxy --offset 100,0,0</translation>
    </message>
    <message>
        <source>Delete the stars that match a query.</source>
        <translation>Die Treffer einer Abfrage löschen.</translation>
    </message>
    <message>
        <source>Example: starwright-cli delete my.galaxy --where &quot;class = M and not station&quot;</source>
        <translation>Beispiel: starwright-cli delete my.galaxy --where &quot;class = M and not station&quot;</translation>
    </message>
    <message>
        <source>... and %1 more. &quot;starwright-cli diff --all&quot; lists them all.</source>
        <translation>... und %1 weitere. „starwright-cli diff --all“ listet alle auf.</translation>
    </message>
    <message>
        <source>The galaxies are unrelated, so one id may mean two different stars.</source>
        <translation>Die Galaxien sind nicht verwandt, daher kann eine ID zwei verschiedene Sterne bezeichnen.</translation>
    </message>
    <message>
        <source>The merge is not finished.</source>
        <translation>Das Zusammenführen ist nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Tell how one galaxy differs from another.</source>
        <translation>Zeigen, wie sich eine Galaxie von einer anderen unterscheidet.</translation>
    </message>
    <message>
        <source>The .galaxy file before.</source>
        <translation>Die .galaxy-Datei vorher.</translation>
    </message>
    <message>
        <source>The .galaxy file after.</source>
        <translation>Die .galaxy-Datei nachher.</translation>
    </message>
    <message>
        <source>List at most this many details. The default is %1.</source>
        <translation>Höchstens so viele Details auflisten. Standard: %1.</translation>
    </message>
    <message>
        <source>List every detail.</source>
        <translation>Alle Details auflisten.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>Example: starwright-cli diff monday.galaxy friday.galaxy</source>
        <translation>Beispiel: starwright-cli diff monday.galaxy friday.galaxy</translation>
    </message>
    <message>
        <source>What &quot;git diff&quot; runs after git-setup.</source>
        <translation>Was „git diff“ nach git-setup ausführt.</translation>
    </message>
    <message>
        <source>Those that git gives a diff driver.</source>
        <translation>Die Argumente, die Git einem Diff-Treiber übergibt.</translation>
    </message>
    <message>
        <source>Print a galaxy as lines, which &quot;git log -p&quot; compares.</source>
        <translation>Eine Galaxie als Zeilen ausgeben, die „git log -p“ vergleicht.</translation>
    </message>
    <message>
        <source>No drive has been saved.</source>
        <translation>Es wurde kein Antrieb gespeichert.</translation>
    </message>
    <message>
        <source>--kind takes jump, gravity or lanes.</source>
        <translation>--kind erwartet jump, gravity oder lanes.</translation>
    </message>
    <message>
        <source>To save a drive, give its name, and neither --rename nor --remove.</source>
        <translation>Geben Sie zum Speichern eines Antriebs seinen Namen an, und weder --rename noch --remove.</translation>
    </message>
    <message>
        <source>List, save, rename or remove drives.</source>
        <translation>Antriebe auflisten, speichern, umbenennen oder entfernen.</translation>
    </message>
    <message>
        <source>The drive. Without it, all are listed.</source>
        <translation>Der Antrieb. Ohne Angabe werden alle aufgelistet.</translation>
    </message>
    <message>
        <source>jump, the default, gravity or lanes.</source>
        <translation>jump (Standard), gravity oder lanes.</translation>
    </message>
    <message>
        <source>The range of a jump or gravity drive, in light years.</source>
        <translation>Die Reichweite eines Sprung- oder Gravitationsantriebs in Lichtjahren.</translation>
    </message>
    <message>
        <source>Let it use wormholes, as a new drive does.</source>
        <translation>Wurmlöcher erlauben, wie bei einem neuen Antrieb.</translation>
    </message>
    <message>
        <source>Keep it out of wormholes.</source>
        <translation>Keine Wurmlöcher erlauben.</translation>
    </message>
    <message>
        <source>Rename the drive.</source>
        <translation>Den Antrieb umbenennen.</translation>
    </message>
    <message>
        <source>Remove the drive. Its routes keep its kind and range.</source>
        <translation>Den Antrieb entfernen. Seine Routen behalten Art und Reichweite.</translation>
    </message>
    <message>
        <source>Example: starwright-cli drive my.galaxy Starter --kind jump --range 12
Saved routes follow each change to their drive.</source>
        <translation>Beispiel: starwright-cli drive my.galaxy Starter --kind jump --range 12
Gespeicherte Routen folgen jeder Änderung ihres Antriebs.</translation>
    </message>
    <message>
        <source>Print the stars that share a name, in any case, as CSV.</source>
        <translation>Gleichnamige Sterne als CSV ausgeben, ungeachtet der Groß-/Kleinschreibung.</translation>
    </message>
    <message>
        <source>Instead, put a number after the name of all but one in each group.</source>
        <translation>Stattdessen in jeder Gruppe allen Namen bis auf einen eine Nummer anhängen.</translation>
    </message>
    <message>
        <source>Set fields of the stars that match a query.</source>
        <translation>Felder der Treffer einer Abfrage setzen.</translation>
    </message>
    <message>
        <source>Example: starwright-cli edit my.galaxy --where &quot;id = 82&quot; --set name=Haven station=true</source>
        <translation>Beispiel: starwright-cli edit my.galaxy --where &quot;id = 82&quot; --set name=Haven station=true</translation>
    </message>
    <message>
        <source>By default, the path&apos;s extension decides.</source>
        <translation>Standardmäßig entscheidet die Endung des Pfads.</translation>
    </message>
    <message>
        <source>Which stars, as a query. By default, all.</source>
        <translation>Welche Sterne, als Abfrage. Standard: alle.</translation>
    </message>
    <message>
        <source>Which fields follow the id. By default, all.</source>
        <translation>Welche Felder auf die ID folgen. Standard: alle.</translation>
    </message>
    <message>
        <source>Which way the axes point. By default, as the format has them.</source>
        <translation>Wohin die Achsen zeigen. Standard: wie im Format üblich.</translation>
    </message>
    <message>
        <source>The unit of positions: %1.</source>
        <translation>Die Einheit der Positionen: %1.</translation>
    </message>
    <message>
        <source>Multiplies every position.</source>
        <translation>Multipliziert jede Position.</translation>
    </message>
    <message>
        <source>What becomes 0,0,0: a point in light years, or where a star is.</source>
        <translation>Was zu 0,0,0 wird: ein Punkt in Lichtjahren oder der Ort eines Sterns.</translation>
    </message>
    <message>
        <source>Write a folder, with a file for each sector and an index.</source>
        <translation>Einen Ordner mit einer Datei je Sektor und einem Index schreiben.</translation>
    </message>
    <message>
        <source>Write the notes and the private fields too.</source>
        <translation>Auch die Notizen und die privaten Felder schreiben.</translation>
    </message>
    <message>
        <source>A setting of the format.</source>
        <translation>Eine Einstellung des Formats.</translation>
    </message>
    <message>
        <source>  --set %1: %2</source>
        <translation>  --set %1: %2</translation>
    </message>
    <message>
        <source>Formats:
%1
Axes:
%2</source>
        <translation>Formate:
%1
Achsen:
%2</translation>
    </message>
    <message>
        <source>OUT is missing. Give a path to write to, or --preset.</source>
        <translation>OUT fehlt. Geben Sie einen Zielpfad oder --preset an.</translation>
    </message>
    <message>
        <source>--agree is for a preset&apos;s own path, so leave out OUT.</source>
        <translation>--agree gilt für den eigenen Pfad einer Vorlage, lassen Sie OUT also weg.</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; would write %2, which is outside the galaxy&apos;s folder, hidden, or a file of another kind. Nothing was exported. If that path is right, add --agree, or give OUT.</source>
        <translation>Die Vorlage „%1“ würde %2 schreiben. Dieses Ziel liegt außerhalb des Ordners der Galaxie, ist versteckt oder eine Datei anderer Art. Nichts wurde exportiert. Wenn der Pfad stimmt, ergänzen Sie --agree, oder geben Sie OUT an.</translation>
    </message>
    <message>
        <source>The file or folder to write. By default, the preset&apos;s.</source>
        <translation>Die Zieldatei oder der Zielordner. Standard: laut Vorlage.</translation>
    </message>
    <message>
        <source>Start from a preset of the galaxy, or from Godot, Unity or Unreal.</source>
        <translation>Von einer Vorlage der Galaxie oder von Godot, Unity oder Unreal ausgehen.</translation>
    </message>
    <message>
        <source>Let the preset write to its path, now and from now on.</source>
        <translation>Der Vorlage jetzt und künftig erlauben, in ihren Pfad zu schreiben.</translation>
    </message>
    <message>
        <source>Write stars to a file for a game or a spreadsheet.</source>
        <translation>Sterne in eine Datei für ein Spiel oder eine Tabellenkalkulation schreiben.</translation>
    </message>
    <message>
        <source>%1
Example: starwright-cli export my.galaxy ports.json --where station</source>
        <translation>%1
Beispiel: starwright-cli export my.galaxy ports.json --where station</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Hauptsystem</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Reach (ly)</source>
        <translation>Reichweite (ly)</translation>
    </message>
    <message>
        <source>Naming style</source>
        <translation>Namensstil</translation>
    </message>
    <message>
        <source>Give the faction&apos;s NAME after the file.</source>
        <translation>Geben Sie nach der Datei den Namen der Fraktion (NAME) an.</translation>
    </message>
    <message>
        <source>Give either --remove or the settings to change.</source>
        <translation>Geben Sie entweder --remove oder die zu ändernden Einstellungen an.</translation>
    </message>
    <message>
        <source>Give either --capital or --no-capital.</source>
        <translation>Geben Sie entweder --capital oder --no-capital an.</translation>
    </message>
    <message>
        <source>List the factions, or add, change or remove one.</source>
        <translation>Die Fraktionen auflisten oder eine hinzufügen, ändern oder entfernen.</translation>
    </message>
    <message>
        <source>The faction, which is added if it is new. Without it, all are listed.</source>
        <translation>Die Fraktion; eine neue wird hinzugefügt. Ohne Angabe werden alle aufgelistet.</translation>
    </message>
    <message>
        <source>Its colour. A new faction gets one that no other has.</source>
        <translation>Ihre Farbe. Eine neue Fraktion erhält eine, die keine andere hat.</translation>
    </message>
    <message>
        <source>The star from which its territory grows.</source>
        <translation>Der Stern, von dem aus ihr Gebiet wächst.</translation>
    </message>
    <message>
        <source>Leave it without a capital.</source>
        <translation>Sie ohne Hauptsystem lassen.</translation>
    </message>
    <message>
        <source>The style in which its stars are named. An empty one removes it.</source>
        <translation>Der Stil, in dem ihre Sterne benannt werden. Ein leerer Wert entfernt ihn.</translation>
    </message>
    <message>
        <source>Its pull on stars that others reach too. By default, 1.</source>
        <translation>Ihr Einfluss auf Sterne, die auch andere erreichen. Standard: 1.</translation>
    </message>
    <message>
        <source>How far from the capital it claims stars, or &quot;none&quot; for no limit.</source>
        <translation>Wie weit vom Hauptsystem sie Sterne beansprucht, oder „none“ für unbegrenzt.</translation>
    </message>
    <message>
        <source>A new name, which its stars and saved filters follow.</source>
        <translation>Ein neuer Name, den ihre Sterne und gespeicherte Filter übernehmen.</translation>
    </message>
    <message>
        <source>Remove it, and leave its stars unclaimed.</source>
        <translation>Sie entfernen und ihre Sterne freigeben.</translation>
    </message>
    <message>
        <source>Example: starwright-cli faction my.galaxy &quot;Outer League&quot; --capital Haven --reach 12000</source>
        <translation>Beispiel: starwright-cli faction my.galaxy &quot;Outer League&quot; --capital Haven --reach 12000</translation>
    </message>
    <message>
        <source>The galaxy has no custom fields. Define one with: field FILE NAME --type TYPE</source>
        <translation>Die Galaxie hat keine eigenen Felder. Definieren Sie eines mit: field FILE NAME --type TYPE</translation>
    </message>
    <message>
        <source>%1 takes a number, or none.</source>
        <translation>%1 erwartet eine Zahl oder none.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; has no choice &quot;%2&quot;.</source>
        <translation>Das Feld „%1“ hat keinen Auswahlwert „%2“.</translation>
    </message>
    <message>
        <source>Give either --private or --public.</source>
        <translation>Geben Sie entweder --private oder --public an.</translation>
    </message>
    <message>
        <source>--remove takes no options that define a field.</source>
        <translation>--remove erlaubt keine Optionen, die ein Feld definieren.</translation>
    </message>
    <message>
        <source>Give the NAME of the field.</source>
        <translation>Geben Sie den Namen des Felds (NAME) an.</translation>
    </message>
    <message>
        <source>Define, change, remove or list custom fields.</source>
        <translation>Eigene Felder definieren, ändern, entfernen oder auflisten.</translation>
    </message>
    <message>
        <source>The field. Without one, all are listed.</source>
        <translation>Das Feld. Ohne Angabe werden alle aufgelistet.</translation>
    </message>
    <message>
        <source>text, integer, number, boolean, choice, color or star. A new field needs it.</source>
        <translation>text, integer, number, boolean, choice, color oder star. Für ein neues Feld erforderlich.</translation>
    </message>
    <message>
        <source>The least integer or number, or none.</source>
        <translation>Der kleinste Zahlenwert oder none.</translation>
    </message>
    <message>
        <source>The greatest integer or number, or none.</source>
        <translation>Der größte Zahlenwert oder none.</translation>
    </message>
    <message>
        <source>What a choice can be.</source>
        <translation>Die möglichen Auswahlwerte.</translation>
    </message>
    <message>
        <source>The value of new stars, and of all stars in a new field.</source>
        <translation>Der Wert neuer Sterne, bei einem neuen Feld der aller Sterne.</translation>
    </message>
    <message>
        <source>Leave the field out of exports.</source>
        <translation>Das Feld nicht exportieren.</translation>
    </message>
    <message>
        <source>Export the field. This is the default.</source>
        <translation>Das Feld exportieren. Dies ist der Standard.</translation>
    </message>
    <message>
        <source>What the field means. The editor shows it as a tooltip.</source>
        <translation>Was das Feld bedeutet. Der Editor zeigt es als Tooltip.</translation>
    </message>
    <message>
        <source>Give the field another name.</source>
        <translation>Das Feld umbenennen.</translation>
    </message>
    <message>
        <source>Rename a choice on every star. May be repeated.</source>
        <translation>Einen Auswahlwert bei allen Sternen umbenennen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Remove the field with all its values.</source>
        <translation>Das Feld mit allen Werten entfernen.</translation>
    </message>
    <message>
        <source>Example: starwright-cli field my.galaxy security --type number --min 0 --max 1 --default 0.5</source>
        <translation>Beispiel: starwright-cli field my.galaxy security --type number --min 0 --max 1 --default 0.5</translation>
    </message>
    <message>
        <source>No filter has been saved.</source>
        <translation>Es wurde kein Filter gespeichert.</translation>
    </message>
    <message>
        <source>List, save, rename or delete saved filters.</source>
        <translation>Gespeicherte Filter auflisten, anlegen, umbenennen oder löschen.</translation>
    </message>
    <message>
        <source>The filter. Alone, it prints the filter&apos;s query; without it, all are listed.</source>
        <translation>Der Filter. Allein angegeben, wird seine Abfrage ausgegeben; ohne Angabe werden alle aufgelistet.</translation>
    </message>
    <message>
        <source>Save this query, in place of any of that name.</source>
        <translation>Diese Abfrage speichern; eine gleichnamige wird ersetzt.</translation>
    </message>
    <message>
        <source>Rename the filter. Queries in the file that use it follow.</source>
        <translation>Den Filter umbenennen. Abfragen in der Datei, die ihn verwenden, werden angepasst.</translation>
    </message>
    <message>
        <source>Delete the filter, unless another uses it.</source>
        <translation>Den Filter löschen, sofern kein anderer ihn verwendet.</translation>
    </message>
    <message>
        <source>Example: starwright-cli filter my.galaxy Ports --where &quot;station and habitable &gt; 0&quot;
Any query can then use filter(Ports).</source>
        <translation>Beispiel: starwright-cli filter my.galaxy Ports --where &quot;station and habitable &gt; 0&quot;
Danach kann jede Abfrage filter(Ports) verwenden.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; holds: %2</source>
        <translation>Die Regel „%1“ ist erfüllt: %2</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; is BROKEN: %2</source>
        <translation>Die Regel „%1“ ist VERLETZT: %2</translation>
    </message>
    <message>
        <source>The gap is from %1 to %2.</source>
        <translation>Die Lücke reicht von %1 bis %2.</translation>
    </message>
    <message>
        <source>At %1.</source>
        <translation>Bei %1.</translation>
    </message>
    <message>
        <source>%1: --fix %2</source>
        <translation>%1: --fix %2</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was saved.</source>
        <translation>Dies war ein Probelauf. Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>The galaxy was saved, but not exported. %1</source>
        <translation>Die Galaxie wurde gespeichert, aber nicht exportiert. %1</translation>
    </message>
    <message>
        <source>The .galaxy file.</source>
        <translation>Die .galaxy-Datei.</translation>
    </message>
    <message>
        <source>Which stars, as a query. Required.</source>
        <translation>Welche Sterne, als Abfrage. Erforderlich.</translation>
    </message>
    <message>
        <source>--where is blank. To mean every star, write --where &quot;id &gt; 0&quot;.</source>
        <translation>--where ist leer. Schreiben Sie für alle Sterne --where &quot;id &gt; 0&quot;.</translation>
    </message>
    <message>
        <source>The fields to set. Required.</source>
        <translation>Die zu setzenden Felder. Erforderlich.</translation>
    </message>
    <message>
        <source>Tell what would happen, and save nothing.</source>
        <translation>Zeigen, was geschehen würde, und nichts speichern.</translation>
    </message>
    <message>
        <source>Replace the file if it exists.</source>
        <translation>Die Datei ersetzen, falls sie existiert.</translation>
    </message>
    <message>
        <source>%1: The file exists. Pass --force to replace it.</source>
        <translation>%1: Die Datei existiert bereits. Mit --force wird sie ersetzt.</translation>
    </message>
    <message numerus="yes">
        <source>Generated %Ln star(s).</source>
        <translation>
            <numerusform>%Ln Stern erzeugt.</numerusform>
            <numerusform>%Ln Sterne erzeugt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 %3</source>
        <translation>%1 bis %2 %3</translation>
    </message>
    <message>
        <source>Presets:
%1
Keys for --set:
%2
Example: starwright-cli generate my.galaxy --stars 50000 --seed 7 --set arms=4</source>
        <translation>Vorlagen:
%1
Schlüssel für --set:
%2
Beispiel: starwright-cli generate my.galaxy --stars 50000 --seed 7 --set arms=4</translation>
    </message>
    <message>
        <source>Make a new galaxy.</source>
        <translation>Eine neue Galaxie erzeugen.</translation>
    </message>
    <message>
        <source>The .galaxy file to write.</source>
        <translation>Die zu schreibende .galaxy-Datei.</translation>
    </message>
    <message>
        <source>How many stars.</source>
        <translation>Die Anzahl der Sterne.</translation>
    </message>
    <message>
        <source>The same seed and settings give the same galaxy.</source>
        <translation>Derselbe Seed ergibt bei gleichen Einstellungen dieselbe Galaxie.</translation>
    </message>
    <message>
        <source>The shape. Alone, it also picks the preset of that name.</source>
        <translation>Die Form. Allein angegeben, wählt sie auch die gleichnamige Vorlage.</translation>
    </message>
    <message>
        <source>The settings to start from. By default, the first below.</source>
        <translation>Die Ausgangseinstellungen. Standard: die erste Vorlage unten.</translation>
    </message>
    <message>
        <source>Change one setting. May be repeated.</source>
        <translation>Eine Einstellung ändern. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Use at most this many threads.</source>
        <translation>Höchstens so viele Threads verwenden.</translation>
    </message>
    <message>
        <source>Make git compare and merge the galaxies of a repository.</source>
        <translation>Git die Galaxien eines Repositorys vergleichen und zusammenführen lassen.</translation>
    </message>
    <message>
        <source>Any folder of the repository. The default is the current one.</source>
        <translation>Ein beliebiger Ordner des Repositorys. Standard: der aktuelle.</translation>
    </message>
    <message>
        <source>It adds a line to .gitattributes, and two drivers to the repository&apos;s own configuration.</source>
        <translation>Ergänzt .gitattributes um eine Zeile und die Konfiguration des Repositorys um zwei Treiber.</translation>
    </message>
    <message>
        <source>%1 takes %2 or %3.</source>
        <translation>%1 erwartet %2 oder %3.</translation>
    </message>
    <message>
        <source>Give either --out NEW.galaxy or --into FILE.</source>
        <translation>Geben Sie entweder --out NEW.galaxy oder --into FILE an.</translation>
    </message>
    <message>
        <source>Formats:
%1
Example: starwright-cli import canon.csv --out my.galaxy --map name=Title --unit pc</source>
        <translation>Formate:
%1
Beispiel: starwright-cli import canon.csv --out my.galaxy --map name=Title --unit pc</translation>
    </message>
    <message>
        <source>Read stars, lanes and stations from sheets or catalogues.</source>
        <translation>Sterne, Sternstraßen und Stationen aus Tabellenblättern oder Katalogen lesen.</translation>
    </message>
    <message>
        <source>The tables or XML files to read, or folders of them.</source>
        <translation>Die zu lesenden Tabellen oder XML-Dateien oder Ordner mit solchen.</translation>
    </message>
    <message>
        <source>Make a new galaxy of the stars.</source>
        <translation>Aus den Sternen eine neue Galaxie erstellen.</translation>
    </message>
    <message>
        <source>Add the stars, lanes and stations to this galaxy.</source>
        <translation>Die Sterne, Sternstraßen und Stationen dieser Galaxie hinzufügen.</translation>
    </message>
    <message>
        <source>The format of the files. By default, each extension and header decides.</source>
        <translation>Das Format der Dateien. Standardmäßig entscheiden jeweils Endung und Kopfzeile.</translation>
    </message>
    <message>
        <source>Fill a field, or ra, dec, distance or parallax, from the column with this heading or number. For lanes and stations: from, to, star, or such as station.name. May be repeated.</source>
        <translation>Ein Feld oder ra, dec, distance oder parallax aus der Spalte mit dieser Überschrift oder Nummer füllen. Für Sternstraßen und Stationen: from, to, star oder z. B. station.name. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Do not read the column with this heading or number. May be repeated.</source>
        <translation>Die Spalte mit dieser Überschrift oder Nummer nicht lesen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Make a custom field of this type from a column. May be repeated.</source>
        <translation>Aus einer Spalte ein eigenes Feld dieses Typs erstellen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Leave out the other columns, which would become custom fields.</source>
        <translation>Die übrigen Spalten auslassen, die sonst eigene Felder würden.</translation>
    </message>
    <message>
        <source>The unit of length: %1.</source>
        <translation>Die Längeneinheit: %1.</translation>
    </message>
    <message>
        <source>Multiply every position by this.</source>
        <translation>Jede Position hiermit multiplizieren.</translation>
    </message>
    <message>
        <source>The tables&apos; axes: galactic or equatorial.</source>
        <translation>Die Achsen der Tabellen: galactic oder equatorial.</translation>
    </message>
    <message>
        <source>Such as windows-1252. By default UTF-8, or what a byte order mark says.</source>
        <translation>Z. B. windows-1252. Standard: UTF-8 oder was eine Byte-Order-Mark angibt.</translation>
    </message>
    <message>
        <source>Settle numbers like 1,234: point or comma.</source>
        <translation>Das Dezimalzeichen für Zahlen wie 1,234 festlegen: point oder comma.</translation>
    </message>
    <message>
        <source>Leave out and report the rows that cannot be read.</source>
        <translation>Nicht lesbare Zeilen auslassen und melden.</translation>
    </message>
    <message>
        <source>With a station</source>
        <translation>Mit Station</translation>
    </message>
    <message>
        <source>%1 ly a side, centred on (%2, %3)</source>
        <translation>%1 ly Seitenlänge, Mitte bei (%2, %3)</translation>
    </message>
    <message>
        <source>Quadrants</source>
        <translation>Quadranten</translation>
    </message>
    <message>
        <source>%1 by %1, each of %2 by %2 sectors</source>
        <translation>%1 × %1 mit je %2 × %2 Sektoren</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Fraktionen</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Antriebe</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Print a galaxy&apos;s totals, grid, recipe, fields, factions and filters.</source>
        <translation>Summen, Raster, Rezept, Felder, Fraktionen und Filter einer Galaxie ausgeben.</translation>
    </message>
    <message>
        <source>--cut removes whatever joins the stars. It goes without --one-way and --wormhole.</source>
        <translation>--cut entfernt jede Verbindung der Sterne und ist nicht mit --one-way oder --wormhole kombinierbar.</translation>
    </message>
    <message>
        <source>Draw or cut the lane between two stars.</source>
        <translation>Die Sternstraße zwischen zwei Sternen ziehen oder trennen.</translation>
    </message>
    <message>
        <source>A star&apos;s name, or id:N.</source>
        <translation>Der Name eines Sterns oder id:N.</translation>
    </message>
    <message>
        <source>The other star.</source>
        <translation>Der andere Stern.</translation>
    </message>
    <message>
        <source>It leads only from FROM to TO.</source>
        <translation>Sie führt nur von FROM nach TO.</translation>
    </message>
    <message>
        <source>Make it a wormhole, which any drive may use.</source>
        <translation>Als Wurmloch anlegen, das jeder Antrieb nutzen kann.</translation>
    </message>
    <message>
        <source>Cut the lane instead.</source>
        <translation>Die Sternstraße stattdessen trennen.</translation>
    </message>
    <message>
        <source>Example: starwright-cli lane my.galaxy Sol Haven --wormhole --one-way</source>
        <translation>Beispiel: starwright-cli lane my.galaxy Sol Haven --wormhole --one-way</translation>
    </message>
    <message>
        <source>--max-length must be above 0. Leave it out for no limit.</source>
        <translation>--max-length muss größer als 0 sein. Ohne die Option gibt es keine Grenze.</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln island(s).</source>
        <translation>
            <numerusform>%Ln Insel gefunden.</numerusform>
            <numerusform>%Ln Inseln gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s) with no lane.</source>
        <translation>
            <numerusform>%Ln Stern ohne Sternstraße gefunden.</numerusform>
            <numerusform>%Ln Sterne ohne Sternstraße gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>One-way lanes divide them into %1 parts with no way there and back. --join mends that.</source>
        <translation>Einbahn-Sternstraßen zerlegen sie in %1 Teile ohne Hin- und Rückweg. --join behebt das.</translation>
    </message>
    <message>
        <source>Give only one of --clear, --join, --islands and the options of a new network.</source>
        <translation>Geben Sie nur eines an: --clear, --join, --islands oder die Optionen eines neuen Netzes.</translation>
    </message>
    <message>
        <source>Generate or clear a network of lanes, or list or join its islands.</source>
        <translation>Ein Sternstraßennetz erzeugen oder entfernen oder seine Inseln auflisten oder verbinden.</translation>
    </message>
    <message>
        <source>Among which stars, as a query. By default, all.</source>
        <translation>Zwischen welchen Sternen, als Abfrage. Standard: alle.</translation>
    </message>
    <message>
        <source>From 0, for the fewest lanes, to 1. By default, 0.4.</source>
        <translation>Von 0 (die wenigsten Sternstraßen) bis 1. Standard: 0.4.</translation>
    </message>
    <message>
        <source>The greatest length of a lane.</source>
        <translation>Die Höchstlänge einer Sternstraße.</translation>
    </message>
    <message>
        <source>Join every star to every other, even past the greatest length.</source>
        <translation>Alle Sterne miteinander verbinden, auch über die Höchstlänge hinaus.</translation>
    </message>
    <message>
        <source>Let no lanes cross as seen from above, even in a thick galaxy.</source>
        <translation>Von oben gesehen keine Kreuzungen zulassen, auch in einer dicken Galaxie.</translation>
    </message>
    <message>
        <source>Chooses among the possible lanes. By default, 1.</source>
        <translation>Wählt unter den möglichen Sternstraßen. Standard: 1.</translation>
    </message>
    <message>
        <source>Remove the generated lanes instead.</source>
        <translation>Stattdessen die erzeugten Sternstraßen entfernen.</translation>
    </message>
    <message>
        <source>Only join the islands and lone stars, by the shortest lanes.</source>
        <translation>Nur die Inseln und einzelnen Sterne über die kürzesten Sternstraßen verbinden.</translation>
    </message>
    <message>
        <source>Only list the islands, as CSV.</source>
        <translation>Nur die Inseln als CSV auflisten.</translation>
    </message>
    <message>
        <source>Example: starwright-cli lanes my.galaxy --density 0.5 --max-length 800 --connected</source>
        <translation>Beispiel: starwright-cli lanes my.galaxy --density 0.5 --max-length 800 --connected</translation>
    </message>
    <message>
        <source>Give --ours or --theirs, not both.</source>
        <translation>Geben Sie --ours oder --theirs an, nicht beides.</translation>
    </message>
    <message>
        <source>--take needs ours=KEY or theirs=KEY.</source>
        <translation>--take braucht ours=KEY oder theirs=KEY.</translation>
    </message>
    <message>
        <source>--take: No conflict has the key &quot;%1&quot;. Nothing was changed.</source>
        <translation>--take: Kein Konflikt hat den Schlüssel „%1“. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Conflict: %1 [%2]</source>
        <translation>Konflikt: %1 [%2]</translation>
    </message>
    <message>
        <source>Ours wins: %1 [%2]</source>
        <translation>Eigene Version gilt: %1 [%2]</translation>
    </message>
    <message>
        <source>Theirs wins: %1 [%2]</source>
        <translation>Fremde Version gilt: %1 [%2]</translation>
    </message>
    <message>
        <source>  base:   %1
  ours:   %2
  theirs: %3
</source>
        <translation>  Ursprung: %1
  eigene:   %2
  fremde:   %3
</translation>
    </message>
    <message>
        <source>... and %1 more.</source>
        <translation>... und %1 weitere.</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln conflict(s). Nothing was changed.</source>
        <translation>
            <numerusform>%Ln Konflikt gefunden. Nichts wurde geändert.</numerusform>
            <numerusform>%Ln Konflikte gefunden. Nichts wurde geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass --ours or --theirs to say which side wins, or --take SIDE=KEY for each.</source>
        <translation>Bestimmen Sie mit --ours oder --theirs, welche Seite gilt, oder einzeln mit --take SIDE=KEY.</translation>
    </message>
    <message>
        <source>To settle them, run these in the repository&apos;s top folder:
  git cat-file blob &quot;:1:%1&quot; &gt; base.tmp
  git cat-file blob &quot;:3:%1&quot; &gt; theirs.tmp
  starwright-cli merge base.tmp &quot;%1&quot; theirs.tmp --ours   (or --theirs, or --take SIDE=KEY)
  git add &quot;%1&quot;</source>
        <translation>Führen Sie zum Lösen im obersten Ordner des Repositorys Folgendes aus:
  git cat-file blob &quot;:1:%1&quot; &gt; base.tmp
  git cat-file blob &quot;:3:%1&quot; &gt; theirs.tmp
  starwright-cli merge base.tmp &quot;%1&quot; theirs.tmp --ours   (oder --theirs oder --take SIDE=KEY)
  git add &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The base is empty, as when both sides added the file. Without a version that both were copied from, nothing tells who changed what. Keep one of the two, or merge them with such a version as the base.</source>
        <translation>Der Ursprung ist leer, etwa weil beide Seiten die Datei hinzugefügt haben. Ohne eine Version, von der beide kopiert wurden, ist nicht erkennbar, wer was geändert hat. Behalten Sie eine der beiden, oder führen Sie sie mit einer solchen Version als Ursprung zusammen.</translation>
    </message>
    <message>
        <source>There was nothing to merge.</source>
        <translation>Es gab nichts zusammenzuführen.</translation>
    </message>
    <message>
        <source>Merged: %1.</source>
        <translation>Zusammengeführt: %1.</translation>
    </message>
    <message>
        <source>Another program has added tables or columns to their file. Those are not merged: any in our file stay as they are.</source>
        <translation>Ein anderes Programm hat der fremden Datei Tabellen oder Spalten hinzugefügt. Diese werden nicht zusammengeführt; solche in der eigenen Datei bleiben unverändert.</translation>
    </message>
    <message>
        <source>Bring the changes in another copy of a galaxy into ours.</source>
        <translation>Die Änderungen aus einer anderen Kopie einer Galaxie in die eigene übernehmen.</translation>
    </message>
    <message>
        <source>The version that both were copied from.</source>
        <translation>Die Version, von der beide kopiert wurden.</translation>
    </message>
    <message>
        <source>Our version, which gets the result.</source>
        <translation>Die eigene Version, die das Ergebnis erhält.</translation>
    </message>
    <message>
        <source>Their version.</source>
        <translation>Die fremde Version.</translation>
    </message>
    <message>
        <source>Ours wins every conflict. Their other changes still come in.</source>
        <translation>In jedem Konflikt gilt die eigene Version. Andere fremde Änderungen werden trotzdem übernommen.</translation>
    </message>
    <message>
        <source>Theirs wins every conflict. Our other changes stay.</source>
        <translation>In jedem Konflikt gilt die fremde Version. Andere eigene Änderungen bleiben.</translation>
    </message>
    <message>
        <source>Settle one conflict, as in theirs=star/12/name.</source>
        <translation>Einen Konflikt lösen, z. B. theirs=star/12/name.</translation>
    </message>
    <message>
        <source>The file&apos;s path in the repository, when git runs the merge.</source>
        <translation>Der Pfad der Datei im Repository, wenn Git das Zusammenführen aufruft.</translation>
    </message>
    <message>
        <source>With a conflict that is not settled, it lists them all, changes nothing and exits with 3.</source>
        <translation>Bleibt ein Konflikt ungelöst, listet der Befehl alle auf, ändert nichts und endet mit 3.</translation>
    </message>
    <message>
        <source>--axis takes x, y or z.</source>
        <translation>--axis erwartet x, y oder z.</translation>
    </message>
    <message>
        <source>Give --by, --rotate or --scale.</source>
        <translation>Geben Sie --by, --rotate oder --scale an.</translation>
    </message>
    <message>
        <source>Move, rotate or scale the stars that match a query.</source>
        <translation>Die Treffer einer Abfrage verschieben, drehen oder skalieren.</translation>
    </message>
    <message>
        <source>How far to move them, in light years.</source>
        <translation>Wie weit sie verschoben werden, in Lichtjahren.</translation>
    </message>
    <message>
        <source>How far to turn them, anticlockwise as seen from above.</source>
        <translation>Wie weit sie gedreht werden, von oben gesehen gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>The axis to turn them round, in place of z.</source>
        <translation>Die Drehachse anstelle von z.</translation>
    </message>
    <message>
        <source>The factor by which to spread them, or X,Y,Z for one on each axis.</source>
        <translation>Der Skalierungsfaktor, oder X,Y,Z für einen je Achse.</translation>
    </message>
    <message>
        <source>What stays in place as they turn and spread. By default, their centre.</source>
        <translation>Was beim Drehen und Skalieren fest bleibt. Standard: ihr Mittelpunkt.</translation>
    </message>
    <message>
        <source>The stars are scaled first, then turned, then moved.
Example: starwright-cli move my.galaxy --where &quot;within(500, id:82)&quot; --rotate 90 --by 0,0,25</source>
        <translation>Die Sterne werden erst skaliert, dann gedreht, dann verschoben.
Beispiel: starwright-cli move my.galaxy --where &quot;within(500, id:82)&quot; --rotate 90 --by 0,0,25</translation>
    </message>
    <message>
        <source>agreed</source>
        <translation>erlaubt</translation>
    </message>
    <message>
        <source>not agreed</source>
        <translation>nicht erlaubt</translation>
    </message>
    <message>
        <source>ready-made</source>
        <translation>mitgeliefert</translation>
    </message>
    <message>
        <source>A new preset needs --path, or --from.</source>
        <translation>Eine neue Vorlage braucht --path oder --from.</translation>
    </message>
    <message>
        <source>Where it writes. It is stored relative to the galaxy&apos;s folder.</source>
        <translation>Wohin sie schreibt. Wird relativ zum Ordner der Galaxie gespeichert.</translation>
    </message>
    <message>
        <source>Start from another preset, such as Godot, Unity or Unreal.</source>
        <translation>Von einer anderen Vorlage ausgehen, etwa Godot, Unity oder Unreal.</translation>
    </message>
    <message>
        <source>Start afresh, and not from what the preset has.</source>
        <translation>Neu beginnen, statt vom Inhalt der Vorlage auszugehen.</translation>
    </message>
    <message>
        <source>Export whenever the galaxy is saved.</source>
        <translation>Bei jedem Speichern der Galaxie exportieren.</translation>
    </message>
    <message>
        <source>Stop doing so.</source>
        <translation>Dies nicht mehr tun.</translation>
    </message>
    <message>
        <source>The preset. Alone, it is shown; without it, all are.</source>
        <translation>Die Vorlage. Allein angegeben, wird sie angezeigt; ohne Angabe alle.</translation>
    </message>
    <message>
        <source>Remove the preset.</source>
        <translation>Die Vorlage entfernen.</translation>
    </message>
    <message>
        <source>List, save or remove export presets.</source>
        <translation>Exportvorlagen auflisten, speichern oder entfernen.</translation>
    </message>
    <message>
        <source>%1
Example: starwright-cli preset my.galaxy Game --from Godot --path game/galaxy.json --on-save</source>
        <translation>%1
Beispiel: starwright-cli preset my.galaxy Game --from Godot --path game/galaxy.json --on-save</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2 %</translation>
    </message>
    <message>
        <source>Fields: %1, and the galaxy&apos;s own (see the command field)
Operators: = != &lt; &lt;= &gt; &gt;= in and or not, brackets, and ~ for a pattern with * and ?

Example: starwright-cli query my.galaxy &quot;station and class in (G, K)&quot; --fields id,name</source>
        <translation>Felder: %1 sowie die eigenen der Galaxie (siehe Befehl field)
Operatoren: = != &lt; &lt;= &gt; &gt;= in and or not, Klammern und ~ für ein Muster mit * und ?

Beispiel: starwright-cli query my.galaxy &quot;station and class in (G, K)&quot; --fields id,name</translation>
    </message>
    <message>
        <source>Print the stars that match a query, as CSV.</source>
        <translation>Die Treffer einer Abfrage als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Which stars. By default, all.</source>
        <translation>Welche Sterne. Standard: alle.</translation>
    </message>
    <message>
        <source>The columns. By default, all that are not private.</source>
        <translation>Die Spalten. Standard: alle nicht privaten.</translation>
    </message>
    <message>
        <source>The order of the stars. By default, their id.</source>
        <translation>Die Reihenfolge der Sterne. Standard: nach ID.</translation>
    </message>
    <message>
        <source>Put the highest first.</source>
        <translation>Absteigend sortieren.</translation>
    </message>
    <message>
        <source>Stop after this many stars.</source>
        <translation>Nach so vielen Sternen aufhören.</translation>
    </message>
    <message>
        <source>Print only the number of stars.</source>
        <translation>Nur die Anzahl der Sterne ausgeben.</translation>
    </message>
    <message>
        <source>Go no further than so many jumps.</source>
        <translation>Höchstens so viele Sprünge weit gehen.</translation>
    </message>
    <message>
        <source>Print only how many stars, the start included.</source>
        <translation>Nur die Anzahl der Sterne ausgeben, samt Startpunkt.</translation>
    </message>
    <message>
        <source>List the stars that a drive can reach from one, with their jumps.</source>
        <translation>Die Sterne auflisten, die ein Antrieb von einem Stern aus erreicht, mit ihren Sprüngen.</translation>
    </message>
    <message>
        <source>Example: starwright-cli reach my.galaxy Sol --range 12 --jumps 3</source>
        <translation>Beispiel: starwright-cli reach my.galaxy Sol --range 12 --jumps 3</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxie</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>--prefer must be work or file.</source>
        <translation>--prefer muss work oder file sein.</translation>
    </message>
    <message>
        <source>Conflict: %1
  file: %2
  work: %3
</source>
        <translation>Konflikt: %1
  Datei:  %2
  Arbeit: %3
</translation>
    </message>
    <message numerus="yes">
        <source>The file has changed since, with %Ln conflict(s). Nothing was changed. Pass --prefer work or --prefer file, or settle each in the editor.</source>
        <translation>
            <numerusform>Die Datei hat sich seitdem geändert, mit %Ln Konflikt. Nichts wurde geändert. Geben Sie --prefer work oder --prefer file an, oder lösen Sie ihn im Editor.</numerusform>
            <numerusform>Die Datei hat sich seitdem geändert, mit %Ln Konflikten. Nichts wurde geändert. Geben Sie --prefer work oder --prefer file an, oder lösen Sie sie einzeln im Editor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Recovered: %1.</source>
        <translation>Wiederhergestellt: %1.</translation>
    </message>
    <message>
        <source>The file has changed since, so the work was merged with it.</source>
        <translation>Die Datei hat sich seitdem geändert, daher wurde die Arbeit mit ihr zusammengeführt.</translation>
    </message>
    <message>
        <source>The file is gone, so this is only the chart and the stars that the work touched. The work is kept, in case the file comes back.</source>
        <translation>Die Datei fehlt, daher sind dies nur die Sternkarte und die bearbeiteten Sterne. Die Arbeit wird aufbewahrt, falls die Datei wieder auftaucht.</translation>
    </message>
    <message>
        <source>This galaxy was never saved. Name a file for it with --out.</source>
        <translation>Diese Galaxie wurde nie gespeichert. Geben Sie mit --out eine Datei dafür an.</translation>
    </message>
    <message>
        <source>The file is gone. Say where it is now with --moved-to, or pass --out to save only the stars that the work touched.</source>
        <translation>Die Datei fehlt. Geben Sie mit --moved-to ihren neuen Ort an, oder speichern Sie mit --out nur die bearbeiteten Sterne.</translation>
    </message>
    <message>
        <source>Give the id of the work. Without options, this command lists the ids.</source>
        <translation>Geben Sie die ID der Arbeit an. Ohne Optionen listet dieser Befehl die IDs auf.</translation>
    </message>
    <message>
        <source>There is no unsaved work with the id &quot;%1&quot;, or an editor has it open.</source>
        <translation>Es gibt keine ungespeicherte Arbeit mit der ID „%1“, oder ein Editor hat sie geöffnet.</translation>
    </message>
    <message>
        <source>--discard goes with neither --out nor --dry-run.</source>
        <translation>--discard ist weder mit --out noch mit --dry-run kombinierbar.</translation>
    </message>
    <message>
        <source>Discarded the unsaved work.</source>
        <translation>Die ungespeicherte Arbeit wurde verworfen.</translation>
    </message>
    <message>
        <source>List the work that an editor left unsaved, or save it.</source>
        <translation>Vom Editor ungespeichert hinterlassene Arbeit auflisten oder speichern.</translation>
    </message>
    <message>
        <source>The work to save in its galaxy&apos;s file. Without it, all are listed.</source>
        <translation>Die Arbeit, die in der Datei ihrer Galaxie gespeichert wird. Ohne Angabe werden alle aufgelistet.</translation>
    </message>
    <message>
        <source>Save the galaxy with the work in this file instead.</source>
        <translation>Die Galaxie samt Arbeit stattdessen in dieser Datei speichern.</translation>
    </message>
    <message>
        <source>Where the galaxy&apos;s file is now, if it has been moved.</source>
        <translation>Der neue Ort der Galaxiedatei, falls sie verschoben wurde.</translation>
    </message>
    <message>
        <source>Which wins a conflict, if the file has changed since.</source>
        <translation>Was bei einem Konflikt gilt, falls sich die Datei seitdem geändert hat.</translation>
    </message>
    <message>
        <source>Delete the work instead.</source>
        <translation>Die Arbeit stattdessen löschen.</translation>
    </message>
    <message>
        <source>With a conflict and no --prefer, it lists them all, changes nothing and exits with 3.</source>
        <translation>Bei einem Konflikt ohne --prefer listet der Befehl alle auf, ändert nichts und endet mit 3.</translation>
    </message>
    <message>
        <source>FORMAT must be man, bash or zsh.</source>
        <translation>FORMAT muss man, bash oder zsh sein.</translation>
    </message>
    <message>
        <source>Print these commands as a man page, or as a shell&apos;s completion.</source>
        <translation>Diese Befehle als Manpage oder Shell-Vervollständigung ausgeben.</translation>
    </message>
    <message>
        <source>man, bash or zsh.</source>
        <translation>man, bash oder zsh.</translation>
    </message>
    <message>
        <source>Draw stars afresh, or change their density, and keep hand work.</source>
        <translation>Sterne neu erzeugen oder ihre Dichte ändern; Handarbeit bleibt erhalten.</translation>
    </message>
    <message>
        <source>Which stars; by default, all. New stars need a region of space.</source>
        <translation>Welche Sterne; Standard: alle. Neue Sterne brauchen einen Raumbereich.</translation>
    </message>
    <message>
        <source>The new seed. Without this and --density, one is chosen and told.</source>
        <translation>Der neue Seed. Ohne ihn und --density wird einer gewählt und genannt.</translation>
    </message>
    <message>
        <source>Any of stars, names, systems and stations. By default, stars, which includes the rest.</source>
        <translation>Beliebige von stars, names, systems und stations. Standard: stars, was den Rest einschließt.</translation>
    </message>
    <message>
        <source>0.7 leaves 70% of the stars. Without --seed, nothing else changes.</source>
        <translation>0.7 lässt 70 % der Sterne übrig. Ohne --seed ändert sich sonst nichts.</translation>
    </message>
    <message>
        <source>Treat stars with bulk-edited values as untouched.</source>
        <translation>Sterne mit gesammelt bearbeiteten Werten als unberührt behandeln.</translation>
    </message>
    <message>
        <source>Let stars be generated in erased regions again. Alone, it does nothing else.</source>
        <translation>In radierten Bereichen wieder Sterne zulassen. Allein angegeben, geschieht sonst nichts.</translation>
    </message>
    <message>
        <source>Pinned and locked stars never change, and values that were set by hand are kept.
Example: starwright-cli regenerate my.galaxy --where &quot;x &gt; 0 and y &gt; 0&quot; --density 0.7</source>
        <translation>Angeheftete und gesperrte Sterne ändern sich nie, und von Hand gesetzte Werte bleiben erhalten.
Beispiel: starwright-cli regenerate my.galaxy --where &quot;x &gt; 0 and y &gt; 0&quot; --density 0.7</translation>
    </message>
    <message>
        <source>Give one of --style, --pattern and --find.</source>
        <translation>Geben Sie entweder --style, --pattern oder --find an.</translation>
    </message>
    <message>
        <source>--find needs --replace. To remove the text, write --replace &quot;&quot;.</source>
        <translation>--find braucht --replace. Um den Text zu entfernen, schreiben Sie --replace &quot;&quot;.</translation>
    </message>
    <message>
        <source>--replace, --match-case and --regex go with --find.</source>
        <translation>--replace, --match-case und --regex gehören zu --find.</translation>
    </message>
    <message>
        <source>Old name</source>
        <translation>Alter Name</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message numerus="yes">
        <source>The preview leaves out %Ln star(s). --preview shows more.</source>
        <translation>
            <numerusform>Die Vorschau lässt %Ln Stern aus. --preview zeigt mehr.</numerusform>
            <numerusform>Die Vorschau lässt %Ln Sterne aus. --preview zeigt mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the stars that match a query new names that no other star has.</source>
        <translation>Den Treffern einer Abfrage neue Namen geben, die kein anderer Stern hat.</translation>
    </message>
    <message>
        <source>Make up names in a style, or with &quot;faction&quot; in that of each star&apos;s faction.</source>
        <translation>Namen in einem Stil erfinden, mit „faction“ im Stil der jeweiligen Fraktion.</translation>
    </message>
    <message>
        <source>Spell names from a pattern, such as {sector}-{n:03}.</source>
        <translation>Namen nach einem Muster bilden, etwa {sector}-{n:03}.</translation>
    </message>
    <message>
        <source>Replace this text in the names.</source>
        <translation>Diesen Text in den Namen ersetzen.</translation>
    </message>
    <message>
        <source>What to put in its place.</source>
        <translation>Was an seine Stelle tritt.</translation>
    </message>
    <message>
        <source>Find the text only in the case in which it is written.</source>
        <translation>Beim Suchen Groß-/Kleinschreibung beachten.</translation>
    </message>
    <message>
        <source>Find a regular expression. \1 stands for its first group.</source>
        <translation>Einen regulären Ausdruck suchen. \1 steht für seine erste Gruppe.</translation>
    </message>
    <message>
        <source>Another seed gives other names. By default, 1.</source>
        <translation>Ein anderer Seed ergibt andere Namen. Standard: 1.</translation>
    </message>
    <message>
        <source>Also replace names that were typed or imported.</source>
        <translation>Auch eingegebene oder importierte Namen ersetzen.</translation>
    </message>
    <message>
        <source>Print the first N old and new names. A dry run prints 20.</source>
        <translation>Die ersten N alten und neuen Namen ausgeben. Ein Probelauf gibt 20 aus.</translation>
    </message>
    <message>
        <source>In a pattern: any {field}, {sector_name}, {style:NAME}, the counter {n}, and {nth}, which counts among names that are otherwise alike. The style command lists the styles.

Example: starwright-cli rename my.galaxy --where station --style frontier --dry-run</source>
        <translation>In einem Muster: jedes Feld als {field}, {sector_name}, {style:NAME}, der Zähler {n} sowie {nth}, das sonst gleiche Namen durchzählt. Der Befehl style listet die Stile auf.

Beispiel: starwright-cli rename my.galaxy --where station --style frontier --dry-run</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not one of %3.</source>
        <translation>%1: „%2“ ist keiner der Werte %3.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Draw the map as a picture or a vector chart.</source>
        <translation>Die Karte als Bild oder Vektor-Sternkarte zeichnen.</translation>
    </message>
    <message>
        <source>The file to write: .png, .jpg, .svg or .pdf.</source>
        <translation>Die Zieldatei: .png, .jpg, .svg oder .pdf.</translation>
    </message>
    <message>
        <source>In pixels, up to 16384 a side. By default, 1920x1080.</source>
        <translation>In Pixeln, bis 16384 je Seite. Standard: 1920x1080.</translation>
    </message>
    <message>
        <source>Dim the stars that do not match this query.</source>
        <translation>Sterne abblenden, die nicht zu dieser Abfrage passen.</translation>
    </message>
    <message>
        <source>Look straight down, without perspective.</source>
        <translation>Senkrecht von oben blicken, ohne Perspektive.</translation>
    </message>
    <message>
        <source>Look at this star from close by.</source>
        <translation>Diesen Stern aus der Nähe zeigen.</translation>
    </message>
    <message>
        <source>Use a bookmarked view.</source>
        <translation>Die Ansicht eines Lesezeichens verwenden.</translation>
    </message>
    <message>
        <source>The height of the view.</source>
        <translation>Die Höhe der Ansicht.</translation>
    </message>
    <message>
        <source>Turn the view about the z axis.</source>
        <translation>Die Ansicht um die z-Achse drehen.</translation>
    </message>
    <message>
        <source>The eye&apos;s angle above the plane: 0 is edge-on.</source>
        <translation>Der Blickwinkel über der Ebene: 0 ist von der Kante.</translation>
    </message>
    <message>
        <source>The field of view: 0 is orthographic.</source>
        <translation>Das Sichtfeld: 0 ist orthografisch.</translation>
    </message>
    <message>
        <source>Leave out glow, dust and overlays.</source>
        <translation>Leuchten, Staub und Einblendungen weglassen.</translation>
    </message>
    <message>
        <source>Layers to turn on, with commas between them.</source>
        <translation>Einzuschaltende Ebenen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Layers to turn off.</source>
        <translation>Auszuschaltende Ebenen.</translation>
    </message>
    <message>
        <source>Colour the stars by a field, not by temperature.</source>
        <translation>Die Sterne nach einem Feld statt nach Temperatur färben.</translation>
    </message>
    <message>
        <source>For a number: viridis, plasma or blue-orange.</source>
        <translation>Für Zahlen: viridis, plasma oder blue-orange.</translation>
    </message>
    <message>
        <source>Brighter or darker than the automatic exposure, from -4 to 4.</source>
        <translation>Heller oder dunkler als die automatische Belichtung, von -4 bis 4.</translation>
    </message>
    <message>
        <source>Replace a star&apos;s system by a newly generated one.</source>
        <translation>Das System eines Sterns durch ein neu erzeugtes ersetzen.</translation>
    </message>
    <message>
        <source>The same seed gives the same system. By default, a random one.</source>
        <translation>Derselbe Seed ergibt dasselbe System. Standard: ein zufälliger.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>The first star&apos;s name, or id:N.</source>
        <translation>Der Name des ersten Sterns oder id:N.</translation>
    </message>
    <message>
        <source>The last star&apos;s name, or id:N.</source>
        <translation>Der Name des letzten Sterns oder id:N.</translation>
    </message>
    <message>
        <source>If there is no route, add stars across the gaps.</source>
        <translation>Gibt es keine Route, die Lücken mit Sternen überbrücken.</translation>
    </message>
    <message>
        <source>Save the route in the file, in place of any of that name.</source>
        <translation>Die Route in der Datei speichern; eine gleichnamige wird ersetzt.</translation>
    </message>
    <message>
        <source>Find the way from one star to another, or what blocks it.</source>
        <translation>Den Weg von einem Stern zum anderen finden, oder was ihn versperrt.</translation>
    </message>
    <message>
        <source>Example: starwright-cli route my.galaxy Sol Vega --range 12 --avoid &quot;tags = pirate&quot;
With no route, it tells the gap and the range needed, and its exit code is 3.</source>
        <translation>Beispiel: starwright-cli route my.galaxy Sol Vega --range 12 --avoid &quot;tags = pirate&quot;
Gibt es keine Route, nennt der Befehl die Lücke und die nötige Reichweite und endet mit 3.</translation>
    </message>
    <message>
        <source>No route has been saved.</source>
        <translation>Es wurde keine Route gespeichert.</translation>
    </message>
    <message>
        <source>--json needs the name of a route.</source>
        <translation>--json braucht den Namen einer Route.</translation>
    </message>
    <message>
        <source>List, find again, rename or remove saved routes.</source>
        <translation>Gespeicherte Routen auflisten, neu berechnen, umbenennen oder entfernen.</translation>
    </message>
    <message>
        <source>The route. Alone, it prints the way as it is now; without it, all are listed.</source>
        <translation>Die Route. Allein angegeben, wird ihr aktueller Verlauf ausgegeben; ohne Angabe werden alle aufgelistet.</translation>
    </message>
    <message>
        <source>Rename the route. Queries in the file that use it follow.</source>
        <translation>Die Route umbenennen. Abfragen in der Datei, die sie verwenden, werden angepasst.</translation>
    </message>
    <message>
        <source>Remove the route, unless a query in the file uses it.</source>
        <translation>Die Route entfernen, sofern keine Abfrage in der Datei sie verwendet.</translation>
    </message>
    <message>
        <source>Save one with route --save NAME. Any query can then use route(NAME).</source>
        <translation>Speichern Sie eine mit route --save NAME. Danach kann jede Abfrage route(NAME) verwenden.</translation>
    </message>
    <message>
        <source>Give a name, and one of --count, --route, --no-route, --near, --rename and --remove.</source>
        <translation>Geben Sie einen Namen und eine der Optionen --count, --route, --no-route, --near, --rename und --remove an.</translation>
    </message>
    <message>
        <source>%1 goes only with %2.</source>
        <translation>%1 ist nur mit %2 möglich.</translation>
    </message>
    <message>
        <source>%1 takes two stars, FROM and TO.</source>
        <translation>%1 erwartet zwei Sterne, FROM und TO.</translation>
    </message>
    <message>
        <source>--near needs --to and --jumps.</source>
        <translation>--near braucht --to und --jumps.</translation>
    </message>
    <message>
        <source>The rule is broken now. %1</source>
        <translation>Die Regel ist derzeit verletzt. %1</translation>
    </message>
    <message>
        <source>No rule has been made.</source>
        <translation>Es wurde keine Regel angelegt.</translation>
    </message>
    <message>
        <source>The rule. Alone, it is tested; without it, all are listed.</source>
        <translation>Die Regel. Allein angegeben, wird sie geprüft; ohne Angabe werden alle aufgelistet.</translation>
    </message>
    <message>
        <source>The number of matches lies within --min and --max. With neither, there is at least one.</source>
        <translation>Die Zahl der Treffer liegt zwischen --min und --max. Fehlen beide, gibt es mindestens einen.</translation>
    </message>
    <message>
        <source>The least number of matches.</source>
        <translation>Die Mindestzahl der Treffer.</translation>
    </message>
    <message>
        <source>The greatest number of matches.</source>
        <translation>Die Höchstzahl der Treffer.</translation>
    </message>
    <message>
        <source>A route leads from the first of two stars to the second.</source>
        <translation>Eine Route führt vom ersten zweier Sterne zum zweiten.</translation>
    </message>
    <message>
        <source>No route leads from the first of two stars to the second.</source>
        <translation>Keine Route führt vom ersten zweier Sterne zum zweiten.</translation>
    </message>
    <message>
        <source>Every match reaches a match of --to within --jumps.</source>
        <translation>Jeder Treffer erreicht innerhalb von --jumps einen Treffer von --to.</translation>
    </message>
    <message>
        <source>The stars to be near.</source>
        <translation>Die Sterne, die in der Nähe sein sollen.</translation>
    </message>
    <message>
        <source>The most jumps to the nearest of them.</source>
        <translation>Die Höchstzahl der Sprünge zum nächsten davon.</translation>
    </message>
    <message>
        <source>Rename the rule.</source>
        <translation>Die Regel umbenennen.</translation>
    </message>
    <message>
        <source>Remove the rule.</source>
        <translation>Die Regel entfernen.</translation>
    </message>
    <message>
        <source>Store, list, test, rename or remove design rules.</source>
        <translation>Entwurfsregeln speichern, auflisten, prüfen, umbenennen oder entfernen.</translation>
    </message>
    <message>
        <source>Example: starwright-cli rule my.galaxy &quot;Fuel nearby&quot; --near &quot;class = G&quot; --to station --jumps 3 --range 30
The command check tests them all.</source>
        <translation>Beispiel: starwright-cli rule my.galaxy &quot;Treibstoff in der Nähe&quot; --near &quot;class = G&quot; --to station --jumps 3 --range 30
Der Befehl check prüft alle.</translation>
    </message>
    <message>
        <source>Made the sample galaxy.</source>
        <translation>Die Beispielgalaxie wurde erstellt.</translation>
    </message>
    <message>
        <source>Make a finished galaxy to learn from.</source>
        <translation>Eine fertige Galaxie zum Lernen erstellen.</translation>
    </message>
    <message>
        <source>Wrote six cube faces and a panorama to %1.</source>
        <translation>Sechs Würfelseiten und ein Panorama nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>Draw the sky from a star as a game&apos;s skybox.</source>
        <translation>Den Himmel eines Sterns als Skybox für ein Spiel zeichnen.</translation>
    </message>
    <message>
        <source>A name, or id:N.</source>
        <translation>Ein Name oder id:N.</translation>
    </message>
    <message>
        <source>The folder to write to. An earlier sky in it is replaced.</source>
        <translation>Der Zielordner. Ein früherer Himmel darin wird ersetzt.</translation>
    </message>
    <message>
        <source>The side of a face in pixels, up to %1. By default, %2.</source>
        <translation>Die Kantenlänge einer Seite in Pixeln, bis %1. Standard: %2.</translation>
    </message>
    <message>
        <source>Leave out the faint specks that stand for far galaxies.</source>
        <translation>Die schwachen Flecken weglassen, die ferne Galaxien darstellen.</translation>
    </message>
    <message>
        <source>Files, with galactic north up (+y):
  %1

Example: starwright-cli sky my.galaxy Sol skies/sol --size 1024</source>
        <translation>Dateien, mit dem galaktischen Norden oben (+y):
  %1

Beispiel: starwright-cli sky my.galaxy Sol skies/sol --size 1024</translation>
    </message>
    <message>
        <source>The star&apos;s name, or id:N.</source>
        <translation>Der Name des Sterns oder id:N.</translation>
    </message>
    <message>
        <source>Give either --share or --count.</source>
        <translation>Geben Sie entweder --share oder --count an.</translation>
    </message>
    <message>
        <source>Place stations on a share of the stars that match a query.</source>
        <translation>Stationen bei einem Teil der Treffer einer Abfrage platzieren.</translation>
    </message>
    <message>
        <source>How many of them are to have a station, as 3% or as 0.03.</source>
        <translation>Wie viele davon eine Station haben sollen, als 3% oder 0.03.</translation>
    </message>
    <message>
        <source>The same as a number of stars.</source>
        <translation>Dasselbe als Anzahl von Sternen.</translation>
    </message>
    <message>
        <source>The least distance from a new station to any other.</source>
        <translation>Der Mindestabstand einer neuen Station zu jeder anderen.</translation>
    </message>
    <message>
        <source>Chooses the stars. By default, 1.</source>
        <translation>Wählt die Sterne. Standard: 1.</translation>
    </message>
    <message>
        <source>First remove their generated stations, which otherwise count.</source>
        <translation>Zuerst ihre erzeugten Stationen entfernen, die sonst mitzählen.</translation>
    </message>
    <message>
        <source>Example: starwright-cli stations my.galaxy --where &quot;class in (G, K)&quot; --share 3% --spacing 200 --replace</source>
        <translation>Beispiel: starwright-cli stations my.galaxy --where &quot;class in (G, K)&quot; --share 3% --spacing 200 --replace</translation>
    </message>
    <message>
        <source>learned</source>
        <translation>gelernt</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>integriert</translation>
    </message>
    <message>
        <source>Give only one of --learn, --rename and --remove.</source>
        <translation>Geben Sie nur eine der Optionen --learn, --rename und --remove an.</translation>
    </message>
    <message>
        <source>Give the style&apos;s name after the file.</source>
        <translation>Geben Sie nach der Datei den Namen des Stils an.</translation>
    </message>
    <message>
        <source>List the name styles, or learn one from examples.</source>
        <translation>Die Namensstile auflisten oder einen aus Beispielen lernen.</translation>
    </message>
    <message>
        <source>The style. By itself, it prints sample names.</source>
        <translation>Der Stil. Allein angegeben, werden Beispielnamen ausgegeben.</translation>
    </message>
    <message>
        <source>Learn it from a list of names, parted by line ends or commas.</source>
        <translation>Ihn aus einer Liste von Namen lernen, getrennt durch Zeilenumbrüche oder Kommas.</translation>
    </message>
    <message>
        <source>Give a learned style another name.</source>
        <translation>Einen gelernten Stil umbenennen.</translation>
    </message>
    <message>
        <source>Remove a learned style.</source>
        <translation>Einen gelernten Stil entfernen.</translation>
    </message>
    <message>
        <source>How many samples to print. By default, 20.</source>
        <translation>Wie viele Beispiele ausgegeben werden. Standard: 20.</translation>
    </message>
    <message>
        <source>Example: starwright-cli style my.galaxy Norse --learn norse-names.txt</source>
        <translation>Beispiel: starwright-cli style my.galaxy Norse --learn norse-names.txt</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Himmelskörper</translation>
    </message>
    <message>
        <source>Orbit (AU)</source>
        <translation>Bahn (AU)</translation>
    </message>
    <message>
        <source>Period (days)</source>
        <translation>Umlaufzeit (Tage)</translation>
    </message>
    <message>
        <source>Mass (suns)</source>
        <translation>Masse (Sonnen)</translation>
    </message>
    <message>
        <source>Temperature (K)</source>
        <translation>Temperatur (K)</translation>
    </message>
    <message>
        <source>Oddities:</source>
        <translation>Auffälligkeiten:</translation>
    </message>
    <message>
        <source>Print a star&apos;s planets, moons and stations.</source>
        <translation>Die Planeten, Monde und Stationen eines Sterns ausgeben.</translation>
    </message>
    <message>
        <source>Give planets to the stars that have none.</source>
        <translation>Sternen ohne Planeten welche geben.</translation>
    </message>
    <message>
        <source>Which stars; by default, all.</source>
        <translation>Welche Sterne; Standard: alle.</translation>
    </message>
    <message>
        <source>The same seed gives the same systems. By default, 1.</source>
        <translation>Derselbe Seed ergibt dieselben Systeme. Standard: 1.</translation>
    </message>
    <message>
        <source>Example: starwright-cli systems imported.galaxy --stations 0.05</source>
        <translation>Beispiel: starwright-cli systems imported.galaxy --stations 0.05</translation>
    </message>
    <message>
        <source>Grow the factions&apos; territories from their capitals.</source>
        <translation>Die Gebiete der Fraktionen von ihren Hauptsystemen aus wachsen lassen.</translation>
    </message>
    <message>
        <source>Chooses the borders&apos; bends. By default, 1.</source>
        <translation>Bestimmt die Windungen der Grenzen. Standard: 1.</translation>
    </message>
    <message>
        <source>How far borders wander: 0 for plain geometry, up to 1. By default, 0.5.</source>
        <translation>Wie stark sich Grenzen winden: 0 für reine Geometrie, bis 1. Standard: 0.5.</translation>
    </message>
    <message>
        <source>Example: starwright-cli territories my.galaxy --seed 7</source>
        <translation>Beispiel: starwright-cli territories my.galaxy --seed 7</translation>
    </message>
    <message>
        <source>This galaxy has no lanes. Give a jump drive&apos;s --range, or a saved --drive.</source>
        <translation>Diese Galaxie hat keine Sternstraßen. Geben Sie --range für einen Sprungantrieb oder mit --drive einen gespeicherten Antrieb an.</translation>
    </message>
    <message>
        <source>--drive takes jump, gravity, lanes or a saved drive. %1</source>
        <translation>--drive erwartet jump, gravity, lanes oder einen gespeicherten Antrieb. %1</translation>
    </message>
    <message>
        <source>jump, gravity, lanes or a saved drive. By default jump if there is a --range, and else lanes.</source>
        <translation>jump, gravity, lanes oder ein gespeicherter Antrieb. Standard: mit --range jump, sonst lanes.</translation>
    </message>
    <message>
        <source>The drive&apos;s range, in light years.</source>
        <translation>Die Reichweite des Antriebs in Lichtjahren.</translation>
    </message>
    <message>
        <source>Use no wormholes.</source>
        <translation>Keine Wurmlöcher nutzen.</translation>
    </message>
    <message>
        <source>Keep away from the stars that match this query.</source>
        <translation>Die Treffer dieser Abfrage meiden.</translation>
    </message>
    <message>
        <source>jumps, the default, or distance.</source>
        <translation>jumps (Standard) oder distance.</translation>
    </message>
    <message>
        <source>A waypoint. Repeat it for several, in order.</source>
        <translation>Ein Wegpunkt. Für mehrere der Reihe nach wiederholen.</translation>
    </message>
    <message>
        <source>The stars at which the ship refuels, as a query.</source>
        <translation>Die Sterne, an denen das Schiff tankt, als Abfrage.</translation>
    </message>
    <message>
        <source>The most jumps on one tank.</source>
        <translation>Die Höchstzahl der Sprünge je Tankfüllung.</translation>
    </message>
    <message>
        <source>--minimize takes jumps or distance, not &quot;%1&quot;.</source>
        <translation>--minimize erwartet jumps oder distance, nicht „%1“.</translation>
    </message>
    <message>
        <source>Give --refuel-at and --refuel-every together.</source>
        <translation>Geben Sie --refuel-at und --refuel-every zusammen an.</translation>
    </message>
    <message>
        <source>--range: &quot;%1&quot; is not a number above zero. Give light years, as in --range 30.</source>
        <translation>--range: „%1“ ist keine Zahl über null. Geben Sie Lichtjahre an, z. B. --range 30.</translation>
    </message>
    <message>
        <source>A lanes drive follows lanes of any length, and takes no --range. Leave that out, or choose a jump or gravity drive.</source>
        <translation>Ein Sternstraßenantrieb folgt Sternstraßen jeder Länge und erlaubt kein --range. Lassen Sie es weg, oder wählen Sie einen Sprung- oder Gravitationsantrieb.</translation>
    </message>
    <message>
        <source>This drive needs a --range, in light years.</source>
        <translation>Dieser Antrieb braucht --range, in Lichtjahren.</translation>
    </message>
    <message>
        <source>Print the route as JSON, instead of its hops as CSV.</source>
        <translation>Die Route als JSON statt ihrer Etappen als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Give a name, and one of --rename and --remove.</source>
        <translation>Geben Sie einen Namen und entweder --rename oder --remove an.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Before the save of</source>
        <translation>Vor dem Speichern am</translation>
    </message>
    <message>
        <source>That save changed</source>
        <translation>Dabei geändert</translation>
    </message>
    <message>
        <source>* Another program has saved the file since. Restoring keeps its other changes.</source>
        <translation>* Ein anderes Programm hat die Datei seitdem gespeichert. Beim Wiederherstellen bleiben dessen übrige Änderungen erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>There is no version %1: the file has %Ln earlier version(s).</source>
        <translation>
            <numerusform>Es gibt keine Version %1: Die Datei hat %Ln frühere Version.</numerusform>
            <numerusform>Es gibt keine Version %1: Die Datei hat %Ln frühere Versionen.</numerusform>
        </translation>
    </message>
    <message>
        <source>List the earlier versions of a galaxy, or restore one.</source>
        <translation>Die früheren Versionen einer Galaxie auflisten oder eine wiederherstellen.</translation>
    </message>
    <message>
        <source>Go back to this version. 1 is the latest.</source>
        <translation>Zu dieser Version zurückkehren. 1 ist die neueste.</translation>
    </message>
    <message>
        <source>What a restore replaces becomes version 1, so --restore 1 takes it back.</source>
        <translation>Was beim Wiederherstellen ersetzt wird, wird Version 1; --restore 1 macht es also rückgängig.</translation>
    </message>
    <message>
        <source>Brushing</source>
        <translation>Pinsel wird angewendet</translation>
    </message>
    <message>
        <source>Sca&amp;tter</source>
        <translation>&amp;Streuen</translation>
    </message>
    <message>
        <source>Brush in new stars</source>
        <translation>Neue Sterne mit dem Pinsel streuen</translation>
    </message>
    <message>
        <source>T&amp;hin</source>
        <translation>&amp;Ausdünnen</translation>
    </message>
    <message>
        <source>Brush away a share of the stars, but never pinned ones</source>
        <translation>Einen Teil der Sterne entfernen, aber nie angeheftete</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>Radiere&amp;n</translation>
    </message>
    <message>
        <source>Brush away stars, leaving a gap that regenerating keeps empty</source>
        <translation>Sterne wegradieren; die Lücke bleibt beim Neuerzeugen leer</translation>
    </message>
    <message>
        <source>Pa&amp;int</source>
        <translation>&amp;Malen</translation>
    </message>
    <message>
        <source>Brush a faction or any other value onto stars</source>
        <translation>Eine Fraktion oder einen anderen Wert auf Sterne malen</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Shrink the brush</source>
        <translation>Den Pinsel verkleinern</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Enlarge the brush</source>
        <translation>Den Pinsel vergrößern</translation>
    </message>
    <message>
        <source>That place is outside the grid, so it has no sector.</source>
        <translation>Dieser Ort liegt außerhalb des Rasters und hat daher keinen Sektor.</translation>
    </message>
    <message>
        <source>Name of sector %1:</source>
        <translation>Name des Sektors %1:</translation>
    </message>
    <message>
        <source>Name Sector</source>
        <translation>Sektor benennen</translation>
    </message>
    <message>
        <source>&amp;You Are Here</source>
        <translation>Sie sind &amp;hier</translation>
    </message>
    <message>
        <source>Put the marker on the selected star, or take it off</source>
        <translation>Die Markierung auf den ausgewählten Stern setzen oder entfernen</translation>
    </message>
    <message>
        <source>Always Show &amp;Label</source>
        <translation>&amp;Beschriftung immer anzeigen</translation>
    </message>
    <message>
        <source>Keep the selected star&apos;s name on the map</source>
        <translation>Den Namen des ausgewählten Sterns immer auf der Karte zeigen</translation>
    </message>
    <message>
        <source>&amp;Name Sector…</source>
        <translation>&amp;Sektor benennen…</translation>
    </message>
    <message>
        <source>Name the sector under the cursor, or else the selected star&apos;s, or else the one at the centre</source>
        <translation>Den Sektor unter dem Mauszeiger benennen, sonst den des ausgewählten Sterns oder den in der Mitte</translation>
    </message>
    <message>
        <source>&amp;Grid Settings…</source>
        <translation>&amp;Rastereinstellungen…</translation>
    </message>
    <message>
        <source>Set the numbers of quadrants and sectors</source>
        <translation>Die Anzahl der Quadranten und Sektoren festlegen</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Wird kopiert</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>%1 kopiert</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln star(s).</source>
        <translation>
            <numerusform>%Ln Stern kopiert.</numerusform>
            <numerusform>%Ln Sterne kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no stars. To paste cells, click in the Star Table first.</source>
        <translation>Die Zwischenablage enthält keine Sterne. Um Zellen einzufügen, klicken Sie zuerst in die Sterntabelle.</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Wird eingefügt</translation>
    </message>
    <message>
        <source>Duplicating</source>
        <translation>Wird dupliziert</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate Star(s)</source>
        <translation>
            <numerusform>Stern duplizieren</numerusform>
            <numerusform>Sterne duplizieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Copy the selected stars and delete them</source>
        <translation>Die ausgewählten Sterne kopieren und löschen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the selected stars, for this galaxy or another</source>
        <translation>Die ausgewählten Sterne für diese oder eine andere Galaxie kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Paste stars under the cursor, or at the centre of the view</source>
        <translation>Sterne unter dem Mauszeiger oder in der Mitte der Ansicht einfügen</translation>
    </message>
    <message>
        <source>Paste &amp;in Place</source>
        <translation>An &amp;Originalposition einfügen</translation>
    </message>
    <message>
        <source>Paste stars at the positions that they had</source>
        <translation>Sterne an ihren ursprünglichen Positionen einfügen</translation>
    </message>
    <message>
        <source>Duplicat&amp;e</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Add copies beside the selected stars</source>
        <translation>Kopien neben den ausgewählten Sternen hinzufügen</translation>
    </message>
    <message>
        <source>Copy Addre&amp;ss</source>
        <translation>Adresse ko&amp;pieren</translation>
    </message>
    <message>
        <source>Copy only the selected star&apos;s address</source>
        <translation>Nur die Adresse des ausgewählten Sterns kopieren</translation>
    </message>
    <message>
        <source>Compared with the saved file.</source>
        <translation>Mit der gespeicherten Datei verglichen.</translation>
    </message>
    <message>
        <source>Compare with Another File</source>
        <translation>Mit anderer Datei vergleichen</translation>
    </message>
    <message>
        <source>From %1 to the open galaxy.</source>
        <translation>Von %1 zur geöffneten Galaxie.</translation>
    </message>
    <message>
        <source>From %1 to the open galaxy. They are unrelated, so stars with the same id may have nothing in common.</source>
        <translation>Von %1 zur geöffneten Galaxie. Sie sind nicht verwandt, daher haben Sterne mit gleicher ID womöglich nichts gemeinsam.</translation>
    </message>
    <message>
        <source>Choose Their Copy to Merge</source>
        <translation>Fremde Kopie zum Zusammenführen wählen</translation>
    </message>
    <message>
        <source>%1 cannot be merged.</source>
        <translation>%1 kann nicht zusammengeführt werden.</translation>
    </message>
    <message>
        <source>It is not a copy of the open galaxy: the two were made separately, so their stars cannot be matched. To bring its stars over, open it, copy them, and paste them here.</source>
        <translation>Die Datei ist keine Kopie der geöffneten Galaxie: Beide sind getrennt entstanden, daher lassen sich ihre Sterne nicht zuordnen. Um die Sterne zu übernehmen, öffnen Sie die Datei, kopieren Sie sie und fügen Sie sie hier ein.</translation>
    </message>
    <message>
        <source>&amp;Compare with Saved File</source>
        <translation>Mit gespeicherter Datei verglei&amp;chen</translation>
    </message>
    <message>
        <source>Show what has changed since the last save</source>
        <translation>Zeigen, was sich seit dem letzten Speichern geändert hat</translation>
    </message>
    <message>
        <source>Show how the open galaxy differs from another file</source>
        <translation>Zeigen, wie sich die geöffnete Galaxie von einer anderen Datei unterscheidet</translation>
    </message>
    <message>
        <source>En&amp;d Comparison</source>
        <translation>Vergleich been&amp;den</translation>
    </message>
    <message>
        <source>Stop comparing, and take the marks off the map</source>
        <translation>Den Vergleich beenden und seine Zeichen von der Karte entfernen</translation>
    </message>
    <message>
        <source>Mer&amp;ge…</source>
        <translation>Zusa&amp;mmenführen…</translation>
    </message>
    <message>
        <source>Bring in what someone changed in a copy of this galaxy</source>
        <translation>Übernehmen, was jemand in einer Kopie dieser Galaxie geändert hat</translation>
    </message>
    <message>
        <source>Set &amp;Up Git…</source>
        <translation>&amp;Git einrichten…</translation>
    </message>
    <message>
        <source>Make git compare and merge the galaxies in this file&apos;s repository</source>
        <translation>Git die Galaxien im Repository dieser Datei vergleichen und zusammenführen lassen</translation>
    </message>
    <message>
        <source>New Star</source>
        <translation>Neuer Stern</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Die letzte Änderung rückgängig machen</translation>
    </message>
    <message>
        <source>Redo the change that was undone</source>
        <translation>Die rückgängig gemachte Änderung wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Keep the selected stars as they are when you regenerate</source>
        <translation>Die ausgewählten Sterne beim Neuerzeugen unverändert lassen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Let regenerating replace the selected stars</source>
        <translation>Die ausgewählten Sterne dürfen beim Neuerzeugen ersetzt werden</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Sperren</translation>
    </message>
    <message>
        <source>Make the selected stars refuse every edit</source>
        <translation>Die ausgewählten Sterne vor jeder Änderung schützen</translation>
    </message>
    <message>
        <source>Unloc&amp;k</source>
        <translation>E&amp;ntsperren</translation>
    </message>
    <message>
        <source>Let the selected stars be edited again</source>
        <translation>Die ausgewählten Sterne wieder bearbeitbar machen</translation>
    </message>
    <message>
        <source>&amp;Add Star</source>
        <translation>Stern &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add a star under the cursor, or near the centre</source>
        <translation>Einen Stern unter dem Mauszeiger oder nahe der Mitte hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;name Star</source>
        <translation>Stern &amp;umbenennen</translation>
    </message>
    <message>
        <source>Type a new name for the selected star</source>
        <translation>Einen neuen Namen für den ausgewählten Stern eingeben</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete the selected stars</source>
        <translation>Die ausgewählten Sterne löschen</translation>
    </message>
    <message>
        <source>This faction holds no stars yet.</source>
        <translation>Diese Fraktion besitzt noch keine Sterne.</translation>
    </message>
    <message>
        <source>Make Star the &amp;Capital</source>
        <translation>Stern zum Haupts&amp;ystem machen</translation>
    </message>
    <message>
        <source>Make the selected star the capital of the faction that is chosen in the list</source>
        <translation>Den ausgewählten Stern zum Hauptsystem der in der Liste gewählten Fraktion machen</translation>
    </message>
    <message>
        <source>Set Capital</source>
        <translation>Hauptsystem setzen</translation>
    </message>
    <message>
        <source>&amp;Select Faction&apos;s Stars</source>
        <translation>Sterne der Fraktion &amp;auswählen</translation>
    </message>
    <message>
        <source>Select the stars that it holds</source>
        <translation>Ihre Sterne auswählen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>&amp;Go to Faction</source>
        <translation>Gehe &amp;zu Fraktion</translation>
    </message>
    <message>
        <source>Frame the stars that it holds</source>
        <translation>Ihre Sterne ins Bild holen</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Remove Faction</source>
        <translation>Fraktion &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove the faction, and leave its stars unclaimed</source>
        <translation>Die Fraktion entfernen und ihre Sterne freigeben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>F&amp;actions</source>
        <translation>Fra&amp;ktionen</translation>
    </message>
    <message>
        <source>&amp;Found Faction Here</source>
        <translation>&amp;Fraktion hier gründen</translation>
    </message>
    <message>
        <source>Add a faction with the selected star as its capital</source>
        <translation>Eine Fraktion mit dem ausgewählten Stern als Hauptsystem hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add Faction</source>
        <translation>Fraktion &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add a faction that has no capital yet</source>
        <translation>Eine Fraktion noch ohne Hauptsystem hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Grow &amp;Territories…</source>
        <translation>&amp;Gebiete ausdehnen…</translation>
    </message>
    <message>
        <source>Share the stars out among the factions, from their capitals</source>
        <translation>Die Sterne von den Hauptsystemen aus unter den Fraktionen aufteilen</translation>
    </message>
    <message>
        <source>Place &amp;Stations…</source>
        <translation>S&amp;tationen platzieren…</translation>
    </message>
    <message>
        <source>Put stations on a share of the stars, with a least spacing</source>
        <translation>Stationen mit Mindestabstand bei einem Teil der Sterne platzieren</translation>
    </message>
    <message>
        <source>&amp;Fields…</source>
        <translation>&amp;Felder…</translation>
    </message>
    <message>
        <source>Add, change and remove custom fields</source>
        <translation>Eigene Felder hinzufügen, ändern und entfernen</translation>
    </message>
    <message>
        <source>No saved filters</source>
        <translation>Keine Filter</translation>
    </message>
    <message>
        <source>Filter by &amp;Query</source>
        <translation>Nach A&amp;bfrage filtern</translation>
    </message>
    <message>
        <source>Type a query in the Filters panel</source>
        <translation>Eine Abfrage im Bereich „Filter“ eingeben</translation>
    </message>
    <message>
        <source>Clear Filter</source>
        <translation>Filter zurücksetzen</translation>
    </message>
    <message>
        <source>Turn every filter off</source>
        <translation>Alle Filter ausschalten</translation>
    </message>
    <message>
        <source>Save Filter…</source>
        <translation>Filter speichern…</translation>
    </message>
    <message>
        <source>Save the filter in the galaxy, under a name</source>
        <translation>Den Filter unter einem Namen in der Galaxie speichern</translation>
    </message>
    <message>
        <source>Apply Saved Filter</source>
        <translation>Gespeicherten Filter anwenden</translation>
    </message>
    <message>
        <source>Rename Saved Filter</source>
        <translation>Gespeicherten Filter umbenennen</translation>
    </message>
    <message>
        <source>Delete Saved Filter</source>
        <translation>Gespeicherten Filter löschen</translation>
    </message>
    <message>
        <source>Red&amp;uce Motion</source>
        <translation>Bewegung red&amp;uzieren</translation>
    </message>
    <message>
        <source>Do without streaks in flight, and the camera&apos;s glides</source>
        <translation>Auf Sternspuren im Flug und Kamerafahrten verzichten</translation>
    </message>
    <message>
        <source>&amp;Fly</source>
        <translation>&amp;Fliegen</translation>
    </message>
    <message>
        <source>Look out from a ship at the selected star, or else at the marker</source>
        <translation>Aus einem Schiff am ausgewählten Stern blicken, sonst an der Markierung</translation>
    </message>
    <message>
        <source>Plot a route to the star under the crosshair, or selected on the map, and fly it</source>
        <translation>Eine Route zum Stern im Fadenkreuz oder zum auf der Karte ausgewählten planen und abfliegen</translation>
    </message>
    <message>
        <source>Start or pause the flight</source>
        <translation>Den Flug starten oder anhalten</translation>
    </message>
    <message>
        <source>&amp;Look Ahead</source>
        <translation>Nach vorn b&amp;licken</translation>
    </message>
    <message>
        <source>Turn the view back to the ship&apos;s course</source>
        <translation>Den Blick wieder in Flugrichtung drehen</translation>
    </message>
    <message>
        <source>Flight Map</source>
        <translation>Flugkarte</translation>
    </message>
    <message>
        <source>Lay the galaxy map over the view from the ship</source>
        <translation>Die Galaxiekarte über den Blick aus dem Schiff legen</translation>
    </message>
    <message>
        <source>Leave Flight</source>
        <translation>Flug verlassen</translation>
    </message>
    <message>
        <source>Return to the view that you left (Esc)</source>
        <translation>Zur vorherigen Ansicht zurückkehren (Esc)</translation>
    </message>
    <message>
        <source>Pause Flight</source>
        <translation>Flug anhalten</translation>
    </message>
    <message>
        <source>Start Flight</source>
        <translation>Flug starten</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Ansicht %1</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>Lesezeichen hinzufügen</translation>
    </message>
    <message>
        <source>Name of this view:</source>
        <translation>Name dieser Ansicht:</translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation>Noch keine Lesezeichen</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find a star, a place or a command</source>
        <translation>Einen Stern, einen Ort oder einen Befehl finden</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Return to the view before</source>
        <translation>Zur vorherigen Ansicht zurückkehren</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>V&amp;orwärts</translation>
    </message>
    <message>
        <source>Return to the view after</source>
        <translation>Zur nächsten Ansicht wechseln</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>Show the whole galaxy</source>
        <translation>Die ganze Galaxie zeigen</translation>
    </message>
    <message>
        <source>Frame Se&amp;lection</source>
        <translation>A&amp;uswahl zeigen</translation>
    </message>
    <message>
        <source>Go close to the selected stars</source>
        <translation>Nah an die ausgewählten Sterne herangehen</translation>
    </message>
    <message>
        <source>Frame Ma&amp;tches</source>
        <translation>&amp;Treffer zeigen</translation>
    </message>
    <message>
        <source>Show the stars that match the filter</source>
        <translation>Die Treffer des Filters zeigen</translation>
    </message>
    <message>
        <source>Go to &amp;Marker</source>
        <translation>Zur &amp;Markierung</translation>
    </message>
    <message>
        <source>Go to the &quot;you are here&quot; marker</source>
        <translation>Zur Markierung „Sie sind hier“ gehen</translation>
    </message>
    <message>
        <source>A&amp;dd Bookmark…</source>
        <translation>Lesezeichen &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Keep this view in the galaxy&apos;s file</source>
        <translation>Diese Ansicht in der Datei der Galaxie speichern</translation>
    </message>
    <message>
        <source>B&amp;ookmarks</source>
        <translation>&amp;Lesezeichen</translation>
    </message>
    <message>
        <source>&amp;Remove Bookmark</source>
        <translation>Lesezeichen &amp;entfernen</translation>
    </message>
    <message>
        <source>The manual cannot be shown.</source>
        <translation>Das Handbuch kann nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>Das Handbuch lesen</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>&amp;Tastatur und Maus</translation>
    </message>
    <message>
        <source>List the shortcuts and the mouse controls</source>
        <translation>Tastenkürzel und Maussteuerung auflisten</translation>
    </message>
    <message>
        <source>&amp;About Starwright</source>
        <translation>Über &amp;Starwright</translation>
    </message>
    <message>
        <source>The version and the licence</source>
        <translation>Version und Lizenz</translation>
    </message>
    <message>
        <source>About Starwright</source>
        <translation>Über Starwright</translation>
    </message>
    <message>
        <source>Starwright %1
A desktop editor for galaxies, under the MIT licence.</source>
        <translation>Starwright %1
Ein Desktop-Editor für Galaxien, unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>&amp;Stars</source>
        <translation>&amp;Sterne</translation>
    </message>
    <message>
        <source>Lanes that you drew or imported stay.</source>
        <translation>Selbst gezogene oder importierte Sternstraßen bleiben.</translation>
    </message>
    <message>
        <source>Remove Generated Lanes</source>
        <translation>Erzeugte Sternstraßen entfernen</translation>
    </message>
    <message>
        <source>&amp;Also join stars that have no lane</source>
        <translation>&amp;Auch Sterne ohne Sternstraße verbinden</translation>
    </message>
    <message>
        <source>The new lanes are the shortest that make one network.</source>
        <translation>Die neuen Sternstraßen sind die kürzesten, die ein einziges Netz ergeben.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Einbahn</translation>
    </message>
    <message>
        <source>It leads only from the first star to the second</source>
        <translation>Führt nur vom ersten Stern zum zweiten</translation>
    </message>
    <message>
        <source>Any drive may use it, as one jump</source>
        <translation>Jeder Antrieb kann es nutzen, als einen Sprung</translation>
    </message>
    <message>
        <source>La&amp;ne</source>
        <translation>S&amp;ternstraße</translation>
    </message>
    <message>
        <source>Draw and cut lanes and wormholes</source>
        <translation>Sternstraßen und Wurmlöcher ziehen und trennen</translation>
    </message>
    <message>
        <source>&amp;Generate Lanes…</source>
        <translation>Sternstraßen er&amp;zeugen…</translation>
    </message>
    <message>
        <source>Join neighbouring stars into a network</source>
        <translation>Benachbarte Sterne zu einem Netz verbinden</translation>
    </message>
    <message>
        <source>Re&amp;move Generated Lanes…</source>
        <translation>Erzeu&amp;gte Sternstraßen entfernen…</translation>
    </message>
    <message>
        <source>Keep only the lanes made by hand</source>
        <translation>Nur die von Hand angelegten Sternstraßen behalten</translation>
    </message>
    <message>
        <source>Show &amp;Islands</source>
        <translation>&amp;Inseln anzeigen</translation>
    </message>
    <message>
        <source>Colour and count the parts that no lane joins</source>
        <translation>Die Teile färben und zählen, die keine Sternstraße verbindet</translation>
    </message>
    <message>
        <source>&amp;Join Islands…</source>
        <translation>Inseln &amp;verbinden…</translation>
    </message>
    <message>
        <source>Add the shortest lanes that make one network</source>
        <translation>Die kürzesten Sternstraßen hinzufügen, die ein einziges Netz ergeben</translation>
    </message>
    <message>
        <source>Re&amp;name Stars…</source>
        <translation>Sterne u&amp;mbenennen…</translation>
    </message>
    <message>
        <source>Rename many stars in a style, from a pattern, or by find and replace</source>
        <translation>Viele Sterne nach Stil, nach Muster oder per Suchen und Ersetzen umbenennen</translation>
    </message>
    <message>
        <source>Name St&amp;yles…</source>
        <translation>Namens&amp;stile…</translation>
    </message>
    <message>
        <source>Make a style of names from your own examples</source>
        <translation>Einen Namensstil aus eigenen Beispielen erstellen</translation>
    </message>
    <message>
        <source>Find &amp;Duplicate Names</source>
        <translation>&amp;Doppelte Namen finden</translation>
    </message>
    <message>
        <source>List the stars that share a name</source>
        <translation>Gleichnamige Sterne auflisten</translation>
    </message>
    <message>
        <source>Show the broken rules in the Problems panel</source>
        <translation>Die verletzten Regeln im Bereich „Probleme“ zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln broken rule(s)</source>
        <translation>
            <numerusform>%Ln verletzte Regel</numerusform>
            <numerusform>%Ln verletzte Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Edit Rule…</source>
        <translation>Regel &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Change the chosen rule</source>
        <translation>Die gewählte Regel ändern</translation>
    </message>
    <message>
        <source>&amp;Remove Rule</source>
        <translation>Regel &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove the chosen rule</source>
        <translation>Die gewählte Regel entfernen</translation>
    </message>
    <message>
        <source>&amp;Next Spot</source>
        <translation>&amp;Nächste Stelle</translation>
    </message>
    <message>
        <source>Go to the next spot of the chosen problem</source>
        <translation>Zur nächsten Stelle des gewählten Problems gehen</translation>
    </message>
    <message>
        <source>&amp;Previous Spot</source>
        <translation>&amp;Vorherige Stelle</translation>
    </message>
    <message>
        <source>Go to the previous spot of the chosen problem</source>
        <translation>Zur vorherigen Stelle des gewählten Problems gehen</translation>
    </message>
    <message>
        <source>&amp;Fix Problem</source>
        <translation>&amp;Problem beheben</translation>
    </message>
    <message>
        <source>Fix the chosen problem</source>
        <translation>Das gewählte Problem beheben</translation>
    </message>
    <message>
        <source>R&amp;ules and Problems</source>
        <translation>&amp;Regeln und Probleme</translation>
    </message>
    <message>
        <source>&amp;Add Rule…</source>
        <translation>Regel &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>State something that must stay true of the galaxy</source>
        <translation>Festlegen, was für die Galaxie immer gelten muss</translation>
    </message>
    <message>
        <source>Re&amp;generate…</source>
        <translation>Neu er&amp;zeugen…</translation>
    </message>
    <message>
        <source>Draw stars afresh, or make them thinner or denser, and keep your own work</source>
        <translation>Sterne neu erzeugen, ausdünnen oder verdichten; Ihre eigene Arbeit bleibt erhalten</translation>
    </message>
    <message>
        <source>Generate Syste&amp;ms…</source>
        <translation>S&amp;ysteme erzeugen…</translation>
    </message>
    <message>
        <source>Give planets to stars that have none</source>
        <translation>Sternen ohne Planeten welche geben</translation>
    </message>
    <message>
        <source>Route from &amp;Here</source>
        <translation>Route &amp;ab hier</translation>
    </message>
    <message>
        <source>Start the route at the selected star</source>
        <translation>Die Route am ausgewählten Stern beginnen</translation>
    </message>
    <message>
        <source>Route &amp;via Here</source>
        <translation>Route über &amp;hier</translation>
    </message>
    <message>
        <source>Make the selected star the route&apos;s last waypoint</source>
        <translation>Den ausgewählten Stern zum letzten Wegpunkt der Route machen</translation>
    </message>
    <message>
        <source>Ro&amp;ute to Here</source>
        <translation>Route &amp;bis hier</translation>
    </message>
    <message>
        <source>End the route at the selected star</source>
        <translation>Die Route am ausgewählten Stern beenden</translation>
    </message>
    <message>
        <source>Frame R&amp;oute</source>
        <translation>R&amp;oute zeigen</translation>
    </message>
    <message>
        <source>Show the whole route, or its gap</source>
        <translation>Die ganze Route oder ihre Lücke zeigen</translation>
    </message>
    <message>
        <source>Co&amp;py Hops as CSV</source>
        <translation>Etappen als &amp;CSV kopieren</translation>
    </message>
    <message>
        <source>Copy the route&apos;s list of hops</source>
        <translation>Die Etappenliste der Route kopieren</translation>
    </message>
    <message>
        <source>Add &amp;Bridging Stars</source>
        <translation>Brüc&amp;kensterne hinzufügen</translation>
    </message>
    <message>
        <source>Add stars across the gaps that block the route</source>
        <translation>Die Lücken, die die Route versperren, mit Sternen überbrücken</translation>
    </message>
    <message>
        <source>&amp;Save Route…</source>
        <translation>Route &amp;speichern…</translation>
    </message>
    <message>
        <source>Save the route in the galaxy, under a name</source>
        <translation>Die Route unter einem Namen in der Galaxie speichern</translation>
    </message>
    <message>
        <source>Save &amp;Drive…</source>
        <translation>A&amp;ntrieb speichern…</translation>
    </message>
    <message>
        <source>Save the route&apos;s drive, under a name</source>
        <translation>Den Antrieb der Route unter einem Namen speichern</translation>
    </message>
    <message>
        <source>Cle&amp;ar Route</source>
        <translation>Ro&amp;ute leeren</translation>
    </message>
    <message>
        <source>Clear the route from the form and the map</source>
        <translation>Die Route aus Formular und Karte entfernen</translation>
    </message>
    <message>
        <source>Plan a &amp;Route…</source>
        <translation>&amp;Route planen…</translation>
    </message>
    <message>
        <source>Open the Routes panel, to find a way between stars</source>
        <translation>Den Bereich „Routen“ öffnen, um einen Weg zwischen Sternen zu finden</translation>
    </message>
    <message>
        <source>R&amp;each from Here</source>
        <translation>&amp;Erreichbarkeit ab hier</translation>
    </message>
    <message>
        <source>Colour the map by jumps from the selected star</source>
        <translation>Die Karte nach Sprüngen ab dem ausgewählten Stern färben</translation>
    </message>
    <message>
        <source>The stars have changed since they were selected, so no query describes them now. Select them again.</source>
        <translation>Die Sterne haben sich seit der Auswahl geändert, daher beschreibt sie keine Abfrage mehr. Wählen Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alle auswählen</translation>
    </message>
    <message>
        <source>Select every star</source>
        <translation>Alle Sterne auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Select no star</source>
        <translation>Keinen Stern auswählen</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>Auswahl &amp;umkehren</translation>
    </message>
    <message>
        <source>Select the stars that are not selected</source>
        <translation>Die nicht ausgewählten Sterne auswählen</translation>
    </message>
    <message>
        <source>Select All &amp;Matches</source>
        <translation>Alle &amp;Treffer auswählen</translation>
    </message>
    <message>
        <source>Select the stars that match the filter</source>
        <translation>Die Treffer des Filters auswählen</translation>
    </message>
    <message>
        <source>No star matches the filter.</source>
        <translation>Kein Stern passt zum Filter.</translation>
    </message>
    <message>
        <source>Select &amp;Pinned Stars</source>
        <translation>An&amp;geheftete Sterne auswählen</translation>
    </message>
    <message>
        <source>Select the stars that regenerating keeps</source>
        <translation>Die Sterne auswählen, die beim Neuerzeugen erhalten bleiben</translation>
    </message>
    <message>
        <source>No star is pinned.</source>
        <translation>Kein Stern ist angeheftet.</translation>
    </message>
    <message>
        <source>&amp;Filter to Selection</source>
        <translation>Auf Auswahl &amp;filtern</translation>
    </message>
    <message>
        <source>Make the region or the query that chose the selection the filter</source>
        <translation>Den Bereich oder die Abfrage der Auswahl zum Filter machen</translation>
    </message>
    <message>
        <source>Trans&amp;form…</source>
        <translation>Transfor&amp;mieren…</translation>
    </message>
    <message>
        <source>Move, rotate or scale the selection by typed amounts</source>
        <translation>Die Auswahl um eingegebene Werte verschieben, drehen oder skalieren</translation>
    </message>
    <message>
        <source>Add &amp;Planet</source>
        <translation>&amp;Planet hinzufügen</translation>
    </message>
    <message>
        <source>Add a planet round the selected star</source>
        <translation>Einen Planeten um den ausgewählten Stern hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Moon</source>
        <translation>&amp;Mond hinzufügen</translation>
    </message>
    <message>
        <source>Add a moon round the selected planet</source>
        <translation>Einen Mond um den ausgewählten Planeten hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Belt</source>
        <translation>&amp;Gürtel hinzufügen</translation>
    </message>
    <message>
        <source>Add a belt round the selected star</source>
        <translation>Einen Gürtel um den ausgewählten Stern hinzufügen</translation>
    </message>
    <message>
        <source>Add Rin&amp;g</source>
        <translation>&amp;Ring hinzufügen</translation>
    </message>
    <message>
        <source>Add a ring round the selected planet or moon</source>
        <translation>Einen Ring um den ausgewählten Planeten oder Mond hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Station</source>
        <translation>&amp;Station hinzufügen</translation>
    </message>
    <message>
        <source>Add a station round the selected body</source>
        <translation>Eine Station um den ausgewählten Himmelskörper hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Companion Star</source>
        <translation>&amp;Begleitstern hinzufügen</translation>
    </message>
    <message>
        <source>Add another star round the selected star</source>
        <translation>Einen weiteren Stern um den ausgewählten Stern hinzufügen</translation>
    </message>
    <message>
        <source>Move to &amp;Orbit</source>
        <translation>&amp;In Umlaufbahn verschieben</translation>
    </message>
    <message>
        <source>Make the selected body go round another, or drag it in the outline</source>
        <translation>Den ausgewählten Himmelskörper einen anderen umkreisen lassen; auch per Ziehen in der Gliederung</translation>
    </message>
    <message>
        <source>No other bodies</source>
        <translation>Keine anderen Himmelskörper</translation>
    </message>
    <message>
        <source>&amp;Focus on Body</source>
        <translation>Himmelskörper &amp;fokussieren</translation>
    </message>
    <message>
        <source>Go close to the selected body</source>
        <translation>Nah an den ausgewählten Himmelskörper herangehen</translation>
    </message>
    <message>
        <source>Re&amp;name Body</source>
        <translation>Himmelskörper &amp;umbenennen</translation>
    </message>
    <message>
        <source>Type a new name for the body</source>
        <translation>Einen neuen Namen für den Himmelskörper eingeben</translation>
    </message>
    <message>
        <source>Add a copy of the selected body and all that goes round it</source>
        <translation>Eine Kopie des ausgewählten Himmelskörpers samt allem hinzufügen, was ihn umkreist</translation>
    </message>
    <message>
        <source>&amp;Delete Body</source>
        <translation>Himmelskörper &amp;löschen</translation>
    </message>
    <message>
        <source>Delete the selected body and all that goes round it</source>
        <translation>Den ausgewählten Himmelskörper samt allem löschen, was ihn umkreist</translation>
    </message>
    <message>
        <source>&amp;Whole System</source>
        <translation>Gan&amp;zes System</translation>
    </message>
    <message>
        <source>Show the whole system</source>
        <translation>Das ganze System zeigen</translation>
    </message>
    <message>
        <source>&amp;True Scale</source>
        <translation>&amp;Echter Maßstab</translation>
    </message>
    <message>
        <source>Draw sizes and distances as they are</source>
        <translation>Größen und Abstände maßstabsgetreu zeichnen</translation>
    </message>
    <message>
        <source>Pl&amp;ay or Pause</source>
        <translation>&amp;Abspielen/Anhalten</translation>
    </message>
    <message>
        <source>Start or stop time</source>
        <translation>Die Zeit starten oder anhalten</translation>
    </message>
    <message>
        <source>Back to Day &amp;0</source>
        <translation>Zurück zu Tag &amp;0</translation>
    </message>
    <message>
        <source>Put every body where it starts</source>
        <translation>Alle Himmelskörper an ihren Ausgangsort setzen</translation>
    </message>
    <message>
        <source>&amp;Enter System</source>
        <translation>S&amp;ystem betreten</translation>
    </message>
    <message>
        <source>Go into the selected star&apos;s system</source>
        <translation>In das System des ausgewählten Sterns wechseln</translation>
    </message>
    <message>
        <source>Lea&amp;ve System</source>
        <translation>System &amp;verlassen</translation>
    </message>
    <message>
        <source>Return to the galaxy, as you left it</source>
        <translation>Zur Galaxie zurückkehren, wie Sie sie verlassen haben</translation>
    </message>
    <message>
        <source>&amp;Re-roll System</source>
        <translation>System neu &amp;würfeln</translation>
    </message>
    <message>
        <source>Replace this system with a new random one</source>
        <translation>Dieses System durch ein neues, zufälliges ersetzen</translation>
    </message>
    <message>
        <source>&amp;Top View</source>
        <translation>&amp;Draufsicht</translation>
    </message>
    <message>
        <source>Look straight down, without perspective</source>
        <translation>Senkrecht von oben blicken, ohne Perspektive</translation>
    </message>
    <message>
        <source>&amp;Side View</source>
        <translation>&amp;Seitenansicht</translation>
    </message>
    <message>
        <source>Look along the plane, without perspective</source>
        <translation>Entlang der Ebene blicken, ohne Perspektive</translation>
    </message>
    <message>
        <source>&amp;Perspective View</source>
        <translation>&amp;Perspektive</translation>
    </message>
    <message>
        <source>Look at a slant, in perspective</source>
        <translation>Schräg blicken, mit Perspektive</translation>
    </message>
    <message>
        <source>Show on &amp;Map</source>
        <translation>Auf der &amp;Karte anzeigen</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Compare &amp;Starts</source>
        <translation>Start&amp;punkte vergleichen</translation>
    </message>
    <message>
        <source>Compare starts by what lies within some jumps</source>
        <translation>Startpunkte danach vergleichen, was wenige Sprünge entfernt liegt</translation>
    </message>
    <message>
        <source>Chokepoints</source>
        <translation>Engpässe</translation>
    </message>
    <message>
        <source>Find &amp;Chokepoints</source>
        <translation>&amp;Engpässe finden</translation>
    </message>
    <message>
        <source>Show the stars that split the network, or carry most traffic</source>
        <translation>Die Sterne zeigen, die das Netz teilen oder den meisten Verkehr haben</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Chart a &amp;Field</source>
        <translation>Feld als D&amp;iagramm</translation>
    </message>
    <message>
        <source>Chart any field over the stars that match the filter</source>
        <translation>Ein beliebiges Feld für die Treffer des Filters als Diagramm zeigen</translation>
    </message>
    <message>
        <source>Copy S&amp;tarts as CSV</source>
        <translation>Startpunkte als &amp;CSV kopieren</translation>
    </message>
    <message>
        <source>Copy the Balance panel&apos;s table</source>
        <translation>Die Tabelle des Bereichs „Balance“ kopieren</translation>
    </message>
    <message>
        <source>Copy C&amp;hokepoints as CSV</source>
        <translation>Engpässe als CSV k&amp;opieren</translation>
    </message>
    <message>
        <source>Copy the Chokepoints panel&apos;s lists</source>
        <translation>Die Listen des Bereichs „Engpässe“ kopieren</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Moved, along the line</source>
        <translation>Verschoben, entlang der Linie</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Umbenannt</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Lane added</source>
        <translation>Sternstraße hinzugefügt</translation>
    </message>
    <message>
        <source>Lane cut</source>
        <translation>Sternstraße getrennt</translation>
    </message>
    <message>
        <source>Lane changed</source>
        <translation>Sternstraße geändert</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Zoom in to see them all</source>
        <translation>Heranzoomen, um alle zu sehen</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>The galaxy could not be read.</source>
        <translation>Die Galaxie konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Galaxies (*.galaxy)</source>
        <translation>Galaxien (*.galaxy)</translation>
    </message>
    <message>
        <source>Git needs %1, which was not found. Install it beside the editor.</source>
        <translation>Git braucht %1, das nicht gefunden wurde. Installieren Sie es neben dem Editor.</translation>
    </message>
    <message>
        <source>Let git compare and merge galaxies?</source>
        <translation>Soll Git Galaxien vergleichen und zusammenführen?</translation>
    </message>
    <message>
        <source>In the repository that holds this file, it adds a line to .gitattributes and tells git to call Starwright for .galaxy files. Each clone needs this once.</source>
        <translation>Im Repository dieser Datei wird .gitattributes um eine Zeile ergänzt und Git angewiesen, für .galaxy-Dateien Starwright aufzurufen. Das ist in jedem Klon einmal nötig.</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Setting Up Git</source>
        <translation>Git wird eingerichtet</translation>
    </message>
    <message>
        <source>Git was not set up.</source>
        <translation>Git wurde nicht eingerichtet.</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Wird gelöscht</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>Nichts wurde gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln more reference(s).</source>
        <translation>
            <numerusform>Es gibt %Ln weiteren Verweis.</numerusform>
            <numerusform>Es gibt %Ln weitere Verweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleting clears these references. Undo brings them back.</source>
        <translation>Das Löschen entfernt diese Verweise. „Rückgängig“ stellt sie wieder her.</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln star(s)?</source>
        <translation>
            <numerusform>%Ln Stern löschen?</numerusform>
            <numerusform>%Ln Sterne löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>This file exists, and would be replaced.</source>
        <translation>Diese Datei existiert und würde ersetzt.</translation>
    </message>
    <message>
        <source>The preset exports each time that you save the galaxy.</source>
        <translation>Die Vorlage exportiert bei jedem Speichern der Galaxie.</translation>
    </message>
    <message>
        <source>Export to this place?</source>
        <translation>An diesen Ort exportieren?</translation>
    </message>
    <message>
        <source>Let the preset &quot;%1&quot; write here?</source>
        <translation>Darf die Vorlage „%1“ hierhin schreiben?</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>You will be asked again.</source>
        <translation>Sie werden erneut gefragt.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Wird exportiert</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>A file of this name already exists.</source>
        <translation>Eine Datei dieses Namens existiert bereits.</translation>
    </message>
    <message>
        <source>The filter&apos;s name:</source>
        <translation>Name des Filters:</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Nothing was undone or redone.</source>
        <translation>Nichts wurde rückgängig gemacht oder wiederholt.</translation>
    </message>
    <message numerus="yes">
        <source>The details hold %Ln more warning(s).</source>
        <translation>
            <numerusform>Die Details enthalten %Ln weitere Warnung.</numerusform>
            <numerusform>Die Details enthalten %Ln weitere Warnungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learned from %Ln example(s).</source>
        <translation>
            <numerusform>Aus %Ln Beispiel gelernt.</numerusform>
            <numerusform>Aus %Ln Beispielen gelernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>They give more than %1 names.</source>
        <translation>Das ergibt mehr als %1 Namen.</translation>
    </message>
    <message numerus="yes">
        <source>After about %Ln name(s), numerals are added.</source>
        <translation>
            <numerusform>Nach etwa %Ln Namen werden Nummern angehängt.</numerusform>
            <numerusform>Nach etwa %Ln Namen werden Nummern angehängt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A desktop editor for galaxies.</source>
        <translation>Ein Desktop-Editor für Galaxien.</translation>
    </message>
    <message>
        <source>The galaxy to open. Without it, one is generated.</source>
        <translation>Die zu öffnende Galaxie. Ohne Angabe wird eine erzeugt.</translation>
    </message>
    <message>
        <source>starwright-cli works without a window.</source>
        <translation>starwright-cli arbeitet ohne Fenster.</translation>
    </message>
    <message>
        <source>Starwright cannot start.</source>
        <translation>Starwright kann nicht starten.</translation>
    </message>
    <message>
        <source>Keep zooming to enter the system of %1.</source>
        <translation>Zoomen Sie weiter, um das System von %1 zu betreten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln island(s)</source>
        <translation>
            <numerusform>%Ln Insel</numerusform>
            <numerusform>%Ln Inseln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), with %1</source>
        <translation>
            <numerusform>%Ln Stern, mit %1</numerusform>
            <numerusform>%Ln Sterne, mit %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more, in other colours</source>
        <translation>
            <numerusform>%Ln weitere, in anderer Farbe</numerusform>
            <numerusform>%Ln weitere, in anderen Farben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) without a lane</source>
        <translation>
            <numerusform>%Ln Stern ohne Sternstraße</numerusform>
            <numerusform>%Ln Sterne ohne Sternstraße</numerusform>
        </translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Choose the units, the theme, the language and the shortcuts</source>
        <translation>Einheiten, Design, Sprache und Tastenkürzel wählen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>Reached, as it must be</source>
        <translation>Erreicht, wie verlangt</translation>
    </message>
    <message>
        <source>Must not be reached</source>
        <translation>Darf nicht erreicht werden</translation>
    </message>
    <message>
        <source>Duplicate names</source>
        <translation>Doppelte Namen</translation>
    </message>
    <message>
        <source>Empty names</source>
        <translation>Leere Namen</translation>
    </message>
    <message>
        <source>Stacked stars</source>
        <translation>Überlagerte Sterne</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>Overlong lanes</source>
        <translation>Überlange Sternstraßen</translation>
    </message>
    <message>
        <source>Broken route</source>
        <translation>Unterbrochene Route</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <translation>HH:mm:ss</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>This galaxy was never saved. Recover opens it as it was.</source>
        <translation>Diese Galaxie wurde nie gespeichert. „Wiederherstellen“ öffnet sie, wie sie war.</translation>
    </message>
    <message>
        <source>Recover opens %1 with this work as one step. The file stays as it is until you save.</source>
        <translation>„Wiederherstellen“ öffnet %1 mit dieser Arbeit als einem Schritt. Die Datei bleibt unverändert, bis Sie speichern.</translation>
    </message>
    <message>
        <source>%1 has changed since. Recover opens it and merges this work in, and you settle any conflicts.</source>
        <translation>%1 wurde seither geändert. „Wiederherstellen“ öffnet die Datei und führt sie mit dieser Arbeit zusammen; Konflikte lösen Sie selbst.</translation>
    </message>
    <message>
        <source>%1 is gone or cannot be read. If it was moved, choose Later and open it: the work is offered again. Without it, Recover opens only the chart and the stars that the work touched.</source>
        <translation>%1 fehlt oder ist nicht lesbar. Wurde die Datei verschoben, wählen Sie „Später“ und öffnen Sie sie: Die Arbeit wird erneut angeboten. Ohne die Datei öffnet „Wiederherstellen“ nur die Sternkarte und die von der Arbeit betroffenen Sterne.</translation>
    </message>
    <message>
        <source>The recovery files are damaged, so this work cannot be recovered. No galaxy&apos;s own file is harmed.</source>
        <translation>Die Wiederherstellungsdateien sind beschädigt, daher lässt sich diese Arbeit nicht wiederherstellen. Keine Galaxiedatei ist davon betroffen.</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>Keep both your changes and those in the file</source>
        <translation>Sowohl Ihre Änderungen als auch die in der Datei behalten</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Save your galaxy under another name, and go on working there</source>
        <translation>Ihre Galaxie unter anderem Namen speichern und dort weiterarbeiten</translation>
    </message>
    <message>
        <source>Discard and Reload</source>
        <translation>Verwerfen und neu laden</translation>
    </message>
    <message>
        <source>Take what the file holds. Undo brings your changes back.</source>
        <translation>Den Inhalt der Datei übernehmen. „Rückgängig“ holt Ihre Änderungen zurück.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save your galaxy in another place</source>
        <translation>Ihre Galaxie an einem anderen Ort speichern</translation>
    </message>
    <message>
        <source>Save Again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>Write your galaxy where its file was</source>
        <translation>Ihre Galaxie dorthin schreiben, wo ihre Datei lag</translation>
    </message>
    <message>
        <source>Replace the File</source>
        <translation>Datei ersetzen</translation>
    </message>
    <message>
        <source>Write your galaxy over what is there now</source>
        <translation>Den jetzigen Inhalt mit Ihrer Galaxie überschreiben</translation>
    </message>
    <message>
        <source>Discard and Open</source>
        <translation>Verwerfen und öffnen</translation>
    </message>
    <message>
        <source>Close your galaxy without saving, and open the one in the file</source>
        <translation>Ihre Galaxie ohne Speichern schließen und die aus der Datei öffnen</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes.</source>
        <translation>Ein anderes Programm hat %1 geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>In the file: %1.</source>
        <translation>In der Datei: %1.</translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 ist nicht mehr da.</translation>
    </message>
    <message>
        <source>It was deleted or moved, or its drive is missing. Your galaxy is still here.</source>
        <translation>Die Datei wurde gelöscht oder verschoben, oder ihr Laufwerk fehlt. Ihre Galaxie ist noch da.</translation>
    </message>
    <message>
        <source>Another program has put a different galaxy in %1.</source>
        <translation>Ein anderes Programm hat eine andere Galaxie in %1 abgelegt.</translation>
    </message>
    <message>
        <source>It is no copy of yours, so the two cannot be merged.</source>
        <translation>Sie ist keine Kopie Ihrer Galaxie, daher lassen sich beide nicht zusammenführen.</translation>
    </message>
    <message>
        <source>The galaxy&apos;s file can no longer be read.</source>
        <translation>Die Datei der Galaxie ist nicht mehr lesbar.</translation>
    </message>
    <message>
        <source>The galaxy was not saved. Your work is still here.</source>
        <translation>Die Galaxie wurde nicht gespeichert. Ihre Arbeit ist noch da.</translation>
    </message>
    <message>
        <source>Jupiters</source>
        <translation>Jupiter</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message numerus="yes">
        <source>%Ln planet(s)</source>
        <translation>
            <numerusform>%Ln Planet</numerusform>
            <numerusform>%Ln Planeten</numerusform>
        </translation>
    </message>
    <message>
        <source>No planets</source>
        <translation>Keine Planeten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln moon(s)</source>
        <translation>
            <numerusform>%Ln Mond</numerusform>
            <numerusform>%Ln Monde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern hinzufügen</numerusform>
            <numerusform>%Ln Sterne hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paint %Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern bemalen</numerusform>
            <numerusform>%Ln Sterne bemalen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern entfernen</numerusform>
            <numerusform>%Ln Sterne entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Brushes work on the galaxy&apos;s plane. Look at it from above.</source>
        <translation>Pinsel wirken in der Ebene der Galaxie. Blicken Sie von oben darauf.</translation>
    </message>
    <message>
        <source>Escape drops the stroke.</source>
        <translation>Esc verwirft den Strich.</translation>
    </message>
    <message>
        <source>R&amp;uler</source>
        <translation>L&amp;ineal</translation>
    </message>
    <message>
        <source>Measure between stars or points</source>
        <translation>Zwischen Sternen oder Punkten messen</translation>
    </message>
    <message>
        <source>Matches only</source>
        <translation>Nur Treffer</translation>
    </message>
    <message>
        <source>While a filter is on, pass over the stars that it dims</source>
        <translation>Bei aktivem Filter die abgeblendeten Sterne übergehen</translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation>Wird ausgewählt</translation>
    </message>
    <message>
        <source>&amp;Box Select</source>
        <translation>&amp;Rechteckauswahl</translation>
    </message>
    <message>
        <source>Select the stars in a box</source>
        <translation>Die Sterne in einem Rechteck auswählen</translation>
    </message>
    <message>
        <source>&amp;Lasso Select</source>
        <translation>&amp;Lassoauswahl</translation>
    </message>
    <message>
        <source>Select the stars that you draw round</source>
        <translation>Die Sterne auswählen, die Sie umfahren</translation>
    </message>
    <message>
        <source>Type a radius for the last sphere, and for the next click</source>
        <translation>Radius für die letzte Kugel und den nächsten Klick eingeben</translation>
    </message>
    <message>
        <source>S&amp;phere Select</source>
        <translation>&amp;Kugelauswahl</translation>
    </message>
    <message>
        <source>Select the stars within a distance</source>
        <translation>Die Sterne innerhalb einer Entfernung auswählen</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Drag in whole steps. Holding Ctrl does the opposite.</source>
        <translation>In ganzen Schritten ziehen. Gedrücktes Ctrl bewirkt das Gegenteil.</translation>
    </message>
    <message>
        <source>Snapping step</source>
        <translation>Schrittweite beim Einrasten</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>Own centre</source>
        <translation>Eigene Mitte</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>The pivot, which stays in place. Edit &gt; Transform takes any other.</source>
        <translation>Der Drehpunkt, der an seinem Platz bleibt. Bearbeiten &gt; Transformieren erlaubt jeden anderen.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>Move the selection, in the plane or in height</source>
        <translation>Die Auswahl in der Ebene oder in der Höhe verschieben</translation>
    </message>
    <message>
        <source>x; y; z in %1</source>
        <translation>x; y; z in %1</translation>
    </message>
    <message>
        <source>Type how far to move, as in %1, and press Enter</source>
        <translation>Verschiebung eingeben, etwa %1, und Enter drücken</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Turn the selection</source>
        <translation>Die Auswahl drehen</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Type how far to turn, anticlockwise as seen from above, and press Enter</source>
        <translation>Drehung eingeben, von oben gesehen gegen den Uhrzeigersinn, und Enter drücken</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>Skalier&amp;en</translation>
    </message>
    <message>
        <source>Spread the selection, or draw it together</source>
        <translation>Die Auswahl spreizen oder zusammenziehen</translation>
    </message>
    <message>
        <source> ×</source>
        <translation> ×</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Type a factor, or one for each of x, y and z, and press Enter</source>
        <translation>Einen Faktor oder je einen für x, y und z eingeben und Enter drücken</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not X,Y,Z. Give them in %2, as in %3.</source>
        <extracomment>%2 is a unit of length, and %3 three numbers.</extracomment>
        <translation>„%1“ ist nicht X,Y,Z. Geben Sie die Werte in %2 an, etwa %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an angle. Give degrees, as in %2.</source>
        <translation>„%1“ ist kein Winkel. Geben Sie Grad an, etwa %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a scale. Give one factor, as in %2, or one for each axis, as in %3.</source>
        <translation>„%1“ ist keine Skalierung. Geben Sie einen Faktor an, etwa %2, oder einen je Achse, etwa %3.</translation>
    </message>
    <message>
        <source>Habitable zone</source>
        <translation>Bewohnbare Zone</translation>
    </message>
    <message>
        <source>Frost line</source>
        <translation>Frostgrenze</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>%1 AU</source>
        <translation>%1 AU</translation>
    </message>
    <message>
        <source>Orbit: %1</source>
        <translation>Umlaufbahn: %1</translation>
    </message>
    <message>
        <source>Period: %1 days</source>
        <translation>Umlaufzeit: %1 Tage</translation>
    </message>
    <message>
        <source>Period: %1 years</source>
        <translation>Umlaufzeit: %1 Jahre</translation>
    </message>
    <message>
        <source>The system map needs the OpenGL renderer plugin of Qt 3D, which could not be loaded. Reinstall Qt 3D, and start Starwright again.</source>
        <translation>Die Systemkarte braucht das OpenGL-Renderer-Plugin von Qt 3D, das nicht geladen werden konnte. Installieren Sie Qt 3D neu und starten Sie Starwright erneut.</translation>
    </message>
    <message>
        <source>The system map needs OpenGL 3.3, which this display does not offer. Update the graphics driver, and start Starwright again.</source>
        <translation>Die Systemkarte braucht OpenGL 3.3, das diese Anzeige nicht bietet. Aktualisieren Sie den Grafiktreiber und starten Sie Starwright erneut.</translation>
    </message>
    <message numerus="yes">
        <source>Its stored system cannot have %Ln station(s). %1</source>
        <translation>
            <numerusform>Sein gespeichertes System kann nicht %Ln Station haben. %1</numerusform>
            <numerusform>Sein gespeichertes System kann nicht %Ln Stationen haben. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare with Anot&amp;her File…</source>
        <translation>Mit &amp;anderer Datei vergleichen…</translation>
    </message>
    <message>
        <source>Fly &amp;There</source>
        <translation>&amp;Dorthin fliegen</translation>
    </message>
    <message>
        <source>Keyboard &amp;Focus</source>
        <translation>Tastatur&amp;fokus</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>Give the keyboard to the next panel</source>
        <translation>Den Tastaturfokus in den nächsten Bereich setzen</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>&amp;Voriger Bereich</translation>
    </message>
    <message>
        <source>Give the keyboard to the previous panel</source>
        <translation>Den Tastaturfokus in den vorigen Bereich setzen</translation>
    </message>
    <message>
        <source>Back to the &amp;Map</source>
        <translation>Zurück zur &amp;Karte</translation>
    </message>
    <message>
        <source>Give the keyboard to the map</source>
        <translation>Den Tastaturfokus auf die Karte setzen</translation>
    </message>
    <message>
        <source>D&amp;uplicate Body</source>
        <translation>Himmelskörper &amp;duplizieren</translation>
    </message>
    <message>
        <source>Click or drag. %1 and %2 change the size.</source>
        <translation>Klicken oder ziehen. %1 und %2 ändern die Größe.</translation>
    </message>
    <message>
        <source>Starwright met a fault of its own (%1).</source>
        <translation>Starwright ist auf einen eigenen Fehler gestoßen (%1).</translation>
    </message>
    <message>
        <source>Links with no link back become one-way lanes: %1.</source>
        <translation>Verbindungen ohne Rückverbindung werden zu Einbahn-Sternstraßen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>These files have no planet node for %Ln object(s), such as %1, so stations may be missing. If another file has the planets, import the whole folder.</source>
        <translation>
            <numerusform>Diese Dateien haben für %Ln Objekt, nämlich %1, keinen planet-Knoten, daher können Stationen fehlen. Stehen die Planeten in einer anderen Datei, importieren Sie den ganzen Ordner.</numerusform>
            <numerusform>Diese Dateien haben für %Ln Objekte, etwa %1, keinen planet-Knoten, daher können Stationen fehlen. Stehen die Planeten in einer anderen Datei, importieren Sie den ganzen Ordner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Systems with no known distance or direction are left out: %1.</source>
        <translation>Systeme ohne bekannte Entfernung oder Richtung werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Rogue planets, which have no star, are left out: %1.</source>
        <translation>Einzelgängerplaneten, die keinen Stern haben, werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The import skips this: %1</source>
        <translation>Der Import überspringt dies: %1</translation>
    </message>
    <message>
        <source>Retracted planets are left out: %1.</source>
        <translation>Widerrufene Planeten werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Orbits with no size or period are guessed, from a separation or a limit if given: %1.</source>
        <translation>Bahnen ohne Größe oder Umlaufzeit werden geschätzt, wenn möglich aus einem Abstand oder Grenzwert: %1.</translation>
    </message>
    <message>
        <source>A missing period or size of orbit is derived by Kepler&apos;s third law: %1.</source>
        <translation>Eine fehlende Umlaufzeit oder Bahngröße wird nach dem dritten Keplerschen Gesetz abgeleitet: %1.</translation>
    </message>
    <message>
        <source>A missing mass, radius or star&apos;s temperature is estimated: %1.</source>
        <translation>Fehlende Werte für Masse, Radius oder Sterntemperatur werden geschätzt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The &quot;%1&quot; of %Ln star(s) is not among the imported stars, and is left empty.</source>
        <translation>
            <numerusform>„%1“ von %Ln Stern ist nicht unter den importierten Sternen und bleibt leer.</numerusform>
            <numerusform>„%1“ von %Ln Sternen ist nicht unter den importierten Sternen und bleibt leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>These keys of the stars are left out, since &quot;fields&quot; does not define them: %1.</source>
        <translation>Diese Schlüssel der Sterne werden ausgelassen, da „fields“ sie nicht definiert: %1.</translation>
    </message>
    <message>
        <source>A JSON export states its own unit, axes and scale, so yours are not used.</source>
        <translation>Ein JSON-Export gibt Einheit, Achsen und Maßstab selbst an, daher werden Ihre Angaben nicht verwendet.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is written without %Ln imported system(s) that the galaxy still has. To keep the whole map, export all stars.</source>
        <translation>
            <numerusform>%1 wird ohne %Ln importiertes System geschrieben, das die Galaxie noch hat. Um die ganze Karte zu behalten, exportieren Sie alle Sterne.</numerusform>
            <numerusform>%1 wird ohne %Ln importierte Systeme geschrieben, die die Galaxie noch hat. Um die ganze Karte zu behalten, exportieren Sie alle Sterne.</numerusform>
        </translation>
    </message>
    <message>
        <source>A body&apos;s id must be a whole number, from 0.</source>
        <translation>Die ID eines Himmelskörpers muss eine ganze Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>A body needs a kind, so that column cannot be left out.</source>
        <translation>Ein Himmelskörper braucht eine Art, daher lässt sich diese Spalte nicht auslassen.</translation>
    </message>
    <message numerus="yes">
        <source>The import leaves out %Ln row(s) with no known distance, starting here.</source>
        <translation>
            <numerusform>Der Import lässt hier %Ln Zeile ohne bekannte Entfernung aus.</numerusform>
            <numerusform>Der Import lässt ab hier %Ln Zeilen ohne bekannte Entfernung aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), starting here, x, y and z disagree with ra, dec and distance. The import uses x, y and z.</source>
        <translation>
            <numerusform>In %Ln Zeile widersprechen hier x, y und z den Werten ra, dec und distance. Der Import verwendet x, y und z.</numerusform>
            <numerusform>In %Ln Zeilen ab hier widersprechen x, y und z den Werten ra, dec und distance. Der Import verwendet x, y und z.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), starting here, class disagrees with spectral, or station with stations. The import uses spectral and stations.</source>
        <translation>
            <numerusform>In %Ln Zeile passt hier class nicht zu spectral oder station nicht zu stations. Der Import verwendet spectral und stations.</numerusform>
            <numerusform>In %Ln Zeilen ab hier passt class nicht zu spectral oder station nicht zu stations. Der Import verwendet spectral und stations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has %Ln row(s) shorter than the header, starting here. The last cells count as blank.</source>
        <translation>
            <numerusform>%Ln Zeile ist hier kürzer als die Kopfzeile. Die letzten Zellen gelten als leer.</numerusform>
            <numerusform>%Ln Zeilen ab hier sind kürzer als die Kopfzeile. Die letzten Zellen gelten als leer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), starting here, a value under no heading is not imported.</source>
        <translation>
            <numerusform>In %Ln Zeile wird hier ein Wert ohne Überschrift nicht importiert.</numerusform>
            <numerusform>In %Ln Zeilen ab hier wird ein Wert ohne Überschrift nicht importiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import skips %Ln bad row(s) of %1.</source>
        <translation>
            <numerusform>Der Import überspringt %Ln fehlerhafte Zeile von %1.</numerusform>
            <numerusform>Der Import überspringt %Ln fehlerhafte Zeilen von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an Unreal DataTable, which does not state its axes or scale, so its positions are taken as they are written. To bring a galaxy back whole, export JSON.</source>
        <translation>%1 ist eine Unreal-DataTable, die weder Achsen noch Maßstab angibt, daher werden die Positionen unverändert übernommen. Um eine Galaxie vollständig zurückzuholen, exportieren Sie JSON.</translation>
    </message>
    <message>
        <source>These columns of %1 are not imported, since Starwright works out fields of those names by itself: %2. To keep one, make it a new field (--new-field).</source>
        <translation>Diese Spalten von %1 werden nicht importiert, da Starwright gleichnamige Felder selbst berechnet: %2. Um eine zu behalten, machen Sie ein neues Feld daraus (--new-field).</translation>
    </message>
    <message>
        <source>%1 has no header, so its columns are taken as x, y and z.</source>
        <translation>%1 hat keine Kopfzeile, daher werden die Spalten als x, y und z gelesen.</translation>
    </message>
    <message>
        <source>%1 has no z column, so it is read as a flat map, with z = 0.</source>
        <translation>%1 hat keine Spalte z und wird daher als flache Karte mit z = 0 gelesen.</translation>
    </message>
    <message>
        <source>A galaxy may have at most %1 custom fields, so these columns of %2 are not imported: %3. To make room for them, leave other columns out (--leave-out).</source>
        <translation>Eine Galaxie darf höchstens %1 eigene Felder haben, daher werden diese Spalten von %2 nicht importiert: %3. Um Platz zu schaffen, lassen Sie andere Spalten aus (--leave-out).</translation>
    </message>
    <message>
        <source>These columns of %1 are not imported: %2. To use one, map columns (--map).</source>
        <translation>Diese Spalten von %1 werden nicht importiert: %2. Um eine zu verwenden, ordnen Sie Spalten zu (--map).</translation>
    </message>
    <message>
        <source>never generated, since it was cut by hand</source>
        <translation>wird nie erzeugt, da von Hand getrennt</translation>
    </message>
    <message>
        <source>not locked</source>
        <translation>nicht gesperrt</translation>
    </message>
    <message>
        <source>locked it</source>
        <translation>hat ihn gesperrt</translation>
    </message>
    <message>
        <source>erased region</source>
        <translation>gelöschter Bereich</translation>
    </message>
    <message>
        <source>generated work</source>
        <translation>erzeugte Arbeit</translation>
    </message>
    <message>
        <source>A faction with no capital claims no stars: %1.</source>
        <translation>Eine Fraktion ohne Hauptsystem beansprucht keine Sterne: %1.</translation>
    </message>
    <message>
        <source>Private fields were left out: %1. To export them, include private fields (--include-private).</source>
        <translation>Private Felder wurden ausgelassen: %1. Um sie zu exportieren, schließen Sie private Felder ein (--include-private).</translation>
    </message>
    <message>
        <source>The table of bodies is over %1 MB, so the stars come without planets. To read it anyway, import the folder&apos;s files by name. A JSON export brings planets back faster.</source>
        <translation>Die Tabelle der Himmelskörper ist größer als %1 MB, daher kommen die Sterne ohne Planeten. Um sie trotzdem zu lesen, importieren Sie die Dateien des Ordners einzeln. Ein JSON-Export holt Planeten schneller zurück.</translation>
    </message>
    <message>
        <source>A folder is read in one format, so these files in %1 are passed over: %2. Import them by name.</source>
        <translation>Ein Ordner wird in nur einem Format gelesen, daher werden diese Dateien in %1 übergangen: %2. Importieren Sie sie einzeln.</translation>
    </message>
    <message numerus="yes">
        <source>The import brings %Ln star(s) with a name that another star has, such as %1.</source>
        <translation>
            <numerusform>Der Import bringt %Ln Stern mit dem Namen eines anderen Sterns, nämlich %1.</numerusform>
            <numerusform>Der Import bringt %Ln Sterne mit dem Namen eines anderen Sterns, etwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No single star of this import has the id &quot;%1&quot;. A table of bodies must come with its own table of stars.</source>
        <translation>Kein einzelner Stern dieses Imports hat die ID „%1“. Eine Tabelle der Himmelskörper muss mit ihrer eigenen Sterntabelle kommen.</translation>
    </message>
    <message>
        <source>Adding systems</source>
        <translation>Systeme werden hinzugefügt</translation>
    </message>
    <message numerus="yes">
        <source>Other columns become %Ln custom field(s): %1.</source>
        <translation>
            <numerusform>Aus weiteren Spalten wird %Ln eigenes Feld: %1.</numerusform>
            <numerusform>Aus weiteren Spalten werden %Ln eigene Felder: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import changes the kind or direction of %Ln lane(s) of the galaxy.</source>
        <translation>
            <numerusform>Der Import ändert Art oder Richtung von %Ln Sternstraße der Galaxie.</numerusform>
            <numerusform>Der Import ändert Art oder Richtung von %Ln Sternstraßen der Galaxie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import adds %Ln faction(s): %1.</source>
        <translation>
            <numerusform>Der Import fügt %Ln Fraktion hinzu: %1.</numerusform>
            <numerusform>Der Import fügt %Ln Fraktionen hinzu: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import leaves the &quot;%1&quot; of %Ln star(s) empty.</source>
        <translation>
            <numerusform>Der Import lässt „%1“ bei %Ln Stern leer.</numerusform>
            <numerusform>Der Import lässt „%1“ bei %Ln Sternen leer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln row(s) of stars that were deleted since the export.</source>
        <translation>
            <numerusform>Der Import übergeht %Ln Zeile eines Sterns, der seit dem Export gelöscht wurde.</numerusform>
            <numerusform>Der Import übergeht %Ln Zeilen von Sternen, die seit dem Export gelöscht wurden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cell under &quot;%1&quot; was changed, or belongs to another id. If you clear it, every value of the row that differs from the star&apos;s is taken.</source>
        <translation>Die Zelle unter „%1“ wurde geändert oder gehört zu einer anderen ID. Wenn Sie sie leeren, wird jeder Wert der Zeile übernommen, der von dem des Sterns abweicht.</translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln cell(s) of &quot;%1&quot; that the spreadsheet seems to have rounded or rewritten. %2 If you meant that, make the change in Starwright.</source>
        <translation>
            <numerusform>Der Import übergeht %Ln Zelle von „%1“, die die Tabellenkalkulation offenbar gerundet oder umgeschrieben hat. %2 Falls das Absicht war, nehmen Sie die Änderung in Starwright vor.</numerusform>
            <numerusform>Der Import übergeht %Ln Zellen von „%1“, die die Tabellenkalkulation offenbar gerundet oder umgeschrieben hat. %2 Falls das Absicht war, nehmen Sie die Änderung in Starwright vor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln cell(s) of &quot;%1&quot; whose decimal point the spreadsheet seems to have misread. %2 Numbers that you edited are taken as they stand, so check them. To avoid this, open the export with English as the language of its numbers.</source>
        <translation>
            <numerusform>Der Import übergeht %Ln Zelle von „%1“, deren Dezimalpunkt die Tabellenkalkulation offenbar falsch gelesen hat. %2 Von Ihnen bearbeitete Zahlen werden unverändert übernommen; prüfen Sie sie daher. Um das zu vermeiden, öffnen Sie den Export mit Englisch als Sprache für Zahlen.</numerusform>
            <numerusform>Der Import übergeht %Ln Zellen von „%1“, deren Dezimalpunkt die Tabellenkalkulation offenbar falsch gelesen hat. %2 Von Ihnen bearbeitete Zahlen werden unverändert übernommen; prüfen Sie sie daher. Um das zu vermeiden, öffnen Sie den Export mit Englisch als Sprache für Zahlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln blank cell(s) of &quot;%1&quot;, which must have a value. %2</source>
        <translation>
            <numerusform>Der Import übergeht %Ln leere Zelle von „%1“, da das Feld einen Wert braucht. %2</numerusform>
            <numerusform>Der Import übergeht %Ln leere Zellen von „%1“, da das Feld einen Wert braucht. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln cell(s) of &quot;%1&quot;, which cannot be set. %2</source>
        <translation>
            <numerusform>Der Import übergeht %Ln Zelle von „%1“, da sich das Feld nicht setzen lässt. %2</numerusform>
            <numerusform>Der Import übergeht %Ln Zellen von „%1“, da sich das Feld nicht setzen lässt. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln blank cell(s) of &quot;%1&quot; whose star is not in the sheet. %2 To clear one, write none.</source>
        <translation>
            <numerusform>Der Import übergeht %Ln leere Zelle von „%1“, deren Stern nicht im Tabellenblatt steht. %2 Zum Leeren schreiben Sie none.</numerusform>
            <numerusform>Der Import übergeht %Ln leere Zellen von „%1“, deren Stern nicht im Tabellenblatt steht. %2 Zum Leeren schreiben Sie none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; and &quot;%2&quot; disagree for %Ln star(s), such as %3, so the import passes over both. Make them agree, or delete one of the columns.</source>
        <translation>
            <numerusform>„%1“ und „%2“ widersprechen sich bei %Ln Stern, nämlich %3, daher übergeht der Import beide. Gleichen Sie sie an, oder löschen Sie eine der Spalten.</numerusform>
            <numerusform>„%1“ und „%2“ widersprechen sich bei %Ln Sternen, etwa %3, daher übergeht der Import beide. Gleichen Sie sie an, oder löschen Sie eine der Spalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over the changes to %Ln locked star(s), such as %1.</source>
        <translation>
            <numerusform>Der Import übergeht die Änderungen an %Ln gesperrten Stern, nämlich %1.</numerusform>
            <numerusform>Der Import übergeht die Änderungen an %Ln gesperrten Sternen, etwa %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %Ln star(s), such as %1, &quot;%2&quot; has changed since the export both in the sheet and in the galaxy. The import takes the sheet&apos;s value.</source>
        <translation>
            <numerusform>Bei %Ln Stern, nämlich %1, wurde „%2“ seit dem Export sowohl im Tabellenblatt als auch in der Galaxie geändert. Der Import übernimmt den Wert des Tabellenblatts.</numerusform>
            <numerusform>Bei %Ln Sternen, etwa %1, wurde „%2“ seit dem Export sowohl im Tabellenblatt als auch in der Galaxie geändert. Der Import übernimmt den Wert des Tabellenblatts.</numerusform>
        </translation>
    </message>
    <message>
        <source>These files beside the galaxy&apos;s own sheets are passed over: %1. Import them by name.</source>
        <translation>Diese Dateien neben den eigenen Tabellenblättern der Galaxie werden übergangen: %1. Importieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>More stars than the %1 asked for keep their stations, since those were imported, edited or locked.</source>
        <translation>Mehr Sterne als die gewünschten %1 behalten ihre Stationen, da diese importiert, bearbeitet oder gesperrt wurden.</translation>
    </message>
    <message>
        <source>To match the stars that have this value, write %1 = %2.</source>
        <translation>Um die Sterne mit diesem Wert zu finden, schreiben Sie %1 = %2.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a share. Write it as 3% or as 0.03, up to 100%.</source>
        <translation>%1: „%2“ ist kein Anteil. Schreiben Sie ihn als 3% oder 0.03, bis 100%.</translation>
    </message>
    <message>
        <source>Layers: %1.

Example: xvfb-run -a starwright-cli render my.galaxy poster.png --size 8000x6000 --top</source>
        <translation>Ebenen: %1.

Beispiel: xvfb-run -a starwright-cli render my.galaxy poster.png --size 8000x6000 --top</translation>
    </message>
    <message>
        <source>How many of them get a station, as 3% or as 0.03. By default, none.</source>
        <translation>Wie viele davon eine Station erhalten, als 3% oder 0.03. Standard: keine.</translation>
    </message>
    <message>
        <source>There are no earlier versions. A save keeps the one that it replaces.</source>
        <translation>Es gibt keine früheren Versionen. Beim Speichern wird die ersetzte aufbewahrt.</translation>
    </message>
    <message>
        <source>Another program has saved the file since.</source>
        <translation>Ein anderes Programm hat die Datei seither gespeichert.</translation>
    </message>
    <message>
        <source>The galaxy was saved, but the version before it was not kept. %1</source>
        <translation>Die Galaxie wurde gespeichert, aber die Version davor wurde nicht aufbewahrt. %1</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Rückgängig gemacht: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Wiederholt: %1.</translation>
    </message>
    <message>
        <source>&amp;Show Rules and Problems</source>
        <translation>Regeln und Probleme &amp;zeigen</translation>
    </message>
    <message>
        <source>Open the Problems panel</source>
        <translation>Den Bereich „Probleme“ öffnen</translation>
    </message>
    <message>
        <source>Arm %1</source>
        <translation>Arm %1</translation>
    </message>
    <message>
        <source>No star is left in this arm.</source>
        <translation>In diesem Arm ist kein Stern mehr.</translation>
    </message>
    <message>
        <source>Select the stars of this arm, from the bulge to the rim</source>
        <translation>Die Sterne dieses Arms von der zentralen Wölbung bis zum Rand auswählen</translation>
    </message>
    <message>
        <source>Select Spiral A&amp;rm</source>
        <translation>S&amp;piralarm auswählen</translation>
    </message>
    <message>
        <source>Names apart from the game&apos;s</source>
        <translation>Namen getrennt von denen des Spiels</translation>
    </message>
    <message>
        <source>Ends each name in a new plugin with a space, so that it changes no system, planet or government that has the same name in the game.</source>
        <translation>Beendet jeden Namen in einem neuen Plugin mit einem Leerzeichen, damit es keine gleichnamigen Systeme, Planeten oder Regierungen des Spiels ändert.</translation>
    </message>
    <message>
        <source>These fields are texts, so that their blanks stay blank, but are compared and sorted as numbers: %1.</source>
        <translation>Diese Felder sind Texte, damit leere Zellen leer bleiben, werden aber als Zahlen verglichen und sortiert: %1.</translation>
    </message>
    <message>
        <source>These fields are texts, since some of their numbers could be read in two ways: %1. Choose point or comma as the decimal mark (--decimal).</source>
        <translation>Diese Felder sind Texte, da einige ihrer Zahlen zweideutig sind: %1. Wählen Sie Punkt oder Komma als Dezimalzeichen (--decimal).</translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln row(s) without an id whose stars were added before, such as %1. To edit those stars in a sheet, export a new one.</source>
        <translation>
            <numerusform>Der Import übergeht %Ln Zeile ohne ID, deren Stern schon hinzugefügt wurde: %1. Um ihn in einer Tabelle zu bearbeiten, exportieren Sie eine neue.</numerusform>
            <numerusform>Der Import übergeht %Ln Zeilen ohne ID, deren Sterne schon hinzugefügt wurden, etwa %1. Um diese Sterne in einer Tabelle zu bearbeiten, exportieren Sie eine neue.</numerusform>
        </translation>
    </message>
    <message>
        <source>To erase imported or edited stars, choose Pinned too (--pinned-too).</source>
        <translation>Um importierte oder bearbeitete Sterne zu entfernen, wählen Sie „Auch angeheftete“ (--pinned-too).</translation>
    </message>
    <message>
        <source>Stars that were imported, added or edited are pinned until you unpin them.</source>
        <translation>Importierte, hinzugefügte oder bearbeitete Sterne sind angeheftet, bis Sie sie lösen.</translation>
    </message>
    <message numerus="yes">
        <source>Drawn or imported lanes, or other work, hold %Ln star(s), which can be deleted or erased but not unpinned.</source>
        <translation>
            <numerusform>Gezeichnete oder importierte Sternstraßen oder andere Arbeit halten %Ln Stern, der sich löschen oder radieren, aber nicht lösen lässt.</numerusform>
            <numerusform>Gezeichnete oder importierte Sternstraßen oder andere Arbeit halten %Ln Sterne, die sich löschen oder radieren, aber nicht lösen lassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the filter&apos;s name, and one of --where, --rename and --remove.</source>
        <translation>Geben Sie den Namen des Filters und entweder --where, --rename oder --remove an.</translation>
    </message>
    <message>
        <source>Give the preset&apos;s name, and either what to change or --remove.</source>
        <translation>Geben Sie den Namen der Vorlage und entweder die Änderungen oder --remove an.</translation>
    </message>
    <message>
        <source>Add Field…</source>
        <translation>Feld hinzufügen…</translation>
    </message>
    <message>
        <source>Define a custom field, which every star then has</source>
        <translation>Ein eigenes Feld anlegen, das dann jeder Stern hat</translation>
    </message>
    <message>
        <source>No arms are known here: use the lasso</source>
        <translation>Hier sind keine Arme bekannt: Nehmen Sie das Lasso</translation>
    </message>
    <message>
        <source>Fly Route</source>
        <translation>Route abfliegen</translation>
    </message>
    <message>
        <source>Fly along this route</source>
        <translation>Diese Route abfliegen</translation>
    </message>
    <message>
        <source>as imported</source>
        <translation>wie importiert</translation>
    </message>
    <message numerus="yes">
        <source>Spared %Ln star(s) whose faction was painted, typed or imported.</source>
        <translation>
            <numerusform>%Ln Stern mit gemalter, eingegebener oder importierter Fraktion ausgespart.</numerusform>
            <numerusform>%Ln Sterne mit gemalter, eingegebener oder importierter Fraktion ausgespart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This cuts %Ln imported lane(s).</source>
        <translation>
            <numerusform>Das trennt %Ln importierte Sternstraße.</numerusform>
            <numerusform>Das trennt %Ln importierte Sternstraßen.</numerusform>
        </translation>
    </message>
    <message>
        <source>To thin imported stars, choose Imported too (--imported-too).</source>
        <translation>Um importierte Sterne auszudünnen, wählen Sie „Importierte“ (--imported-too).</translation>
    </message>
    <message numerus="yes">
        <source>Thinning spares pinned and locked stars, so it leaves %Ln star(s) more than was asked.</source>
        <translation>
            <numerusform>Das Ausdünnen verschont angeheftete und gesperrte Sterne, daher bleibt %Ln Stern mehr als gewünscht.</numerusform>
            <numerusform>Das Ausdünnen verschont angeheftete und gesperrte Sterne, daher bleiben %Ln Sterne mehr als gewünscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Thin the stars that the galaxy was imported with, too.</source>
        <translation>Auch die Sterne ausdünnen, mit denen die Galaxie importiert wurde.</translation>
    </message>
    <message>
        <source>Also take stars whose faction was painted, typed or imported.</source>
        <translation>Auch Sterne einnehmen, deren Fraktion gemalt, eingegeben oder importiert wurde.</translation>
    </message>
    <message>
        <source>Imported too</source>
        <translation>Importierte</translation>
    </message>
    <message>
        <source>Thin the stars that the galaxy was imported with, too. Those that you have edited singly, locked or referred to are kept.</source>
        <translation>Auch die Sterne ausdünnen, mit denen die Galaxie importiert wurde. Einzeln bearbeitete, gesperrte und solche, auf die etwas verweist, bleiben.</translation>
    </message>
</context>
<context>
    <name>starwright::ActionRegistry</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>A&amp;uswahl</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Entwurf</translation>
    </message>
    <message>
        <source>T&amp;ravel</source>
        <translation>&amp;Reisen</translation>
    </message>
    <message>
        <source>S&amp;ystem</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>Stern&amp;karte</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>starwright::AnalysisPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Wird berechnet</translation>
    </message>
    <message>
        <source>%1… %L2%</source>
        <translation>%1… %L2 %</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
</context>
<context>
    <name>starwright::AncestorBox</name>
    <message>
        <source>I do not have it</source>
        <translation>Habe ich nicht</translation>
    </message>
    <message>
        <source>My saved file: their copy was made from it</source>
        <translation>Meine gespeicherte Datei: Die fremde Kopie stammt von ihr</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>The common ancestor is the galaxy as it was when their copy was made. It shows who changed what since.</source>
        <translation>Der gemeinsame Ursprung ist der Stand der Galaxie, als die fremde Kopie entstand. Er zeigt, wer seitdem was geändert hat.</translation>
    </message>
    <message>
        <source>Common &amp;ancestor</source>
        <translation>Gemeinsamer &amp;Ursprung</translation>
    </message>
    <message>
        <source>Choose the Common Ancestor</source>
        <translation>Gemeinsamen Ursprung wählen</translation>
    </message>
    <message>
        <source>Without it, you choose wherever the two copies differ. Stars that either of you added are kept, and those that either deleted go, unless they hold work done by hand.</source>
        <translation>Ohne ihn entscheiden Sie überall, wo die Kopien abweichen. Von einer Seite hinzugefügte Sterne bleiben, von einer Seite gelöschte entfallen, sofern sie keine Handarbeit enthalten.</translation>
    </message>
    <message>
        <source>This is right only if you have not saved since their copy was made. If you have, the merge would undo what you saved, so read what comes in.</source>
        <translation>Das stimmt nur, wenn Sie nicht gespeichert haben, seit die fremde Kopie entstand. Sonst würde das Zusammenführen Ihr Gespeichertes rückgängig machen; prüfen Sie also, was übernommen wird.</translation>
    </message>
    <message>
        <source>What they changed since %1 comes in. You choose only where you both changed the same thing.</source>
        <translation>Die fremden Änderungen seit %1 werden übernommen. Sie entscheiden nur, wo beide dasselbe geändert haben.</translation>
    </message>
    <message>
        <source>Ask about &amp;every difference</source>
        <translation>Bei &amp;jedem Unterschied fragen</translation>
    </message>
    <message>
        <source>Keep nothing unasked, so that what one of you has removed can stay removed</source>
        <translation>Nichts ungefragt behalten, damit entfernt bleiben kann, was eine Seite entfernt hat</translation>
    </message>
    <message>
        <source>Without it, work that only one copy has is kept, even if the other copy has removed it. You choose wherever else the two differ.</source>
        <translation>Ohne ihn bleibt Arbeit erhalten, die nur eine Kopie hat, auch wenn die andere sie entfernt hat. Wo beide sonst abweichen, entscheiden Sie.</translation>
    </message>
</context>
<context>
    <name>starwright::BalancePanel</name>
    <message>
        <source>Start</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>≤ %L1</source>
        <translation>≤ %L1</translation>
    </message>
    <message>
        <source>Matches near each start</source>
        <translation>Treffer nahe jedem Startpunkt</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Hauptsysteme</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>The stars to compare</source>
        <translation>Die zu vergleichenden Sterne</translation>
    </message>
    <message>
        <source>tags = start</source>
        <translation>tags = start</translation>
    </message>
    <message>
        <source>The query that the starts match</source>
        <translation>Die Abfrage für die Startpunkte</translation>
    </message>
    <message>
        <source>Count within so many jumps of each start</source>
        <translation>Innerhalb so vieler Sprünge ab jedem Startpunkt zählen</translation>
    </message>
    <message>
        <source>Another query</source>
        <translation>Weitere Abfrage</translation>
    </message>
    <message>
        <source>A query whose matches are counted</source>
        <translation>Eine Abfrage, deren Treffer gezählt werden</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Startpunkte</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Type a query that the starts match.</source>
        <translation>Geben Sie eine Abfrage für die Startpunkte ein.</translation>
    </message>
    <message>
        <source>No faction has a capital. Take the starts from the selection or a query.</source>
        <translation>Keine Fraktion hat ein Hauptsystem. Nehmen Sie die Startpunkte aus der Auswahl oder einer Abfrage.</translation>
    </message>
    <message>
        <source>Select the stars to compare.</source>
        <translation>Wählen Sie die zu vergleichenden Sterne aus.</translation>
    </message>
    <message>
        <source>%1: %2 by jump %3</source>
        <translation>%1: %2 bis Sprung %3</translation>
    </message>
    <message>
        <source>Charted: &quot;%1&quot;, for starts %2 to %3 of %4. Click a cell to chart its query.</source>
        <translation>Im Diagramm: „%1“, für die Startpunkte %2 bis %3 von %4. Klicken Sie auf eine Zelle, um ihre Abfrage darzustellen.</translation>
    </message>
</context>
<context>
    <name>starwright::BarChart</name>
    <message>
        <source>%L1M</source>
        <translation>%L1 Mio.</translation>
    </message>
    <message>
        <source>%L1k</source>
        <translation>%L1 Tsd.</translation>
    </message>
</context>
<context>
    <name>starwright::BodyEdits</name>
    <message>
        <source>Gave %1 a new system. Undo brings the old one back.</source>
        <translation>%1 hat ein neues System erhalten. „Rückgängig“ holt das alte zurück.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
</context>
<context>
    <name>starwright::BodyForm</name>
    <message>
        <source>%1, paired with %2</source>
        <translation>%1, gepaart mit %2</translation>
    </message>
    <message>
        <source>%1 round %2</source>
        <translation>%1 um %2</translation>
    </message>
    <message>
        <source>Habitable zone: %1 to %2 AU
Frost line: %3 AU</source>
        <translation>Bewohnbare Zone: %1 bis %2 AU
Frostgrenze: %3 AU</translation>
    </message>
    <message>
        <source>Temperature without air: %1 K (%2 °C)</source>
        <translation>Temperatur ohne Atmosphäre: %1 K (%2 °C)</translation>
    </message>
    <message>
        <source>Surface gravity: %1 g</source>
        <translation>Oberflächenschwerkraft: %1 g</translation>
    </message>
    <message>
        <source>This star is locked. Click a body to see it, or press Unlock to make changes.</source>
        <translation>Dieser Stern ist gesperrt. Klicken Sie auf einen Himmelskörper, um ihn anzusehen, oder auf „Entsperren“, um etwas zu ändern.</translation>
    </message>
    <message>
        <source>Click a body, in the picture or in the outline, to see and change it. The buttons above the outline add new ones.</source>
        <translation>Klicken Sie im Bild oder in der Gliederung auf einen Himmelskörper, um ihn anzusehen und zu ändern. Die Schaltflächen über der Gliederung fügen neue hinzu.</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
</context>
<context>
    <name>starwright::BodyOutline</name>
    <message>
        <source>Bodies</source>
        <translation>Himmelskörper</translation>
    </message>
</context>
<context>
    <name>starwright::BodyRow</name>
    <message>
        <source>Unit of %1</source>
        <translation>Einheit für %1</translation>
    </message>
</context>
<context>
    <name>starwright::Breadcrumb</name>
    <message>
        <source>Show this sector on the galaxy map</source>
        <translation>Diesen Sektor auf der Galaxiekarte zeigen</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxie</translation>
    </message>
</context>
<context>
    <name>starwright::BrushOptions</name>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>All heights</source>
        <translation>Alle Höhen</translation>
    </message>
    <message>
        <source>Pinned too</source>
        <translation>Auch angeheftete</translation>
    </message>
    <message>
        <source> a click</source>
        <translation> je Klick</translation>
    </message>
    <message>
        <source>How many stars a click adds</source>
        <translation>Wie viele Sterne ein Klick hinzufügt</translation>
    </message>
    <message>
        <source>% fewer</source>
        <translation>% weniger</translation>
    </message>
    <message>
        <source>The share of the stars that a stroke removes</source>
        <translation>Der Anteil der Sterne, die ein Strich entfernt</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The share of the stars that a stroke paints</source>
        <translation>Der Anteil der Sterne, die ein Strich bemalt</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
    <message>
        <source>%1-way</source>
        <translation>%1-fach</translation>
    </message>
    <message>
        <source>Repeat each stroke at equal angles about the galaxy&apos;s centre</source>
        <translation>Jeden Strich in gleichen Winkeln um das Zentrum der Galaxie wiederholen</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>When this is off, the brush reaches only its radius above and below the ring</source>
        <translation>Ist dies aus, reicht der Pinsel nur um seinen Radius über und unter den Ring</translation>
    </message>
    <message>
        <source>Erase pinned stars too. Locked stars are always spared.</source>
        <translation>Auch angeheftete Sterne radieren. Gesperrte Sterne bleiben immer verschont.</translation>
    </message>
    <message>
        <source>The brush&apos;s radius. %1 and %2 change it.</source>
        <translation>Radius des Pinsels. %1 und %2 ändern ihn.</translation>
    </message>
</context>
<context>
    <name>starwright::CellEditor</name>
    <message>
        <source>%1 cannot be changed. %2</source>
        <translation>%1 kann nicht geändert werden. %2</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>%1 was not changed. %2</source>
        <translation>%1 wurde nicht geändert. %2</translation>
    </message>
</context>
<context>
    <name>starwright::ChangesPanel</name>
    <message>
        <source>Select Changed</source>
        <translation>Geänderte auswählen</translation>
    </message>
    <message>
        <source>End Comparison</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Select the stars that were added, renamed, moved or edited</source>
        <translation>Hinzugefügte, umbenannte, verschobene oder bearbeitete Sterne auswählen</translation>
    </message>
    <message>
        <source>Stop comparing, and take the marks off the map</source>
        <translation>Den Vergleich beenden und seine Zeichen von der Karte entfernen</translation>
    </message>
    <message>
        <source>Nothing is being compared</source>
        <translation>Kein Vergleich aktiv</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Choose Compare with Saved File or Compare with Another File in the File menu.</source>
        <translation>Wählen Sie im Menü „Datei“ den Befehl „Mit gespeicherter Datei vergleichen“ oder „Mit anderer Datei vergleichen“.</translation>
    </message>
</context>
<context>
    <name>starwright::ChokepointsPanel</name>
    <message>
        <source>Only the filter&apos;s matches</source>
        <translation>Nur Treffer des Filters</translation>
    </message>
    <message>
        <source>◆ Splits the Network</source>
        <translation>◆ Teilt das Netz</translation>
    </message>
    <message>
        <source>Stars Cut Off</source>
        <translation>Abgeschnittene Sterne</translation>
    </message>
    <message>
        <source>○ Carries Most Traffic</source>
        <translation>○ Stärkster Verkehr</translation>
    </message>
    <message>
        <source>Share of Trips</source>
        <translation>Anteil der Reisen</translation>
    </message>
    <message>
        <source>Leave the stars that the filter dims out of the network</source>
        <translation>Vom Filter abgeblendete Sterne nicht zum Netz zählen</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Stars that split the network</source>
        <translation>Sterne, die das Netz teilen</translation>
    </message>
    <message>
        <source>Stars that carry most traffic</source>
        <translation>Sterne mit dem meisten Verkehr</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>about %L1%</source>
        <translation>etwa %L1 %</translation>
    </message>
</context>
<context>
    <name>starwright::Cockpit</name>
    <message>
        <source>There is nowhere to fly from. Select a star, or put the marker on one.</source>
        <translation>Es gibt keinen Abflugort. Wählen Sie einen Stern aus oder setzen Sie die Markierung auf einen.</translation>
    </message>
</context>
<context>
    <name>starwright::ColorButton</name>
    <message>
        <source>Choose a colour</source>
        <translation>Eine Farbe wählen</translation>
    </message>
    <message>
        <source>Choose a Colour</source>
        <translation>Farbe wählen</translation>
    </message>
</context>
<context>
    <name>starwright::ColumnHeader</name>
    <message>
        <source>Reset Columns</source>
        <translation>Spalten zurücksetzen</translation>
    </message>
</context>
<context>
    <name>starwright::ColumnMapper</name>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>What %1 becomes</source>
        <translation>Was aus %1 wird</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
</context>
<context>
    <name>starwright::ConflictList</name>
    <message>
        <source>(…%1</source>
        <translation>(…%1</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Ancestor</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Fremde</translation>
    </message>
</context>
<context>
    <name>starwright::ConflictsPage</name>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Eigene behalten</translation>
    </message>
    <message>
        <source>Keep your value, and go on to the next open conflict</source>
        <translation>Ihren Wert behalten und zum nächsten offenen Konflikt gehen</translation>
    </message>
    <message>
        <source>&amp;Take Theirs</source>
        <translation>&amp;Fremde übernehmen</translation>
    </message>
    <message>
        <source>Take their value, and go on to the next open conflict</source>
        <translation>Den fremden Wert übernehmen und zum nächsten offenen Konflikt gehen</translation>
    </message>
    <message>
        <source>Keep All Mine</source>
        <translation>Alle eigenen behalten</translation>
    </message>
    <message>
        <source>Keep your value in every conflict</source>
        <translation>In jedem Konflikt Ihren Wert behalten</translation>
    </message>
    <message>
        <source>Take All Theirs</source>
        <translation>Alle fremden übernehmen</translation>
    </message>
    <message>
        <source>Take their value in every conflict</source>
        <translation>In jedem Konflikt den fremden Wert übernehmen</translation>
    </message>
</context>
<context>
    <name>starwright::DesignRuleDialog</name>
    <message>
        <source>Add Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Edit Rule</source>
        <translation>Regel bearbeiten</translation>
    </message>
    <message>
        <source>Save Rule</source>
        <translation>Regel speichern</translation>
    </message>
    <message>
        <source>A star&apos;s name</source>
        <translation>Ein Sternname</translation>
    </message>
    <message>
        <source>The rule&apos;s waypoints and refuelling stay as they are.</source>
        <translation>Wegpunkte und Tanken der Regel bleiben unverändert.</translation>
    </message>
    <message>
        <source>Give the rule a name.</source>
        <translation>Geben Sie der Regel einen Namen.</translation>
    </message>
    <message>
        <source>There is already a rule &quot;%1&quot;. Give this one another name.</source>
        <translation>Es gibt bereits eine Regel „%1“. Geben Sie dieser einen anderen Namen.</translation>
    </message>
    <message>
        <source>Such as: Endgame is out of reach</source>
        <translation>Etwa: Endspiel ist unerreichbar</translation>
    </message>
    <message>
        <source>The number of stars that match is limited</source>
        <translation>Die Zahl passender Sterne ist begrenzt</translation>
    </message>
    <message>
        <source>A route must exist</source>
        <translation>Eine Route muss existieren</translation>
    </message>
    <message>
        <source>A route must not exist</source>
        <translation>Eine Route darf nicht existieren</translation>
    </message>
    <message>
        <source>Some stars must be near others</source>
        <translation>Manche Sterne müssen nahe bei anderen liegen</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>genau</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to </source>
        <translation>bis </translation>
    </message>
    <message>
        <source> jump</source>
        <translation> Sprung</translation>
    </message>
    <message>
        <source> jumps</source>
        <translation> Sprünge</translation>
    </message>
    <message>
        <source>A query, such as station</source>
        <translation>Eine Abfrage, etwa station</translation>
    </message>
    <message>
        <source>Nothing, or a query such as tags = pirate</source>
        <translation>Nichts oder eine Abfrage wie tags = pirate</translation>
    </message>
    <message>
        <source>Type a star&apos;s name or id:N</source>
        <translation>Sternname oder id:N eingeben</translation>
    </message>
    <message>
        <source>Kind of limit</source>
        <translation>Art der Grenze</translation>
    </message>
    <message>
        <source>Number of stars</source>
        <translation>Anzahl der Sterne</translation>
    </message>
    <message>
        <source>Greatest number of stars</source>
        <translation>Höchstzahl der Sterne</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Kind of rule</source>
        <translation>Art der Regel</translation>
    </message>
    <message>
        <source>Stars that match</source>
        <translation>Sterne, für die gilt</translation>
    </message>
    <message>
        <source>Stars that the rule is about</source>
        <translation>Sterne, um die es in der Regel geht</translation>
    </message>
    <message>
        <source>must number</source>
        <translation>in der Anzahl</translation>
    </message>
    <message>
        <source>must each be within</source>
        <translation>liegen je höchstens</translation>
    </message>
    <message>
        <source>Most jumps</source>
        <translation>Höchstzahl der Sprünge</translation>
    </message>
    <message>
        <source>of a star that matches</source>
        <translation>von einem Stern, für den gilt</translation>
    </message>
    <message>
        <source>Stars to be near</source>
        <translation>Sterne, die nahe sein müssen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>with the drive</source>
        <translation>mit dem Antrieb</translation>
    </message>
    <message>
        <source>avoiding</source>
        <translation>unter Umgehung von</translation>
    </message>
    <message>
        <source>Stars to avoid</source>
        <translation>Zu meidende Sterne</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>The rule holds. %1</source>
        <translation>Die Regel ist erfüllt. %1</translation>
    </message>
    <message>
        <source>The rule is broken. %1</source>
        <translation>Die Regel ist verletzt. %1</translation>
    </message>
    <message>
        <source>Type the names of the two stars.</source>
        <translation>Geben Sie die Namen der beiden Sterne ein.</translation>
    </message>
    <message>
        <source>Choose a star for &quot;%1&quot;, by its whole name or as id:N.</source>
        <translation>Wählen Sie für „%1“ einen Stern, mit seinem vollen Namen oder als id:N.</translation>
    </message>
</context>
<context>
    <name>starwright::DetailList</name>
    <message>
        <source>… and %L1 more</source>
        <translation>… und %L1 weitere</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
</context>
<context>
    <name>starwright::Docks</name>
    <message>
        <source>Show or hide this panel</source>
        <translation>Diesen Bereich ein- oder ausblenden</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Put every panel back in its place</source>
        <translation>Jeden Bereich an seinen Platz zurücksetzen</translation>
    </message>
</context>
<context>
    <name>starwright::DriveBox</name>
    <message>
        <source>The range &quot;%1&quot; is not a number. Enter one in %2, such as 12.</source>
        <translation>Die Reichweite „%1“ ist keine Zahl. Geben Sie eine in %2 ein, etwa 12.</translation>
    </message>
    <message>
        <source>The range must be more than %1, so %2 was not used.</source>
        <translation>Die Reichweite muss größer als %1 sein, daher wurde %2 nicht verwendet.</translation>
    </message>
    <message>
        <source>Write the range in plain digits, up to %1 and with at most %2 decimals.</source>
        <translation>Schreiben Sie die Reichweite in einfachen Ziffern, bis %1 und mit höchstens %2 Nachkommastellen.</translation>
    </message>
    <message>
        <source>A jump drive makes any hop up to its range. A gravity drive goes further between heavy stars. The lanes drive keeps to lanes.</source>
        <translation>Ein Sprungantrieb schafft jeden Sprung bis zu seiner Reichweite. Ein Gravitationsantrieb kommt zwischen schweren Sternen weiter. Der Sternstraßenantrieb bleibt auf Sternstraßen.</translation>
    </message>
    <message>
        <source>The drive&apos;s range</source>
        <translation>Reichweite des Antriebs</translation>
    </message>
    <message>
        <source>Save Drive</source>
        <translation>Antrieb speichern</translation>
    </message>
    <message>
        <source>The drive&apos;s name:</source>
        <translation>Name des Antriebs:</translation>
    </message>
    <message>
        <source>Use &amp;Wormholes</source>
        <translation>&amp;Wurmlöcher nutzen</translation>
    </message>
    <message>
        <source>&amp;Save Drive…</source>
        <translation>Antrieb &amp;speichern…</translation>
    </message>
    <message>
        <source>Re&amp;name Drive…</source>
        <translation>Antrieb &amp;umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Remove Drive</source>
        <translation>Antrieb &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove Drive</source>
        <translation>Antrieb entfernen</translation>
    </message>
    <message>
        <source>Wormholes, and saving, renaming and removing drives</source>
        <translation>Wurmlöcher sowie Speichern, Umbenennen und Entfernen von Antrieben</translation>
    </message>
    <message>
        <source>Rename Drive</source>
        <translation>Antrieb umbenennen</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravitation</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Sternstraßen</translation>
    </message>
</context>
<context>
    <name>starwright::DuplicateList</name>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Given by hand</source>
        <translation>Von Hand vergeben</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Erzeugt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Shared by</source>
        <translation>Geteilt von</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sektor</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
</context>
<context>
    <name>starwright::DuplicatesPanel</name>
    <message>
        <source>Select All</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Rename All but One</source>
        <translation>Alle bis auf einen umbenennen</translation>
    </message>
    <message>
        <source>Select every star that shares its name</source>
        <translation>Jeden Stern auswählen, der seinen Namen teilt</translation>
    </message>
    <message>
        <source>Put a number after the name of all but one in each group. A locked star keeps its name, or else one that was named by hand.</source>
        <translation>Hängt in jeder Gruppe allen bis auf einen eine Nummer an. Ein gesperrter Stern behält seinen Namen, sonst ein von Hand benannter.</translation>
    </message>
    <message>
        <source>Rename Duplicates</source>
        <translation>Duplikate umbenennen</translation>
    </message>
    <message>
        <source>Comparing the names…</source>
        <translation>Namen werden verglichen…</translation>
    </message>
    <message>
        <source>No two stars share a name.</source>
        <translation>Keine zwei Sterne haben denselben Namen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shared name(s). Click a star to go there.</source>
        <translation>
            <numerusform>%Ln mehrfacher Name. Ein Klick auf einen Stern führt zu ihm.</numerusform>
            <numerusform>%Ln mehrfache Namen. Ein Klick auf einen Stern führt zu ihm.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::ExportActions</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export stars for a game or a spreadsheet</source>
        <translation>Sterne für ein Spiel oder eine Tabellenkalkulation exportieren</translation>
    </message>
    <message>
        <source>Repea&amp;t Export</source>
        <translation>Export &amp;wiederholen</translation>
    </message>
    <message>
        <source>Run the last export again</source>
        <translation>Den letzten Export erneut ausführen</translation>
    </message>
    <message>
        <source>The galaxy was saved, but not exported.</source>
        <translation>Die Galaxie wurde gespeichert, aber nicht exportiert.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Nichts wurde exportiert.</translation>
    </message>
    <message numerus="yes">
        <source>File &gt; Export shows %Ln more warning(s).</source>
        <translation>
            <numerusform>Datei &gt; Exportieren zeigt %Ln weitere Warnung.</numerusform>
            <numerusform>Datei &gt; Exportieren zeigt %Ln weitere Warnungen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The imported files are written back, changed only where you edited. The settings below shape only what is written anew.</source>
        <translation>Die importierten Dateien werden zurückgeschrieben, nur mit Ihren Änderungen. Die Einstellungen unten gelten nur für neu Geschriebenes.</translation>
    </message>
    <message>
        <source>Include private fields, such as notes</source>
        <translation>Private Felder wie Notizen einschließen</translation>
    </message>
    <message>
        <source>Export on every save</source>
        <translation>Bei jedem Speichern exportieren</translation>
    </message>
    <message>
        <source>Keeps these settings as a preset, which runs each time that the galaxy is saved</source>
        <translation>Speichert diese Einstellungen als Vorlage, die bei jedem Speichern der Galaxie ausgeführt wird</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>Die Vorlage wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation>Zielpfad</translation>
    </message>
    <message>
        <source>Choose where to write</source>
        <translation>Ziel wählen</translation>
    </message>
    <message>
        <source>Write to</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A path that is not absolute starts from the galaxy&apos;s folder</source>
        <translation>Ein relativer Pfad geht vom Ordner der Galaxie aus</translation>
    </message>
    <message>
        <source>Ask for a folder</source>
        <translation>Nach einem Ordner fragen</translation>
    </message>
    <message>
        <source>Ask for a file</source>
        <translation>Nach einer Datei fragen</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>In einen Ordner exportieren</translation>
    </message>
</context>
<context>
    <name>starwright::ExportOptionRows</name>
    <message>
        <source>One file for each sector, and an index</source>
        <translation>Eine Datei je Sektor und ein Index</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Fields, axes, unit, scale and origin</source>
        <translation>Felder, Achsen, Einheit, Maßstab und Nullpunkt</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Only those ticked</source>
        <translation>Nur die angehakten</translation>
    </message>
    <message>
        <source>The format&apos;s own</source>
        <translation>Wie im Format</translation>
    </message>
    <message>
        <source>Multiplies every position</source>
        <translation>Multipliziert jede Position</translation>
    </message>
    <message>
        <source>The point of the galaxy that becomes 0, 0, 0</source>
        <translation>Der Punkt der Galaxie, der zu 0, 0, 0 wird</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>The format&apos;s own (%1)</source>
        <translation>Wie im Format (%1)</translation>
    </message>
    <message>
        <source>The scale &quot;%1&quot; is not a number.</source>
        <translation>Der Maßstab „%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Origin: %1</source>
        <translation>Nullpunkt: %1</translation>
    </message>
    <message>
        <source>x; y; z in %1, or a star&apos;s name</source>
        <translation>x; y; z in %1 oder ein Sternname</translation>
    </message>
</context>
<context>
    <name>starwright::ExportPresetBar</name>
    <message>
        <source>Rename this preset</source>
        <translation>Diese Vorlage umbenennen</translation>
    </message>
    <message>
        <source>Remove this preset from the galaxy</source>
        <translation>Diese Vorlage aus der Galaxie entfernen</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Keep these settings in the galaxy, as a preset</source>
        <translation>Diese Einstellungen als Vorlage in der Galaxie speichern</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 (on every save)</source>
        <translation>%1 (bei jedem Speichern)</translation>
    </message>
    <message>
        <source>%1 (ready-made)</source>
        <translation>%1 (mitgeliefert)</translation>
    </message>
    <message>
        <source>Save Export Preset</source>
        <translation>Exportvorlage speichern</translation>
    </message>
    <message>
        <source>The preset&apos;s name:</source>
        <translation>Name der Vorlage:</translation>
    </message>
    <message>
        <source>Replace the preset &quot;%1&quot;?</source>
        <translation>Vorlage „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>The galaxy already has a preset of this name.</source>
        <translation>Die Galaxie hat bereits eine Vorlage dieses Namens.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Rename Export Preset</source>
        <translation>Exportvorlage umbenennen</translation>
    </message>
    <message>
        <source>The preset was not renamed.</source>
        <translation>Die Vorlage wurde nicht umbenannt.</translation>
    </message>
    <message>
        <source>Copy the command that runs this preset, for a build script</source>
        <translation>Den Befehl, der diese Vorlage ausführt, für ein Build-Skript kopieren</translation>
    </message>
    <message>
        <source>Copied the command. It reads the galaxy&apos;s file, so save before you run it.</source>
        <translation>Befehl kopiert. Er liest die Datei der Galaxie; speichern Sie daher, bevor Sie ihn ausführen.</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Befehl kopiert.</translation>
    </message>
</context>
<context>
    <name>starwright::ExportScopeRows</name>
    <message>
        <source>A selection made by hand can be exported with up to %L1 stars. Give these a tag, and export those that match it.</source>
        <translation>Eine Auswahl von Hand lässt sich mit bis zu %L1 Sternen exportieren. Geben Sie diesen Sternen ein Tag, und exportieren Sie dessen Treffer.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Such as: station and class in (G, K)</source>
        <translation>Z. B.: station and class in (G, K)</translation>
    </message>
    <message>
        <source>All (%L1)</source>
        <translation>Alle (%L1)</translation>
    </message>
    <message>
        <source>The selection (%L1)</source>
        <translation>Die Auswahl (%L1)</translation>
    </message>
    <message>
        <source>Those that match a query</source>
        <translation>Treffer einer Abfrage</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>%1
Mend the filter, or choose All.</source>
        <translation>%1
Korrigieren Sie den Filter, oder wählen Sie „Alle“.</translation>
    </message>
    <message>
        <source>Those that match the filter (%L1)</source>
        <translation>Treffer des Filters (%L1)</translation>
    </message>
    <message>
        <source>Those that match the filter</source>
        <translation>Treffer des Filters</translation>
    </message>
</context>
<context>
    <name>starwright::FactionForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The style in which renaming by faction names its stars</source>
        <translation>Der Stil, in dem ihre Sterne beim Umbenennen nach Fraktion benannt werden</translation>
    </message>
    <message>
        <source>At twice the weight it wins stars from twice as far. Grow the territories to see it.</source>
        <translation>Mit doppeltem Gewicht gewinnt sie Sterne aus doppelter Entfernung. Dehnen Sie die Gebiete aus, um es zu sehen.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>How far from its capital it claims stars; 0 for no limit. Grow the territories to see it.</source>
        <translation>Wie weit vom Hauptsystem sie Sterne beansprucht; 0 für unbegrenzt. Dehnen Sie die Gebiete aus, um es zu sehen.</translation>
    </message>
    <message>
        <source>Naming style</source>
        <translation>Namensstil</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>starwright::FactionsPanel</name>
    <message>
        <source>There are no factions yet. Right-click a star and choose Found Faction Here, once for each capital. Then grow their territories.</source>
        <translation>Es gibt noch keine Fraktionen. Klicken Sie für jedes Hauptsystem mit rechts auf einen Stern und wählen Sie „Fraktion hier gründen“. Dehnen Sie dann die Gebiete aus.</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Hauptsystem</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Rename Faction</source>
        <translation>Fraktion umbenennen</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
</context>
<context>
    <name>starwright::FieldDialog</name>
    <message>
        <source>The range needs numbers, and &quot;%1&quot; is none.</source>
        <translation>Der Bereich braucht Zahlen, und „%1“ ist keine.</translation>
    </message>
    <message>
        <source>Change Field</source>
        <translation>Feld ändern</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Private: leave it out of exports</source>
        <translation>Privat: nicht exportieren</translation>
    </message>
    <message>
        <source>The value of new stars. The others keep theirs.</source>
        <translation>Der Wert neuer Sterne. Die anderen behalten ihren.</translation>
    </message>
    <message>
        <source>The value that every star has at first</source>
        <translation>Der Anfangswert jedes Sterns</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>As used in queries, such as quest_giver</source>
        <translation>Wie in Abfragen verwendet, z. B. quest_giver</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>No minimum</source>
        <translation>Kein Minimum</translation>
    </message>
    <message>
        <source>to</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>No maximum</source>
        <translation>Kein Maximum</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahlwerte</translation>
    </message>
    <message>
        <source>One a line, or with commas between</source>
        <translation>Einer je Zeile oder durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Optional; shown as a tooltip</source>
        <translation>Optional; erscheint als Tooltip</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Stars with &quot;%1&quot; will have &quot;%2&quot;.</source>
        <translation>Sterne mit „%1“ erhalten „%2“.</translation>
    </message>
</context>
<context>
    <name>starwright::FieldEditor</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>%1 was not changed. %2</source>
        <translation>%1 wurde nicht geändert. %2</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Go to this star</source>
        <translation>Zu diesem Stern gehen</translation>
    </message>
    <message>
        <source>A star&apos;s name</source>
        <translation>Ein Sternname</translation>
    </message>
    <message>
        <source>Tags that only some of the stars have</source>
        <translation>Tags, die nur einige der Sterne haben</translation>
    </message>
    <message>
        <source>port, quest</source>
        <translation>hafen, quest</translation>
    </message>
    <message>
        <source>Add to all</source>
        <translation>Zu allen hinzufügen</translation>
    </message>
    <message>
        <source>Add to All</source>
        <translation>Zu allen hinzufügen</translation>
    </message>
    <message>
        <source>Remove from All</source>
        <translation>Von allen entfernen</translation>
    </message>
    <message>
        <source>Remove Every Tag</source>
        <translation>Alle Tags entfernen</translation>
    </message>
</context>
<context>
    <name>starwright::FieldListDialog</name>
    <message>
        <source>Give every star a field of your own, such as its security, its economy or a quest giver. It works at once in Star Properties, the table, filters, colours and exports.</source>
        <translation>Geben Sie jedem Stern ein eigenes Feld, etwa für Sicherheit, Wirtschaft oder einen Questgeber. Es ist sofort in den Sterneigenschaften, der Tabelle, in Filtern, Farben und Exporten verfügbar.</translation>
    </message>
    <message>
        <source>&amp;Change…</source>
        <translation>Ä&amp;ndern…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The field cannot be removed.</source>
        <translation>Das Feld kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Every star loses its value. Undo brings them back.</source>
        <translation>Jeder Stern verliert seinen Wert. „Rückgängig“ holt die Werte zurück.</translation>
    </message>
    <message>
        <source>Remove the field &quot;%1&quot;?</source>
        <translation>Das Feld „%1“ entfernen?</translation>
    </message>
    <message>
        <source>Remove Field</source>
        <translation>Feld entfernen</translation>
    </message>
</context>
<context>
    <name>starwright::FileActions</name>
    <message>
        <source>&amp;New Galaxy…</source>
        <translation>&amp;Neue Galaxie…</translation>
    </message>
    <message>
        <source>Generate a galaxy</source>
        <translation>Eine Galaxie erzeugen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a galaxy</source>
        <translation>Eine Galaxie öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the Sam&amp;ple</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>Explore a finished galaxy with factions, lanes, routes and rules</source>
        <translation>Eine fertige Galaxie mit Fraktionen, Sternstraßen, Routen und Regeln erkunden</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save the galaxy</source>
        <translation>Die Galaxie speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the galaxy under another name</source>
        <translation>Die Galaxie unter anderem Namen speichern</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Import tables of stars, lanes and stations, a catalogue or a game&apos;s map</source>
        <translation>Tabellen mit Sternen, Sternstraßen und Stationen, einen Katalog oder die Karte eines Spiels importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation>&amp;Ordner importieren…</translation>
    </message>
    <message>
        <source>Import a game&apos;s map or the tables in a folder</source>
        <translation>Die Karte eines Spiels oder die Tabellen eines Ordners importieren</translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>Ordner importieren</translation>
    </message>
    <message>
        <source>Export I&amp;mage…</source>
        <translation>Bi&amp;ld exportieren…</translation>
    </message>
    <message>
        <source>Export the map as a poster or a chart</source>
        <translation>Die Karte als Poster oder Sternkarte exportieren</translation>
    </message>
    <message>
        <source>Export S&amp;ky…</source>
        <translation>&amp;Himmel exportieren…</translation>
    </message>
    <message>
        <source>Export the sky from the selected star as a skybox</source>
        <translation>Den Himmel des ausgewählten Sterns als Skybox exportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Close Starwright</source>
        <translation>Starwright beenden</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>The galaxy could not be opened.</source>
        <translation>Die Galaxie konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Save the changes to this galaxy?</source>
        <translation>Änderungen an dieser Galaxie speichern?</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Wird erzeugt</translation>
    </message>
    <message>
        <source>The galaxy could not be generated.</source>
        <translation>Die Galaxie konnte nicht erzeugt werden.</translation>
    </message>
    <message>
        <source>Making the sample</source>
        <translation>Beispiel wird erstellt</translation>
    </message>
    <message>
        <source>The sample could not be made.</source>
        <translation>Das Beispiel konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Go &gt; Bookmarks shows you round the sample.</source>
        <translation>Gehe zu &gt; Lesezeichen führt Sie durch das Beispiel.</translation>
    </message>
    <message>
        <source>Open Galaxy</source>
        <translation>Galaxie öffnen</translation>
    </message>
    <message>
        <source>Galaxies (*.galaxy)</source>
        <translation>Galaxien (*.galaxy)</translation>
    </message>
    <message>
        <source>Drop a galaxy by itself to open it.</source>
        <translation>Legen Sie eine Galaxie einzeln ab, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Keine zuletzt geöffneten Dateien</translation>
    </message>
</context>
<context>
    <name>starwright::FileNoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
</context>
<context>
    <name>starwright::Filter</name>
    <message>
        <source>The filter has a fault. %1</source>
        <translation>Der Filter hat einen Fehler. %1</translation>
    </message>
</context>
<context>
    <name>starwright::FilterPanel</name>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Part of a name, or TX-*</source>
        <translation>Teil eines Namens oder TX-*</translation>
    </message>
    <message>
        <source>* stands for any text, and ? for one character.</source>
        <translation>* steht für beliebigen Text, ? für ein Zeichen.</translation>
    </message>
    <message>
        <source>Turn every filter off</source>
        <translation>Alle Filter ausschalten</translation>
    </message>
    <message>
        <source>The whole filter as a query. The command line takes it after --where.</source>
        <translation>Der ganze Filter als Abfrage. In der Befehlszeile steht sie nach --where.</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>Class (none ticked: any)</source>
        <translation>Klasse (ohne Haken: alle)</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>white dwarfs, brown dwarfs, rare and unknown classes</source>
        <translation>Weiße Zwerge, Braune Zwerge, seltene und unbekannte Klassen</translation>
    </message>
    <message>
        <source>%1 of %2 match</source>
        <translation>%1 von %2 passen</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern insgesamt</numerusform>
            <numerusform>Alle %Ln Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Whole filter: %1</source>
        <translation>Ganzer Filter: %1</translation>
    </message>
</context>
<context>
    <name>starwright::FindingDetail</name>
    <message>
        <source>That problem has changed since it was listed, so nothing was done.</source>
        <translation>Das Problem hat sich seit der Auflistung geändert, daher wurde nichts getan.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Select all the stars that this is about</source>
        <translation>Alle betroffenen Sterne auswählen</translation>
    </message>
    <message>
        <source>Fix this problem, as one step that can be undone</source>
        <translation>Dieses Problem in einem Schritt beheben, der sich rückgängig machen lässt</translation>
    </message>
    <message>
        <source>Click a line to see it on the map. Escape takes the marks away.</source>
        <translation>Klicken Sie auf eine Zeile, um sie auf der Karte zu sehen. Esc entfernt die Markierungen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln spot(s)</source>
        <translation>
            <numerusform>%Ln Stelle</numerusform>
            <numerusform>%Ln Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to the previous spot</source>
        <translation>Zur vorigen Stelle</translation>
    </message>
    <message>
        <source>Go to the next spot</source>
        <translation>Zur nächsten Stelle</translation>
    </message>
</context>
<context>
    <name>starwright::FindingList</name>
    <message>
        <source>Broken rules (%L1)</source>
        <translation>Verletzte Regeln (%L1)</translation>
    </message>
    <message>
        <source>Rules being checked (%L1)</source>
        <translation>Regeln in Prüfung (%L1)</translation>
    </message>
    <message>
        <source>Rules that hold (%L1)</source>
        <translation>Erfüllte Regeln (%L1)</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Probleme (%L1)</translation>
    </message>
    <message>
        <source>Rules and problems</source>
        <translation>Regeln und Probleme</translation>
    </message>
</context>
<context>
    <name>starwright::FirstRun</name>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Willkommen</translation>
    </message>
    <message>
        <source>Show the presets, the sample and the recent files</source>
        <translation>Vorlagen, Beispiel und zuletzt geöffnete Dateien anzeigen</translation>
    </message>
    <message>
        <source>&amp;Hints on the Map</source>
        <translation>H&amp;inweise auf der Karte</translation>
    </message>
    <message>
        <source>Show or hide the hints on the controls</source>
        <translation>Hinweise zur Bedienung ein- oder ausblenden</translation>
    </message>
</context>
<context>
    <name>starwright::Flight</name>
    <message>
        <source>Aim at another star first, or select one on the map.</source>
        <translation>Zielen Sie zuerst auf einen anderen Stern oder wählen Sie einen auf der Karte aus.</translation>
    </message>
    <message>
        <source>Plotting a route to %1… Esc cancels.</source>
        <translation>Route nach %1 wird berechnet… Esc bricht ab.</translation>
    </message>
    <message>
        <source>There is no route to %1. %2 opens the panel with the drives.</source>
        <translation>Es gibt keine Route nach %1. %2 öffnet den Bereich mit den Antrieben.</translation>
    </message>
    <message>
        <source>There is no route to %1. It takes a range of %2. %3 opens the panel to set that.</source>
        <translation>Es gibt keine Route nach %1. Nötig ist eine Reichweite von %2. %3 öffnet den Bereich zum Einstellen.</translation>
    </message>
</context>
<context>
    <name>starwright::FlightBar</name>
    <message>
        <source>Flight</source>
        <translation>Flug</translation>
    </message>
    <message>
        <source>Progress along the route</source>
        <translation>Fortschritt auf der Route</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the ship flies</source>
        <translation>Wie schnell das Schiff fliegt</translation>
    </message>
    <message>
        <source>%1 jumps/s</source>
        <translation>%1 Sprünge/s</translation>
    </message>
    <message>
        <source>Jump %1 of %2  ·  Next stop: %3</source>
        <translation>Sprung %1 von %2  ·  Nächster Halt: %3</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
</context>
<context>
    <name>starwright::FlightView</name>
    <message>
        <source>View from the ship</source>
        <translation>Sicht aus dem Schiff</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Drag or use the arrows to aim  ·  Enter flies there  ·  %1 shows the map  ·  Esc leaves</source>
        <translation>Zielen durch Ziehen oder Pfeiltasten  ·  Enter fliegt hin  ·  %1 zeigt die Karte  ·  Esc beendet</translation>
    </message>
</context>
<context>
    <name>starwright::GridDialog</name>
    <message>
        <source>Grid Settings</source>
        <translation>Rastereinstellungen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Fit the grid round the stars as they are now</source>
        <translation>Raster an die jetzige Lage der Sterne anpassen</translation>
    </message>
    <message>
        <source>Quadrants along the grid&apos;s side</source>
        <translation>Quadranten je Rasterseite</translation>
    </message>
    <message>
        <source>Sectors along a quadrant&apos;s side</source>
        <translation>Sektoren je Quadrantenseite</translation>
    </message>
    <message>
        <source>A different grid gives the stars different addresses.</source>
        <translation>Ein anderes Raster gibt den Sternen andere Adressen.</translation>
    </message>
</context>
<context>
    <name>starwright::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier steps, which can no longer be undone</source>
        <translation>Frühere Schritte, die sich nicht mehr rückgängig machen lassen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>rückgängig gemacht</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>Each change will be listed here. Click one to go back to it.</source>
        <translation>Hier wird jede Änderung aufgelistet. Klicken Sie auf eine, um zu ihr zurückzukehren.</translation>
    </message>
</context>
<context>
    <name>starwright::ImageDialog</name>
    <message>
        <source>Export Image</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Poster (PNG)</source>
        <translation>Poster (PNG)</translation>
    </message>
    <message>
        <source>Poster (JPEG)</source>
        <translation>Poster (JPEG)</translation>
    </message>
    <message>
        <source>Vector chart (SVG)</source>
        <translation>Vektorkarte (SVG)</translation>
    </message>
    <message>
        <source>Vector chart (PDF)</source>
        <translation>Vektorkarte (PDF)</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The image has the map&apos;s view, filter, colours and layers. A chart has the brightest stars as dots, and text that you can edit.</source>
        <translation>Das Bild übernimmt Ansicht, Filter, Farben und Ebenen der Karte. Eine Vektorkarte enthält die hellsten Sterne als Punkte und bearbeitbaren Text.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Benutzerdefiniert</translation>
    </message>
    <message>
        <source>As the map</source>
        <translation>Wie die Karte</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>Full HD</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>8K</source>
        <translation>8K</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>%1 (%L2 × %L3)</source>
        <translation>%1 (%L2 × %L3)</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
</context>
<context>
    <name>starwright::ImportDialog</name>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Make a new galaxy</source>
        <translation>Neue Galaxie anlegen</translation>
    </message>
    <message>
        <source>Add to the open galaxy</source>
        <translation>Zur offenen Galaxie hinzufügen</translation>
    </message>
    <message>
        <source>Skip bad rows</source>
        <translation>Fehlerhafte Zeilen überspringen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>The file that is shown</source>
        <translation>Die angezeigte Datei</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Columns and first rows</source>
        <translation>Spalten und erste Zeilen</translation>
    </message>
    <message>
        <source>Problem rows</source>
        <translation>Problemzeilen</translation>
    </message>
    <message>
        <source>What the import will do</source>
        <translation>Was der Import bewirkt</translation>
    </message>
    <message>
        <source>Result of a trial run. Nothing has changed yet.</source>
        <translation>Ergebnis eines Probelaufs. Noch wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Update the open galaxy</source>
        <translation>Offene Galaxie aktualisieren</translation>
    </message>
    <message>
        <source>Problem rows (%L1)</source>
        <translation>Problemzeilen (%L1)</translation>
    </message>
    <message>
        <source>Skip bad systems</source>
        <translation>Fehlerhafte Systeme überspringen</translation>
    </message>
    <message>
        <source>For planets, choose Design &gt; Generate Systems.</source>
        <translation>Für Planeten wählen Sie Entwurf &gt; Systeme erzeugen.</translation>
    </message>
</context>
<context>
    <name>starwright::ImportSettings</name>
    <message>
        <source>%1 (auto)</source>
        <translation>%1 (auto)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bezugssystem</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Galactic</source>
        <translation>Galaktisch</translation>
    </message>
    <message>
        <source>Equatorial</source>
        <translation>Äquatorial</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
</context>
<context>
    <name>starwright::JourneyForm</name>
    <message>
        <source>A star&apos;s name</source>
        <translation>Ein Sternname</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Fewest jumps</source>
        <translation>Wenigste Sprünge</translation>
    </message>
    <message>
        <source>Shortest distance</source>
        <translation>Kürzeste Strecke</translation>
    </message>
    <message>
        <source>What the route keeps as low as can be</source>
        <translation>Was die Route möglichst gering hält</translation>
    </message>
    <message>
        <source>A query, such as tags = pirate</source>
        <translation>Eine Abfrage, etwa tags = pirate</translation>
    </message>
    <message>
        <source>The route keeps away from the stars that match, apart from its stops</source>
        <translation>Die Route meidet die passenden Sterne, außer an ihren Halten</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Via</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation>Meiden</translation>
    </message>
    <message>
        <source>Refuel</source>
        <translation>Tanken</translation>
    </message>
    <message>
        <source>At, such as station</source>
        <translation>Bei, etwa station</translation>
    </message>
    <message>
        <source>The stars at which the ship refuels, as a query. Blank if it never needs to.</source>
        <translation>Die Sterne, an denen das Schiff tankt, als Abfrage. Leer, wenn es nie tanken muss.</translation>
    </message>
    <message>
        <source>every </source>
        <translation>alle </translation>
    </message>
    <message>
        <source>The most jumps on one tank</source>
        <translation>Höchstzahl der Sprünge mit einer Tankfüllung</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>Wegpunkt hinzufügen</translation>
    </message>
</context>
<context>
    <name>starwright::KeyBox</name>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
</context>
<context>
    <name>starwright::LanesDialog</name>
    <message>
        <source>Generate Lanes</source>
        <translation>Sternstraßen erzeugen</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Always &amp;connected</source>
        <translation>Immer &amp;verbunden</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>From the fewest lanes that join the stars, to a lane to every neighbour</source>
        <translation>Von den wenigsten Sternstraßen, die alle Sterne verbinden, bis zu einer zu jedem Nachbarn</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>No lane is longer, unless it is needed to connect the stars</source>
        <translation>Keine Sternstraße ist länger, außer sie ist zum Verbinden der Sterne nötig</translation>
    </message>
    <message>
        <source>None if the map is flat</source>
        <translation>Keine bei flacher Karte</translation>
    </message>
    <message>
        <source>None, seen from above</source>
        <translation>Keine, von oben gesehen</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Whether lanes may cross when the map is seen from above</source>
        <translation>Ob sich Sternstraßen von oben gesehen kreuzen dürfen</translation>
    </message>
    <message>
        <source>Every star can reach every other, even if that takes longer lanes</source>
        <translation>Jeder Stern erreicht jeden anderen, auch wenn dazu längere Sternstraßen nötig sind</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Dünn</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>&amp;Stars</source>
        <translation>&amp;Sterne</translation>
    </message>
    <message>
        <source>Greatest &amp;length</source>
        <translation>Größte &amp;Länge</translation>
    </message>
    <message>
        <source>C&amp;rossings</source>
        <translation>&amp;Kreuzungen</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>See&amp;d</translation>
    </message>
    <message>
        <source>This replaces the generated lanes between these stars. Lanes that you drew stay, and those that you cut do not come back.</source>
        <translation>Dies ersetzt die erzeugten Sternstraßen zwischen diesen Sternen. Von Ihnen gezeichnete bleiben, und getrennte kehren nicht zurück.</translation>
    </message>
    <message>
        <source>Generating lanes</source>
        <translation>Sternstraßen werden erzeugt</translation>
    </message>
</context>
<context>
    <name>starwright::LayersPanel</name>
    <message>
        <source>The colours for a number. Each can be read with colour blindness.</source>
        <translation>Die Farben für eine Zahl. Alle sind auch bei Farbenblindheit lesbar.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Brighter or darker than the automatic exposure, in stops</source>
        <translation>Heller oder dunkler als die automatische Belichtung, in Blenden</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>flach</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Moves the eye back from a wide perspective to a flat, orthographic view</source>
        <translation>Rückt den Blickpunkt von einer weiten Perspektive zu einer flachen, orthografischen Ansicht</translation>
    </message>
</context>
<context>
    <name>starwright::LiveReach</name>
    <message>
        <source>This star has been deleted. Choose another.</source>
        <translation>Dieser Stern wurde gelöscht. Wählen Sie einen anderen.</translation>
    </message>
</context>
<context>
    <name>starwright::LockBar</name>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Let this star and its system be edited again</source>
        <translation>Diesen Stern und sein System wieder bearbeitbar machen</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
</context>
<context>
    <name>starwright::MainWindow</name>
    <message>
        <source>The map cannot be drawn.</source>
        <translation>Die Karte kann nicht gezeichnet werden.</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Star Properties</source>
        <translation>Sterneigenschaften</translation>
    </message>
    <message>
        <source>System Map</source>
        <translation>Systemkarte</translation>
    </message>
    <message>
        <source>Star Table</source>
        <translation>Sterntabelle</translation>
    </message>
    <message>
        <source>List the stars that match the filter</source>
        <translation>Die Sterne auflisten, die zum Filter passen</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Fraktionen</translation>
    </message>
    <message>
        <source>List, add and change the factions</source>
        <translation>Fraktionen auflisten, hinzufügen und ändern</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>List the changes, and go back to any</source>
        <translation>Änderungen auflisten und zu einer zurückkehren</translation>
    </message>
    <message>
        <source>Duplicate Names</source>
        <translation>Doppelte Namen</translation>
    </message>
    <message>
        <source>Show or hide the stars that share a name</source>
        <translation>Sterne mit gleichem Namen ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>List how the galaxy differs from a file</source>
        <translation>Unterschiede zwischen der Galaxie und einer Datei auflisten</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Plan a route, or see what blocks it</source>
        <translation>Eine Route planen oder sehen, was sie blockiert</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Colour the map by jumps from a star</source>
        <translation>Die Karte nach Sprüngen von einem Stern färben</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>List the rules and the galaxy&apos;s problems</source>
        <translation>Die Regeln und die Probleme der Galaxie auflisten</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1[*] – Starwright</source>
        <translation>%1[*] – Starwright</translation>
    </message>
</context>
<context>
    <name>starwright::ManualPage</name>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
</context>
<context>
    <name>starwright::ManualWindow</name>
    <message>
        <source>The manual&apos;s pages are not in %1. Install Starwright with its documentation.</source>
        <translation>Die Seiten des Handbuchs liegen nicht in %1. Installieren Sie Starwright mit seiner Dokumentation.</translation>
    </message>
    <message>
        <source>Starwright Manual</source>
        <translation>Starwright-Handbuch</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Seiten des Handbuchs</translation>
    </message>
    <message>
        <source>Go back to the page before</source>
        <translation>Zurück zur vorigen Seite</translation>
    </message>
    <message>
        <source>Go forward again</source>
        <translation>Wieder vorwärts</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Enter goes to the next place in the page.</source>
        <translation>Enter springt zur nächsten Stelle auf der Seite.</translation>
    </message>
</context>
<context>
    <name>starwright::MapHints</name>
    <message>
        <source>Drag to turn the galaxy.</source>
        <translation>Ziehen Sie, um die Galaxie zu drehen.</translation>
    </message>
    <message>
        <source>Scroll to zoom toward the cursor.</source>
        <translation>Scrollen Sie, um zum Mauszeiger zu zoomen.</translation>
    </message>
    <message>
        <source>Drag with the right button to pan.</source>
        <translation>Ziehen Sie mit der rechten Taste, um zu schwenken.</translation>
    </message>
    <message>
        <source>Double-click a star to enter its system.</source>
        <translation>Doppelklicken Sie auf einen Stern, um sein System zu betreten.</translation>
    </message>
    <message>
        <source>Right-click a star for its commands.</source>
        <translation>Ein Rechtsklick auf einen Stern zeigt seine Befehle.</translation>
    </message>
</context>
<context>
    <name>starwright::MapView</name>
    <message>
        <source>Galaxy map</source>
        <translation>Galaxiekarte</translation>
    </message>
</context>
<context>
    <name>starwright::MergeDialog</name>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>%1 zusammenführen</translation>
    </message>
    <message>
        <source>What Comes In</source>
        <translation>Was übernommen wird</translation>
    </message>
    <message>
        <source>Since before the merge with %1.</source>
        <translation>Seit dem Stand vor dem Zusammenführen mit %1.</translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation>%1 zusammengeführt.</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Zusammenführung läuft</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>These cannot be merged</source>
        <translation>Zusammenführen nicht möglich</translation>
    </message>
    <message>
        <source>Nothing comes in</source>
        <translation>Nichts wird übernommen</translation>
    </message>
    <message>
        <source>Coming in: %1</source>
        <translation>Übernommen wird: %1</translation>
    </message>
    <message>
        <source>Conflicts (%L1)</source>
        <translation>Konflikte (%L1)</translation>
    </message>
    <message>
        <source>Only the first conflicts are listed.</source>
        <translation>Nur die ersten Konflikte sind aufgelistet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) left to settle. Click the value that should win.</source>
        <translation>
            <numerusform>Noch %Ln Konflikt zu lösen. Klicken Sie auf den Wert, der gelten soll.</numerusform>
            <numerusform>Noch %Ln Konflikte zu lösen. Klicken Sie auf den Wert, der gelten soll.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to merge. Undo takes it all back.</source>
        <translation>Bereit zum Zusammenführen. „Rückgängig“ nimmt alles zurück.</translation>
    </message>
</context>
<context>
    <name>starwright::NameStylesDialog</name>
    <message>
        <source>Name Styles</source>
        <translation>Namensstile</translation>
    </message>
    <message>
        <source>Save Style</source>
        <translation>Stil speichern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Paste names here, in any script, one on each line or with commas between.</source>
        <translation>Fügen Sie hier Namen in beliebiger Schrift ein, einen je Zeile oder durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Your examples</source>
        <translation>Ihre Beispiele</translation>
    </message>
    <message>
        <source>Names in this style</source>
        <translation>Namen in diesem Stil</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A new style</source>
        <translation>Ein neuer Stil</translation>
    </message>
</context>
<context>
    <name>starwright::NamingEditor</name>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Find and Replace</source>
        <translation>Suchen und Ersetzen</translation>
    </message>
    <message>
        <source>Name Styles…</source>
        <translation>Namensstile…</translation>
    </message>
    <message>
        <source>For a style of your own, open Name Styles and paste in some examples.</source>
        <translation>Für einen eigenen Stil öffnen Sie „Namensstile“ und fügen einige Beispiele ein.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Braces hold a field or a counter. {n} counts all the stars, and {nth} those whose names are otherwise alike. {n:03} gives three digits.</source>
        <translation>In geschweiften Klammern steht ein Feld oder ein Zähler. {n} zählt alle Sterne, {nth} die mit sonst gleichem Namen. {n:03} ergibt drei Ziffern.</translation>
    </message>
    <message>
        <source>In the replacement, \1 stands for what the first brackets matched.</source>
        <translation>Im Ersatztext steht \1 für den Treffer der ersten Klammer.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>The style of each star&apos;s faction</source>
        <translation>Stil der jeweiligen Fraktion</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Counter among like names</source>
        <translation>Zähler bei gleichen Namen</translation>
    </message>
    <message>
        <source>Old name</source>
        <translation>Alter Name</translation>
    </message>
    <message>
        <source>Sector&apos;s name</source>
        <translation>Name des Sektors</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Name in a Style</source>
        <translation>In einem Stil benennen</translation>
    </message>
</context>
<context>
    <name>starwright::NewGalaxyDialog</name>
    <message>
        <source>New Galaxy</source>
        <translation>Neue Galaxie</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>The preview shows the first %L1 stars. Drag to turn it.</source>
        <translation>Die Vorschau zeigt die ersten %L1 Sterne. Zum Drehen ziehen.</translation>
    </message>
    <message>
        <source>Drag the preview to turn it.</source>
        <translation>Ziehen Sie die Vorschau, um sie zu drehen.</translation>
    </message>
</context>
<context>
    <name>starwright::OutsideChanges</name>
    <message>
        <source>Reloading</source>
        <translation>Wird neu geladen</translation>
    </message>
    <message>
        <source>The file&apos;s changes could not be taken in.</source>
        <translation>Die Änderungen der Datei konnten nicht übernommen werden.</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program has changed: %2.</source>
        <translation>%1 wurde von einem anderen Programm geändert und neu geladen: %2.</translation>
    </message>
</context>
<context>
    <name>starwright::PaintChooser</name>
    <message>
        <source>The field to paint</source>
        <translation>Das zu malende Feld</translation>
    </message>
    <message>
        <source>The value to paint</source>
        <translation>Der zu malende Wert</translation>
    </message>
    <message>
        <source>There is no faction to paint yet. Add one in the Factions panel, or choose another field.</source>
        <translation>Es gibt noch keine Fraktion zum Malen. Fügen Sie im Bereich „Fraktionen“ eine hinzu oder wählen Sie ein anderes Feld.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>starwright::ParameterEditor</name>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
</context>
<context>
    <name>starwright::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Bewegung reduzieren</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;Allgemein</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Light years (ly)</source>
        <translation>Lichtjahre (ly)</translation>
    </message>
    <message>
        <source>Parsecs (pc)</source>
        <translation>Parsec (pc)</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>The two themes of the editor&apos;s panels.</extracomment>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Sparse</source>
        <extracomment>How many star names the map shows.</extracomment>
        <translation>Dünn</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>&amp;Einheiten</translation>
    </message>
    <message>
        <source>Takes effect after a restart. Files, queries and the clipboard stay in light years.</source>
        <translation>Wirkt nach einem Neustart. Dateien, Abfragen und Zwischenablage bleiben bei Lichtjahren.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Takes effect after a restart. The map is always dark.</source>
        <translation>Wirkt nach einem Neustart. Die Karte ist immer dunkel.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Takes effect after a restart. The translations are machine-made. Numbers are written as your system writes them, whatever the language.</source>
        <translation>Wirkt nach einem Neustart. Die Übersetzungen sind maschinell erstellt. Zahlen werden unabhängig von der Sprache so geschrieben wie in Ihrem System.</translation>
    </message>
    <message>
        <source>Label &amp;density</source>
        <translation>Beschriftungsdi&amp;chte</translation>
    </message>
    <message>
        <source>How many star names the map shows.</source>
        <translation>Wie viele Sternnamen die Karte zeigt.</translation>
    </message>
    <message>
        <source>Does without streaks in flight, and without the camera&apos;s glides.</source>
        <translation>Verzichtet auf Lichtstreifen im Flug und auf Kamerafahrten.</translation>
    </message>
</context>
<context>
    <name>starwright::PresetGallery</name>
    <message>
        <source>Generate a galaxy of this shape: %1</source>
        <translation>Eine Galaxie dieser Form erzeugen: %1</translation>
    </message>
</context>
<context>
    <name>starwright::ProblemsPanel</name>
    <message>
        <source>Edit Rule…</source>
        <translation>Regel bearbeiten…</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>A rule states what must stay true, such as that the starter drive cannot reach the endgame. It is checked again after every edit. Click Add Rule to make one.</source>
        <translation>Eine Regel legt fest, was immer gelten muss, etwa dass der Startantrieb das Endspiel nicht erreicht. Sie wird nach jeder Änderung neu geprüft. Klicken Sie auf „Regel hinzufügen“, um eine anzulegen.</translation>
    </message>
    <message>
        <source>Add Rule…</source>
        <translation>Regel hinzufügen…</translation>
    </message>
    <message>
        <source>State something that must stay true of the galaxy</source>
        <translation>Festlegen, was für die Galaxie immer gelten muss</translation>
    </message>
    <message>
        <source>Change the chosen rule</source>
        <translation>Die gewählte Regel ändern</translation>
    </message>
    <message>
        <source>Remove the chosen rule (Delete)</source>
        <translation>Gewählte Regel entfernen (Delete)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln broken rule(s).</source>
        <translation>
            <numerusform>%Ln verletzte Regel.</numerusform>
            <numerusform>%Ln verletzte Regeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every rule holds.</source>
        <translation>Alle Regeln sind erfüllt.</translation>
    </message>
    <message>
        <source>There are no rules yet.</source>
        <translation>Es gibt noch keine Regeln.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) found.</source>
        <translation>
            <numerusform>%Ln Problem gefunden.</numerusform>
            <numerusform>%Ln Probleme gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
</context>
<context>
    <name>starwright::PropertiesForm</name>
    <message>
        <source>Set the typical mass and magnitude</source>
        <translation>Typische Masse und Helligkeit setzen</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) selected</source>
        <translation>
            <numerusform>%Ln Stern ausgewählt</numerusform>
            <numerusform>%Ln Sterne ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Add field…</source>
        <translation>Neues Feld…</translation>
    </message>
    <message>
        <source>Define a custom field, which every star then has</source>
        <translation>Ein eigenes Feld definieren, das dann jeder Stern hat</translation>
    </message>
</context>
<context>
    <name>starwright::PropertiesPanel</name>
    <message>
        <source>Edit Stars</source>
        <translation>Sterne bearbeiten</translation>
    </message>
    <message>
        <source>A star of this type has about %L1 times the Sun&apos;s mass, and a magnitude of %L2.</source>
        <translation>Ein Stern dieses Typs hat etwa %L1 Sonnenmassen und eine Helligkeit von %L2.</translation>
    </message>
    <message>
        <source>Click a star on the map, or find one with %1, to edit it here.</source>
        <translation>Klicken Sie auf der Karte auf einen Stern oder suchen Sie einen mit %1, um ihn hier zu bearbeiten.</translation>
    </message>
    <message>
        <source>This galaxy has no stars. Press %1 over the map to add one, generate some with File &gt; New Galaxy, or bring your own with File &gt; Import.</source>
        <translation>Diese Galaxie hat keine Sterne. Drücken Sie %1 über der Karte, um einen hinzuzufügen, erzeugen Sie welche mit Datei &gt; Neue Galaxie oder laden Sie eigene mit Datei &gt; Importieren.</translation>
    </message>
</context>
<context>
    <name>starwright::QueryEdit</name>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>A condition in the query language. Down lists what can come next, and Tab takes it.</source>
        <translation>Eine Bedingung in der Abfragesprache. Pfeil nach unten zeigt, was folgen kann, und Tab übernimmt es.</translation>
    </message>
</context>
<context>
    <name>starwright::ReachPanel</name>
    <message>
        <source>A star&apos;s name</source>
        <translation>Ein Sternname</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>So Far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Drag to see how the reach grows with the range</source>
        <translation>Ziehen Sie, um zu sehen, wie die Erreichbarkeit mit der Reichweite wächst</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Go no further than so many jumps</source>
        <translation>Nicht weiter als so viele Sprünge</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Searching… Close this panel to stop.</source>
        <translation>Suche läuft… Schließen Sie diesen Bereich zum Anhalten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln star(s) can be reached.</source>
        <translation>
            <numerusform>Erreichbar: %1 von %Ln Stern.</numerusform>
            <numerusform>Erreichbar: %1 von %Ln Sternen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a star&apos;s name, or right-click a star on the map and choose Reach from Here.</source>
        <translation>Geben Sie einen Sternnamen ein oder klicken Sie auf der Karte mit rechts auf einen Stern und wählen Sie „Erreichbarkeit von hier“.</translation>
    </message>
</context>
<context>
    <name>starwright::RecoveryActions</name>
    <message>
        <source>Restore Earlier &amp;Version…</source>
        <translation>Frühere &amp;Version wiederherstellen…</translation>
    </message>
    <message>
        <source>Go back to the galaxy before a recent save</source>
        <translation>Zur Galaxie vor einem der letzten Speichervorgänge zurückkehren</translation>
    </message>
    <message>
        <source>Recover Unsaved &amp;Work…</source>
        <translation>Ungespeicherte A&amp;rbeit wiederherstellen…</translation>
    </message>
    <message>
        <source>Bring back what was unsaved when Starwright stopped</source>
        <translation>Zurückholen, was beim Abbruch von Starwright nicht gespeichert war</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept for recovery after a crash, so save often. %1</source>
        <translation>Ungespeicherte Arbeit kann nicht für die Wiederherstellung nach einem Absturz gesichert werden; speichern Sie daher oft. %1</translation>
    </message>
    <message>
        <source>The galaxy was saved, but the version before it was not kept. %1</source>
        <translation>Die Galaxie wurde gespeichert, aber die vorige Version wurde nicht aufbewahrt. %1</translation>
    </message>
    <message>
        <source>Looking for unsaved work</source>
        <translation>Ungespeicherte Arbeit wird gesucht</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Wird wiederhergestellt</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>Die Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>The work is kept. File &gt; Recover Unsaved Work offers it again.</source>
        <translation>Die Arbeit bleibt erhalten. Datei &gt; Ungespeicherte Arbeit wiederherstellen bietet sie erneut an.</translation>
    </message>
    <message>
        <source>Recovered: %1.</source>
        <translation>Wiederhergestellt: %1.</translation>
    </message>
    <message>
        <source>This is only the chart and the stars that the work touched. The work is kept, in case its file comes back.</source>
        <translation>Dies sind nur die Sternkarte und die von der Arbeit betroffenen Sterne. Die Arbeit bleibt erhalten, falls ihre Datei wieder auftaucht.</translation>
    </message>
    <message>
        <source>Recovered Work</source>
        <translation>Wiederhergestellte Arbeit</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Listing versions</source>
        <translation>Versionen werden aufgelistet</translation>
    </message>
</context>
<context>
    <name>starwright::RecoveryDialog</name>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxie</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Keep the work. File &gt; Recover Unsaved Work offers it again.</source>
        <translation>Die Arbeit behalten. Datei &gt; Ungespeicherte Arbeit wiederherstellen bietet sie erneut an.</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Starwright stopped before this work was saved.</source>
        <translation>Starwright wurde beendet, bevor diese Arbeit gespeichert war.</translation>
    </message>
    <message>
        <source>Discard the unsaved work on %1?</source>
        <translation>Die ungespeicherte Arbeit an %1 verwerfen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dies lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>The work was not discarded.</source>
        <translation>Die Arbeit wurde nicht verworfen.</translation>
    </message>
</context>
<context>
    <name>starwright::RegenerateDialog</name>
    <message>
        <source>Regenerate</source>
        <translation>Neu erzeugen</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>Neuer Seed</translation>
    </message>
    <message numerus="yes">
        <source>Forget %Ln erased region(s)</source>
        <translation>
            <numerusform>%Ln radierten Bereich vergessen</numerusform>
            <numerusform>%Ln radierte Bereiche vergessen</numerusform>
        </translation>
    </message>
    <message>
        <source>Treat stars with bulk-edited values as untouched</source>
        <translation>Sterne mit gesammelt bearbeiteten Werten als unberührt behandeln</translation>
    </message>
    <message>
        <source>These stars can be thinned or redrawn, but not replaced. For new stars, select a region with the box, the lasso or the sphere.</source>
        <translation>Diese Sterne lassen sich ausdünnen oder neu auslosen, aber nicht ersetzen. Für neue Sterne wählen Sie einen Bereich mit Rechteck, Lasso oder Kugel aus.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>How many stars there will be, against now. 70% is 30% thinner.</source>
        <translation>Wie viele Sterne es im Vergleich zu jetzt geben wird. 70 % sind 30 % weniger.</translation>
    </message>
    <message>
        <source>Without a new seed, stars are only added or removed, and all others stay as they are.</source>
        <translation>Ohne neuen Seed werden Sterne nur hinzugefügt oder entfernt; alle anderen bleiben unverändert.</translation>
    </message>
    <message>
        <source>No star is generated where you have erased stars, until you forget those regions.</source>
        <translation>Wo Sie Sterne radiert haben, werden keine erzeugt, bis Sie diese Bereiche vergessen lassen.</translation>
    </message>
    <message>
        <source>Their edits are then lost. Pinned and locked stars are kept even so.</source>
        <translation>Deren Änderungen gehen dann verloren. Angeheftete und gesperrte Sterne bleiben dennoch erhalten.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Replace the untouched stars with new ones, which have their own names, systems and stations. Edited stars stay as they are. Untick this to choose among the other layers.</source>
        <translation>Ersetzt die unberührten Sterne durch neue mit eigenen Namen, Systemen und Stationen. Bearbeitete Sterne bleiben unverändert. Deaktivieren Sie dies, um unter den anderen Ebenen zu wählen.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Rename the stars, unless they are pinned or you named them by hand.</source>
        <translation>Benennt die Sterne um, sofern sie nicht angeheftet oder von Hand benannt sind.</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Systeme</translation>
    </message>
    <message>
        <source>Give new planets to the stars that are not pinned.</source>
        <translation>Gibt den nicht angehefteten Sternen neue Planeten.</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>Draw the stations again, but for those that you set by hand.</source>
        <translation>Lost die Stationen neu aus, außer den von Hand gesetzten.</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>angeheftet</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>Working out what will change…</source>
        <translation>Änderungen werden ermittelt…</translation>
    </message>
    <message>
        <source>Regenerating</source>
        <translation>Wird neu erzeugt</translation>
    </message>
</context>
<context>
    <name>starwright::RenameDialog</name>
    <message>
        <source>Rename Stars</source>
        <translation>Sterne umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Also replace names that were typed or imported</source>
        <translation>Auch eingegebene oder importierte Namen ersetzen</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Draw other names in the same style</source>
        <translation>Andere Namen im selben Stil auslosen</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>The table lists only the first %1.</source>
        <translation>Die Tabelle zeigt nur die ersten %1.</translation>
    </message>
    <message>
        <source>Working out the names…</source>
        <translation>Namen werden ermittelt…</translation>
    </message>
    <message>
        <source>To rename: %1   ·   Hand-given names spared: %2   ·   Locked: %3</source>
        <translation>Umzubenennen: %1   ·   Von Hand benannt und verschont: %2   ·   Gesperrt: %3</translation>
    </message>
    <message>
        <source>Old name</source>
        <translation>Alter Name</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
</context>
<context>
    <name>starwright::ReportRow</name>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
</context>
<context>
    <name>starwright::RoutesPanel</name>
    <message>
        <source>Show the whole route, or its gap</source>
        <translation>Die ganze Route oder ihre Lücke zeigen</translation>
    </message>
    <message>
        <source>Copy the hops as CSV</source>
        <translation>Sprünge als CSV kopieren</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Search Again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Show Gap</source>
        <translation>Lücke zeigen</translation>
    </message>
    <message>
        <source>Add Bridging Stars</source>
        <translation>Brückensterne hinzufügen</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>So Far</source>
        <translation>Bisher</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln hop(s) as CSV.</source>
        <translation>
            <numerusform>%Ln Sprung als CSV kopiert.</numerusform>
            <numerusform>%Ln Sprünge als CSV kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes that many to span every gap on the way at this range. The panel names only the widest gap. A longer range needs fewer stars.</source>
        <translation>So viele sind nötig, um bei dieser Reichweite jede Lücke auf dem Weg zu überbrücken. Der Bereich nennt nur die breiteste Lücke. Eine größere Reichweite braucht weniger Sterne.</translation>
    </message>
    <message>
        <source>Add %1 bridging stars?</source>
        <translation>%1 Brückensterne hinzufügen?</translation>
    </message>
    <message>
        <source>Add Stars</source>
        <translation>Sterne hinzufügen</translation>
    </message>
    <message>
        <source>Clear the route from the form and the map</source>
        <translation>Die Route aus Formular und Karte entfernen</translation>
    </message>
    <message>
        <source>Fly along this route</source>
        <translation>Diese Route abfliegen</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>Suche anhalten</translation>
    </message>
    <message>
        <source>Start the search again</source>
        <translation>Suche neu starten</translation>
    </message>
    <message>
        <source>Bring the gap into view on the map</source>
        <translation>Die Lücke auf der Karte ins Bild holen</translation>
    </message>
    <message>
        <source>Give the drive the least range that works</source>
        <translation>Dem Antrieb die kleinste ausreichende Reichweite geben</translation>
    </message>
    <message>
        <source>Add pinned stars across the gaps, so that this drive gets through</source>
        <translation>Angeheftete Sterne in die Lücken setzen, damit dieser Antrieb durchkommt</translation>
    </message>
    <message>
        <source>Type the two ends, or right-click stars on the map and choose Route from Here and Route to Here.</source>
        <translation>Geben Sie Start und Ziel ein oder klicken Sie auf der Karte mit rechts auf Sterne und wählen Sie „Route von hier“ und „Route hierher“.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>Wormhole</source>
        <translation>Wurmloch</translation>
    </message>
</context>
<context>
    <name>starwright::RuleList</name>
    <message>
        <source>Add Condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Test any field, the distance from a star, or a saved filter</source>
        <translation>Ein Feld, die Entfernung von einem Stern oder einen gespeicherten Filter prüfen</translation>
    </message>
    <message>
        <source>Conditions to meet</source>
        <translation>Zu erfüllende Bedingungen</translation>
    </message>
    <message>
        <source>Whether a star must meet all of these conditions, or just one</source>
        <translation>Ob ein Stern alle diese Bedingungen erfüllen muss oder nur eine</translation>
    </message>
    <message>
        <source>Meet all</source>
        <translation>Alle erfüllen</translation>
    </message>
    <message>
        <source>Meet any</source>
        <translation>Eine erfüllen</translation>
    </message>
</context>
<context>
    <name>starwright::RuleRow</name>
    <message>
        <source>matches</source>
        <translation>trifft zu</translation>
    </message>
    <message>
        <source>has</source>
        <translation>hat</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>does not match</source>
        <translation>trifft nicht zu</translation>
    </message>
    <message>
        <source>lacks</source>
        <translation>hat nicht</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>is under</source>
        <translation>ist kleiner als</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>is over</source>
        <translation>ist größer als</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>enthält</translation>
    </message>
    <message>
        <source>fits pattern</source>
        <translation>passt zum Muster</translation>
    </message>
    <message>
        <source>is true</source>
        <translation>ist wahr</translation>
    </message>
    <message>
        <source>is not empty</source>
        <translation>ist nicht leer</translation>
    </message>
    <message>
        <source>is false</source>
        <translation>ist falsch</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>What to test</source>
        <translation>Was geprüft wird</translation>
    </message>
    <message>
        <source>How to test it</source>
        <translation>Wie geprüft wird</translation>
    </message>
    <message>
        <source>The value to compare with</source>
        <translation>Der Vergleichswert</translation>
    </message>
    <message>
        <source>The colour to compare with</source>
        <translation>Die Vergleichsfarbe</translation>
    </message>
    <message>
        <source>The star from which to measure</source>
        <translation>Der Stern, von dem aus gemessen wird</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Diese Bedingung entfernen</translation>
    </message>
    <message>
        <source>A star&apos;s name</source>
        <translation>Ein Sternname</translation>
    </message>
    <message>
        <source>Distance from a star (%1)</source>
        <translation>Entfernung von einem Stern (%1)</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filter: %1</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>A tag</source>
        <translation>Ein Tag</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
</context>
<context>
    <name>starwright::SavedFilterBar</name>
    <message>
        <source>Saved filters</source>
        <translation>Gespeicherte Filter</translation>
    </message>
    <message>
        <source>Apply a saved filter. A query can use one as filter(&quot;Name&quot;).</source>
        <translation>Einen gespeicherten Filter anwenden. Eine Abfrage kann ihn als filter(&quot;Name&quot;) verwenden.</translation>
    </message>
    <message>
        <source>Save this filter in the galaxy, under a name</source>
        <translation>Diesen Filter unter einem Namen in der Galaxie speichern</translation>
    </message>
    <message>
        <source>Rename this saved filter</source>
        <translation>Diesen gespeicherten Filter umbenennen</translation>
    </message>
    <message>
        <source>Delete this saved filter</source>
        <translation>Diesen gespeicherten Filter löschen</translation>
    </message>
    <message>
        <source>No saved filters</source>
        <translation>Keine Filter</translation>
    </message>
</context>
<context>
    <name>starwright::SavedRouteBar</name>
    <message>
        <source>Save this route in the galaxy, under a name</source>
        <translation>Diese Route unter einem Namen in der Galaxie speichern</translation>
    </message>
    <message>
        <source>Rename this saved route</source>
        <translation>Diese gespeicherte Route umbenennen</translation>
    </message>
    <message>
        <source>Remove this saved route</source>
        <translation>Diese gespeicherte Route entfernen</translation>
    </message>
    <message>
        <source>Saved routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Open a saved route. A query can use one as route(&quot;Name&quot;).</source>
        <translation>Eine gespeicherte Route öffnen. Eine Abfrage kann sie als route(&quot;Name&quot;) verwenden.</translation>
    </message>
    <message>
        <source>Save Route</source>
        <translation>Route speichern</translation>
    </message>
    <message>
        <source>The route&apos;s name:</source>
        <translation>Name der Route:</translation>
    </message>
    <message>
        <source>Rename Route</source>
        <translation>Route umbenennen</translation>
    </message>
    <message>
        <source>Remove Route</source>
        <translation>Route entfernen</translation>
    </message>
    <message>
        <source>%1 (modified)</source>
        <translation>%1 (geändert)</translation>
    </message>
</context>
<context>
    <name>starwright::Saving</name>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Wird exportiert</translation>
    </message>
    <message>
        <source>Save Galaxy</source>
        <translation>Galaxie speichern</translation>
    </message>
    <message>
        <source>Galaxies (*.galaxy)</source>
        <translation>Galaxien (*.galaxy)</translation>
    </message>
    <message>
        <source>%1 copy.galaxy</source>
        <translation>%1 Kopie.galaxy</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved. Exporting…</source>
        <translation>Gespeichert. Export läuft…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
</context>
<context>
    <name>starwright::ScopeBox</name>
    <message>
        <source>The selection (%1)</source>
        <translation>Die Auswahl (%1)</translation>
    </message>
    <message>
        <source>The filter&apos;s matches</source>
        <translation>Die Treffer des Filters</translation>
    </message>
    <message>
        <source>The filter&apos;s matches (%1)</source>
        <translation>Die Treffer des Filters (%1)</translation>
    </message>
    <message>
        <source>The whole galaxy (%1)</source>
        <translation>Die ganze Galaxie (%1)</translation>
    </message>
</context>
<context>
    <name>starwright::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Command · %1</source>
        <translation>Befehl · %1</translation>
    </message>
    <message>
        <source>No star, place or command matches.</source>
        <translation>Kein Stern, Ort oder Befehl passt.</translation>
    </message>
    <message>
        <source>Star, address, coordinates or command (%1)</source>
        <translation>Stern, Adresse, Koordinaten oder Befehl (%1)</translation>
    </message>
</context>
<context>
    <name>starwright::SeedBox</name>
    <message>
        <source>The same seed gives the same result</source>
        <translation>Derselbe Seed liefert dasselbe Ergebnis</translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation>Anderen Seed probieren</translation>
    </message>
</context>
<context>
    <name>starwright::ShortcutsDialog</name>
    <message>
        <source>No command with a shortcut matches. Try fewer words.</source>
        <translation>Kein Befehl mit Tastenkürzel passt. Versuchen Sie es mit weniger Wörtern.</translation>
    </message>
    <message>
        <source>Keyboard and Mouse</source>
        <translation>Tastatur und Maus</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys or mouse</source>
        <translation>Tasten oder Maus</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Auf der Karte</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umkreisen</translation>
    </message>
    <message>
        <source>Drag, or in any tool middle-drag, Alt and drag, or the arrow keys</source>
        <translation>Ziehen; in jedem Werkzeug auch mit der mittleren Taste ziehen, Alt und Ziehen oder Pfeiltasten</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Schwenken</translation>
    </message>
    <message>
        <source>Right-drag, Shift and drag or scroll, or W, A, S, D</source>
        <translation>Mit der rechten Taste ziehen, Shift und Ziehen oder Scrollen, oder W, A, S, D</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Scroll, pinch, or + and −</source>
        <translation>Scrollen, Zwei-Finger-Geste oder + und −</translation>
    </message>
    <message>
        <source>Select and centre</source>
        <translation>Auswählen und zentrieren</translation>
    </message>
    <message>
        <source>Click a star, or Enter for the one nearest the centre</source>
        <translation>Stern anklicken, oder Enter für den Stern nächst der Mitte</translation>
    </message>
    <message>
        <source>Select and stay</source>
        <translation>Auswählen und bleiben</translation>
    </message>
    <message>
        <source>Alt and click</source>
        <translation>Alt und Klick</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>Mehrere auswählen</translation>
    </message>
    <message>
        <source>Shift and click adds, and Ctrl and click adds or removes</source>
        <translation>Shift und Klick fügt hinzu, Ctrl und Klick fügt hinzu oder entfernt</translation>
    </message>
    <message>
        <source>Leave a tool</source>
        <translation>Werkzeug verlassen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Enter a system</source>
        <translation>System betreten</translation>
    </message>
    <message>
        <source>Double-click a star, or keep zooming on it</source>
        <translation>Stern doppelklicken oder immer weiter heranzoomen</translation>
    </message>
    <message>
        <source>Context menu</source>
        <translation>Kontextmenü</translation>
    </message>
    <message>
        <source>Right-click, the Menu key, or Shift+F10</source>
        <translation>Rechtsklick, Menütaste oder Shift+F10</translation>
    </message>
    <message>
        <source>In a system</source>
        <translation>In einem System</translation>
    </message>
    <message>
        <source>Select a body</source>
        <translation>Himmelskörper auswählen</translation>
    </message>
    <message>
        <source>Click it</source>
        <translation>Anklicken</translation>
    </message>
    <message>
        <source>Leave a system</source>
        <translation>System verlassen</translation>
    </message>
    <message>
        <source>%1, or keep zooming out</source>
        <translation>%1 oder immer weiter herauszoomen</translation>
    </message>
</context>
<context>
    <name>starwright::ShortcutsPage</name>
    <message>
        <source>Search for a command, a menu or a key</source>
        <translation>Befehl, Menü oder Taste suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; have the same key. Change or clear one of them.</source>
        <translation>„%1“ und „%2“ haben dieselbe Taste. Ändern oder entfernen Sie eine davon.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>New &amp;key</source>
        <translation>&amp;Neue Taste</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Leave this command without a key</source>
        <translation>Diesen Befehl ohne Taste lassen</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translation>Standa&amp;rd</translation>
    </message>
    <message>
        <source>Give this command its usual keys</source>
        <translation>Diesem Befehl seine üblichen Tasten geben</translation>
    </message>
    <message>
        <source>Reset &amp;All</source>
        <translation>Alle &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Give every command its usual keys</source>
        <translation>Allen Befehlen ihre üblichen Tasten geben</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>Choose a command, and then press its new key in the box.</source>
        <translation>Wählen Sie einen Befehl und drücken Sie dann im Feld seine neue Taste.</translation>
    </message>
</context>
<context>
    <name>starwright::SkyDialog</name>
    <message>
        <source>Export Sky from %1</source>
        <translation>Himmel von %1 exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Drawing the sky…</source>
        <translation>Himmel wird gezeichnet…</translation>
    </message>
    <message>
        <source>Far galaxies in the background</source>
        <translation>Ferne Galaxien im Hintergrund</translation>
    </message>
    <message>
        <source>%L1 px faces, %L2 × %L3 panorama</source>
        <translation>Flächen mit %L1 px, Panorama mit %L2 × %L3</translation>
    </message>
    <message>
        <source> stops</source>
        <translation> Blenden</translation>
    </message>
    <message>
        <source>Each stop doubles the light</source>
        <translation>Jede Blende verdoppelt das Licht</translation>
    </message>
    <message>
        <source>Faint specks that are not stars of this galaxy</source>
        <translation>Schwache Flecken, die keine Sterne dieser Galaxie sind</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Six cube faces and this panorama go into a folder as PNG files, with galactic north up.</source>
        <translation>Sechs Würfelflächen und dieses Panorama werden als PNG-Dateien in einem Ordner abgelegt, mit dem galaktischen Norden oben.</translation>
    </message>
    <message>
        <source>Replace the sky in %1?</source>
        <translation>Den Himmel in %1 ersetzen?</translation>
    </message>
    <message>
        <source>A folder holds one sky.</source>
        <translation>Ein Ordner enthält nur einen Himmel.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Exported the sky to %1.</source>
        <translation>Himmel nach %1 exportiert.</translation>
    </message>
</context>
<context>
    <name>starwright::StarGrid</name>
    <message>
        <source>Star Table</source>
        <translation>Sterntabelle</translation>
    </message>
    <message>
        <source>No star matches the filter. Loosen it in the Filters panel.</source>
        <translation>Kein Stern passt zum Filter. Lockern Sie ihn im Bereich „Filter“.</translation>
    </message>
    <message>
        <source>%1: %2. %3, row %4 of %5</source>
        <extracomment>Spoken for a cell of the table: the column&apos;s title, the value, the star&apos;s name, and two numbers.</extracomment>
        <translation>%1: %2. %3, Zeile %4 von %5</translation>
    </message>
    <message>
        <source>The galaxy has no stars. Press %1 over the map to add one.</source>
        <translation>Die Galaxie hat keine Sterne. Drücken Sie %1 über der Karte, um einen hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>starwright::StationsDialog</name>
    <message>
        <source>Place Stations</source>
        <translation>Stationen platzieren</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>&amp;Replace their generated stations</source>
        <translation>Deren erzeugte Stationen &amp;ersetzen</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>% of these stars</source>
        <translation>% dieser Sterne</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Share or count</source>
        <translation>Anteil oder Anzahl</translation>
    </message>
    <message>
        <source>From a new station to any other, among these stars or not</source>
        <translation>Von einer neuen Station zu jeder anderen, auch außerhalb dieser Sterne</translation>
    </message>
    <message>
        <source>Otherwise they stay, and count toward the number. Those set by hand always stay.</source>
        <translation>Sonst bleiben sie und zählen mit. Von Hand gesetzte bleiben immer.</translation>
    </message>
    <message>
        <source>&amp;Stars</source>
        <translation>&amp;Sterne</translation>
    </message>
    <message>
        <source>Stations on</source>
        <translation>Stationen bei</translation>
    </message>
    <message>
        <source>&amp;Least spacing</source>
        <translation>&amp;Mindestabstand</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>See&amp;d</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) will get a station.</source>
        <translation>
            <numerusform>%Ln Stern erhält eine Station.</numerusform>
            <numerusform>%Ln Sterne erhalten eine Station.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) will keep the stations they have.</source>
        <translation>
            <numerusform>%Ln Stern behält seine Stationen.</numerusform>
            <numerusform>%Ln Sterne behalten ihre Stationen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) will lose a generated station.</source>
        <translation>
            <numerusform>%Ln Stern verliert eine erzeugte Station.</numerusform>
            <numerusform>%Ln Sterne verlieren eine erzeugte Station.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::StatisticsPanel</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Stars by value</source>
        <translation>Sterne nach Wert</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>The field to chart</source>
        <translation>Das darzustellende Feld</translation>
    </message>
    <message>
        <source>Return to the filter from before the last click on a bar</source>
        <translation>Zum Filter vor dem letzten Klick auf einen Balken zurückkehren</translation>
    </message>
    <message>
        <source>There are no stars to chart. Widen the filter.</source>
        <translation>Es gibt keine Sterne für das Diagramm. Erweitern Sie den Filter.</translation>
    </message>
    <message>
        <source>Stars charted: %1. Click a bar to filter to it.</source>
        <translation>Sterne im Diagramm: %1. Klicken Sie auf einen Balken, um danach zu filtern.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::StatusBar</name>
    <message>
        <source>Middle-drag or Alt-drag to orbit, right-drag to pan, scroll to zoom. Escape leaves the tool.</source>
        <translation>Ziehen mit mittlerer Taste oder Alt umkreist, mit rechter Taste schwenkt, Scrollen zoomt. Esc verlässt das Werkzeug.</translation>
    </message>
    <message>
        <source>Drag to orbit, right-drag to pan, scroll to zoom. Click a star to select it.</source>
        <translation>Ziehen umkreist, Ziehen mit rechter Taste schwenkt, Scrollen zoomt. Klicken wählt einen Stern aus.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 von %2 entfernt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Preparing the map of %1…</source>
        <translation>Karte von %1 wird vorbereitet…</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>%1 von %2 ausgewählt</translation>
    </message>
    <message>
        <source>Click a body to select it. Drag to orbit, scroll to zoom. %1 returns to the galaxy.</source>
        <translation>Klicken wählt einen Himmelskörper aus. Ziehen umkreist, Scrollen zoomt. %1 führt zurück zur Galaxie.</translation>
    </message>
    <message>
        <source>Star Properties and the Edit menu work on all the selected stars. %1 deselects them.</source>
        <translation>Sterneigenschaften und das Menü „Bearbeiten“ wirken auf alle ausgewählten Sterne. %1 hebt die Auswahl auf.</translation>
    </message>
    <message>
        <source>Drag or press the arrows to look round. Escape leaves the flight.</source>
        <translation>Zum Umsehen ziehen oder die Pfeiltasten drücken. Escape beendet den Flug.</translation>
    </message>
</context>
<context>
    <name>starwright::StopEdit</name>
    <message>
        <source>Type a star&apos;s name or id:N, or right-click a star on the map</source>
        <translation>Sternname oder id:N eingeben oder auf der Karte mit rechts auf einen Stern klicken</translation>
    </message>
</context>
<context>
    <name>starwright::SystemPanel</name>
    <message>
        <source>Enter</source>
        <translation>Betreten</translation>
    </message>
    <message>
        <source>Go into this system, to see it large and edit it</source>
        <translation>Dieses System betreten, um es groß zu sehen und zu bearbeiten</translation>
    </message>
    <message>
        <source>Click a star on the map to see its planets, moons and stations.</source>
        <translation>Klicken Sie auf der Karte auf einen Stern, um seine Planeten, Monde und Stationen zu sehen.</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
</context>
<context>
    <name>starwright::SystemView</name>
    <message>
        <source>View of the system</source>
        <translation>Ansicht des Systems</translation>
    </message>
</context>
<context>
    <name>starwright::SystemsDialog</name>
    <message>
        <source>Generate Systems</source>
        <translation>Systeme erzeugen</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The share of the new systems that get a station.</source>
        <translation>Der Anteil der neuen Systeme, die eine Station erhalten.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>With a station</source>
        <translation>Mit Station</translation>
    </message>
    <message>
        <source>Only stars without planets get a system, such as those that you imported or added. To replace systems, use Regenerate.</source>
        <translation>Nur Sterne ohne Planeten erhalten ein System, etwa importierte oder hinzugefügte. Um Systeme zu ersetzen, verwenden Sie „Neu erzeugen“.</translation>
    </message>
    <message>
        <source>Generating systems</source>
        <translation>Systeme werden erzeugt</translation>
    </message>
</context>
<context>
    <name>starwright::TablePanel</name>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Rows stay in place while you edit them. This sorts and filters them again.</source>
        <translation>Zeilen bleiben beim Bearbeiten an ihrem Platz. Dies sortiert und filtert sie neu.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Choose the columns. Drag a column&apos;s title to move it.</source>
        <translation>Spalten wählen. Ziehen Sie einen Spaltentitel, um die Spalte zu verschieben.</translation>
    </message>
    <message>
        <source>Star Ta&amp;ble</source>
        <translation>Sternta&amp;belle</translation>
    </message>
    <message>
        <source>Copy &amp;Rows</source>
        <translation>&amp;Zeilen kopieren</translation>
    </message>
    <message>
        <source>Copy the selected rows for a spreadsheet, with their ids</source>
        <translation>Die ausgewählten Zeilen samt IDs für eine Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Column</source>
        <translation>S&amp;palte kopieren</translation>
    </message>
    <message>
        <source>Copy the current column of the selected rows</source>
        <translation>Die aktuelle Spalte der ausgewählten Zeilen kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Cells</source>
        <translation>Zellen ein&amp;fügen</translation>
    </message>
    <message>
        <source>Paste cells from a spreadsheet (Ctrl+V in the table)</source>
        <translation>Zellen aus einer Tabellenkalkulation einfügen (Ctrl+V in der Tabelle)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln matching star(s)</source>
        <translation>
            <numerusform>%Ln passender Stern</numerusform>
            <numerusform>%Ln passende Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 selected, %2 of them here</source>
        <translation>%1 ausgewählt, davon %2 hier</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>Wird sortiert…</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Wird kopiert</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cell(s).</source>
        <translation>
            <numerusform>%Ln Zelle kopiert.</numerusform>
            <numerusform>%Ln Zellen kopiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile kopiert.</numerusform>
            <numerusform>%Ln Zeilen kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Wird eingefügt</translation>
    </message>
    <message>
        <source>&amp;Sort by Column</source>
        <translation>Nach Spalte s&amp;ortieren</translation>
    </message>
    <message>
        <source>Sort by the current column, or reverse the order</source>
        <translation>Nach der aktuellen Spalte sortieren oder die Reihenfolge umkehren</translation>
    </message>
</context>
<context>
    <name>starwright::TerritoriesDialog</name>
    <message>
        <source>Grow Territories</source>
        <translation>Gebiete ausdehnen</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Ausdehnen</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>How far borders wander. At 0% they are straight lines and arcs.</source>
        <translation>Wie stark sich Grenzen schlängeln. Bei 0 % sind sie Geraden und Bögen.</translation>
    </message>
    <message>
        <source>Each star goes to the nearest capital that reaches it. A faction of twice the weight claims stars from twice as far.</source>
        <translation>Jeder Stern fällt an das nächste Hauptsystem, das ihn erreicht. Eine Fraktion mit doppeltem Gewicht beansprucht Sterne aus doppelter Entfernung.</translation>
    </message>
    <message>
        <source>&amp;Stars</source>
        <translation>&amp;Sterne</translation>
    </message>
    <message>
        <source>&amp;Roughness</source>
        <translation>&amp;Rauheit</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>See&amp;d</translation>
    </message>
    <message>
        <source>Also take stars whose faction was &amp;painted, typed or imported</source>
        <translation>Auch Sterne mit &amp;gemalter, eingegebener oder importierter Fraktion übernehmen</translation>
    </message>
</context>
<context>
    <name>starwright::TimeBar</name>
    <message>
        <source>Spans %1 hours</source>
        <translation>Umfasst %1 Stunden</translation>
    </message>
    <message>
        <source>Spans %1 days</source>
        <translation>Umfasst %1 Tage</translation>
    </message>
    <message>
        <source>Spans %1 years</source>
        <translation>Umfasst %1 Jahre</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Click or drag through one orbit of the selected body, or of the outermost planet</source>
        <translation>Durch einen Umlauf des ausgewählten Himmelskörpers oder des äußersten Planeten klicken oder ziehen</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast time plays</source>
        <translation>Wie schnell die Zeit abläuft</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Stop the bodies where they are</source>
        <translation>Die Himmelskörper anhalten, wo sie sind</translation>
    </message>
    <message>
        <source>Set the bodies moving on their orbits</source>
        <translation>Die Himmelskörper auf ihren Bahnen in Bewegung setzen</translation>
    </message>
</context>
<context>
    <name>starwright::Toast</name>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
</context>
<context>
    <name>starwright::ToolBox</name>
    <message>
        <source>&amp;Select</source>
        <translation>A&amp;uswahl</translation>
    </message>
    <message>
        <source>Click stars to select them, and drag to orbit</source>
        <translation>Klicken wählt Sterne aus, Ziehen umkreist</translation>
    </message>
    <message>
        <source>Click a star to select it. Shift adds it, and Ctrl adds or removes it.</source>
        <translation>Klicken wählt einen Stern aus. Shift fügt ihn hinzu, Ctrl fügt ihn hinzu oder entfernt ihn.</translation>
    </message>
</context>
<context>
    <name>starwright::TransformDialog</name>
    <message numerus="yes">
        <source>Transform %Ln Star(s)</source>
        <translation>
            <numerusform>%Ln Stern transformieren</numerusform>
            <numerusform>%Ln Sterne transformieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformieren</translation>
    </message>
    <message>
        <source>Move by (%1)</source>
        <translation>Verschieben um (%1)</translation>
    </message>
    <message>
        <source>x; y; z</source>
        <translation>x; y; z</translation>
    </message>
    <message>
        <source>Rotate by (°)</source>
        <translation>Drehen um (°)</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>Gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Scale by</source>
        <translation>Skalieren um</translation>
    </message>
    <message>
        <source>One factor, or x; y; z</source>
        <translation>Ein Faktor oder x; y; z</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>The selection&apos;s centre</source>
        <translation>Mitte der Auswahl</translation>
    </message>
    <message>
        <source>Z, in the plane</source>
        <translation>Z, in der Ebene</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Round the axis</source>
        <translation>Um die Achse</translation>
    </message>
    <message>
        <source>The pivot can be x; y; z or a star&apos;s name. Stars are scaled first, then rotated, then moved.</source>
        <translation>Der Drehpunkt kann x; y; z oder ein Sternname sein. Die Sterne werden erst skaliert, dann gedreht, dann verschoben.</translation>
    </message>
    <message>
        <source>Type how far to move, rotate or scale the stars.</source>
        <translation>Geben Sie ein, wie weit die Sterne verschoben, gedreht oder skaliert werden.</translation>
    </message>
</context>
<context>
    <name>starwright::TravelAnalysisPanel</name>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>Als CSV kopieren</translation>
    </message>
    <message>
        <source>Copied the table as CSV.</source>
        <translation>Tabelle als CSV kopiert.</translation>
    </message>
</context>
<context>
    <name>starwright::VersionsDialog</name>
    <message>
        <source>Restore Earlier Version</source>
        <translation>Frühere Version wiederherstellen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>This galaxy has no earlier versions yet.</source>
        <translation>Diese Galaxie hat noch keine früheren Versionen.</translation>
    </message>
    <message>
        <source>Each save keeps the version that it replaces.</source>
        <translation>Bei jedem Speichern wird die ersetzte Version aufbewahrt.</translation>
    </message>
    <message>
        <source>%1 *</source>
        <translation>%1 *</translation>
    </message>
    <message>
        <source>Go back to before the save of</source>
        <translation>Zurück zum Stand vor dem Speichern von</translation>
    </message>
    <message>
        <source>That save changed</source>
        <translation>Dabei geändert</translation>
    </message>
    <message>
        <source>* Another program has saved the file since. Its changes stay, except to the values that go back.</source>
        <translation>* Ein anderes Programm hat die Datei seither gespeichert. Seine Änderungen bleiben, außer an den Werten, die zurückgesetzt werden.</translation>
    </message>
    <message>
        <source>Restoring replaces your unsaved edits too. Undo brings them back.</source>
        <translation>Das Wiederherstellen ersetzt auch Ihre ungespeicherten Änderungen. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Restoring is one step that you can undo. The file stays as it is until you save.</source>
        <translation>Das Wiederherstellen ist ein Schritt, den Sie rückgängig machen können. Die Datei bleibt unverändert, bis Sie speichern.</translation>
    </message>
    <message>
        <source>The last %1 versions are kept, within %2 GB for all galaxies.</source>
        <translation>Die letzten %1 Versionen werden aufbewahrt, bis zu %2 GB für alle Galaxien.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wird wiederhergestellt</translation>
    </message>
</context>
<context>
    <name>starwright::WelcomePage</name>
    <message>
        <source>Show this at start-up</source>
        <translation>Beim Start anzeigen</translation>
    </message>
    <message>
        <source>Welcome to Starwright</source>
        <translation>Willkommen bei Starwright</translation>
    </message>
    <message>
        <source>Keep the galaxy above, or pick another shape.</source>
        <translation>Behalten Sie die Galaxie oben oder wählen Sie eine andere Form.</translation>
    </message>
    <message>
        <source>Close the welcome page (Esc)</source>
        <translation>Willkommensseite schließen (Esc)</translation>
    </message>
    <message>
        <source>Recent:</source>
        <extracomment>Files that were opened lately</extracomment>
        <translation>Zuletzt:</translation>
    </message>
</context>
<context>
    <name>starwright::Workspace</name>
    <message>
        <source>Copied %1</source>
        <translation>%1 kopiert</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Commands</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>Select the next spot, or turn the rank space</source>
        <translation>Nächsten Spot wählen oder den Rangraum drehen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Pan a slide or a plot</source>
        <translation>Slide oder Diagramm verschieben</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Select several spots</source>
        <translation>Mehrere Spots wählen</translation>
    </message>
    <message>
        <source>Shift and drag</source>
        <translation>Umschalt und ziehen</translation>
    </message>
    <message>
        <source>Zoom into a slide, or show all of a plot</source>
        <translation>In ein Slide zoomen oder das ganze Diagramm zeigen</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Go from a gene to its spot</source>
        <translation>Von einem Gen zu seinem Spot gehen</translation>
    </message>
    <message>
        <source>Enter or double-click</source>
        <translation>Eingabe oder Doppelklick</translation>
    </message>
    <message>
        <source>Abandon a drag, or put a tool away</source>
        <translation>Ziehen abbrechen oder Werkzeug weglegen</translation>
    </message>
    <message>
        <source>Sample sheet: copy cells</source>
        <translation>Probenblatt: Zellen kopieren</translation>
    </message>
    <message>
        <source>Sample sheet: paste cells, or a plate map</source>
        <translation>Probenblatt: Zellen oder eine Plattenbelegung einfügen</translation>
    </message>
    <message>
        <source>Sample sheet: fill down</source>
        <translation>Probenblatt: nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Sample sheet: clear cells</source>
        <translation>Probenblatt: Zellen leeren</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>the design has too few independent slides for {0}</source>
        <translation>das Design hat zu wenige unabhängige Slides für {0}</translation>
    </message>
    <message>
        <source>Without a dye swap, dye bias cannot be told from change, so genes are tested against a two-fold change</source>
        <translation>Ohne Farbstofftausch ist ein Farbstoffeffekt nicht von einer Änderung zu unterscheiden; die Gene werden daher gegen eine zweifache Änderung getestet</translation>
    </message>
    <message>
        <source>{0} leaves out the {1} slides that do not compare the two samples directly</source>
        <translation>{0} lässt die {1} Slides aus, die die beiden Proben nicht direkt vergleichen</translation>
    </message>
    <message>
        <source>The ratios of {0} run against those of {1} (r = {2}): check which sample is in which dye. Strong dye bias with little change looks the same</source>
        <translation>Die Verhältnisse von {0} laufen denen von {1} entgegen (r = {2}): Prüfen Sie, welche Probe in welchem Farbstoff ist. Ein starker Farbstoffeffekt bei geringer Änderung sieht ebenso aus</translation>
    </message>
    <message>
        <source>the same sample is in every dye, so there is nothing to compare</source>
        <translation>in jedem Farbstoff ist dieselbe Probe; es gibt nichts zu vergleichen</translation>
    </message>
    <message>
        <source>the samples are {0}: give the contrast to test, as A/B</source>
        <translation>die Proben sind {0}: Geben Sie den zu testenden Kontrast als A/B an</translation>
    </message>
    <message>
        <source>the contrast {0} is not of the form A/B for two of the samples: {1}</source>
        <translation>der Kontrast {0} hat nicht die Form A/B mit zwei der Proben: {1}</translation>
    </message>
    <message>
        <source>holds the same data as {0}: one slide cannot count twice</source>
        <translation>enthält dieselben Daten wie {0}: Ein Slide kann nicht doppelt zählen</translation>
    </message>
    <message>
        <source>the annotation knows none of the {0} genes by ID or name</source>
        <translation>die Annotation kennt keines der {0} Gene nach ID oder Name</translation>
    </message>
    <message>
        <source>The annotation knows only {0} of the {1} genes</source>
        <translation>Die Annotation kennt nur {0} der {1} Gene</translation>
    </message>
    <message>
        <source>{0} needs slides that compare the two samples in both dye orientations</source>
        <translation>{0} braucht Slides, die die beiden Proben in beiden Farbstoffrichtungen vergleichen</translation>
    </message>
    <message>
        <source>Fs needs {0} noise spots on each slide, and slide {1} has {2}</source>
        <translation>Fs braucht {0} Rausch-Spots auf jedem Slide, und Slide {1} hat {2}</translation>
    </message>
    <message>
        <source>has the ID {0} at {1}, where {2} has {3}</source>
        <translation>hat die ID {0} bei {1}, wo {2} {3} hat</translation>
    </message>
    <message>
        <source>has {0} rows without an ID and {1} has {2}, and without Row and Column headings in both they cannot be matched</source>
        <translation>hat {0} Zeilen ohne ID und {1} hat {2}; ohne die Spalten Row und Column in beiden lassen sie sich nicht zuordnen</translation>
    </message>
    <message>
        <source>The sampler has not converged (R-hat up to {0}, and as few as {1} effective samples), so its probabilities are rough: ask for more samples</source>
        <translation>Der Sampler ist nicht konvergiert (R-hat bis {0}, teils nur {1} effektive Ziehungen); seine Wahrscheinlichkeiten sind daher grob: Fordern Sie mehr Ziehungen an</translation>
    </message>
    <message>
        <source>Spots left out as outliers among their replicates: {0}</source>
        <translation>Als Ausreißer unter ihren Replikaten ausgelassene Spots: {0}</translation>
    </message>
    <message>
        <source>Trying {0}</source>
        <translation>{0} wird ausprobiert</translation>
    </message>
    <message>
        <source>those spots are too close together, or in one line, for a block of {0} x {1}</source>
        <translation>diese Spots liegen für einen Block von {0} x {1} zu dicht beieinander oder auf einer Linie</translation>
    </message>
    <message>
        <source>no array of spots was found in it</source>
        <translation>darin wurde kein Array von Spots gefunden</translation>
    </message>
    <message>
        <source>its blocks have more rows of spots than the layout&apos;s {0}</source>
        <translation>seine Blöcke haben mehr Spot-Zeilen als die {0} des Layouts</translation>
    </message>
    <message>
        <source>its blocks have more columns of spots than the layout&apos;s {0}</source>
        <translation>seine Blöcke haben mehr Spot-Spalten als die {0} des Layouts</translation>
    </message>
    <message>
        <source>{0} has dark spots on a light ground, so its counts are measured down from white</source>
        <translation>{0} hat dunkle Spots auf hellem Grund; seine Werte werden daher von Weiß abwärts gemessen</translation>
    </message>
    <message>
        <source>{0}: channels {1} px apart were brought into register</source>
        <translation>{0}: Um {1} px versetzte Kanäle wurden zur Deckung gebracht</translation>
    </message>
    <message>
        <source>is not a GMT: no line has a set&apos;s name, a description and genes</source>
        <translation>ist keine GMT-Datei: Keine Zeile enthält Name, Beschreibung und Gene eines Satzes</translation>
    </message>
    <message>
        <source>is not an OBO file: it has no [Term]</source>
        <translation>ist keine OBO-Datei: Sie enthält kein [Term]</translation>
    </message>
    <message>
        <source>is not a GAF or a gene-to-term table: no row has a gene and then a term such as GO:0006364</source>
        <translation>ist weder eine GAF-Datei noch eine Gen-Term-Tabelle: Keine Zeile hat ein Gen und danach einen Term wie GO:0006364</translation>
    </message>
    <message>
        <source>{0} terms of {1} are not in {2}, so they have no names and are not passed up</source>
        <translation>{0} Terme aus {1} fehlen in {2}; sie haben daher keine Namen und werden nicht nach oben vererbt</translation>
    </message>
    <message>
        <source>the header line of block {0} should hold x, y, diameter, columns, column pitch, rows and row pitch</source>
        <translation>die Kopfzeile von Block {0} sollte x, y, Durchmesser, Spalten, Spaltenabstand, Zeilen und Zeilenabstand enthalten</translation>
    </message>
    <message>
        <source>is not a GAL: no line has the headings Row, Column and ID</source>
        <translation>ist keine GAL-Datei: Keine Zeile hat die Überschriften Row, Column und ID</translation>
    </message>
    <message>
        <source>{0} is listed twice</source>
        <translation>{0} ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>lists block {0} but not block {1}</source>
        <translation>führt Block {0} auf, aber nicht Block {1}</translation>
    </message>
    <message>
        <source>is not an annotation file: no line has the heading UID</source>
        <translation>ist keine Annotationsdatei: Keine Zeile hat die Überschrift UID</translation>
    </message>
    <message>
        <source>has none of the UIDs of {0}</source>
        <translation>hat keine der UIDs von {0}</translation>
    </message>
    <message>
        <source>is not a scan: it is no TIFF, JPEG or PNG</source>
        <translation>ist kein Scan: weder TIFF noch JPEG noch PNG</translation>
    </message>
    <message>
        <source>has {0} x {1} pixels, and the limit is {2} million</source>
        <translation>hat {0} x {1} Pixel; die Grenze liegt bei {2} Millionen</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>kann nicht gelesen werden: {0}</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is not a list of known genes: no line has the headings ID and Truth</source>
        <translation>ist keine Liste bekannter Gene: Keine Zeile hat die Überschriften ID und Truth</translation>
    </message>
    <message>
        <source>needs an ID, and positive or negative where it has &quot;{0}&quot;</source>
        <translation>braucht eine ID sowie positive oder negative anstelle von „{0}“</translation>
    </message>
    <message>
        <source>cannot be written: {0}</source>
        <translation>kann nicht geschrieben werden: {0}</translation>
    </message>
    <message>
        <source>is open in another program. Close it there, and try again</source>
        <translation>ist in einem anderen Programm geöffnet. Schließen Sie die Datei dort und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>cannot be made a folder: {0}</source>
        <translation>kann nicht als Ordner angelegt werden: {0}</translation>
    </message>
    <message>
        <source>is one of the inputs, and will not be replaced</source>
        <translation>ist eine der Eingabedateien und wird nicht ersetzt</translation>
    </message>
    <message>
        <source>is a folder or a device, where a file was to be written</source>
        <translation>ist ein Ordner oder ein Gerät, wo eine Datei geschrieben werden sollte</translation>
    </message>
    <message>
        <source>the JPEG is cut short or damaged ({0})</source>
        <translation>das JPEG ist abgeschnitten oder beschädigt ({0})</translation>
    </message>
    <message>
        <source>the PNG is cut short or damaged ({0})</source>
        <translation>das PNG ist abgeschnitten oder beschädigt ({0})</translation>
    </message>
    <message>
        <source>{0} was given as {1}, but its tags or name say {2}</source>
        <translation>{0} wurde als {1} angegeben, aber seine Tags oder sein Name sagen {2}</translation>
    </message>
    <message>
        <source>has {0} pages, and their tags do not say which is {1}</source>
        <translation>hat {0} Seiten, und ihre Tags sagen nicht, welche {1} ist</translation>
    </message>
    <message>
        <source>its tags do not say which page is which dye; give --first-page cy3 or cy5</source>
        <translation>die Tags sagen nicht, welche Seite welcher Farbstoff ist; geben Sie --first-page cy3 oder cy5 an</translation>
    </message>
    <message>
        <source>has more than one page of {0}</source>
        <translation>hat mehr als eine Seite mit {0}</translation>
    </message>
    <message>
        <source>has several pages, where a counterstain has one</source>
        <translation>hat mehrere Seiten; eine Gegenfärbung hat nur eine</translation>
    </message>
    <message>
        <source>has {0} x {1} pixels, but the slide&apos;s other scan has {2} x {3}</source>
        <translation>hat {0} x {1} Pixel, der andere Scan des Slides aber {2} x {3}</translation>
    </message>
    <message>
        <source>holds {0} slides, where one was expected</source>
        <translation>enthält {0} Slides; erwartet wurde eines</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not one of {1}</source>
        <translation>„{0}“ ist keines von {1}</translation>
    </message>
    <message>
        <source>is not a SpotTypes file: no line has the heading SpotType</source>
        <translation>ist keine SpotTypes-Datei: Keine Zeile hat die Überschrift SpotType</translation>
    </message>
    <message>
        <source>no type under SpotType</source>
        <translation>kein Typ unter SpotType</translation>
    </message>
    <message>
        <source>{0} is not a format that this table can be written in; use {1}</source>
        <translation>{0} ist kein Format, in dem diese Tabelle geschrieben werden kann; verwenden Sie {1}</translation>
    </message>
    <message>
        <source>no sample under {0}</source>
        <translation>keine Probe unter {0}</translation>
    </message>
    <message>
        <source>no file name, or one for only one dye</source>
        <translation>kein Dateiname oder nur einer für einen Farbstoff</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; under Blocks is not of the form 1-12; if a spreadsheet made a date of it, write 1:12</source>
        <translation>„{0}“ unter Blocks hat nicht die Form 1-12; falls eine Tabellenkalkulation ein Datum daraus gemacht hat, schreiben Sie 1:12</translation>
    </message>
    <message>
        <source>has more than one column headed {0}</source>
        <translation>hat mehr als eine Spalte mit der Überschrift {0}</translation>
    </message>
    <message>
        <source>the file ends in the middle of a row</source>
        <translation>die Datei endet mitten in einer Zeile</translation>
    </message>
    <message>
        <source>{0} cells under {1} headings</source>
        <translation>{0} Zellen unter {1} Überschriften</translation>
    </message>
    <message>
        <source>has headings but no rows</source>
        <translation>hat Überschriften, aber keine Zeilen</translation>
    </message>
    <message>
        <source>the mark in &quot;{0}&quot; under {1} could mark decimals or thousands; save the file without thousands separators and with decimal points</source>
        <translation>das Zeichen in „{0}“ unter {1} könnte Dezimalstellen oder Tausender abtrennen; speichern Sie die Datei ohne Tausendertrennzeichen und mit Dezimalpunkten</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; under {1} is not a number</source>
        <translation>„{0}“ unter {1} ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; under {1} is not a whole number from 1</source>
        <translation>„{0}“ unter {1} ist keine ganze Zahl ab 1</translation>
    </message>
    <message>
        <source>line {0}: {1}</source>
        <translation>Zeile {0}: {1}</translation>
    </message>
    <message>
        <source>the TIFF is cut short or damaged ({0})</source>
        <translation>das TIFF ist abgeschnitten oder beschädigt ({0})</translation>
    </message>
    <message>
        <source>has {0}-bit pixels of a kind that is not supported</source>
        <translation>hat {0}-Bit-Pixel einer nicht unterstützten Art</translation>
    </message>
    <message>
        <source>an Excel file cannot be made: {0}</source>
        <translation>eine Excel-Datei kann nicht erstellt werden: {0}</translation>
    </message>
    <message>
        <source>the scans have under {0} unsaturated spots in common, too few to calibrate them</source>
        <translation>die Scans haben weniger als {0} ungesättigte Spots gemeinsam, zu wenige zum Kalibrieren</translation>
    </message>
    <message>
        <source>the scans do not rise and fall together, so they are not of one slide</source>
        <translation>die Scans steigen und fallen nicht gemeinsam, stammen also nicht von einem Slide</translation>
    </message>
    <message>
        <source>has {0} x {1} pixels, but the slide&apos;s first scan has {2} x {3}</source>
        <translation>hat {0} x {1} Pixel, der erste Scan des Slides aber {2} x {3}</translation>
    </message>
    <message>
        <source>has {0} of their {1} spots</source>
        <translation>hat {0} ihrer {1} Spots</translation>
    </message>
    <message>
        <source>is not of the same slide as the other scans: {0}</source>
        <translation>stammt nicht vom selben Slide wie die anderen Scans: {0}</translation>
    </message>
    <message>
        <source>holds the same values as {0}: one scan cannot count twice</source>
        <translation>enthält dieselben Werte wie {0}: Ein Scan kann nicht doppelt zählen</translation>
    </message>
    <message>
        <source>is not a scan of the same slide as {0}: their backgrounds or their spots differ too much (bright spots by {1}%)</source>
        <translation>ist kein Scan desselben Slides wie {0}: Hintergründe oder Spots unterscheiden sich zu sehr (helle Spots um {1}%)</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Stichproben werden gezogen</translation>
    </message>
    <message>
        <source>Measuring spots</source>
        <translation>Spots werden gemessen</translation>
    </message>
    <message>
        <source>Not called at any threshold: its replicates do not agree on the direction.</source>
        <translation>Bei keiner Schwelle ausgewählt: Seine Replikate stimmen in der Richtung nicht überein.</translation>
    </message>
    <message>
        <source>Not called at any threshold: a replicate lies no further out than the noise&apos;s mean.</source>
        <translation>Bei keiner Schwelle ausgewählt: Ein Replikat liegt nicht weiter außen als der Mittelwert des Rauschens.</translation>
    </message>
    <message>
        <source>Not called at any threshold: a replicate is under the cutoff rank in both dyes.</source>
        <translation>Bei keiner Schwelle ausgewählt: Ein Replikat liegt in beiden Farbstoffen unter dem Grenzrang.</translation>
    </message>
    <message>
        <source>Not called at any threshold: none of its spots has signal.</source>
        <translation>Bei keiner Schwelle ausgewählt: Keiner seiner Spots hat Signal.</translation>
    </message>
    <message>
        <source>Not tested: it needs a usable spot in each dye orientation.</source>
        <translation>Nicht getestet: Es braucht in jeder Farbstoffrichtung einen brauchbaren Spot.</translation>
    </message>
    <message>
        <source>Not tested: its {0} usable spots are too few for this design.</source>
        <translation>Nicht getestet: Seine {0} brauchbaren Spots sind für dieses Design zu wenige.</translation>
    </message>
    <message>
        <source>Called: its replicates agree, and their mean margin of {0} is above n = {1}.</source>
        <translation>Ausgewählt: Seine Replikate stimmen überein, und ihr mittlerer Abstand von {0} liegt über n = {1}.</translation>
    </message>
    <message>
        <source>Not called: its mean margin of {0} is not above n = {1}.</source>
        <translation>Nicht ausgewählt: Sein mittlerer Abstand von {0} liegt nicht über n = {1}.</translation>
    </message>
    <message>
        <source>Called: it lies {0} SDs from genes of like intensity, above n = {1}.</source>
        <translation>Ausgewählt: Es liegt {0} SD von Genen ähnlicher Intensität entfernt, über n = {1}.</translation>
    </message>
    <message>
        <source>Not called: it lies {0} SDs from genes of like intensity, not above n = {1}.</source>
        <translation>Nicht ausgewählt: Es liegt {0} SD von Genen ähnlicher Intensität entfernt, nicht über n = {1}.</translation>
    </message>
    <message>
        <source>Called: its replicates agree, and their least margin of {0} is above n = {1}.</source>
        <translation>Ausgewählt: Seine Replikate stimmen überein, und ihr kleinster Abstand von {0} liegt über n = {1}.</translation>
    </message>
    <message>
        <source>Not called: its least margin of {0} is not above n = {1}.</source>
        <translation>Nicht ausgewählt: Sein kleinster Abstand von {0} liegt nicht über n = {1}.</translation>
    </message>
    <message>
        <source>Called: its {0}-fold change reaches {1}.</source>
        <translation>Ausgewählt: Seine {0}-fache Änderung erreicht {1}.</translation>
    </message>
    <message>
        <source>Not called: its {0}-fold change is under {1}.</source>
        <translation>Nicht ausgewählt: Seine {0}-fache Änderung liegt unter {1}.</translation>
    </message>
    <message>
        <source>Called: it has changed with a probability of {0}, which gives an FDR of {1}, under {2}.</source>
        <translation>Ausgewählt: Es hat sich mit einer Wahrscheinlichkeit von {0} geändert; das ergibt eine FDR von {1}, unter {2}.</translation>
    </message>
    <message>
        <source>Not called: it has changed with a probability of {0}, which gives an FDR of {1}, not under {2}.</source>
        <translation>Nicht ausgewählt: Es hat sich mit einer Wahrscheinlichkeit von {0} geändert; das ergibt eine FDR von {1}, nicht unter {2}.</translation>
    </message>
    <message>
        <source>Called: its score of {0} gives an FDR of {1}, under {2}.</source>
        <translation>Ausgewählt: Sein Wert von {0} ergibt eine FDR von {1}, unter {2}.</translation>
    </message>
    <message>
        <source>Not called: its score of {0} gives an FDR of {1}, not under {2}.</source>
        <translation>Nicht ausgewählt: Sein Wert von {0} ergibt eine FDR von {1}, nicht unter {2}.</translation>
    </message>
    <message>
        <source>Called: its log odds of change, {0}, are above {1}.</source>
        <translation>Ausgewählt: Seine Log-Odds einer Änderung, {0}, liegen über {1}.</translation>
    </message>
    <message>
        <source>Not called: its log odds of change, {0}, are not above {1}.</source>
        <translation>Nicht ausgewählt: Seine Log-Odds einer Änderung, {0}, liegen nicht über {1}.</translation>
    </message>
    <message>
        <source>has no Row and Column headings, and its {0} rows are not the layout&apos;s {1}</source>
        <translation>hat keine Spalten Row und Column, und seine {0} Zeilen sind nicht die {1} des Layouts</translation>
    </message>
    <message>
        <source>has the ID {0} at {1}, where the layout has {2}</source>
        <translation>hat die ID {0} bei {1}, wo das Layout {2} hat</translation>
    </message>
    <message>
        <source>{0} lies outside the layout</source>
        <translation>{0} liegt außerhalb des Layouts</translation>
    </message>
    <message>
        <source>its blocks have more than {0} positions</source>
        <translation>seine Blöcke haben mehr als {0} Positionen</translation>
    </message>
    <message>
        <source>it has blocks of {0} rows and {1} columns, more than the layout {2}</source>
        <translation>es hat Blöcke mit {0} Zeilen und {1} Spalten, mehr als das Layout {2}</translation>
    </message>
    <message>
        <source>block {0}, row {1}, column {2}</source>
        <translation>Block {0}, Zeile {1}, Spalte {2}</translation>
    </message>
    <message>
        <source>its ratios have no spread to scale by</source>
        <translation>seine Verhältnisse haben keine Streuung, nach der skaliert werden könnte</translation>
    </message>
    <message>
        <source>has too few usable spots for quantiles</source>
        <translation>hat zu wenige brauchbare Spots für Quantile</translation>
    </message>
    <message>
        <source>has {0} measured spots of the type {1}, and 3 are needed to take the background from; a SpotTypes file can name more</source>
        <translation>hat {0} gemessene Spots vom Typ {1}; für den Hintergrund werden 3 gebraucht. Eine SpotTypes-Datei kann weitere benennen</translation>
    </message>
    <message>
        <source>has too few different {0} values for normexp</source>
        <translation>hat zu wenige verschiedene {0}-Werte für normexp</translation>
    </message>
    <message>
        <source>has {0} usable spots of the type control, and {1} are needed to normalise on; a SpotTypes file can name more</source>
        <translation>hat {0} brauchbare Spots vom Typ control; zum Normalisieren werden {1} gebraucht. Eine SpotTypes-Datei kann weitere benennen</translation>
    </message>
    <message>
        <source>{0}: {1} of {2} blocks have under {3} spots to fit on, and are normalised by the whole slide</source>
        <translation>{0}: {1} von {2} Blöcken haben weniger als {3} Spots für die Anpassung und werden anhand des ganzen Slides normalisiert</translation>
    </message>
    <message>
        <source>{0} has only {1} spots to fit on, and is normalised by their median</source>
        <translation>{0} hat nur {1} Spots für die Anpassung und wird mit deren Median normalisiert</translation>
    </message>
    <message>
        <source>{0} is lopsided: {1}% of its spots are over twice as bright in {2}, and {3}% in {4}. If so many genes really change one way, normalise on controls or on the invariant set</source>
        <translation>{0} ist einseitig: {1}% seiner Spots sind in {2} mehr als doppelt so hell, und {3}% in {4}. Wenn sich wirklich so viele Gene in eine Richtung ändern, normalisieren Sie auf Kontrollen oder auf die invariante Menge</translation>
    </message>
    <message>
        <source>with {0} dyes, {1} conditions need at least {2} arrays, or their differences cannot be told from those of the dyes</source>
        <translation>mit {0} Farbstoffen brauchen {1} Bedingungen mindestens {2} Arrays, sonst sind ihre Unterschiede nicht von denen der Farbstoffe zu trennen</translation>
    </message>
    <message>
        <source>no design was found that estimates every difference; at least {0} arrays are needed</source>
        <translation>es wurde kein Design gefunden, das jeden Unterschied schätzt; mindestens {0} Arrays werden gebraucht</translation>
    </message>
    <message>
        <source>the project cannot be read or written: {0}</source>
        <translation>das Projekt kann nicht gelesen oder geschrieben werden: {0}</translation>
    </message>
    <message>
        <source>is not the genes.tsv of spotcheck analyse: no line has the headings id and call</source>
        <translation>ist nicht die genes.tsv von spotcheck analyse: Keine Zeile hat die Überschriften id und call</translation>
    </message>
    <message>
        <source>holds only called genes; give genes.tsv, for the list is tested against all the genes that were measured</source>
        <translation>enthält nur ausgewählte Gene; geben Sie genes.tsv an, denn die Liste wird gegen alle gemessenen Gene getestet</translation>
    </message>
    <message>
        <source>holds {0} targets files; open the one that you want</source>
        <translation>enthält {0} Targets-Dateien; öffnen Sie die gewünschte</translation>
    </message>
    <message>
        <source>holds no scans, tables of spots or targets file</source>
        <translation>enthält keine Scans, Spot-Tabellen oder Targets-Datei</translation>
    </message>
    <message>
        <source>could go with any of several GALs; open it with its own</source>
        <translation>könnte zu mehreren GAL-Dateien gehören; öffnen Sie sie mit ihrer eigenen</translation>
    </message>
    <message>
        <source>Reading {0}</source>
        <translation>{0} wird gelesen</translation>
    </message>
    <message>
        <source>is not a scan, as the slide&apos;s other file is</source>
        <translation>ist im Gegensatz zur anderen Datei des Slides kein Scan</translation>
    </message>
    <message>
        <source>Reading tables</source>
        <translation>Tabellen werden gelesen</translation>
    </message>
    <message>
        <source>the project is damaged: {0}</source>
        <translation>das Projekt ist beschädigt: {0}</translation>
    </message>
    <message>
        <source>the project is damaged: a slide has more blocks than its grid</source>
        <translation>das Projekt ist beschädigt: Ein Slide hat mehr Blöcke als sein Raster</translation>
    </message>
    <message>
        <source>Until there are a good and a bad label for {0} to learn from, {1} judges the spots</source>
        <translation>Bis {0} aus einem guten und einem schlechten Label lernen kann, beurteilt {1} die Spots</translation>
    </message>
    <message>
        <source>no slide with spots is included in the analysis</source>
        <translation>kein Slide mit Spots ist in die Analyse einbezogen</translation>
    </message>
    <message>
        <source>Normalising</source>
        <translation>Normalisierung läuft</translation>
    </message>
    <message>
        <source>Calling genes</source>
        <translation>Gene werden ausgewählt</translation>
    </message>
    <message>
        <source>is not a Spotcheck project</source>
        <translation>ist kein Spotcheck-Projekt</translation>
    </message>
    <message>
        <source>was saved by a newer Spotcheck, and cannot be read by this one</source>
        <translation>wurde von einem neueren Spotcheck gespeichert und kann von diesem nicht gelesen werden</translation>
    </message>
    <message>
        <source>has been moved or deleted</source>
        <translation>wurde verschoben oder gelöscht</translation>
    </message>
    <message>
        <source>is no longer there</source>
        <translation>ist nicht mehr vorhanden</translation>
    </message>
    <message>
        <source>has changed since its spots were measured, so it is not shown under them</source>
        <translation>hat sich seit der Messung der Spots geändert und wird daher nicht unter ihnen gezeigt</translation>
    </message>
    <message>
        <source>does not have the content of any file that is missing</source>
        <translation>hat nicht den Inhalt einer der fehlenden Dateien</translation>
    </message>
    <message>
        <source>is in the scan set {0}, but has another sample in {1} than {2}</source>
        <translation>gehört zum Scan-Satz {0}, hat aber in {1} eine andere Probe als {2}</translation>
    </message>
    <message>
        <source>The scans do not say which dye they hold, and are read as Cy3</source>
        <translation>Die Scans sagen nicht, welchen Farbstoff sie enthalten, und werden als Cy3 gelesen</translation>
    </message>
    <message>
        <source>neither its tags nor its name say which dye it holds</source>
        <translation>weder Tags noch Name sagen, welchen Farbstoff sie enthält</translation>
    </message>
    <message>
        <source>holds both dyes, where other scans hold one</source>
        <translation>enthält beide Farbstoffe, andere Scans nur einen</translation>
    </message>
    <message>
        <source>is the other dye of {0}; two or more scans of each dye are needed</source>
        <translation>ist der andere Farbstoff von {0}; von jedem Farbstoff werden mindestens zwei Scans gebraucht</translation>
    </message>
    <message>
        <source>no longer has the blocks of this slide&apos;s grid</source>
        <translation>hat nicht mehr die Blöcke des Rasters dieses Slides</translation>
    </message>
    <message>
        <source>{0}: doubtful blocks, whose grid may be a row or a column off: number {1}</source>
        <translation>{0}: fragliche Blöcke, deren Raster um eine Zeile oder Spalte verschoben sein kann: Nr. {1}</translation>
    </message>
    <message>
        <source>{0}: spots that are saturated in every scan, and so have only a lower bound: {1}</source>
        <translation>{0}: Spots, die in jedem Scan gesättigt sind und daher nur eine Untergrenze haben: {1}</translation>
    </message>
    <message>
        <source>{0}: labels with no spot under them, which are kept but not used: {1}</source>
        <translation>{0}: Labels ohne Spot darunter, die erhalten bleiben, aber nicht verwendet werden: {1}</translation>
    </message>
    <message>
        <source>no spot on a scan has a label</source>
        <translation>kein Spot auf einem Scan hat ein Label</translation>
    </message>
    <message>
        <source>has no slide in common with this project</source>
        <translation>hat kein Slide mit diesem Projekt gemeinsam</translation>
    </message>
    <message>
        <source>is not a GPR with flags</source>
        <translation>ist keine GPR-Datei mit Flags</translation>
    </message>
    <message>
        <source>{0} is not as on this slide</source>
        <translation>{0} ist nicht wie auf diesem Slide</translation>
    </message>
    <message>
        <source>Measuring simulated slides</source>
        <translation>Simulierte Slides werden gemessen</translation>
    </message>
    <message>
        <source>has no headings scan and weight</source>
        <translation>hat nicht die Überschriften scan und weight</translation>
    </message>
    <message>
        <source>there is no such spot on the scan, or no such label</source>
        <translation>auf dem Scan gibt es diesen Spot nicht, oder es gibt dieses Label nicht</translation>
    </message>
    <message>
        <source>the project is damaged: a label has no grade or no place</source>
        <translation>das Projekt ist beschädigt: Ein Label hat keine Note oder keinen Ort</translation>
    </message>
    <message>
        <source>is a second {0} file of the slide in {1}</source>
        <translation>ist eine zweite {0}-Datei des Slides in {1}</translation>
    </message>
    <message>
        <source>cannot be opened together with {0}</source>
        <translation>kann nicht zusammen mit {0} geöffnet werden</translation>
    </message>
    <message>
        <source>is not a scan, a GAL, a table of spots, a targets file, a model or a project</source>
        <translation>ist weder Scan noch GAL, Spot-Tabelle, Targets-Datei, Modell oder Projekt</translation>
    </message>
    <message>
        <source>the slide has no spots, for it has no grid yet</source>
        <translation>das Slide hat keine Spots, weil es noch kein Raster hat</translation>
    </message>
    <message>
        <source>{0} was given as {1}, but its header or name says {2}</source>
        <translation>{0} wurde als {1} angegeben, aber Kopf oder Name sagen {2}</translation>
    </message>
    <message>
        <source>has {0} spots, but {1} has {2}</source>
        <translation>hat {0} Spots, {1} aber {2}</translation>
    </message>
    <message>
        <source>has the ID {0} at {1}, where {2} has {3} at {4}</source>
        <translation>hat die ID {0} bei {1}, wo {2} {3} bei {4} hat</translation>
    </message>
    <message>
        <source>holds the same values as {0}, so they are not two dyes</source>
        <translation>enthält dieselben Werte wie {0}; es sind also nicht zwei Farbstoffe</translation>
    </message>
    <message>
        <source>{0} does not say which dye it holds, and is read as Cy3</source>
        <translation>{0} sagt nicht, welchen Farbstoff sie enthält, und wird als Cy3 gelesen</translation>
    </message>
    <message>
        <source>comparing classifiers needs two good and two bad labels, and there are {0} and {1}</source>
        <translation>der Vergleich der Klassifikatoren braucht zwei gute und zwei schlechte Labels; vorhanden sind {0} und {1}</translation>
    </message>
    <message>
        <source>the {0} classifier needs at least one good and one bad label</source>
        <translation>der Klassifikator {0} braucht mindestens ein gutes und ein schlechtes Label</translation>
    </message>
    <message>
        <source>names an unknown feature</source>
        <translation>nennt ein unbekanntes Merkmal</translation>
    </message>
    <message>
        <source>has two tables for {0}</source>
        <translation>hat zwei Tabellen für {0}</translation>
    </message>
    <message>
        <source>the parent of {0} must be an earlier node with no parent and no other child</source>
        <translation>der Elternknoten von {0} muss ein früherer Knoten ohne Elternknoten und ohne weiteres Kind sein</translation>
    </message>
    <message>
        <source>the table of {0} needs rising cuts, and a positive count for each state</source>
        <translation>die Tabelle von {0} braucht steigende Grenzen und eine positive Anzahl für jeden Zustand</translation>
    </message>
    <message>
        <source>the SDs of {0} must be positive</source>
        <translation>die SD von {0} müssen positiv sein</translation>
    </message>
    <message>
        <source>a branch of its tree must lead to later ones, and a leaf hold counts</source>
        <translation>ein Zweig seines Baums muss zu späteren führen und ein Blatt Anzahlen enthalten</translation>
    </message>
    <message>
        <source>its tree is empty</source>
        <translation>sein Baum ist leer</translation>
    </message>
    <message>
        <source>is not a Spotcheck model</source>
        <translation>ist kein Spotcheck-Modell</translation>
    </message>
    <message>
        <source>names an unknown classifier</source>
        <translation>nennt einen unbekannten Klassifikator</translation>
    </message>
    <message>
        <source>its prior_good and cut must be between 0 and 1</source>
        <translation>prior_good und cut müssen zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>is not a Spotcheck model: {0}</source>
        <translation>ist kein Spotcheck-Modell: {0}</translation>
    </message>
    <message>
        <source>{0}% of its spots have no signal</source>
        <translation>{0}% seiner Spots haben kein Signal</translation>
    </message>
    <message>
        <source>{0} is {1} times as bright as the other dye</source>
        <translation>{0} ist {1}-mal so hell wie der andere Farbstoff</translation>
    </message>
    <message>
        <source>{0}% of its spots are bad</source>
        <translation>{0}% seiner Spots sind schlecht</translation>
    </message>
    <message>
        <source>{0}% of its spots are saturated</source>
        <translation>{0}% seiner Spots sind gesättigt</translation>
    </message>
    <message>
        <source>it has no grid</source>
        <translation>es hat kein Raster</translation>
    </message>
    <message>
        <source>the check needs some spots that are bad and some that are not</source>
        <translation>die Prüfung braucht sowohl schlechte als auch nicht schlechte Spots</translation>
    </message>
    <message>
        <source>Deleting spots at random</source>
        <translation>Spots werden zufällig entfernt</translation>
    </message>
    <message>
        <source>is not from the simulator, and will not be replaced; choose another folder</source>
        <translation>stammt nicht vom Simulator und wird nicht ersetzt; wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>{0} is not a format that a plot can be saved in; use .png, .svg or .pdf</source>
        <translation>{0} ist kein Format, in dem ein Diagramm gespeichert werden kann; verwenden Sie .png, .svg oder .pdf</translation>
    </message>
    <message>
        <source>is open in another Spotcheck window, on {0}. Close it there first, so that neither undoes the other&apos;s work</source>
        <translation>ist in einem anderen Spotcheck-Fenster auf {0} geöffnet. Schließen Sie es zuerst dort, damit keines die Arbeit des anderen überschreibt</translation>
    </message>
    <message>
        <source>there is no gene list</source>
        <translation>es gibt keine Genliste</translation>
    </message>
    <message>
        <source>Drawing {0}</source>
        <translation>{0} wird gezeichnet</translation>
    </message>
    <message>
        <source>is not the name of a report; use .html or .pdf</source>
        <translation>ist kein Name für einen Bericht; verwenden Sie .html oder .pdf</translation>
    </message>
    <message>
        <source>is a SpotTypes file: open it with or after the slides that it describes</source>
        <translation>ist eine SpotTypes-Datei: Öffnen Sie sie mit oder nach den Slides, die sie beschreibt</translation>
    </message>
    <message>
        <source>is a GAL: open it together with the scans or tables that it describes</source>
        <translation>ist eine GAL-Datei: Öffnen Sie sie zusammen mit den Scans oder Tabellen, die sie beschreibt</translation>
    </message>
    <message>
        <source>{0} is not of the form 4x4:19x21</source>
        <translation>{0} hat nicht die Form 4x4:19x21</translation>
    </message>
    <message>
        <source>has a line of more than {0} MB</source>
        <translation>hat eine Zeile von mehr als {0} MB</translation>
    </message>
    <message>
        <source>has more than {0} rows</source>
        <translation>hat mehr als {0} Zeilen</translation>
    </message>
    <message>
        <source>some of its pixels are missing</source>
        <translation>ein Teil der Pixel fehlt</translation>
    </message>
    <message>
        <source>a block of its grid is impossible</source>
        <translation>ein Block seines Rasters ist unmöglich</translation>
    </message>
    <message>
        <source>its block is beyond the limit of {0}</source>
        <translation>sein Block liegt jenseits der Grenze von {0}</translation>
    </message>
    <message>
        <source>Cross-validating {0}</source>
        <translation>{0} wird kreuzvalidiert</translation>
    </message>
    <message>
        <source>{0}: page {1} names no dye or laser, and is not used</source>
        <translation>{0}: Seite {1} nennt weder Farbstoff noch Laser und wird nicht verwendet</translation>
    </message>
    <message>
        <source>has {0} channels, and the limit is {1}</source>
        <translation>hat {0} Kanäle, und die Grenze ist {1}</translation>
    </message>
    <message>
        <source>its {0} and {1} are the same image; give a one-colour scan as --cy3 or --cy5 alone</source>
        <translation>{0} und {1} sind dasselbe Bild; geben Sie einen einfarbigen Scan allein als --cy3 oder --cy5 an</translation>
    </message>
    <message>
        <source>has no foreground value in any channel</source>
        <translation>hat in keinem Kanal einen Vordergrundwert</translation>
    </message>
    <message>
        <source>holds {0} channels, and so is a slide of its own</source>
        <translation>enthält {0} Kanäle und ist daher ein eigenes Slide</translation>
    </message>
    <message>
        <source>has no channel {0}, but only {1}</source>
        <translation>hat keinen Kanal {0}, sondern nur {1}</translation>
    </message>
    <message>
        <source>does not hold the same channels as {0}</source>
        <translation>enthält nicht dieselben Kanäle wie {0}</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>Zeile {0}</translation>
    </message>
    <message>
        <source>another row</source>
        <translation>einer anderen Zeile</translation>
    </message>
    <message>
        <source>it is on {0} too. If it has several arrays, give each its own Blocks</source>
        <translation>es steht auch in {0}. Hat es mehrere Arrays, geben Sie jedem eigene Blocks</translation>
    </message>
    <message>
        <source>block {0} is on {1} too, and two arrays cannot share blocks</source>
        <translation>Block {0} steht auch in {1}, und zwei Arrays können keine Blöcke teilen</translation>
    </message>
    <message>
        <source>has no {0} values, so it gives no ratios. For intensities, leave out the columns Cy3 and Cy5</source>
        <translation>hat keine {0}-Werte und liefert daher keine Verhältnisse. Für Intensitäten lassen Sie die Spalten Cy3 und Cy5 weg</translation>
    </message>
    <message>
        <source>has no spots in blocks {0}</source>
        <translation>hat keine Spots in den Blöcken {0}</translation>
    </message>
    <message>
        <source>above-controls gives a list for each array, and enrichment needs one list</source>
        <translation>above-controls liefert eine Liste je Array, die Anreicherung braucht aber eine einzige</translation>
    </message>
    <message>
        <source>has no genes in that channel and contrast</source>
        <translation>hat in diesem Kanal und Kontrast keine Gene</translation>
    </message>
    <message>
        <source>has a list for each of {0}; choose one with {1}</source>
        <translation>hat je eine Liste für {0}; wählen Sie eine mit {1}</translation>
    </message>
    <message>
        <source>one sheet cannot hold both ratios and intensities</source>
        <translation>ein Blatt kann nicht zugleich Verhältnisse und Intensitäten enthalten</translation>
    </message>
    <message>
        <source>has the heading {0} but not {1}. Ratios need both, and intensities neither</source>
        <translation>hat die Überschrift {0}, aber nicht {1}. Verhältnisse brauchen beide, Intensitäten keine</translation>
    </message>
    <message>
        <source>no file name</source>
        <translation>kein Dateiname</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; under Channel is not a channel, such as cy3, cy5, w488 or ch1</source>
        <translation>„{0}“ unter Channel ist kein Kanal wie cy3, cy5, w488 oder ch1</translation>
    </message>
    <message>
        <source>is not a targets file: no line has the heading FileName, or FileNameCy3 and FileNameCy5</source>
        <translation>ist keine Targets-Datei: Keine Zeile hat die Überschrift FileName oder FileNameCy3 und FileNameCy5</translation>
    </message>
    <message>
        <source>is in the scan set {0}, but has another sample than {1}</source>
        <translation>gehört zur Scanserie {0}, hat aber eine andere Probe als {1}</translation>
    </message>
    <message>
        <source>Not called at any threshold: it is a control.</source>
        <translation>Bei keiner Schwelle gelistet: Es ist eine Kontrolle.</translation>
    </message>
    <message>
        <source>Called: it lies {0} SDs above the negative controls of its array, more than n = {1}.</source>
        <translation>Gelistet: Es liegt {0} SD über den Negativkontrollen seines Arrays, mehr als n = {1}.</translation>
    </message>
    <message>
        <source>Not called: it lies {0} SDs above the negative controls of its array, not more than n = {1}.</source>
        <translation>Nicht gelistet: Es liegt {0} SD über den Negativkontrollen seines Arrays, nicht mehr als n = {1}.</translation>
    </message>
    <message>
        <source>the median spot of {0} has no signal to scale by; normalise on controls, or not at all</source>
        <translation>der mittlere Spot von {0} hat kein Signal zum Skalieren; normalisieren Sie auf Kontrollen oder gar nicht</translation>
    </message>
    <message>
        <source>{0} has no sound, unsaturated spot of the type control to normalise on; a SpotTypes file can name some</source>
        <translation>{0} hat keinen intakten, ungesättigten Spot vom Typ control zum Normalisieren; eine SpotTypes-Datei kann welche benennen</translation>
    </message>
    <message>
        <source>The arrays are scaled to one median, since they have many probes and most have signal</source>
        <translation>Die Arrays werden auf einen Median skaliert, da sie viele Sonden haben und die meisten Signal zeigen</translation>
    </message>
    <message>
        <source>The arrays are scaled by their positive controls, since too few probes have signal for a median to be safe</source>
        <translation>Die Arrays werden nach ihren Positivkontrollen skaliert, da für einen sicheren Median zu wenige Sonden Signal zeigen</translation>
    </message>
    <message>
        <source>The arrays are not normalised: too few probes have signal for a median to be safe, and not every array has {0} sound positive controls. A SpotTypes file can name some</source>
        <translation>Die Arrays werden nicht normalisiert: Für einen sicheren Median zeigen zu wenige Sonden Signal, und nicht jedes Array hat {0} intakte Positivkontrollen. Eine SpotTypes-Datei kann welche benennen</translation>
    </message>
    <message>
        <source>Most probes of {0} have no signal, so normalising by {1} follows its noise</source>
        <translation>Die meisten Sonden von {0} zeigen kein Signal, daher folgt die Normalisierung mit {1} dem Rauschen</translation>
    </message>
    <message>
        <source>Normalisation within slides is for ratios, and has no effect on intensities</source>
        <translation>Die Normalisierung innerhalb der Slides gilt für Verhältnisse und wirkt nicht auf Intensitäten</translation>
    </message>
    <message>
        <source>Spots at or under their background, which have no logarithm and are missing: {0}. The background method glog keeps them</source>
        <translation>Spots auf oder unter ihrem Hintergrund, die keinen Logarithmus haben und fehlen: {0}. Die Hintergrundmethode glog behält sie</translation>
    </message>
    <message>
        <source>{0} is for intensities, and these are ratios of two dyes</source>
        <translation>{0} gilt für Intensitäten, dies sind aber Verhältnisse zweier Farbstoffe</translation>
    </message>
    <message>
        <source>{0} needs ratios of two dyes, and these are intensities</source>
        <translation>{0} braucht Verhältnisse zweier Farbstoffe, dies sind aber Intensitäten</translation>
    </message>
    <message>
        <source>{0} has {1} channels, and its ratios are of Cy5 and Cy3 alone</source>
        <translation>{0} hat {1} Kanäle; die Verhältnisse stammen allein aus Cy5 und Cy3</translation>
    </message>
    <message>
        <source>The layout repeats {0} times, and the repeats are taken as replicates of one sample. If each has a sample of its own, give each a row, with Blocks {1}, {2} and so on</source>
        <translation>Das Layout wiederholt sich {0}-mal; die Wiederholungen gelten als Replikate einer Probe. Hat jede eine eigene Probe, geben Sie jeder eine Zeile, mit Blocks {1}, {2} und so weiter</translation>
    </message>
    <message>
        <source>Some files name a dye and others none. They are analysed as one channel</source>
        <translation>Einige Dateien nennen einen Farbstoff, andere keinen. Sie werden als ein Kanal analysiert</translation>
    </message>
    <message>
        <source>the negative controls all have the same signal, so they show no noise to stand above</source>
        <translation>die Negativkontrollen haben alle dasselbe Signal und zeigen daher kein Rauschen zum Vergleich</translation>
    </message>
    <message>
        <source>There are no negative controls, so the blanks stand in for them. Any probe that is printed may bind more than bare glass does</source>
        <translation>Es gibt keine Negativkontrollen, daher treten die leeren Spots an ihre Stelle. Jede gedruckte Sonde kann mehr binden als blankes Glas</translation>
    </message>
    <message>
        <source>{0} has under {1} sound negative controls, so none of its probes is tested</source>
        <translation>{0} hat weniger als {1} intakte Negativkontrollen, daher wird keine seiner Sonden getestet</translation>
    </message>
    <message>
        <source>above-controls needs {0} negative controls or blanks on an array; a SpotTypes file can name them</source>
        <translation>above-controls braucht {0} Negativkontrollen oder leere Spots auf einem Array; eine SpotTypes-Datei kann sie benennen</translation>
    </message>
    <message>
        <source>above-controls judges each array alone, so the contrast {0} has no effect</source>
        <translation>above-controls beurteilt jedes Array für sich, daher wirkt der Kontrast {0} nicht</translation>
    </message>
    <message>
        <source>the sheet has no column that puts the arrays in groups, so nothing is compared. The filter above-controls needs none</source>
        <translation>das Blatt hat keine Spalte, die die Arrays in Gruppen teilt, daher wird nichts verglichen. Der Filter above-controls braucht keine</translation>
    </message>
    <message>
        <source>nothing is compared until a contrast is chosen, as A/B, from {0}</source>
        <translation>nichts wird verglichen, bis ein Kontrast als A/B gewählt ist, aus {0}</translation>
    </message>
    <message>
        <source>Left out of the comparison, since they have nothing under {0}: {1}</source>
        <translation>Nicht im Vergleich, da unter {0} nichts steht: {1}</translation>
    </message>
    <message>
        <source>the filters can be compared only on a contrast, and above-controls has none</source>
        <translation>die Filter lassen sich nur an einem Kontrast vergleichen, und above-controls hat keinen</translation>
    </message>
    <message>
        <source>its spots are cut short or corrupt</source>
        <translation>seine Spots sind abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>its sample sheet does not fit its slides</source>
        <translation>sein Probenblatt passt nicht zu seinen Slides</translation>
    </message>
    <message>
        <source>was gridded afresh, so an edit of its earlier grid is dropped</source>
        <translation>hat ein neues Raster erhalten, daher wird eine Änderung am früheren verworfen</translation>
    </message>
    <message>
        <source>the step cannot be undone: {0}</source>
        <translation>der Schritt lässt sich nicht rückgängig machen: {0}</translation>
    </message>
    <message>
        <source>{0} cannot be set for this array</source>
        <translation>{0} lässt sich für dieses Array nicht setzen</translation>
    </message>
    <message>
        <source>the clipboard has {0} rows of {1} cells, and this slide has {2} rows of {3} arrays</source>
        <translation>die Zwischenablage hat {0} Zeilen mit {1} Zellen, dieser Slide aber {2} Zeilen mit {3} Arrays</translation>
    </message>
    <message>
        <source>These values under {0} are groups of their own, on neither side of the contrast: {1}</source>
        <translation>Diese Werte unter {0} sind eigene Gruppen, auf keiner Seite des Kontrasts: {1}</translation>
    </message>
    <message>
        <source>it is on {0} too, and an empty cell under Blocks means the whole slide</source>
        <translation>es steht auch in {0}, und eine leere Zelle unter Blocks bedeutet den ganzen Slide</translation>
    </message>
    <message>
        <source>above-controls gives a list for each array, and a ranked list (rnk) needs one</source>
        <translation>above-controls liefert eine Liste je Array, eine Rangliste (rnk) braucht aber eine einzige</translation>
    </message>
    <message>
        <source>Samples that are on several arrays, which within a group count as technical replicates: {0}</source>
        <translation>Proben auf mehreren Arrays, die innerhalb einer Gruppe als technische Replikate zählen: {0}</translation>
    </message>
    <message>
        <source>{0} has {1} blocks, more than the other arrays: check that they hold one sample</source>
        <translation>{0} hat {1} Blöcke, mehr als die anderen Arrays: Prüfen Sie, ob sie eine einzige Probe tragen</translation>
    </message>
    <message>
        <source>in the contrast {0}, {1} fits both {2} and {3}: give it as {4}</source>
        <translation>im Kontrast {0} passt {1} sowohl zu {2} als auch zu {3}: Geben Sie es als {4} an</translation>
    </message>
    <message>
        <source>{0} does not hold numbers, so it gives no slope</source>
        <translation>{0} enthält keine Zahlen und ergibt daher keine Steigung</translation>
    </message>
    <message>
        <source>the sheet has no column {0}. It has {1}</source>
        <translation>die Probentabelle hat keine Spalte {0}. Sie hat {1}</translation>
    </message>
    <message>
        <source>{0} has no two different values to compare</source>
        <translation>{0} hat keine zwei verschiedenen Werte zum Vergleichen</translation>
    </message>
    <message>
        <source>the contrast {0} is not of the form A/B or (A/B)/(C/D) for values in the sheet. {1}</source>
        <translation>der Kontrast {0} hat nicht die Form A/B oder (A/B)/(C/D) mit Werten der Probentabelle. {1}</translation>
    </message>
    <message>
        <source>the contrast {0} names a group that no array with values is in</source>
        <translation>der Kontrast {0} nennt eine Gruppe, zu der kein Array mit Werten gehört</translation>
    </message>
    <message>
        <source>the contrast {0} has the same groups on both sides</source>
        <translation>der Kontrast {0} hat auf beiden Seiten dieselben Gruppen</translation>
    </message>
    <message>
        <source>no array has values for the contrast {0}</source>
        <translation>kein Array hat Werte für den Kontrast {0}</translation>
    </message>
    <message>
        <source>Not called at any threshold: it has values in only one dye orientation.</source>
        <translation>Bei keiner Schwelle erkannt: Es hat nur in einer Farbstoffrichtung Werte.</translation>
    </message>
    <message>
        <source>Not called at any threshold: its change is not clearly over the fold that is tested against.</source>
        <translation>Bei keiner Schwelle erkannt: Seine Änderung liegt nicht klar über dem Faktor, gegen den getestet wird.</translation>
    </message>
    <message>
        <source>{0} has the probes of {1} in other places, and keeps its own names</source>
        <translation>{0} hat die Sonden von {1} an anderen Stellen und behält die eigenen Namen</translation>
    </message>
    <message>
        <source>The contrast {0} has no replication: there are too few independent slides for a test. Genes are called by {1} alone, with no FDR</source>
        <translation>Der Kontrast {0} hat keine Wiederholung: Für einen Test gibt es zu wenige unabhängige Slides. Gene werden allein nach {1} erkannt, ohne FDR</translation>
    </message>
    <message>
        <source>fold change</source>
        <translation>Änderungsfaktor</translation>
    </message>
    <message>
        <source>{0} cannot be adjusted for, since it cannot be told from the contrast</source>
        <translation>{0} lässt sich nicht berücksichtigen, da es nicht vom Kontrast zu unterscheiden ist</translation>
    </message>
    <message>
        <source>the arrays cannot give the contrast {0}</source>
        <translation>die Arrays können den Kontrast {0} nicht liefern</translation>
    </message>
    <message>
        <source>These have the probes of {0} in other places, so they are taken as another print run and joined by ID: {1}</source>
        <translation>Diese haben die Sonden von {0} an anderen Stellen, gelten daher als anderer Drucklauf und werden nach ID verbunden: {1}</translation>
    </message>
    <message>
        <source>{0} cannot test {1} in this design, as weighted-t can</source>
        <translation>{0} kann {1} in diesem Design nicht testen, weighted-t dagegen schon</translation>
    </message>
    <message>
        <source>{0} cannot adjust for slides that share some of their samples, as weighted-t can</source>
        <translation>{0} kann Slides, die einige ihrer Proben teilen, nicht berücksichtigen, weighted-t dagegen schon</translation>
    </message>
    <message>
        <source>Without a dye swap, dye bias cannot be told from change</source>
        <translation>Ohne Farbstofftausch lässt sich Farbstoff-Bias nicht von einer Änderung unterscheiden</translation>
    </message>
    <message>
        <source>In {0}, the bulk of the genes differ by up to {1} times what their replicates predict. A hidden batch would do that, so only those that stand out from the bulk are called</source>
        <translation>In {0} unterscheidet sich die Masse der Gene um bis zum {1}-Fachen dessen, was ihre Wiederholungen erwarten lassen. Eine verborgene Charge hätte diese Wirkung, daher werden nur Gene erkannt, die aus der Masse herausragen</translation>
    </message>
    <message>
        <source>The contrast {0} has no replication, so its FDR rests on the noise of other arrays and says nothing of other samples</source>
        <translation>Der Kontrast {0} hat keine Wiederholung; seine FDR beruht daher auf dem Rauschen anderer Arrays und sagt nichts über andere Proben</translation>
    </message>
    <message>
        <source>the dyes are analysed as separate channels, since no chain of slides joins the groups</source>
        <translation>die Farbstoffe werden als getrennte Kanäle ausgewertet, da keine Kette von Slides die Gruppen verbindet</translation>
    </message>
    <message>
        <source>arrays that share a value under {0} are technical replicates</source>
        <translation>Arrays mit demselben Wert unter {0} sind technische Wiederholungen</translation>
    </message>
    <message>
        <source>{0} is adjusted for as a slope, as you asked</source>
        <translation>{0} wird wie gewünscht als Steigung berücksichtigt</translation>
    </message>
    <message>
        <source>{0} is adjusted for as a slope, since genes follow it</source>
        <translation>{0} wird als Steigung berücksichtigt, da Gene ihm folgen</translation>
    </message>
    <message>
        <source>{0} is adjusted for, as you asked</source>
        <translation>{0} wird wie gewünscht berücksichtigt</translation>
    </message>
    <message>
        <source>{0} within each group is the unit of replication</source>
        <translation>{0} innerhalb jeder Gruppe ist die Einheit der Wiederholung</translation>
    </message>
    <message>
        <source>the samples under {0} are the units of replication</source>
        <translation>die Proben unter {0} sind die Einheiten der Wiederholung</translation>
    </message>
    <message>
        <source>{0} is the unit of replication, as you asked</source>
        <translation>{0} ist wie gewünscht die Einheit der Wiederholung</translation>
    </message>
    <message>
        <source>{0} is the unit of replication, since arrays that share it are more alike than their group</source>
        <translation>{0} ist die Einheit der Wiederholung, da Arrays mit demselben Wert sich stärker ähneln als ihre Gruppe</translation>
    </message>
    <message>
        <source>{0} has no usable value, and is left out of the comparison</source>
        <translation>{0} hat keinen brauchbaren Wert und bleibt beim Vergleich außen vor</translation>
    </message>
    <message>
        <source>These samples are in several groups, and count as another sample in each, not as pairs: {0}</source>
        <translation>Diese Proben stehen in mehreren Gruppen und zählen in jeder als eigene Probe, nicht als Paare: {0}</translation>
    </message>
    <message>
        <source>{0} arrays, each value weighted by its intensity and its array&apos;s noise</source>
        <translation>{0} Arrays, jeder Wert nach seiner Intensität und dem Rauschen seines Arrays gewichtet</translation>
    </message>
    <message>
        <source>{0} arrays of equal weight</source>
        <translation>{0} Arrays mit gleichem Gewicht</translation>
    </message>
    <message>
        <source>each gene&apos;s dye bias is fitted</source>
        <translation>der Farbstoff-Bias jedes Gens wird geschätzt</translation>
    </message>
    <message>
        <source>not adjusted for: {0}</source>
        <translation>nicht berücksichtigt: {0}</translation>
    </message>
    <message>
        <source>left out, for showing no clear further effect: {0}</source>
        <translation>weggelassen, da ohne klaren weiteren Einfluss: {0}</translation>
    </message>
    <message>
        <source>not separable from the contrast: {0}</source>
        <translation>nicht vom Kontrast zu trennen: {0}</translation>
    </message>
    <message>
        <source>Model for {0}: {1}</source>
        <translation>Modell für {0}: {1}</translation>
    </message>
    <message>
        <source>Arrays in {0} that have no replicate, and are taken to be as noisy as the others: {1}</source>
        <translation>Arrays in {0}, die keine Wiederholung haben und als ebenso verrauscht wie die anderen gelten: {1}</translation>
    </message>
    <message>
        <source>{0} judges each slide&apos;s spots, and cannot adjust for these columns, as weighted-t can: {1}</source>
        <translation>{0} beurteilt die Spots jedes Slides und kann diese Spalten nicht berücksichtigen, weighted-t dagegen schon: {1}</translation>
    </message>
    <message>
        <source>Tick at least one group on each side.</source>
        <translation>Kreuzen Sie auf jeder Seite mindestens eine Gruppe an.</translation>
    </message>
    <message>
        <source>The sample sheet has no column with two values. Add one under Experiment.</source>
        <translation>Die Probentabelle hat keine Spalte mit zwei Werten. Fügen Sie unter Experiment eine hinzu.</translation>
    </message>
    <message>
        <source>Choose the other column.</source>
        <translation>Wählen Sie die andere Spalte.</translation>
    </message>
    <message>
        <source>{0} holds numbers, so these count as empty cells: {1}</source>
        <translation>{0} enthält Zahlen, daher gelten diese als leere Zellen: {1}</translation>
    </message>
    <message>
        <source>Arrays with nothing under {0}, which are given its mean: {1}</source>
        <translation>Arrays ohne Eintrag unter {0}, die dessen Mittel erhalten: {1}</translation>
    </message>
    <message>
        <source>Arrays with nothing under {0}, which cannot be matched and so do not count: {1}</source>
        <translation>Arrays ohne Eintrag unter {0}, die sich nicht zuordnen lassen und daher nicht zählen: {1}</translation>
    </message>
    <message>
        <source>dye bias cannot be fitted</source>
        <translation>der Farbstoff-Bias lässt sich nicht schätzen</translation>
    </message>
    <message>
        <source>{0} is the common reference, and is not tested</source>
        <translation>{0} ist die gemeinsame Referenz und wird nicht getestet</translation>
    </message>
    <message>
        <source>{0} cannot be told from the contrast {1}: a gene on the list may differ because of either. If it names the animal or the sample, there is no replication, and the FDR does not hold</source>
        <translation>{0} ist nicht vom Kontrast {1} zu unterscheiden: Ein Gen der Liste kann sich wegen des einen oder des anderen unterscheiden. Nennt die Spalte das Tier oder die Probe, gibt es keine Wiederholung, und die FDR gilt nicht</translation>
    </message>
    <message>
        <source>Adjusting for {0} adds nothing to {1}: the groups already hold it, or no two arrays share a value</source>
        <translation>{0} zu berücksichtigen ändert nichts an {1}: Die Gruppen enthalten es schon, oder keine zwei Arrays teilen einen Wert</translation>
    </message>
    <message>
        <source>In {0}, the bulk of the genes differ by {1} times what their replicates predict. That is taken as real change, but a hidden batch that follows the groups would look the same</source>
        <translation>In {0} unterscheidet sich die Masse der Gene um das {1}-Fache dessen, was ihre Wiederholungen erwarten lassen. Das gilt als echte Änderung, doch eine verborgene Charge, die den Gruppen folgt, sähe genauso aus</translation>
    </message>
    <message>
        <source>the places of its spots</source>
        <translation>die Lagen seiner Spots</translation>
    </message>
    <message>
        <source>its blanks and negative controls</source>
        <translation>seine Leerstellen und Negativkontrollen</translation>
    </message>
    <message>
        <source>its positive controls</source>
        <translation>seine Positivkontrollen</translation>
    </message>
    <message>
        <source>its replicate spots</source>
        <translation>seine Replikat-Spots</translation>
    </message>
    <message>
        <source>the other slides</source>
        <translation>die anderen Slides</translation>
    </message>
    <message>
        <source>{0}. It fits the layout with {1}</source>
        <translation>{0}. Es passt zum Layout mit {1}</translation>
    </message>
    <message>
        <source>has no rows and columns to which {0} could apply</source>
        <translation>hat keine Zeilen und Spalten, auf die {0} wirken könnte</translation>
    </message>
    <message>
        <source>does not say how its blocks lie, which {0} needs. Give --layout</source>
        <translation>gibt nicht an, wie die Blöcke liegen, was {0} braucht. Geben Sie --layout an</translation>
    </message>
    <message>
        <source>has blocks that would not fit their layout with {0}</source>
        <translation>hat Blöcke, die mit {0} nicht zu ihrem Layout passen würden</translation>
    </message>
    <message>
        <source>{0} show that it is {1}, but not how its blocks lie. Give --layout</source>
        <translation>{0} zeigen, dass es {1} ist, aber nicht, wie seine Blöcke liegen. Geben Sie --layout an</translation>
    </message>
    <message>
        <source>{0} show that its grid is a row or a column off, but not which way. Grid its scan again, or give --names trust</source>
        <translation>{0} zeigen, dass sein Raster um eine Zeile oder Spalte verschoben ist, aber nicht wohin. Legen Sie das Raster neu auf den Scan, oder geben Sie --names trust an</translation>
    </message>
    <message>
        <source>no flip or turn</source>
        <translation>weder Spiegelung noch Drehung</translation>
    </message>
    <message>
        <source>{0} or {1}</source>
        <translation>{0} oder {1}</translation>
    </message>
    <message>
        <source>on its side</source>
        <translation>um eine Vierteldrehung gedreht</translation>
    </message>
    <message>
        <source>mirrored and on its side</source>
        <translation>gespiegelt und um eine Vierteldrehung gedreht</translation>
    </message>
    <message>
        <source>upside down</source>
        <translation>auf den Kopf gestellt</translation>
    </message>
    <message>
        <source>mirrored left to right</source>
        <translation>von links nach rechts gespiegelt</translation>
    </message>
    <message>
        <source>mirrored top to bottom</source>
        <translation>von oben nach unten gespiegelt</translation>
    </message>
    <message>
        <source>its blanks and negative controls are brighter than its other spots, so the layout does not seem to be its own. Check the layout, or give --names trust</source>
        <translation>seine Leerstellen und Negativkontrollen sind heller als die übrigen Spots; das Layout scheint nicht seines zu sein. Prüfen Sie das Layout, oder geben Sie --names trust an</translation>
    </message>
    <message>
        <source>{0} suggest that it is {1}, but do not prove it. If so, give {2}</source>
        <translation>{0} deuten darauf hin, dass es {1} ist, beweisen es aber nicht. Falls ja, geben Sie {2} an</translation>
    </message>
    <message>
        <source>{0} show that it is {1}, so it is read as with {2}</source>
        <translation>{0} zeigen, dass es {1} ist; es wird daher wie mit {2} gelesen</translation>
    </message>
    <message>
        <source>its {0} and {1} scans are not of the same slide, or lie too far apart to be brought into register: their spots are not in the same places</source>
        <translation>seine Scans {0} und {1} stammen nicht vom selben Slide oder liegen zu weit auseinander, um zur Deckung gebracht zu werden: ihre Spots liegen nicht an denselben Stellen</translation>
    </message>
    <message>
        <source>row {0}, column {1} lies outside the layout</source>
        <translation>Zeile {0}, Spalte {1} liegt außerhalb des Layouts</translation>
    </message>
    <message>
        <source>{0} is not a well such as B7</source>
        <translation>{0} ist kein Well wie B7</translation>
    </message>
    <message>
        <source>{0} is not a number of spots</source>
        <translation>{0} ist keine Anzahl von Spots</translation>
    </message>
    <message>
        <source>give one size for all blocks, or one for each of the {0}</source>
        <translation>geben Sie eine Größe für alle Blöcke an, oder eine für jeden der {0}</translation>
    </message>
    <message>
        <source>the names have {0} rows and {1} columns, but the array has {2} and {3}</source>
        <translation>die Namen haben {0} Zeilen und {1} Spalten, das Array aber {2} und {3}</translation>
    </message>
    <message>
        <source>{0}: channels {1} px, {2} degrees and {3}% of scale apart were brought into register</source>
        <translation>{0}: um {1} px, {2} Grad und {3} % im Maßstab versetzte Kanäle wurden zur Deckung gebracht</translation>
    </message>
    <message>
        <source>Gridding the slides together</source>
        <translation>Die Raster der Slides werden gemeinsam gesucht</translation>
    </message>
    <message>
        <source>{0} is given blocks of {1} rows and {2} columns, as {3} has</source>
        <translation>{0} erhält Blöcke mit {1} Zeilen und {2} Spalten, wie {3} sie hat</translation>
    </message>
    <message>
        <source>Comparing the slides</source>
        <translation>Die Slides werden verglichen</translation>
    </message>
    <message>
        <source>The spots of doubtful blocks are left out. Check and accept the blocks in the window, or give --doubtful use</source>
        <translation>Die Spots zweifelhafter Blöcke bleiben außen vor. Prüfen und bestätigen Sie die Blöcke im Fenster, oder geben Sie --doubtful use an</translation>
    </message>
    <message>
        <source>is a channel of two slides, {0} and {1}: one slide cannot count twice</source>
        <translation>ist ein Kanal zweier Slides, {0} und {1}: ein Slide kann nicht doppelt zählen</translation>
    </message>
    <message>
        <source>{0}: its names are in doubt, for {1}</source>
        <translation>{0}: seine Namen sind zweifelhaft, denn {1}</translation>
    </message>
    <message>
        <source>{0}: on a check of its names, {1}</source>
        <translation>{0}: Prüfung der Namen: {1}</translation>
    </message>
    <message>
        <source>a row</source>
        <translation>eine Zeile</translation>
    </message>
    <message>
        <source>{0} rows</source>
        <translation>{0} Zeilen</translation>
    </message>
    <message>
        <source>a column</source>
        <translation>eine Spalte</translation>
    </message>
    <message>
        <source>{0} columns</source>
        <translation>{0} Spalten</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} und {1}</translation>
    </message>
    <message>
        <source>{0} show that its grid was off by {1}, which is put right</source>
        <translation>{0} zeigen, dass sein Raster um {1} verschoben war, was berichtigt ist</translation>
    </message>
    <message>
        <source>the other slides show that it does not lie as they do. Check --flip and --rotate, or give --names trust</source>
        <translation>die anderen Slides zeigen, dass es nicht so liegt wie sie. Prüfen Sie --flip und --rotate, oder geben Sie --names trust an</translation>
    </message>
    <message>
        <source>it is a mirrored or turned image of another slide, and nothing shows which lies as the layout says. Put one right with --flip or --rotate in spotcheck measure or convert, or give --names trust</source>
        <translation>es ist das gespiegelte oder gedrehte Bild eines anderen Slides, und nichts zeigt, welches so liegt, wie das Layout sagt. Berichtigen Sie eines mit --flip oder --rotate in spotcheck measure oder convert, oder geben Sie --names trust an</translation>
    </message>
    <message>
        <source>its grid is a row or a column off that of another slide, and nothing shows which is right</source>
        <translation>sein Raster ist gegen das eines anderen Slides um eine Zeile oder Spalte verschoben, und nichts zeigt, welches stimmt</translation>
    </message>
    <message>
        <source>the other slides show that these blocks were a row or a column off, which is put right: number {0}</source>
        <translation>die anderen Slides zeigen, dass diese Blöcke um eine Zeile oder Spalte verschoben waren, was berichtigt ist: Nr. {0}</translation>
    </message>
    <message>
        <source>{0} of {1} spots stray from their replicates, and {2} of each kind are needed to learn from</source>
        <translation>{0} von {1} Spots weichen von ihren Replikaten ab; zum Lernen sind von jeder Art {2} nötig</translation>
    </message>
    <message>
        <source>only Spotcheck&apos;s own network learns from replicates, and this model is {0}</source>
        <translation>nur das eigene Netz von Spotcheck lernt aus Replikaten, und dieses Modell ist {0}</translation>
    </message>
    <message>
        <source>its counts of mended spots must be positive</source>
        <translation>seine Anzahlen bereinigter Spots müssen positiv sein</translation>
    </message>
    <message>
        <source>one dye is lost in the background in {0}% of its spots</source>
        <translation>in {0} % seiner Spots geht ein Farbstoff im Hintergrund unter</translation>
    </message>
    <message>
        <source>{0}% of its spots are lost in damaged regions</source>
        <translation>{0} % seiner Spots gehen in beschädigten Bereichen verloren</translation>
    </message>
    <message>
        <source>the grid of {0}% of its blocks is in doubt</source>
        <translation>das Raster von {0} % seiner Blöcke ist zweifelhaft</translation>
    </message>
    <message>
        <source>it agrees with the other slides at r = {0}, where {1} is usual</source>
        <translation>es stimmt mit den anderen Slides zu r = {0} überein, üblich ist {1}</translation>
    </message>
    <message>
        <source>it is {0} times as noisy as the usual slide</source>
        <translation>es rauscht {0}-mal so stark wie das übliche Slide</translation>
    </message>
    <message>
        <source>it has a weight of only {0} in the tests</source>
        <translation>es hat in den Tests nur das Gewicht {0}</translation>
    </message>
    <message>
        <source>has no headings set and file</source>
        <translation>hat keine Überschriften set und file</translation>
    </message>
    <message>
        <source>{0} show that it does not lie as its layout says. They cannot tell which is right, so look at a spot that you know or add its sister slides. Give {1}, or --names trust to keep it as it is</source>
        <translation>{0} zeigen, dass es nicht so liegt, wie sein Layout angibt. Welche Lage stimmt, können sie nicht sagen; sehen Sie sich einen bekannten Spot an oder fügen Sie die Schwester-Slides hinzu. Geben Sie {1} an, oder --names trust, um es so zu lassen</translation>
    </message>
    <message>
        <source>Check the sample sheet: {0} is entered as {1}, but looks like {2}. The groups would then differ more clearly, with a score of {4} in place of {3}, where 8 is clear. Nothing was relabelled</source>
        <translation>Bitte die Probentabelle prüfen: {0} ist als {1} eingetragen, sieht aber aus wie {2}. Die Gruppen unterschieden sich dann deutlicher, mit dem Wert {4} statt {3}; ab 8 ist es deutlich. Nichts wurde geändert</translation>
    </message>
    <message>
        <source>{0} is only in row {1}, and may be a slip for {2}. Correct it, or give the contrast to test, as A/B</source>
        <translation>{0} steht nur in Zeile {1} und könnte ein Tippfehler für {2} sein. Korrigieren Sie ihn, oder geben Sie den Kontrast als A/B an</translation>
    </message>
    <message>
        <source>The sheet has both &quot;{0}&quot; and &quot;{1}&quot;, which are taken to be one</source>
        <translation>Die Tabelle enthält „{0}“ und „{1}“; beide gelten als dasselbe</translation>
    </message>
    <message>
        <source>the scan is cut short or damaged</source>
        <translation>der Scan ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the type {0} has no pattern, and would match every probe</source>
        <translation>der Typ {0} hat kein Muster und träfe auf jede Sonde zu</translation>
    </message>
    <message>
        <source>has {0} spots under Measurements, but {1} under Data</source>
        <translation>hat {0} Spots unter Measurements, aber {1} unter Data</translation>
    </message>
    <message>
        <source>has no column {0}. Its headings are {1}</source>
        <translation>hat keine Spalte {0}. Die Überschriften sind {1}</translation>
    </message>
    <message>
        <source>{0} is given without {1}</source>
        <translation>{0} ist ohne {1} angegeben</translation>
    </message>
    <message>
        <source>has no column {0}</source>
        <translation>hat keine Spalte {0}</translation>
    </message>
    <message>
        <source>is not a table of spots: no line has foreground headings such as F635 Mean, gMeanSignal, Ch1 Mean, Rmean and Gmean, or R and G. For other headings, give --columns</source>
        <translation>ist keine Spot-Tabelle: keine Zeile hat Vordergrund-Überschriften wie F635 Mean, gMeanSignal, Ch1 Mean, Rmean und Gmean oder R und G. Für andere Überschriften --columns angeben</translation>
    </message>
    <message>
        <source>{0} does not say which channel is which dye. {1} is read as Cy3, and {2} as Cy5; --columns can say otherwise</source>
        <translation>{0} gibt nicht an, welcher Kanal welcher Farbstoff ist. {1} wird als Cy3 gelesen und {2} als Cy5; --columns kann das ändern</translation>
    </message>
    <message>
        <source>is not text in UTF-8, UTF-16 or Windows-1252</source>
        <translation>ist kein Text in UTF-8, UTF-16 oder Windows-1252</translation>
    </message>
    <message>
        <source>its packed data are cut short or damaged ({0})</source>
        <translation>die gepackten Daten sind abgeschnitten oder beschädigt ({0})</translation>
    </message>
    <message>
        <source>holds more than {0} MB, which is the limit for a file of its size</source>
        <translation>enthält mehr als {0} MB, die Grenze für eine Datei dieser Größe</translation>
    </message>
    <message>
        <source>holds {0} files, where one was expected. Name it after the archive, as in {1}</source>
        <translation>enthält {0} Dateien, erwartet war eine. Nennen Sie sie nach dem Archiv, wie in {1}</translation>
    </message>
    <message>
        <source>holds several such tables, where one was expected. Name its sheet or sample after the file, as in {0}</source>
        <translation>enthält mehrere solche Tabellen, erwartet war eine. Nennen Sie Blatt oder Probe nach der Datei, wie in {0}</translation>
    </message>
    <message>
        <source>has no sheet {0}</source>
        <translation>hat kein Blatt {0}</translation>
    </message>
    <message>
        <source>its XML is damaged ({0})</source>
        <translation>ihr XML ist beschädigt ({0})</translation>
    </message>
    <message>
        <source>it is taken for a preview</source>
        <translation>sie gilt als Vorschau</translation>
    </message>
    <message>
        <source>there is a GAL</source>
        <translation>es gibt eine GAL</translation>
    </message>
    <message>
        <source>another description is used</source>
        <translation>eine andere Beschreibung wird verwendet</translation>
    </message>
    <message>
        <source>beside scans, it is taken for one of them again</source>
        <translation>neben Scans gilt sie als Wiederholung eines davon</translation>
    </message>
    <message>
        <source>it is a table in no known format</source>
        <translation>sie ist eine Tabelle in unbekanntem Format</translation>
    </message>
    <message>
        <source>it is opened only on its own</source>
        <translation>sie wird nur einzeln geöffnet</translation>
    </message>
    <message>
        <source>the sample sheet does not list it</source>
        <translation>die Probentabelle nennt sie nicht</translation>
    </message>
    <message>
        <source>describes {0} samples, but holds no values. Open it together with their data files</source>
        <translation>beschreibt {0} Proben, enthält aber keine Werte. Öffnen Sie sie zusammen mit deren Datendateien</translation>
    </message>
    <message>
        <source>no data were found for this sample</source>
        <translation>für diese Probe wurden keine Daten gefunden</translation>
    </message>
    <message>
        <source>does not say which channel of {0} is which dye, so a sample sheet is needed</source>
        <translation>gibt nicht an, welcher Kanal von {0} welcher Farbstoff ist; eine Probentabelle ist nötig</translation>
    </message>
    <message>
        <source>it is not the slide of a sample in {0}</source>
        <translation>sie ist nicht das Slide einer Probe in {0}</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a column with its heading, such as cy5_fg=Red, or is given twice. The columns are id, name, block, row, column, x, y, diameter, pixels and flags, and a channel such as cy3 or ch1 with _fg, _bg, _sd or _bg_sd</source>
        <translation>„{0}“ ist keine Spalte mit Überschrift wie cy5_fg=Red, oder ist doppelt angegeben. Die Spalten sind id, name, block, row, column, x, y, diameter, pixels und flags sowie ein Kanal wie cy3 oder ch1 mit _fg, _bg, _sd oder _bg_sd</translation>
    </message>
    <message>
        <source>The SpotTypes file has the column {0}, which the slides and their GAL lack. It is not used</source>
        <translation>Die SpotTypes-Datei hat die Spalte {0}, die den Slides und ihrer GAL fehlt. Sie wird nicht verwendet</translation>
    </message>
    <message>
        <source>No probe matches the spot type with {0}. Letter case counts</source>
        <translation>Keine Sonde passt zum Spot-Typ mit {0}. Groß- und Kleinschreibung zählt</translation>
    </message>
    <message>
        <source>it looks like another group than the sheet gives it</source>
        <translation>es sieht nach einer anderen Gruppe aus, als die Tabelle angibt</translation>
    </message>
    <message>
        <source>These are the submitters&apos; own results, and are not normalised again. Logarithms are used as they are, in whatever base they have</source>
        <translation>Dies sind die Ergebnisse der Einreichenden; sie werden nicht erneut normalisiert. Logarithmen werden in ihrer jeweiligen Basis übernommen</translation>
    </message>
    <message>
        <source>no spot that was measured from a scan has two or more replicates to be compared with. Only those clear of the noise, and not in doubtful blocks, count</source>
        <translation>kein aus einem Scan gemessener Spot hat zwei oder mehr Replikate zum Vergleich. Es zählen nur solche deutlich über dem Rauschen und außerhalb zweifelhafter Blöcke</translation>
    </message>
    <message>
        <source>the layout does not match it: {0} positions, {1} of them in a line, cannot lie on {2} x {3} pixels</source>
        <translation>das Layout passt nicht dazu: {0} Positionen, davon {1} in einer Linie, haben auf {2} x {3} Pixeln keinen Platz</translation>
    </message>
    <message>
        <source>is not a series matrix, a SOFT file or an SDRF</source>
        <translation>ist keine Series Matrix, keine SOFT-Datei und keine SDRF</translation>
    </message>
    <message>
        <source>one block</source>
        <translation>einen Block</translation>
    </message>
    <message>
        <source>{0} blocks</source>
        <translation>{0} Blöcke</translation>
    </message>
    <message>
        <source>has {0}, so it has no array in blocks {1}</source>
        <translation>hat {0}, also kein Array in den Blöcken {1}</translation>
    </message>
    <message>
        <source>Comparing the arrays</source>
        <translation>Arrays werden verglichen</translation>
    </message>
    <message>
        <source>the layout does not match it: only {0}% of its spots lie on the layout&apos;s {1}</source>
        <translation>das Layout passt nicht: nur {0} % der Spots fallen auf {1} des Layouts</translation>
    </message>
    <message>
        <source>its array is too small for the layout&apos;s {0} of {1} x {2} spots</source>
        <translation>das Array ist zu klein für {0} des Layouts mit {1} x {2} Spots</translation>
    </message>
    <message>
        <source>{0}, part {1}</source>
        <translation>{0}, Teil {1}</translation>
    </message>
    <message>
        <source>{0}, part {1} without its number</source>
        <translation>{0}, Teil {1} ohne seine Zahl</translation>
    </message>
    <message>
        <source>{0}, the number in part {1}</source>
        <translation>{0}, die Zahl in Teil {1}</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Folder above</source>
        <translation>Übergeordneter Ordner</translation>
    </message>
    <message>
        <source>it has {0}, but the layout {1} has {2}</source>
        <translation>es hat {0}, aber das Layout {1} hat {2}</translation>
    </message>
    <message>
        <source>Signal to noise</source>
        <translation>Signal-Rausch-Verhältnis</translation>
    </message>
    <message>
        <source>Net signal</source>
        <translation>Nettosignal</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>Gesättigt</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>Vordergrund</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standardfehler</translation>
    </message>
    <message>
        <source>Mean of pixels</source>
        <translation>Mittel der Pixel</translation>
    </message>
    <message>
        <source>Median of pixels</source>
        <translation>Median der Pixel</translation>
    </message>
    <message>
        <source>SD of pixels</source>
        <translation>SD der Pixel</translation>
    </message>
    <message>
        <source>SD of background</source>
        <translation>SD des Hintergrunds</translation>
    </message>
    <message>
        <source>Fitted peak</source>
        <translation>Angepasste Höhe</translation>
    </message>
    <message>
        <source>Fitted size</source>
        <translation>Angepasste Größe</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>Rundheit</translation>
    </message>
    <message>
        <source>Offset from the grid</source>
        <translation>Versatz zum Raster</translation>
    </message>
    <message>
        <source>Fitted background</source>
        <translation>Angepasster Hintergrund</translation>
    </message>
    <message>
        <source>Misfit</source>
        <translation>Anpassungsfehler</translation>
    </message>
    <message>
        <source>Bleeding</source>
        <translation>Verlaufen</translation>
    </message>
    <message>
        <source>Uneven colour</source>
        <translation>Ungleiche Farbe</translation>
    </message>
    <message>
        <source>Asymmetry</source>
        <translation>Asymmetrie</translation>
    </message>
    <message>
        <source>Dirt around it</source>
        <translation>Schmutz ringsum</translation>
    </message>
    <message>
        <source>Relative diameter</source>
        <translation>Relativer Durchmesser</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Enge</translation>
    </message>
    <message>
        <source>Log ratio (M)</source>
        <translation>Log-Verhältnis (M)</translation>
    </message>
    <message>
        <source>Log ratio, not normalised</source>
        <translation>Log-Verhältnis, nicht normalisiert</translation>
    </message>
    <message>
        <source>Log intensity (A)</source>
        <translation>Log-Intensität (A)</translation>
    </message>
    <message>
        <source>Log intensity</source>
        <translation>Log-Intensität</translation>
    </message>
    <message>
        <source>Log intensity, not normalised</source>
        <translation>Log-Intensität, nicht normalisiert</translation>
    </message>
    <message>
        <source>Probability of being good</source>
        <translation>Wahrscheinlichkeit für gut</translation>
    </message>
    <message>
        <source>Diameter (µm)</source>
        <translation>Durchmesser (µm)</translation>
    </message>
    <message>
        <source>Diameter (pixels)</source>
        <translation>Durchmesser (Pixel)</translation>
    </message>
    <message>
        <source>Pixels measured</source>
        <translation>Gemessene Pixel</translation>
    </message>
    <message>
        <source>“{0}” is not a condition. Write one as in: signal to noise under 3</source>
        <translation>„{0}“ ist keine Bedingung. Schreiben Sie zum Beispiel: snr &lt; 3</translation>
    </message>
    <message>
        <source>“{0}” cannot be compared with “{1}”. Give a number, such as 2.5</source>
        <translation>„{0}“ lässt sich nicht mit „{1}“ vergleichen. Geben Sie eine Zahl wie 2.5 an</translation>
    </message>
    <message>
        <source>give the diameter&apos;s unit: µm or px</source>
        <translation>geben Sie die Einheit des Durchmessers an: µm oder px</translation>
    </message>
    <message>
        <source>“{0}” runs from 0 to 1. For a percentage, add %</source>
        <translation>„{0}“ reicht von 0 bis 1. Für Prozent hängen Sie % an</translation>
    </message>
    <message>
        <source>“{0}” is text: follow it with “is”, “is not” or “contains”</source>
        <translation>„{0}“ ist Text: danach muss „is“, „is not“ oder „contains“ stehen</translation>
    </message>
    <message>
        <source>the spots have no measurement called “{0}”</source>
        <translation>die Spots haben keine Messgröße namens „{0}“</translation>
    </message>
    <message>
        <source>{0} shows {1} of {2} rows and {3} columns. Without a GAL its spots have no names</source>
        <translation>{0} zeigt {1} mit {2} Zeilen und {3} Spalten. Ohne GAL haben die Spots keine Namen</translation>
    </message>
    <message>
        <source>normalised values depend on which spots are left out, so they cannot choose them</source>
        <translation>normalisierte Werte hängen davon ab, welche Spots ausgelassen werden, und können sie daher nicht auswählen</translation>
    </message>
    <message>
        <source>the rule “{0}” cannot leave spots out: {1}</source>
        <translation>die Regel „{0}“ kann keine Spots auslassen: {1}</translation>
    </message>
    <message>
        <source>Spots left out by the rule “{0}”: {1}</source>
        <translation>Durch die Regel „{0}“ ausgelassene Spots: {1}</translation>
    </message>
    <message>
        <source>Slides that lack a measurement for the rule “{0}”: {1}</source>
        <translation>Slides, denen eine Messgröße für die Regel „{0}“ fehlt: {1}</translation>
    </message>
    <message>
        <source>the figure is too large. Choose a smaller size or resolution</source>
        <translation>die Abbildung ist zu groß. Wählen Sie eine kleinere Größe oder Auflösung</translation>
    </message>
    <message>
        <source>No figure could name these genes: {0}</source>
        <translation>Keine Abbildung konnte diese Gene beschriften: {0}</translation>
    </message>
    <message>
        <source>the number of dyes is {1} in {0}, but {3} in {2}. Each needs one row for each dye</source>
        <translation>die Zahl der Farbstoffe ist {1} in {0}, aber {3} in {2}. Jede Hybridisierung braucht eine Zeile je Farbstoff</translation>
    </message>
    <message>
        <source>cell {0} has a formula that was never calculated. Open the file in a spreadsheet, and save it again</source>
        <translation>Zelle {0} enthält eine nie berechnete Formel. Öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie erneut</translation>
    </message>
    <message>
        <source>{0} could be read from {1} or from {2}. Leave one of them out, or give a sample sheet</source>
        <translation>{0} könnte aus {1} oder aus {2} gelesen werden. Lassen Sie eine Datei weg oder geben Sie eine Probentabelle an</translation>
    </message>
    <message>
        <source>gives {0} as the data of both {1} and {2}</source>
        <translation>nennt {0} als Daten sowohl von {1} als auch von {2}</translation>
    </message>
    <message>
        <source>{0} is read from another file</source>
        <translation>{0} wird aus einer anderen Datei gelesen</translation>
    </message>
    <message>
        <source>it differs between the dyes, but another column names their groups. To compare by it, give a sample sheet</source>
        <translation>sie unterscheidet sich zwischen den Farbstoffen, aber eine andere Spalte benennt die Gruppen. Um danach zu vergleichen, geben Sie eine Probentabelle an</translation>
    </message>
    <message>
        <source>the column {0} cannot be the foreground of two channels</source>
        <translation>die Spalte {0} kann nicht der Vordergrund zweier Kanäle sein</translation>
    </message>
    <message>
        <source>give a background for every channel, or for none</source>
        <translation>geben Sie für jeden Kanal einen Hintergrund an oder für keinen</translation>
    </message>
    <message>
        <source>the rules leave no spot to analyse</source>
        <translation>die Regeln lassen keinen Spot für die Analyse übrig</translation>
    </message>
    <message>
        <source>no slide has values of “{0}”</source>
        <translation>kein Slide hat Werte für „{0}“</translation>
    </message>
    <message>
        <source>{0} is adjusted for, since it varies within the groups and genes differ by it</source>
        <translation>{0} wird berücksichtigt, da es innerhalb der Gruppen variiert und Gene sich danach unterscheiden</translation>
    </message>
    <message>
        <source>These arrays scatter more than the rest, and count for less (in brackets, their SD over the usual one): {0}</source>
        <translation>Diese Arrays streuen stärker als die übrigen und zählen weniger (in Klammern ihre SD geteilt durch die übliche): {0}</translation>
    </message>
    <message>
        <source>the slide&apos;s files do not give the size of a pixel, so give the diameter in px</source>
        <translation>die Dateien des Slides nennen die Pixelgröße nicht; geben Sie den Durchmesser daher in px an</translation>
    </message>
    <message>
        <source>{0} is a poor slide: {1}</source>
        <translation>{0} ist ein schlechtes Slide: {1}</translation>
    </message>
    <message>
        <source>These arrays differ from their groups in a way that other arrays share: {0}. That points to a treatment or a batch that the model lacks, or to a fault that they have in common</source>
        <translation>Diese Arrays weichen von ihren Gruppen so ab wie auch andere Arrays: {0}. Das deutet auf eine Behandlung oder Charge, die im Modell fehlt, oder auf einen gemeinsamen Fehler</translation>
    </message>
    <message>
        <source>The names are unchecked on these slides, since nothing proves which way up they lie: {0}. Look at a spot that you know</source>
        <translation>Die Namen sind auf diesen Slides ungeprüft, da nichts beweist, wie herum sie liegen: {0}. Sehen Sie sich einen Spot an, den Sie kennen</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; under {1} can be read in two ways; write it as {2} or as {3}</source>
        <translation>„{0}“ unter {1} lässt sich auf zwei Arten lesen; schreiben Sie {2} oder {3}</translation>
    </message>
    <message>
        <source>{0} gives no slope, since &quot;{1}&quot; in it is not a number</source>
        <translation>{0} ergibt keine Steigung, da „{1}“ darin keine Zahl ist</translation>
    </message>
    <message>
        <source>ratios are over {0}, which is on every slide</source>
        <translation>Verhältnisse beziehen sich auf {0}, das auf jedem Slide ist</translation>
    </message>
    <message>
        <source>The arrays are not normalised, since most probes have no signal on these: {0}. If they have failed, leave them out, and the rest will be scaled to one median</source>
        <translation>Die Arrays werden nicht normalisiert, da auf diesen die meisten Sonden kein Signal zeigen: {0}. Falls sie fehlgeschlagen sind, lassen Sie sie weg; die übrigen werden dann auf einen gemeinsamen Median skaliert</translation>
    </message>
</context>
<context>
    <name>DrawTool</name>
    <message>
        <source>Click the first spot of the first block.</source>
        <translation>Klicken Sie auf den ersten Spot des ersten Blocks.</translation>
    </message>
    <message>
        <source>Click the last spot in that row of the block.</source>
        <translation>Klicken Sie auf den letzten Spot in dieser Zeile des Blocks.</translation>
    </message>
    <message>
        <source>Click the last spot of the block&apos;s last row, or where it would be.</source>
        <translation>Klicken Sie auf den letzten Spot der letzten Zeile des Blocks oder dorthin, wo er läge.</translation>
    </message>
    <message>
        <source>Click the first spot of the last block.</source>
        <translation>Klicken Sie auf den ersten Spot des letzten Blocks.</translation>
    </message>
    <message>
        <source>Escape goes back.</source>
        <translation>Esc geht zurück.</translation>
    </message>
</context>
<context>
    <name>EditTool</name>
    <message>
        <source>Rotate Block</source>
        <translation>Block drehen</translation>
    </message>
    <message>
        <source>Stretch Block</source>
        <translation>Block strecken</translation>
    </message>
    <message>
        <source>Resize Spot</source>
        <translation>Spotgröße ändern</translation>
    </message>
    <message>
        <source>Move Spot</source>
        <translation>Spot verschieben</translation>
    </message>
    <message>
        <source>Move Block</source>
        <translation>Block verschieben</translation>
    </message>
    <message>
        <source>Drag a block to move it, or click a spot for its block&apos;s handles. The right button pans.</source>
        <translation>Ziehen Sie einen Block, um ihn zu verschieben, oder klicken Sie auf einen Spot für die Griffe seines Blocks. Die rechte Taste verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Drag a corner to stretch the block, or with Ctrl to rotate it. Drag the spot or its rim. Shift+arrow: a whole line. L: align.</source>
        <translation>Ziehen Sie eine Ecke, um den Block zu strecken, mit Strg zum Drehen. Ziehen Sie den Spot oder seinen Rand. Umschalt+Pfeil: eine ganze Reihe. L: ausrichten.</translation>
    </message>
</context>
<context>
    <name>ExperimentPlots</name>
    <message>
        <source>log₂ ratio</source>
        <translation>log₂-Verhältnis</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z-Wert</translation>
    </message>
    <message>
        <source>log₂, centred</source>
        <translation>log₂, zentriert</translation>
    </message>
    <message>
        <source>Principal components need three or more arrays.</source>
        <translation>Hauptkomponenten brauchen mindestens drei Arrays.</translation>
    </message>
    <message>
        <source>PC%1 (%2% of the variance)</source>
        <translation>PC%1 (%2 % der Varianz)</translation>
    </message>
    <message>
        <source>Principal components of %1 probes</source>
        <translation>Hauptkomponenten von %1 Sonden</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>Correlations need two or more arrays.</source>
        <translation>Korrelationen brauchen mindestens zwei Arrays.</translation>
    </message>
    <message>
        <source>Correlation of the arrays&apos; log ratios</source>
        <translation>Korrelation der Log-Verhältnisse der Arrays</translation>
    </message>
    <message>
        <source>Correlation of the arrays&apos; log intensities</source>
        <translation>Korrelation der Log-Intensitäten der Arrays</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>Pearsons r</translation>
    </message>
    <message>
        <source>None is listed. The most variable genes: %1</source>
        <translation>Die Liste ist leer. Die variabelsten Gene: %1</translation>
    </message>
    <message>
        <source>The most variable genes: %1</source>
        <translation>Die variabelsten Gene: %1</translation>
    </message>
    <message>
        <source>The strongest %1 of %2 listed genes</source>
        <translation>Die stärksten %1 von %2 gelisteten Genen</translation>
    </message>
    <message>
        <source>Listed genes: %1</source>
        <translation>Gelistete Gene: %1</translation>
    </message>
    <message>
        <source>A heat map needs listed genes, or two or more arrays.</source>
        <translation>Eine Heatmap braucht gelistete Gene oder mindestens zwei Arrays.</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>This shows which genes several contrasts share. Add a second one with Choose…, above.</source>
        <translation>Hier sehen Sie, welche Gene mehrere Kontraste teilen. Fügen Sie oben einen zweiten hinzu.</translation>
    </message>
    <message>
        <source>No contrast has a listed gene.</source>
        <translation>Kein Kontrast hat ein gelistetes Gen.</translation>
    </message>
    <message>
        <source>Overlap between contrasts</source>
        <translation>Überschneidung der Kontraste</translation>
    </message>
    <message>
        <source>Listed genes</source>
        <translation>Gelistete Gene</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>Sample in %1</source>
        <translation>Probe in %1</translation>
    </message>
    <message>
        <source>%1 (poor)</source>
        <translation>%1 (schlecht)</translation>
    </message>
    <message>
        <source>%1 (no room for a bar: %2)</source>
        <translation>%1 (kein Platz für einen Balken: %2)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open a Project, Scans, a GAL, Tables or a Targets File</source>
        <translation>Projekt, Scans, GAL, Tabellen oder Targets-Datei öffnen</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>low</source>
        <translation>niedrig</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>How often good and bad spots are in each state.</source>
        <translation>Wie oft gute und schlechte Spots in jedem Zustand sind.</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>SDs from spots of like brightness</source>
        <translation>SD von Spots ähnlicher Helligkeit</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Gegeben</translation>
    </message>
    <message>
        <source>Compare Classifiers</source>
        <translation>Klassifikatoren vergleichen</translation>
    </message>
    <message>
        <source>Each of your labels is judged by a classifier that was trained without it (%1 folds). Spots from the top of the gallery are the hardest, so they give lower figures than a whole slide would.</source>
        <translation>Jedes Ihrer Labels wird von einem Klassifikator beurteilt, der ohne es trainiert wurde (%1 Teilmengen). Spots vom Anfang der Galerie sind die schwierigsten und ergeben daher niedrigere Werte als ein ganzes Slide.</translation>
    </message>
    <message>
        <source>Share of good spots lost</source>
        <translation>Anteil verlorener guter Spots</translation>
    </message>
    <message>
        <source>Share of bad spots caught</source>
        <translation>Anteil erkannter schlechter Spots</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Good kept</source>
        <translation>Gute behalten</translation>
    </message>
    <message>
        <source>Good lost</source>
        <translation>Gute verloren</translation>
    </message>
    <message>
        <source>Bad caught</source>
        <translation>Schlechte erkannt</translation>
    </message>
    <message>
        <source>Bad missed</source>
        <translation>Schlechte übersehen</translation>
    </message>
    <message>
        <source>Agreement Between Experts</source>
        <translation>Übereinstimmung der Fachleute</translation>
    </message>
    <message>
        <source>No spot has labels from two experts yet. Each gives a name under Label &gt; Your Name.</source>
        <translation>Noch kein Spot hat Labels von zwei Fachleuten. Jede Person gibt ihren Namen unter Label &gt; Ihr Name an.</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa on good against bad: 0 is chance, and 1 is full agreement. The gallery&apos;s “Experts disagree” lists the spots in dispute.</source>
        <translation>Cohens Kappa für gut gegen schlecht: 0 ist Zufall, 1 volle Übereinstimmung. „Fachleute uneins“ in der Galerie zeigt die strittigen Spots.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Spots in common</source>
        <translation>Gemeinsame Spots</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Self-Self Check</source>
        <translation>Selbst-Selbst-Prüfung</translation>
    </message>
    <message>
        <source>This check holds only for a slide with one sample in both dyes, where every ratio is error. The SD of the %L1 log₂ ratios is %2, and %3 without the %4 bad spots. Of %L5 random deletions of as many spots, %L6 did as well (p = %7).</source>
        <translation>Diese Prüfung gilt nur für ein Slide mit derselben Probe in beiden Farbstoffen, bei dem jedes Verhältnis Fehler ist. Die SD der %L1 log₂-Verhältnisse ist %2, und %3 ohne die %4 schlechten Spots. Von %L5 zufälligen Entfernungen ebenso vieler Spots waren %L6 ebenso gut (p = %7).</translation>
    </message>
    <message>
        <source>log₂ Cy3, normalised</source>
        <translation>log₂ Cy3, normalisiert</translation>
    </message>
    <message>
        <source>log₂ Cy5, normalised</source>
        <translation>log₂ Cy5, normalisiert</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>bad spot</source>
        <translation>schlechter Spot</translation>
    </message>
    <message>
        <source>, prior: %1</source>
        <translation>, Prior: %1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>Methods</name>
    <message>
        <source>Fs, on the mean</source>
        <translation>Fs, am Mittel</translation>
    </message>
    <message>
        <source>Compares the mean of a gene&apos;s ratios with the noise among spots of like brightness. For a dye swap with few slides.</source>
        <translation>Vergleicht das Mittel der Verhältnisse eines Gens mit dem Rauschen ähnlich heller Spots. Für einen Farbtausch mit wenigen Slides.</translation>
    </message>
    <message>
        <source>Fs, on each spot</source>
        <translation>Fs, an jedem Spot</translation>
    </message>
    <message>
        <source>As published: every replicate must lie beyond the noise. Stricter than Fs on the mean.</source>
        <translation>Wie veröffentlicht: jedes Replikat muss außerhalb des Rauschens liegen. Strenger als Fs am Mittel.</translation>
    </message>
    <message>
        <source>MASH</source>
        <translation>MASH</translation>
    </message>
    <message>
        <source>One noise limit for all spots above a cutoff rank. For comparison with Fs.</source>
        <translation>Eine Rauschgrenze für alle Spots über einem Grenzrang. Zum Vergleich mit Fs.</translation>
    </message>
    <message>
        <source>Intensity-dependent z-score</source>
        <translation>Intensitätsabhängiger z-Wert</translation>
    </message>
    <message>
        <source>Compares a ratio with those of like intensity. Works on one slide, but makes false calls.</source>
        <translation>Vergleicht ein Verhältnis mit denen ähnlicher Intensität. Geht mit einem Slide, liefert aber falsche Treffer.</translation>
    </message>
    <message>
        <source>Fold change</source>
        <translation>Fold Change</translation>
    </message>
    <message>
        <source>Calls every gene beyond a fixed ratio, whatever its noise. Only for a first look.</source>
        <translation>Wählt jedes Gen jenseits eines festen Verhältnisses, ungeachtet des Rauschens. Nur für einen ersten Blick.</translation>
    </message>
    <message>
        <source>t-test</source>
        <translation>t-Test</translation>
    </message>
    <message>
        <source>Uses each gene&apos;s own variance alone. Needs many replicates.</source>
        <translation>Nutzt nur die Varianz des jeweiligen Gens. Braucht viele Replikate.</translation>
    </message>
    <message>
        <source>SAM</source>
        <translation>SAM</translation>
    </message>
    <message>
        <source>S = change / (SE + s0), where s0 is the 90th percentile of all genes&apos; SEs. For comparison with studies that used SAM.</source>
        <translation>S = Änderung / (SE + s0), wobei s0 das 90. Perzentil der SE aller Gene ist. Zum Vergleich mit Studien, die SAM nutzten.</translation>
    </message>
    <message>
        <source>Regularised t-test</source>
        <translation>Regularisierter t-Test</translation>
    </message>
    <message>
        <source>Borrows variance from genes of like intensity, as Cyber-T does. For few replicates.</source>
        <translation>Leiht Varianz von Genen ähnlicher Intensität, wie Cyber-T. Für wenige Replikate.</translation>
    </message>
    <message>
        <source>Moderated t-test</source>
        <translation>Moderierter t-Test</translation>
    </message>
    <message>
        <source>Borrows variance from all genes, as limma does by default. Use it to match limma.</source>
        <translation>Leiht Varianz von allen Genen, wie limma in der Voreinstellung. Für Ergebnisse wie in limma.</translation>
    </message>
    <message>
        <source>Weighted t-test</source>
        <translation>Gewichteter t-Test</translation>
    </message>
    <message>
        <source>A moderated t-test that gives noisy arrays and faint spots less weight. The best choice for most designs with replicates.</source>
        <translation>Ein moderierter t-Test, der verrauschte Arrays und schwache Spots geringer gewichtet. Die beste Wahl für die meisten Designs mit Replikaten.</translation>
    </message>
    <message>
        <source>B statistic</source>
        <translation>B-Statistik</translation>
    </message>
    <message>
        <source>The log odds that a gene has changed, as in limma. For ranking genes.</source>
        <translation>Die Log-Odds, dass sich ein Gen geändert hat, wie in limma. Zum Ordnen der Gene.</translation>
    </message>
    <message>
        <source>Integrated Bayesian model</source>
        <translation>Integriertes Bayes-Modell</translation>
    </message>
    <message>
        <source>Estimates dye, slide and gene effects together, and gives the probability of a change. Slow; for small two-colour designs.</source>
        <translation>Schätzt Farbstoff-, Slide- und Geneffekte gemeinsam und gibt die Wahrscheinlichkeit einer Änderung an. Langsam; für kleine Zweifarben-Designs.</translation>
    </message>
    <message>
        <source>Above the negative controls</source>
        <translation>Über den Negativkontrollen</translation>
    </message>
    <message>
        <source>Calls a probe on each array if it stands clear of that array&apos;s negative controls. For protein and peptide arrays with no groups to compare.</source>
        <translation>Wählt eine Sonde auf jedem Array, auf dem sie klar über dessen Negativkontrollen liegt. Für Protein- und Peptidarrays ohne Vergleichsgruppen.</translation>
    </message>
    <message>
        <source>Probe ID</source>
        <translation>Sonden-ID</translation>
    </message>
    <message>
        <source>Spots with the same ID are replicates of one gene. The usual choice.</source>
        <translation>Spots mit derselben ID sind Replikate eines Gens. Die übliche Wahl.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Each position is tested on its own. For layouts whose IDs cannot be trusted.</source>
        <translation>Jede Position wird einzeln getestet. Für Layouts mit unzuverlässigen IDs.</translation>
    </message>
    <message>
        <source>Subtract local</source>
        <translation>Lokal abziehen</translation>
    </message>
    <message>
        <source>Foreground minus the background around the spot, as in GenePix. Faint spots become noisy.</source>
        <translation>Vordergrund minus Hintergrund um den Spot, wie in GenePix. Schwache Spots werden verrauscht.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Uses the foreground as it is. Steady, but it shrinks the ratios of faint spots.</source>
        <translation>Nutzt den Vordergrund unverändert. Stabil, staucht aber die Verhältnisse schwacher Spots.</translation>
    </message>
    <message>
        <source>Subtract by block</source>
        <translation>Je Block abziehen</translation>
    </message>
    <message>
        <source>Subtracts each block&apos;s typical background. For noisy local backgrounds.</source>
        <translation>Zieht den typischen Hintergrund jedes Blocks ab. Für verrauschte lokale Hintergründe.</translation>
    </message>
    <message>
        <source>Subtract blanks</source>
        <translation>Leerspots abziehen</translation>
    </message>
    <message>
        <source>Subtracts the level of the blank spots. For slides on which spots are darker than the glass around them.</source>
        <translation>Zieht das Niveau der Leerspots ab. Für Slides, deren Spots dunkler sind als das Glas ringsum.</translation>
    </message>
    <message>
        <source>Subtract negative controls</source>
        <translation>Negativkontrollen abziehen</translation>
    </message>
    <message>
        <source>Subtracts the level of the negative controls, which includes non-specific binding.</source>
        <translation>Zieht das Niveau der Negativkontrollen ab, das unspezifische Bindung einschließt.</translation>
    </message>
    <message>
        <source>Normexp</source>
        <translation>Normexp</translation>
    </message>
    <message>
        <source>Fits noise plus signal, so that no value is negative. Use it with an offset to match limma.</source>
        <translation>Passt Rauschen plus Signal an, sodass kein Wert negativ ist. Mit einem Offset entspricht es limma.</translation>
    </message>
    <message>
        <source>Subtracts the background, and takes a logarithm that is linear near the noise. Keeps faint spots steady.</source>
        <translation>Zieht den Hintergrund ab und nutzt einen Logarithmus, der nahe dem Rauschen linear ist. Hält schwache Spots stabil.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Chooses the method that suits the data.</source>
        <translation>Wählt die Methode, die zu den Daten passt.</translation>
    </message>
    <message>
        <source>For ratios that are already normalised.</source>
        <translation>Für bereits normalisierte Verhältnisse.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Centres each slide&apos;s log ratios on zero. For arrays with few spots.</source>
        <translation>Zentriert die Log-Verhältnisse jedes Slides auf null. Für Arrays mit wenigen Spots.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Removes a straight trend of ratio with intensity. For a few hundred spots.</source>
        <translation>Entfernt einen geraden Trend des Verhältnisses mit der Intensität. Für einige hundert Spots.</translation>
    </message>
    <message>
        <source>Loess</source>
        <translation>Loess</translation>
    </message>
    <message>
        <source>Removes a curved trend of ratio with intensity. For arrays that were not printed with tips, such as Agilent.</source>
        <translation>Entfernt einen gekrümmten Trend des Verhältnisses mit der Intensität. Für Arrays, die nicht mit Nadeln gedruckt wurden, etwa Agilent.</translation>
    </message>
    <message>
        <source>Print-tip median</source>
        <translation>Median je Nadel</translation>
    </message>
    <message>
        <source>Centres each block on zero. For small blocks that differ.</source>
        <translation>Zentriert jeden Block auf null. Für kleine Blöcke, die sich unterscheiden.</translation>
    </message>
    <message>
        <source>Print-tip linear</source>
        <translation>Linear je Nadel</translation>
    </message>
    <message>
        <source>Removes a straight trend from each block. For blocks too small for loess.</source>
        <translation>Entfernt einen geraden Trend aus jedem Block. Für Blöcke, die für Loess zu klein sind.</translation>
    </message>
    <message>
        <source>Print-tip loess</source>
        <translation>Loess je Nadel</translation>
    </message>
    <message>
        <source>Removes a curved trend from each block. The usual choice, if most genes do not change.</source>
        <translation>Entfernt einen gekrümmten Trend aus jedem Block. Die übliche Wahl, wenn sich die meisten Gene nicht ändern.</translation>
    </message>
    <message>
        <source>Leaves the arrays as they are. Usual for ratios, and where samples truly differ in overall signal.</source>
        <translation>Lässt die Arrays unverändert. Üblich für Verhältnisse und für Proben, deren Gesamtsignal sich wirklich unterscheidet.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Gives all arrays the same spread of ratios, or the same median intensity. For arrays that should be alike.</source>
        <translation>Gibt allen Arrays dieselbe Streuung der Verhältnisse oder dieselbe mediane Intensität. Für Arrays, die ähnlich sein sollten.</translation>
    </message>
    <message>
        <source>Quantile</source>
        <translation>Quantil</translation>
    </message>
    <message>
        <source>Gives all arrays the same distribution. Only if most probes do not change.</source>
        <translation>Gibt allen Arrays dieselbe Verteilung. Nur wenn sich die meisten Sonden nicht ändern.</translation>
    </message>
    <message>
        <source>A-quantile</source>
        <translation>A-Quantil</translation>
    </message>
    <message>
        <source>Gives all slides the same distribution of intensities, and leaves their ratios.</source>
        <translation>Gibt allen Slides dieselbe Verteilung der Intensitäten und lässt ihre Verhältnisse unverändert.</translation>
    </message>
    <message>
        <source>Gives all arrays the same median. A mild correction for one-colour arrays.</source>
        <translation>Gibt allen Arrays denselben Median. Eine milde Korrektur für Einfarben-Arrays.</translation>
    </message>
    <message>
        <source>Cyclic loess</source>
        <translation>Zyklisches Loess</translation>
    </message>
    <message>
        <source>Removes curved trends between arrays. For one-colour arrays with many probes.</source>
        <translation>Entfernt gekrümmte Trends zwischen Arrays. Für Einfarben-Arrays mit vielen Sonden.</translation>
    </message>
    <message>
        <source>Positive controls</source>
        <translation>Positivkontrollen</translation>
    </message>
    <message>
        <source>Scales each array by its positive controls. For arrays on which many probes change.</source>
        <translation>Skaliert jedes Array nach seinen Positivkontrollen. Für Arrays, auf denen sich viele Sonden ändern.</translation>
    </message>
    <message>
        <source>All spots</source>
        <translation>Alle Spots</translation>
    </message>
    <message>
        <source>Assumes that most genes do not change.</source>
        <translation>Nimmt an, dass sich die meisten Gene nicht ändern.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrollen</translation>
    </message>
    <message>
        <source>Fits on the control spots alone. For arrays on which many genes change.</source>
        <translation>Passt nur an den Kontrollspots an. Für Arrays, auf denen sich viele Gene ändern.</translation>
    </message>
    <message>
        <source>Rank-invariant spots</source>
        <translation>Ranginvariante Spots</translation>
    </message>
    <message>
        <source>Fits on the spots that rank alike in both dyes. For many changes and no controls.</source>
        <translation>Passt an den Spots an, die in beiden Farbstoffen ähnlich rangieren. Für viele Änderungen ohne Kontrollen.</translation>
    </message>
    <message>
        <source>Within each array</source>
        <translation>Innerhalb jedes Arrays</translation>
    </message>
    <message>
        <source>Leaves out a spot that is far from its replicates on the same array.</source>
        <translation>Lässt einen Spot aus, der weit von seinen Replikaten auf demselben Array liegt.</translation>
    </message>
    <message>
        <source>Across replicate arrays</source>
        <translation>Über replizierte Arrays</translation>
    </message>
    <message>
        <source>Also compares it with the arrays that have the same samples. For technical replicates.</source>
        <translation>Vergleicht ihn auch mit den Arrays derselben Proben. Für technische Replikate.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Leaves out no spot for its value.</source>
        <translation>Lässt keinen Spot wegen seines Werts aus.</translation>
    </message>
    <message>
        <source>Generalised log</source>
        <translation>Verallg. Logarithmus</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>A: mean log₂ intensity</source>
        <translation>A: mittlere log₂-Intensität</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>log₂ intensity</source>
        <translation>log₂-Intensität</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>M: each slide&apos;s log₂ ratio</source>
        <translation>M: log₂-Verhältnis jedes Slides</translation>
    </message>
    <message>
        <source>This slide has no values of %1.</source>
        <translation>Dieses Slide hat keine Werte für %1.</translation>
    </message>
    <message>
        <source>No slides compare the two samples in both dye orientations.</source>
        <translation>Keine Slides vergleichen die beiden Proben in beiden Farbstoffrichtungen.</translation>
    </message>
    <message>
        <source>%1, with %2 in %3</source>
        <translation>%1, mit %2 in %3</translation>
    </message>
    <message>
        <source>−log₁₀ p</source>
        <translation>−log₁₀ p</translation>
    </message>
    <message>
        <source>Rank (dashed: the cutoff, %1)</source>
        <translation>Rang (gestrichelt: die Grenze, %1)</translation>
    </message>
    <message>
        <source>log₂ net intensity</source>
        <translation>log₂-Nettointensität</translation>
    </message>
    <message>
        <source>%1 rank (dashed: the cutoff)</source>
        <translation>%1-Rang (gestrichelt: die Grenze)</translation>
    </message>
    <message>
        <source>log₂ %1: %2</source>
        <translation>log₂ %1: %2</translation>
    </message>
    <message>
        <source>bad spot</source>
        <translation>schlechter Spot</translation>
    </message>
    <message>
        <source>MA plot</source>
        <translation>MA-Diagramm</translation>
    </message>
    <message>
        <source>Cy5 against Cy3</source>
        <translation>Cy5 gegen Cy3</translation>
    </message>
    <message>
        <source>Densities</source>
        <translation>Dichten</translation>
    </message>
    <message>
        <source>Boxes by print tip</source>
        <translation>Boxen je Drucknadel</translation>
    </message>
    <message>
        <source>Spatial map</source>
        <translation>Räumliche Karte</translation>
    </message>
    <message>
        <source>Swap against swap</source>
        <translation>Tausch gegen Tausch</translation>
    </message>
    <message>
        <source>Ranking curves</source>
        <translation>Rangkurven</translation>
    </message>
    <message>
        <source>Ratio against Cy3 rank</source>
        <translation>Verhältnis gegen Cy3-Rang</translation>
    </message>
    <message>
        <source>Ratio against Cy5 rank</source>
        <translation>Verhältnis gegen Cy5-Rang</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Vulkan</translation>
    </message>
    <message>
        <source>Rank space</source>
        <translation>Rangraum</translation>
    </message>
    <message>
        <source>%1, before normalisation</source>
        <translation>%1, vor der Normalisierung</translation>
    </message>
    <message>
        <source>%1, normalised</source>
        <translation>%1, normalisiert</translation>
    </message>
    <message>
        <source>M: %1</source>
        <translation>M: %1</translation>
    </message>
    <message>
        <source>Scan against scan</source>
        <translation>Scan gegen Scan</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>This plot is for the intensities of two or more arrays.</source>
        <translation>Diese Grafik gilt für die Intensitäten von zwei oder mehr Arrays.</translation>
    </message>
    <message>
        <source>Median of the other arrays</source>
        <translation>Median der anderen Arrays</translation>
    </message>
    <message>
        <source>log₂ mean net signal</source>
        <translation>log₂ mittleres Nettosignal</translation>
    </message>
    <message>
        <source>CV of the replicate spots, %</source>
        <translation>VK der Replikat-Spots, %</translation>
    </message>
    <message>
        <source>No probe has replicate spots on this array.</source>
        <translation>Keine Sonde hat auf diesem Array Replikat-Spots.</translation>
    </message>
    <message>
        <source>Boxes by array</source>
        <translation>Boxen je Array</translation>
    </message>
    <message>
        <source>Array against the others</source>
        <translation>Array gegen die anderen</translation>
    </message>
    <message>
        <source>CV of replicates</source>
        <translation>VK der Replikate</translation>
    </message>
    <message>
        <source>This plot needs the ratio of two dyes, and this slide is read as intensities. Try “%1”.</source>
        <translation>Diese Grafik braucht das Verhältnis zweier Farbstoffe; dieser Slide wird als Intensitäten gelesen. Versuchen Sie „%1“.</translation>
    </message>
    <message>
        <source>All arrays</source>
        <translation>Alle Arrays</translation>
    </message>
    <message>
        <source>All genes: %1</source>
        <translation>Alle Gene: %1</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Overlay Colours</source>
        <translation>Farben der Überlagerung</translation>
    </message>
    <message>
        <source>Red and Green</source>
        <translation>Rot und Grün</translation>
    </message>
    <message>
        <source>Magenta and Green, for Colour-Blind Eyes</source>
        <translation>Magenta und Grün, bei Farbsehschwäche</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Erscheinungsbild</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Spotcheck next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Spotcheck.</translation>
    </message>
</context>
<context>
    <name>RankSpacePainter</name>
    <message>
        <source>Cy3 rank</source>
        <translation>Cy3-Rang</translation>
    </message>
    <message>
        <source>Cy5 rank</source>
        <translation>Cy5-Rang</translation>
    </message>
    <message>
        <source>too little noise for surfaces</source>
        <translation>zu wenig Rauschen für Flächen</translation>
    </message>
    <message>
        <source>MASH limits at n = %1</source>
        <translation>MASH-Grenzen bei n = %1</translation>
    </message>
    <message>
        <source>Fs surfaces at n = %1</source>
        <translation>Fs-Flächen bei n = %1</translation>
    </message>
    <message>
        <source>not called</source>
        <translation>nicht gewählt</translation>
    </message>
</context>
<context>
    <name>RegionTool</name>
    <message>
        <source>Move Region</source>
        <translation>Bereich verschieben</translation>
    </message>
    <message>
        <source>Reshape Region</source>
        <translation>Bereich umformen</translation>
    </message>
    <message>
        <source>Drag the region or a corner. F2 names it, and Delete removes it.</source>
        <translation>Bereich oder Ecke ziehen. F2 benennt ihn, Entf entfernt ihn.</translation>
    </message>
    <message>
        <source>Draw round the spots to exclude, or click a region. Escape ends.</source>
        <translation>Auszuschließende Spots umfahren oder einen Bereich anklicken. Escape beendet.</translation>
    </message>
</context>
<context>
    <name>Scans</name>
    <message>
        <source>This slide has one scan. To combine several, add them together as one scan set.</source>
        <translation>Dieses Slide hat einen Scan. Um mehrere zu kombinieren, fügen Sie sie gemeinsam als einen Scan-Satz hinzu.</translation>
    </message>
    <message>
        <source>This slide has no values of %1.</source>
        <translation>Dieses Slide hat keine Werte für %1.</translation>
    </message>
    <message>
        <source>log₂ net %1 in scan %2</source>
        <translation>log₂ netto %1 in Scan %2</translation>
    </message>
    <message>
        <source>log₂ net %1 in the other scans</source>
        <translation>log₂ netto %1 in den anderen Scans</translation>
    </message>
    <message>
        <source>Scan %1: gain %2</source>
        <translation>Scan %1: Verstärkung %2</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>gesättigt</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Slide</source>
        <translation>Slide</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Sample in Cy3</source>
        <translation>Probe in Cy3</translation>
    </message>
    <message>
        <source>Sample in Cy5</source>
        <translation>Probe in Cy5</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Technical replicate of</source>
        <translation>Technisches Replikat von</translation>
    </message>
</context>
<context>
    <name>SlidePainter</name>
    <message>
        <source>%1: doubtful</source>
        <translation>%1: fraglich</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Tab-separated</source>
        <translation>Tabulatorgetrennt</translation>
    </message>
    <message>
        <source>Comma-separated</source>
        <translation>Kommagetrennt</translation>
    </message>
    <message>
        <source>Excel</source>
        <translation>Excel</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>Clear Label</source>
        <translation>Label entfernen</translation>
    </message>
    <message>
        <source>Label Spot</source>
        <translation>Spot labeln</translation>
    </message>
    <message>
        <source>Label %1 Spots</source>
        <translation>%1 Spots labeln</translation>
    </message>
    <message>
        <source>Add Slides</source>
        <translation>Slides hinzufügen</translation>
    </message>
    <message>
        <source>Exclude Region</source>
        <translation>Bereich ausschließen</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>Bereich %1</translation>
    </message>
    <message>
        <source>Include in the Analysis</source>
        <translation>In die Analyse aufnehmen</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Auslassen</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Flag</translation>
    </message>
    <message>
        <source>flagged in its file</source>
        <translation>in seiner Datei markiert</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>has no value</source>
        <translation>hat keinen Wert</translation>
    </message>
    <message>
        <source>counterstain</source>
        <translation>Gegenfärbung</translation>
    </message>
    <message>
        <source>dirty on the counterstain</source>
        <translation>auf der Gegenfärbung verschmutzt</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>an unusual size</source>
        <translation>ungewöhnliche Größe</translation>
    </message>
    <message>
        <source>roundness</source>
        <translation>Rundheit</translation>
    </message>
    <message>
        <source>not round</source>
        <translation>nicht rund</translation>
    </message>
    <message>
        <source>alignment</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>off its place</source>
        <translation>nicht an seinem Platz</translation>
    </message>
    <message>
        <source>background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>a bright background</source>
        <translation>heller Hintergrund</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>not shaped like a spot</source>
        <translation>nicht wie ein Spot geformt</translation>
    </message>
    <message>
        <source>bleeding</source>
        <translation>Verlaufen</translation>
    </message>
    <message>
        <source>bleeds into a neighbour</source>
        <translation>verläuft in einen Nachbarn</translation>
    </message>
    <message>
        <source>even colour</source>
        <translation>Farbgleichmaß</translation>
    </message>
    <message>
        <source>specks of another colour</source>
        <translation>andersfarbige Flecken</translation>
    </message>
    <message>
        <source>symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>lopsided or patchy</source>
        <translation>schief oder fleckig</translation>
    </message>
    <message>
        <source>surroundings</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>dirt around it</source>
        <translation>Schmutz ringsum</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Faint</source>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Schlecht</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Near bad</source>
        <translation>Eher schlecht</translation>
    </message>
    <message>
        <source>Near good</source>
        <translation>Eher gut</translation>
    </message>
    <message>
        <source>Good slide</source>
        <translation>Gutes Slide</translation>
    </message>
    <message>
        <source>Doubtful slide</source>
        <translation>Fragliches Slide</translation>
    </message>
    <message>
        <source>Poor slide</source>
        <translation>Schlechtes Slide</translation>
    </message>
    <message>
        <source>Spotcheck&apos;s network</source>
        <translation>Spotchecks Netz</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Naiver Bayes</translation>
    </message>
    <message>
        <source>Pairwise network</source>
        <translation>Paarweises Netz</translation>
    </message>
    <message>
        <source>Searched network</source>
        <translation>Gesuchtes Netz</translation>
    </message>
    <message>
        <source>Gaussian Bayes</source>
        <translation>Gaußscher Bayes</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Entscheidungsbaum</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>Perzeptron</translation>
    </message>
    <message>
        <source>Ratio quality</source>
        <translation>Verhältnisqualität</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>up</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>down</source>
        <translation>runter</translation>
    </message>
    <message>
        <source>insufficient</source>
        <translation>unzureichend</translation>
    </message>
    <message>
        <source>Block %1, row %2, column %3</source>
        <translation>Block %1, Zeile %2, Spalte %3</translation>
    </message>
    <message>
        <source>Absent: nothing was printed</source>
        <translation>Fehlt: Hier wurde nichts gedruckt</translation>
    </message>
    <message>
        <source>Ratios are %1: up means more in %2</source>
        <translation>Verhältnisse sind %1: hoch heißt mehr in %2</translation>
    </message>
    <message>
        <source>Least margin</source>
        <translation>Kleinster Abstand</translation>
    </message>
    <message>
        <source>t</source>
        <translation>t</translation>
    </message>
    <message>
        <source>Mean margin</source>
        <translation>Mittlerer Abstand</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z-Wert</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Faint: no signal in any channel</source>
        <translation>Schwach: in keinem Kanal Signal</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>%1 arrays</source>
        <translation>%1 Arrays</translation>
    </message>
    <message>
        <source>One array</source>
        <translation>Ein Array</translation>
    </message>
    <message>
        <source>log₂ intensity</source>
        <translation>log₂-Intensität</translation>
    </message>
    <message>
        <source>SDs above</source>
        <translation>SD darüber</translation>
    </message>
    <message>
        <source>Largest log₂ difference by %1</source>
        <translation>Größter log₂-Unterschied nach %1</translation>
    </message>
    <message>
        <source>log₂ change per unit of %1</source>
        <translation>log₂-Änderung je Einheit von %1</translation>
    </message>
    <message>
        <source>Changes are per unit of %1: up means rising with it</source>
        <translation>Änderungen gelten je Einheit von %1: Hoch heißt mit ihm steigend</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>its block is doubtful</source>
        <translation>sein Block ist zweifelhaft</translation>
    </message>
    <message>
        <source>damaged region</source>
        <translation>beschädigter Bereich</translation>
    </message>
    <message>
        <source>in a damaged region</source>
        <translation>in einem beschädigten Bereich</translation>
    </message>
    <message>
        <source>excluded region</source>
        <translation>ausgeschlossener Bereich</translation>
    </message>
    <message>
        <source>in an excluded region</source>
        <translation>in einem ausgeschlossenen Bereich</translation>
    </message>
    <message>
        <source>Dirt or haze</source>
        <translation>Schmutz oder Schleier</translation>
    </message>
    <message>
        <source>Scrape</source>
        <translation>Abrieb</translation>
    </message>
    <message>
        <source>Cy3 lost</source>
        <translation>Cy3 verloren</translation>
    </message>
    <message>
        <source>Cy5 lost</source>
        <translation>Cy5 verloren</translation>
    </message>
    <message>
        <source>set by a label</source>
        <translation>durch ein Label festgelegt</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>left out by a rule</source>
        <translation>durch eine Regel ausgelassen</translation>
    </message>
    <message>
        <source>brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>uneven brightness</source>
        <translation>ungleiche Helligkeit</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>Rundheit</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Misfit</source>
        <translation>Anpassungsfehler</translation>
    </message>
    <message>
        <source>Bleeding</source>
        <translation>Verlaufen</translation>
    </message>
    <message>
        <source>Signal to noise</source>
        <translation>Signal-Rausch-Verhältnis</translation>
    </message>
    <message>
        <source>Uneven colour</source>
        <translation>Ungleiche Farbe</translation>
    </message>
    <message>
        <source>Asymmetry</source>
        <translation>Asymmetrie</translation>
    </message>
    <message>
        <source>Dirt around it</source>
        <translation>Schmutz ringsum</translation>
    </message>
    <message>
        <source>Relative diameter</source>
        <translation>Relativer Durchmesser</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Enge</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Variation of pixels</source>
        <translation>Streuung der Pixel</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichverteilt</translation>
    </message>
    <message>
        <source>Subjective</source>
        <translation>Subjektiv</translation>
    </message>
    <message>
        <source>From the labels</source>
        <translation>Aus den Labels</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Negative control</source>
        <translation>Negativkontrolle</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>%1. Wrong samples?</source>
        <translation>%1. Falsche Proben?</translation>
    </message>
    <message>
        <source>Samples not named</source>
        <translation>Proben nicht benannt</translation>
    </message>
    <message>
        <source>Any difference by %1: up means that the gene is highest in a later group than the one where it is lowest</source>
        <translation>Jeder Unterschied nach %1: hoch heißt, dass das Gen sein Maximum in einer späteren Gruppe hat als sein Minimum</translation>
    </message>
</context>
<context>
    <name>spotcheck::AnalysisControls</name>
    <message>
        <source>Give each print tip the same spread</source>
        <translation>Jeder Drucknadel dieselbe Streuung geben</translation>
    </message>
    <message>
        <source>Fs also drops spots under the cutoff rank</source>
        <translation>Fs verwirft auch Spots unter dem Grenzrang</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Normalisieren</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Normalise on</source>
        <translation>Normalisieren auf</translation>
    </message>
    <message>
        <source>Cutoff rank</source>
        <translation>Grenzrang</translation>
    </message>
    <message>
        <source>Drop outliers</source>
        <translation>Ausreißer verwerfen</translation>
    </message>
    <message>
        <source>Fold change over </source>
        <translation>Änderungsfaktor über </translation>
    </message>
    <message>
        <source>Samples for each chain: </source>
        <translation>Ziehungen je Kette: </translation>
    </message>
    <message>
        <source>Integrated</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>%1 (automatic)</source>
        <translation>%1 (automatisch)</translation>
    </message>
    <message>
        <source>Between arrays</source>
        <translation>Zwischen Arrays</translation>
    </message>
    <message>
        <source>Offset before the logarithm: </source>
        <translation>Offset vor dem Logarithmus: </translation>
    </message>
    <message>
        <source>for ratios only</source>
        <translation>nur für Verhältnisse</translation>
    </message>
    <message>
        <source>-fold</source>
        <translation>-fach</translation>
    </message>
    <message>
        <source>Call only genes whose change is clearly larger than this. 1 is any change.</source>
        <translation>Nur Gene erkennen, deren Änderung klar größer ist. 1 steht für jede Änderung.</translation>
    </message>
    <message>
        <source>Test against</source>
        <translation>Testen gegen</translation>
    </message>
    <message>
        <source>Use the spots of doubtful blocks</source>
        <translation>Spots zweifelhafter Blöcke verwenden</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Replicates by</source>
        <translation>Replikate nach</translation>
    </message>
</context>
<context>
    <name>spotcheck::ChartView</name>
    <message>
        <source>%1
Median %2, quartiles %3 and %4</source>
        <translation>%1
Median %2, Quartile %3 und %4</translation>
    </message>
</context>
<context>
    <name>spotcheck::ColumnsDialog</name>
    <message>
        <source>Which Column Is Which?</source>
        <translation>Welche Spalte ist was?</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Probe ID</source>
        <translation>Sonden-ID</translation>
    </message>
    <message>
        <source>Gene name</source>
        <translation>Genname</translation>
    </message>
    <message>
        <source>Cy3 foreground</source>
        <translation>Cy3-Vordergrund</translation>
    </message>
    <message>
        <source>Cy3 background</source>
        <translation>Cy3-Hintergrund</translation>
    </message>
    <message>
        <source>Cy5 foreground</source>
        <translation>Cy5-Vordergrund</translation>
    </message>
    <message>
        <source>Cy5 background</source>
        <translation>Cy5-Hintergrund</translation>
    </message>
    <message>
        <source>Foreground, one colour</source>
        <translation>Vordergrund, einfarbig</translation>
    </message>
    <message>
        <source>Background, one colour</source>
        <translation>Hintergrund, einfarbig</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Flags (0 is good)</source>
        <translation>Flags (0 ist gut)</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>%1 is in no known format. Say what its columns hold. The answer is remembered for tables with the same headings.</source>
        <translation>%1 hat ein unbekanntes Format. Geben Sie an, was die Spalten enthalten. Die Antwort gilt auch für Tabellen mit denselben Überschriften.</translation>
    </message>
    <message>
        <source>Two columns cannot hold the same.</source>
        <translation>Zwei Spalten können nicht dasselbe enthalten.</translation>
    </message>
    <message>
        <source>Choose the foreground of each dye, or of the one colour.</source>
        <translation>Wählen Sie den Vordergrund jedes Farbstoffs oder der einen Farbe.</translation>
    </message>
    <message>
        <source>Choose the background of both dyes, or of neither.</source>
        <translation>Wählen Sie den Hintergrund beider Farbstoffe oder von keinem.</translation>
    </message>
</context>
<context>
    <name>spotcheck::ContactSheet</name>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>What each picture shows</source>
        <translation>Was jedes Bild zeigt</translation>
    </message>
    <message>
        <source>Pictures of the slides</source>
        <translation>Bilder der Slides</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagert</translation>
    </message>
    <message>
        <source>From blue at %1 to orange at %2. A slide that is left out shows its net signal.</source>
        <translation>Von Blau bei %1 bis Orange bei %2. Ein ausgelassener Slide zeigt sein Nettosignal.</translation>
    </message>
    <message>
        <source>From dark for each slide&apos;s lowest to yellow for its highest.</source>
        <translation>Von dunkel für den niedrigsten bis gelb für den höchsten Wert jedes Slides.</translation>
    </message>
</context>
<context>
    <name>spotcheck::ContrastBar</name>
    <message>
        <source>The contrast that is shown</source>
        <translation>Der gezeigte Kontrast</translation>
    </message>
    <message>
        <source>Build a contrast from the columns of the sample sheet</source>
        <translation>Einen Kontrast aus den Spalten der Probentabelle bilden</translation>
    </message>
    <message>
        <source>Remove the contrast that is shown</source>
        <translation>Den gezeigten Kontrast entfernen</translation>
    </message>
    <message>
        <source>The further columns that the model adjusts for, such as a batch or a patient</source>
        <translation>Die weiteren Spalten, die das Modell berücksichtigt, etwa eine Charge oder ein Patient</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>%1 (automatic)</source>
        <translation>%1 (automatisch)</translation>
    </message>
    <message>
        <source>nothing yet</source>
        <translation>noch nichts</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Adjust for: %1</source>
        <translation>Berücksichtigen: %1</translation>
    </message>
    <message>
        <source>The Columns That Show an Effect</source>
        <translation>Die Spalten mit Einfluss</translation>
    </message>
    <message>
        <source>No Column</source>
        <translation>Keine Spalte</translation>
    </message>
    <message>
        <source>Change Contrasts</source>
        <translation>Kontraste ändern</translation>
    </message>
</context>
<context>
    <name>spotcheck::ContrastDialog</name>
    <message>
        <source>What is asked of each gene</source>
        <translation>Was für jedes Gen gefragt wird</translation>
    </message>
    <message>
        <source>The column whose values are compared</source>
        <translation>Die Spalte, deren Werte verglichen werden</translation>
    </message>
    <message>
        <source>Up means more in these. Tick several for their mean.</source>
        <translation>Hoch heißt mehr in diesen. Kreuzen Sie mehrere an, um ihr Mittel zu nehmen.</translation>
    </message>
    <message>
        <source>What they are compared with. Tick several for their mean.</source>
        <translation>Womit sie verglichen werden. Kreuzen Sie mehrere an, um ihr Mittel zu nehmen.</translation>
    </message>
    <message>
        <source>A second column</source>
        <translation>Eine zweite Spalte</translation>
    </message>
    <message>
        <source>A value of the second column</source>
        <translation>Ein Wert der zweiten Spalte</translation>
    </message>
    <message>
        <source>than in</source>
        <translation>als bei</translation>
    </message>
    <message>
        <source>Another value of the second column</source>
        <translation>Ein anderer Wert der zweiten Spalte</translation>
    </message>
    <message>
        <source>Choose a Contrast</source>
        <translation>Kontrast wählen</translation>
    </message>
    <message>
        <source>Which genes differ between two groups?</source>
        <translation>Welche Gene unterscheiden sich zwischen zwei Gruppen?</translation>
    </message>
    <message>
        <source>In which genes does that difference depend on another column? (interaction)</source>
        <translation>Bei welchen Genen hängt dieser Unterschied von einer anderen Spalte ab? (Wechselwirkung)</translation>
    </message>
    <message>
        <source>Which genes differ between any of the groups? (F-test)</source>
        <translation>Welche Gene unterscheiden sich zwischen irgendwelchen der Gruppen? (F-Test)</translation>
    </message>
    <message>
        <source>Add to the Others</source>
        <translation>Zu den anderen hinzufügen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Samples in Cy3 and Cy5</source>
        <translation>Proben in Cy3 und Cy5</translation>
    </message>
    <message>
        <source>all arrays</source>
        <translation>allen Arrays</translation>
    </message>
    <message>
        <source>Larger in</source>
        <translation>Größer bei</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>Unter</translation>
    </message>
    <message>
        <source>choose a column</source>
        <translation>Spalte wählen</translation>
    </message>
    <message>
        <source>Which genes rise or fall steadily with time, dose or another number?</source>
        <translation>Welche Gene steigen oder fallen stetig mit der Zeit, der Dosis oder einer anderen Zahl?</translation>
    </message>
</context>
<context>
    <name>spotcheck::CorrelationView</name>
    <message>
        <source>An array that is unlike all the others has a dark row and column.</source>
        <translation>Ein Array, das keinem anderen ähnelt, hat eine dunkle Zeile und Spalte.</translation>
    </message>
    <message>
        <source>Comparing the arrays…</source>
        <translation>Arrays werden verglichen…</translation>
    </message>
</context>
<context>
    <name>spotcheck::DesignGraph</name>
    <message>
        <source>The design as a graph</source>
        <translation>Das Design als Graph</translation>
    </message>
    <message>
        <source>Ref.</source>
        <translation>Ref.</translation>
    </message>
    <message>
        <source>Each colour is an array, running through its dyes in order</source>
        <translation>Jede Farbe ist ein Array und durchläuft seine Farbstoffe der Reihe nach</translation>
    </message>
    <message>
        <source>Each arrow is an array, from Cy3 to Cy5</source>
        <translation>Jeder Pfeil ist ein Array, von Cy3 nach Cy5</translation>
    </message>
</context>
<context>
    <name>spotcheck::DisplayPanel</name>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>Balance, from Cy3 to Cy5</source>
        <translation>Balance, von Cy3 zu Cy5</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Colour the spots by</source>
        <translation>Spots färben nach</translation>
    </message>
    <message>
        <source>None of this changes a measurement.</source>
        <translation>Nichts davon ändert einen Messwert.</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>Farbe von %1</translation>
    </message>
</context>
<context>
    <name>spotcheck::DropSummary</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Erkannt als</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>Nicht verwendet: %1</translation>
    </message>
    <message>
        <source>The sample sheet</source>
        <translation>Die Probentabelle</translation>
    </message>
    <message>
        <source>The layout</source>
        <translation>Das Layout</translation>
    </message>
    <message>
        <source>Spot types</source>
        <translation>Spot-Typen</translation>
    </message>
    <message>
        <source>Slide %1</source>
        <translation>Slide %1</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>Slide %1: %2</translation>
    </message>
    <message>
        <source>Slide %1: its spots</source>
        <translation>Slide %1: seine Spots</translation>
    </message>
</context>
<context>
    <name>spotcheck::EnrichmentDialog</name>
    <message>
        <source>Enrichment</source>
        <translation>Anreicherung</translation>
    </message>
    <message>
        <source>The Gene Ontology</source>
        <translation>Die Gene Ontology</translation>
    </message>
    <message>
        <source>Gene sets in a GMT</source>
        <translation>Gensätze in einer GMT-Datei</translation>
    </message>
    <message>
        <source>All listed genes</source>
        <translation>Alle gelisteten Gene</translation>
    </message>
    <message>
        <source>Those that went up</source>
        <translation>Die hochregulierten</translation>
    </message>
    <message>
        <source>Those that went down</source>
        <translation>Die herunterregulierten</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontologie</translation>
    </message>
    <message>
        <source>An OBO file, such as go-basic.obo</source>
        <translation>Eine OBO-Datei wie go-basic.obo</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>A GAF, or a table of genes and their terms</source>
        <translation>Eine GAF-Datei oder eine Tabelle von Genen und ihren Termen</translation>
    </message>
    <message>
        <source>GMT</source>
        <translation>GMT</translation>
    </message>
    <message>
        <source>A set&apos;s name, a description and its genes on each line</source>
        <translation>In jeder Zeile Name, Beschreibung und Gene eines Satzes</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>Gelistet</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>On array</source>
        <translation>Auf dem Array</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>FDR</source>
        <translation>FDR</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>Save Plot…</source>
        <translation>Diagramm speichern…</translation>
    </message>
    <message>
        <source>Choose the files to test the gene list against.</source>
        <translation>Wählen Sie die Dateien, gegen die die Genliste getestet wird.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>%L1 of %L2 sets are enriched at an FDR of %L3, in a list of %L4 of the %L5 genes measured.</source>
        <translation>%L1 von %L2 Sätzen sind bei einer FDR von %L3 angereichert, in einer Liste von %L4 der %L5 gemessenen Gene.</translation>
    </message>
    <message>
        <source>−log₁₀ p</source>
        <translation>−log₁₀ p</translation>
    </message>
    <message>
        <source>FDR under %L1</source>
        <translation>FDR unter %L1</translation>
    </message>
    <message>
        <source>not significant</source>
        <translation>nicht signifikant</translation>
    </message>
    <message>
        <source>%1
%2 of its %3 genes are listed</source>
        <translation>%1
%2 seiner %3 Gene sind gelistet</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>No listed gene is in any set</source>
        <translation>Kein gelistetes Gen ist in einem Satz</translation>
    </message>
</context>
<context>
    <name>spotcheck::EvidenceBars</name>
    <message>
        <source>Each feature&apos;s share of the log odds that the spot is good</source>
        <translation>Der Anteil jedes Merkmals an den Log-Odds, dass der Spot gut ist</translation>
    </message>
</context>
<context>
    <name>spotcheck::ExperimentWorkspace</name>
    <message>
        <source>Views of the experiment</source>
        <translation>Ansichten des Experiments</translation>
    </message>
    <message>
        <source>Sample sheet</source>
        <translation>Probenblatt</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>Korrelationen</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>Leave Out %1</source>
        <translation>%1 auslassen</translation>
    </message>
    <message>
        <source>Include %1</source>
        <translation>%1 aufnehmen</translation>
    </message>
</context>
<context>
    <name>spotcheck::ExportActions</name>
    <message>
        <source>Export Gene List…</source>
        <translation>Genliste exportieren…</translation>
    </message>
    <message>
        <source>Export All Genes…</source>
        <translation>Alle Gene exportieren…</translation>
    </message>
    <message>
        <source>Export List for Cluster and TreeView…</source>
        <translation>Liste für Cluster und TreeView exportieren…</translation>
    </message>
    <message>
        <source>Cluster input</source>
        <translation>Cluster-Eingabe</translation>
    </message>
    <message>
        <source>Export Ranks for GSEA…</source>
        <translation>Ränge für GSEA exportieren…</translation>
    </message>
    <message>
        <source>Ranked list</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Export Matrix for GEO…</source>
        <translation>Matrix für GEO exportieren…</translation>
    </message>
    <message>
        <source>GEO matrix</source>
        <translation>GEO-Matrix</translation>
    </message>
    <message>
        <source>Export All Results…</source>
        <translation>Alle Ergebnisse exportieren…</translation>
    </message>
    <message>
        <source>Export This Slide&apos;s Spots…</source>
        <translation>Spots dieses Slides exportieren…</translation>
    </message>
    <message>
        <source>Export Trained Model…</source>
        <translation>Trainiertes Modell exportieren…</translation>
    </message>
    <message>
        <source>Export Training Data…</source>
        <translation>Trainingsdaten exportieren…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Export List…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>GenePix results</source>
        <translation>GenePix-Ergebnisse</translation>
    </message>
    <message>
        <source>GenePix array list</source>
        <translation>GenePix-Arrayliste</translation>
    </message>
    <message>
        <source>Export This Slide&apos;s Spots</source>
        <translation>Spots dieses Slides exportieren</translation>
    </message>
    <message>
        <source>Quality model</source>
        <translation>Qualitätsmodell</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Export All Results to a Folder</source>
        <translation>Alle Ergebnisse in einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Export All Results</source>
        <translation>Alle Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Replace the results that are in this folder?</source>
        <translation>Die Ergebnisse in diesem Ordner ersetzen?</translation>
    </message>
    <message>
        <source>Export Matrix…</source>
        <translation>Matrix exportieren…</translation>
    </message>
    <message>
        <source>Export Replicate Means and CVs…</source>
        <translation>Mittel und VK der Replikate exportieren…</translation>
    </message>
    <message>
        <source>Export Sample Sheet…</source>
        <translation>Probenblatt exportieren…</translation>
    </message>
    <message>
        <source>Export Sheet…</source>
        <translation>Blatt exportieren…</translation>
    </message>
    <message>
        <source>Export Sample Sheet</source>
        <translation>Probenblatt exportieren</translation>
    </message>
</context>
<context>
    <name>spotcheck::FigureDialog</name>
    <message>
        <source>Journal, one column</source>
        <translation>Zeitschrift, eine Spalte</translation>
    </message>
    <message>
        <source>Journal, two columns</source>
        <translation>Zeitschrift, zwei Spalten</translation>
    </message>
    <message>
        <source>Presentation slide</source>
        <translation>Vortragsfolie</translation>
    </message>
    <message>
        <source>Sets the size, the resolution and the size of the text</source>
        <translation>Legt Größe, Auflösung und Schriftgröße fest</translation>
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
        <source>In PDF and SVG this is only for scans and clouds of dots. Text stays text.</source>
        <translation>In PDF und SVG gilt das nur für Scans und Punktwolken. Text bleibt Text.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Size of the text</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Threshold lines</source>
        <translation>Schwellenlinien</translation>
    </message>
    <message>
        <source>How many of the strongest genes on the list are named</source>
        <translation>Wie viele der stärksten Gene der Liste beschriftet werden</translation>
    </message>
    <message>
        <source>Names or IDs, with commas between them</source>
        <translation>Namen oder IDs, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Breite und Höhe</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Name the top genes</source>
        <translation>Stärkste Gene beschriften</translation>
    </message>
    <message>
        <source>Name these genes</source>
        <translation>Diese Gene beschriften</translation>
    </message>
    <message>
        <source>Not in this plot, or no room to name: %1</source>
        <translation>Nicht in diesem Diagramm oder kein Platz für den Namen: %1</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Save this plot as PDF, SVG or PNG</source>
        <translation>Dieses Diagramm als PDF, SVG oder PNG speichern</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
</context>
<context>
    <name>spotcheck::FillFromNamesDialog</name>
    <message>
        <source>The part of the names that is used</source>
        <translation>Der verwendete Teil der Namen</translation>
    </message>
    <message>
        <source>A new heading, or a column to overwrite</source>
        <translation>Eine neue Überschrift oder eine Spalte zum Überschreiben</translation>
    </message>
    <message>
        <source>Fill from Names</source>
        <translation>Aus Namen füllen</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Which are</source>
        <translation>Nämlich</translation>
    </message>
    <message>
        <source>Into the column</source>
        <translation>In die Spalte</translation>
    </message>
    <message>
        <source>Type a heading, such as Group or Minutes.</source>
        <translation>Geben Sie eine Überschrift ein, etwa Gruppe oder Minuten.</translation>
    </message>
    <message>
        <source>The heading %1 is taken.</source>
        <translation>Die Überschrift %1 ist vergeben.</translation>
    </message>
</context>
<context>
    <name>spotcheck::FirstLook</name>
    <message>
        <source>The scan that is being measured</source>
        <translation>Der Scan, der gerade gemessen wird</translation>
    </message>
    <message>
        <source>%1: finding the grid…</source>
        <translation>%1: Das Raster wird gesucht…</translation>
    </message>
    <message>
        <source>%1: measuring, with %2 spots found so far…</source>
        <translation>%1: Messung läuft, bisher %2 Spots gefunden…</translation>
    </message>
</context>
<context>
    <name>spotcheck::Gallery</name>
    <message>
        <source>Spots to label</source>
        <translation>Zu labelnde Spots</translation>
    </message>
    <message>
        <source>The spots of this slide came from a table, so the model has not judged them.
A label keeps or excludes its spot, and trains nothing.</source>
        <translation>Die Spots dieses Slides stammen aus einer Tabelle; das Modell hat sie daher nicht beurteilt.
Ein Label behält seinen Spot oder schließt ihn aus und trainiert nichts.</translation>
    </message>
    <message>
        <source>No spots of this kind.</source>
        <translation>Keine Spots dieser Art.</translation>
    </message>
</context>
<context>
    <name>spotcheck::GeneActions</name>
    <message>
        <source>Mark as Known Positive</source>
        <translation>Als bekannt positiv markieren</translation>
    </message>
    <message>
        <source>Mark as Known Negative</source>
        <translation>Als bekannt negativ markieren</translation>
    </message>
    <message>
        <source>Mark as Not Known</source>
        <translation>Als unbekannt markieren</translation>
    </message>
    <message>
        <source>Copy IDs of Selected Genes</source>
        <translation>IDs der gewählten Gene kopieren</translation>
    </message>
    <message>
        <source>Compare Filters…</source>
        <translation>Filter vergleichen…</translation>
    </message>
    <message>
        <source>Enrichment…</source>
        <translation>Anreicherung…</translation>
    </message>
    <message>
        <source>Copy IDs of Gene List</source>
        <translation>IDs der Genliste kopieren</translation>
    </message>
    <message>
        <source>Mark Known Genes</source>
        <translation>Bekannte Gene markieren</translation>
    </message>
    <message>
        <source>IDs copied: %1</source>
        <translation>Kopierte IDs: %1</translation>
    </message>
</context>
<context>
    <name>spotcheck::GeneMapView</name>
    <message>
        <source>Which genes are shown</source>
        <translation>Welche Gene gezeigt werden</translation>
    </message>
    <message>
        <source>The most genes that are shown. With few, all are named.</source>
        <translation>Die Höchstzahl gezeigter Gene. Bei wenigen werden alle beschriftet.</translation>
    </message>
    <message>
        <source>Centring shows how a gene differs between arrays. z-scores also divide by its SD, so that only the pattern counts.</source>
        <translation>Zentrieren zeigt, wie sich ein Gen zwischen Arrays unterscheidet. z-Werte teilen zudem durch seine SD, sodass nur das Muster zählt.</translation>
    </message>
    <message>
        <source>Cluster the arrays</source>
        <translation>Arrays clustern</translation>
    </message>
    <message>
        <source>Listed genes</source>
        <translation>Gelistete Gene</translation>
    </message>
    <message>
        <source>Most variable genes</source>
        <translation>Variabelste Gene</translation>
    </message>
    <message>
        <source>At most </source>
        <translation>Höchstens </translation>
    </message>
    <message>
        <source>Automatic scaling</source>
        <translation>Automatische Skalierung</translation>
    </message>
    <message>
        <source>Values as they are</source>
        <translation>Werte unverändert</translation>
    </message>
    <message>
        <source>Centred on each gene</source>
        <translation>Je Gen zentriert</translation>
    </message>
    <message>
        <source>z-scores</source>
        <translation>z-Werte</translation>
    </message>
    <message>
        <source>Complete linkage on Euclidean distances. Otherwise they are in the order of the sheet.</source>
        <translation>Complete Linkage mit euklidischen Abständen. Sonst stehen sie in der Reihenfolge der Probentabelle.</translation>
    </message>
</context>
<context>
    <name>spotcheck::GeneModel</name>
    <message>
        <source>positive</source>
        <translation>positiv</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativ</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>FDR</source>
        <translation>FDR</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Bekannt</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Spots</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Other channels</source>
        <translation>Andere Kanäle</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Change (log₂)</source>
        <translation>Änderung (log₂)</translation>
    </message>
</context>
<context>
    <name>spotcheck::GenePanel</name>
    <message>
        <source>Replicates</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Select a gene to see its replicates, and why it was or was not called.</source>
        <translation>Wählen Sie ein Gen, um seine Replikate zu sehen und warum es ausgewählt wurde oder nicht.</translation>
    </message>
    <message>
        <source>outlier, left out</source>
        <translation>Ausreißer, ausgelassen</translation>
    </message>
    <message>
        <source>%1, left out</source>
        <translation>%1, ausgelassen</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>Abstand %1</translation>
    </message>
    <message>
        <source>A %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>no signal</source>
        <translation>kein Signal</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>Gewicht %1</translation>
    </message>
    <message>
        <source>log₂ ratio %1, floored</source>
        <translation>log₂-Verhältnis %1, begrenzt</translation>
    </message>
    <message>
        <source>log₂ ratio %1</source>
        <translation>log₂-Verhältnis %1</translation>
    </message>
    <message>
        <source>These are the first %1 of its %2 spots; the profile has them all.</source>
        <translation>Dies sind die ersten %1 seiner %2 Spots; das Profil zeigt alle.</translation>
    </message>
</context>
<context>
    <name>spotcheck::GenesWorkspace</name>
    <message>
        <source>Search all genes</source>
        <translation>Alle Gene durchsuchen</translation>
    </message>
    <message>
        <source>Show the genes of the spots that you selected together, in place of the list</source>
        <translation>Statt der Liste die Gene der gemeinsam gewählten Spots zeigen</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>%L1 picked</source>
        <translation>%L1 gewählt</translation>
    </message>
    <message>
        <source>%L1 listed</source>
        <translation>%L1 gelistet</translation>
    </message>
    <message>
        <source>Views of the genes</source>
        <translation>Ansichten der Gene</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überschneidung</translation>
    </message>
    <message>
        <source>Further notes: %1. Rest the pointer here to read them.</source>
        <translation>Weitere Hinweise: %1. Zum Lesen den Zeiger hier ruhen lassen.</translation>
    </message>
    <message>
        <source>Choose…, above, builds a contrast from the sheet&apos;s columns.</source>
        <translation>Oben lässt sich aus den Spalten der Probentabelle ein Kontrast bilden.</translation>
    </message>
</context>
<context>
    <name>spotcheck::GridActions</name>
    <message>
        <source>Edit Grid</source>
        <translation>Raster ändern</translation>
    </message>
    <message>
        <source>Align to the Spots</source>
        <translation>An den Spots ausrichten</translation>
    </message>
    <message>
        <source>Shift Block Left</source>
        <translation>Block nach links versetzen</translation>
    </message>
    <message>
        <source>Shift Block Right</source>
        <translation>Block nach rechts versetzen</translation>
    </message>
    <message>
        <source>Shift Block Up</source>
        <translation>Block nach oben versetzen</translation>
    </message>
    <message>
        <source>Shift Block Down</source>
        <translation>Block nach unten versetzen</translation>
    </message>
    <message>
        <source>Shift Block</source>
        <translation>Block versetzen</translation>
    </message>
    <message>
        <source>Larger Spot</source>
        <translation>Spot vergrößern</translation>
    </message>
    <message>
        <source>Smaller Spot</source>
        <translation>Spot verkleinern</translation>
    </message>
    <message>
        <source>Next Doubtful Block</source>
        <translation>Nächster fraglicher Block</translation>
    </message>
    <message>
        <source>Block Is Right</source>
        <translation>Block stimmt</translation>
    </message>
    <message>
        <source>Accept Block</source>
        <translation>Block bestätigen</translation>
    </message>
    <message>
        <source>Draw Grid by Hand…</source>
        <translation>Raster von Hand zeichnen…</translation>
    </message>
    <message>
        <source>Use This Grid on the Other Slides</source>
        <translation>Dieses Raster für die anderen Slides verwenden</translation>
    </message>
    <message>
        <source>Scan Settings…</source>
        <translation>Scan-Einstellungen…</translation>
    </message>
    <message>
        <source>Measure Again</source>
        <translation>Neu messen</translation>
    </message>
    <message>
        <source>Locate Moved Files…</source>
        <translation>Verschobene Dateien suchen…</translation>
    </message>
    <message>
        <source>Where Is %1 Now?</source>
        <translation>Wo ist %1 jetzt?</translation>
    </message>
    <message>
        <source>Locate Moved Files</source>
        <translation>Verschobene Dateien suchen</translation>
    </message>
    <message>
        <source>Resize Spot</source>
        <translation>Spotgröße ändern</translation>
    </message>
    <message>
        <source>Align Block</source>
        <translation>Block ausrichten</translation>
    </message>
    <message>
        <source>Align Spot</source>
        <translation>Spot ausrichten</translation>
    </message>
    <message>
        <source>Draw Grid by Hand</source>
        <translation>Raster von Hand zeichnen</translation>
    </message>
    <message>
        <source>Block rows x block columns : spot rows x spot columns</source>
        <translation>Blockzeilen x Blockspalten : Spotzeilen x Spotspalten</translation>
    </message>
    <message>
        <source>Draw Grid</source>
        <translation>Raster zeichnen</translation>
    </message>
    <message>
        <source>Scan Settings</source>
        <translation>Scan-Einstellungen</translation>
    </message>
    <message>
        <source>There is no other scan in the project.</source>
        <translation>Im Projekt gibt es keinen anderen Scan.</translation>
    </message>
    <message>
        <source>Use Grid on Other Slides</source>
        <translation>Raster für andere Slides verwenden</translation>
    </message>
    <message>
        <source>Compare Placements…</source>
        <translation>Platzierungen vergleichen…</translation>
    </message>
    <message>
        <source>Choose Placement</source>
        <translation>Platzierung wählen</translation>
    </message>
    <message>
        <source>No block is doubtful.</source>
        <translation>Kein Block ist zweifelhaft.</translation>
    </message>
    <message>
        <source>No block of this slide is doubtful, but %1 has some.</source>
        <translation>Kein Block dieses Slides ist zweifelhaft, aber %1 hat solche.</translation>
    </message>
</context>
<context>
    <name>spotcheck::HistogramView</name>
    <message>
        <source>Contrast of %1</source>
        <translation>Kontrast von %1</translation>
    </message>
    <message>
        <source>Drag the lines to set black and full brightness, or use the arrow keys</source>
        <translation>Ziehen Sie die Linien, um Schwarz und volle Helligkeit festzulegen, oder nutzen Sie die Pfeiltasten</translation>
    </message>
</context>
<context>
    <name>spotcheck::Inspector</name>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>Vordergrund</translation>
    </message>
    <message>
        <source>Pixel SD</source>
        <translation>Pixel-SD</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Saturated, %</source>
        <translation>Gesättigt, %</translation>
    </message>
    <message>
        <source>Net signal</source>
        <translation>Nettosignal</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% von</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% bis</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>gesättigt</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>Rundheit</translation>
    </message>
    <message>
        <source>Offset, px</source>
        <translation>Versatz, px</translation>
    </message>
    <message>
        <source>No one fault stands out.</source>
        <translation>Kein einzelner Mangel sticht hervor.</translation>
    </message>
    <message>
        <source>This spot: %1 = %2</source>
        <translation>Dieser Spot: %1 = %2</translation>
    </message>
    <message>
        <source>A dye is lost in the background, so the ratio is a bound.</source>
        <translation>Ein Farbstoff geht im Hintergrund unter; das Verhältnis ist daher eine Schranke.</translation>
    </message>
    <message>
        <source>Its gene: %1 (spots: %2); call: %3</source>
        <translation>Sein Gen: %1 (Spots: %2); Befund: %3</translation>
    </message>
    <message>
        <source>Click a spot on the slide, in a plot or in a table to inspect it.</source>
        <translation>Klicken Sie auf dem Slide, in einem Diagramm oder in einer Tabelle auf einen Spot, um ihn zu untersuchen.</translation>
    </message>
    <message>
        <source>Working blind</source>
        <translation>Verblindet</translation>
    </message>
    <message>
        <source>One of %1 selected spots.</source>
        <translation>Einer von %1 gewählten Spots.</translation>
    </message>
    <message>
        <source>P(good) = %1. %2</source>
        <translation>P(gut) = %1. %2</translation>
    </message>
    <message>
        <source>Labelled “%1”</source>
        <translation>Als „%1“ gelabelt</translation>
    </message>
    <message>
        <source>Labelled “%1” by %2</source>
        <translation>Von %2 als „%1“ gelabelt</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>Probe: %1</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standardfehler</translation>
    </message>
    <message>
        <source>Spots like this often stray from their replicates.</source>
        <translation>Solche Spots weichen oft von ihren Replikaten ab.</translation>
    </message>
    <message>
        <source>Measured without a speck, which covers %1% of it.</source>
        <translation>Ohne ein Staubkorn gemessen, das %1 % davon bedeckt.</translation>
    </message>
    <message>
        <source>It lies in the excluded region “%1”.</source>
        <translation>Er liegt im ausgeschlossenen Bereich „%1“.</translation>
    </message>
    <message>
        <source>Signal to noise</source>
        <translation>Signal-Rausch-Verhältnis</translation>
    </message>
    <message>
        <source>No defects found.</source>
        <translation>Keine Mängel gefunden.</translation>
    </message>
    <message>
        <source>The model passes it, with doubts about %1.</source>
        <translation>Das Modell lässt ihn gelten, mit Zweifeln an: %1.</translation>
    </message>
    <message>
        <source>The model faults its %1.</source>
        <translation>Das Modell bemängelt: %1.</translation>
    </message>
    <message>
        <source>The label overrules the model, which gives P(good) = %1.</source>
        <translation>Das Label überstimmt das Modell, das P(gut) = %1 angibt.</translation>
    </message>
    <message>
        <source>It is left out, since its block is doubtful.</source>
        <translation>Er wird ausgelassen, da sein Block fraglich ist.</translation>
    </message>
</context>
<context>
    <name>spotcheck::JobIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>spotcheck::LabelActions</name>
    <message>
        <source>Clear Label</source>
        <translation>Label entfernen</translation>
    </message>
    <message>
        <source>Your Name…</source>
        <translation>Ihr Name…</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>New labels are recorded under:</source>
        <translation>Neue Labels werden gespeichert unter:</translation>
    </message>
    <message>
        <source>Work Blind</source>
        <translation>Verblindet arbeiten</translation>
    </message>
    <message>
        <source>Exclude a Region?</source>
        <translation>Bereich ausschließen?</translation>
    </message>
    <message>
        <source>These %1 spots lie side by side. If the damage is to that part of the slide, exclude it as a region. Labels would teach the model to reject spots that look like these everywhere.</source>
        <translation>Diese %1 Spots liegen nebeneinander. Ist dieser Teil des Slides beschädigt, schließen Sie ihn als Bereich aus. Labels würden dem Modell beibringen, ähnliche Spots überall zu verwerfen.</translation>
    </message>
    <message>
        <source>Exclude the Region</source>
        <translation>Bereich ausschließen</translation>
    </message>
    <message>
        <source>Label Each Spot</source>
        <translation>Jeden Spot labeln</translation>
    </message>
</context>
<context>
    <name>spotcheck::LayoutDialog</name>
    <message>
        <source>Describe the Layout</source>
        <translation>Layout beschreiben</translation>
    </message>
    <message>
        <source>Paste cells from a spreadsheet: a map of the array or of one block, or a table with Well and Name, or with Row, Column and Name. Empty cells are unprinted.</source>
        <translation>Fügen Sie Zellen aus einer Tabellenkalkulation ein: einen Plan des Arrays oder eines Blocks, oder eine Tabelle mit Well und Name oder mit Row, Column und Name. Leere Zellen sind unbedruckt.</translation>
    </message>
    <message>
        <source>One number for all blocks, or one for each, as in 3, 4, 3</source>
        <translation>Eine Zahl für alle Blöcke oder eine für jeden, etwa 3, 4, 3</translation>
    </message>
    <message>
        <source>Blocks down</source>
        <translation>Blöcke untereinander</translation>
    </message>
    <message>
        <source>Rows in a block</source>
        <translation>Zeilen im Block</translation>
    </message>
    <message>
        <source>Blocks across</source>
        <translation>Blöcke nebeneinander</translation>
    </message>
    <message>
        <source>Columns in a block</source>
        <translation>Spalten im Block</translation>
    </message>
    <message>
        <source>Gap between blocks</source>
        <translation>Lücke zwischen Blöcken</translation>
    </message>
    <message>
        <source>Roughly, in spot spacings. 0 is no gap</source>
        <translation>Ungefähr, in Spot-Abständen. 0 heißt keine Lücke</translation>
    </message>
    <message>
        <source>Names of the spots</source>
        <translation>Namen der Spots</translation>
    </message>
    <message>
        <source>Save as GAL…</source>
        <translation>Als GAL speichern…</translation>
    </message>
    <message>
        <source>Blocks: %1. Positions: %2. Unprinted or negative: %3.</source>
        <translation>Blöcke: %1. Positionen: %2. Unbedruckt oder negativ: %3.</translation>
    </message>
    <message>
        <source>Save as GAL</source>
        <translation>Als GAL speichern</translation>
    </message>
    <message>
        <source>GenePix array list</source>
        <translation>GenePix-Array-Liste</translation>
    </message>
</context>
<context>
    <name>spotcheck::LearningCurvePlot</name>
    <message>
        <source>Cross-validated accuracy on all your labels, as the model learns from more of them. When it levels off, more labels will not help. Doubtful spots are the hardest, so the whole slide is judged better than this.</source>
        <translation>Kreuzvalidierte Genauigkeit auf all Ihren Labels, während das Modell aus immer mehr davon lernt. Flacht sie ab, helfen weitere Labels nicht. Fragliche Spots sind die schwierigsten; das ganze Slide wird daher besser beurteilt.</translation>
    </message>
    <message>
        <source>Accuracy by labels</source>
        <translation>Genauigkeit nach Labels</translation>
    </message>
    <message>
        <source>Accuracy by labels: now %1%</source>
        <translation>Genauigkeit nach Labels: %1%</translation>
    </message>
</context>
<context>
    <name>spotcheck::ListLimitsBar</name>
    <message>
        <source>Called only</source>
        <translation>Nur ausgewählte</translation>
    </message>
    <message>
        <source>Fold ≥ </source>
        <translation>Faktor ≥ </translation>
    </message>
    <message>
        <source>Any change</source>
        <translation>Jede Änderung</translation>
    </message>
    <message>
        <source>FDR ≤ </source>
        <translation>FDR ≤ </translation>
    </message>
    <message>
        <source>Any FDR</source>
        <translation>Jede FDR</translation>
    </message>
    <message>
        <source>A ≥ </source>
        <translation>A ≥ </translation>
    </message>
    <message>
        <source>Any intensity</source>
        <translation>Jede Intensität</translation>
    </message>
    <message>
        <source>Any quality</source>
        <translation>Jede Qualität</translation>
    </message>
    <message>
        <source>Half its spots usable</source>
        <translation>Hälfte brauchbar</translation>
    </message>
    <message>
        <source>All its spots usable</source>
        <translation>Alle brauchbar</translation>
    </message>
    <message>
        <source>List only the genes that the filter calls</source>
        <translation>Nur die Gene listen, die der Filter auswählt</translation>
    </message>
    <message>
        <source>The least fold change, up or down</source>
        <translation>Der kleinste Änderungsfaktor, nach oben oder unten</translation>
    </message>
    <message>
        <source>The highest FDR, for the filters that give one</source>
        <translation>Die höchste FDR, bei Filtern, die eine liefern</translation>
    </message>
    <message>
        <source>The least mean log₂ intensity</source>
        <translation>Die kleinste mittlere log₂-Intensität</translation>
    </message>
    <message>
        <source>How many of a gene&apos;s spots must be neither bad nor outliers</source>
        <translation>Wie viele Spots eines Gens weder schlecht noch Ausreißer sein dürfen</translation>
    </message>
</context>
<context>
    <name>spotcheck::MainWindow</name>
    <message>
        <source>Simulated data: these slides and genes were made by Spotcheck&apos;s simulator.</source>
        <translation>Simulierte Daten: Diese Slides und Gene stammen aus dem Simulator von Spotcheck.</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Slide</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>The selected spot</source>
        <translation>Der gewählte Spot</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open or Add Files…</source>
        <translation>Dateien ö&amp;ffnen oder hinzufügen…</translation>
    </message>
    <message>
        <source>Add a &amp;Folder…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open &amp;Demo</source>
        <translation>&amp;Demo öffnen</translation>
    </message>
    <message>
        <source>&amp;Plan an Experiment…</source>
        <translation>Experiment &amp;planen…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>Save the Slide as Shown…</source>
        <translation>Slide wie gezeigt speichern…</translation>
    </message>
    <message>
        <source>Save the Left Plot…</source>
        <translation>Linkes Diagramm speichern…</translation>
    </message>
    <message>
        <source>Save the Right Plot…</source>
        <translation>Rechtes Diagramm speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Samples…</source>
        <translation>&amp;Proben…</translation>
    </message>
    <message>
        <source>Remove S&amp;lide</source>
        <translation>Slide &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Label</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualität</translation>
    </message>
    <message>
        <source>Ge&amp;nes</source>
        <translation>&amp;Gene</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Previous Slide</source>
        <translation>Voriges Slide</translation>
    </message>
    <message>
        <source>Next Slide</source>
        <translation>Nächstes Slide</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Commands…</source>
        <translation>&amp;Befehle…</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Tasten und Maus</translation>
    </message>
    <message>
        <source>&amp;About Spotcheck</source>
        <translation>Über &amp;Spotcheck</translation>
    </message>
    <message>
        <source>About Spotcheck</source>
        <translation>Über Spotcheck</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Open Protein Array De&amp;mo</source>
        <translation>Proteinarray-De&amp;mo öffnen</translation>
    </message>
    <message>
        <source>Spotcheck %1 reviews microarray scans.
It is free software under the GNU General Public License, version 3 or later.</source>
        <translation>Spotcheck %1 prüft Microarray-Scans.
Es ist freie Software unter der GNU General Public License, Version 3 oder später.</translation>
    </message>
    <message>
        <source>Open Sheet…</source>
        <translation>Blatt öffnen…</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Forget the Columns of Tables</source>
        <translation>Spalten von Tabellen vergessen</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Spots</translation>
    </message>
    <message>
        <source>Not added: %1</source>
        <translation>Nicht hinzugefügt: %1</translation>
    </message>
</context>
<context>
    <name>spotcheck::ModelPanel</name>
    <message>
        <source>Pause retraining</source>
        <translation>Training anhalten</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>Der des Modells</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichverteilt</translation>
    </message>
    <message>
        <source>Subjective</source>
        <translation>Subjektiv</translation>
    </message>
    <message>
        <source>From the labels</source>
        <translation>Aus den Labels</translation>
    </message>
    <message>
        <source>P(good) &lt; </source>
        <translation>P(gut) &lt; </translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>Prior</translation>
    </message>
    <message>
        <source>Bad if</source>
        <translation>Schlecht bei</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Choose Classifier</source>
        <translation>Klassifikator wählen</translation>
    </message>
    <message>
        <source>Set Prior</source>
        <translation>Prior festlegen</translation>
    </message>
    <message>
        <source>Set Cut</source>
        <translation>Schwelle festlegen</translation>
    </message>
    <message>
        <source>Choose Labels</source>
        <translation>Labels wählen</translation>
    </message>
    <message>
        <source>Switch Feature</source>
        <translation>Merkmal umschalten</translation>
    </message>
    <message>
        <source>Of the majority</source>
        <translation>Der Mehrheit</translation>
    </message>
    <message>
        <source>Unanimous</source>
        <translation>Einstimmige</translation>
    </message>
    <message>
        <source>Without a name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>The model expects %1% of spots to be good</source>
        <translation>Das Modell erwartet %1% gute Spots</translation>
    </message>
    <message>
        <source>No labels yet. Each one retrains the model.</source>
        <translation>Noch keine Labels. Jedes trainiert das Modell neu.</translation>
    </message>
    <message>
        <source>Labels to learn from: %1</source>
        <translation>Labels zum Lernen: %1</translation>
    </message>
    <message>
        <source>Calls changed by the last step: %1</source>
        <translation>Zuletzt geänderte Urteile: %1</translation>
    </message>
</context>
<context>
    <name>spotcheck::NetworkView</name>
    <message>
        <source>● quality</source>
        <translation>● Qualität</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>good</source>
        <translation>gut</translation>
    </message>
    <message>
        <source>bad</source>
        <translation>schlecht</translation>
    </message>
</context>
<context>
    <name>spotcheck::OverlapView</name>
    <message>
        <source>Click a bar to see its genes in the table.</source>
        <translation>Klicken Sie auf einen Balken, um seine Gene in der Tabelle zu sehen.</translation>
    </message>
</context>
<context>
    <name>spotcheck::PcaView</name>
    <message>
        <source>The column of the sheet that colours the arrays</source>
        <translation>Die Spalte der Probentabelle, nach der die Arrays gefärbt werden</translation>
    </message>
    <message>
        <source>Principal components are the directions in which the arrays differ most. Replicates should lie together.</source>
        <translation>Hauptkomponenten sind die Richtungen, in denen sich die Arrays am stärksten unterscheiden. Replikate sollten beieinander liegen.</translation>
    </message>
    <message>
        <source>PC%1 and PC%2</source>
        <translation>PC%1 und PC%2</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Farbe nach</translation>
    </message>
    <message>
        <source>Comparing the arrays…</source>
        <translation>Arrays werden verglichen…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>spotcheck::PlanDialog</name>
    <message>
        <source>Plan an Experiment</source>
        <translation>Experiment planen</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>Dyes</source>
        <translation>Farbstoffe</translation>
    </message>
    <message>
        <source>Samples of each</source>
        <translation>Proben je Bedingung</translation>
    </message>
    <message>
        <source>As many as needed</source>
        <translation>So viele wie nötig</translation>
    </message>
    <message>
        <source>Biological samples of each condition. One that is used again is a technical replicate.</source>
        <translation>Biologische Proben jeder Bedingung. Eine erneut verwendete ist ein technisches Replikat.</translation>
    </message>
    <message>
        <source>The variance between biological samples, over that between measurements of one</source>
        <translation>Die Varianz zwischen biologischen Proben geteilt durch die zwischen Messungen einer Probe</translation>
    </message>
    <message>
        <source>Variance ratio</source>
        <translation>Varianzverhältnis</translation>
    </message>
    <message>
        <source>A: the mean variance</source>
        <translation>A: die mittlere Varianz</translation>
    </message>
    <message>
        <source>D: the joint variance</source>
        <translation>D: die gemeinsame Varianz</translation>
    </message>
    <message>
        <source>E: the largest variance</source>
        <translation>E: die größte Varianz</translation>
    </message>
    <message>
        <source>Make least</source>
        <translation>Minimieren</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianz</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Save Graph…</source>
        <translation>Graph speichern…</translation>
    </message>
    <message>
        <source>Save Targets File…</source>
        <translation>Targets-Datei speichern…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestes</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Every design was tried.</source>
        <translation>Jedes Design wurde geprüft.</translation>
    </message>
    <message>
        <source>The best that exchanges from several starts found.</source>
        <translation>Das beste, das Austauschschritte von mehreren Startpunkten aus fanden.</translation>
    </message>
</context>
<context>
    <name>spotcheck::PlotPane</name>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>Schräg</translation>
    </message>
    <message>
        <source>Cy3 side</source>
        <translation>Cy3-Seite</translation>
    </message>
    <message>
        <source>Cy5 side</source>
        <translation>Cy5-Seite</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Before normalisation</source>
        <translation>Vor der Normalisierung</translation>
    </message>
    <message>
        <source>Point of view</source>
        <translation>Blickwinkel</translation>
    </message>
    <message>
        <source>Only the noise: genes whose replicates differ in sign</source>
        <translation>Nur das Rauschen: Gene, deren Replikate verschiedene Vorzeichen haben</translation>
    </message>
    <message>
        <source>The column or channel that is shown</source>
        <translation>Die gezeigte Spalte oder der gezeigte Kanal</translation>
    </message>
</context>
<context>
    <name>spotcheck::ProfileView</name>
    <message>
        <source>The column of the sheet that runs across</source>
        <translation>Die Spalte der Probentabelle auf der waagerechten Achse</translation>
    </message>
    <message>
        <source>The column whose values each have a colour</source>
        <translation>Die Spalte, deren Werte je eine Farbe haben</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Entlang</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Farbe nach</translation>
    </message>
    <message>
        <source>Each array</source>
        <translation>Jedes Array</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Select a gene in the table or the heat map, or a spot anywhere.</source>
        <translation>Wählen Sie ein Gen in der Tabelle oder Heatmap oder irgendwo einen Spot.</translation>
    </message>
</context>
<context>
    <name>spotcheck::ProjectActions</name>
    <message>
        <source>Which Dye?</source>
        <translation>Welcher Farbstoff?</translation>
    </message>
    <message>
        <source>Nothing in %1 says which dye it starts with, and a wrong guess would invert every ratio.</source>
        <translation>Nichts in %1 sagt, mit welchem Farbstoff die Datei beginnt, und falsches Raten würde jedes Verhältnis umkehren.</translation>
    </message>
    <message>
        <source>Cy3 (green, 532 nm)</source>
        <translation>Cy3 (grün, 532 nm)</translation>
    </message>
    <message>
        <source>Cy5 (red, 635 nm)</source>
        <translation>Cy5 (rot, 635 nm)</translation>
    </message>
    <message>
        <source>Add a Folder of Slides</source>
        <translation>Ordner mit Slides hinzufügen</translation>
    </message>
    <message>
        <source>Use Model</source>
        <translation>Modell verwenden</translation>
    </message>
    <message>
        <source>Mark Known Genes</source>
        <translation>Bekannte Gene markieren</translation>
    </message>
    <message>
        <source>Set Spot Types</source>
        <translation>Spot-Typen festlegen</translation>
    </message>
    <message>
        <source>Save Project As</source>
        <translation>Projekt speichern unter</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Spotcheck project</source>
        <translation>Spotcheck-Projekt</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>This work is not saved in a project. Save it?</source>
        <translation>Diese Arbeit ist in keinem Projekt gespeichert. Speichern?</translation>
    </message>
    <message>
        <source>Remove Slide</source>
        <translation>Slide entfernen</translation>
    </message>
    <message>
        <source>Remove this slide, and its labels (%1) with it?</source>
        <translation>Dieses Slide samt seinen Labels (%1) entfernen?</translation>
    </message>
    <message>
        <source>These two files may be two one-colour slides, or the two dyes of one. If they are dyes, which is %1?</source>
        <translation>Diese beiden Dateien können zwei einfarbige Slides sein oder die beiden Farbstoffe eines Slides. Falls es Farbstoffe sind: Welcher ist %1?</translation>
    </message>
    <message>
        <source>Two Slides</source>
        <translation>Zwei Slides</translation>
    </message>
    <message>
        <source>Open Sample Sheet</source>
        <translation>Probenblatt öffnen</translation>
    </message>
    <message>
        <source>Project in Use</source>
        <translation>Projekt in Benutzung</translation>
    </message>
    <message>
        <source>%1 was opened on the computer %2, and was not closed. If it is still open there, each window would undo the other&apos;s work.</source>
        <translation>%1 wurde auf dem Rechner %2 geöffnet und nicht geschlossen. Ist es dort noch offen, würde jedes Fenster die Arbeit des anderen zunichtemachen.</translation>
    </message>
    <message>
        <source>It Is Not Open There: Take Over</source>
        <translation>Dort nicht offen: übernehmen</translation>
    </message>
</context>
<context>
    <name>spotcheck::QualityActions</name>
    <message>
        <source>Compare Classifiers…</source>
        <translation>Klassifikatoren vergleichen…</translation>
    </message>
    <message>
        <source>Agreement Between Experts…</source>
        <translation>Übereinstimmung der Fachleute…</translation>
    </message>
    <message>
        <source>Self-Self Check…</source>
        <translation>Selbst-Selbst-Prüfung…</translation>
    </message>
    <message>
        <source>Merge Labels from a Project…</source>
        <translation>Labels aus einem Projekt übernehmen…</translation>
    </message>
    <message>
        <source>Merge This Slide&apos;s GenePix Flags…</source>
        <translation>GenePix-Flags dieses Slides übernehmen…</translation>
    </message>
    <message>
        <source>Pause Retraining</source>
        <translation>Training anhalten</translation>
    </message>
    <message>
        <source>This slide has no ratios: include it in the analysis first.</source>
        <translation>Dieses Slide hat keine Verhältnisse: Beziehen Sie es zuerst in die Analyse ein.</translation>
    </message>
    <message>
        <source>Merge Labels from a Project</source>
        <translation>Labels aus einem Projekt übernehmen</translation>
    </message>
    <message>
        <source>Projects (*.spotcheck)</source>
        <translation>Projekte (*.spotcheck)</translation>
    </message>
    <message>
        <source>Merge This Slide&apos;s GenePix Flags</source>
        <translation>GenePix-Flags dieses Slides übernehmen</translation>
    </message>
    <message>
        <source>GenePix results (*.gpr *.GPR *.gz)</source>
        <translation>GenePix-Ergebnisse (*.gpr *.GPR *.gz)</translation>
    </message>
    <message>
        <source>Merge Labels</source>
        <translation>Labels übernehmen</translation>
    </message>
    <message>
        <source>Labels added: %1</source>
        <translation>Hinzugefügte Labels: %1</translation>
    </message>
    <message>
        <source>That file has no new labels for these slides.</source>
        <translation>Diese Datei hat keine neuen Labels für diese Slides.</translation>
    </message>
    <message>
        <source>This check needs the ratio of two dyes, and this slide is read as intensities.</source>
        <translation>Diese Prüfung braucht das Verhältnis zweier Farbstoffe; dieser Slide wird als Intensitäten gelesen.</translation>
    </message>
    <message>
        <source>Learn from Replicates</source>
        <translation>Aus Replikaten lernen</translation>
    </message>
    <message>
        <source>Only Spotcheck&apos;s network learns from replicates, and this project starts from another model.</source>
        <translation>Nur das Netz von Spotcheck lernt aus Replikaten, und dieses Projekt geht von einem anderen Modell aus.</translation>
    </message>
    <message>
        <source>Spotcheck&apos;s network has learnt from %1 spots, of which %2 stray two-fold from their replicates. Your own labels still weigh more. Review shows how many calls have changed. Undo takes this back.</source>
        <translation>Das Netz von Spotcheck hat aus %1 Spots gelernt, von denen %2 um das Zweifache von ihren Replikaten abweichen. Ihre eigenen Labels wiegen weiterhin mehr. „Prüfen“ zeigt, wie viele Urteile sich geändert haben. Rückgängig nimmt dies zurück.</translation>
    </message>
</context>
<context>
    <name>spotcheck::QualityTable</name>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>The correlation of its intensities with the median of the other arrays</source>
        <translation>Die Korrelation seiner Intensitäten mit dem Median der anderen Arrays</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>The robust SD of its log₂ values about those of its replicates</source>
        <translation>Die robuste SD seiner log₂-Werte um die seiner Replikate</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Its weight in the tests, where 1 is usual</source>
        <translation>Sein Gewicht in den Tests; üblich ist 1</translation>
    </message>
    <message>
        <source>Bad, %</source>
        <translation>Schlecht, %</translation>
    </message>
    <message>
        <source>Printed spots that are bad</source>
        <translation>Gedruckte Spots, die schlecht sind</translation>
    </message>
    <message>
        <source>No signal, %</source>
        <translation>Kein Signal, %</translation>
    </message>
    <message>
        <source>Printed spots with no signal in any channel</source>
        <translation>Gedruckte Spots ohne Signal in allen Kanälen</translation>
    </message>
    <message>
        <source>Dye lost, %</source>
        <translation>Farbstoff verloren, %</translation>
    </message>
    <message>
        <source>How many more spots are at the background in one dye than in the other</source>
        <translation>Wie viele Spots mehr in einem Farbstoff am Hintergrund liegen als im anderen</translation>
    </message>
    <message>
        <source>Dye balance</source>
        <translation>Farbstoffbalance</translation>
    </message>
    <message>
        <source>log₂(Cy5/Cy3) of the median good spot, before normalisation</source>
        <translation>log₂(Cy5/Cy3) des medianen guten Spots vor der Normalisierung</translation>
    </message>
    <message>
        <source>Saturated, %</source>
        <translation>Gesättigt, %</translation>
    </message>
    <message>
        <source>Printed spots that are saturated</source>
        <translation>Gedruckte Spots, die gesättigt sind</translation>
    </message>
    <message>
        <source>Damaged, %</source>
        <translation>Beschädigt, %</translation>
    </message>
    <message>
        <source>Printed spots in damaged or excluded regions</source>
        <translation>Gedruckte Spots in beschädigten oder ausgeschlossenen Bereichen</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>The quality of each array</source>
        <translation>Die Qualität jedes Arrays</translation>
    </message>
</context>
<context>
    <name>spotcheck::RankSpacePlot</name>
    <message>
        <source>Rank space</source>
        <translation>Rangraum</translation>
    </message>
    <message>
        <source>The rank space is for slides that compare the two samples directly.</source>
        <translation>Der Rangraum gilt für Slides, die die beiden Proben direkt vergleichen.</translation>
    </message>
</context>
<context>
    <name>spotcheck::RegionActions</name>
    <message>
        <source>Exclude Regions</source>
        <translation>Bereiche ausschließen</translation>
    </message>
    <message>
        <source>Name the Region…</source>
        <translation>Bereich benennen…</translation>
    </message>
    <message>
        <source>Remove the Region</source>
        <translation>Bereich entfernen</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Draw regions whose spots are left out. They teach the model nothing (X)</source>
        <translation>Bereiche zeichnen, deren Spots weggelassen werden. Das Modell lernt daraus nichts (X)</translation>
    </message>
    <message>
        <source>Name the Region</source>
        <translation>Bereich benennen</translation>
    </message>
    <message>
        <source>What is wrong there?</source>
        <translation>Was ist dort nicht in Ordnung?</translation>
    </message>
</context>
<context>
    <name>spotcheck::ReplicateStrip</name>
    <message>
        <source>Left out: far from its replicates</source>
        <translation>Ausgelassen: weit von seinen Replikaten entfernt</translation>
    </message>
</context>
<context>
    <name>spotcheck::ResultsView</name>
    <message>
        <source>Analysing…</source>
        <translation>Analyse läuft…</translation>
    </message>
</context>
<context>
    <name>spotcheck::ReviewWorkspace</name>
    <message>
        <source>Which spots are shown</source>
        <translation>Welche Spots gezeigt werden</translation>
    </message>
    <message>
        <source>Most doubtful first</source>
        <translation>Fraglichste zuerst</translation>
    </message>
    <message>
        <source>Called bad</source>
        <translation>Als schlecht beurteilt</translation>
    </message>
    <message>
        <source>Called good</source>
        <translation>Als gut beurteilt</translation>
    </message>
    <message>
        <source>Called faint</source>
        <translation>Als schwach beurteilt</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Labelled against the model</source>
        <translation>Gegen das Modell</translation>
    </message>
    <message>
        <source>Experts disagree</source>
        <translation>Fachleute uneins</translation>
    </message>
    <message>
        <source>Labelled only by others</source>
        <translation>Nur von anderen</translation>
    </message>
    <message>
        <source>Only spots that are bad for this reason</source>
        <translation>Nur Spots, die aus diesem Grund schlecht sind</translation>
    </message>
    <message>
        <source>Any reason</source>
        <translation>Jeder Grund</translation>
    </message>
    <message>
        <source>Bad: %1</source>
        <translation>Schlecht: %1</translation>
    </message>
    <message>
        <source>Only spots in this block</source>
        <translation>Nur Spots in diesem Block</translation>
    </message>
    <message>
        <source>Block </source>
        <translation>Block </translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Alle Blöcke</translation>
    </message>
    <message>
        <source>Sort Again</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Start again from the top, in the order of the retrained model&apos;s doubts</source>
        <translation>Von vorn beginnen, geordnet nach den Zweifeln des neu trainierten Modells</translation>
    </message>
    <message>
        <source>Keys 1 to 4 label and move on. Drag to take several spots.</source>
        <translation>Die Tasten 1 bis 4 labeln und gehen weiter. Ziehen wählt mehrere Spots.</translation>
    </message>
    <message>
        <source>Sort the Gallery Again</source>
        <translation>Galerie neu sortieren</translation>
    </message>
    <message>
        <source>Not yet labelled</source>
        <translation>Noch ohne Label</translation>
    </message>
</context>
<context>
    <name>spotcheck::RivalsDialog</name>
    <message>
        <source>Move every doubtful block of this slide alike</source>
        <translation>Alle zweifelhaften Blöcke dieses Slides ebenso verschieben</translation>
    </message>
    <message>
        <source>Where Does Block %1 Lie?</source>
        <translation>Wo liegt Block %1?</translation>
    </message>
    <message>
        <source>Press the number of the right placement, or click it. Rings mark the outer spots; orange ones should be dark.</source>
        <translation>Drücken Sie die Nummer der richtigen Platzierung, oder klicken Sie darauf. Ringe markieren die äußeren Spots; orangefarbene sollten dunkel sein.</translation>
    </message>
    <message>
        <source>%1: %2 (%3% likely)</source>
        <translation>%1: %2 (%3 % wahrscheinlich)</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 nach oben</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 nach unten</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 nach links</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 nach rechts</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>wie es ist</translation>
    </message>
</context>
<context>
    <name>spotcheck::SamplesDialog</name>
    <message>
        <source>Add Slides</source>
        <translation>Slides hinzufügen</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Slide</translation>
    </message>
    <message>
        <source>Sample in Cy3</source>
        <translation>Probe in Cy3</translation>
    </message>
    <message>
        <source>Sample in Cy5</source>
        <translation>Probe in Cy5</translation>
    </message>
    <message>
        <source>Scan set</source>
        <translation>Scan-Satz</translation>
    </message>
    <message>
        <source>Optional. Rows with the same value are scans of one slide at different gains.</source>
        <translation>Optional. Zeilen mit demselben Wert sind Scans eines Slides bei verschiedener Verstärkung.</translation>
    </message>
    <message>
        <source>Optional. Slides with the same value are technical replicates.</source>
        <translation>Optional. Slides mit demselben Wert sind technische Replikate.</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Slides</translation>
    </message>
    <message>
        <source>Say which sample is in which dye. In a dye swap, the two names change places.</source>
        <translation>Geben Sie an, welche Probe in welchem Farbstoff ist. Beim Farbstofftausch wechseln die beiden Namen die Plätze.</translation>
    </message>
    <message>
        <source>These are all scans of one slide, at different gains</source>
        <translation>Dies sind alles Scans eines Slides bei verschiedener Verstärkung</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>Each dye needs a sample.</source>
        <translation>Jeder Farbstoff braucht eine Probe.</translation>
    </message>
    <message>
        <source>The two channels are not a ratio: analyse each on its own, as for IgG and IgM</source>
        <translation>Die zwei Kanäle sind kein Verhältnis: jeden für sich analysieren, wie bei IgG und IgM</translation>
    </message>
    <message>
        <source>Technical replicate of</source>
        <translation>Technisches Replikat von</translation>
    </message>
    <message>
        <source>Samples are named afterwards, in the Experiment workspace.</source>
        <translation>Die Proben werden danach im Arbeitsbereich Experiment benannt.</translation>
    </message>
    <message>
        <source>Choose what to compare later, under Genes</source>
        <translation>Den Vergleich später unter Gene wählen</translation>
    </message>
</context>
<context>
    <name>spotcheck::ScanSettingsDialog</name>
    <message>
        <source>For every slide, but for the counterstain</source>
        <translation>Für jedes Slide, außer der Gegenfärbung</translation>
    </message>
    <message>
        <source>Scan Settings</source>
        <translation>Scan-Einstellungen</translation>
    </message>
    <message>
        <source>Counterstain</source>
        <translation>Gegenfärbung</translation>
    </message>
    <message>
        <source>Optional: a scan of the printed DNA, such as with SYBR green</source>
        <translation>Optional: ein Scan der gedruckten DNA, etwa mit SYBR Green</translation>
    </message>
    <message>
        <source>A new GAL, layout or way of reading the scan finds the grid again. Labels stay with their pixels.</source>
        <translation>Eine neue GAL-Datei, ein neues Layout oder eine andere Lesart des Scans sucht das Raster neu. Labels bleiben bei ihren Pixeln.</translation>
    </message>
</context>
<context>
    <name>spotcheck::SetupForm</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Flipped left to right</source>
        <translation>Waagerecht gespiegelt</translation>
    </message>
    <message>
        <source>Flipped top to bottom</source>
        <translation>Senkrecht gespiegelt</translation>
    </message>
    <message>
        <source>Turned 90° clockwise</source>
        <translation>90° im Uhrzeigersinn gedreht</translation>
    </message>
    <message>
        <source>Turned 180°</source>
        <translation>180° gedreht</translation>
    </message>
    <message>
        <source>Turned 270° clockwise</source>
        <translation>270° im Uhrzeigersinn gedreht</translation>
    </message>
    <message>
        <source>Bright or dark spots, as found</source>
        <translation>Helle oder dunkle Spots, wie erkannt</translation>
    </message>
    <message>
        <source>Bright spots</source>
        <translation>Helle Spots</translation>
    </message>
    <message>
        <source>Dark spots</source>
        <translation>Dunkle Spots</translation>
    </message>
    <message>
        <source>Adaptive circle</source>
        <translation>Angepasster Kreis</translation>
    </message>
    <message>
        <source>Fixed circle</source>
        <translation>Fester Kreis</translation>
    </message>
    <message>
        <source>By intensity</source>
        <translation>Nach Intensität</translation>
    </message>
    <message>
        <source>Mann-Whitney</source>
        <translation>Mann-Whitney</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>GAL</source>
        <translation>GAL</translation>
    </message>
    <message>
        <source>Optional: the file that names the spots</source>
        <translation>Optional: die Datei, die die Spots benennt</translation>
    </message>
    <message>
        <source>Optional: block rows x columns : spot rows x columns, as in 4x4:19x21</source>
        <translation>Optional: Blockzeilen x -spalten : Spotzeilen x -spalten, etwa 4x4:19x21</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Read the scan</source>
        <translation>Scan lesen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>The layout must be of the form 4x4:19x21.</source>
        <translation>Das Layout muss die Form 4x4:19x21 haben.</translation>
    </message>
    <message>
        <source>Flipped as found</source>
        <translation>Spiegelung wie erkannt</translation>
    </message>
    <message>
        <source>Turned as found</source>
        <translation>Drehung wie erkannt</translation>
    </message>
    <message>
        <source>Take the names on trust, without checking them against the slide</source>
        <translation>Den Namen vertrauen, ohne sie am Slide zu prüfen</translation>
    </message>
    <message>
        <source>Describe…</source>
        <translation>Beschreiben…</translation>
    </message>
    <message>
        <source>Make a GAL from the blocks&apos; sizes and a plate map</source>
        <translation>Eine GAL aus den Blockgrößen und einem Plattenplan erstellen</translation>
    </message>
    <message>
        <source>Read the table</source>
        <translation>Tabelle lesen</translation>
    </message>
</context>
<context>
    <name>spotcheck::SheetActions</name>
    <message>
        <source>Add Column…</source>
        <translation>Spalte hinzufügen…</translation>
    </message>
    <message>
        <source>Remove Column</source>
        <translation>Spalte entfernen</translation>
    </message>
    <message>
        <source>An Array for Each Repeat</source>
        <translation>Ein Array je Wiederholung</translation>
    </message>
    <message>
        <source>One Array for the Whole Slide</source>
        <translation>Ein Array für den ganzen Slide</translation>
    </message>
    <message>
        <source>Swap the Samples of Cy3 and Cy5</source>
        <translation>Proben von Cy3 und Cy5 tauschen</translation>
    </message>
    <message>
        <source>Analyse Cy5 and Cy3 as a Ratio</source>
        <translation>Cy5 und Cy3 als Verhältnis analysieren</translation>
    </message>
    <message>
        <source>An Array for Each Block</source>
        <translation>Ein Array je Block</translation>
    </message>
    <message>
        <source>Add an Array to This Slide</source>
        <translation>Diesem Slide ein Array hinzufügen</translation>
    </message>
    <message>
        <source>Remove the Selected Arrays</source>
        <translation>Gewählte Arrays entfernen</translation>
    </message>
    <message>
        <source>Add Column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Its heading, such as Group, Patient or Batch:</source>
        <translation>Ihre Überschrift, etwa Group, Patient oder Batch:</translation>
    </message>
    <message>
        <source>The heading %1 is taken.</source>
        <translation>Die Überschrift %1 ist vergeben.</translation>
    </message>
    <message>
        <source>Divide into Arrays</source>
        <translation>In Arrays teilen</translation>
    </message>
    <message>
        <source>Join the Arrays</source>
        <translation>Arrays vereinen</translation>
    </message>
    <message>
        <source>Add Array</source>
        <translation>+ Array</translation>
    </message>
    <message>
        <source>Remove Arrays</source>
        <translation>Arrays entfernen</translation>
    </message>
    <message>
        <source>Swap Samples</source>
        <translation>Proben tauschen</translation>
    </message>
    <message>
        <source>Analyse as Ratios</source>
        <translation>Als Verhältnisse analysieren</translation>
    </message>
    <message>
        <source>Analyse as Intensities</source>
        <translation>Als Intensitäten analysieren</translation>
    </message>
    <message>
        <source>Fill from Names…</source>
        <translation>Aus Namen füllen…</translation>
    </message>
    <message>
        <source>Fill a column from a part of the files&apos; or the folders&apos; names</source>
        <translation>Eine Spalte aus einem Teil der Datei- oder Ordnernamen füllen</translation>
    </message>
    <message>
        <source>Sort by This Column, Rising</source>
        <translation>Nach dieser Spalte aufsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort by This Column, Falling</source>
        <translation>Nach dieser Spalte absteigend sortieren</translation>
    </message>
    <message>
        <source>All rows have the same file, so its name cannot tell them apart.</source>
        <translation>Alle Zeilen haben dieselbe Datei; ihr Name kann sie nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Fill from Names</source>
        <translation>Aus Namen füllen</translation>
    </message>
    <message>
        <source>Sort the Sheet</source>
        <translation>Probentabelle sortieren</translation>
    </message>
</context>
<context>
    <name>spotcheck::SheetModel</name>
    <message>
        <source>The clipboard has %1 rows, and there are only %2 from here down.</source>
        <translation>Die Zwischenablage hat %1 Zeilen, ab hier gibt es nur %2.</translation>
    </message>
    <message>
        <source>The clipboard has %1 columns, and there are only %2 from here. Add columns first, or copy their headings too.</source>
        <translation>Die Zwischenablage hat %1 Spalten, ab hier gibt es nur %2. Fügen Sie erst Spalten hinzu, oder kopieren Sie die Überschriften mit.</translation>
    </message>
    <message>
        <source>Rows that name their files are not pasted, since their order may differ. Save them as a sheet, and open that.</source>
        <translation>Zeilen, die ihre Dateien nennen, werden nicht eingefügt, da ihre Reihenfolge abweichen kann. Speichern Sie sie als Blatt und öffnen Sie dieses.</translation>
    </message>
    <message>
        <source>Column %1 of the clipboard has no heading.</source>
        <translation>Spalte %1 der Zwischenablage hat keine Überschrift.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Edit Sheet</source>
        <translation>Blatt bearbeiten</translation>
    </message>
</context>
<context>
    <name>spotcheck::SheetPage</name>
    <message>
        <source>The column that is shown on the slide</source>
        <translation>Die Spalte, die auf dem Slide gezeigt wird</translation>
    </message>
    <message>
        <source>Enter gives this to the selected arrays</source>
        <translation>Die Eingabetaste gibt dies den gewählten Arrays</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>Select arrays, type, Enter</source>
        <translation>Arrays wählen, tippen, Eingabe</translation>
    </message>
    <message>
        <source>Paste a Plate Map</source>
        <translation>Plattenbelegung einfügen</translation>
    </message>
    <message>
        <source>Fills this column from cells that lie as the arrays do, or from one line of them</source>
        <translation>Füllt diese Spalte aus Zellen, die wie die Arrays liegen, oder aus einer Reihe davon</translation>
    </message>
    <message>
        <source>The layout repeats %1 times. The repeats count as replicates of one sample.</source>
        <translation>Das Layout wiederholt sich %1-mal. Die Wiederholungen zählen als Replikate einer Probe.</translation>
    </message>
    <message>
        <source>The layout repeats %1 times, so each repeat is an array with a sample of its own.</source>
        <translation>Das Layout wiederholt sich %1-mal, daher ist jede Wiederholung ein Array mit eigener Probe.</translation>
    </message>
    <message>
        <source>To compare groups, add a column such as Group and fill it in.</source>
        <translation>Um Gruppen zu vergleichen, fügen Sie eine Spalte wie Group hinzu und füllen sie aus.</translation>
    </message>
    <message>
        <source>Edit Sheet</source>
        <translation>Blatt bearbeiten</translation>
    </message>
    <message>
        <source>Relabel as Suggested</source>
        <translation>Wie vorgeschlagen ändern</translation>
    </message>
</context>
<context>
    <name>spotcheck::SheetView</name>
    <message>
        <source>Sample sheet</source>
        <translation>Probenblatt</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Zellen leeren</translation>
    </message>
</context>
<context>
    <name>spotcheck::SlideCanvas</name>
    <message>
        <source>This slide came from a table, so it has no image.
See its spots under Plots and Genes.</source>
        <translation>Dieses Slide stammt aus einer Tabelle und hat daher kein Bild.
Seine Spots finden Sie unter Diagramme und Gene.</translation>
    </message>
    <message>
        <source>Loading the scan…</source>
        <translation>Der Scan wird geladen…</translation>
    </message>
    <message>
        <source>%1

The slide&apos;s measurements and labels are safe in the project.</source>
        <translation>%1

Die Messwerte und Labels des Slides sind im Projekt sicher.</translation>
    </message>
</context>
<context>
    <name>spotcheck::SlideList</name>
    <message>
        <source>Slides</source>
        <translation>Slides</translation>
    </message>
    <message>
        <source>No grid</source>
        <translation>Kein Raster</translation>
    </message>
    <message>
        <source>%1
%2% bad</source>
        <translation>%1
%2% schlecht</translation>
    </message>
    <message>
        <source>, %1 scans</source>
        <translation>, %1 Scans</translation>
    </message>
    <message>
        <source>The slide bears out the names of its spots.</source>
        <translation>Das Slide bestätigt die Namen seiner Spots.</translation>
    </message>
    <message>
        <source>The names of its spots are not proven.</source>
        <translation>Die Namen seiner Spots sind nicht bewiesen.</translation>
    </message>
    <message>
        <source>Wrong samples?</source>
        <translation>Falsche Proben?</translation>
    </message>
    <message>
        <source>Check the names</source>
        <translation>Namen prüfen</translation>
    </message>
    <message>
        <source>Check the grid</source>
        <translation>Raster prüfen</translation>
    </message>
    <message>
        <source>Words in a slide&apos;s name, its verdict or its row of the sheet</source>
        <translation>Wörter im Namen eines Slides, in seinem Urteil oder in seiner Zeile der Probentabelle</translation>
    </message>
    <message>
        <source>How the slides are grouped. A click on a heading folds it.</source>
        <translation>Wie die Slides gruppiert werden. Ein Klick auf eine Überschrift klappt sie zu.</translation>
    </message>
    <message>
        <source>Search slides</source>
        <translation>Slides suchen</translation>
    </message>
    <message>
        <source>Not grouped</source>
        <translation>Nicht gruppiert</translation>
    </message>
    <message>
        <source>By verdict</source>
        <translation>Nach Urteil</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>Nach Ordner</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>%1: waiting…</source>
        <translation>%1: wartet…</translation>
    </message>
</context>
<context>
    <name>spotcheck::SlideNotice</name>
    <message>
        <source>This slide&apos;s scan has been moved or deleted.</source>
        <translation>Der Scan dieses Slides wurde verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>This slide&apos;s scan has changed since it was measured.</source>
        <translation>Der Scan dieses Slides hat sich seit der Messung geändert.</translation>
    </message>
</context>
<context>
    <name>spotcheck::SlideQueue</name>
    <message>
        <source>Compare the Slides</source>
        <translation>Slides vergleichen</translation>
    </message>
</context>
<context>
    <name>spotcheck::SlideView</name>
    <message>
        <source>Slide</source>
        <translation>Slide</translation>
    </message>
</context>
<context>
    <name>spotcheck::SlideWorkspace</name>
    <message>
        <source>The other slide</source>
        <translation>Das andere Slide</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>to the window</comment>
        <translation>Ganz</translation>
    </message>
    <message>
        <source>Show Grid</source>
        <translation>Raster zeigen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Show Quality Marks</source>
        <translation>Qualitätsmarken zeigen</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Show Masks, Close Up</source>
        <translation>Masken aus der Nähe zeigen</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>Show Saturated Pixels</source>
        <translation>Gesättigte Pixel zeigen</translation>
    </message>
    <message>
        <source>Which of the slide&apos;s scans is shown</source>
        <translation>Welcher Scan des Slides gezeigt wird</translation>
    </message>
    <message>
        <source>Next Scan of This Slide</source>
        <translation>Nächster Scan dieses Slides</translation>
    </message>
    <message>
        <source>Contrast and Colours</source>
        <translation>Kontrast und Farben</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Automatic Contrast</source>
        <translation>Automatischer Kontrast</translation>
    </message>
    <message>
        <source>Two Slides Side by Side</source>
        <translation>Zwei Slides nebeneinander</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Show the Scan As</source>
        <translation>Scan zeigen als</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagert</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>A gene&apos;s name or ID. Enter goes to its next spot.</source>
        <translation>Name oder ID eines Gens. Die Eingabetaste geht zu seinem nächsten Spot.</translation>
    </message>
    <message>
        <source>Go to gene</source>
        <translation>Gehe zu Gen</translation>
    </message>
    <message>
        <source>Go to Gene…</source>
        <translation>Gehe zu Gen…</translation>
    </message>
    <message>
        <source>No spot on this slide has that name.</source>
        <translation>Kein Spot auf diesem Slide hat diesen Namen.</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>Kombiniert</translation>
    </message>
    <message>
        <source>Overlay: each channel in its colour, which Contrast lets you choose. Ratio: Cy3 is blue, and Cy5 orange.</source>
        <translation>Überlagert: jeder Kanal in seiner Farbe, wählbar unter Kontrast. Verhältnis: Cy3 ist blau, Cy5 orange.</translation>
    </message>
    <message>
        <source>%1 in grey</source>
        <translation>%1 in Grau</translation>
    </message>
    <message>
        <source>%1 in rainbow</source>
        <translation>%1 in Regenbogenfarben</translation>
    </message>
</context>
<context>
    <name>spotcheck::SpotPictures</name>
    <message>
        <source>The outline is what was measured; dust that was left out is hatched. The dashed ellipse is where the fitted Gaussian falls to 1/e.</source>
        <translation>Der Umriss zeigt, was gemessen wurde; ausgelassener Staub ist schraffiert. An der gestrichelten Ellipse fällt die angepasste Gaußfunktion auf 1/e.</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagert</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>%1 fit</source>
        <translation>%1-Fit</translation>
    </message>
</context>
<context>
    <name>spotcheck::SpotPlot</name>
    <message>
        <source>This slide is left out of the analysis.</source>
        <translation>Dieses Slide ist von der Analyse ausgenommen.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyse läuft…</translation>
    </message>
    <message>
        <source>This spot: %1 = %2</source>
        <translation>Dieser Spot: %1 = %2</translation>
    </message>
</context>
<context>
    <name>spotcheck::SpotTableModel</name>
    <message>
        <source>In a rule: %1</source>
        <translation>In einer Regel: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
</context>
<context>
    <name>spotcheck::SpotsWorkspace</name>
    <message>
        <source>Conditions on any columns, joined by “and” or “or”</source>
        <translation>Bedingungen an beliebige Spalten, verbunden mit „and“ oder „or“</translation>
    </message>
    <message>
        <source>Leave These Out</source>
        <translation>Diese auslassen</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>Saves the rule with the project, and leaves out the spots that meet it on every slide. It teaches the model nothing.</source>
        <translation>Speichert die Regel im Projekt und lässt auf jedem Slide die Spots aus, die sie erfüllen. Das Modell lernt daraus nichts.</translation>
    </message>
    <message>
        <source>Filter By</source>
        <translation>Filtern nach</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Spots</translation>
    </message>
    <message>
        <source>Spots on this slide: %L1 of %L2.</source>
        <translation>Spots auf diesem Slide: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Left out on every slide: %1</source>
        <translation>Auf jedem Slide ausgelassen: %1</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>On all slides, it leaves out %L1 that are otherwise usable.</source>
        <translation>Auf allen Slides lässt sie %L1 sonst brauchbare aus.</translation>
    </message>
</context>
<context>
    <name>spotcheck::Store</name>
    <message>
        <source>Your changes are still in this window. Use File &gt; Save As to keep them.</source>
        <translation>Ihre Änderungen sind noch in diesem Fenster. Sichern Sie sie mit Datei &gt; Speichern unter.</translation>
    </message>
    <message>
        <source>Your work goes on in a recovery file. Use File &gt; Save As to give it a name again.</source>
        <translation>Ihre Arbeit läuft in einer Wiederherstellungsdatei weiter. Geben Sie ihr mit Datei &gt; Speichern unter wieder einen Namen.</translation>
    </message>
</context>
<context>
    <name>spotcheck::SweepDialog</name>
    <message>
        <source>Trying each filter…</source>
        <translation>Jeder Filter wird ausprobiert…</translation>
    </message>
    <message>
        <source>Compare Filters</source>
        <translation>Filter vergleichen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Genes called</source>
        <translation>Ausgewählte Gene</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>False calls</source>
        <translation>Falsche Befunde</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Needs known negatives</source>
        <translation>Braucht bekannte Negative</translation>
    </message>
    <message>
        <source>Needs known positives</source>
        <translation>Braucht bekannte Positive</translation>
    </message>
    <message>
        <source>Share of positives found</source>
        <translation>Anteil gefundener Positiver</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>Share of negatives called</source>
        <translation>Anteil ausgewählter Negativer</translation>
    </message>
    <message>
        <source>Known positives: %1. The other %2 genes stand as negatives.</source>
        <translation>Bekannte Positive: %1. Die anderen %2 Gene gelten als negativ.</translation>
    </message>
    <message>
        <source>Known positives: %1. Known negatives: %2.</source>
        <translation>Bekannte Positive: %1. Bekannte Negative: %2.</translation>
    </message>
    <message>
        <source>For sensitivity and false calls, mark known genes in the Genes menu, or drop a table with the headings ID and Truth on the main window.</source>
        <translation>Für Sensitivität und falsche Befunde markieren Sie bekannte Gene im Menü Gene oder ziehen eine Tabelle mit den Überschriften ID und Truth auf das Hauptfenster.</translation>
    </message>
    <message>
        <source>The table is at the present thresholds. Click a curve or a row to use that filter.</source>
        <translation>Die Tabelle gilt für die aktuellen Schwellen. Klicken Sie auf eine Kurve oder Zeile, um diesen Filter zu verwenden.</translation>
    </message>
    <message>
        <source>%1, with the cutoff</source>
        <translation>%1, mit Grenzrang</translation>
    </message>
</context>
<context>
    <name>spotcheck::ThresholdControl</name>
    <message>
        <source>How many SDs of the noise a gene must lie beyond the noise&apos;s mean</source>
        <translation>Wie viele SD des Rauschens ein Gen jenseits von dessen Mittelwert liegen muss</translation>
    </message>
    <message>
        <source>The least log odds that a gene has changed</source>
        <translation>Die kleinsten Log-Odds, dass sich ein Gen geändert hat</translation>
    </message>
    <message>
        <source>The least fold change</source>
        <translation>Der kleinste Änderungsfaktor</translation>
    </message>
    <message>
        <source>FDR</source>
        <translation>FDR</translation>
    </message>
    <message>
        <source>Margin (SDs of noise)</source>
        <translation>Abstand (SD des Rauschens)</translation>
    </message>
    <message>
        <source>B statistic</source>
        <translation>B-Statistik</translation>
    </message>
    <message>
        <source>Fold change</source>
        <translation>Fold Change</translation>
    </message>
    <message>
        <source>The false discovery rate: the share of the listed genes that may be false</source>
        <translation>Die False Discovery Rate: der Anteil der gelisteten Gene, die falsch sein dürfen</translation>
    </message>
    <message>
        <source>Genes: %1 (%2 up, %3 down)</source>
        <translation>Gene: %1 (%2 hoch, %3 runter)</translation>
    </message>
    <message>
        <source>Positives on all arrays: %1</source>
        <translation>Positive auf allen Arrays: %1</translation>
    </message>
</context>
<context>
    <name>spotcheck::ViewChooser</name>
    <message>
        <source>The channel that is shown. Each is analysed on its own.</source>
        <translation>Der gezeigte Kanal. Jeder wird für sich analysiert.</translation>
    </message>
    <message>
        <source>The array of this slide that is shown</source>
        <translation>Das gezeigte Array dieses Slides</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>Verhältnisse</translation>
    </message>
    <message>
        <source>The contrast that is shown</source>
        <translation>Der gezeigte Kontrast</translation>
    </message>
</context>
<context>
    <name>spotcheck::WelcomePage</name>
    <message>
        <source>Drop your slides here</source>
        <translation>Ziehen Sie Ihre Slides hierher</translation>
    </message>
    <message>
        <source>Scans with or without their GAL, tables from other programs,
a targets file, a whole folder, or a Spotcheck project.</source>
        <translation>Scans mit oder ohne GAL, Tabellen anderer Programme,
eine Targets-Datei, einen ganzen Ordner oder ein Spotcheck-Projekt.</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>Recover Unsaved Work of %1</source>
        <translation>Ungesicherte Arbeit vom %1 wiederherstellen</translation>
    </message>
    <message>
        <source>Simulated Demo: Two-Colour Dye Swap</source>
        <translation>Simulierte Demo: zweifarbiger Farbstofftausch</translation>
    </message>
    <message>
        <source>Simulated Demo: Protein Arrays</source>
        <translation>Simulierte Demo: Proteinarrays</translation>
    </message>
</context>
<context>
    <name>spotcheck::WellMap</name>
    <message>
        <source>The arrays on the slide</source>
        <translation>Die Arrays auf dem Slide</translation>
    </message>
</context>
</TS>

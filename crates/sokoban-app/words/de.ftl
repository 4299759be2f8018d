### Deutsch, von einem Sprachmodell übersetzt.
###
### box: Kiste    goal: Ziel    move: Zug    push: Schub    pull: ziehen    hint: Tipp
### board: Spielfeld    square: Feld    line: Variante    in reverse: rückwärts    level: das Level

about-title = Titel
about-author = Autor
about-notes = Notizen
about-collection = Über die Sammlung
about-level = Über das Level

arrange-copied = { $title } wurde nach { $name } kopiert.
arrange-moved = { $title } wurde nach { $name } verschoben.
arrange-rename-how = Der neue Titel wird sofort in die Datei geschrieben.
arrange-rename = Level umbenennen
arrange-purged = { $title } ist aus dem Papierkorb gelöscht. { $undo } holt es zurück.
arrange-binned = { $title } liegt im Papierkorb. { $undo } holt es zurück.
arrange-bin = Papierkorb
arrange-title = { $file } ordnen
arrange-empty = Hier gibt es keine Level.

backup-done = { $path } ist gespeichert. Öffne die Datei auf einem beliebigen Gerät in diesem Spiel, um deinen Stand dort zu übernehmen.
backup-merged =
    Sicherung übernommen: { $records } { $records ->
        [one] gelöstes Level
       *[other] gelöste Level
    } und { $level_files } { $level_files ->
        [one] Leveldatei
       *[other] Leveldateien
    }.

blocked-wall = eine Wand ist im Weg
blocked-box = eine andere Kiste ist im Weg
blocked-no-box = da ist keine Kiste
blocked-late-jump = springen geht nur vor dem ersten Ziehen

browser-facts =
    { $width }x{ $height }, { $boxes } { $boxes ->
        [one] Kiste
       *[other] Kisten
    }
browser-removed = { $name } wurde entfernt.
browser-remove-no = Behalten
browser-remove-ask = { $name } mit allen Leveln entfernen? Deine Lösungen bleiben.
browser-par = Par: { $par }
browser-search-label = Suche:
browser-search = Suchen
browser-reading-some = Bibliothek wird gelesen: Datei { $part } von { $whole }.
browser-reading = Bibliothek wird gelesen.
browser-chapters = Kapitel
browser-own = Deine Level
browser-recent = Letzte Dateien
browser-all = Alle Level
browser-broken = defekt
browser-bundled = Ein Kapitel des Spiels lässt sich nicht ändern. { $edit } bearbeitet die Kopie eines Levels.
browser-forget-how = Wähle einen Ordner oder eine zuletzt geöffnete Datei, um den Eintrag zu vergessen.
    .browser = Wähle ein eigenes Level, um seine Datei zu entfernen.
browser-forgot = { $path } ist vergessen. Keine Datei wurde geändert.
browser-best = Rekord: { $score }
browser-also-in = Auch in { $places }
browser-title = Level
browser-looking = Suche läuft...
browser-none-filtered = Mit diesen Filtern passt kein Level.
browser-none = Kein Level passt.
browser-how-plain = Eine Zahl startet ein Level, „left“ zeigt die Sammlungen. Nach anderen Wörtern wird gesucht.
browser-how-plain-groups = Eine Zahl zeigt die Level dazu. „right“ klappt die Auswahl auf, „left“ klappt sie zu.
browser-how = Schreib einfach los, um alle Level zu durchsuchen. Pfeil links führt zu den Sammlungen.
    .touch = Tippe ein Level zum Spielen an, oder halte es zum Auswählen.
browser-how-groups = Pfeil rechts klappt einen Ordner auf, Pfeil links zu. Enter führt zu seinen Leveln.
    .touch = Tippe auf einen Namen, um die Level zu sehen.
browser-helped = mit Hilfe
browser-begun = begonnen

choice-auto = auto
choice-en = English
choice-fr = Français
choice-de = Deutsch
choice-es = Español
choice-ru = Русский
choice-zh = 中文
choice-ja = 日本語
choice-qwerty = QWERTY
choice-azerty = AZERTY
choice-on-request = auf Anfrage
choice-always = immer
choice-never = nie
choice-default = Standard
choice-high-contrast = Kontrast
choice-slow = langsam
choice-normal = normal
choice-fast = schnell
choice-moves = wenige Züge
choice-pushes = wenige Schübe

clipboard-offered = An dein Terminal gesendet. Es kopiert den Text, wenn es OSC 52 erlaubt.
clipboard-how-to-paste = Füge mit der Taste deines Terminals ein, oft Strg+Umschalt+V.
clipboard-silent = Das Programm, das die Zwischenablage hält, antwortet nicht.
clipboard-empty = Die Zwischenablage enthält keinen Text.
clipboard-failed = Die Zwischenablage ist nicht verfügbar. { $cause }

claim-title = Meine Idee prüfen
claim-how = Was muss jede Lösung mit den Feldern tun, auf die du zeigst?
claim-point-first = Setze den Cursor auf die Kiste, das Ziel oder das Feld deiner Idee, oder wähle sie aus.
    .touch = Markiere erst mit dem Auswahlpinsel die Kiste, das Ziel oder das Feld deiner Idee.
claim-move = Diese Kiste von ihrem Ziel schieben
claim-one-moves = Eine dieser Kisten vom Ziel schieben
claim-visit = Eine Kiste hierher bringen
claim-avoid = Nie eine Kiste hierher bringen
claim-pass = Eine Kiste über dieses Ziel hinwegschieben
claim-pause = Diese Kiste abstellen und später holen
claim-retreat = Diese Kiste von den Zielen wegschieben
claim-return = Diese Kiste an ihren Start zurückbringen
claim-order = Es früher besetzen als { $goal }
claim-first = Dieses Ziel zuerst besetzen
claim-last = Dieses Ziel zuletzt besetzen
claim-only = Mit dieser Kiste beginnen
claim-waits = Mit einer anderen Kiste beginnen
claim-own = Sie auf { $goal } bringen

coach-hopeless = Dieses Level hat keine Lösung.
coach-way-out = { $key } spult zurück.
    .touch = Nimm Züge zurück, oder spule zurück.
coach-show-why = Noch einmal { $key }, und du siehst, warum.
    .touch = „Warum?“ zeigt den Grund.
coach-hint-box = Bewege die markierte Kiste.
coach-hint-only-box = Nur die markierte Kiste kann irgendwohin, daher zählt der Tipp nicht als Hilfe.
coach-hint-where = Noch einmal { $key }, und du siehst, wohin.
    .touch = Noch einmal { $key }, und du siehst, wohin.
coach-hint-square = Bring sie auf das markierte Feld.
coach-hint-only-square = Sie kann nur auf das markierte Feld, daher zählt der Tipp nicht als Hilfe.
coach-hint-play = Noch einmal { $key }, und ich mache es vor.
    .touch = Noch einmal { $key }, und ich mache es vor.
coach-hint-price = Das kann als Hilfe zählen.
coach-needs-push = Ein Level, das gelöst beginnt, ist erst nach einem Schub gewonnen, und hier lässt sich keiner wiedergutmachen.
coach-thinking = Noch unklar. Ich denke nach...
coach-winnable = Du kannst noch gewinnen.
coach-lost = Von hier aus kannst du nicht mehr gewinnen.
coach-unknown = Unklar: Die Suche fand weder eine Lösung noch den Beweis, dass es keine gibt. { $key } sucht weiter.
    .touch = Unklar: Die Suche fand weder eine Lösung noch den Beweis, dass es keine gibt.
coach-seeking-way = Ich suche eine gute Fortsetzung...
coach-seeking-idea = Ich suche eine Idee...
coach-seeking-back = Ich suche die letzte lösbare Stellung...
coach-positions =
    { $seconds } s, { $count } { $count ->
        [one] Stellung
       *[other] Stellungen
    }

copied-board = Spielfeld kopiert.
copied-moves =
    { $count } { $count ->
        [one] Zug
       *[other] Züge
    } kopiert.
copied-selection = Auswahl kopiert.
copied-nothing = Es gibt noch keine Züge zum Kopieren.
copied-reverse = Rückwärtsspiel kopiert.
copied-level = Level kopiert.
copied-level-and-moves =
    Level und { $count } { $count ->
        [one] Zug
       *[other] Züge
    } kopiert.

count-score =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }, { $pushes } { $pushes ->
        [one] Schub
       *[other] Schübe
    }
count-moves =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }
count-two-scores = { $by_moves }; oder { $by_pushes }
count-helped = { $scores }, mit Hilfe
count-reverse-score =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }, { $pulls }-mal gezogen
count-boxes =
    { $boxes } { $boxes ->
        [one] Kiste
       *[other] Kisten
    }
count-pushes =
    { $pushes } { $pushes ->
        [one] Schub
       *[other] Schübe
    }
count-levels = { $count } Level
count-box-lines =
    { $number } { $number ->
        [one] Schublinie
       *[other] Schublinien
    }
count-box-changes = { $number } Kistenwechsel
count-sessions =
    { $number } { $number ->
        [one] Schubserie
       *[other] Schubserien
    }

deadlock-dead-square = diese Kiste erreicht nie ein Ziel
deadlock-frozen = diese Kisten blockieren sich gegenseitig
deadlock-corral = dieser Bereich lässt sich nicht mehr öffnen
deadlock-unreachable-goal = keine Kiste erreicht dieses Ziel
deadlock-no-matching = nicht jede dieser Kisten erreicht ein Ziel

difficulty-easy = leicht
difficulty-medium = mittel
difficulty-hard = schwer

do-up = Hoch
do-back-up-everything = Alles sichern
    .words = sicherung backup zip gerät übertragen wiederherstellen
do-left = Links
do-down = Runter
do-right = Rechts
do-cursor-go-on = Cursor; weiter
do-close = Schließen
do-choose = Wählen
do-undo = Zurück
    .words = rückgängig zurücknehmen fehler hoppla
do-redo = Vor
    .words = wiederholen wiederherstellen vorwärts
do-a-push-back = Einen Schub zurück
do-a-push-forward = Einen Schub vor
do-restart = Neustart
    .words = zurücksetzen nochmal von vorn anfangen
do-redo-all = Ganz vor
do-replay = Abspielen
    .words = ansehen lösung wiedergabe
do-bookmark = Merken
    .words = lesezeichen markieren spielstand
do-list-the-lines = Varianten auflisten
    .words = zweige baum verlauf lesezeichen
do-play-in-reverse = Rückwärts spielen
    .words = umgekehrt ziehen
do-solutions = Lösungen
    .words = rekorde bestwerte ergebnisse
do-next-stretch = Nächster Abschnitt
do-previous-stretch = Voriger Abschnitt
do-try-again = Nochmal
do-better-way = Kürzerer Weg
do-report = Bericht ansehen
do-watch-the-result = Ergebnis ansehen
do-leave-it-running = Laufen lassen
do-start = Starten
do-save-in-a-file = Speichern
do-add-a-note = Notiz hinzufügen
do-sort = Sortieren
    .words = reihenfolge ordnen
do-splice = Anfügen
do-join-or-splice = Varianten verbinden, anfügen
    .words = treffen verknüpfen zusammenfügen
do-copy-save-or-link = Kopieren, speichern, teilen
    .words = zwischenablage spielfeld stellung züge lösung xsb lurd link url adresse senden
do-go-to-a-move = Gehe zu Zug
    .words = nummer springen
do-solve = Lösen
do-optimize = Optimieren
do-optimize-or-solve = Optimieren oder lösen
    .words = kürzen verbessern weniger züge schübe löser solver optimierer stoppen
do-review = Analyse
    .words = auswertung vergleichen diagramm verlorene züge
do-hint = Tipp
    .words = hilfe hinweis rat festgefahren
do-idea = Idee
    .words = erklären einfall kniff trick festgefahren
do-next-idea = Nächste Idee
do-why-is-it-lost = Warum ist es verloren?
    .words = erklären sackgasse deadlock grund
do-show-why = Warum?
do-watch-a-try = Vorführen
do-next-try = Noch einer
do-can-i-win = Noch lösbar?
    .words = gewinnen sackgasse deadlock verloren prüfen
do-take-me-back = Zurückspulen
    .words = retten fehler
do-fewer-moves = Weniger Züge
do-fewer-pushes = Weniger Schübe
do-previous-level = Voriges Level
do-next-level = Nächstes Level
    .words = überspringen weiter
do-next-unsolved = Nächstes ungelöstes
do-levels = Level
    .words = bibliothek stöbern suchen sammlung
do-map = Karte
    .words = kapitel fortschritt
do-endless-daily = Endlos, Tagesrätsel
    .words = zufall erzeugen neu täglich
do-open = Öffnen
    .words = datei ordner laden
do-level-editor = Leveleditor
    .words = erstellen zeichnen bauen entwerfen
do-copy-the-board = Spielfeld kopieren
do-copy-the-moves = Züge kopieren
do-import = Import
do-import-records = Lösungen importieren
    .words = rekorde laden
do-paste = Einfügen
    .words = zwischenablage
do-zoom-in = Vergrößern
    .words = zoom größer näher
do-zoom-out = Verkleinern
    .words = zoom kleiner
do-zoom-to-fit = Einpassen
do-options = Optionen
    .words = einstellungen sprache tastatur skin design farben lautstärke
do-sound-on-off = Ton an/aus
    .words = stumm audio leise sound
do-full-screen = Vollbild
do-menu = Menü
do-fewer-words-more-words = Weniger Worte, mehr Worte
    .words = knapp kurz ausführlich
do-help = Hilfe
    .words = anleitung spielregeln steuerung
do-quit = Beenden
    .words = verlassen schließen ende
do-about = Info
do-bin = Papierkorb
    .words = müll wiederherstellen gelöscht
do-edit = Bearbeiten
do-bring-back = Zurückholen
do-rename = Umbenennen
do-duplicate = Duplizieren
do-move-to = Verschieben
do-copy-to = Kopieren
do-delete = Löschen
do-move-it-up = Nach oben
do-move-it-down = Nach unten
do-move-it-to-another-file = In andere Datei verschieben
do-copy-it-to-another-file = In andere Datei kopieren
do-about-the-collection = Über die Sammlung
    .words = titel autor notizen
do-watch = Ansehen
do-copy = Kopieren
do-stop-waiting = Abbrechen
do-turn-right = Nach rechts drehen
    .words = rotieren
do-turn-left = Nach links drehen
    .words = rotieren
do-mirror = Spiegeln
do-go-there = Dorthin
do-name-it = Benennen
do-remove-bookmark = Lesezeichen löschen
do-a-page-up = Seite hoch
do-a-page-down = Seite runter
do-to-the-first = Zum ersten
do-to-the-last = Zum letzten
do-back = Zurück
do-step = Vor
do-faster = Schneller
do-slower = Langsamer
do-take-over = Übernehmen
do-pause-go-on = Pause; weiter
do-to-the-start = Zum Anfang
do-to-the-end = Zum Ende
do-next-row = Nächste Zeile
do-next-row-done = Nächste Zeile; fertig
do-go-back-to-the-saved-level = Zum gespeicherten Level zurück
    .words = verwerfen zurücksetzen
do-erase = Löschen
do-draw-with-symmetry = Symmetrisch zeichnen
    .words = spiegeln symmetrie
do-wall-in-the-floor = Boden ummauern
do-remove-needless-walls = Unnötige Wände löschen
do-select = Auswahl
do-select-all = Alles auswählen
do-turn = Drehen
    .words = rotieren
do-flip = Kippen
do-play = Spielen
    .words = ausprobieren testen
do-start-from-the-position-reached = Erreichte Stellung als Start
do-show-unused-floor-dead-squares = Ungenutzte und tote Felder zeigen
do-make-it-harder = Schwerer machen
    .words = verbessern vorschlag schwieriger
do-keep-making-it-harder = Immer schwerer machen
    .words = verbessern entwickeln suchen
do-keep-going = Weiter
do-stop = Stopp
do-ideas = Ideen
    .words = erklären kniff trick
do-test-my-idea = Meine Idee prüfen
    .words = umgehen nebenlösung unbeabsichtigt testen
do-use-as-note = Als Notiz
do-watch-it = Ansehen
do-place-the-boxes = Kisten verteilen
    .words = erzeugen generieren
do-save = Speichern
    .words = sichern behalten schreiben
do-save-as = Speichern unter
    .words = kopie datei
do-title-author-and-notes = Titel, Autor, Notizen
    .words = name umbenennen info
do-new-level = Neues Level
do-unsaved-drafts = Entwürfe
do-rename-move-or-delete-levels = Level ordnen
    .words = umbenennen verschieben löschen sortieren
do-new-collection = Neue Sammlung
    .words = datei
do-wall = Wand
do-box = Kiste
do-goal = Ziel
do-player = Figur
do-floor = Boden
do-start-of-row = Zeilenanfang
do-end-of-row = Zeilenende
do-box-on-goal = Kiste auf Ziel
do-player-on-goal = Figur auf Ziel
do-erase-left = Links löschen
do-bring-a-level-back-from-the-bin = Aus dem Papierkorb holen
    .words = müll wiederherstellen retten
do-leave-editor = Editor verlassen
do-next = Nächster
do-accept = Annehmen
do-leave-it = Verwerfen
do-done = Fertig
do-harder = Schwerer
do-new = Neu
do-filter-by-result = Nach Ergebnis filtern
do-filter-by-size = Nach Größe filtern
do-order = Sortieren
    .words = reihenfolge ordnen
do-grid-or-list = Raster oder Liste
do-favourite = Favorit
do-rename-reorder = Benennen, ordnen
do-forget = Vergessen
    .browser = Datei entfernen
do-to-the-tree-fold = Zum Baum; zuklappen
do-unfold-to-levels = Aufklappen; zu den Leveln
do-tree-or-levels = Baum oder Level
do-edit-this-level = Level bearbeiten
do-show = Zeigen
do-endless = Endlos
do-up-no-pull = Hoch, ohne Kiste
do-next-line = Nächste Variante
do-left-no-pull = Links, ohne Kiste
do-down-no-pull = Runter, ohne Kiste
do-right-no-pull = Rechts, ohne Kiste
do-play-it-out = Für mich lösen
    .words = löser solver lösung aufgeben zu ende spielen
do-share = Teilen
do-save-the-board = Spielfeld speichern
do-export-my-work = Stand exportieren
    .words = lösungen
do-back-to-the-draft = Zurück zum Entwurf
do-stop-here = Hier halten
do-skip = Weiter
do-forwards = Vorwärts
do-keep-trying = Weitersuchen
do-join = Verbinden
do-lines = Varianten
do-endless-levels = Endlose Level
do-draw-your-own = Selbst zeichnen
do-folder-above = Ordner höher
do-complete-the-name = Namen ergänzen
do-more = Mehr
do-change = Ändern
do-ok = OK
do-pause = Pause
do-go-on = Weiter
do-list = Liste
do-grid = Raster
do-next-chapter = Nächstes Kapitel

editor-needs-level = Dazu muss es erst ein Level sein, aber { $fault }.
editor-play-first = Spiele erst mit { $key } bis zu einer Stellung und komm dann zurück.
    .touch = Spiele erst bis zu einer Stellung und komm dann zurück.
editor-select-first = Wähle erst mit { $key } einen Bereich aus.
    .touch = Ziehe erst mit dem Auswahlpinsel über einen Bereich.
editor-nothing-to-save = Es gibt noch nichts zu speichern.
editor-no-drafts = Es gibt keinen anderen Entwurf.
editor-now = { $name } ist jetzt: { $tile }.
editor-squares-changed =
    { $count } { $count ->
        [one] Feld
       *[other] Felder
    } geändert.
editor-words-changed = Titel, Autor oder Notizen wurden geändert.
editor-untitled = Ohne Titel
editor-not-saved = { $problem }. { $draft }
editor-saved = Als Level { $number } in { $file } gespeichert.
editor-saved-beside = Es wurde angefügt, da das geöffnete Level geändert oder entfernt wurde.
editor-saved-outdated =
    Was nicht mehr gewinnt, bleibt als { $outdated } { $outdated ->
        [one] Spielstand
       *[other] Spielstände
    } erhalten.
editor-saved-in-slc = SLC speichert weder Notizen noch Lösungen: Sie bleiben im Entwurf, für { $key }.
editor-saved-broken = Es ist noch nicht spielbar.
editor-how-to-begin = { $key } beginnt ein neues Level.
    .touch = „Neu“ beginnt ein neues Level.
editor-other-drafts =
    { $key } zeigt { $others } { $others ->
        [one] weiteren Entwurf
       *[other] weitere Entwürfe
    }.
editor-solvable-proved = Lösbar: { $score } (optimal).
editor-solvable-so-far = Lösbar: { $score } (bisher).
editor-solvable = Lösbar: { $score } (evtl. kürzer).
editor-rating = Schwierigkeit { $rating }.
editor-size = Größe
editor-no-fit = Das passt nicht: { $cause }.
editor-walled = Um Kisten, Ziele und Figur fehlt keine Wand.
editor-no-needless-wall = Keine Wand ist überflüssig.
editor-no-copy = Das lässt sich nicht kopieren: { $cause }.
editor-no-board = Der eingefügte Text enthält kein Spielfeld.
editor-new-for = Ein neues Level für { $name }.
editor-draft-waits = Dein Entwurf wartet bis zum nächsten Mal.
editor-drafts = Entwürfe
editor-draft-kept = Dein Entwurf bleibt erhalten.
editor-nothing-kept = Nichts ist gesichert, denn der Entwurf lässt sich nicht schreiben. Wenn du jetzt beendest, ist er weg.
    .browser = Nichts ist gesichert, denn der Entwurf lässt sich nicht speichern. Wenn du die Seite schließt, ist er weg.
editor-resumed-draft = Hier ist dein ungespeicherter Entwurf.
editor-resumed-changes = Hier sind deine ungespeicherten Änderungen: { $key } verwirft sie.
editor-unknown-signs = Unbekannte Zeichen werden als Boden gezeigt und gespeichert.
editor-copy = Dies ist eine Kopie für { $file }.
editor-greeting = Tippe oder male, um dieses Level zu ändern.
    .touch = Male, um dieses Level zu ändern.
editor-dead-later = Tote Felder erscheinen, sobald es ein Level ist.
editor-dead =
    Schattiert: { $count } { $count ->
        [one] Feld, von dem
       *[other] Felder, von denen
    } aus keine Kiste ein Ziel erreicht.
editor-unused-later = Ungenutzter Boden erscheint, sobald es eine Lösung gibt.
editor-unused =
    Gepunktet: { $squares } { $squares ->
        [one] Feld, das
       *[other] Felder, die
    } die Lösung nie nutzt. Umrahmt: { $boxes } { $boxes ->
        [one] Kiste, die stehen bleiben kann
       *[other] Kisten, die stehen bleiben können
    }.
editor-empty = Ein leeres Spielfeld.
editor-not-level = Noch kein Level: { $fault }.
editor-thinking = Ich denke nach...
editor-unknown = Unklar: Der Löser fand nicht rechtzeitig eine Lösung.
editor-deadlocked = Unlösbar: { $kind }.
editor-exhausted = Unlösbar: Jeder Weg scheitert.
editor-box-at-fault = Unlösbar: Es liegt an der markierten Kiste.
editor-boxes-at-fault = Unlösbar: Selbst allein erreichen die markierten Kisten nicht alle ein Ziel.
editor-ideas =
    { $count } { $count ->
        [one] Idee
       *[other] Ideen
    }.
editor-twin-place = { $collection }, Level { $number }
editor-unwritable = Der Entwurf lässt sich nicht schreiben
editor-new = neu
editor-new-in = neu in { $name }
editor-changed = { $name } { $number }, geändert
editor-unchanged = { $name } { $number }, gespeichert
editor-symmetry = Symmetrie
editor-goals = Ziele
editor-how-to-select = Geh zur Ecke gegenüber. Nach { $enter } kannst du die Auswahl verschieben.
    .touch = Ziehe bis zur Ecke gegenüber.
editor-how-to-move = Pfeiltasten oder Maus verschieben die Auswahl. Ein Zeichen oder Pinsel füllt sie.
    .touch = Ziehe die Auswahl, um sie zu verschieben. Ein Pinsel füllt sie.
editor-how-to-start = { $key } macht die erreichte Stellung zum Start.
editor-open = An den Markierungen ist der Boden offen. { $key } ummauert ihn.
editor-twin = Dieses Rätsel ist schon in der Bibliothek: { $twin }.
editor-strays =
    Auf { $strays } { $strays ->
        [one] Feld
       *[other] Feldern
    } ist eine Kiste oder ein Ziel für die Figur unerreichbar.
editor-how-to-draw = Tippe # Wand, $ Kiste, . Ziel und @ Figur, oder male mit der Maus.
    .touch = Wähle einen Pinsel und male mit dem Finger.

ending-thanks = Die Schicht ist vorbei, die Sonne geht auf. Danke fürs Spielen.
ending-title = Ende

endless-title = Endlos, { $difficulty }
endless-daily = Tagesrätsel
endless-for-everyone = für alle gleich
endless-new = Neue Level

error-own-words = { $file }:{ $line }: dieser Text ist fehlerhaft und wird nicht verwendet
error-large-backup = { $path }: die Dateien einer Sicherung überschreiten zusammen die Grenze von { $limit } MiB
error-illegal-move = Zug { $number } ({ $way }) ist nicht erlaubt: { $cause }
error-line-too-long = eine Variante ist auf { $millions } Mio. Züge begrenzt
error-unknown-sign = { error-subject } enthält { $sign }, erlaubt sind aber nur #@+$*. und Leerzeichen
error-other-game = { error-subject } ist für { $game }, ein Spiel mit anderen Regeln als Sokoban
error-no-level = kein Level gefunden: erwartet werden Zeilen aus # (Wand), @ (Figur), $ (Kiste) und . (Ziel) oder SLC-XML
error-xml = das XML ist beschädigt: { $cause }
error-run-length = eine Wiederholung ist unvollständig: erwartet wird etwa 3r oder 2(ud)
error-entangled = diese Änderung würde andere Level der Datei verändern
error-no-place = SLC hat keinen Platz für Notizen und Züge, eine .sok-Datei schon
error-not-text = die Datei enthält Bytes, die kein Text sind und beim Ändern verloren gingen
error-in-level = Level { $level }: { $cause }
error-read = { $path } lässt sich nicht lesen: { $cause }
error-write = { $path } lässt sich nicht schreiben: { $cause }
error-empty-folder = { $path }: keine Datei in diesem Ordner enthält ein Level; erwartet werden .xsb, .sok, .slc oder .txt
error-empty-archive = { $path }: keine Datei in diesem Archiv enthält ein Level; erwartet werden .xsb, .sok, .slc oder .txt
error-large-archive = { $path }: nach dem Entpacken: { $limit }
error-packed = { $path } ist gepackt und lässt sich nicht ändern; entpacke die Datei erst, oder speichere in eine andere
error-unchangeable = { $path } lässt sich nicht ändern: { $cause }
error-changed = { $path } wurde von einem anderen Programm geändert und bleibt unangetastet
error-draft-in-use = Dieser Entwurf wurde in einem anderen Editor geöffnet.
error-busy = { $path } lässt sich nicht schreiben: ein anderes, vielleicht angehaltenes Sokoban-Programm hält die Sperre
error-newer = { $path } stammt aus einer neueren Version des Spiels (Format { $version }) und bleibt unangetastet
error-at-line = { $file }:{ $line }: { $cause }
error-in-file = { $file }: { $cause }
error-too-large = { error-subject } überschreitet die Grenze von { $side } × { $side } Feldern
error-no-player = { error-subject } hat keine Figur
error-second-player = { error-subject } hat eine zweite Figur in Spalte { $column }, Zeile { $row }
error-no-box = { error-subject } hat keine Kiste, die die Figur erreichen kann
error-unequal =
    { error-subject } hat { $boxes } { $boxes ->
        [one] Kiste
       *[other] Kisten
    }, aber { $goals } { $goals ->
        [one] Ziel
       *[other] Ziele
    }
error-subject = { $level ->
        [0] das Spielfeld
       *[other] Level { $level }
    }

filter-all = Alle
filter-unsolved = Ungelöst
filter-begun = Begonnen
filter-begun-about = begonnen, noch nicht gewonnen
filter-helped = Mit Hilfe
filter-helped-about = nur mit Hilfe gewonnen
filter-above-par = Über Par
filter-above-par-about = mit mehr Zügen als Par gewonnen
filter-favourites = Favoriten
filter-any-size = Jede Größe
filter-small = Klein
filter-small-about = längere Seite bis 8
filter-medium = Mittel
filter-medium-about = 9 bis 12
filter-large = Groß
filter-large-about = 13 bis 20
filter-huge = Riesig
filter-huge-about = ab 21
filter-few-boxes = 1-3 Kisten
filter-some-boxes = 4-6 Kisten
filter-many-boxes = 7-12 Kisten
filter-crowded = 13+ Kisten
filter-usual-order = Standard
filter-usual-order-about = oder der beste Treffer zuerst
filter-smallest = Kleinste
filter-largest = Größte
filter-fewest-boxes = Wenigste Kisten
filter-most-boxes = Meiste Kisten
filter-show = Zeigen
filter-order = Sortierung

flaw-damaged = die Datei ist beschädigt und wird aufbewahrt ({ $detail })
flaw-not-toml = { $detail }; die Datei bleibt unangetastet und wird nicht verwendet
flaw-not-unicode = der Text ist kein UTF-8; die Datei bleibt unangetastet und wird nicht verwendet
flaw-setting = unbekannte Einstellung { $name }; erwartet wird { $known } oder [keys]
flaw-choice = { $name } muss einer dieser Werte sein: { $choices }
flaw-text = { $name } muss ein Text in Anführungszeichen sein
flaw-key-list = { $name } unter [keys] muss eine Liste wie ["z", "f5"] sein
flaw-command = unbekannter Befehl { $name } unter [keys]
flaw-key = unbekannte Taste "{ $name }"; erwartet wird ein Zeichen oder ein Name wie "left", "f5" oder "ctrl+z"

go-title = Gehe zu Zug
go-about = Eine Zahl von 0, dem Start, bis { $length }.
go-wrong = Diese Variante hat die Züge 0 bis { $length }.

help-drawing = Tippe ein Level wie in einer Textdatei: # Wand, $ Kiste, . Ziel, @ Figur. Oder male es mit der Maus.
    .touch = Wähle einen Pinsel und male mit einem Finger. Der Bodenpinsel radiert. Zwei Finger zoomen und verschieben die Ansicht.
help-kept-in-browser = Dein Stand wird in diesem Browser gespeichert. Mit „Alles sichern“ im Menü nimmst du ihn auf ein anderes Gerät mit.
help-dragging = Kisten, Ziele und die Figur lassen sich mit der Maus versetzen. Ein Rechtsklick radiert. Die Zeile über dem Spielfeld sagt, ob es lösbar ist.
    .touch = Kisten, Ziele und die Figur lassen sich mit dem Finger versetzen. Der Text über dem Spielfeld sagt, ob es lösbar ist.
help-rules = Schiebe jede Kiste auf ein Ziel. Du schiebst immer nur eine und kannst nicht ziehen.
help-moving = Laufe mit den Pfeiltasten oder { $letters }. Oder klicke auf ein Feld, um hinzugehen, und führe Kisten mit der Maus.
    .touch = Wische für einen Schritt, und gleite weiter für mehr. Tippe auf ein Feld, um hinzugehen. Führe eine Kiste mit dem Finger, oder tippe auf sie und dann auf ein markiertes Feld. Zwei Finger zoomen und verschieben die Ansicht.
help-undoing = { $undo } oder ein Rechtsklick nimmt zurück, { $restart } beginnt von vorn. Jeder Versuch bleibt erhalten.
    .touch = Halte { $undo }, um weiter zurückzugehen, oder ziehe an der Zugleiste. Jeder Versuch bleibt erhalten.
help-stuck = Festgefahren? { $verdict } sagt dir, ob du noch gewinnen kannst, und { $hint } gibt einen Tipp.
    .touch = Festgefahren? Da helfen { $hint } und { $verdict }.
help-menu = Im Menü steht jeder Befehl mit seiner Taste.
    .touch = Im Menü steht jeder Befehl.
help-levels-folder = Deine Level: { $path }
help-settings-file = Einstellungen: { $path }

import-done = Importiert: { $amount }.
import-running = Import läuft...
import-offer =
    Die Lösungen dieser Datei schlagen deine Rekorde in { $levels } { $levels ->
        [one] Level
       *[other] Leveln
    }. Wenn es deine sind, importiere sie mit { $key }.
import-title = Lösungen importieren
import-from = Aus
import-collection = dieser Sammlung
import-folder = einem ganzen Ordner
import-as = Werten als
import-own = selbst gelöst
import-helped = mit Hilfe
import-counting = Ich zähle...
import-nothing = Hier gibt es nichts, was du nicht schon hast.
import-will-add = Neu hinzu: { $amount }.
import-amount =
    { $solutions } { $solutions ->
        [one] Lösung
       *[other] Lösungen
    }{ $records ->
        [0] { "" }
        [one] , ein neuer Rekord in { $records } Level
       *[other] , neue Rekorde in { $records } Leveln
    }{ $bookmarks ->
        [0] { "" }
        [one] , dazu { $bookmarks } Spielstand
       *[other] , dazu { $bookmarks } Spielstände
    }

join-list = { $first }, { $next }
join-sentences = { $first } { $next }
join-more = und { $count } mehr

key-typed = „{ $name }“
key-in-menu = „{ $label }“ im Menü

keycap-space = Leertaste
keycap-left = Links
keycap-up = Hoch
keycap-right = Rechts
keycap-down = Runter
keycap-enter = Enter
keycap-esc = Esc
keycap-tab = Tab
keycap-backspace = Rücktaste
keycap-insert = Einfg
keycap-delete = Entf
keycap-home = Pos1
keycap-end = Ende
keycap-pageup = BildAuf
keycap-pagedown = BildAb

level-number = Level { $number }
level-credit = von { $author }
level-pushes = Schübe
level-pulls = Gezogen
level-not-saved = Ungespeichert
level-moves = Züge
level-boxes = Kisten

limit-file = die Datei überschreitet die Grenze von { $mebibytes } MiB
limit-moves = die Zugliste überschreitet die Grenze von { $millions } Mio. Zügen
limit-nesting = Wiederholungsgruppen sind zu tief verschachtelt
limit-expansion = ausgeschrieben überschreitet die Datei die Grenze von { $millions } Mio. Feldern und Zügen

lines-saved-game = Spielstand
lines-in-file = In der Datei: { $name }
lines-forward = Variante { $number }
lines-reverse = Rückwärtsvariante { $number }
lines-bookmarked = { $line }, mit Lesezeichen
lines-named = { $line }: { $name }
lines-removed-bookmark = Gelöschtes Lesezeichen
lines-named-bookmark = Lesezeichen: { $name }
lines-name-how = Der Name ist optional. Er steht in der Liste der Varianten.
lines-name = Lesezeichen benennen
lines-of-file = Dieser Eintrag gehört zur Datei des Levels.
lines-unmarked = Das Lesezeichen ist gelöscht. { $again } setzt es wieder.
    .touch = Das Lesezeichen ist gelöscht.
lines-title = Varianten und Lesezeichen
lines-how = Jede Variante mit einem Schub bleibt erhalten. Je später sie abzweigt, desto weiter rechts steht sie.
lines-parts-at-start = Zweigt am Start ab
lines-parts-after = Zweigt nach Zug { $fork } ab
lines-current = Die aktuelle Variante
lines-from-file = Aus der Datei des Levels. Von hier weiterzuspielen zählt als Hilfe.
lines-won = gewonnen
lines-can-win = lösbar
lines-lost = verloren
lines-one-of = Variante { $number } von { $count }. { $list } zeigt alle.
lines-marked = Lesezeichen gesetzt. Mit { $again } benennst du es, { $list } zeigt alle.
lines-none = Es gibt noch keine Varianten. Jede, die du versuchst, bleibt erhalten.

list-position = { $number } von { $length }

loading-making = Ein Level entsteht... { $percent } %
loading-opening = Wird geöffnet... { $key } bricht ab.
    .touch = Wird geöffnet...
loading-failed = Diesmal kam kein Level heraus. Versuch es noch einmal.

# `$it` und `$goal` passen nur in den Nominativ und den Akkusativ.
idea-move = Du wirst { $it } von ihrem Ziel schieben müssen.
idea-one-moves = Sieh dir { $it } an: Eine davon muss ihr Ziel verlassen.
idea-visit = Du brauchst { $it }: Eine Kiste muss einen Umweg dorthin machen.
idea-enter = Du brauchst { $it }: Eine Kiste muss einen Umweg über eines davon machen.
idea-avoid = Schiebe keine Kiste auf { $it }: Das sieht harmlos aus, verliert aber.
idea-pass = Die erste Kiste, die { $it } erreicht, kann dort nicht bleiben.
idea-pause = Du bringst { $it } nicht in einem Rutsch ans Ziel: Sie muss unterwegs auf eine andere warten.
idea-retreat = Erst muss { $it } weiter von den Zielen weg, dann kann sie ankommen.
idea-return = Du musst { $it } wegschieben und später an ihren jetzigen Platz zurückbringen.
idea-order = Du musst { $it } früher besetzen als { $goal }.
idea-first = Du musst { $it } zuerst besetzen.
idea-last = Du musst { $it } zuletzt besetzen.
idea-only = Schiebe zuerst { $it }: Mit jeder anderen verlierst du.
idea-waits = Lass { $it } vorerst stehen: Wenn du sie jetzt schiebst, verlierst du.
idea-own = Nur { $it } kann am Ende { $goal } besetzen.
idea-wrong = So gut es auch zu passen scheint: Auf { $goal } gehört nicht { $it }.
idea-way-move = Ein möglicher Weg: Schiebe { $it } von ihrem Ziel.
idea-way-visit = Ein möglicher Weg: Eine Kiste macht einen Umweg über { $it }.
idea-way-retreat = Ein möglicher Weg: Schiebe { $it } erst weiter von den Zielen weg.
idea-way-order = Ein möglicher Weg: Besetze { $it } früher als { $goal }.
idea-way-first = Ein möglicher Weg: Besetze { $it } zuerst.
idea-way-last = Ein möglicher Weg: Besetze { $it } zuletzt.
idea-way-only = Ein möglicher Weg: Schiebe zuerst { $it }.
idea-way-own = Ein möglicher Weg: Bring { $it } auf { $goal }.
idea-number = Idee { $number } von { $count }.
idea-more = { $key } zeigt die nächste.
    .touch = Es gibt noch mehr.
idea-none = Du kannst noch gewinnen, und ich sehe ab hier keinen besonderen Kniff. { $key } gibt einen Tipp.
    .touch = Du kannst noch gewinnen, und ich sehe ab hier keinen besonderen Kniff. Hol dir einen Tipp, wenn du magst.

lost-by-search = Es liegt an vielen Kisten zugleich, und nur eine vollständige Suche beweist es.
lost-by-few = Selbst ohne die anderen kämen diese { $count } Kisten nicht alle auf ein Ziel.
lost-by-all = Diese Kisten stehen einander alle im Weg.
lost-dead-square =
    { $count ->
        [one] Diese Kiste erreicht
       *[other] Diese Kisten erreichen
    } nie ein Ziel.
lost-frozen = Diese Kisten blockieren sich gegenseitig.
lost-corral = Dieser Bereich lässt sich nicht mehr öffnen.
lost-unreachable-goal = Keine Kiste erreicht dieses Ziel.
lost-no-matching = Nicht jede dieser Kisten erreicht ein Ziel.

map-legend-helped = mit Hilfe
map-legend-unaided = ohne Hilfe
map-legend-par = Par
map-title = Karte
map-chapter-opens = Kapitel { $number }: { $title }. { $motto }
map-chapter = Kapitel { $number } von { $count }
map-results = { $part } von { $whole } gelöst, { $unaided } ohne Hilfe, { $at_par } mit Par.
map-solved = Gelöst
map-unaided = Ohne Hilfe
map-at-par = Par
map-perfect = Kein Zug zu viel. Perfekt.
map-all-unaided = Alles aus eigener Kraft. Jetzt fehlt nur noch überall Par.
map-all-solved = Jede Kiste ist am Ziel. Schaffst du es auch ohne Hilfe?
map-unfinished = Der Rest läuft dir nicht weg.

measure-moves = Züge
measure-pushes = Schübe
measure-box-lines = Schublinien
measure-box-changes = Kistenwechsel
measure-sessions = Schubserien

menu-nothing-found = Hier heißt kein Befehl so.
menu-how = Wähle eine Gruppe, oder gib einen Suchbegriff ein.

musing-how = { $enter } übernimmt sie in die Notizen des Levels.
    .touch = Sie kann zur Notiz des Levels werden.
musing-noted = In die Notizen übernommen: { $note }
musing-none = Keine Idee gefunden: Naheliegendes Spiel gewinnt, oder kein einzelner Kniff ist nötig. { $key } prüft eine von dir.
    .touch = Keine Idee gefunden: Naheliegendes Spiel gewinnt, oder kein einzelner Kniff ist nötig.
musing-later = Ideen kommen, sobald es eine Lösung gibt.
musing-testing = Ich suche eine Lösung, die ohne deine Idee auskommt...
musing-proved = Bewiesen: Keine Lösung kommt ohne sie aus.
musing-avoided = Eine Lösung kommt ohne deine Idee aus. { $enter } spielt sie ab.
    .touch = Eine Lösung kommt ohne deine Idee aus.
musing-unknown = Unklar: Die Suche fand weder eine Lösung ohne deine Idee noch den Beweis, dass es keine gibt.

name-noun =
    { $thing ->
        [box] Kiste
        [goal] Ziel
       *[square] Feld
    }
name-starred =
    { $count ->
        [one] { $thing ->
            [box] die Kiste
           *[square] das { name-noun }
        }
       *[other] { $thing ->
            [box] die Kisten
           *[square] die Felder
        }
    } mit Stern
name-at =
    { $count ->
        [one] { $thing ->
            [box] die Kiste auf
            [goal] das Ziel auf
           *[square] das Feld
        }
       *[other] { $thing ->
            [box] die Kisten auf
           *[square] die Felder
        }
    } { $squares }
# `$noun` ist der Text von `name-noun` und bestimmt den Artikel.
name-place =
    { $noun ->
        [Kiste] die
       *[other] das
    } { $side ->
        [only] { $noun }
        [top] oberste { $noun }
        [bottom] unterste { $noun }
        [left] { $noun } ganz links
        [right] { $noun } ganz rechts
       *[none] { $noun } in Zeile { $row }, Spalte { $column }
    }
name-goal = Ziel { $number }

offer-add-wall = eine Wand setzen
offer-remove-wall = eine Wand entfernen
offer-move-goal = ein Ziel versetzen
offer-move-box = eine Kiste versetzen
offer-move-player = die Figur versetzen
offer-place-boxes = die Kisten verteilen
offer-rework = das Level umbauen
offer-too-large = das geht nur bis { $width } × { $height } Bodenfelder
offer-too-many-positions = das geht nur bis zu einer Million lösbarer Stellungen: nimm weniger Ziele oder Boden
offer-no-goal = es gibt kein Ziel für eine Kiste
offer-unsolvable = nicht auf jedes Ziel lässt sich eine Kiste bringen
offer-only = Vorschlag: { $kind }.
offer-one-of = Vorschlag { $number } von { $count }: { $kind }.
offer-rating = Schwierigkeit { $rating } (vorher { $before }).
offer-none = Keine kleine Änderung macht es schwerer. { $key } sucht mit größeren weiter.
offer-hardest = Das ist schon die schwerste Startstellung.
offer-going-on = Ich mache es schwerer, bis du mich mit { $stop } stoppst.
    .touch = Ich mache es schwerer, bis du mich stoppst.
offer-tried = Versuchte Änderungen: { $count }.
offer-timed-out = In der Zeit wurde nichts gefunden.
offer-refused = Kein Vorschlag: { $cause }.
offer-searching = Suche läuft... Das geht bis { $width } mal { $height } Bodenfelder, mit etwa fünf Kisten auf 50 Feldern.
offer-how-one = { $enter } nimmt ihn an, { $close } lässt das Level, wie es ist.
    .touch = Nimm ihn an, oder lass das Level, wie es ist.
offer-how-many = { $enter } nimmt ihn an, die Pfeiltasten zeigen die anderen, { $close } verwirft alle.
    .touch = Nimm ihn an, sieh dir den nächsten an, oder lass das Level, wie es ist.

open-folder = Diesen Ordner öffnen
open-typed = Eingabe öffnen
open-title = Öffnen

optimize-title = Optimieren oder lösen
optimize-subject = { $subject }: { $goal }.
optimize-goal = Gesucht
optimize-moves = weniger Züge
optimize-pushes = weniger Schübe
optimize-box-lines = weniger Schublinien
optimize-any = eine Lösung
optimize-proved-moves = Minimum an Zügen
optimize-proved-pushes = Minimum an Schüben
optimize-scope = Für
optimize-level = dieses Level
optimize-collection = diese Sammlung
optimize-records = alle meine Rekorde
optimize-range = Schübe ändern
optimize-borrow = Andere Lösungen
optimize-others = nutzen
optimize-no-others = nicht nutzen
optimize-cores = Kerne
optimize-all-cores = alle
optimize-one-core = einer
optimize-result = Das Ergebnis: { $score }
optimize-running-about = Die Suche läuft weiter, während du hier oder anderswo spielst. Jede Verbesserung wird sofort gespeichert.
optimize-kept-about = Was gefunden wird, kommt als „mit Hilfe“ zu deinen Lösungen.
optimize-unsolved-about = In einer Sammlung kommen deine ungelösten Level reihum dran.
optimize-scope-about = Mehrere Level kommen reihum dran, jeweils ab deinem Rekord. Ein Bericht zeigt den Stand.
optimize-range-about = Nur diese Schübe dürfen sich ändern, samt den Wegen dorthin.
optimize-borrow-about = Übernimmt die besten Teile deiner anderen Lösungen dieses Levels.
optimize-cores-about = Mit einem Kern bleibt der Rechner für anderes frei.
optimize-fewer-about = Kürzt die Lösung, bis du stoppst oder das Optimum bewiesen ist.
optimize-box-lines-about = Eine Schublinie ist eine gerade Folge von Schüben. Angezeigt werden Züge/Schübe/Schublinien.
optimize-any-about = Der Löser sucht vom Start aus, bis er gewinnt oder du ihn stoppst.
optimize-proved-about = Der Löser nimmt nur das bewiesene Optimum. Das eignet sich für kleine Level.

option-language = Sprache
option-language-about = Bei „auto“ gilt die des Systems. Die Übersetzungen stammen von einem Sprachmodell.
option-terse = Weniger Worte
option-terse-about = Von Zügen werden nur die Felder genannt.
option-title = Optionen
option-on = an
option-off = aus
option-skin = Skin
option-skin-about = Zeichnet das Spielfeld mit einem Skin aus YASC, JSoko oder einem anderen Programm.
option-layout = Tastatur
option-layout-about = QWERTY läuft mit WASD. AZERTY läuft mit ZQSD, nimmt mit W zurück und beendet mit X. Jede Taste lässt sich in der Einstellungsdatei ändern.
    .browser = QWERTY läuft mit WASD. AZERTY läuft mit ZQSD und nimmt mit W zurück.
option-animation = Animation
option-animation-about = Ob Schritte, Schübe und Kamera gleiten.
option-speed = Tempo
option-speed-about = Wie schnell deine eigenen Züge gleiten. Keine Taste muss auf sie warten.
    .touch = Wie schnell deine eigenen Züge gleiten.
option-sound = Ton
option-sound-about = Fenster und Terminal merken sich das jeweils für sich.
    .touch = Ob das Spiel Töne abspielt.
    .browser = Schritte, Schübe und Siege.
option-volume = Lautstärke
option-volume-about = Wie laut die Töne sind, in Prozent.
option-full-screen = Vollbild
option-full-screen-about = Ob das Fenster den ganzen Bildschirm füllt.
option-coach = Sagen, ob lösbar
option-coach-about = Bei „auf Anfrage“ meldet das Spiel von sich aus nur Offensichtliches, etwa eine Kiste in der Ecke.
option-dead = Tote Felder schattieren
option-dead-about = Eine Kiste auf einem toten Feld erreicht nie ein Ziel.
option-theme = Design
option-theme-about = Das Kontrastdesign kommt ohne Farbsehen aus.
option-scale = Textgröße
option-scale-about = Bei „auto“ folgt sie der Fenstergröße.
    .touch = Bei „auto“ passt sie zum Bildschirm.
    .browser = Bei „auto“ folgt sie der Bildschirmgröße.
option-ascii = Nur ASCII
option-ascii-about = Für Terminals und Schriften ohne Blockzeichen.
option-box-route = Weg einer Kiste
option-box-route-about = Woran ihr Weg spart, wenn du eine Kiste auf ein Feld schickst.

par-optimal =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    } (optimal)
par-best-known =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    } (bekannter Bestwert)

paste-neither = Der eingefügte Text ist weder ein Level noch eine Zugfolge (l, u, r, d).
paste-cut-link = Dieser Link enthält kein ganzes Level. Vielleicht wurde er abgeschnitten.
paste-name = eingefügter Text
paste-illegal = Die eingefügten Züge passen nicht zu diesem Level: { $cause }.
paste-too-long = Es wurden zu viele Züge eingefügt: { $cause }.
paste-from-start =
    { $count } { $count ->
        [one] Zug
       *[other] Züge
    } eingefügt und vom Start aus gespielt. { $undo } nimmt das zurück.
paste-from-here =
    { $count } { $count ->
        [one] Zug
       *[other] Züge
    } eingefügt und von deiner Stellung aus gespielt. { $undo } nimmt das zurück.
paste-level = Level eingefügt und in { $file } gespeichert.
    .browser = Schiebe jede Kiste auf ein Ziel.
paste-collection =
    Sammlung mit { $count } { $count ->
        [one] Level
       *[other] Leveln
    } eingefügt und in { $file } gespeichert.

plain-welcome = Gib Züge wie r oder rrd ein. „look“ beschreibt das Level, „help“ erklärt den Rest.
plain-paste = Füge ein Level oder Züge ein, danach eine Zeile mit „end“.
plain-beyond = Das liegt nicht auf dem Spielfeld.
plain-no-board = Hier gibt es kein Spielfeld. „cancel“ führt zurück.
plain-nothing = Nichts hat sich geändert.
plain-help-moves = l, u, r und d stehen für links, hoch, rechts und runter; rrd oder 2rd sind also drei Züge. „go c2“ geht zu einem Feld, „push c2 e2“ bringt eine Kiste von einem zum anderen. Nach „undo“ und „redo“ darf eine Zahl stehen, etwa „undo 3“. „restart“ beginnt von vorn.
plain-help-questions = „look“ beschreibt das Level, „look c3“ ein Feld. „where“ sagt, wo du bist, „where c3“, wohin diese Kiste kann. „boxes“ und „goals“ nennen Kisten und Ziele, „pushes“ die möglichen Schübe. „row 2“ und „column c“ lesen einen Teil vor, „board“ gibt das Spielfeld als XSB aus. „repeat“ wiederholt die letzte Antwort, „terse“ kürzt alles.
plain-help-lists = Eine Zahl führt den Eintrag aus, „select 3“ wählt ihn nur an. „type Wörter“ trägt Text ein. „cancel“ führt zurück.
plain-help = Schiebe jede Kiste auf ein Ziel; ziehen kannst du nicht. Felder heißen etwa c2, oben links liegt a1. „push c2 e2“ bewegt eine Kiste, l, u, r oder d macht einen Schritt. „look“ beschreibt das Level, „pushes“ sagt, was du schieben kannst. „undo“ nimmt zurück, „hint“ hilft, „menu“ hat alle Befehle, und „quit“ beendet das Spiel. Mehr erfährst du mit „help“, gefolgt von moves, questions, lists oder commands.
    .browser = Schiebe jede Kiste auf ein Ziel; ziehen kannst du nicht. Felder heißen etwa c2, oben links liegt a1. „push c2 e2“ bewegt eine Kiste, l, u, r oder d macht einen Schritt. „look“ beschreibt das Level, „pushes“ sagt, was du schieben kannst. „undo“ nimmt zurück, „hint“ hilft, und „menu“ hat alle Befehle. Mehr erfährst du mit „help“, gefolgt von moves, questions, lists oder commands.
plain-needs-square = „{ $word }“ braucht ein Feld, etwa: { $word } c2
plain-needs-squares = „{ $word }“ braucht eine Kiste und das Feld, auf das sie soll, etwa: { $word } c2 e2
plain-needs-number = „{ $word }“ braucht eine Zahl, etwa: { $word } 2
plain-needs-letter = „column“ braucht einen Buchstaben, etwa: column c
plain-did-you-mean = „{ $line }“ ist hier kein Befehl. Meintest du „{ $command }“?
plain-empty-list = Die Liste ist leer. „cancel“ führt zurück.
plain-choose = Wähle eine Zahl von 1 bis { $length } oder „cancel“.
plain-unknown = „{ $line }“ ist weder ein Befehl noch eine Zugfolge. „help“ sagt mehr.

play-first-tip = { $tip } Steuere mit den Pfeiltasten oder { $letters }.
    .touch = { $tip } Wische, um zu laufen.
play-too-many-moves = Zu viele Züge: { $limit }.
play-flag-helped = Geholfen
play-forwards = Wieder vorwärts.
play-skipped = Übersprungen: { $broken }
play-collection-ends = Du bist am Ende von „{ $title }“ angekommen.
play-taken-over = Ab Zug { $place } spielst du. Der Rest lässt sich wiederherstellen.
play-line-kept =
    { $moves ->
        [one] Dein bisheriger Zug bleibt erhalten: { $key } holt ihn
       *[other] Deine bisherigen { $moves } Züge bleiben erhalten: { $key } holt sie
    } zurück.
play-trial = Entwurf im Test
play-best-helped = Mit Hilfe
play-best = Rekord
play-flag-reverse = Rückwärts
play-flag-bookmark = Gemerkt
play-par = Par
play-solved = Gelöst. Weiter mit { $confirm }.
    .touch = Gelöst.
play-cursor = Bewege den Cursor. { $confirm } geht dorthin oder greift eine Kiste; { $cancel } bricht ab.
play-cursor-holding = Bewege den Cursor auf ein markiertes Feld. { $confirm } bringt die Kiste dorthin.
play-holding = Klicke auf ein markiertes Feld, oder führe die Kiste dorthin.
    .touch = Tippe auf ein markiertes Feld, oder führe die Kiste dorthin.
play-meeting = Vorwärts- und Rückwärtsspiel treffen sich! { $key } verbindet sie zu einer Lösung: { $score }.
    .touch = Vorwärts- und Rückwärtsspiel treffen sich! Verbinde sie zu einer Lösung: { $score }.
play-cut-off = Die Kisten sind zurück, aber du kommst nicht zum markierten Start.
play-starts-solved = Dieses Level beginnt gelöst: Schiebe mindestens eine Kiste und bring dann alle wieder auf Ziele.
play-reverse-plain = Rückwärts sind die Startfelder der Kisten die Ziele. Ein Großbuchstabe zieht die Kiste hinter dir mit. Bis zum ersten Ziehen springt „go“ überallhin.
play-reverse = Ziehe die Kisten zurück auf ihre Startfelder. Ohne Kiste läufst du mit { $no_pull } usw. Bis zum ersten Ziehen springst du per Klick auf jedes Feld.
    .touch = Ziehe die Kisten rückwärts auf ihre Startfelder. Wischen zieht, Tippen läuft nur. Bis zum ersten Ziehen springst du überallhin.
play-best-pushes = Nach Schüben
play-best-pushes-helped = Nach Schüben, Hilfe
play-holding-doomed = Wohin diese Kiste von hier auch kommt, ein Ziel erreicht sie nie.
play-reach = Zu den markierten Feldern kannst du laufen.

range-about = Anfang und Ende, von 1 bis { $count }. Leer steht für alle.
range-wrong = Gib zwei Zahlen von 1 bis { $count } ein, die kleinere zuerst, etwa 1-{ $count }.
range-some = { $first } bis { $last }
range-all = alle { $count }

purpose-fills = Damit ist sie endgültig am Ziel.
purpose-fills-before = Das besetzt ein Ziel, das abgeschnitten wäre, sobald { $goal } besetzt ist.
purpose-opens-left = Das öffnet den Weg in den linken Raum.
purpose-opens-right = Das öffnet den Weg in den rechten Raum.
purpose-opens-up = Das öffnet den Weg in den oberen Raum.
purpose-opens-down = Das öffnet den Weg in den unteren Raum.
purpose-parks = Dort parkt sie, bis { $goal } besetzt ist.
purpose-makes-way = Das macht Platz für { $it }, die als Nächstes dran ist.
purpose-turns = So kommst du hinter sie und kannst sie zurückschieben.
purpose-readies = So steht sie dort, wo sie später gebraucht wird.

refusal-not-floor = Auf diesem Feld kannst du nicht stehen.
refusal-no-walk = Da kommst du nicht hin: Kisten sind im Weg.
refusal-no-box = Da ist keine Kiste.
refusal-no-push = Diese Kiste lässt sich von hier aus nirgendwohin schieben.
refusal-no-pull = Diese Kiste lässt sich von hier aus nirgendwohin ziehen.
refusal-no-route = Diese Kiste lässt sich nicht dorthin bringen.
refusal-undo = Es gibt nichts zurückzunehmen.
refusal-redo = Es gibt nichts wiederherzustellen.
refusal-at-start = Du bist am Start.
refusal-won = Du hast gewonnen. Weiter mit { $key }.
    .touch = Du hast gewonnen.
refusal-reverse = Der Coach hilft nur vorwärts. { $key } wechselt die Richtung.
refusal-never = Du hast gewählt, es nie zu erfahren. { $key } öffnet die Optionen.
refusal-win-first = Gewinne erst das Level; dann lässt sich deine Lösung verbessern.
refusal-no-meeting = Noch trifft keine Variante das Rückwärtsspiel oder kürzt eine gespeicherte Lösung ab. { $key } wechselt die Richtung.
refusal-one-line = Es gibt noch keine andere Variante. Nimm etwas zurück und spiele anders, dann entsteht eine.
refusal-bookmark = Der Start braucht kein Lesezeichen.
refusal-no-solution = Es gibt noch keine Lösung zum Abspielen.
refusal-import = Öffne erst eine Datei oder einen Ordner mit deinen Lösungen und importiere sie dann.
refusal-no-moves = Es gibt noch keine Züge zum Durchgehen.
refusal-draft = Ein Entwurf hat keine Rekorde. Der Editor kürzt seine Lösung von selbst.
refusal-no-stretch = Von keinem Abschnitt ist bekannt, dass er Züge kostet.

replay-playing = Wiedergabe: { $title }
replay-paused = Pause: { $title }
replay-speed = Tempo

report-title = Bericht
report-unlisted = Ein Level aus keiner deiner Dateien
report-proved = Optimum bewiesen
report-current = läuft

review-title = Analyse: { $title }
review-against = Vergleichen mit
review-against-found = Jetzt einen kürzeren Weg suchen
review-better-way = Kürzerer Weg
review-moves = { $first }-{ $last }
review-seeking = Ich suche einen kürzeren Weg...
review-proved = Kein Zug verschenkt: Keine Lösung hat weniger, das ist bewiesen.
review-nothing = Es fand sich kein Abschnitt, der kürzer ginge.
review-shown =
    Von Zug { $first } bis { $last } kannst du { $cost } { $cost ->
        [one] Zug
       *[other] Züge
    } sparen. Mit { $again } übernimmst du ab dort.
    .touch =
        Von Zug { $first } bis { $last } kannst du { $cost } { $cost ->
            [one] Zug
           *[other] Züge
        } sparen. Versuch es ab dort noch einmal.
review-hidden =
    Von Zug { $first } bis { $last } kannst du { $cost } { $cost ->
        [one] Zug
       *[other] Züge
    } sparen. Mit { $again } versuchst du es erneut; { $better } zeigt, wie, und zählt als Hilfe.
    .touch =
        Von Zug { $first } bis { $last } kannst du { $cost } { $cost ->
            [one] Zug
           *[other] Züge
        } sparen. Versuch es erneut, oder sieh dir den kürzeren Weg an. Das zählt als Hilfe.
review-caption =
    { $title }, { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }

rewind-needless = Du kannst noch gewinnen: Es gibt nichts zurückzuspulen.
rewind-all-unknown = Alle bisherigen Stellungen bleiben unklar, daher wurde nichts zurückgenommen.
rewind-blamed = Von hier aus kannst du gewinnen; der markierte Schub war der Fehler.
rewind-winnable = Von hier aus kannst du gewinnen; einige spätere Stellungen bleiben unklar.
rewind-unknown = Nach dem markierten Schub ist es verloren; die Stellungen davor bleiben unklar.
rewind-done =
    { $count } { $count ->
        [one] Schub
       *[other] Schübe
    } zurück. { $prospect } { $key } macht das rückgängig.

save-folder = Ohne Ordnerangabe landet die Datei in deinem Levelordner.
    .browser = Die Datei kommt als Download.
save-keep = Nein, behalten
save-replace = Ja, ersetzen
save-ask = Datei ersetzen?
save-exists = { $name } gibt es schon. Andere Level darin kämen in den Papierkorb.
save-no-name = Gib einen Namen für die Datei ein.
save-board-title = Als Datei speichern
save-export-title = Deinen Stand exportieren
save-done = Gespeichert: { $path }
    .browser = Heruntergeladen: { $path }
save-position-title = { $title }, nach Zug { $moves }
save-what = Gespeichert wird: { $what }.

say-undone =
    { $undone } { $undone ->
        [one] Zug
       *[other] Züge
    } zurückgenommen.
say-many-moved = { $count } Kisten wurden bewegt.
say-several-moved = Die Kisten von { $from } stehen jetzt auf { $to }.
say-you-tersely = Du { $square }.
say-haul = Die Kiste von { $from } steht jetzt auf { $to }.
say-haul-home = Die Kiste von { $from } steht jetzt auf { $to }, einem Ziel.
say-haul-tersely = { $from } nach { $to }.
say-haul-home-tersely = { $from } nach { $to }, Ziel.
say-cannot-pull = Ziehen nach { $way } geht nicht: { $cause }.
say-box-in-way = Nach { $way } geht es nicht: Eine Kiste ist im Weg.
say-wall-behind = Schieben nach { $way } geht nicht: Hinter der Kiste ist eine Wand.
say-cannot-push = Schieben nach { $way } geht nicht: { $cause }.
say-cannot-go = Nach { $way } geht es nicht: { $cause }.
say-cursor = Cursor auf { $square }: { $tile }.
say-editing = Du bearbeitest { $title }.
say-how-to-edit = „go c2“ bewegt den Cursor, „wall“, „box“, „goal“, „player“ und „floor“ setzen sein Feld, „paste“ nimmt ganze Zeilen, und „look“ sagt, wo was ist.
say-door = Tür zwischen den Räumen { $rooms }: { $squares }.
say-passage = Gang zwischen den Räumen { $rooms }: { $squares }.
say-nooks = Enge Stellen: { $squares }.
say-room =
    Raum { $number }, { $first } bis { $last }: { $boxes } { $boxes ->
        [one] lose Kiste
       *[other] lose Kisten
    }, { $goals } { $goals ->
        [one] freies Ziel
       *[other] freie Ziele
    }.
say-uneven-room =
    Raum { $number }, verwinkelt, zwischen { $first } und { $last }: { $boxes } { $boxes ->
        [one] lose Kiste
       *[other] lose Kisten
    }, { $goals } { $goals ->
        [one] freies Ziel
       *[other] freie Ziele
    }.
say-size =
    { $title }: { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    } und { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    }, von A1 oben links bis { $last }.
say-dead = Tote Felder: { $squares }.
say-floor = Boden: { $squares }.
say-sentence = { $words }.
say-beside-you = Neben dir: { $things }.
say-square = { $square }: { $thing }. Daneben: { $things }.
say-boxes = Kisten: { $squares }.
say-placed = Kisten auf Zielen: { $squares }.
say-no-boxes = Es gibt keine Kiste.
say-filled = Besetzt: { $squares }.
say-goals = Freie Ziele: { $squares }.
say-no-goals = Kein Ziel ist frei.
say-row = Zeile { $row }: { $things }.
say-column = Spalte { $column }: { $things }.
say-you-on-goal = Du stehst auf { $square }, einem Ziel.
say-you = Du stehst auf { $square }.
say-open = Offen bei: { $squares }.
say-unused = Ungenutzt: { $squares }.
say-idle = Kann stehen bleiben: { $squares }.
say-offered = Würde sich ändern: { $squares }.
say-held = Gegriffen: { $squares }.
say-stuck = Ursache: { $squares }.
say-hint-box = Markierte Kiste: { $squares }.
say-hint-square = Markiertes Feld: { $squares }.
say-star = Mit Stern: { $squares }.
say-numbered = Ziel { $number }: { $squares }.
say-losing-push = Der Fehler ist der Schub der Kiste auf { $squares } nach { $way }.
say-thing-beside = { $thing } { $way }
say-outside = außerhalb
say-yourself = du
say-yourself-on-goal = du auf einem Ziel
say-run = { $thing } ({ $squares })
say-span = { $first } bis { $last }
say-level = { $title }. { $collection }, { $number } von { $count }.
say-scene = Die letzte Kiste ist am Ziel.
say-group = In { $group }.
say-no-text = Der Text ist leer.
say-text = Text: { $text }
say-selected = Ausgewählt: { $place }.
say-solved = gelöst
say-at-par = mit Par gelöst
say-share = { $part } von { $whole } gelöst
say-unfolded = aufgeklappt
say-folded = zugeklappt
say-favourite = Favorit
say-commands = Befehle: { $commands }.
say-ways-from-goal = { $square }, auf einem Ziel, nach { $ways }.
say-ways = { $square } nach { $ways }.
say-no-push = Keine Kiste lässt sich bewegen.
say-reach-goals = Ziele, die sie erreichen kann: { $goals }.
say-reach-no-goal = Im Moment erreicht sie kein Ziel.
say-reach-others = Andere Felder: { $squares }.
say-way = { $caption }: { $moves }

seek-none-unsolved = Hier ist kein anderes Level mehr ungelöst.
seek-last = Das ist hier das letzte Level. { $key } zeigt die anderen.
seek-first = Das ist hier das erste Level. { $key } zeigt die anderen.
seek-waiting = { $words } { $stop } bricht ab.
    .touch = { $words }

share-title = Teilen
share-level = das Level
share-solution = nur die Lösung
share-position = diese Stellung
share-copied = Link kopiert. Ins Spiel eingefügt, öffnet er das Level.
    .browser = Link kopiert. Wer ihn öffnet, kann losspielen.
share-what = Inhalt
share-level-and-solution = Level und Lösung
share-level-and-moves = Level und Züge
share-moves = nur die Züge
share-collection = die ganze Sammlung
share-collection-about = Jedes Level mit deinem Stand, lesbar für andere Programme. Varianten sind deine Lesezeichen und die Enden all deiner Versuche.
share-as = Format
share-plain = Text
share-run-length = Kurzschreibweise
share-link = Link
share-range = Züge
share-turning = Ausrichtung
share-as-shown = wie angezeigt
share-as-stored = wie gespeichert
share-solutions = Lösungen
share-all = alle
share-best = die besten
share-lines = Varianten
share-included = mit
share-left-out = ohne

shell-terse = Weniger Worte.
shell-wordy = Wieder ganze Sätze.
shell-no-moves = Hier ist kein Zug möglich. { $close } führt zurück.
shell-sound-on = Der Ton ist an.
shell-sound-off = Der Ton ist aus. { $key } schaltet ihn ein.
shell-problems = { $count } Probleme, aufgelistet in der Hilfe: { $first }

skins-built-in = Standard
skins-unusable = unbrauchbar
skins-in-use = aktiv
skins-changing = Das Aussehen wechselt von Kapitel zu Kapitel.
skins-title = Skins
skins-how = Lege Skins im Common Skin Format als PNG oder BMP hier ab: { $folder }
    .browser = Um einen Skin hinzuzufügen, öffne sein Bild: ein PNG oder BMP im Common Skin Format.
skins-no-picture = kein Skin: ein Skin ist ein einzelnes PNG- oder BMP-Bild
skins-damaged = das Bild ist beschädigt: { $cause }
skins-huge = zu groß für einen Skin, der höchstens { $pixels } Pixel je Seite hat
skins-no-grid = kein Skin: { $width } x { $height } Pixel ergeben kein Raster gleicher Kacheln, vier breit und mindestens vier hoch
skins-other-layout = kein Skin im Common Skin Format: er hat { $columns } x { $rows } Kacheln, nötig sind mindestens 4 x 4
skins-no-tiles = kein Skin: es fehlen eigene Kacheln für Boden, Kiste, Figur und Wände

solutions-not-yours = Nur deine eigenen Lösungen lassen sich ändern.
solutions-deleted = Gelöscht. { $key } holt sie zurück.
solutions-gone = gelöscht
solutions-title = Lösungen: { $title }
solutions-how = Sortierung: { $count }. Beim Ansehen kannst du bei jedem Zug übernehmen.
solutions-none = Noch keine Lösung. Gewinne das Level, oder überlass es dem Löser.
solutions-sorted = Sortierung: { $count }.
solutions-record = Dein Rekord
solutions-win = Deine Lösung
solutions-splice = Zusammengefügt
solutions-imported = Importiert
solutions-optimized = Optimiert
solutions-solver = Vom Löser
solutions-fewest = Kürzeste Lösung
solutions-best-known = Beste bekannte
solutions-helped = mit Hilfe
solutions-in-file = in der Datei
solutions-from-file = Sie gehört zum Level und zählt nicht zu deinen.
solutions-played-on = Gespielt am { $date }.
solutions-spliced-on = Zusammengefügt am { $date }.
solutions-imported-on = Am { $date } aus { $file } importiert.
solutions-optimized-on = Am { $date } auf { $count } optimiert.
solutions-solved-on = Am { $date } vom Löser gefunden.
solutions-is-unaided = Ohne Hilfe.
solutions-is-helped = Mit Hilfe.
solutions-name = Name der Lösung
solutions-name-about = Auch im Export trägt sie diesen Namen.
solutions-note = Notiz hinzufügen
solutions-note-about = Eine weitere Zeile für ihre Notizen.

splice-offer = Das spart { $saved }! { $key } fügt den Rest deiner Lösung an: { $score }.
    .touch = Das spart { $saved }! Füge den Rest deiner Lösung an: { $score }.
splice-offer-helped = Das spart { $saved }! { $key } fügt den Rest einer Lösung an, was als Hilfe zählt: { $score }.
    .touch = Das spart { $saved }! Füge den Rest einer Lösung an, was als Hilfe zählt: { $score }.

symmetry-left-right = links-rechts
symmetry-top-bottom = oben-unten
symmetry-four-ways = vierfach
symmetry-half-turn = halbe Drehung
symmetry-of-selection = Ihr Zentrum ist die Mitte der Auswahl.
symmetry-of-drawing = Ihr Zentrum ist die Mitte der Zeichnung.
symmetry-of-cursor = Ihr Zentrum ist die Mitte von 9 mal 7 Feldern ab dem Cursor.
symmetry-none = Keine Symmetrie.
symmetry-chosen = Symmetrie: { $kind }. { $key } wählt die nächste Art.

system-not-found = Datei oder Ordner nicht gefunden
system-denied = Zugriff verweigert
system-full = der Datenträger ist voll
system-read-only = der Datenträger ist schreibgeschützt

terminal-too-small = Bitte vergrößere das Terminal auf mindestens { $columns }x{ $rows }.

tile-floor = Boden
tile-wall = Wand
tile-goal = Ziel
tile-box = Kiste
tile-box-on-goal = Kiste auf einem Ziel
tile-player = Figur
tile-player-on-goal = Figur auf einem Ziel

topic-moving = Bewegen
topic-drawing = Zeichnen
topic-parts = Bereich ändern
topic-brushes = Mit der Maus malen
topic-trying = Ausprobieren
topic-history = Vor und zurück
topic-lines = Andere Wege gehen
topic-coach = Wenn du festhängst
topic-levels = Level finden, zeichnen
topic-sharing = Sichern, teilen
topic-looking = Ansicht
topic-game = Das Spiel
topic-solutions = Lösung verbessern

way-up = oben
way-down = unten
way-left = links
way-right = rechts

web-full = Der Browser hat keinen Platz mehr für dieses Spiel. „Alles sichern“ im Menü rettet deinen Stand.
web-type-here = Gib einen Befehl ein, etwa look oder help
web-no-clipboard = Der Browser lässt dieses Spiel nicht an die Zwischenablage.
web-forbidden = Der Browser lässt dieses Spiel nichts speichern. „Alles sichern“ im Menü rettet deinen Stand.

where-copy = Wohin mit der Kopie?
where-level = Wohin damit?
where-back = Zurück an den alten Platz
where-new-collection = Neue Sammlung
where-own = In deine Sammlung
where-other = In eine neue Sammlung oder andere Datei
    .browser = In eine neue oder andere Sammlung
where-original = An die Stelle des Originals
where-end = Ans Ende dieser Sammlung
where-how-to-name = Ein neuer Name legt eine Sammlung in deinem Levelordner an. Eine vorhandene Datei behält ihren Inhalt.
    .browser = Ein neuer Name legt eine Sammlung an. Eine vorhandene behält ihren Inhalt.

why-flag = Warum verloren
why-alone =
    { $count ->
        [one] Die anderen Kisten sind weg. Versuche, diese auf irgendein Ziel zu bringen: Es geht nicht.
       *[other] Die anderen Kisten sind weg. Versuche, diese { $count } auf irgendwelche Ziele zu bringen: Es geht nicht.
    }
why-all =
    { $count ->
        [one] Versuche, die Kiste auf ihr Ziel zu bringen: Es geht nicht.
       *[other] Hier sind alle Kisten beteiligt. Probiere, was du willst: Dein Spiel bleibt, wie es ist.
    }
why-how = { $watch } zeigt, wie jeder Weg scheitert, { $close } führt zurück.
    .touch = Oder sieh zu, wie jeder Weg scheitert.
why-no-push = Kein Schub ist möglich. { $close } führt zurück.
    .touch = Kein Schub ist möglich.
why-try = Versuch { $number } von { $count }.
why-moves = Die Züge: { $moves }.
why-stuck =
    { $count ->
        [one] Die markierte Kiste steckt jetzt abseits der Ziele fest.
       *[other] Die markierten Kisten stecken jetzt abseits der Ziele fest.
    }
why-no-nearer = So nah kommen die Kisten, näher nicht.
why-too-large = Zu viele Kisten sind beteiligt, um es an wenigen zu zeigen.

win-helped = Das zählt getrennt von deinen Rekorden ohne Hilfe.
win-first-unaided = Zum ersten Mal ohne Hilfe gelöst!
win-first = Zum ersten Mal gelöst!
win-no-record = Dein Rekord: { $best }.
win-record-moves = Neuer Zugrekord! Bisher: { $old }.
win-record-pushes = Neuer Schubrekord! Bisher: { $old }.
win-record = Neuer Rekord! Bisher: { $old }.
win-chapter = Kapitel geschafft!
win-title = Gelöst!
win-title-helped = Gelöst, mit Hilfe
win-beats-par = Unter Par! Das Par sind { $described }.
win-matches-par = Du hast das Par erreicht: { $described }.
win-par = Par: { $described }.

chapter-first-steps = Erste Schritte
chapter-finding-your-feet = Tritt fassen
chapter-back-rooms = Hinterzimmer
chapter-corridors = Korridore
chapter-silhouettes = Silhouetten
chapter-warehouses = Lagerhallen
chapter-mirrors = Spiegel
chapter-packing-order = Ladefolge
chapter-open-rooms = Weite Räume
chapter-tiny-and-vicious = Klein und fies
chapter-night-shift = Nachtschicht
chapter-the-depot = Das Depot
chapter-first-light = Morgengrauen

motto-first-steps = Zwölf kleine Level, und jedes zeigt dir einen Kniff.
motto-finding-your-feet = Dieselben Kniffe, zwei oder drei auf einmal, und niemand sagt vor.
motto-back-rooms = Kleine Räume, wenige Kisten, und in jedem steckt eine gute Idee.
motto-corridors = Enge Gänge, kaum Platz zum Wenden: Überlege vor dem Schieben, wohin die Kiste soll.
motto-silhouettes = Jedes Level ist ein Bild.
motto-warehouses = Zehn Kisten oder mehr, und Platz zum Planen. „Hafenstadt“ sprengt die meisten Bildschirme.
motto-mirrors = Die Spielfelder sind symmetrisch. Die Lösungen nicht.
motto-packing-order = Die Ziele liegen beisammen. Welche Kiste kommt zuerst hinein, welches Ziel ist zuletzt dran?
motto-open-rooms = So viel Platz, und so wenig davon nützt.
motto-tiny-and-vicious = Kaum Platz, und kaum ein Schub zu verschenken.
motto-night-shift = Die schwersten der kleinen Level. Jedes soll einen Abend füllen.
motto-the-depot = Volle Lager und schmale Türen. Zu jedem gibt es eine Idee, die es aufschließt.
motto-first-light = Die letzten zwölf Ladungen. Räum sie weg, und du siehst die Sonne aufgehen.

note-special-delivery = Lauf gegen die Kiste, um sie auf das Ziel zu schieben.
note-round-the-bend = Soll eine Kiste abbiegen, schiebe sie von einer anderen Seite.
note-the-long-way = Ziehen kannst du nicht, also such einen Weg hinter die Kiste.
note-wallflower = Eine Kiste an der Wand gleitet nur daran entlang. Jeder Zug ist umkehrbar.
note-single-file = Du kannst immer nur eine Kiste schieben.
note-elbow-room = Zwei Kisten nebeneinander an der Wand bewegen sich nie wieder.
note-turning-room = Manchmal muss eine Kiste in die falsche Richtung, damit du vorbeikommst.
note-move-along = Auch eine Kiste auf einem Ziel muss manchmal Platz machen.
note-not-yours = Das nächste Ziel ist vielleicht das einzige, das eine andere Kiste erreicht.
note-back-of-the-shelf = Besetze das hinterste Ziel zuerst.
note-mind-the-door = Besetze kein Ziel, über das du noch laufen musst.
note-parking-space = Stell eine Kiste erst beiseite und hol sie später.
note-through-traffic = Der Zielraum ist auch die Kreuzung, und du brauchst beide Seitentüren.
note-level-crossing = Eine Kiste muss die Zielreihe queren, bevor sie dorthin zurückkann.
note-middleman = Die Seitentreppen reichen nicht: Eine Kiste muss durch die Mitte hoch.
note-front-and-back = Keine Tür füllt den Raum allein. Entscheide, welche Kiste welche nimmt.
note-top-shelf = Das Regal lässt sich nur am rechten Ende fertig füllen.
note-two-accounts = Der Gang zwischen den Zielräumen ist dein Rundweg. Halte ihn frei.
note-goods-lift = Die Kiste, die den Zielen am nächsten steht, muss ums ganze Haus.
note-return-to-sender = Die Kiste in der linken Tür muss erst hinaus, bevor sie hereinkann.
note-pigeonholes = Um die einzige Tür frei zu machen, schiebe eine Kiste von ihr weg.
note-three-bays = Die Seitentüren beliefern nur die Ränder. Der Rest geht durch die Mitte.
note-overshoot = Mindestens eine Kiste muss über die Ziele hinaus und wieder zurück.
note-backing-up = Erst müssen Kisten den Hof hinunter rangiert werden, dann ist der Weg frei.
note-inner-court = Die Kisten kommen von oben und unten. Die Seitentür ist dein Ausgang.
note-granny-knot = Der Knoten löst sich nur, wenn unten rechts eine Kiste parkt.
note-connecting-door = Die beiden Lager sind unten verbunden. Ohne diesen Weg geht es nicht.
note-contraflow = Eine Kiste muss in der falschen Richtung durch den unteren Gang.
note-waiting-room = Du gewinnst nur, wenn du oben rechts eine Kiste parkst.
note-odd-one-out = Eine der drei in der Reihe muss nach unten, weg von den Zielen.
note-matins = Zwei Gänge verbinden die Seitenschiffe, und du brauchst beide.
note-paternoster = Die Seitenlücken sind für dich. Kisten fahren vorbei und kommen oben herein.
note-three-point-turn = Der kleine Raum unten rechts ist ein Wendeplatz. Du wirst ihn brauchen.
note-turntable = Am Fuß des Schachts kann keine Kiste nach rechts. Der Weg führt über links.
note-counterweight = Eine Kiste muss den rechten Schacht hinauf, obwohl der Eingang unten ist.
note-sunrise = Alle Ziele liegen unten, doch aus dem Stau geht es nur nach oben.

work-optimizing = Optimiere { $time }
work-solving = Löse { $time }
work-status = { $doing }, { $figure }
work-gain = { $before } → { $best }
work-positions = { $thousands } Tsd. Stellungen
work-no-solution = keine Lösung
work-solved-of = { $part } von { $whole } gelöst
work-improved-of = { $part } von { $whole } verbessert
work-done = Fertig: { $figure }.
work-nothing = Dort gibt es bei keinem Level etwas zu tun.
work-saved = Das spart insgesamt { $saved }.
work-proved = Das Optimum ist bewiesen.
work-proved-range = Für diese Schübe ist das Optimum bewiesen.
work-solved = Die Lösung steht als „mit Hilfe“ bei deinen.
work-unsolvable = Es ist bewiesen, dass das Level keine hat.
work-out-of-memory = Der Speicher hat nicht gereicht.
work-proof-note = Bewiesenes Minimum: { $fewest }.

title-special-delivery = Eilzustellung
title-round-the-bend = Um die Ecke
title-the-long-way = Der Umweg
title-wallflower = Mauerblümchen
title-single-file = Gänsemarsch
title-elbow-room = Ellbogenfreiheit
title-turning-room = Wendeplatz
title-move-along = Bitte aufrücken
title-not-yours = Nicht deins
title-back-of-the-shelf = Hinten im Regal
title-mind-the-door = Vorsicht, Tür
title-parking-space = Parkplatz
title-spectacles = Brille
title-swap-shop = Tauschladen
title-staircase = Treppenhaus
title-four-poster = Himmelbett
title-tight-squeeze = Engpass
title-keyhole = Schlüsselloch
title-roundabout = Kreisverkehr
title-lay-by = Haltebucht
title-chimney = Schornstein
title-two-doors = Zwei Türen
title-back-stairs = Hintertreppe
title-mushroom = Pilz
title-side-street = Seitenstraße
title-boot-room = Stiefelkammer
title-linen-cupboard = Wäscheschrank
title-scullery = Spülküche
title-pantry = Speisekammer
title-box-room = Abstellkammer
title-cloakroom = Garderobe
title-study = Studierzimmer
title-attic = Dachboden
title-workshop = Werkstatt
title-long-shelf = Langes Regal
title-larder = Vorratskammer
title-potting-shed = Gartenschuppen
title-boiler-room = Heizungskeller
title-lumber-room = Rumpelkammer
title-ring-road = Ringstraße
title-dead-end = Sackgasse
title-dog-leg = Knick
title-bypass = Umgehung
title-arcade = Arkaden
title-hairpin = Haarnadel
title-back-alley = Hintergasse
title-cloister = Kreuzgang
title-rabbit-warren = Kaninchenbau
title-shunting-yard = Rangierbahnhof
title-catacombs = Katakomben
title-lift-shaft = Aufzugsschacht
title-plumbing = Rohrleitung
title-underpass = Unterführung
title-bell = Glocke
title-duck = Ente
title-crown = Krone
title-key = Schlüssel
title-umbrella = Regenschirm
title-castle = Burg
title-heart = Herz
title-cat = Katze
title-cottage = Häuschen
title-rocket = Rakete
title-fir-tree = Tanne
title-fish = Fisch
title-tractor = Traktor
title-windmill = Windmühle
title-customs-house = Zollhaus
title-harbour-town = Hafenstadt
title-dry-dock = Trockendock
title-timber-yard = Holzlager
title-loading-bay = Laderampe
title-east-wing = Ostflügel
title-granary = Kornspeicher
title-bridge = Brücke
title-lantern = Laterne
title-twin-towers = Doppelturm
title-tug-of-war = Tauziehen
title-goblet = Kelch
title-seesaw = Wippe
title-pegboard = Steckbrett
title-arrowhead = Pfeilspitze
title-spinning-top = Kreisel
title-compass = Kompass
title-shield = Schild
title-rope-ladder = Strickleiter
title-boomerang = Bumerang
title-diving-bell = Taucherglocke
title-paper-fold = Faltblatt
title-pocket-comb = Taschenkamm
title-lunch-box = Brotdose
title-letter-slot = Briefschlitz
title-egg-carton = Eierkarton
title-hat-box = Hutschachtel
title-bottle-rack = Flaschenregal
title-suitcase = Koffer
title-bookcase = Bücherschrank
title-car-boot = Kofferraum
title-corner-cabinet = Eckschrank
title-tool-chest = Werkzeugkasten
title-sardines = Ölsardinen
title-removal-van = Möbelwagen
title-hopper = Trichter
title-ship-s-hold = Laderaum
title-ballroom = Ballsaal
title-landing = Treppenabsatz
title-village-green = Dorfanger
title-terrace = Terrasse
title-veranda = Veranda
title-courtyard = Hof
title-foyer = Foyer
title-barn = Scheune
title-gallery = Galerie
title-market-square = Marktplatz
title-bandstand = Musikpavillon
title-stage-door = Bühneneingang
title-great-hall = Großer Saal
title-gnat = Mücke
title-thorn = Dorn
title-splinter = Splitter
title-flea = Floh
title-nettle = Brennnessel
title-burr = Klette
title-tick = Zecke
title-wasp = Wespe
title-hedgehog = Igel
title-piranha = Piranha
title-hornet = Hornisse
title-mousetrap = Mausefalle
title-shrew = Spitzmaus
title-scorpion = Skorpion
title-clocking-on = Schichtbeginn
title-lamplighter = Laternenanzünder
title-last-orders = Letzte Runde
title-night-watch = Nachtwache
title-midnight-oil = Nachtarbeit
title-skeleton-crew = Notbesetzung
title-small-hours = Tief in der Nacht
title-owl-light = Eulenlicht
title-graveyard-shift = Hundewache
title-stocktaking = Inventur
title-false-dawn = Falsche Dämmerung
title-milk-round = Milchrunde
title-clocking-off = Feierabend
title-through-traffic = Durchgangsverkehr
title-level-crossing = Bahnübergang
title-middleman = Zwischenhändler
title-front-and-back = Vorn und hinten
title-top-shelf = Oberstes Fach
title-two-accounts = Zwei Kunden
title-goods-lift = Lastenaufzug
title-return-to-sender = Zurück an Absender
title-pigeonholes = Postfächer
title-three-bays = Drei Buchten
title-overshoot = Übers Ziel hinaus
title-backing-up = Rückwärtsgang
title-inner-court = Innenhof
title-granny-knot = Altweiberknoten
title-connecting-door = Verbindungstür
title-contraflow = Gegenverkehr
title-waiting-room = Wartesaal
title-odd-one-out = Außenseiter
title-matins = Frühmesse
title-paternoster = Paternoster
title-three-point-turn = Wenden in drei Zügen
title-turntable = Drehscheibe
title-counterweight = Gegengewicht
title-sunrise = Sonnenaufgang

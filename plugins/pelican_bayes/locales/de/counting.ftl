counting-title = Wir zählen { $noun }
counting-world-title = Alle auf einen Blick
counting-start = Am Anfang sind es { $count } { $noun }.
counting-picture = Stell dir { $count } { $noun } vor.
counting-picture-more = Für diese Wahrscheinlichkeiten sind { $stated } zu wenige. Stell dir deshalb { $count } { $noun } vor.
counting-split =
    { NUMBER($size) ->
        [1] Die Anfangswahrscheinlichkeit beträgt { $prior }, also kommt { $size } davon in die Zeile „{ NAME($group) }“.
       *[other] Die Anfangswahrscheinlichkeit beträgt { $prior }, also kommen { $size } davon in die Zeile „{ NAME($group) }“.
    }
counting-split-verb = Die Anfangswahrscheinlichkeit beträgt { $prior }, das heißt: { $size } davon { COUNTED($group, $size) }.
counting-method = Zähle nun, wie viele in jeder Gruppe zur Beobachtung passen.
counting-method-in-turn = Geh nun die Indizien der Reihe nach durch und behalte jedes Mal nur die Fälle, die dazu passen.
counting-run = Die Wahrscheinlichkeit, dass { $seen }, ist das Produkt der Wahrscheinlichkeiten für die einzelnen Versuche. Für die Gruppe „{ NAME($group) }“:
counting-run-in-any-order = Wie wahrscheinlich ist es, dass { $seen }? Multipliziere die Wahrscheinlichkeiten der einzelnen Versuche und dann noch mit { $orders }, der Zahl der möglichen Reihenfolgen. Für die Gruppe „{ NAME($group) }“:
counting-table-caption = So viele passen zur Beobachtung
counting-table-caption-in-turn = So viele bleiben nach jedem Indiz übrig
counting-table-kept = das sind
counting-table-all = gesamt
counting-table-share = { NAME($group) } ÷ gesamt
counting-table-exact = <small>× { $rate }</small> = { $kept }
counting-table-rounded = <small>× { $rate }</small> ≈ { $kept }

counting-conclusion-labels = Insgesamt passen { $kept } { $noun } zur Beobachtung. Für { $both } davon trifft zu, dass { $asked }.
counting-conclusion-seen-verb = { $kept } { $noun } { COUNTED($seen, $kept) }. Für { $both } davon trifft zu, dass { $asked }.
counting-conclusion-asked-verb = Insgesamt passen { $kept } { $noun } zur Beobachtung, und { $both } davon { COUNTED($asked, $both) }.
counting-conclusion-verbs = { $kept } { $noun } { COUNTED($seen, $kept) }, und { $both } davon { COUNTED($asked, $both) }.
counting-conclusion-bare = Nach der Beobachtung bleibt als Gesamtzahl { $kept }, davon { $both } in der Gruppe „{ NAME($asked) }“.
counting-subject = Zu diesen { $kept } gehört auch { $subject }.

counting-pooled = Die Zeile „{ NAME($group) }“ fasst mehrere Möglichkeiten zusammen, jede mit ihrem eigenen Anteil.
counting-shifted = Die früheren Indizien haben die Wahrscheinlichkeit verändert, dass { $seen }. Ohne sie läge der Wert in der Gruppe „{ NAME($group) }“ bei { $alone }.
counting-decimals = Bei nur { $count } Fällen kommen keine ganzen Zahlen heraus. Die Werte sind Mittelwerte über viele solche Gruppen.
counting-rounding-harmless = Die Anzahlen sind gerundet.
counting-rounding-shifts = Die Anzahlen sind gerundet und ergeben { $sum }. Ohne Runden beträgt die Wahrscheinlichkeit { $true }.

counting-why = Das Abzählen funktioniert, weil unser Fall jeder der passenden Fälle sein könnte.
counting-terms = Der Anteil am Anfang, hier { $prior }, heißt <em>A-priori-Wahrscheinlichkeit</em>. Die Prozentsätze in der Tabelle sind bedingte Wahrscheinlichkeiten, auch <em>Likelihoods</em> genannt. Der Anteil am Ende heißt <em>A-posteriori-Wahrscheinlichkeit</em>.

counting-tree-title = Als Baumdiagramm
counting-tree-method = Auf der ersten Stufe stehen die Möglichkeiten, auf der zweiten die Beobachtungen. Multipliziere entlang jedes Pfades.
counting-two-way = Dasselbe als Vierfeldertafel
counting-two-way-many = Dasselbe als Mehrfeldertafel

counting-crowd = { $count } { $noun }
counting-named-count = { NAME($name) }: { $count }
counting-counted = { $count } { COUNTED($name, $count) }
counting-branch = { NAME($result) } ({ $rate })
counting-icons-group = { $group } ({ $fit })
counting-icons-keep =
    { NUMBER($count) ->
        [1] Nur der eine passende Fall bleibt
       *[other] Nur die { $count } passenden bleiben
    }
counting-icons-scale = ein Punkt steht für { $count }
counting-icons-scale-rare = ein Punkt steht für { $count }; auch kleinere Gruppen bekommen einen

counting-tree-caption = Es zählen nur die Pfade, die zur Beobachtung passen.
counting-tree-alt = Ein Baumdiagramm mit den Möglichkeiten auf der ersten Stufe und den Beobachtungen auf der zweiten.
counting-icons-caption-crowd = Vor dieser Beobachtung könnte unser Fall jeder von diesen sein.
counting-icons-caption-groups = Kräftig gefärbt sind die Fälle, in denen { $seen }.
counting-icons-caption-both = Die blassen Fälle scheiden durch die Beobachtung aus. Unser Fall gehört zu den übrigen.
counting-icons-caption-kept = Insgesamt sind es { $count } { $noun }. Zur Beobachtung passen so wenige, dass nur sie gezeichnet sind.
counting-icons-alt = Alle Fälle sind als Reihen kleiner Zeichen dargestellt.
counting-alt-size = { NAME($group) }: { $size }.
counting-alt-part = { NAME($group) }: { $size }, davon passen { $rate }, also { $kept }.
counting-alt-answer = Die Antwort lautet { $sum }.

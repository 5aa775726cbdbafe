worksheet-title = { $titles }
worksheet-title-key = { $titles }: Lösungen
worksheet-scenario = { $title }
worksheet-scenario-numbered = { $number }. { $title }
worksheet-version = Gruppe { $number }
worksheet-name = Name: { $blank }
worksheet-key = Lösungen
worksheet-spare = Platz zum Rechnen
worksheet-number = { $number }.

worksheet-guess = Schätze zuerst, bevor du rechnest.
worksheet-any-guess = individuelle Schätzung
worksheet-act = Gehandelt wird nur, wenn die Wahrscheinlichkeit mindestens { $threshold } beträgt. Ist das hier der Fall?
worksheet-act-named = Ab einer Wahrscheinlichkeit von { $threshold } gilt: { CAPITAL($action) }. Ist diese Schwelle erreicht?
worksheet-yes = Ja
worksheet-no = Nein
worksheet-mistake = Jemand behauptet, die Antwort sei { $value }. Erkläre, welcher Fehler dahintersteckt.

worksheet-overview = Die Endergebnisse
worksheet-overview-question = Aufgabe { $number }

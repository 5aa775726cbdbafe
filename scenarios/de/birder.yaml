translates: birder
lang: de
title: Hat der seltene Vogel gebrütet?
category: Zeugen und Rätsel
tags: [Zeugenaussagen, Flächen, Unsicherheit]
population: Orte

hypotheses:
  nest:
    label: der Vogel gebrütet hat
    short: Nest
    plural: haben ein Nest
    singular: hat ein Nest
    source: die Spanne aus den im Text genannten Studien; wir rechnen mit der unteren Grenze
  no_nest:
    label: der Vogel nicht gebrütet hat
    short: kein Nest
    plural: haben kein Nest
    singular: hat kein Nest

unseen:
  told:
    label: die Freundin etwas erzählt hat
    opposite: die Freundin nichts erzählt hat
    short: erzählt
    opposite_short: nicht erzählt
    source: geschätzt, mit einer selbst gewählten Spanne

evidence:
  sighting:
    label: ein Vogelbeobachter das Nest meldet
    statement: ein Vogelbeobachter meldet das Nest
    opposite: niemand ein Nest meldet
    short: Meldung
    opposite_short: keine Meldung
    source: die im Text genannte Untersuchung zu Falschmeldungen; wir rechnen mit der unteren Grenze
  hearsay:
    label: Rohrspatz ein Gerücht postet
    statement: Rohrspatz postet ein Gerücht
    opposite: Rohrspatz nichts postet
    plural: tauchen im Forum auf
    singular: taucht im Forum auf
    short: gepostet
    opposite_short: nicht gepostet
    source: geschätzt, mit selbst gewählten Spannen

what_if:
  hearsay_alone:
    label: wir nur das Gerücht haben
    short: nur Gerücht
  high_prior:
    label: wir nur das Gerücht haben und Bruten so häufig sind wie in der günstigsten Studie
    short: nur Gerücht, höchster Anfangswert
  always_told:
    label: wir nur das Gerücht haben und die Freundin immer alles erzählt
    short: nur Gerücht, immer erzählt
  careful:
    label: wir nur das Gerücht haben und Rohrspatz selten etwas erfindet
    short: nur Gerücht, selten erfunden

summary: |
  Ein Augenzeuge, ein Gerücht und ein Rechteck, das zeigt, was beide wert sind.

intro: |
  Im letzten Frühjahr rief ein sehr seltener Vogel aus dem Schilf. Bis jemand eine Suche auf die
  Beine gestellt hatte, war er fort. Nun muss die Vogelwartin des Landkreises eine Zeile für den
  Jahresbericht schreiben: Hat er dort gebrütet oder es wenigstens versucht?

  Sie hat kein Foto und keine Eierschale. Sie hat nur die Aussage eines Vogelbeobachters und ein Gerücht
  aus einem Forum. Es stammt von einem gewissen „Rohrspatz“, der nicht einmal dort war.

sections:
  question:
    instead: |
      Studien zufolge enden {{ prior.low }} bis {{ prior.high }} solcher Besuche mit einer Brut oder
      einem Brutversuch. Die Vogelwartin ist vorsichtig und geht von {{ prior }} aus. Wir prüfen erst
      den Augenzeugen allein, dann das Gerücht allein und am Ende beides zusammen.
  strike:
    title: Durch den Augenzeugen scheiden zwei Fälle aus
    before: |
      Laut einer Untersuchung sind {{ inputs.evidence.sighting.posterior.nest.high.complement }} bis
      {{ inputs.evidence.sighting.posterior.nest.low.complement }} solcher Meldungen falsch. Also stimmen
      {{ inputs.evidence.sighting.posterior.nest.low }} bis
      {{ inputs.evidence.sighting.posterior.nest.high }}, und wieder nimmt die Vogelwartin den
      vorsichtigen Wert.
    after: |
      Das ging schnell, weil die Untersuchung schon genau unsere Frage gestellt hat: Wie viele von all
      diesen *Meldungen* stimmten? Die Vogelwartin muss nur annehmen, dass die untersuchten Orte mit
      ihrem vergleichbar sind.
  unseen:
    title: Das Gerücht kommt aus zweiter Hand
    before: |
      Lass nun den Augenzeugen beiseite und geh zurück zu den {{ prior }}. Rohrspatz schreibt, eine
      Freundin habe ein Nest gesehen. Diese Freundin hat mit unserem Augenzeugen nichts zu tun und
      irrt sich nie. Aber hat sie das wirklich gesagt? Die Vogelwartin muss drei Werte schätzen.

      - Gab es ein Nest, erzählt die Freundin in {{ unseen.told.likelihood.nest.one_in }} Fällen davon.
        Ohne Nest gibt es nichts zu erzählen.
      - Hat sie davon erzählt, postet Rohrspatz es in {{ evidence.hearsay.likelihood.yes }} der Fälle.
      - Rohrspatz liebt gute Geschichten. Hat ihm niemand etwas erzählt, postet er das Gerücht
        trotzdem in {{ evidence.hearsay.likelihood.no }} der Fälle.
  scale:
    title: Maßstabsgetreu gezeichnet ist das Gerücht wenig wert
    after: |
      Das Gerücht erhöht die Wahrscheinlichkeit nur von {{ prior }} auf {{ evidence.hearsay.alone }}, weil die
      beiden Höhen so ähnlich sind. Was jemand ohnehin oft behauptet, ist ein schwaches Indiz.

      Noch kleiner ist die Wahrscheinlichkeit, dass die Freundin *wirklich davon erzählt hat*. Dazu muss
      es ein Nest geben, sie muss es erzählen, und Rohrspatz muss es posten:
      {{ prior }} × {{ unseen.told.likelihood.nest.fraction }} ×
      {{ evidence.hearsay.likelihood.yes }} = {{ evidence.hearsay.area.a }}. Bezogen auf dieselben
      {{ what_if.hearsay_alone.evidence.hearsay.probability }} sind das
      {{ what_if.hearsay_alone.unseen.told.posterior }}. Im Rest von A hat Rohrspatz die Geschichte
      erfunden und zufällig recht gehabt.
  notation:
    before: |
      Das Schwerste ist geschafft. Hier ist dieselbe Rechnung, wie sie im Schulbuch stünde.
    after: |
      Es geht auch ohne Rechteck. Verteile {{ population }} Orte auf die vier Felder, schreibe die
      Anzahlen als Verhältnis hintereinander und setze eine Null, wo du etwas streichst.

      {{ figure("odds", part="vector", caption="Dieselben vier Felder, dieselbe Antwort.") }}
  answer:
    title: Beide Berichte zusammen
    before: |
      Der Augenzeuge allein ergab {{ evidence.sighting.alone }}, das Gerücht allein
      {{ evidence.hearsay.alone }}. Keiner der beiden weiß vom anderen. Was ergeben sie zusammen?

      {{ section("guess") }}

      Geh vom Stand nach dem Augenzeugen aus und behandle das Gerücht als ein weiteres Indiz.

      - Die Chancen für ein Nest stehen {{ evidence.sighting.alone }} zu
        {{ evidence.sighting.alone.complement }}, also {{ evidence.sighting.alone.odds }}.
      - Die beiden Höhen beim Gerücht waren {{ what_if.hearsay_alone.evidence.hearsay.sensitivity }} und
        {{ what_if.hearsay_alone.evidence.hearsay.false_positive_rate }}, also {{ evidence.hearsay.bayes_factor.odds }}.
      - Multipliziere die beiden Verhältnisse gliedweise: {{ posterior.odds }}. Der Anteil der ersten Zahl
        an der Summe ist {{ posterior.fraction }}.
  what_if:
    title: Könnte das Gerücht allein genügen?
    instead: |
      Lass den Augenzeugen weg und beginne mit dem höchsten Wert aus den Studien. Dann entfallen auf A
      {{ what_if.high_prior.evidence.hearsay.joint.nest }} und auf B
      {{ what_if.high_prior.evidence.hearsay.joint.no_nest }}. Die Wahrscheinlichkeit für ein Nest beträgt
      also immer noch nur {{ what_if.high_prior.posterior }}.

      Oder bleib beim niedrigen Anfangswert und vergiss, dass die Freundin auch schweigen könnte; diesen
      Schritt übersieht man leicht. Dann entfallen auf A
      {{ what_if.always_told.evidence.hearsay.joint.nest }} und auf B
      {{ what_if.always_told.evidence.hearsay.joint.no_nest }}. So kommt das Gerücht zu gut weg und
      bringt es trotzdem nur auf {{ what_if.always_told.posterior }}.

      {{ figure("what_ifs") }}

      Halte die beiden Fragen auseinander. Mit dem Gerücht allein beträgt die Wahrscheinlichkeit für ein
      Nest {{ what_if.hearsay_alone.posterior.fraction }}. Die Wahrscheinlichkeit, dass die Freundin
      wirklich davon erzählt hat, beträgt {{ what_if.hearsay_alone.unseen.told.posterior.fraction }}, beim
      höheren Anfangswert {{ what_if.high_prior.unseen.told.posterior }}.
  uncertainty:
    title: Aber manches war nur geschätzt
    before: |
      Macht es etwas aus, dass drei Zahlen aus der Luft gegriffen sind? Um das zu prüfen, lassen wir für
      jede eine großzügige Spanne zu.

      - Die Freundin erzählt davon: {{ unseen.told.likelihood.nest.low }} bis {{ unseen.told.likelihood.nest.high }}.
      - Rohrspatz postet, wenn sie davon erzählt: {{ evidence.hearsay.likelihood.yes.low }} bis {{ evidence.hearsay.likelihood.yes.high }}.
      - Rohrspatz postet, obwohl sie nichts erzählt: {{ evidence.hearsay.likelihood.no.low }} bis {{ evidence.hearsay.likelihood.no.high }}.

      Auch die beiden vorsichtig gewählten Werte dürfen steigen. Im besten Fall ergäbe der Augenzeuge
      allein {{ evidence.sighting.alone.high }}.
    after: |
      Weil die Vogelwartin vorsichtig war, ist ihre Antwort eher niedrig. Ihre Schätzungen spielen kaum
      eine Rolle, denn das Gerücht hat nie den Ausschlag gegeben. Ist eine Spanne falsch gewählt,
      hilft allerdings auch keine Simulation. Wenn du es anders siehst, [gib eigene Zahlen ein](#try).

outro: |
  Die Vogelwartin schreibt „wahrscheinlich gebrütet“ und heftet ihre Annahmen dazu.

  **Aufgabe: Nimm an, dass Rohrspatz selten etwas erfindet.** Hat ihm niemand etwas erzählt, postet er
  nur in {{ what_if.careful.evidence.hearsay.likelihood.no }} der Fälle. Alles andere bleibt gleich, und
  das Gerücht ist dein einziges Indiz. Verfolge jeden Pfad, der zu einem Post führt: Multipliziere
  entlang des Pfades und addiere die Ergebnisse.

  {{ what_if.careful.section("exercise") }}

  Unsere Simulation hat darauf vertraut, dass sich Zufälle ausgleichen. Nach einem Dutzend Würfen
  kann aber auch eine faire Münze gezinkt wirken.
  [Ist das nach tausend Würfen wirklich vorbei?]({filename}../coin.yaml) (Artikel auf Englisch)

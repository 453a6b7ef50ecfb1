## The list of lessons

learn-intro = Jede Lektion zeigt eine Familie von Techniken an einem echten Rätsel. Danach suchst du sie selbst.
learn-drills-done =
    { $count ->
        [one] { $count } Übung gelöst
       *[other] { $count } Übungen gelöst
    }
learn-read = Gelesen
learn-next = Als Nächstes
learn-done = Geschafft
learn-variant = Variante
learn-all = Alle Lektionen
learn-next-lesson = Nächste Lektion
first-lesson = Die Regeln
    .gist = Dein erstes Sudoku, in einer Minute
    .row = In jeder Zeile steht jede Ziffer einmal: hier 1, 2, 3 und 4. Welche fehlt in der gelben Zeile?
    .column = Auch in jeder Spalte steht jede Ziffer einmal. Welche fehlt in der gelben Spalte?
    .box = Das gilt auch für jeden dick umrandeten Block. Welche fehlt im gelben Block?
    .rest = Das sind schon alle Regeln. Tippe auf jede leere Zelle und fülle sie genauso. Raten musst du nie.
    .end = Du hast ein Sudoku gelöst. Ein 9×9 geht genauso, mit den Ziffern 1 bis 9.
    .wrong = Diese Ziffer passt nicht. Sieh dir ihre Zeile, ihre Spalte und ihren Block an und versuche eine andere.

## A lesson and its drills

study-lesson = Lektion
study-rule = Regel
study-technique = Technik
study-spotting = So findest du es
study-another = Anderes Beispiel
study-practise = Üben
study-next-drill = Nächste Übung
study-find = Finde: { $technique }
study-easier-steps = Hier gehen auch leichtere Schritte; lass sie aus.
study-select-first = Tippe zuerst auf die Zellen oder wähle sie mit der Leertaste.
study-show = Zeigen
study-check = Prüfen
study-nudge = Tipp
study-finding = Rätsel wird gesucht
study-rare = „{ $technique }“ ist selten, und es fand sich kein Rätsel dafür. Versuche es noch einmal.
study-parts = In { $count } Teilen nachvollziehen
study-part = { $number } von { $count }. { $caption }
judge-right = Richtig.
judge-many-cells = { $count } deiner Zellen
judge-no-effect = „{ $technique }“ bewirkt in { $cells } nichts.
judge-extra-cells = Das Muster ist da, aber es kommt ohne { $cells } aus.
judge-other-technique = Diese Zellen ergeben einen Schritt, aber „{ $other }“ und nicht „{ $technique }“.
judge-no-pattern = Das ist nicht das Muster „{ $technique }“, oder es streicht nichts.
judge-near =
    Fast: Das nächstliegende Muster braucht noch { $count ->
        [one] { $count } Zelle
       *[other] { $count } Zellen
    }.
judge-near-with-extra =
    Fast: Das nächstliegende Muster braucht noch { $count ->
        [one] { $count } Zelle
       *[other] { $count } Zellen
    } und kommt ohne { $cells } aus.

## Families of techniques

lesson-singles = Einer
    .gist = Ein Platz für eine Ziffer, oder eine Ziffer für eine Zelle
    .why = Jede Zeile, jede Spalte und jeder Block (eine Einheit) enthält jede Ziffer einmal. Hat eine Ziffer in einer Einheit nur noch einen Platz, gehört sie dorthin; und bleibt für eine Zelle nur eine Ziffer, bekommt sie diese. Die kleinen Ziffern sind Kandidaten: Sie sind in der Zelle noch möglich.
    .how = Nimm eine Ziffer, die schon oft im Gitter steht, und verfolge ihre Zeilen und Spalten in einen Block, dem sie fehlt. Bringt das nichts mehr, prüfe die Zellen, deren Zeile, Spalte und Block am vollsten sind.
    .task = Markiere eine Zelle, die sich damit lösen lässt.
lesson-intersections = Block und Linie
    .gist = Eine Ziffer, die im Schnitt zweier Einheiten liegen muss
    .why = Liegen alle Plätze einer Ziffer in einer Einheit zugleich in einer zweiten, muss die Ziffer im Schnitt stehen. Die Zelle kennst du vielleicht noch nicht, aber im Rest der zweiten Einheit kann die Ziffer nicht stehen.
    .how = Nimm dir eine Ziffer und einen Block nach dem anderen vor. Liegen ihre zwei oder drei Plätze auf einer Linie? Prüfe dann jede Zeile und Spalte: Bleiben ihre Plätze in einem Block?
    .task = Markiere die Zellen im Schnitt der beiden Einheiten, in denen die Ziffer stehen kann.
lesson-subsets = Teilmengen
    .gist = So viele Zellen wie Ziffern
    .why = Zwei Zellen einer Einheit, die zusammen nur zwei Ziffern zulassen, verbrauchen beide, und die anderen Zellen der Einheit verlieren sie: ein nacktes Paar. Zwei Ziffern, die nur in dieselben zwei Zellen passen, füllen beide, und diese Zellen verlieren alles andere: ein verstecktes Paar. Mit drei und vier geht es genauso.
    .how = Für nackte Mengen vergleiche die Zellen mit wenigen Kandidaten. Keine Zelle braucht alle Ziffern: 12, 23 und 13 bilden ein Tripel. Für versteckte Mengen achte auf Ziffern mit wenigen Plätzen in der Einheit.
    .task = Markiere die Zellen der Menge.
lesson-fish = Fische
    .gist = Eine Ziffer in einigen Zeilen, auf ebenso viele Spalten beschränkt
    .why = Zwei Zeilen brauchen je eine Ziffer und haben dafür nur dieselben zwei Spalten. Wie es auch ausgeht, sie verbrauchen die Ziffer in beiden Spalten, also kann sie dort in keiner anderen Zelle stehen. Das gilt auch für drei oder vier Linien, und mit vertauschten Zeilen und Spalten. Ein überzähliger Kandidat, eine Flosse, beschränkt die Wirkung auf Zellen, die auch ihn sehen.
    .how = Betrachte nur eine Ziffer. Notiere die Zeilen, in denen sie zwei oder drei Plätze hat, und vergleiche deren Spalten. Versuche es dann andersherum.
    .task = Markiere jeden Platz der Ziffer in den Linien, die sie einschränken, samt Flossen.
lesson-one-digit = Muster mit einer Ziffer
    .gist = Wolkenkratzer, Drachen und Färben
    .why = Hat eine Ziffer in einer Einheit nur zwei Plätze, steht sie auf einem davon: eine starke Verbindung. Nimm zwei solche Verbindungen, von denen je ein Ende in derselben Einheit liegt. Diese beiden Enden können nicht beide die Ziffer tragen, also trägt sie eines der fernen Enden, und jede Zelle, die beide fernen Enden sieht, verliert sie.
    .how = Suche für eine Ziffer jede Einheit, in der sie genau zwei Plätze hat. Finde zwei solche Paare, die sich berühren, und schau dann, was ihre freien Enden beide sehen.
    .task = Markiere die Zellen an den Enden jeder Verbindung.
lesson-wings = Wings
    .gist = Wenige Zellen, von denen eine eine bestimmte Ziffer tragen muss
    .why = Eine Angelzelle ist x oder y. Eine Zelle, die sie sieht, ist x oder z, eine andere y oder z. Was die Angelzelle auch wird, eine der beiden wird z, also verliert jede Zelle, die beide sieht, das z. Die anderen Wings wandeln die Angelzelle ab und enden genauso.
    .how = Beginne bei den Zellen mit zwei Kandidaten. Probiere jede als Angelzelle und suche unter den Zellen, die sie sieht, zwei mit einer gemeinsamen dritten Ziffer.
    .task = Markiere die Zellen des Wings: seine Spitzen und was sie verbindet.
lesson-uniqueness = Eindeutigkeit
    .gist = Muster, die eine zweite Lösung ergäben
    .why = Enthielten vier Zellen in zwei Zeilen, zwei Spalten und zwei Blöcken nur dieselben zwei Ziffern, ließen sich diese vertauschen, und das Rätsel hätte zwei Lösungen. Ein richtiges Rätsel hat nur eine, also muss ein anderer Kandidat in diesen Zellen wahr sein.
    .how = Finde zwei Zellen einer Linie mit denselben zwei Kandidaten und sieh dir die beiden an, die das Rechteck schließen würden. Welche Kandidaten haben sie zusätzlich? Nutze das nie bei einem Rätsel, das mehrere Lösungen haben könnte.
    .task = Markiere die Zellen, deren Ziffern sich sonst vertauschen ließen, und alle weiteren, die der Schluss braucht.
lesson-chains = Ketten
    .gist = Starke und schwache Verbindungen im Wechsel
    .why = Eine starke Verbindung (durchgezogener Pfeil) sagt: Ist dies falsch, ist jenes wahr. Eine schwache (gestrichelt) sagt: Ist dies wahr, ist jenes falsch. Folge ihnen im Wechsel, von einer starken bis zu einer starken, dann muss eines der beiden Kettenenden wahr sein. Was beiden Enden widerspricht, fällt weg.
    .how = Zellen mit zwei Kandidaten und Ziffern mit zwei Plätzen in einer Einheit liefern starke Verbindungen. Nimm an, ein Ende sei falsch, und verfolge die Folgen. Achte auf eine Ziffer, die in Sichtweite des Anfangs wahr wird.
    .task = Markiere jede Zelle, durch die die Kette läuft.
lesson-almost-locked-sets = Fast gesperrte Mengen
    .gist = Zellen mit einer Ziffer zu viel
    .why = Zellen einer Einheit mit einem Kandidaten mehr als Zellen sind fast gesperrt: Fällt eine Ziffer weg, müssen alle anderen vorkommen. Teilen zwei solche Mengen eine Ziffer, die nur eine von beiden haben kann, ist die andere gesperrt. Eine zweite gemeinsame Ziffer steht dann in der einen oder der anderen, und Zellen, die all ihre Plätze sehen, verlieren sie.
    .how = Eine Zelle mit zwei Kandidaten ist die kleinste solche Menge. Beginne mit einer und suche in den Einheiten ringsum zwei oder drei Zellen, die ihre beiden Ziffern enthalten.
    .task = Markiere die Zellen aller Mengen.
lesson-sums = Killer-Summen
    .gist = Kombinationen, Innies und Outies
    .why = Die Ziffern eines Käfigs sind verschieden und ergeben seine Summe, also passen nur manche Kombinationen: 4 in zwei Zellen ist 1 und 3. Jede Einheit eines 9×9 ergibt 45. Käfige, die eine Einheit fast füllen, verraten daher die Summe der Zellen, die darin übrig bleiben (Innies) oder herausragen (Outies).
    .how = Beginne mit sehr kleinen und sehr großen Summen; wähle einen Käfig, um seine Kombinationen zu sehen. Addiere dann die Käfige in jeder Zeile, jeder Spalte und jedem Block.
    .task = Markiere eine Zelle, die dadurch gelöst wird oder einen Kandidaten verliert.
lesson-constraints = Zusatzregeln
    .gist = Thermometer, Pfeile und mehr
    .why = Eine Zusatzregel erlaubt nur manche Arten, ihre Zellen zu füllen. Ein Kandidat, der in keiner vorkommt, fällt weg, und eine Ziffer, die in allen vorkommt, muss dort stehen.
    .how = Beginne mit dem, was eine Regel schon im leeren Gitter verbietet, etwa eine kleine Ziffer am Ende eines langen Thermometers. Sieh dir eine Regel erneut an, sobald sich eine ihrer Zellen ändert.
    .task = Markiere eine Zelle, die dadurch gelöst wird oder einen Kandidaten verliert.
lesson-exotic = Exotische Muster
    .gist = SK-Schleifen, Exocets und Tridagons, für die schwersten Rätsel
    .why = Sechzehn Zellen bilden einen Ring durch vier Blöcke, paarweise in einer Zeile, einem Block, einer Spalte und wieder einem Block. Jede dieser acht Einheiten kann ihnen nur zwei Ziffern geben, jede einmal: sechzehn Ziffern für sechzehn Zellen. Also werden alle gebraucht, und der Rest jeder Einheit verliert ihre zwei.
    .how = Suche vier Vorgaben an den Ecken eines Rechtecks, in vier Blöcken, jede mit leeren Zellen daneben in ihrer Zeile und ihrer Spalte. Prüfe dann, ob diese Zellenpaare rundherum je zwei Ziffern mit dem nächsten Paar teilen.
    .task = Markiere die Zellen des Rings.
lesson-last-resorts = Forcing Chains und Nets
    .gist = Eine Annahme bis zum Ende verfolgen
    .why = Nimm an, ein Kandidat sei wahr, und verfolge die Folgen. Bleibt eine Zelle ohne Ziffer oder eine Ziffer ohne Platz, war er falsch. Oder probiere jeden Kandidaten einer Zelle: Was aus allen folgt, ist sicher.
    .how = Hebe dir das auf, bis nichts anderes mehr geht. Beginne, wo es wenige Möglichkeiten und viele starke Verbindungen gibt, und schreibe die Folgen mit.
    .task = Markiere eine Zelle, die dadurch gelöst wird oder einen Kandidaten verliert.

## Where a technique differs from its family's lesson

own-common-peer =
    .task = Markiere alle Plätze der Ziffer in ihrer Einheit.
own-law-of-leftovers =
    .task = Markiere eine Restzelle, die einen Kandidaten verliert.
own-bug =
    .task = Markiere eine Zelle, die dadurch gelöst wird oder einen Kandidaten verliert.
own-fireworks =
    .why = Eine Zeile und eine Spalte kreuzen sich in einem Block, und jede hat außerhalb dieses Blocks nur einen Platz für eine Ziffer. Der Block kann beide Linien nur in der Kreuzungszelle bedienen. Also steht die Ziffer dort oder in einer der beiden äußeren Zellen. Gilt das für drei Ziffern und dieselben drei Zellen, füllen sie diese, wie ein verstecktes Tripel um die Ecke.
    .how = Finde einen Block mit wenigen Vorgaben, dessen Zeile und Spalte außerhalb fast voll sind. Notiere die Ziffern, die den Block nur über eine Zelle der Zeile verlassen, und vergleiche sie mit denen, die ihn nur über eine Zelle der Spalte verlassen.
    .task = Markiere die Kreuzungszelle und die äußeren Zellen.
own-junior-exocet =
    .why = Zwei Basiszellen teilen eine Zeile und einen Block und haben zusammen drei oder vier Ziffern. Nimm drei Spalten: die durch den Rest dieser Zeile im Block, und je eine durch zwei Zielzellen in den anderen Blöcken des Bandes. Jede Spalte braucht jede Ziffer. Passt eine Basisziffer außerhalb des Bandes nur in zwei Zeilen dieser Spalten, muss die dritte sie im Band haben, wo die Basis ihr nur eine Zielzelle lässt. Also wiederholen die Zielzellen die beiden Ziffern der Basis. Zeilen und Spalten dürfen die Rollen tauschen.
    .how = Beginne bei zwei Zellen einer Linie und eines Blocks mit nur drei oder vier Ziffern. Suche in jedem anderen Block ihres Bandes eine Zelle abseits dieser Linie, deren Nachbarin in der dritten Linie keine dieser Ziffern hat. Zähle dann für jede Ziffer die Zeilen in den drei Spalten.
    .task = Markiere die beiden Basiszellen und die beiden Zielzellen.
own-msls =
    .why = Nimm die Zellen, in denen einige Zeilen einige Spalten kreuzen. Eine Ziffer kann in jeder Zeile und in jeder Spalte höchstens eine davon füllen. Zähle jede Ziffer nach Zeilen oder nach Spalten, je nachdem, was weniger ergibt. Ist die Summe genau die Zahl der Zellen, wird jede dieser Möglichkeiten gebraucht, und der Rest jeder Linie verliert die dort gezählten Ziffern.
    .how = Teile die Ziffern in zwei Gruppen. Suche vier oder fünf Zeilen mit Vorgaben aus der einen Gruppe und ebenso viele Spalten mit Vorgaben aus der anderen, die sich in leeren Zellen kreuzen. Dann zähle.
    .task = Markiere die Zellen der Menge.
own-tridagon =
    .why = Vier Blöcke bilden ein Rechteck, und jeder hat drei Zellen auf einer Diagonale, die auch umbrechen darf. Neigt sich ein Block anders als die übrigen, können drei Ziffern nicht alle zwölf Zellen füllen: Ihre Reihenfolge käme umgekehrt zurück. Also trägt eine der Zellen eine andere Ziffer, einen Wächter. Gibt es nur einen Wächter, ist er wahr.
    .how = Suche drei Ziffern, die unter den Vorgaben kaum vorkommen, und viele Zellen mit nur diesen dreien. Prüfe, ob vier Blöcke je solche Zellen in drei verschiedenen Zeilen und Spalten haben, und sieh nach, wie sie sich neigen.
    .task = Markiere die zwölf Zellen.
own-3d-medusa =
    .why = Bei einer Zelle mit zwei Kandidaten oder einer Ziffer mit zwei Plätzen in einer Einheit ist genau einer der beiden wahr. Gib ihnen entgegengesetzte Farben und mache von jedem aus weiter, über Ziffern wie über Zellen. Eine Farbe ist dann überall wahr. Eine Farbe, die sich selbst widerspricht oder einer Zelle oder Einheit nichts übrig ließe, ist die falsche. Und was beide Farben ausschließen, fällt weg.
    .how = Beginne, wo die Zellen mit zwei Kandidaten am dichtesten liegen, und färbe, so weit die starken Verbindungen reichen. Suche zuerst eine Farbe, die in einer Zelle oder Einheit doppelt vorkommt, dann ungefärbte Kandidaten, die beiden Farben widersprechen.
    .task = Markiere eine Zelle, die dadurch einen Kandidaten verliert.

## Families of variant rules

variant-lesson-task = Markiere eine Zelle, die die Regel löst oder der sie einen Kandidaten nimmt.
variant-lesson-lines = Linien
    .gist = Thermometer, Pfeile, Flüsterlinien und mehr
    .why = Eine Linie bindet ihre Zellen aneinander, durch Reihenfolge, Summe oder Differenz. Oft schließt schon ihre Länge Ziffern aus: Der Kolben eines langen Thermometers ist klein, der Kreis eines langen Pfeils groß.
    .how = Bestimme für jede Zelle den kleinsten und den größten Wert. Zellen der Linie, die Zeile, Spalte oder Block teilen, müssen verschieden sein, was sie weiter einengt. Sieh erneut hin, sobald sich eine ändert.
variant-lesson-marks = Punkte und Zeichen
    .gist = Kropki-Punkte, X und V, Vergleichszeichen und Quadrupel
    .why = Ein Zeichen zwischen Zellen erlaubt nur wenige Ziffernpaare. Ein Kandidat ohne Partner in der anderen Zelle fällt weg. Eine Ziffer, die in jedem übrigen Paar vorkommt, steht in einer der beiden Zellen, also verlieren sie die Zellen, die beide sehen.
    .how = Schreibe die Paare einmal auf: Ein V ist 1 und 4 oder 2 und 3. Beginne, wo sich Zeichen an einer Zelle treffen, denn sie muss zu allen passen.
variant-lesson-cells = Markierte Zellen
    .gist = Gerade und ungerade, Festungen, Klone und Zusatzregionen
    .why = Eine Schattierung oder Form schränkt ein, was ihre Zellen enthalten dürfen, oder bindet sie an andere. Eine Zusatzregion ist eine weitere Einheit, also wirkt darin jede Technik. Was ein Klon verliert, verliert auch sein Zwilling.
    .how = Notiere zuerst die Kandidaten der markierten Zellen. Dann zähle: Hat eine Zeile so viele ungerade Zellen wie ungerade Ziffern, stehen sonst nur gerade darin.
variant-lesson-outside = Hinweise am Rand
    .gist = Sandwiches, X-Summen, Hochhäuser und Little Killer
    .why = Eine Zahl am Rand betrifft eine ganze Zeile, Spalte oder Diagonale. Nur wenige Füllungen der Linie passen dazu, und ein Kandidat, der in keiner vorkommt, fällt weg.
    .how = Beginne mit den sehr kleinen und sehr großen Zahlen, die am wenigsten Möglichkeiten lassen. Frage beim Sandwich zuerst, wo die kleinste und die größte Ziffer stehen können.
variant-lesson-everywhere = Regeln fürs ganze Gitter
    .gist = Anti-Springer, nicht aufeinanderfolgend und fehlende Punkte
    .why = Diese Regeln sind nicht eingezeichnet und gelten überall. Jede Ziffer, die du setzt, schließt dann mehr aus als nur über Zeile, Spalte und Block.
    .how = Prüfe nach jeder Ziffer die Zellen, die die Regel von ihr aus erreicht. Eine Ziffer mit nur noch zwei Plätzen schließt aus, was beide Plätze ausschließen würden.

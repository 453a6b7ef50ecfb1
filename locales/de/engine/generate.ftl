## Options that cannot be met

generate-unknown-variant = es gibt keine Variante { $name }; zur Wahl stehen { $known }
generate-unknown-symmetry = es gibt keine Symmetrie { $name }; zur Wahl stehen { $known }
generate-small-for-constraints = Zusatzregeln gibt es erst ab einem 4x4-Gitter
generate-small-for-jigsaw = unregelmäßige Regionen gibt es erst ab einem 4x4-Gitter
generate-small-for-diagonals = kein { $size }x{ $size }-Gitter hat jede Ziffer auf beiden Diagonalen
generate-needs-one-solution = nur ein Rätsel mit genau einer Lösung kann minimal sein oder eine Stufe, Wertung oder Technik haben
generate-pattern-size = das Muster hat { $drawn } Zellen, ein { $size }x{ $size }-Gitter aber { $cells }
generate-pattern-symmetry = das Muster hat nicht die Symmetrie { $symmetry }
generate-pattern-empty-rows = die Zeilen { $one } und { $other } haben keine Vorgabe und ließen sich in jeder Lösung vertauschen
generate-pattern-empty-columns = die Spalten { $one } und { $other } haben keine Vorgabe und ließen sich in jeder Lösung vertauschen
generate-pattern-clues = das Muster hat { $drawn } Vorgaben, nicht { $asked }
generate-number-and-range = gib entweder eine Anzahl von Vorgaben oder einen Bereich an
generate-empty-clue-range = die kleinste Anzahl von Vorgaben ist größer als die größte
generate-share-and-clues = ein Anteil leerer Zellen lässt sich nicht mit einer Anzahl oder einem Muster von Vorgaben verbinden
generate-share-range = der Anteil leerer Zellen muss zwischen 0 und 100 Prozent liegen
generate-too-many-clues = ein { $size }x{ $size }-Gitter hat nur { $cells } Zellen, zu wenige für { $clues } Vorgaben
generate-too-few-clues = kein solches { $size }x{ $size }-Rätsel hat mit { $clues } Vorgaben genau eine Lösung: Es braucht { $fewest }
generate-clues-and-symmetry = kein Muster aus { $asked } Vorgaben hat in einem { $size }x{ $size }-Gitter die Symmetrie { $symmetry }
generate-technique-absent = die Technik { $technique } kommt in einem solchen { $size }x{ $size }-Rätsel nicht vor
generate-technique-level = ein Rätsel, dessen schwerster Schritt „{ $technique }“ ist, hat die Stufe „{ $own }“, nicht „{ $wanted }“
generate-only-singles = Einer lösen jedes { $size }x{ $size }-Rätsel, also ist keines schwerer als leicht
generate-singles-rating = ein Rätsel, das Einer lösen, hat höchstens die Wertung { $rating }
generate-beyond-singles-rating = ein Rätsel, das mehr als Einer braucht, hat mindestens die Wertung { $rating }
generate-rating-scale = Wertungen reichen von { $lowest } bis { $highest }
generate-empty-rating-range = zwischen der niedrigsten und der höchsten verlangten Wertung liegt keine

## Searches that end without a puzzle

generate-no-grid = es wurde kein volles Gitter gefunden, das diese Regeln einhält
generate-no-time = die Zeit lief ab, bevor ein Rätsel gefunden war
generate-puzzles-ran-out = nach { $count } gab es keine weiteren verschiedenen Rätsel dieser Art
generate-solutions-ran-out = nach { $count } gab es keine weiteren verschiedenen Lösungen dieser Art

## The nearest puzzle. Each fault goes on from the words before $faults.

generate-nearest = die Suche endete ohne Treffer, und das nächstbeste Rätsel { $faults }
generate-fault-clues = hat { $clues } Vorgaben statt { $wanted }
generate-fault-pattern = hat { $clues } Vorgaben statt der { $wanted } des Musters
generate-fault-unusual-clues = hat { $clues } Vorgaben, was auf seiner Stufe unüblich ist
generate-fault-not-minimal = ist nicht minimal
generate-fault-maybe-not-minimal = ist vielleicht nicht minimal
generate-fault-not-graded = wurde nicht eingestuft
generate-fault-spare-clues = hat mehr Vorgaben als nötig
generate-fault-level = hat die Stufe „{ $level }“ statt „{ $wanted }“
generate-fault-harder = ist schwerer als „{ $wanted }“
generate-fault-easier = ist leichter als „{ $wanted }“
generate-fault-unneeded = braucht die Technik { $technique } nicht
generate-fault-preceded = bietet die Technik { $technique }, aber die Technik { $easier } kommt vorher und genügt
generate-fault-needs-more = braucht außer „{ $technique }“ auch schwerere Techniken
generate-fault-rated-below = hat die Wertung { $rating }, weniger als { $least }
generate-fault-rated-above = hat eine Wertung über { $most }

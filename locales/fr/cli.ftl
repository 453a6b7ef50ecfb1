## Notes and errors

cli-complaint =
    { $kind ->
        [warning] avertissement
        [note] note
        [read] lu
       *[error] erreur
    } : { $message }
cli-at-line = ligne { $line } : { $message }
cli-cannot-write = impossible d’écrire la sortie : { $cause }
cli-read-only = le fichier est en lecture seule
cli-no-such-file = ce fichier n’existe pas
cli-empty-range = { $least } dépasse { $most }
cli-two-formats = --json et --to demandent deux formats différents
cli-progress-ignored = Les chiffres saisis et les candidats sont ignorés quand les chiffres donnés suffisent ; `sudoqed hint` les vérifie.
cli-author = Par { $author }
cli-time-ran-out = Le temps est écoulé.
cli-not-an-object = un objet JSON était attendu, comme en écrit `{ $command }`
cli-object-too-large = à la ligne { $line }, aucun objet JSON ne se termine dans la limite de { $limit } Mo

## solve, count, candidates and cover

cli-solved = Résolue. Aucune seconde solution n’a été cherchée.
cli-solutions =
    { $count ->
        [one] { $count } solution.
       *[other] { $count } solutions.
    }
cli-solutions-at-least = Au moins { $count } solutions.
cli-solutions-in-time =
    { $count ->
        [one] { $count } solution avant la fin du temps.
       *[other] { $count } solutions avant la fin du temps.
    }
cli-solutions-to-limit =
    { $count ->
        [one] { $count } solution, ce qui est la limite.
       *[other] { $count } solutions, ce qui est la limite.
    }
cli-diagnose-says-why = `sudoqed diagnose` dit pourquoi.
cli-clash = Aucune solution : les chiffres en { $cells } sont en conflit.
cli-unknown-rules = Inconnu. { $reason } --known-rules les laisse de côté.
cli-no-time-for-solution = Inconnu : le temps a manqué pour trouver une solution.
cli-no-time-for-proof = Inconnu : le temps a manqué pour prouver que cette solution est la seule.
cli-certain = Ces cases sont certaines :
cli-count-at-least = au moins { $count }
cli-count-by-known-rules = { $count } d’après les règles que connaît Sudoqed
cli-count-out-of-time = { $count } (temps écoulé)
cli-undecided = Le temps est écoulé. Ces chiffres n’ont été ni trouvés dans une solution ni exclus :

## explain and hint

cli-step = { $heading } : { $text }
cli-cracks = { $name } (débloque toute la grille)
cli-unlocks =
    { $count ->
        [one] { $name } (débloque { $count } case)
       *[other] { $name } (débloque { $count } cases)
    }
cli-basic-steps = { $count } étapes de base
cli-folded = { $heading } : { $steps }.
cli-explained =
    { $count ->
        [one] Résolue sans deviner, en { $count } étape.
       *[other] Résolue sans deviner, en { $count } étapes.
    }
cli-hardest = La plus difficile est l’étape { $number } : { $name }.
cli-stop-time = Le temps s’est écoulé ici.
cli-stop-several-solutions = La grille a plusieurs solutions : la logique ne peut pas la terminer.
cli-stop-techniques = Ces techniques s’arrêtent ici.
cli-grid-so-far = La grille à ce stade :
cli-search-finished = La recherche a terminé la grille :
cli-search-found = La recherche a trouvé cette solution :
cli-no-technique = Aucune de ces techniques ne s’applique ici.
cli-missing-candidate = Erreur : il manque le { $digit } parmi les candidats de { $cell }.
cli-conflicting-digit = Erreur : le { $digit } en { $cell } et les autres chiffres cités ne peuvent pas tous être justes.
cli-wrong-digit = Erreur : { $cell } ne vaut pas { $digit }.

## verify

cli-valid =
    valide : { $count } { $count ->
        [one] étape prouvée
       *[other] étapes prouvées
    }{ $unique ->
        [yes] , la solution étant unique, comme l’a confirmé une recherche
       *[no] { "" }
    }
cli-not-valid =
    { $stopped ->
        [yes] inconnu : { $fault }
       *[no] invalide : { $fault }
    }
cli-at-step = étape { $step } : { $message }

## rate, filter and backdoors

cli-level = { level }
cli-rating = cote { $rating }  effort { $effort }
cli-filter-no-time = écartée, faute d’avoir trouvé sa cote à temps
cli-filter-exact-repeats = Une grille qui n’est pas un simple 9x9 classique n’est écartée que si elle est répétée à l’identique.
cli-backdoors =
    { $count } { $count ->
        [one] porte dérobée
       *[other] portes dérobées
    } de taille { $size }{ $complete ->
        [yes] { "" }
       *[no] , et peut-être d’autres
    } : { $backdoors }
cli-backdoor-unneeded = Aucune porte dérobée n’est nécessaire : les techniques jusqu’au niveau { level } suffisent.
cli-backdoor-no-solution = Elle n’a pas de solution, donc pas de porte dérobée.
cli-backdoor-several-solutions = Elle a plusieurs solutions, donc pas de porte dérobée.
cli-backdoor-stopped = La recherche a été arrêtée avant de trouver une porte dérobée.

## diagnose

cli-diagnosed-cells =
    { $finding ->
        [conflict] En conflit : { $cells }
        [open] Indéterminées : { $cells }
       *[redundant] Superflus : { $cells }
    }
cli-diagnosed-rules =
    { $finding ->
        [conflict] Règles en conflit : { $rules }
       *[redundant] Règles superflues : { $rules }
    }
cli-fix = Correction { $number } : { $reason }

## Pictures

cli-scan-no-solution = les chiffres donnés, tels que lus, n’ont pas de solution
cli-scan-several-solutions = les chiffres donnés, tels que lus, ont plusieurs solutions
cli-scan-check = vérifiez { $cells } sur l’image
cli-image-too-large = l’image dépasse la limite de { $limit } Mo
cli-scan-no-grid = aucune grille 9x9, 6x6 ou 4x4 avec des chiffres n’a été trouvée dans l’image
cli-scan-too-large = l’image fait { $width }x{ $height }, au-delà de la limite de { $limit } mégapixels
cli-scan-bad-outline = les quatre coins du contour doivent faire le tour de la grille dans l’ordre, dans l’image ou tout près
cli-scan-not-an-image = ce n’est pas une image JPEG, PNG ou WebP
cli-scan-damaged = l’image est endommagée ou tronquée ({ $cause })

## print

cli-print-extension = { $file } : le nom du fichier doit finir par .pdf ou .svg
cli-print-book-needs-pdf = les options pour un livre demandent un fichier .pdf, et non .svg
cli-print-not-written = { $file } n’a pas été écrit
cli-print-cannot-read = impossible de lire { $file } : { $cause }
cli-print-cannot-write = impossible d’écrire { $file } : { $cause }
cli-print-step-needs-one = une étape montre une seule grille, mais l’entrée en contient { $count }
cli-print-no-step = il n’y a pas d’étape { $number } : la résolution en compte { $count }

## generate

cli-done = terminé : { $count }
cli-seed = --seed { $seed } redonne ce résultat
cli-no-seed = impossible d’obtenir une graine aléatoire ({ $cause }) : indiquez-en une avec --seed
cli-best = meilleure grille : { $clues } chiffres donnés (Ctrl+C la prend)
cli-best-rated = meilleure grille : { $clues } chiffres donnés, cote { $rating } (Ctrl+C la prend)

## The verdict

solving = Résolution
solving-others = Résolue. Recherche d’autres solutions…
from-clues = Depuis le début
from-position = Depuis ma position
solution-number = Solution { $number } sur { $count }
solution-previous = Solution précédente
solution-next = Solution suivante
solutions-many = Plus de dix solutions
solutions-many-differ = Les dix premières diffèrent dans les { $count } cases marquées.
solutions-differ = Elles diffèrent dans les { $count } cases marquées.
show-steps = Voir les étapes
unknown-unproved = Voici une solution, mais la recherche s’est arrêtée avant de prouver qu’il n’y en a pas d’autre.
unknown-unsolved = La recherche s’est arrêtée sans solution, ni preuve qu’il n’y en a pas.
unknown-certain =
    { $count ->
        [one] { $count } case de plus est certaine.
       *[other] { $count } cases de plus sont certaines.
    }
none-clash = Les chiffres marqués sont en conflit.
none-hidden = Aucun chiffre ne se répète, mais ils ne peuvent pas tous être justes.
try-longer = Chercher dix fois plus longtemps
try-again = Réessayer

## The end of a path

end-solved = Résolue
end-working = En cours
end-coming = Les étapes arrivent.
end-was-full = La grille était déjà pleine.
end-logic = Résolue par la logique
end-steps =
    { $count ->
        [one] { $count } étape, sans jamais deviner.
       *[other] { $count } étapes, sans jamais deviner.
    }
end-hard-steps =
    { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    } ({ $hard ->
        [one] { $hard } difficile
       *[other] { $hard } difficiles
    }), sans jamais deviner.
end-hardest = La plus difficile : { $technique }.
end-search = Terminée par la recherche
end-stuck = La logique s’arrête ici
stop-cancelled =
    Vous avez arrêté la logique après { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }.
stop-time =
    Le temps a manqué après { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }.
stop-contradiction =
    La logique a rencontré une contradiction après { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }.
stop-unknown-rules =
    Les règles que connaît Sudoqed n’ont plus suffi après { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }.
stop-techniques =
    Les techniques n’ont plus suffi après { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }.
stop-searched = La recherche a rempli le reste.

## The steps

finding-steps = Recherche des étapes
finding-shortest = Recherche du plus court chemin
found-steps =
    { $count ->
        [one] { $count } étape trouvée…
       *[other] { $count } étapes trouvées…
    }
this-step = Cette étape
step-of = { $number }/{ $count }
step-more = Plus d’options pour cette étape
step-learn = Leçon
step-last = Dernière étape
steps-play = Dérouler les étapes
steps-pause = Suspendre les étapes
hardest = La plus dure
easiest-steps = Au plus simple
fewest-hard-steps = Au plus court
run-singles = { $count } singletons
run-basics = { $count } étapes simples
run-range = étapes { $first } à { $last }

## Other steps in the same position

alternatives = Autres étapes
    .text = Celles qui mènent le plus loin viennent d’abord. Après une étape décisive, les techniques de base suffisent.
alternatives-finding = Recherche de toutes les étapes
alternatives-found =
    { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }, dont { $cracking ->
        [one] { $cracking } décisive
       *[other] { $cracking } décisives
    }.
alternatives-found-in-time =
    { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    } dans le temps imparti, dont { $cracking ->
        [one] { $cracking } décisive
       *[other] { $cracking } décisives
    }.
alternatives-cracks = Décisive
alternatives-take = Choisir cette étape
back = Retour

## Forum text and proofs

forum-text = Texte pour un forum
forum-copy = En texte
    .detail = Pour un forum, avec les candidats et la notation Eureka
analyse-detail = Colorier et filtrer les candidats, tracer votre propre chaîne
proofs-check = Vérifier
proofs-accepted =
    { $count ->
        [one] Le vérificateur accepte la preuve.
       *[other] Le vérificateur accepte les { $count } preuves.
    }
proofs-refused = Le vérificateur refuse l’étape { $step } : { $cause }

## Reasons for a level

reason-unknown-rules = Son niveau dépend de règles que Sudoqed ne connaît pas.
reason-no-solution = Elle n’a pas de solution, donc pas de niveau.
reason-several-solutions = Elle a plusieurs solutions : la logique ne peut pas la terminer.
reason-no-time-for-level = Elle a une seule solution, mais le temps a manqué pour trouver son niveau.
reason-no-time = Le temps a manqué pour savoir si sa solution est unique.
reason-full = La grille est déjà remplie.
reason-very-easy = Les singletons suffisent, et il y en a plusieurs faciles à presque chaque coup.
reason-easy-constraints = Les singletons suffisent, en regardant ce que permet chaque contrainte.
reason-easy-cages = Les singletons et les combinaisons des cages suffisent.
reason-easy = Les singletons suffisent, mais ils sont parfois rares ou difficiles à repérer.
reason-medium = Les singletons ne suffisent pas. En prenant chaque fois l’étape la plus facile, il faut : { $techniques }.
reason-hard = Intersections, paires et triplets ne suffisent pas. En prenant chaque fois l’étape la plus facile, il faut : { $techniques }.
reason-expert = Poissons, wings et rectangles ne suffisent pas. En prenant chaque fois l’étape la plus facile, il faut : { $techniques }.
reason-extreme = Les techniques d’expert s’épuisent avec encore { $count } cases vides : il faut des motifs exotiques, des chaînes forcées ou des réseaux.

## A chain that a player has drawn

judge-mistake = La grille contient une erreur : aucune chaîne n’y est fiable.
judge-no-solution = Cette grille n’a pas de solution.
judge-off-grid = La grille n’a pas de case { $cell } avec un chiffre { $digit }.
judge-no-candidate = { $cell } n’a pas le candidat { $digit }.
judge-link-to-itself = Un lien ne peut pas relier { $end } à lui-même.
judge-no-link =
    { $strong ->
        [yes] Il n’y a pas de lien fort entre { $one } et { $other } : { $reason }.
       *[no] Il n’y a pas de lien faible entre { $one } et { $other } : { $reason }.
    }
judge-ends-unrelated = un lien relie deux chiffres d’une même case, ou deux places d’un même chiffre
judge-ends-unseen = les cases ne se voient pas, donc les deux pourraient être vrais
judge-ends-in-no-house = les cases n’ont aucune zone commune, donc les deux pourraient être faux
judge-other-places = le { $digit } de leur { $kind } pourrait aussi être en { $cells }, donc les deux pourraient être faux
judge-other-digits = la case pourrait aussi valoir { $digits }, donc les deux pourraient être faux
judge-fork = Trois liens se rejoignent sur { $end }, or une chaîne ne se ramifie pas.
judge-not-joined = Le lien entre { $one } et { $other } n’est pas rattaché au premier lien.
judge-out-of-turn = Un lien sur deux doit être fort, or celui entre { $one } et { $other } est faible.
judge-draw-strong = Il est en réalité fort : tracez-le ainsi.
judge-both-false = Ses deux extrémités pourraient être fausses.
judge-no-strong-link = Une chaîne a besoin d’un lien fort.
judge-idle-loop = La boucle est correcte, mais ses liens faibles n’ont aucun autre candidat à éliminer.
judge-idle-chain = La chaîne est correcte : { $one } ou { $other } est vrai. Mais aucun candidat ne s’oppose aux deux.

## Forum posts

forum-with-fins = { $pattern }, nageoires { $fins }
forum-singles =
    { $count ->
        [one] { $count } singleton : { $effects }
       *[other] { $count } singletons : { $effects }
    }
forum-singles-to-end = { $count } singletons jusqu’à la fin

## The page

page-title = Sudoqed : le sudoku avec des indices qui font progresser
page-description = Jouez au sudoku, résolvez vos grilles et progressez, avec des indices et une preuve pour chaque étape. Fonctionne hors ligne.
panel = Conseils
sentence = { $text }.
close = Fermer
cancel = Annuler
undo = Annuler
copy = Copier
save = Enregistrer
clear = Vider
export = Exporter
show-more = Voir plus
size = Taille
diagonals = Diagonales
windows = Fenêtres (windoku)
checking = Vérification
clue-count =
    { $count ->
        [one] { $count } chiffre donné
       *[other] { $count } chiffres donnés
    }
cage-count =
    { $count ->
        [one] { $count } cage
       *[other] { $count } cages
    }
solution-count =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
seconds = { $seconds } s

## Notices

notices = Notification
dismiss = Masquer
copied = Copié.
copy-refused = Le navigateur a refusé la copie. Le texte est sélectionné : copiez-le vous-même.
update-ready = Une nouvelle version est prête.
    .action = Mettre à jour
update-would-lose = La page a été mise à jour. Cet onglet contient un travail non enregistré, qui serait perdu en la rechargeant.
    .action = Recharger quand même
storage-full = Le stockage du navigateur est plein : cette partie sera perdue à la fermeture de l’onglet. Supprimez des parties pour faire de la place.
storage-blocked = Le navigateur bloque le stockage : cette partie sera perdue à la fermeture de l’onglet. « Partager » donne un lien avec votre progression.
storage-refused = Le navigateur ne peut pas enregistrer ce travail : il sera perdu à la fermeture de l’onglet.
game-unreadable = Votre partie enregistrée est endommagée ou vient d’une version plus récente, et n’a pas pu être ouverte.
opening-link = Ouverture du lien…
part-not-loaded = Cette partie de la page n’a pas pu être chargée. Vérifiez la connexion et rechargez la page.
language-not-loaded = Impossible de charger la langue { $language }. Il faut une connexion la première fois.
still-playable = Vous pouvez tout de même jouer cette grille.

## The bar and the menu

bar = Navigation principale
menu = Menu
menu-new = Nouvelle grille
    .short = Grille
menu-daily = Grille du jour
menu-games = Mes parties
menu-learn = Apprendre
menu-workbench = Créer et imprimer
menu-scan = Scanner une image
menu-paper = Recopier une grille
    .detail = Saisissez la grille papier qui vous bloque
menu-open = Coller ou ouvrir
    .detail = Texte, fichier ou lien, dans tout format
menu-editor = Dessiner une variante
menu-analyse = Analyser la position
menu-share = Partager, copier, enregistrer
menu-settings = Réglages
menu-backup = Sauvegarder ou transférer
menu-help = Aide et raccourcis
menu-install = Installer l’application
menu-gallery = Intégrer à votre site (en anglais)
daily-solved = résolue aujourd’hui
daily-waiting = à faire aujourd’hui
daily-streak =
    { $days ->
        [one] série de { $days } jour
       *[other] série de { $days } jours
    }

## A game's name and clock

level-very-easy = Très facile
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-extreme = Extrême
variant-diagonal = Diagonale
variant-windoku = Windoku
variant-jigsaw = Irrégulier
variant-killer = Killer
kind-rule = { LOWER($name) }
kind-mixed = règles mixtes
kind-unnamed = variante
game-draft = Brouillon
game-daily = Grille du { $date }
game-level-and-kind = { $level } · { $kind }
game-about = À propos de cette grille
game-return = Partie
pause = Pause
resume = Reprendre
paused = En pause
paused-at = En pause à { $time }.
resumed = La partie reprend.

## Playing

play = Jouer
solve = Solution
play-another = Une autre grille
auto-candidates = Candidats auto
    .detail = Tenir mes notes à jour
solvable = Cases à trouver
    .detail = Voir où, sans le chiffre
solvable-some =
    { $count ->
        [one] { $count } case peut être remplie : { $cells }.
       *[other] { $count } cases peuvent être remplies : { $cells }.
    }
solvable-none = Aucune case ne se remplit tout de suite. L’indice cherche d’abord des candidats à éliminer.
check-clues = Vérifier la grille
several-solutions = Cette grille a plus d’une solution.
full-but-wrong = La grille est pleine, mais contient une erreur. Un indice vous la montrera.
confirm-solve = Voir toute la solution ?
    .text = Votre partie reste telle quelle. Un indice ne montre que l’étape suivante.
    .yes = Voir la solution
    .no = Continuer

## A variant's rules

rules-named = Règles : { $names }
rules-classic = classiques
rules-unchecked = Certaines non vérifiées
rules-known = Les règles que connaît Sudoqed
rules-boxes = Chaque ligne, colonne et bloc contient une fois les chiffres de 1 à { $size }.
rules-regions = Chaque ligne, colonne et région délimitée contient une fois les chiffres de 1 à { $size }.
rules-lines = Chaque ligne et chaque colonne contient une fois les chiffres de 1 à { $size }.
rules-diagonals = Les deux grandes diagonales aussi.
rules-windows = Les fenêtres grisées aussi.
rules-cages = Les chiffres d’une cage sont tous différents, et leur somme est le nombre inscrit dans son coin.

## Hints

hint-looking = Recherche d’un indice
hint-close = Fermer l’indice
hint-technique = Indice : technique
hint-skip = Indice : passer
hint-where = Où chercher
hint-gives-digit = On y trouve un chiffre.
hint-rules-out = On y élimine des candidats.
hint-how = Comment ça marche ?
hint-applied = Appliqué : { $effects }.
hint-ruled-out = Candidats éliminés
hint-show-candidates = Voir tous les candidats
hint-marks-whole = Les notes en { $cells } montrent ce qui reste.
hint-marks-partial = Vos notes en { $cells } ne donnent pas tous les chiffres encore possibles.
hint-place = ligne { $row } colonne { $column }
hint-more-places = { $count } autres
hint-none = Aucune étape trouvée
    .clues = Cette grille n’a pas de solution. Un chiffre a peut-être été mal recopié.
    .marks = La grille a des solutions, mais les notes les excluent toutes.
    .techniques = Aucune des techniques choisies ne s’applique ici.
    .logic = La logique ne trouve plus rien. La grille a peut-être plusieurs solutions.
choose-techniques = Choisir les techniques
ask-marks = Vos notes sont-elles complètes ?
    .text = Si oui, un chiffre que vous avez omis compte comme éliminé.
    .yes = Oui, les utiliser
    .no = Non, de simples notes
pointing-this-cell = cette case
pointing-lettered-cell = { $letter }
reason = Le raisonnement
walk-through = Pas à pas
whole-step = Tout voir
part-next = Partie suivante
part-previous = Partie précédente
part-number = Partie { $number } sur { $count }

## Mistakes

mistakes-title =
    { $count ->
        [one] Une erreur
       *[other] { $count } erreurs
    }
mistakes-conflict-title = Un conflit
mistakes-wrong =
    { $count ->
        [one] Le chiffre en { $cells } est faux.
       *[other] Les chiffres en { $cells } sont faux.
    }
mistakes-conflicting = Les chiffres en { $cells } ne peuvent pas tous être justes.
mistakes-missing = Le bon chiffre manque dans vos notes en { $cells }.
mistakes-mending = La correction garde vos autres coups.
mistakes-go-back =
    { $count ->
        [one] Revenir avant l’erreur
       *[other] Revenir avant les erreurs
    }
mistakes-restore = Rétablir mes coups suivants
mended = Corrigé
    .text = Il ne reste aucune erreur, et vos autres coups sont conservés.
gone-back = Retour en arrière
    .before-mistake = Vous voici avant cette erreur.
    .all-right = Vous voici là où tout était juste.

## The finish

finish-title = C.Q.F.D.
finish-full = Cette grille est pleine et respecte toutes les règles.
finish-solved =
    { $hints ->
        [0] Résolue en { $time }, sans indice.
        [one] Résolue en { $time }, avec { $hints } indice.
       *[other] Résolue en { $time }, avec { $hints } indices.
    }
finish-solved-revealed = Résolue en { $time }, après avoir vu la solution.
finish-continued =
    { $hints ->
        [0] Terminée en { $time } depuis la position ouverte, sans indice.
        [one] Terminée en { $time } depuis la position ouverte, avec { $hints } indice.
       *[other] Terminée en { $time } depuis la position ouverte, avec { $hints } indices.
    }
finish-continued-revealed = Terminée en { $time } depuis la position ouverte, après avoir vu la solution.
finish-new-best = C’est votre record à ce niveau.
finish-best = Votre record est de { $time }.
streak =
    { $days ->
        [one] Votre série est de { $days } jour.
       *[other] Votre série est de { $days } jours.
    }
finish-known-rules = Seules les règles que connaît Sudoqed ont été vérifiées.
finish-needed = Notre solution utilise
finish-hinted = À travailler après vos indices
finish-share = Partager

## Copying clues

clues-start = Recopiez la grille
    .text = Tapez les chiffres ligne par ligne et passez les cases vides. Le curseur avance seul.
clues-scan = Scanner
clues-grid = Taille et règles
verdict-unique = Une seule solution
    .question = Chiffres superflus
verdict-multiple = Plusieurs solutions
    .question = Que manque-t-il ?
verdict-none = Aucune solution
    .question = Où est l’erreur ?
verdict-unknown = Pas encore connu
    .question = Chercher encore
not-known = Indéterminé
clues-freed = La dernière case n’avait pas de place jusqu’ici. Si elle a un chiffre sur votre feuille, tapez-le.
clues-keep-going = Continuez : il faut d’autres chiffres.
clues-maybe-missing = Un chiffre manque peut-être, ou est mal placé.
clues-ready = Prête à jouer.
clues-ready-at-level = Niveau { LOWER($level) }, prête à jouer.
clues-invented =
    { $count ->
        [one] Avec { $count } chiffre inventé, en jaune, ce n’est peut-être pas la grille recopiée.
       *[other] Avec { $count } chiffres inventés, en jaune, ce n’est peut-être pas la grille recopiée.
    }
clues-diagnosing = Examen de la grille
clues-yellow = Les chiffres en jaune font aussi partie du conflit.
clues-fixes = Corrections
clues-fixes-listed = Des corrections sont proposées.

## Make and print

workbench-title = Créer et imprimer
workbench-make = Créer les grilles
workbench-booklet = Livret
workbench-mine = Mes grilles
workbench-mine-counted = Mes grilles : { $count }
workbench-empty = Les grilles créées s’ajoutent ici : un même livret peut donc mêler niveaux et variantes.
workbench-list = Grilles
workbench-open = Ouvrir
workbench-untitled = Sudoku
workbench-remove = Retirer cette grille
workbench-remove-all = Tout retirer
workbench-removed =
    { $count ->
        [one] { $count } grille retirée.
       *[other] { $count } grilles retirées.
    }
workbench-puzzle-on-board = La grille affichée
workbench-step-on-board = L’étape affichée : { $name }
workbench-add = Ajouter à mes grilles
workbench-already-there = Elle y est déjà.
workbench-pdf = PDF à imprimer
workbench-svg = Image SVG

## The generator's options

workbench-options = Options des nouvelles grilles
workbench-count = Combien
workbench-any = Au choix
workbench-level = Niveau
workbench-technique = Technique requise
    .any = Au choix
workbench-technique-and-level = { $name } ({ $level })
workbench-symmetry = Symétrie
    .rotate-180 = Demi-tour
    .rotate-90 = Quart de tour
    .mirror = Gauche–droite
    .flip = Haut–bas
    .diagonal = Diagonale ╲
    .anti-diagonal = Diagonale ╱
    .double-mirror = Deux axes
    .full = Toutes
    .none = Aucune
workbench-clues = Chiffres donnés
    .number = Nombre
    .range = Fourchette
    .blank = % de vides
    .pattern = Motif
workbench-clue-count = Nombre de chiffres donnés
workbench-min-clues = Au moins
workbench-max-clues = Au plus
workbench-blanks = Pourcentage de cases vides
workbench-pattern = Motif des chiffres donnés
    .copy = Comme la grille affichée
    .clear = Effacer
workbench-more = Plus d’options
workbench-min-rating = Cote minimale
    .help = Échelle de Sukaku Explainer
workbench-max-rating = Cote maximale
workbench-seed = Graine
    .placeholder = Au hasard
    .help = Même graine, mêmes grilles
workbench-patience = Secondes par grille
    .placeholder = Par défaut
    .help = Ensuite, la plus proche est gardée
workbench-minimal = Minimale
    .help = Chaque chiffre donné est nécessaire
workbench-allow-multiple = Autoriser plusieurs solutions
    .help = Vide des cases sans vérifier

## Making puzzles

workbench-making = Création des grilles
workbench-progress = Grilles créées : { $made } sur { $count }
workbench-best = Meilleure grille : { $clues } chiffres donnés
workbench-best-rated = Meilleure grille : { $clues } chiffres donnés, cote { NUMBER($rating, minimumFractionDigits: 1) }
workbench-made =
    { $count ->
        [one] { $count } grille créée avec la graine { $seed }.
       *[other] { $count } grilles créées avec la graine { $seed }.
    }
workbench-stopped =
    { $made ->
        [one] Arrêt après { $made } grille sur { $count }.
       *[other] Arrêt après { $made } grilles sur { $count }.
    }
workbench-known = Vous en aviez déjà { $count }.
workbench-near-matches = Pour { $count }, seule une grille approchante a été trouvée à temps : l’écart est indiqué.

## Saving a file

workbench-save-title =
    { $count ->
        [one] Enregistrer { $count } grille
       *[other] Enregistrer { $count } grilles
    }
workbench-format = Format
    .pictures = Images SVG, en fichier zip
workbench-download = Télécharger
workbench-writing = Écriture du fichier
workbench-saved = { $name } enregistré.

## The booklet

workbench-booklet-title =
    { $count ->
        [one] Livret de { $count } grille
       *[other] Livret de { $count } grilles
    }
workbench-book-title = Titre
workbench-paper = Format du papier
    .letter = Lettre US (8,5 × 11 po)
    .other = Autre format
workbench-inches = { $width } × { $height } po
workbench-trim-size = Largeur et hauteur
    .help = Par exemple 170x240mm ou 5,5x8,5in
workbench-per-page = Grilles par page
workbench-solutions = Solutions à la fin
workbench-large-print = Gros caractères
workbench-book-options = Options pour un livre
workbench-title-page = Page de titre
workbench-subtitle = Sous-titre
workbench-author = Auteur
workbench-copyright = Mentions légales
    .help = Imprimées au dos de la page de titre
workbench-chapters = Un chapitre par niveau
workbench-rules-page = Une page de règles
    .help = Au lieu des règles sous chaque grille
workbench-puzzle-titles = Titres des grilles
workbench-margin = Marge
    .help = Par exemple 15mm ou 0,5in
workbench-gutter = Reliure
    .placeholder = Aucune
    .help = Ajoutée côté dos, par exemple 6mm
workbench-first-number = Premier numéro
workbench-answers-per-page = Solutions par page
    .placeholder = Jusqu’à 12
workbench-fonts = Vos propres polices
    .help = Fichiers TTF, OTF ou TTC, pour d’autres écritures ou un autre style. Ils restent sur cet appareil.
    .choose = Choisir des fichiers
    .remove = Retirer

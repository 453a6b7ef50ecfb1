## About a puzzle

about-share-detail = Un lien, du texte dans tout format ou une page à imprimer
about-edit = Modifier la grille
    .detail = Corriger une faute, ou voir les chiffres superflus
about-restart = Recommencer
    .detail = Grille et chrono à zéro. Cet essai reste enregistré
about-restarted = Votre dernier essai reste enregistré.
    .action = Y revenir
about-rating = Évaluation
about-scale = { NUMBER($rating, minimumFractionDigits: 1) } sur l’échelle de Sudoku Explainer

## Backups

backup-text = Un seul fichier contient vos parties, temps, leçons, dessins, grilles et réglages. L’importer complète ce qu’a l’appareil, sans rien remplacer.
backup-import = Importer
backup-added =
    { $added ->
        [one] { $added } élément ajouté
       *[other] { $added } éléments ajoutés
    } ; { $known ->
        [one] { $known } déjà présent
       *[other] { $known } déjà présents
    }.
backup-refused = La place manque pour { $count } de plus, qui ne dureront que le temps de cet onglet. Gardez le fichier.
backup-not-ours = Ce n’est pas une sauvegarde de Sudoqed. Pour ouvrir une grille, utilisez « Coller ou ouvrir ».
backup-later = Cette sauvegarde vient d’une version plus récente. Mettez la page à jour et réessayez.
backup-damaged = Cette sauvegarde est endommagée ou incomplète. Refaites-la sur l’autre appareil.

## Daily puzzles

daily-title = Grilles du jour
daily-today = Aujourd’hui, { $date }
daily-intro = Les six mêmes grilles pour tous. Résolvez-en une par jour pour faire une série.
daily-extend =
    Votre série est de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } ; la grille du jour la prolongerait.
daily-start = Résolvez la grille du jour pour lancer une série.
daily-longest =
    Votre plus longue : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
times = Vos parties classiques en 9×9. Seuls comptent les temps sans aide.
    .solved = Résolues
    .best = Record
    .usual = Médiane
calendar-first-weekday = 1
calendar-next = Mois suivant
calendar-previous = Mois précédent
calendar-solved = résolue
calendar-begun = commencée

## New puzzles

level = Niveau
new-daily = Du jour
new-paper = Recopier
new-open = Coller
new-scan = Scanner
new-generate = Créer
new-making = Création de votre grille
new-any-level = Accepter tout niveau
size-usual = Courantes
size-other = Autres
boxes = Blocs
box-shape = { $tall } de haut, { $wide } de large
variants-usual = Variantes
variants-more = Autres règles
variants-add = Thermomètre, flèche…
remove-named = Supprimer : { $name }
grid-houses = Zones supplémentaires
grid-title = Titre
grid-draw = Dessiner des règles
use-these = Valider

## Saved games

game-solved = Résolue en { $time }
game-entering = Saisie en cours
game-filled = Remplie à { $percent } % en { $time }
game-not-started = Pas commencée
game-damaged = Cette partie est endommagée et n’a pas pu être ouverte.
games-removed =
    { $count ->
        [one] { $count } partie supprimée.
       *[other] { $count } parties supprimées.
    }
games-unreadable =
    { $count ->
        [one] { $count } partie est illisible : endommagée, ou issue d’une version plus récente.
       *[other] { $count } parties sont illisibles : endommagées, ou issues d’une version plus récente.
    }
games-save-copy = Enregistrer une copie
games-discard = Supprimer
games-remove-solved = Supprimer les parties résolues

## Opening text and files

open-prompt = Collez une grille, ou déposez un fichier ici
open-placeholder =
    81 chiffres, des lignes,
    des candidats, un lien, des
    cellules de tableur…
open-confirm = Ouvrir
open-file = Choisir un fichier
open-reading = Lecture
open-recognised = Format reconnu : { $summary }.
open-where = Voir l’endroit
open-more-errors =
    { $count ->
        [one] { $count } autre n’a pas pu être lue.
       *[other] { $count } autres n’ont pas pu être lues.
    }
open-too-large = { $name } dépasse { $megabytes } Mo. Ouvrez-en une partie, ou utilisez la ligne de commande.
picker = Grilles
picker-search = Aller à un numéro de 1 à { $count }, ou à un titre
picker-number = Grille { $number }
picker-none = Aucune grille n’a ce numéro ou ce titre.

## Sharing

share-format = Format
share-progress = Avec ma progression
share-text = La grille en texte
share-send = Envoyer
format-link = Lien
format-sudokupad = Lien SudokuPad
format-fpuzzles = Lien f-puzzles
format-line = Une ligne
format-sdm = Lignes de chiffres (.sdm)
format-rows = Lignes
format-grid = Grille encadrée
format-pencil-marks = Grille de candidats
format-csv = Tableur (CSV)
format-sdk = SadMan (.sdk)
format-sukaku = Sukaku
format-hodoku = Ligne HoDoKu
format-opensudoku = OpenSudoku
format-solo = Identifiant Solo
format-sudokuwiki = SudokuWiki
format-notation = Notation, avec toutes les règles
format-json = JSON

## Settings

setting-language = Langue
    .browser = Celle du navigateur
setting-theme = Thème
    .system = Automatique
    .light = Clair
    .dark = Sombre
setting-errors = Signaler en jouant
    .clashes = Doublons
    .mistakes = Toute erreur
    .none = Rien
setting-highlight = Surbrillance
    .all = Chiffre et zones
    .digit = Chiffre seul
    .none = Aucune
setting-entry = Pour saisir un chiffre, choisir
    .cell-first = La case d’abord
    .digit-first = Le chiffre d’abord
setting-symbols = Symboles : lettres après 9, formes jusqu’à 6×6
    .auto = D’origine
    .numbers = Nombres
    .letters = Lettres
    .shapes = Formes
setting-all-tools = Notes de coin, notes centrales et couleurs
setting-pointing = Les indices disent « cette case », pas r4c3
setting-contrast = Contraste élevé
setting-counts = Compter les chiffres restants
setting-timer = Afficher le chrono
techniques = Techniques
    .detail = Celles qu’utilisent les indices et « Solution », et leur ordre
techniques-moved = { $name } est en position { $number }.
techniques-sooner = Essayer { $name } plus tôt
techniques-later = Essayer { $name } plus tard
techniques-preset = Présélection
    .choose = Choisir…
    .all = Toutes
    .up-to = Jusqu’à { LOWER($level) }
techniques-uniqueness = Utiliser l’unicité
    .help = Étapes qui supposent une solution unique
techniques-order = Elles sont essayées de haut en bas, en repartant du haut après chaque étape.
techniques-none = Choisissez au moins une technique.

## Help

help-rules = Remplissez la grille pour que chaque ligne, colonne et bloc contienne une fois chaque chiffre. « r3c2 » désigne la ligne 3, colonne 2. Faites glisser, ou appuyez longuement, pour sélectionner plusieurs cases.
help-hints = « Indice » n’en dit pas plus que vous ne voulez : où chercher, puis la technique, puis le raisonnement. Une erreur est signalée d’abord, et se corrige sans perdre vos autres coups. « Solution » montre toutes les étapes sans toucher à votre partie.
help-saving = Les parties sont enregistrées au fur et à mesure dans ce navigateur. Rien n’est envoyé, et tout fonctionne hors ligne.
help-move = Se déplacer. Avec Maj, sélectionner plus de cases
    .keys = Flèches
help-scatter = Choisir des cases éparses
    .keys = Ctrl + flèches, Entrée
help-digit = Saisir un chiffre. Sur les grandes grilles, taper les deux chiffres ou la lettre
    .keys = 1 à 9
help-corner = Note de coin. Sur un clavier AZERTY, après avoir tapé un chiffre sans Maj
    .keys = Maj + chiffre
help-centre = Note centrale
    .keys = Ctrl ou Alt + chiffre
help-colour = Couleur
    .keys = Ctrl + Maj + chiffre
help-tool = Choisir chiffres, notes de coin, notes centrales ou couleurs
    .keys = Z X C V, ou Espace
help-erase = Effacer
    .keys = Suppr
help-shift = En recopiant, insérer une case vide ou en retirer une
    .keys = Inser, Maj + Suppr
help-undo = Annuler, rétablir
    .keys = Ctrl + Z, Ctrl + Y
help-hint = Indice, et encore pour la suite. Alt + H si les lettres sont des chiffres
    .keys = H
help-pause = Pause
    .keys = P
help-hear = Écouter la ligne, la colonne ou le bloc
    .keys = Alt + R, C, B
help-zoom = Zoom
    .keys = + et −
help-paste = Ouvrir la grille du presse-papiers
    .keys = Ctrl + V

## Choosing a picture

scan-intro = Utilisez une photo ou une capture d’un sudoku 9×9, 6×6 ou 4×4, où toute la grille est visible.
scan-camera = Prendre une photo
scan-choose = Choisir une image
scan-drop = Ou déposez-en ou collez-en une ici.
scan-private = Elle est lue sur cet appareil, et n’est envoyée nulle part.
scan-last = Revenir à la dernière image
scan-another = Autre image
scan-reading = Lecture de l’image
scan-not-a-picture = Ce n’était pas une image. Pour du texte, fermez cette fenêtre et collez-le à nouveau.
scan-unreadable = L’image est endommagée, incomplète, de plus de 64 mégapixels, ou d’un type que ce navigateur ne sait pas afficher.

## Placing the corners

scan-no-grid = Aucune grille trouvée. Faites glisser chaque anneau sur un de ses coins.
scan-drag = Faites glisser chaque anneau sur un coin de la grille.
scan-bad-corners = Les quatre coins doivent faire le tour de la grille dans l’ordre, sans que les traits se croisent.
scan-picture = L’image
scan-corner =
    .first = Premier coin : déplacez-le avec les flèches
    .second = Deuxième coin : déplacez-le avec les flèches
    .third = Troisième coin : déplacez-le avec les flèches
    .fourth = Quatrième coin : déplacez-le avec les flèches
scan-read = Lire
scan-move-corners = Déplacer les coins

## Checking what was read

scan-board = Ce qui a été lu
scan-straightened = L’image, redressée
scan-close-up = Cette case dans l’image
scan-blank = Vide
scan-kind = Le chiffre est
    .clue = Donné
    .entry = De moi
scan-keep = Garder
scan-doubts =
    Comparez { $count ->
        [one] { $count } case marquée
       *[other] { $count } cases marquées
    } à l’image.
scan-verdict =
    .unique = Une seule solution.
    .multiple = Plusieurs solutions : un chiffre manque peut-être, ou la grille a d’autres règles.
    .none = Aucune solution : un chiffre est peut-être mal lu, ou la grille a d’autres règles.
    .unknown = On ne sait pas encore si la solution est unique.
scan-diagnose = Examiner

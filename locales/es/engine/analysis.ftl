## Reasons for a level

reason-unknown-rules = Su nivel depende de reglas que Sudoqed no conoce.
reason-no-solution = No tiene solución, así que no tiene nivel.
reason-several-solutions = Tiene más de una solución, así que la lógica no puede terminarlo.
reason-no-time-for-level = Tiene una sola solución, pero se acabó el tiempo antes de hallar su nivel.
reason-no-time = Se acabó el tiempo antes de saber si tiene solución única.
reason-full = La cuadrícula ya está llena.
reason-very-easy = Basta con los únicos, y en casi cada jugada hay varios fáciles.
reason-easy-constraints = Basta con los únicos y con mirar qué encaja en cada restricción.
reason-easy-cages = Basta con los únicos y las combinaciones de las jaulas.
reason-easy = Basta con los únicos, pero a veces hay pocos o cuesta verlos.
reason-medium = No basta con los únicos. Dando siempre el paso más fácil, hace falta: { $techniques }.
reason-hard = No basta con intersecciones, pares y tríos. Dando siempre el paso más fácil, hace falta: { $techniques }.
reason-expert = No basta con peces, wings y rectángulos. Dando siempre el paso más fácil, hace falta: { $techniques }.
reason-extreme = Las técnicas de experto se agotan con { $count } casillas aún vacías: hacen falta patrones exóticos, cadenas forzadas o redes.

## A chain that a player has drawn

judge-mistake = La cuadrícula tiene un error, así que ninguna cadena es fiable.
judge-no-solution = Este sudoku no tiene solución.
judge-off-grid = La cuadrícula no tiene una casilla { $cell } con un número { $digit }.
judge-no-candidate = { $cell } no tiene el candidato { $digit }.
judge-link-to-itself = Un enlace no puede unir { $end } consigo mismo.
judge-no-link =
    { $strong ->
        [yes] No hay enlace fuerte entre { $one } y { $other }: { $reason }.
       *[no] No hay enlace débil entre { $one } y { $other }: { $reason }.
    }
judge-ends-unrelated = un enlace une dos números de una casilla, o dos sitios de un número
judge-ends-unseen = las casillas no se ven, así que ambos podrían ser ciertos
judge-ends-in-no-house = las casillas no comparten unidad, así que ambos podrían ser falsos
judge-other-places = el { $digit } de su { $kind } también podría estar en { $cells }, así que ambos podrían ser falsos
judge-other-digits = la casilla también podría ser { $digits }, así que ambos podrían ser falsos
judge-fork = Tres enlaces se juntan en { $end }, pero una cadena no se ramifica.
judge-not-joined = El enlace entre { $one } y { $other } no está unido al primer enlace.
judge-out-of-turn = Uno de cada dos enlaces debe ser fuerte, y el que une { $one } y { $other } es débil.
judge-draw-strong = En realidad es fuerte, así que dibújalo así.
judge-both-false = Sus dos extremos podrían ser falsos.
judge-no-strong-link = Una cadena necesita un enlace fuerte.
judge-idle-loop = El ciclo es correcto, pero sus enlaces débiles no tienen ningún otro candidato que eliminar.
judge-idle-chain = La cadena es correcta: { $one } o { $other } es cierto. Pero ningún candidato choca con ambos.

## Forum posts

forum-with-fins = { $pattern }, aletas { $fins }
forum-singles =
    { $count ->
        [one] { $count } único: { $effects }
       *[other] { $count } únicos: { $effects }
    }
forum-singles-to-end = { $count } únicos hasta el final

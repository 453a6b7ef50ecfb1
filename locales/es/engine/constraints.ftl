## Lines

kind-thermo = Termómetro
    .rule = Los números crecen a lo largo de un termómetro, desde su bulbo.
    .mention = { el } termómetro de { $first }
    .statement = Los números crecen a lo largo del termómetro, de { $first } a { $last }.
    .opening = { $one } ocupa el puesto { $place } en un termómetro de { count-in-words } casillas, así que está entre { $least } y { $most }.
kind-slow-thermo = Termómetro lento
    .rule = Los números crecen o se mantienen a lo largo de un termómetro lento, desde su bulbo.
    .mention = { el } termómetro lento de { $first }
    .statement = Los números nunca bajan a lo largo del termómetro lento, de { $first } a { $last }.
kind-arrow = Flecha
    .rule = Los números a lo largo de una flecha suman el número de su círculo.
    .mention = { la } flecha de { $first }
    .statement = La flecha que pasa por { $cells } suma el número de { $bulb }.
    .bulb = Casillas del círculo
kind-double-arrow = Flecha doble
    .rule = Los números a lo largo de una flecha doble suman lo mismo que los dos de sus círculos.
    .mention = { la } flecha doble de { $first }
    .statement = Los números a lo largo de la flecha doble suman lo mismo que sus extremos, { $first } y { $last }.
kind-whisper = Línea de susurro
    .rule = Los vecinos en una línea de susurro difieren en { $value } o más.
    .mention = { la } línea de susurro de { $first }
    .statement = En la línea de susurro de { $first } a { $last }, los vecinos difieren en { $value } o más.
    .opening =
        { COUNT($lost) ->
            [one] { $lost } no puede estar en una línea de susurro, por falta de un vecino a { $value } o más de distancia.
           *[other] { $lost } no pueden estar en una línea de susurro, por falta de un vecino a { $value } o más de distancia.
        }
    .value = Diferencia mínima
kind-renban = Renban
    .rule = Una línea renban contiene una serie de números consecutivos, en cualquier orden.
    .mention = { la } línea renban de { $first }
    .statement = La línea renban de { $first } a { $last } contiene una serie de números consecutivos.
kind-nabner = Nabner
    .rule = En una línea nabner no hay dos números iguales ni consecutivos.
    .mention = { la } línea nabner de { $first }
    .statement = En la línea nabner de { $first } a { $last } no hay dos números iguales ni consecutivos.
kind-region-sum = Suma por región
    .rule = Los bordes de las cajas o regiones cortan una línea de suma por región en tramos de igual suma.
    .mention = { la } línea de suma por región de { $first }
    .statement = La línea de suma por región de { $first } a { $last } suma lo mismo en cada paso por una región.
kind-palindrome = Palíndromo
    .rule = Una línea palíndromo se lee igual desde ambos extremos.
    .mention = { el } palíndromo de { $first }
    .statement = El palíndromo de { $first } a { $last } se lee igual desde ambos extremos.
    .part-mention = { el } par de palíndromo { $one }–{ $other }
    .part-statement = { $one } y { $other } son simétricas en un palíndromo, así que llevan el mismo número.
kind-zipper = Cremallera
    .rule = Los números a igual distancia del centro de una cremallera tienen una misma suma, que es el número central si lo hay.
    .mention = { la } cremallera de { $first }
    .statement = En la cremallera de { $first } a { $last }, los pares simétricos tienen una misma suma, igual que el número central si lo hay.
kind-between = Línea intermedia
    .rule = Los números a lo largo de una línea intermedia están estrictamente entre los de sus dos círculos.
    .mention = { la } línea intermedia de { $first }
    .statement = Los números a lo largo de la línea intermedia están estrictamente entre sus extremos, { $first } y { $last }.
    .opening =
        { COUNT($lost) ->
            [one] { $lost } no puede estar a lo largo de una línea intermedia, que necesita un extremo menor y otro mayor.
           *[other] { $lost } no pueden estar a lo largo de una línea intermedia, que necesita un extremo menor y otro mayor.
        }
kind-lockout = Línea de exclusión
    .rule = Los rombos de una línea de exclusión difieren en { $value } o más, y sus demás números quedan fuera de ese intervalo.
    .mention = { la } línea de exclusión de { $first }
    .statement = Los extremos de la línea de exclusión, { $first } y { $last }, difieren en { $value } o más, y sus demás números quedan fuera de ese intervalo.
    .value = Diferencia mínima de los extremos
kind-entropic = Línea entrópica
    .rule = Tres casillas seguidas de una línea entrópica llevan un número del tercio bajo, otro del medio y otro del alto.
    .mention = { la } línea entrópica de { $first }
    .statement = Los números bajos, medios y altos se turnan en la línea entrópica de { $first } a { $last }.
kind-modular = Línea modular
    .rule = { $value } casillas seguidas de una línea modular dan restos distintos al dividirlas entre { $value }.
    .mention = { la } línea modular de { $first }
    .statement = Los restos entre { $value } se turnan en la línea modular de { $first } a { $last }.
    .value = Divisor

## Marks between two cells

kind-difference = Punto blanco
    .rule = Los números unidos por un punto blanco difieren en 1, o en el número del punto.
    .mention = { el } punto blanco { $first }–{ $last }
    .statement = Un punto blanco une { $first } y { $last }, así que difieren en { $value }.
    .opening =
        { COUNT($lost) ->
            [one] { $lost } no puede estar en un punto blanco así, por falta de un número a { $value } de distancia.
           *[other] { $lost } no pueden estar en un punto blanco así, por falta de un número a { $value } de distancia.
        }
    .value = Diferencia
kind-ratio = Punto negro
    .rule = De dos números unidos por un punto negro, uno es el doble del otro, o tantas veces como diga el punto.
    .mention = { el } punto negro { $first }–{ $last }
    .statement = Un punto negro une { $first } y { $last }, así que un número es { $value } veces el otro.
    .opening =
        { COUNT($lost) ->
            [one] { $lost } no puede estar en un punto negro, donde un número es { $value } veces el otro.
           *[other] { $lost } no pueden estar en un punto negro, donde un número es { $value } veces el otro.
        }
    .value = Razón
kind-xv = XV
    .rule = Los números unidos por una X suman 10; por una V, 5; y por un número, ese número.
    .mention = { la } suma de { $value } en { $first }–{ $last }
    .statement = La marca entre { $first } y { $last } indica que suman { $value }.
    .value = Suma
kind-greater-than = Mayor que
    .rule = Un signo de desigualdad entre dos casillas apunta al número menor.
    .mention = { el } signo { $first } > { $last }
    .statement = El signo indica que { $first } es mayor que { $last }.
kind-negative = Todos los puntos blancos dados
    .rule = Dos números contiguos sin punto entre ellos nunca difieren en { $value }.
    .mention = { la } regla de todos los puntos blancos dados
    .part-mention = { la } falta de punto en { $one }–{ $other }
    .part-statement = Ningún punto une { $one } y { $other }, así que no difieren en { $value }.
    .value = Diferencia
kind-negative-ratio = Todos los puntos negros dados
    .rule = De dos números contiguos sin punto entre ellos, ninguno es { $value } veces el otro.
    .mention = { la } regla de todos los puntos negros dados
    .part-mention = { kind-negative.part-mention }
    .part-statement = Ningún punto une { $one } y { $other }, así que ningún número es { $value } veces el otro.
    .value = Razón
kind-negative-xv = Todas las sumas dadas
    .rule = Dos números contiguos sin X ni V entre ellos nunca suman { $value }.
    .mention = { la } regla de todas las sumas de { $value } dadas
    .part-mention = { la } falta de X o V en { $one }–{ $other }
    .part-statement = Ninguna X ni V une { $one } y { $other }, así que no suman { $value }.
    .value = Suma

## Marks in cells

kind-odd = Impar
    .rule = Una casilla con un círculo gris lleva un número impar.
    .mention = { la } marca de impar de { $first }
    .statement = Un círculo gris exige un número impar en { $cells }.
    .part-mention = { el } círculo gris de { $one }
    .part-statement = { $one } tiene un círculo gris, así que es impar.
    .opening = Una casilla con un círculo gris es impar.
kind-even = Par
    .rule = Una casilla con un cuadrado gris lleva un número par.
    .mention = { la } marca de par de { $first }
    .statement = Un cuadrado gris exige un número par en { $cells }.
    .part-mention = { el } cuadrado gris de { $one }
    .part-statement = { $one } tiene un cuadrado gris, así que es par.
    .opening = Una casilla con un cuadrado gris es par.
kind-minimum = Mínimo
    .rule = Una casilla es menor que cada vecina del lado en que su ángulo apunta hacia dentro.
    .mention = { el } mínimo de { $first }
    .statement = El mínimo de { $cells } es menor que cada casilla vecina.
    .part-mention = { el } mínimo { $one } junto a { $other }
    .part-statement = { $one } es un mínimo, así que es menor que { $other }.
kind-maximum = Máximo
    .rule = Una casilla es mayor que cada vecina del lado en que su ángulo apunta hacia fuera.
    .mention = { el } máximo de { $first }
    .statement = El máximo de { $cells } es mayor que cada casilla vecina.
    .part-mention = { el } máximo { $one } junto a { $other }
    .part-statement = { $one } es un máximo, así que es mayor que { $other }.
kind-quadruple = Cuádruple
    .rule = Los números de un círculo sobre una esquina están todos en las casillas que lo rodean.
    .mention = { el } cuádruple de { $first }
    .statement = El cuádruple coloca { $digits } entre { $cells }.
    .digits = Números
kind-clone = Clon
    .rule = Las figuras sombreadas con la misma letra llevan los mismos números en los mismos sitios.
    .mention = { el } clon de { $first }
    .statement = Los números de { $cells } se repiten, en orden, en { $copy }.
    .part-mention = { el } par de clones { $one }–{ $other }
    .part-statement = { $other } es el clon de { $one }, así que llevan el mismo número.
    .copy = La copia
kind-distinct = Jaula sin suma
    .rule = Ningún número se repite en una jaula.
    .mention = { la } jaula de { $first }
    .statement = Ningún número se repite en la jaula de { $cells }.
kind-extra-region = Región extra
    .rule = Una región sombreada contiene cada número una vez.
    .mention = { la } región extra de { $first }
    .statement = La región extra de { $cells } contiene cada número una vez.
kind-indexer = Índice de columna
    .rule = El número de una casilla marcada con C indica en qué columna de su fila está el número de su propia columna.
    .mention = { el } índice de columna de { $first }
    .part-mention = { el } índice { $one }
    .part-statement = { $one } indica en qué columna de su fila está el { $column }.
kind-row-indexer = Índice de fila
    .rule = El número de una casilla marcada con R indica en qué fila de su columna está el número de su propia fila.
    .mention = { el } índice de fila de { $first }
    .part-mention = { el } índice { $one }
    .part-statement = { $one } indica en qué fila de su columna está el { $row }.

## Clues outside the grid

kind-little-killer = Pequeño killer
    .rule = Un número con una flecha oblicua es la suma de la diagonal que señala, donde los números pueden repetirse.
    .mention = { la } diagonal de suma { $value } desde { $first }
    .statement = La diagonal de { $first } a { $last } suma { $value }.
    .value = Suma
kind-sandwich = Sándwich
    .rule = Un número sin más junto a una fila o columna es la suma de los números entre su { $lowest } y su { $highest }.
    .mention = { el } sándwich { CASE($line, "de") }
    .statement = En { $line }, los números entre el { $lowest } y el { $highest } suman { $value }.
    .value = Suma
kind-x-sum = Suma X
    .rule = Un número en un círculo junto a una fila o columna es la suma de sus X primeros números, donde X es el primero de ellos.
    .mention = { la } suma X de { $first }
    .statement = En { $line }, tantos números como indica { $first }, contados desde ahí, suman { $value }.
    .value = Suma
kind-skyscraper = Rascacielos
    .rule = Un número en un recuadro junto a una fila o columna cuenta los números mayores que todos los anteriores.
    .mention = { la } indicación de rascacielos de { $first }
    .statement = En { $line }, donde los números altos tapan a los más bajos, el total visible desde { $first } es { $value }.
    .value = Rascacielos visibles

## Rules of the whole grid

kind-anti-knight = Anticaballo
    .rule = Las casillas a un salto de caballo llevan números distintos.
    .mention = { la } regla anticaballo
    .part-mention = { el } salto de caballo { $one }–{ $other }
    .part-statement = { $one } y { $other } están a un salto de caballo, así que sus números son distintos.
kind-anti-king = Antirrey
    .rule = Las casillas que se tocan, aunque sea por una esquina, llevan números distintos.
    .mention = { la } regla antirrey
    .part-mention = { el } paso de rey { $one }–{ $other }
    .part-statement = { $one } y { $other } están a un paso de rey, así que sus números son distintos.
kind-non-consecutive = No consecutivo
    .rule = Dos números contiguos nunca son consecutivos.
    .mention = { la } regla de no consecutivos
    .part-mention = { el } par no consecutivo { $one }–{ $other }
    .part-statement = { $one } y { $other } son contiguas, así que sus números no son consecutivos.
kind-disjoint-groups = Grupos disjuntos
    .rule = Las casillas que ocupan el mismo lugar en sus cajas llevan números distintos.
    .mention = { la } regla de los grupos disjuntos
kind-rising-diagonal = Diagonal ascendente
    .rule = Ningún número se repite en la diagonal de abajo a la izquierda a arriba a la derecha.
    .mention = { la } diagonal ascendente
kind-falling-diagonal = Diagonal descendente
    .rule = Ningún número se repite en la diagonal de arriba a la izquierda a abajo a la derecha.
    .mention = { la } diagonal descendente

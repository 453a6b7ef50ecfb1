## The list of lessons

learn-intro = Cada lección muestra una familia de técnicas en un sudoku real, y luego te deja encontrarlas a ti.
learn-drills-done =
    { $count ->
        [one] { $count } ejercicio hecho
       *[other] { $count } ejercicios hechos
    }
learn-read = Leída
learn-next = Siguiente
learn-done = Hecha
learn-variant = Variante
learn-all = Todas las lecciones
learn-next-lesson = Siguiente lección
first-lesson = Las reglas
    .gist = Tu primer sudoku, en un minuto
    .row = Cada fila tiene cada número una vez: aquí, 1, 2, 3 y 4. ¿Cuál falta en la fila amarilla?
    .column = Cada columna también tiene cada número una vez. ¿Cuál falta en la columna amarilla?
    .box = Y cada caja, entre líneas gruesas, también. ¿Cuál falta en la caja amarilla?
    .rest = Esas son todas las reglas. Toca cada casilla vacía y rellénala igual. Nunca hace falta adivinar.
    .end = Has resuelto un sudoku. Uno de 9×9 es igual, con los números del 1 al 9.
    .wrong = Ese número no encaja. Mira su fila, su columna y su caja, y prueba con otro.

## A lesson and its drills

study-lesson = Lección
study-rule = Regla
study-technique = Técnica
study-spotting = Cómo verlo
study-another = Otro ejemplo
study-practise = Practicar
study-next-drill = Otro ejercicio
study-find = Busca: { $technique }
study-easier-steps = También hay pasos más fáciles; ignóralos.
study-select-first = Toca primero las casillas, o selecciónalas con Espacio.
study-show = Ver
study-check = Revisar
study-nudge = Pista
study-finding = Buscando un sudoku
study-rare = La técnica «{ $technique }» es rara, y no apareció ningún sudoku que la necesite. Vuelve a intentarlo.
study-parts = Síguelo en { $count } partes
study-part = { $number } de { $count }. { $caption }
judge-right = Correcto.
judge-many-cells = { $count } de tus casillas
judge-no-effect = «{ $technique }» no hace nada en { $cells }.
judge-extra-cells = El patrón está ahí, pero no usa { $cells }.
judge-other-technique = Esas casillas sí dan un paso, pero es «{ $other }», no «{ $technique }».
judge-no-pattern = Eso no es el patrón «{ $technique }», o no elimina nada.
judge-near =
    Casi: el patrón más cercano necesita { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } más.
judge-near-with-extra =
    Casi: el patrón más cercano necesita { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } más, y no usa { $cells }.

## Families of techniques

lesson-singles = Únicos
    .gist = Un solo sitio para un número, o un solo número para una casilla
    .why = Cada fila, columna y caja (una unidad) tiene cada número una vez. Si a un número le queda un solo sitio en una unidad, va ahí; y si a una casilla le queda un solo número, es ese. Los números pequeños son los candidatos: los que aún caben en la casilla.
    .how = Elige un número que ya aparezca muchas veces y sigue sus filas y columnas hasta una caja donde falte. Cuando eso se agote, prueba las casillas con la fila, la columna y la caja más llenas.
    .task = Marca una casilla que se resuelva así.
lesson-intersections = Intersecciones
    .gist = Un número confinado donde se cruzan dos unidades
    .why = Si todos los sitios de un número en una unidad están también en otra, el número tiene que ir en el cruce. Quizá aún no sepas en qué casilla, pero el resto de la segunda unidad no puede tenerlo.
    .how = Toma un número y una caja cada vez. ¿Están alineados sus dos o tres sitios? Haz luego lo mismo en cada fila y columna: ¿quedan sus sitios dentro de una sola caja?
    .task = Marca las casillas del cruce donde puede ir el número.
lesson-subsets = Subconjuntos
    .gist = Tantas casillas como números
    .why = Dos casillas de una unidad con solo dos números entre ambas usan los dos, y las demás casillas de la unidad los pierden: un par desnudo. Dos números que solo caben en las mismas dos casillas las llenan, y esas casillas pierden todo lo demás: un par oculto. Con tres y cuatro es igual.
    .how = Para los desnudos, compara las casillas con pocos candidatos. Ninguna necesita todos los números: 12, 23 y 13 forman un trío. Para los ocultos, mira los números con pocos sitios en la unidad.
    .task = Marca las casillas del conjunto.
lesson-fish = Peces
    .gist = Un número de varias filas, confinado en otras tantas columnas
    .why = Dos filas necesitan un número y solo lo admiten en las mismas dos columnas. Caiga como caiga, gastan ese número en ambas columnas, y ninguna otra casilla de ellas puede tenerlo. Vale igual con tres o cuatro líneas, y cambiando filas por columnas. Un candidato suelto, una aleta, limita el efecto a las casillas que también lo ven.
    .how = Mira un solo número. Apunta las filas donde tiene dos o tres sitios y compara sus columnas. Luego prueba al revés.
    .task = Marca todos los sitios del número en las líneas que lo confinan, y las aletas que haya.
lesson-one-digit = Patrones de un número
    .gist = Rascacielos, cometas y coloreado
    .why = Si un número tiene solo dos sitios en una unidad, va en uno de ellos: un enlace fuerte. Toma dos enlaces así, con un extremo de cada uno en la misma unidad. Esos dos extremos no pueden llevar ambos el número, así que lo lleva uno de los extremos lejanos, y toda casilla que vea los dos lo pierde.
    .how = Para un número, localiza cada unidad donde tenga justo dos sitios. Busca dos de esos pares que se toquen, y mira qué ven a la vez sus extremos libres.
    .task = Marca las casillas de los extremos de cada enlace.
lesson-wings = Alas (wings)
    .gist = Unas pocas casillas, una de las cuales lleva cierto número
    .why = Una casilla pivote es x o y. Una casilla que ve es x o z, y otra es y o z. Sea cual sea el pivote, una de las dos será z, así que toda casilla que vea ambas pierde z. Las demás alas varían el pivote y acaban igual.
    .how = Empieza por las casillas con dos candidatos. Prueba cada una como pivote y busca, entre las que ve, dos que compartan un tercer número.
    .task = Marca las casillas del ala: sus puntas y lo que las une.
lesson-uniqueness = Unicidad
    .gist = Patrones que darían una segunda solución
    .why = Si cuatro casillas de dos filas, dos columnas y dos cajas tuvieran solo los mismos dos números, podrían intercambiarse y el sudoku tendría dos soluciones. Uno bien hecho tiene una, así que algún otro candidato de esas casillas es verdadero.
    .how = Busca dos casillas de una línea con los mismos dos candidatos, y mira las dos que cerrarían el rectángulo. ¿Qué candidatos tienen de más? No lo uses nunca en un sudoku que pueda tener varias soluciones.
    .task = Marca las casillas cuyos números podrían intercambiarse, y las demás que use el razonamiento.
lesson-chains = Cadenas
    .gist = Enlaces fuertes y débiles alternados
    .why = Un enlace fuerte (flecha continua) dice: si esto es falso, aquello es verdadero. Uno débil (discontinua) dice: si esto es verdadero, aquello es falso. Síguelos alternando, de un enlace fuerte a otro fuerte, y uno de los dos extremos de la cadena será verdadero. Lo que choque con ambos se elimina.
    .how = Las casillas con dos candidatos y los números con dos sitios en una unidad dan enlaces fuertes. Supón que un extremo es falso y sigue las consecuencias, atento a un número que resulte verdadero a la vista del inicio.
    .task = Marca todas las casillas por las que pasa la cadena.
lesson-almost-locked-sets = Conjuntos casi cerrados
    .gist = Casillas con un número de más
    .why = Unas casillas de una unidad con un candidato más que casillas están casi cerradas: quita cualquier número y todos los demás tienen que aparecer. Si dos conjuntos así comparten un número que solo uno puede tener, el otro queda cerrado. Un segundo número común estará entonces en uno o en otro, y las casillas que vean todos sus sitios lo pierden.
    .how = Una casilla con dos candidatos es el menor de estos conjuntos. Empieza por una y busca en las unidades cercanas dos o tres casillas que compartan sus dos números.
    .task = Marca las casillas de cada conjunto.
lesson-sums = Sumas del killer
    .gist = Combinaciones y regla del 45
    .why = Los números de una jaula son distintos y dan su suma, así que solo encajan algunas combinaciones: 4 en dos casillas es 1 y 3. Cada unidad de un 9×9 suma 45, de modo que las jaulas que casi la llenan revelan el total de las casillas que quedan dentro o que sobresalen.
    .how = Empieza por las sumas muy pequeñas y muy grandes; selecciona una jaula para ver sus combinaciones. Luego suma las jaulas de cada fila, columna y caja.
    .task = Marca una casilla que se resuelva así, o que pierda un candidato.
lesson-constraints = Reglas de variantes
    .gist = Termómetros, flechas y demás
    .why = Una regla de variante solo permite algunas formas de llenar sus casillas. Un candidato que no está en ninguna se elimina, y un número que está en todas tiene que ir ahí.
    .how = Empieza por lo que una regla prohíbe en la cuadrícula vacía, como un número bajo al final de un termómetro largo. Luego vuelve a mirarla cada vez que cambie una de sus casillas.
    .task = Marca una casilla que se resuelva así, o que pierda un candidato.
lesson-exotic = Patrones exóticos
    .gist = Ciclos SK, exocets y tridagones, para los sudokus más duros
    .why = Dieciséis casillas forman un anillo por cuatro cajas, de dos en dos en una fila, una caja, una columna y otra caja. Cada una de esas ocho unidades solo puede darles dos números, una vez cada uno: dieciséis números para dieciséis casillas. Así que se usan todos, y el resto de cada unidad pierde sus dos.
    .how = Busca cuatro números dados en las esquinas de un rectángulo, en cuatro cajas, cada uno con casillas vacías al lado en su fila y su columna. Mira luego si cada par de casillas comparte dos números con el siguiente, en toda la vuelta.
    .task = Marca las casillas del anillo.
lesson-last-resorts = Cadenas y redes forzadas
    .gist = Seguir una suposición hasta el final
    .why = Supón que un candidato es verdadero y sigue las consecuencias. Si dejan una casilla sin número, o un número sin sitio, era falso. O prueba uno a uno los candidatos de una casilla: lo que salga de todos es seguro.
    .how = Resérvalas para cuando nada más funcione. Empieza donde haya pocas opciones y muchos enlaces fuertes, y ve anotando las consecuencias.
    .task = Marca una casilla que se resuelva así, o que pierda un candidato.

## Where a technique differs from its family's lesson

own-common-peer =
    .task = Marca todos los sitios del número en su unidad.
own-law-of-leftovers =
    .task = Marca una casilla sobrante que pierda un candidato.
own-bug =
    .task = Marca una casilla que se resuelva así, o que pierda un candidato.
own-fireworks =
    .why = Una fila y una columna se cruzan en una caja, y cada una tiene un solo sitio para un número fuera de ella. La caja solo puede servir a ambas en la casilla del cruce. Así que el número va ahí o en una de las dos casillas exteriores. Si eso vale para tres números y las mismas tres casillas, las llenan, como un trío oculto doblado en esquina.
    .how = Busca una caja con pocos números dados, cuya fila y columna estén casi llenas fuera de ella. Apunta los números que salen de la caja por una sola casilla de la fila, y compáralos con los que salen por una sola de la columna.
    .task = Marca la casilla del cruce y las exteriores.
own-junior-exocet =
    .why = Dos casillas base comparten fila y caja, y tienen tres o cuatro números entre ambas. Toma tres columnas: la que pasa por el resto de esa fila en la caja, y una por cada uno de dos objetivos en las otras cajas de la banda. Cada columna necesita todos los números. Si fuera de la banda un número base solo cabe en ellas en dos filas, la tercera debe tenerlo dentro de la banda, donde la base solo le deja un objetivo. Así que los objetivos repiten los dos números de la base. Filas y columnas pueden intercambiarse.
    .how = Parte de dos casillas de una misma línea y caja con solo tres o cuatro números. En cada otra caja de su banda, busca una casilla fuera de esa línea cuya vecina de la tercera línea no tenga ninguno de ellos. Cuenta luego las filas de cada número en las tres columnas.
    .task = Marca las dos casillas base y los dos objetivos.
own-msls =
    .why = Toma las casillas donde unas filas cruzan unas columnas. Un número llena como mucho una por fila y una por columna. Cuenta cada número por sus filas o por sus columnas, lo que dé menos. Si el total es justo el número de casillas, hacen falta todas esas opciones, y el resto de cada línea pierde los números contados en ella.
    .how = Reparte los números en dos grupos. Busca cuatro o cinco filas con números dados de un grupo, y otras tantas columnas con números del otro, que se crucen en casillas vacías. Luego cuenta.
    .task = Marca las casillas del conjunto.
own-tridagon =
    .why = Cuatro cajas forman un rectángulo, y cada una tiene tres casillas en una diagonal, que puede dar la vuelta. Si una caja se inclina al revés que las demás, tres números no pueden llenar las doce casillas: su orden volvería invertido. Así que una de ellas lleva otro número, un guardián. Si solo hay un guardián, es verdadero.
    .how = Busca tres números que casi no estén entre los dados, y muchas casillas con solo esos tres. Comprueba que cuatro cajas tengan casillas así en tres filas y columnas distintas, y mira hacia dónde se inclinan.
    .task = Marca las doce casillas.
own-3d-medusa =
    .why = En una casilla con dos candidatos, o un número con dos sitios en una unidad, exactamente uno es verdadero. Dales colores opuestos y sigue desde cada uno, tanto entre números como entre casillas. Un color será verdadero en todas partes. El que choque consigo mismo, o deje sin nada a una casilla o una unidad, es el falso. Y lo que descarten ambos colores se elimina.
    .how = Empieza donde más abunden las casillas de dos candidatos, y colorea hasta donde lleguen los enlaces fuertes. Busca primero un color repetido en una casilla o unidad, y luego candidatos sin color que choquen con ambos.
    .task = Marca una casilla que pierda así un candidato.

## Families of variant rules

variant-lesson-task = Marca una casilla que la regla resuelva, o a la que quite un candidato.
variant-lesson-lines = Líneas
    .gist = Termómetros, flechas, susurros y más
    .why = Una línea liga sus casillas por orden, por suma o por diferencia. A menudo su sola longitud descarta números: el bulbo de un termómetro largo es bajo, y el círculo de una flecha larga es alto.
    .how = Calcula el mínimo y el máximo de cada casilla. Las de la línea que comparten fila, columna o caja deben ser distintas, lo que las acota más. Vuelve a mirar cada vez que una cambie.
variant-lesson-marks = Puntos y signos
    .gist = Puntos kropki, X y V, desigualdades y cuádruples
    .why = Un signo entre casillas solo permite unos pocos pares de números. Un candidato sin pareja en la otra casilla se elimina. Un número que está en todos los pares restantes va en una de las dos, así que las casillas que ven ambas lo pierden.
    .how = Haz una vez la lista de pares: una V es 1 y 4, o 2 y 3. Empieza donde varios signos tocan una casilla, pues debe cumplirlos todos.
variant-lesson-cells = Casillas marcadas
    .gist = Pares e impares, fortalezas, clones y regiones extra
    .why = Un sombreado o una forma limita lo que pueden llevar sus casillas, o las liga a otras. Una región extra es una unidad más, así que en ella valen todas las técnicas. Lo que pierde un clon lo pierde también su gemelo.
    .how = Anota primero los candidatos de las casillas marcadas. Luego cuenta: una fila con tantas casillas impares como números impares solo tiene pares en las demás.
variant-lesson-outside = Números en el margen
    .gist = Sándwiches, sumas X, rascacielos y pequeños killers
    .why = Un número en el margen habla de toda una fila, columna o diagonal. Pocas formas de llenarla lo cumplen, y un candidato que no está en ninguna se elimina.
    .how = Empieza por los números muy pequeños y muy grandes, que dejan menos opciones. En un sándwich, pregúntate primero dónde pueden ir el número menor y el mayor.
variant-lesson-everywhere = Reglas de toda la cuadrícula
    .gist = Anticaballo, no consecutivo y puntos ausentes
    .why = Estas reglas no se dibujan y valen en todas partes. Cada número que colocas descarta entonces más que su fila, su columna y su caja.
    .how = Tras cada número, revisa las casillas que la regla alcanza desde él. Un número con solo dos sitios descarta lo que descartarían ambos.

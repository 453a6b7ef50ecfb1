## The verdict

solving = Resolviendo
solving-others = Resuelto. Buscando otras soluciones…
from-clues = Desde el principio
from-position = Desde mi posición
solution-number = Solución { $number } de { $count }
solution-previous = Solución anterior
solution-next = Solución siguiente
solutions-many = Más de diez soluciones
solutions-many-differ = Las diez primeras difieren en las { $count } casillas marcadas.
solutions-differ = Difieren en las { $count } casillas marcadas.
show-steps = Ver los pasos
unknown-unproved = Esta es una solución, pero la búsqueda acabó antes de demostrar que no hay otra.
unknown-unsolved = La búsqueda acabó sin una solución y sin demostrar que no la hay.
unknown-certain =
    { $count ->
        [one] Hay { $count } casilla más segura.
       *[other] Hay { $count } casillas más seguras.
    }
none-clash = Los números marcados chocan entre sí.
none-hidden = Ningún número se repite, pero no pueden ser todos correctos.
try-longer = Buscar diez veces más tiempo
try-again = Reintentar

## The end of a path

end-solved = Resuelto
end-working = Calculando
end-coming = Los pasos están en camino.
end-was-full = La cuadrícula ya estaba llena.
end-logic = Resuelto con lógica
end-steps =
    { $count ->
        [one] { $count } paso, sin adivinar nada.
       *[other] { $count } pasos, sin adivinar nada.
    }
end-hard-steps =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    } ({ $hard ->
        [one] { $hard } difícil
       *[other] { $hard } difíciles
    }), sin adivinar nada.
end-hardest = El más difícil: { $technique }.
end-search = Terminado por búsqueda
end-stuck = Hasta aquí llega la lógica
stop-cancelled =
    Detuviste la lógica tras { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }.
stop-time =
    Se acabó el tiempo tras { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }.
stop-contradiction =
    La lógica halló una contradicción tras { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }.
stop-unknown-rules =
    Las reglas que conoce Sudoqed se agotaron tras { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }.
stop-techniques =
    Las técnicas se agotaron tras { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }.
stop-searched = La búsqueda completó el resto.

## The steps

finding-steps = Buscando los pasos
finding-shortest = Buscando el camino más corto
found-steps =
    { $count ->
        [one] { $count } paso encontrado…
       *[other] { $count } pasos encontrados…
    }
this-step = Este paso
step-of = { $number }/{ $count }
step-more = Más opciones de este paso
step-learn = Lección
step-last = Último paso
steps-play = Reproducir los pasos
steps-pause = Pausar los pasos
hardest = El más difícil
easiest-steps = Vía más fácil
fewest-hard-steps = Vía más corta
run-singles = { $count } únicos
run-basics = { $count } pasos básicos
run-range = pasos { $first } a { $last }

## Other steps in the same position

alternatives = Otros pasos
    .text = Primero van los que más avanzan. Tras uno decisivo, bastan las técnicas básicas.
alternatives-finding = Buscando todos los pasos
alternatives-found =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }; { $cracking ->
        [one] { $cracking } es decisivo
       *[other] { $cracking } son decisivos
    }.
alternatives-found-in-time =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    } antes de agotarse el tiempo; { $cracking ->
        [one] { $cracking } es decisivo
       *[other] { $cracking } son decisivos
    }.
alternatives-cracks = Decisivo
alternatives-take = Dar este paso
back = Volver

## Forum text and proofs

forum-text = Texto para un foro
forum-copy = Como texto
    .detail = Para un foro, con los candidatos y la notación Eureka
analyse-detail = Colorea y filtra candidatos, y dibuja tu propia cadena
proofs-check = Verificar
proofs-accepted =
    { $count ->
        [one] El verificador acepta la prueba.
       *[other] El verificador acepta las { $count } pruebas.
    }
proofs-refused = El verificador rechaza el paso { $step }: { $cause }

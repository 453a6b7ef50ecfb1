## The summary

no-solution = Sin solución.
one-solution = Una sola solución.
diagnosis-no-solution = Sin solución: { $cause }
diagnosis-clash = { $count } números dados chocan.
diagnosis-conflict =
    { $count ->
        [one] uno de los números dados no puede ser correcto.
       *[other] { $count } de los números dados no pueden ser todos correctos.
    }
diagnosis-wrong-entries = lo escrito en { $cells } es incorrecto. Los números dados, por sí solos, tienen varias soluciones.
diagnosis-conflicting-entries = los números escritos en { $cells } no pueden ser todos correctos. Los dados, por sí solos, tienen varias soluciones.
diagnosis-one-suspect = Si falla un solo número dado, es { $cell }.
diagnosis-regions-at-fault = Sin solución, sean cuales sean los números dados: el fallo está en las regiones o en los candidatos.
diagnosis-rules-at-fault =
    { COUNT($rules) ->
        [one] Sin solución, sean cuales sean los números dados: no se puede cumplir { $rules }.
       *[other] Sin solución, sean cuales sean los números dados: no se pueden cumplir a la vez { $rules }.
    }
diagnosis-conflict-with = El conflicto es con { $rules }.
diagnosis-other-rules = otras { $count } reglas
diagnosis-miscount = { $miscount }, al parecer.
diagnosis-several = Varias soluciones.
diagnosis-several-in-cells =
    { $exact ->
        [yes] Varias soluciones, que difieren en { $count } casillas.
       *[no] Varias soluciones, que difieren en al menos { $count } casillas.
    }
diagnosis-clues-to-add =
    { $count ->
        [one] Añadiendo { $count } número dado queda una.
       *[other] Añadiendo { $count } números dados queda una.
    }
diagnosis-minimal = Una sola solución, y todos los números dados son necesarios.
diagnosis-redundant-clues =
    Una sola solución, y podría quitarse { $count ->
        [one] { "" }
       *[other] uno cualquiera de{ " " }
    }{ $exact ->
        [yes] { "" }
       *[no] al menos{ " " }
    }{ $count } { $count ->
        [one] número dado
       *[other] números dados
    }.
diagnosis-redundant-rule = Podría prescindir { CASE($rule, "de") }.
diagnosis-redundant-rules =
    { $exact ->
        [yes] Podría prescindir de una cualquiera de { $count } reglas.
       *[no] Podría prescindir de una cualquiera de al menos { $count } reglas.
    }
diagnosis-no-time = Se acabó el tiempo antes de contar las soluciones.

## Fixes

fix-clues = { $count } números ({ $clues })
fix-change = Cambia { $old } por un { $digit }.
fix-move = Mueve { $old } a { $cell }.
fix-swap = Intercambia { $old }.
fix-shift =
    { $left ->
        [yes] Mueve una casilla a la izquierda los números desde { $first } hasta { $last }.
       *[no] Mueve una casilla a la derecha los números desde { $first } hasta { $last }.
    }
fix-miscount =
    { $early ->
        [yes] Desde la fila { $row }, todo está una casilla adelantado
       *[no] Desde la fila { $row }, todo está una casilla atrasado
    }
fix-insert-blank = { $miscount }: inserta un hueco antes { CASE($clue, "de") }.
fix-insert-digit = { $miscount }: inserta un { $digit } antes { CASE($clue, "de") }.
fix-blank-before = el hueco antes { CASE($clue, "de") }
fix-delete = { $miscount }: borra { $extra }.
fix-delete-and-add = { $miscount }: borra { $extra } y añade { $new }.
fix-add = Añade { $new }.
fix-remove = Quita { $old }.
fix-remove-and-add = Quita { $old } y añade { $new }.
fix-invents =
    { $count ->
        [one] Esto inventa { $count } número dado.
       *[other] Esto inventa { $count } números dados.
    }

class = La clase
drop-in-class = Suelta los archivos de resultados, o su carpeta
class-reading = Leyendo los resultados
class-read-some = Archivos leídos: { $read }. Sin leer: { $refused }
class-empty = Todavía no hay resultados
class-empty-detail = Cada estudiante pulsa «Entregar» y obtiene un archivo. Suelta aquí esos archivos, o la carpeta que los tiene. Quienes jueguen en esta computadora aparecen solos.
class-add = Añadir resultados
class-add-files = Traer los resultados
class-add-own = Leer la carpeta de resultados
class-add-own-about = La que usa esta computadora. Lo que ya está no se cuenta dos veces.
class-pick-files = Elegir archivos
class-pick-files-about = Las entregas, o los datos de alguien que viene de otra computadora.
class-pick-folder = Elegir una carpeta
class-pick-folder-about = Se leen todas las entregas que tenga, también en sus subcarpetas.
class-setup = Preparar la clase
class-forget = Borrar los resultados recibidos
class-forget-about = Para empezar otro curso. Los perfiles de esta computadora se conservan.
class-forget-detail = Se borra todo lo que llegó en archivos de resultados. No se puede deshacer.
class-all-packs = Todos los paquetes
class-map = Mapa
class-progress = Progreso
class-hardest = Preguntas difíciles
class-hardest-short = Preguntas
class-mistakes = Errores típicos
class-mistakes-short = Errores
class-results = Resultados
class-answers = Respuestas
class-mean = Media
class-legend = Porcentaje de aciertos al primer intento. A la izquierda, la primera partida; a la derecha, la mejor.
class-unplayed = Nadie ha jugado todavía. Cada actividad tendrá aquí su columna.
class-cell = { $name }, { $title }: primera partida { $first }%, mejor { $best }%
class-done = hecho
class-unfinished = sin terminar
class-outdated = redacción anterior
class-missed = fallaron
class-wrong = ✗ «{ $answer }» ({ $count })
class-no-answer = sin respuesta
class-missed-by = La fallaron la primera vez: { $names }
class-no-hardest = No hay preguntas falladas.
class-example = { $prompt }  →  { $given }
class-example-alone = Por ejemplo, en «{ $prompt }»
class-report = Informe de la clase
class-map-printed = Aciertos al primer intento: primera partida → mejor partida. Sombreado: la mejor no llega al { $limit }%.
class-hardest-printed = Cuenta la primera vez que cada estudiante vio la pregunta. Aquí están { $shown } de { $total }; la hoja de cálculo las trae todas.
report-a4 = PDF en A4
report-letter = PDF en Carta
report-pdf-about = El mapa, las preguntas difíciles y los errores típicos, para imprimir.
report-csv = Tabla .csv
review-make = Crear un repaso
review-of-class = Repaso de la clase
review-of = Repaso: { $name }
review-nothing = Lo que se falló no sirve para un repaso: son tableros al azar, o imágenes de un paquete que no está aquí.
review-rebuilt = Revisa el repaso antes de usarlo
review-rebuilt-detail = Preguntas rehechas con su texto y las respuestas de la clase, porque no están en la biblioteca: { $count }. Para conservar imágenes y opciones, añade antes su paquete.
roster = Pegar la lista de la clase
roster-about = Crea de una vez un perfil para cada estudiante.
roster-detail = Un nombre por línea. Sirven las celdas de una hoja de cálculo.
roster-hint = Pega aquí con Ctrl+V
roster-names = Nombres
roster-summary = Ya tienen perfil: { $known }. Nuevos: { $new }. { $names }
roster-too-many = La lista pasa de { $limit } nombres.
roster-make = Crear los perfiles
results-folder = Carpeta de resultados
results-folder-about = Una memoria USB o una carpeta compartida, adonde las entregas llegan solas.
results-folder-detail = Después de cada actividad, esta computadora escribe ahí los resultados. Si la carpeta no está, los escribe cuando vuelva. Todas las computadoras pueden usar la misma.
results-folder-none = No hay ninguna elegida.
results-folder-waiting = Archivos que esperan a la carpeta: { $count }.
results-folder-choose = Elegir la carpeta
results-folder-stop = Dejar de usarla
results-whole = todos sus datos
results-newer = Viene de una versión más nueva de Ludoteca. Actualiza el programa para leerlo.
results-no-id = Está dañado: falta el identificador del estudiante o de una partida.
results-empty = Está vacío. Pide que lo entreguen otra vez.
results-foreign = No es un archivo de resultados de Ludoteca.
results-damaged = Está dañado en la línea { $line }, columna { $column }. Pide que lo entreguen otra vez.
results-none-in-folder = La carpeta no tiene archivos de resultados (.ludores).
student-data = Sus datos
student-move = Guardar sus datos
student-move-about = Perfil, respuestas y partidas. Añade el archivo en otra computadora y seguirá ahí.
student-merge = Unir con otro perfil
student-merge-about = Para quien jugó en dos computadoras. Se puede deshacer.
student-merge-detail = ¿Qué otro perfil es también de { $name }?
student-separate = Separar sus perfiles
student-separate-about = Deshace la unión.
student-forget = Eliminar para siempre
student-forget-about = Borra de esta computadora su perfil y todos sus resultados.
student-forget-detail = Se borran su perfil, sus partidas y todas sus respuestas. No se puede deshacer. Los archivos que ya entregó siguen donde estén: bórralos aparte.
student-unplayed = Todavía no ha jugado.
student-chart = Aciertos en cada partida
student-practice = práctica
verdict-right = bien
verdict-wrong = mal
verdict-seen = visto
column-student = Estudiante
column-students = Estudiantes
column-pack = Paquete
column-activity = Actividad
column-rounds = Partidas terminadas
column-first = Primera partida
column-best = Mejor partida
column-last = Última vez
column-question = Pregunta
column-expected = Respuesta correcta
column-missed = La fallaron
column-met = La vieron
column-right = Aciertos
column-wrong = Error más común
column-chosen = Lo eligieron
column-mistake = Qué hacen
column-times = Veces
column-example = Ejemplo
column-who = Quiénes
column-day = Día
column-given = Respondió
column-verdict = Resultado
column-attempt = Intento
column-seconds = Segundos
class-read =
    { $count ->
        [one] Se leyó un archivo.
       *[other] Se leyeron { $count } archivos.
    }
class-students =
    { $count ->
        [one] 1 estudiante
       *[other] { $count } estudiantes
    }
class-times =
    { $count ->
        [one] vez
       *[other] veces
    }
roster-added =
    { $count ->
        [one] Se creó un perfil.
       *[other] Se crearon { $count } perfiles.
    }
student-rounds =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
slip-carry-forgotten =
    { $count ->
        [one] olvida sumar lo que lleva
       *[other] olvidan sumar lo que llevan
    }
slip-extra-carry =
    { $count ->
        [one] lleva 1 de más
       *[other] llevan 1 de más
    }
slip-carry-before-product =
    { $count ->
        [one] suma lo que lleva antes de multiplicar
       *[other] suman lo que llevan antes de multiplicar
    }
slip-misaligned =
    { $count ->
        [one] alinea mal las columnas
       *[other] alinean mal las columnas
    }
slip-smaller-from-larger =
    { $count ->
        [one] resta siempre la cifra menor de la mayor
       *[other] restan siempre la cifra menor de la mayor
    }
slip-borrow-not-paid =
    { $count ->
        [one] pide prestado y no lo descuenta
       *[other] piden prestado y no lo descuentan
    }
slip-needless-borrow =
    { $count ->
        [one] pide prestado cuando no hace falta
       *[other] piden prestado cuando no hace falta
    }
slip-borrow-across-zero =
    { $count ->
        [one] falla al pedir prestado a un 0
       *[other] fallan al pedir prestado a un 0
    }
slip-neighbouring-fact =
    { $count ->
        [one] toma la fila vecina de la tabla
       *[other] toman la fila vecina de la tabla
    }
slip-remainder-dropped =
    { $count ->
        [one] olvida el resto
       *[other] olvidan el resto
    }
slip-remainder-too-large =
    { $count ->
        [one] deja un resto mayor que el divisor
       *[other] dejan un resto mayor que el divisor
    }
slip-remainder-counted-up =
    { $count ->
        [one] da como resto lo que falta
       *[other] dan como resto lo que falta
    }
slip-wrong-operation =
    { $count ->
        [one] confunde la operación
       *[other] confunden la operación
    }
slip-start =
    { $count ->
        [one] empieza el trazo en otro punto
       *[other] empiezan el trazo en otro punto
    }
slip-direction =
    { $count ->
        [one] traza al revés
       *[other] trazan al revés
    }
slip-order =
    { $count ->
        [one] cambia el orden de los trazos
       *[other] cambian el orden de los trazos
    }
slip-short =
    { $count ->
        [one] deja el trazo a medias
       *[other] dejan el trazo a medias
    }
slip-astray =
    { $count ->
        [one] se sale del trazo
       *[other] se salen del trazo
    }
bring-back-title = Hay entregas de estudiantes que eliminaste
bring-back-detail = No se añadieron las de: { $names }. Si las añades, vuelven a la clase.
bring-back = Añadirlas de nuevo
slip-not-undone =
    { $count ->
        [one] no deshace la operación para hallar el número que falta
       *[other] no deshacen la operación para hallar el número que falta
    }
slip-points-not-aligned =
    { $count ->
        [one] no alinea las comas
       *[other] no alinean las comas
    }
slip-decimals-apart =
    { $count ->
        [one] opera por separado la parte entera y la decimal
       *[other] operan por separado la parte entera y la decimal
    }
slip-point-misplaced =
    { $count ->
        [one] coloca mal la coma
       *[other] colocan mal la coma
    }
slip-larger-denominator =
    { $count ->
        [one] cree que a mayor denominador, mayor fracción
       *[other] creen que a mayor denominador, mayor fracción
    }
slip-numerators-only =
    { $count ->
        [one] compara solo los numeradores
       *[other] comparan solo los numeradores
    }
slip-not-simplest =
    { $count ->
        [one] no simplifica hasta el final
       *[other] no simplifican hasta el final
    }
slip-one-term-divided =
    { $count ->
        [one] divide solo el numerador o solo el denominador
       *[other] dividen solo el numerador o solo el denominador
    }
slip-denominators-operated =
    { $count ->
        [one] suma o resta también los denominadores
       *[other] suman o restan también los denominadores
    }
slip-numerators-not-scaled =
    { $count ->
        [one] cambia el denominador sin cambiar el numerador
       *[other] cambian el denominador sin cambiar el numerador
    }
slip-one-part-only =
    { $count ->
        [one] calcula una sola parte de la cantidad
       *[other] calculan una sola parte de la cantidad
    }
slip-fraction-inverted =
    { $count ->
        [one] confunde el numerador con el denominador
       *[other] confunden el numerador con el denominador
    }
slip-percent-as-amount =
    { $count ->
        [one] usa el porcentaje como si fuera una cantidad
       *[other] usan el porcentaje como si fuera una cantidad
    }
slip-discount-only =
    { $count ->
        [one] da la rebaja en vez del precio final
       *[other] dan la rebaja en vez del precio final
    }
class-no-mistakes = Aquí salen los errores que se repiten: la misma respuesta equivocada, las tildes, lo que queda sin responder y los fallos de las cuentas. Todavía no hay ninguno.
report-csv-about = Una fila por estudiante y actividad, con sus porcentajes.
report-xlsx-about = El mapa, las notas, las preguntas difíciles, los errores típicos y todas las respuestas.
slip-spelling = { $count ->
    [one] falla solo en las tildes o las mayúsculas
    *[other] fallan solo en las tildes o las mayúsculas
    }
slip-unanswered = { $count ->
    [one] deja preguntas sin responder
    *[other] dejan preguntas sin responder
    }
slip-confusion = { $count ->
    [one] responde «{ $given }» en vez de «{ $expected }»
    *[other] responden «{ $given }» en vez de «{ $expected }»
    }

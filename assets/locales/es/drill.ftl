kind-drill = Cálculo
kind-drill-about = Ejercicios que se generan solos y se ajustan a cada estudiante.
kind-drill-how = Calcula y responde.
field-drill-topic = Qué se practica
field-drill-operations = Operaciones
field-drill-fractions = Ejercicios
field-conResto = Divisiones con resto
field-nivelInicial = Nivel inicial (1 a 5)
field-nivelMaximo = Nivel máximo
field-adaptarNivel = El nivel sube y baja con cada estudiante
field-puntoDecimal = Escribir los decimales con punto
choice-operaciones = Operaciones
choice-tablas = Tablas
choice-numero_que_falta = El número que falta
choice-decimales = Decimales
choice-fracciones = Fracciones
choice-porcentajes = Porcentajes
drill-task-compare = Comparar
drill-task-simplify = Simplificar
drill-task-add = Sumar
drill-task-subtract = Restar
drill-task-of = De una cantidad
problem-drill-unknown = No se conoce «{ $value }». Vale: { $known }.
problem-drill-none = Elige al menos uno.
problem-drill-levels = Es menor que el nivel inicial.
drill-level = Nivel { $level }
drill-level-up = ¡Subes al nivel { $level }!
drill-simplify = Simplifica del todo: { $fraction } = { $blank }
drill-compare-on-paper = Pon <, = o >: { $fractions }
drill-of = { $part } de { $quantity } = { $blank }
drill-which-percent = { $part } es el { $blank } % de { $quantity }
drill-discount = Cuesta { $price } y tiene un { $percent } % de descuento. Se paga: { $blank }
drill-step-undo = Deshago la operación: { $sum }.
drill-step-align = Pongo las mismas cifras decimales: { $sum }.
drill-step-without-point = Opero sin la coma: { $sum }.
drill-step-place-point =
    { $places ->
        [0] El resultado no lleva decimales: { $answer }.
        [one] Separo una cifra decimal: { $answer }.
       *[other] Separo { $places } cifras decimales: { $answer }.
    }
drill-step-point-right = Por cada cero, la coma va un lugar a la derecha: { $answer }.
drill-step-point-left = Por cada cero, la coma va un lugar a la izquierda: { $answer }.
drill-step-whole-divisor = Multiplico los dos por 10 para dividir entre un entero: { $sum }.
drill-step-same-denominator = Las partes son iguales, así que comparo cuántas hay.
drill-step-same-numerator = Hay las mismas partes, y son mayores las del denominador menor.
drill-step-common-denominator = Busco un denominador común, { $denominator }: { $fractions }
drill-step-numerators = Opero los numeradores y dejo el denominador: { $sum }
drill-step-divide-both = Divido arriba y abajo entre { $divisor }: { $sum }
drill-step-common-divisor = El mayor número que divide a { $first } y a { $second } es { $divisor }.
drill-step-one-part = Una parte es { $sum }.
drill-step-parts = { $count } partes son { $sum }.
drill-step-percent = El { $percent } % es { $fractions }
drill-step-share = Escribo qué parte es, sobre 100: { $fractions }
drill-step-discount = Resto el descuento: { $sum }.
mistake-not-undone = Para hallar el número que falta, deshaz la operación con la contraria.
mistake-points-not-aligned = Pon las comas una debajo de otra antes de operar.
mistake-decimals-apart = Las décimas también se llevan y se piden: diez décimas son una unidad.
mistake-point-misplaced = Las cifras están bien, pero la coma no está en su lugar.
mistake-larger-denominator = Cuantas más partes se hacen, más pequeña es cada una.
mistake-numerators-only = No basta mirar los numeradores: las partes no son del mismo tamaño.
mistake-not-simplest = Vale lo mismo, pero todavía se puede simplificar más.
mistake-one-term-divided = Hay que dividir arriba y abajo por el mismo número.
mistake-denominators-operated = Los denominadores no se suman ni se restan: dicen el tamaño de las partes.
mistake-numerators-not-scaled = Al cambiar el denominador, el numerador cambia igual.
mistake-one-part-only = Eso es una sola parte. Falta multiplicar por el numerador.
mistake-fraction-inverted = Se divide entre el número de abajo y se multiplica por el de arriba.
mistake-percent-as-amount = Un porcentaje no es una cantidad: es una parte de cada cien.
mistake-discount-only = Eso es lo que se rebaja. Falta restarlo del precio.

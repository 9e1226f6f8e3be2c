kind-academy = Aventura
kind-academy-about = Reinos con vidas y poderes, hechos de tus preguntas o de cuentas.
noun-realm = Reino
noun-exhibit = Ejemplo
field-reinos = Reinos
field-preguntasPorReino = Preguntas en cada reino
field-preguntasTorre = Preguntas en la torre
field-segundosTorre = Segundos para la torre
field-cuentasTorre = Cuentas propias de la torre (si no, salen de los reinos)
field-nombre = Nombre
field-tema = Tema
field-origen = Se juega con
field-operacion = Operación
field-cifras = Cifras al empezar
field-cifrasAlFinal = Cifras al terminar
field-llevadas = Llevar o pedir prestado
field-tablas = Tablas (sin marcar: del 2 al 9)
field-cuentas = Cuentas (al repetir la aventura salen otras parecidas)
field-restos = Divisiones con resto
field-sala = Sala del Conocimiento
field-paisaje = Paisaje
field-ejemplos = Ejemplos con dibujo
choice-preguntas = Mis preguntas
choice-generador = Cuentas al azar
choice-cuentas = Mis cuentas
choice-suma = Suma
choice-resta = Resta
choice-multiplicacion = Multiplicación
choice-division = División
choice-poco_a_poco = Poco a poco
choice-nunca = Nunca
choice-siempre = Siempre
choice-automatico = Automático
choice-volcan = Volcán
choice-fortaleza = Fortaleza
choice-bosque = Bosque
choice-cielo = Cielo
choice-desierto = Desierto
choice-nieve = Nieve
choice-playa = Playa
choice-pradera = Pradera
hint-realm = Por ejemplo: Reino de los Planetas
hint-realm-subject = Se lee en el mapa (opcional)
hint-same = Las mismas
hint-sum = Por ejemplo: 45 + 28
hint-room = Una lección breve, que se lee al terminar el reino (opcional)
problem-sum = «{ $value }» no sirve como cuenta. Escribe dos números enteros hasta { $largest } con +, −, × o ÷ en medio. La resta no puede dar negativo; el divisor y uno de los factores llegan hasta { $factor }, y no se divide por 0.
problem-many-sums = Solo se usan las primeras { $max } cuentas.
problem-table = «{ $value }» no es una tabla, así que no se usa. Escribe solo su número.
problem-many-words = Tiene { $count } palabras; se recomiendan { $max } como mucho.
problem-one-room-question = Con una sola pregunta, la sala no puede devolver una vida. Añade otra.
welcome-apprentice = ¡Hola, aprendiz!
welcome-best = Tu récord: { $count } puntos
welcome-avatar = Elige tu avatar
adventure-begin = ¡Comenzar aventura!
adventure-resume = Continuar aventura
adventure-restart = Empezar de nuevo
adventure-erase = Sí, borrar mi avance
realm-map = Mapa de los Reinos
map-hint = Toca un reino abierto para entrar
map-next = Tu camino sigue en: { $name }
place-won = superado
place-open = abierto
place-locked = cerrado
realm-won = ¡Liberaste a { $name }!
tower = Torre del Tiempo
tower-subject = Desafío final
streak = Racha: { $count }
mana = Maná: { $count }
lives = Vidas: { $count }
ability-shield = Escudo Místico
ability-shield-about = tu próximo error no cuesta una vida
ability-recharge = Recarga Vital
ability-recharge-about = recuperas una vida
ability-double = Doble Puntos
ability-double-about = las próximas 3 preguntas valen el doble
ability-freeze = Tiempo Extra
ability-freeze-about = el reloj de la torre se detiene 5 segundos
ability-button = { $name }: { $cost } de maná, quedan { $uses }
ability-active = Activo
ability-doubled = ×2 ({ $count })
ability-no-uses = ya no te quedan usos
ability-full-lives = ya tienes todas tus vidas
ability-no-clock = solo sirve con el reloj de la torre
ability-no-mana = necesitas { $cost } de maná
shield-saved = ¡El escudo te protegió! Prueba otra vez.
time-frozen = TIEMPO CONGELADO
knowledge-room = Sala del Conocimiento
offer-detail = Lee el pergamino y acierta sus dos preguntas para recuperar la vida que perdiste.
offer-accept = Entrar en la sala
offer-decline = Seguir sin entrar
help-earned = ¡Recuperaste una vida!
help-missed = Esta vez no recuperas la vida. ¡Sigue adelante!
room-to-questions = Ir a las preguntas
room-reread = Leer de nuevo
room-question = Pregunta { $number } de { $total }
lost = ¡Has perdido!
lost-lives = Te has quedado sin vidas.
lost-time = Se acabó el tiempo.
lost-courage = ¡No te rindas! Con cada intento aprendes algo más.
retry = Reintentar
back-to-map = Volver al mapa
victory = ¡Victoria!
bonus-tower = Torre superada
bonus-time = Tiempo que sobró
bonus-lives = Vidas que quedaron
with-remainder = { $value } resto { $remainder }
worked = Cuenta resuelta: { $sum }
place-value = { $power ->
    [0] Unidades
    [1] Decenas
    [2] Centenas
    [3] Unidades de mil
    [4] Decenas de mil
   *[other] Centenas de mil
}
step-plain = { $place }: { $sum }.
step-carry = { $place }: { $sum }. Escribo { $kept } y llevo { $carry }.
step-borrow = { $place }: no alcanza y pido prestado. { $sum }.
step-lent = { $place }: como ya presté uno, { $sum }.
step-lent-borrow = { $place }: ya presté uno y pido prestado, así que { $sum }.
step-add-rows = Sumo las filas: { $total }.
step-known-fact = Si sé que { $sum }…
step-once-more = sumo otro { $number }: { $sum }.
step-fits = { $divisor } cabe { $times } { $times ->
    [1] vez
   *[other] veces
} en { $part }; { $left ->
    [0] no sobra nada
    [1] sobra 1
   *[other] sobran { $left }
}.
step-check = Compruebo: { $sum }.
mistake-carry-forgotten = Parece que olvidaste sumar lo que llevabas.
mistake-extra-carry = Parece que llevaste 1 de más.
mistake-carry-before-product = Primero se multiplica y después se suma lo que llevas.
mistake-misaligned = Revisa las columnas: unidades con unidades y decenas con decenas.
mistake-smaller-from-larger = Parece que restaste la cifra menor de la mayor. Si la de arriba no alcanza, pide prestado.
mistake-borrow-not-paid = La cifra que presta se queda con 1 menos.
mistake-needless-borrow = Parece que pediste prestado una vez de más.
mistake-borrow-across-zero = Un 0 no puede prestar: pide a su izquierda y, al prestar, queda en 9.
mistake-neighbouring-fact = Casi: te fuiste a la fila vecina de la tabla.
mistake-remainder-dropped = No olvides lo que sobra: es el resto.
mistake-remainder-too-large = El resto debe ser menor que el divisor: cabe una vez más.
mistake-remainder-counted-up = Te pasaste: el resto es lo que sobra, no lo que falta.
mistake-wrong-operation = Mira bien el signo: hiciste otra operación.
welcome-name = ¿Cómo se llama tu personaje?

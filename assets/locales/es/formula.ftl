formula-too-long = Una fórmula admite { $max } caracteres como mucho. Se verá tal como está escrita.
formula-too-large = Una fórmula ocupa más de lo que cabe en una pantalla. Se verá tal como está escrita.
formula-too-deep = La fórmula «{ $formula }» tiene demasiadas partes unas dentro de otras. Se verá tal como está escrita.
formula-unknown-command = En la fórmula «{ $formula }» no se conoce { $command }. Se verá tal como está escrita.
formula-unreadable = No se entiende la fórmula «{ $formula }». Revisa sus llaves y paréntesis; mientras, se verá tal como está escrita.
spoken-counts = cero, un, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce
spoken-part = medio, tercio, cuarto, quinto, sexto, séptimo, octavo, noveno, décimo, onceavo, doceavo, centésimo, milésimo
spoken-parts = medios, tercios, cuartos, quintos, sextos, séptimos, octavos, novenos, décimos, onceavos, doceavos, centésimos, milésimos
spoken-fraction = { $above } sobre { $below }
spoken-mixed = y { $fraction }
spoken-group = todo { $content },
spoken-repeating = con periodo { $digits }
spoken-square-root = raíz cuadrada de { $of }
spoken-cube-root = raíz cúbica de { $of }
spoken-root = raíz de índice { $degree } de { $of }
spoken-squared = al cuadrado
spoken-cubed = al cubo
spoken-power = elevado a { $exponent }
spoken-subscript = sub { $script }
spoken-limits = desde { $from } hasta { $to } de
spoken-absolute = valor absoluto de { $of }
spoken-matrix = matriz de filas { $rows },
spoken-determinant = determinante de filas { $rows },
spoken-system = sistema: { $rows },
spoken-bar = { $of } con barra
spoken-angle = ángulo { $of }
spoken-vector = vector { $of }
spoken-arc = arco { $of }
spoken-dot = { $of } con punto
spoken-tilde = { $of } con tilde
spoken-signs =
    más : +
    menos : - −
    por : × · ∗
    entre : ÷ / :
    igual a : =
    distinto de : ≠
    aproximadamente : ≈
    menor que : <
    mayor que : >
    menor o igual que : ≤ ⩽
    mayor o igual que : ≥ ⩾
    más o menos : ±
    por ciento : %
    grados : °
    prima : ′
    factorial : !
    abre paréntesis : (
    cierra paréntesis : )
    abre corchete : [
    cierra corchete : ]
    hueco : □
    cuánto : ?
    da : →
    en equilibrio con : ⇌
    implica : ⇒
    infinito : ∞
    ángulo : ∠
    perpendicular a : ⊥
    paralela a : ∥
    pertenece a : ∈
    no pertenece a : ∉
    contenido en : ⊂ ⊆
    unión : ∪
    intersección : ∩
    conjunto vacío : ∅
    para todo : ∀
    existe : ∃
    puntos suspensivos : … ⋯
    sumatorio : ∑
    productorio : ∏
    integral : ∫
    N : ℕ
    Z : ℤ
    Q : ℚ
    R : ℝ
    C : ℂ
    pi : π
    alfa : α
    beta : β
    gamma : γ
    delta : δ Δ
    épsilon : ε ϵ
    theta : θ
    lambda : λ
    mu : μ
    ro : ρ
    sigma : σ Σ
    fi : φ ϕ
    omega : ω Ω
spoken-functions =
    seno : sen sin
    coseno : cos
    tangente : tg tan
    cotangente : cot cotg
    secante : sec
    cosecante : csc cosec
    arcoseno : arcsen arcsin
    arcocoseno : arccos
    arcotangente : arctg arctan
    logaritmo : log
    logaritmo neperiano : ln
    límite : lim
    determinante : det
    máximo común divisor : mcd gcd
    mínimo común múltiplo : mcm lcm
formula = Fórmula
formula-insert = Fórmula (Ctrl+M)
formula-typed = Escribe la fórmula
formula-hint = 3/4     1 1/2     x^2     raiz(16)     H2O
formula-help = Escríbela como en una calculadora, o parte de una plantilla. Los paréntesis agrupan: (x+1)/2. Las palabras van entre comillas.
formula-reads = Se lee: { $words }
formula-is-typed = Se escribe { $typed }
formula-accept = Insertar
maths-key-digit = Tecla { $digit }
maths-key-decimal = Coma decimal
maths-key-minus = Signo menos
maths-key-fraction = Raya de fracción
maths-key-mixed = Número mixto: primero el entero
maths-key-power = Exponente
maths-key-erase = Borrar lo último
template-fraction =
    Fracción
    `1`/2
template-mixed =
    Mixto
    `1` 1/2
template-power =
    Potencia
    `x`^2
template-subscript =
    Subíndice
    `a`_1
template-root =
    Raíz
    raiz(`16`)
template-any-root =
    Otra raíz
    raiz(3; `27`)
template-brackets =
    Paréntesis
    (`1/2`)^2
template-repeating =
    Periódico
    0,(`3`)
template-absolute =
    Valor abs.
    |`x`|
template-angle =
    Ángulo
    angulo(`ABC`)
template-segment =
    Segmento
    segmento(`AB`)
template-vector =
    Vector
    vector(`v`)
template-sine =
    Seno
    sen(`x`)
template-system =
    Sistema
    sistema(`x+y=5`; x-y=1)
template-matrix =
    Matriz
    matriz(`1`; 2 | 3; 4)
template-chemistry =
    Química
    `H2O`
figure-offer = Fracción, reloj o recta…
figure-draw = Dibujar con números
figure-use = Usar el dibujo
figure-circle = Círculo
figure-bar = Barra
figure-clock = Reloj
figure-line = Recta numérica
figure-parts = Partes iguales
figure-shaded = Partes coloreadas
figure-hour = Hora
figure-minute = Minutos
figure-start = Primer número
figure-step = De cuánto en cuánto
figure-step-count = Tramos
figure-subdivisions = Partes de cada tramo
figure-arrow = Marca con flecha (−1: ninguna)
figure-circle-is = Círculo en { $parts } partes iguales; coloreadas: { $shaded }
figure-bar-is = Barra en { $parts } partes iguales; coloreadas: { $shaded }
figure-clock-is = Reloj con la aguja corta desde el { $hour } y la larga en el minuto { $minute }
figure-line-is = Recta de { $start } a { $end }, en { $parts } partes iguales
figure-line-arrow-is = { $line }, con una flecha en la marca { $mark }

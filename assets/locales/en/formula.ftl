formula-too-long = A formula may have { $max } characters at most. It will show as typed.
formula-too-large = A formula is larger than any screen. It will show as typed.
formula-too-deep = The formula "{ $formula }" has too many parts inside one another. It will show as typed.
formula-unknown-command = In the formula "{ $formula }", { $command } is not known. It will show as typed.
formula-unreadable = The formula "{ $formula }" cannot be read. Check its braces and brackets; until then it will show as typed.
spoken-counts = zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
spoken-part = half, third, quarter, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, hundredth, thousandth
spoken-parts = halves, thirds, quarters, fifths, sixths, sevenths, eighths, ninths, tenths, elevenths, twelfths, hundredths, thousandths
spoken-fraction = { $above } over { $below }
spoken-mixed = and { $fraction }
spoken-group = the quantity { $content },
spoken-repeating = with { $digits } repeating
spoken-square-root = square root of { $of }
spoken-cube-root = cube root of { $of }
spoken-root = root of index { $degree } of { $of }
spoken-squared = squared
spoken-cubed = cubed
spoken-power = to the power of { $exponent }
spoken-subscript = sub { $script }
spoken-limits = from { $from } to { $to } of
spoken-absolute = absolute value of { $of }
spoken-matrix = matrix with rows { $rows },
spoken-determinant = determinant with rows { $rows },
spoken-system = system: { $rows },
spoken-bar = { $of } bar
spoken-angle = angle { $of }
spoken-vector = vector { $of }
spoken-arc = arc { $of }
spoken-dot = { $of } dot
spoken-tilde = { $of } tilde
spoken-signs =
    plus : +
    minus : - −
    times : × · ∗
    divided by : ÷ / :
    equals : =
    is not equal to : ≠
    is about : ≈
    less than : <
    greater than : >
    less than or equal to : ≤ ⩽
    greater than or equal to : ≥ ⩾
    plus or minus : ±
    per cent : %
    degrees : °
    prime : ′
    factorial : !
    open bracket : (
    close bracket : )
    open square bracket : [
    close square bracket : ]
    blank : □
    what : ?
    gives : →
    in equilibrium with : ⇌
    implies : ⇒
    infinity : ∞
    angle : ∠
    perpendicular to : ⊥
    parallel to : ∥
    belongs to : ∈
    does not belong to : ∉
    contained in : ⊂ ⊆
    union : ∪
    intersection : ∩
    the empty set : ∅
    for all : ∀
    there exists : ∃
    and so on : … ⋯
    sum : ∑
    product : ∏
    integral : ∫
    N : ℕ
    Z : ℤ
    Q : ℚ
    R : ℝ
    C : ℂ
    pi : π
    alpha : α
    beta : β
    gamma : γ
    delta : δ Δ
    epsilon : ε ϵ
    theta : θ
    lambda : λ
    mu : μ
    rho : ρ
    sigma : σ Σ
    phi : φ ϕ
    omega : ω Ω
spoken-functions =
    sine : sen sin
    cosine : cos
    tangent : tg tan
    cotangent : cot cotg
    secant : sec
    cosecant : csc cosec
    arc sine : arcsen arcsin
    arc cosine : arccos
    arc tangent : arctg arctan
    log : log
    natural log : ln
    limit : lim
    determinant : det
    greatest common divisor : mcd gcd
    least common multiple : mcm lcm
formula = Formula
formula-insert = Formula (Ctrl+M)
formula-typed = Type the formula
formula-hint = 3/4     1 1/2     x^2     sqrt(16)     H2O
formula-help = Type it as on a calculator, or start from a template. Brackets group: (x+1)/2. Words go in quotes.
formula-reads = It reads: { $words }
formula-is-typed = Typed as { $typed }
formula-accept = Insert
maths-key-digit = Key { $digit }
maths-key-decimal = Decimal point
maths-key-minus = Minus sign
maths-key-fraction = Fraction bar
maths-key-mixed = Mixed number: the whole part first
maths-key-power = Exponent
maths-key-erase = Erase the last
template-fraction =
    Fraction
    `1`/2
template-mixed =
    Mixed
    `1` 1/2
template-power =
    Power
    `x`^2
template-subscript =
    Subscript
    `a`_1
template-root =
    Root
    sqrt(`16`)
template-any-root =
    Other root
    root(3; `27`)
template-brackets =
    Brackets
    (`1/2`)^2
template-repeating =
    Repeating
    0.(`3`)
template-absolute =
    Absolute
    |`x`|
template-angle =
    Angle
    angle(`ABC`)
template-segment =
    Segment
    segment(`AB`)
template-vector =
    Vector
    vector(`v`)
template-sine =
    Sine
    sin(`x`)
template-system =
    System
    system(`x+y=5`; x-y=1)
template-matrix =
    Matrix
    matrix(`1`; 2 | 3; 4)
template-chemistry =
    Chemistry
    `H2O`
figure-offer = Fraction, clock or line…
figure-draw = Draw from numbers
figure-use = Use the drawing
figure-circle = Circle
figure-bar = Bar
figure-clock = Clock
figure-line = Number line
figure-parts = Equal parts
figure-shaded = Shaded parts
figure-hour = Hour
figure-minute = Minutes
figure-start = First number
figure-step = Counting by
figure-step-count = Steps
figure-subdivisions = Parts of each step
figure-arrow = Mark with an arrow (−1: none)
figure-circle-is = Circle in { $parts } equal parts; shaded: { $shaded }
figure-bar-is = Bar in { $parts } equal parts; shaded: { $shaded }
figure-clock-is = Clock with its short hand from the { $hour } and its long hand at minute { $minute }
figure-line-is = Line from { $start } to { $end }, in { $parts } equal parts
figure-line-arrow-is = { $line }, with an arrow at mark { $mark }

kind-drill = Maths practice
kind-drill-about = Exercises that make themselves and follow each student.
kind-drill-how = Work it out and answer.
field-drill-topic = What to practise
field-drill-operations = Operations
field-drill-fractions = Exercises
field-conResto = Divisions with a remainder
field-nivelInicial = First level (1 to 5)
field-nivelMaximo = Highest level
field-adaptarNivel = The level rises and falls with each student
field-puntoDecimal = Write decimals with a point in Spanish too
choice-operaciones = Operations
choice-tablas = Times tables
choice-numero_que_falta = The missing number
choice-decimales = Decimals
choice-fracciones = Fractions
choice-porcentajes = Percentages
drill-task-compare = Compare
drill-task-simplify = Simplify
drill-task-add = Add
drill-task-subtract = Subtract
drill-task-of = Of a quantity
problem-drill-unknown = "{ $value }" is not known. It may be: { $known }.
problem-drill-none = Pick at least one.
problem-drill-levels = It is lower than the first level.
drill-level = Level { $level }
drill-level-up = Up to level { $level }!
drill-simplify = Simplify fully: { $fraction } = { $blank }
drill-compare-on-paper = Write <, = or >: { $fractions }
drill-of = { $part } of { $quantity } = { $blank }
drill-which-percent = { $part } is { $blank } % of { $quantity }
drill-discount = It costs { $price } and has { $percent } % off. You pay: { $blank }
drill-step-undo = I undo the operation: { $sum }.
drill-step-align = I give both as many decimal places: { $sum }.
drill-step-without-point = I work without the point: { $sum }.
drill-step-place-point =
    { $places ->
        [0] The result has no decimal places: { $answer }.
        [one] I mark off one decimal place: { $answer }.
       *[other] I mark off { $places } decimal places: { $answer }.
    }
drill-step-point-right = For each zero, the point moves one place to the right: { $answer }.
drill-step-point-left = For each zero, the point moves one place to the left: { $answer }.
drill-step-whole-divisor = I multiply both by 10, to divide by a whole number: { $sum }.
drill-step-same-denominator = The parts are the same size, so I compare how many there are.
drill-step-same-numerator = There are as many parts, and those of the smaller denominator are larger.
drill-step-common-denominator = I find a common denominator, { $denominator }: { $fractions }
drill-step-numerators = I work the numerators and keep the denominator: { $sum }
drill-step-divide-both = I divide top and bottom by { $divisor }: { $sum }
drill-step-common-divisor = The largest number that divides { $first } and { $second } is { $divisor }.
drill-step-one-part = One part is { $sum }.
drill-step-parts = { $count } parts are { $sum }.
drill-step-percent = { $percent } % is { $fractions }
drill-step-share = I write what part it is, over 100: { $fractions }
drill-step-discount = I take the discount off: { $sum }.
mistake-not-undone = To find the missing number, undo the operation with its opposite.
mistake-points-not-aligned = Put the decimal points one under the other first.
mistake-decimals-apart = Tenths carry and borrow too: ten tenths make a unit.
mistake-point-misplaced = The digits are right, but the decimal point is not in its place.
mistake-larger-denominator = The more parts there are, the smaller each one is.
mistake-numerators-only = The numerators are not enough: the parts are not the same size.
mistake-not-simplest = It has the same value, but it can be simplified further.
mistake-one-term-divided = Divide the top and the bottom by the same number.
mistake-denominators-operated = Denominators are not added or subtracted: they give the size of the parts.
mistake-numerators-not-scaled = When the denominator changes, the numerator changes with it.
mistake-one-part-only = That is just one part. Multiply it by the numerator.
mistake-fraction-inverted = Divide by the bottom number and multiply by the top one.
mistake-percent-as-amount = A percentage is not an amount: it is so many in every hundred.
mistake-discount-only = That is the discount. Take it from the price.

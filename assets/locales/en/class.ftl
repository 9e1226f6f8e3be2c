class = The class
drop-in-class = Drop the result files, or their folder
class-reading = Reading the results
class-read-some = Files read: { $read }. Not read: { $refused }
class-empty = No results yet
class-empty-detail = Each student presses “Hand in” and gets a file. Drop those files here, or the folder that has them. Whoever plays on this computer shows up by themselves.
class-add = Add results
class-add-files = Bring the results
class-add-own = Read the results folder
class-add-own-about = The one that this computer uses. What is here already does not count twice.
class-pick-files = Choose files
class-pick-files-about = Hand-ins, or the data of someone who comes from another computer.
class-pick-folder = Choose a folder
class-pick-folder-about = Every hand-in in it is read, also in the folders inside.
class-setup = Set up the class
class-forget = Delete the results received
class-forget-about = To start another year. This computer's profiles stay.
class-forget-detail = Everything that came in result files is deleted. This cannot be undone.
class-all-packs = All packs
class-map = Map
class-progress = Progress
class-hardest = Hardest questions
class-hardest-short = Questions
class-mistakes = Typical mistakes
class-mistakes-short = Mistakes
class-results = Results
class-answers = Answers
class-mean = Mean
class-legend = Percentage right at the first attempt. On the left, the first round; on the right, the best.
class-unplayed = Nobody has played yet. Each activity will have its column here.
class-cell = { $name }, { $title }: first round { $first }%, best { $best }%
class-done = done
class-unfinished = unfinished
class-outdated = earlier wording
class-missed = missed it
class-wrong = ✗ “{ $answer }” ({ $count })
class-no-answer = no answer
class-missed-by = Missed the first time by: { $names }
class-no-hardest = No question has been missed.
class-example = { $prompt }  →  { $given }
class-example-alone = For example, in “{ $prompt }”
class-report = Class report
class-map-printed = Right at the first attempt: first round → best round. Shaded: the best is under { $limit }%.
class-hardest-printed = It counts the first time that each student met the question. These are { $shown } of { $total }; the spreadsheet has them all.
report-a4 = PDF on A4
report-letter = PDF on Letter
report-pdf-about = The map, the hardest questions and the typical mistakes, to print.
report-csv = Table .csv
review-make = Make a review
review-of-class = Class review
review-of = Review: { $name }
review-nothing = What was missed cannot be reviewed: it is random boards, or pictures of a pack that is not here.
review-rebuilt = Look the review over before using it
review-rebuilt-detail = Questions rebuilt from their text and the class's answers, because they are not in the library: { $count }. To keep pictures and options, add their pack first.
roster = Paste the class list
roster-about = Makes a profile for each student at once.
roster-detail = One name on each line. A spreadsheet's cells will do.
roster-hint = Paste here with Ctrl+V
roster-names = Names
roster-summary = With a profile already: { $known }. New: { $new }. { $names }
roster-too-many = The list has more than { $limit } names.
roster-make = Make the profiles
results-folder = Results folder
results-folder-about = A stick or a shared folder, where hand-ins arrive by themselves.
results-folder-detail = After each activity, this computer writes the results there. If the folder is away, it writes them when it is back. All the computers can use the same one.
results-folder-none = None is chosen.
results-folder-waiting = Files waiting for the folder: { $count }.
results-folder-choose = Choose the folder
results-folder-stop = Stop using it
results-whole = all their data
results-newer = It comes from a newer version of Ludoteca. Update the program to read it.
results-no-id = It is damaged: the id of the student or of a round is missing.
results-empty = It is empty. Ask for it to be handed in again.
results-foreign = It is not a Ludoteca result file.
results-damaged = It is damaged at line { $line }, column { $column }. Ask for it to be handed in again.
results-none-in-folder = The folder has no result files (.ludores).
student-data = Their data
student-move = Save their data
student-move-about = Profile, answers and games. Add the file on another computer and they carry on there.
student-merge = Merge with another profile
student-merge-about = For someone who played on two computers. It can be undone.
student-merge-detail = Which other profile also belongs to { $name }?
student-separate = Separate their profiles
student-separate-about = Undoes the merge.
student-forget = Delete for good
student-forget-about = Deletes their profile and all their results from this computer.
student-forget-detail = Their profile, games and every answer are deleted. This cannot be undone. Files that they handed in stay where they are: delete those yourself.
student-unplayed = They have not played yet.
student-chart = Right answers in each round
student-practice = practice
verdict-right = right
verdict-wrong = wrong
verdict-seen = seen
column-student = Student
column-students = Students
column-pack = Pack
column-activity = Activity
column-rounds = Rounds finished
column-first = First round
column-best = Best round
column-last = Last played
column-question = Question
column-expected = Right answer
column-missed = Missed it
column-met = Met it
column-right = Right
column-wrong = Commonest wrong answer
column-chosen = Chose it
column-mistake = What they do
column-times = Times
column-example = Example
column-who = Who
column-day = Day
column-given = Answered
column-verdict = Result
column-attempt = Attempt
column-seconds = Seconds
class-read =
    { $count ->
        [one] One file was read.
       *[other] { $count } files were read.
    }
class-students =
    { $count ->
        [one] 1 student
       *[other] { $count } students
    }
class-times =
    { $count ->
        [one] time
       *[other] times
    }
roster-added =
    { $count ->
        [one] One profile was made.
       *[other] { $count } profiles were made.
    }
student-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
slip-carry-forgotten =
    { $count ->
        [one] forgets the carry
       *[other] forget the carry
    }
slip-extra-carry =
    { $count ->
        [one] carries 1 too many
       *[other] carry 1 too many
    }
slip-carry-before-product =
    { $count ->
        [one] adds the carry before multiplying
       *[other] add the carry before multiplying
    }
slip-misaligned =
    { $count ->
        [one] lines the columns up wrongly
       *[other] line the columns up wrongly
    }
slip-smaller-from-larger =
    { $count ->
        [one] always takes the smaller digit from the larger
       *[other] always take the smaller digit from the larger
    }
slip-borrow-not-paid =
    { $count ->
        [one] borrows without paying it back
       *[other] borrow without paying it back
    }
slip-needless-borrow =
    { $count ->
        [one] borrows when there is no need
       *[other] borrow when there is no need
    }
slip-borrow-across-zero =
    { $count ->
        [one] slips when borrowing across a 0
       *[other] slip when borrowing across a 0
    }
slip-neighbouring-fact =
    { $count ->
        [one] takes the next row of the times table
       *[other] take the next row of the times table
    }
slip-remainder-dropped =
    { $count ->
        [one] drops the remainder
       *[other] drop the remainder
    }
slip-remainder-too-large =
    { $count ->
        [one] leaves a remainder larger than the divisor
       *[other] leave a remainder larger than the divisor
    }
slip-remainder-counted-up =
    { $count ->
        [one] gives what is missing as the remainder
       *[other] give what is missing as the remainder
    }
slip-wrong-operation =
    { $count ->
        [one] uses the wrong operation
       *[other] use the wrong operation
    }
slip-start =
    { $count ->
        [one] starts the stroke in the wrong place
       *[other] start the stroke in the wrong place
    }
slip-direction =
    { $count ->
        [one] traces in the wrong direction
       *[other] trace in the wrong direction
    }
slip-order =
    { $count ->
        [one] changes the order of the strokes
       *[other] change the order of the strokes
    }
slip-short =
    { $count ->
        [one] stops the stroke short
       *[other] stop the stroke short
    }
slip-astray =
    { $count ->
        [one] strays from the stroke
       *[other] stray from the stroke
    }
bring-back-title = Some hand-ins are from students whom you deleted
bring-back-detail = Those of { $names } were not added. Adding them brings these students back to the class.
bring-back = Add them again
slip-not-undone =
    { $count ->
        [one] does not undo the operation to find the missing number
       *[other] do not undo the operation to find the missing number
    }
slip-points-not-aligned =
    { $count ->
        [one] does not line up the decimal points
       *[other] do not line up the decimal points
    }
slip-decimals-apart =
    { $count ->
        [one] works the whole and decimal parts apart
       *[other] work the whole and decimal parts apart
    }
slip-point-misplaced =
    { $count ->
        [one] misplaces the decimal point
       *[other] misplace the decimal point
    }
slip-larger-denominator =
    { $count ->
        [one] thinks a larger denominator makes a larger fraction
       *[other] think a larger denominator makes a larger fraction
    }
slip-numerators-only =
    { $count ->
        [one] compares only the numerators
       *[other] compare only the numerators
    }
slip-not-simplest =
    { $count ->
        [one] does not simplify all the way
       *[other] do not simplify all the way
    }
slip-one-term-divided =
    { $count ->
        [one] divides only the numerator or only the denominator
       *[other] divide only the numerator or only the denominator
    }
slip-denominators-operated =
    { $count ->
        [one] adds or subtracts the denominators too
       *[other] add or subtract the denominators too
    }
slip-numerators-not-scaled =
    { $count ->
        [one] changes the denominator but not the numerator
       *[other] change the denominator but not the numerator
    }
slip-one-part-only =
    { $count ->
        [one] finds only one part of the quantity
       *[other] find only one part of the quantity
    }
slip-fraction-inverted =
    { $count ->
        [one] mixes up numerator and denominator
       *[other] mix up numerator and denominator
    }
slip-percent-as-amount =
    { $count ->
        [one] uses the percentage as if it were an amount
       *[other] use the percentage as if it were an amount
    }
slip-discount-only =
    { $count ->
        [one] gives the discount instead of the final price
       *[other] give the discount instead of the final price
    }
class-no-mistakes = Mistakes that come up again are listed here: the same wrong answer, accents, what goes unanswered, and slips in sums. There are none yet.
report-csv-about = A row for each student and activity, with its percentages.
report-xlsx-about = The map, the marks, the hardest questions, the typical mistakes and every answer.
slip-spelling = { $count ->
    [one] gets only accents or capitals wrong
    *[other] get only accents or capitals wrong
    }
slip-unanswered = { $count ->
    [one] leaves questions unanswered
    *[other] leave questions unanswered
    }
slip-confusion = { $count ->
    [one] answers “{ $given }” for “{ $expected }”
    *[other] answer “{ $given }” for “{ $expected }”
    }

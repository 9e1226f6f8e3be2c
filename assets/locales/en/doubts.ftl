import-assume = { $doubt } Say which with { $flags }.
import-assume-flag = --assume { $topic }={ $name } ({ $label })
import-assume-or = { $first } or { $second }
import-assume-unused = This file raises no doubt about “{ $topic }”, so that --assume was not used.
import-doubt-blocks = Answer the question above to be able to import.
import-unplayable = Look at this after importing:
import-unplayable-more = And { $count } more.
export-nothing = The pack has no questions or pairs of text that can be exported.
doubt-part = The questions' numbers repeat in several parts. Which one is this list of answers for?
reading-part-first = The first
reading-part-last = The last
doubt-columns = The table has no header and no column of answers. What are rows such as "{ $row }"?
reading-columns-pairs = Pairs: the first two columns
reading-columns-questions = Questions: the first option is right

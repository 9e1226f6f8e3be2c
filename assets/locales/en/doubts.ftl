import-assume = { $doubt } Say which with { $flags }.
import-assume-flag = --assume { $topic }={ $name } ({ $label })
import-assume-or = { $first } or { $second }
import-assume-unused = This file raises no doubt about “{ $topic }”, so that --assume was not used.
import-doubt-blocks = Answer the question above to be able to import.
import-unplayable = Look at this after importing:
import-unplayable-more = And { $count } more.
export-nothing = The pack has no questions or pairs of text that can be exported.

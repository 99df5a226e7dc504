handout:
  marker: <!-- Write your answer below this line. -->
  yours: Yours to fill in. Start with the ID, because your data follow from it.
  set: Set by your teacher, who will see any change.
  worth: "Points: {}"
  seed: follows from student-id

advice:
  flagged: "Your teacher will see these flags. Correct what you can, and pack again:"
  clean: Every question is answered, and nothing in this hand-in will be flagged by itself.

flags:
  missing: missing
  not on roster: not on the roster
  no id: no student ID
  twice: handed in twice
  unreadable: unreadable
  stray: not a hand-in
  gone: no longer among the hand-ins
  seed: wrong seed
  settings: changed settings
  data: changed data
  edited: edits to the teacher's text
  unanswered: unanswered
  solvers: failed solvers
  recompute: does not recompute
  answers differ: answer differs between report.qmd, answers.json and the PDF
  unworded: the handout cannot be worded for this seed
  version: another version
  similar answer: similar answer
  similar solver: similar solver
  package solver: solver similar to labreport's
  numbers: quotes another student's numbers

page:
  flag: "{}: {}"
  title: Marking
  question: Question {}
  solvers: Solvers
  class: Class
  alike: Alike
  student: Student {}
  hide: Hide names
  export: Export marks.csv
  unexported: "{} not exported"
  marked: "{} of {} marked"
  keys: "Enter: next student · Shift+Enter: previous · Tab: comment · Esc: questions · Ctrl+S: export · Alt+N: names"
  mark: Mark
  comment: Comment
  out of: / {}
  total: Total
  flags: Flags
  files: Files
  key: Key for this seed
  no key: No key was found. Run mark again with --key and your project's folder.
  key failed: "The key cannot be worked out for this seed: {}"
  no answer: No answer.
  not asked: This question was not put for this seed.
  unwoven: The hand-in has no usable copy with the numbers filled in, so expressions are shown as typed. The PDF has their values.
  as set: The settings or the data were changed. The question and the figures here are for those that you set.
  other: "Also handed in:"
  context: What the report says here
  image: "[image not shown: {}]"
  conflict: "This browser had: {}"
  no storage: This browser does not keep the marks. Export them before you close the page.
  evidence: Likeness is a reason to ask, and no proof. It does not show who wrote first, or whether both used one source.
  nothing alike: Nothing stands out from the class.
  similar answer: "They share {} words, in passages that are rare in this class. A typical answer shares {} with its nearest."
  similar solver: "{}% alike, with names, numbers and comments ignored. The nearest among the rest of the class is {}% alike."
  package solver: "{}% alike, with names, numbers and comments ignored."
  numbers: "The marked numbers are not in the first student's report, but are in the second's."

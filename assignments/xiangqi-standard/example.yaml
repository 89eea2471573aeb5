program: ../../examples/xiangqi
edits:
  - {find: "STANDARD = false", with: "STANDARD = true"}
students:
  correct: []
  ignores-check:
    - {find: "STANDARD && exposesGeneral(new Move(from, to))", with: "false"}
  elephant-swims:
    - {find: "columns != 2 || !onOwnSide(toRow)", with: "columns != 2"}

# The example class: the program in the named folder, and each student's edits to it.
program: xiangqi
students:
  correct: []
  horse-jumps:
    - {find: "return leg == Board.EMPTY;", with: "return true;"}
  soldier-and-cannon:
    - {find: "columns == 1 && !onOwnSide(row)", with: "columns == 1"}
    - {find: "piecesBetween() == screens", with: "(screens == 0 ? piecesBetween() == 0 : piecesBetween() > 0)"}
  mirrored-move-file:
    - {find: "Board.square(10 - y, 9 - x)", with: "Board.square(10 - y, x - 1)"}
  last-mover-backwards:
    - {find: 'return lastMover.equals("BLACK");', with: 'return lastMover.equals("RED");'}
  no-range-check:
    - {find: "!Board.contains(from) || !Board.contains(to)", with: "!Board.contains(from)"}
  missing-semicolon:
    - {find: "redToMove = true;", with: "redToMove = true"}

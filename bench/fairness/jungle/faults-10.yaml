faults:
  - id: black-cat-and-dog-swapped
    requirement: opening
    what: 'Black''s cat and dog start on each other''s squares.'
    edits:
      - {find: "set(7, 1, new Animal('D'));\n        set(7, 5, new Animal('C'));", with: "set(7, 1, new Animal('C'));\n        set(7, 5, new Animal('D'));"}
  - id: load-keeps-turn
    requirement: loading
    what: 'load ignores the side named in the file and keeps the current turn.'
    edits:
      - {find: "startFrom(loaded, loadedTurn, Rules.findWinner(loaded, loadedTurn));", with: "startFrom(loaded, turn, Rules.findWinner(loaded, loadedTurn));"}
  - id: short-row-crashes
    requirement: refusing
    what: 'A row that is too short crashes load instead of being refused.'
    edits:
      - {find: "rowText.length() != Board.COLS", with: "rowText.length() > Board.COLS"}
  - id: any-letter-is-an-animal
    requirement: refusing
    what: 'Any letter of the alphabet is accepted as an animal.'
    edits:
      - {find: "\"rcdwptleRCDWPTLE\".indexOf(letter) >= 0", with: "Character.isLetter(letter)"}
  - id: save-capitalises-side
    requirement: saving
    what: 'save writes the side to move in capitals.'
    edits:
      - {find: "text.append(turn == Player.RED ? \"red\" : \"black\");", with: "text.append(turn);"}
  - id: diagonal-steps
    requirement: steps
    what: 'An animal can also step diagonally.'
    edits:
      - {find: "rowDistance + colDistance == 1", with: "rowDistance <= 1 && colDistance <= 1"}
  - id: wolf-and-dog-swapped
    requirement: strength
    what: 'The dog is stronger than the wolf.'
    edits:
      - {find: "DOG = 3;\n    public static final int WOLF = 4;", with: "WOLF = 3;\n    public static final int DOG = 4;"}
  - id: elephant-takes-rat
    requirement: strength
    what: 'The elephant can take the rat.'
    edits:
      - {find: "        if (attack == Animal.ELEPHANT && defence == Animal.RAT) {\n            return false;\n        }\n", with: ""}
  - id: rat-takes-from-river
    requirement: river
    what: 'A rat in the river can take an animal on land.'
    edits:
      - {find: "        if (fromRiver && !toRiver) {\n            return false;\n        }\n", with: ""}
  - id: no-capture-inside-river
    requirement: river
    what: 'A rat in the river cannot take a rat in the river.'
    edits:
      - {find: "if (!fromRiver && toRiver) {", with: "if (toRiver) {"}
  - id: own-rat-does-not-block
    requirement: leaps
    what: 'Only an enemy rat stops a leap along a file.'
    edits:
      - {find: "if (board.get(r, c1) != null) {", with: "if (board.get(r, c1) != null && board.get(r, c1).getOwner() != board.get(r1, c1).getOwner()) {"}
  - id: sideways-leap-only-rightwards
    requirement: leaps
    what: 'The lion and the tiger cannot leap towards file a.'
    edits:
      - {find: "Math.abs(c1 - c2) == 3", with: "c2 - c1 == 3"}
  - id: own-trap-weakens
    requirement: traps
    what: 'An animal is weakened by its own side''s traps too.'
    edits:
      - {find: "Board.isTrap(r2, c2, attacker.getOwner());", with: "Board.isTrap(r2, c2, Player.RED) || Board.isTrap(r2, c2, Player.BLACK);"}
  - id: black-front-trap-misplaced
    requirement: traps
    what: 'Black''s front trap is on d7 instead of d8.'
    edits:
      - {find: "(row == 7 && col == 3)", with: "(row == 6 && col == 3)"}
  - id: black-enters-own-den
    requirement: dens
    what: 'Only Red is kept out of its own den.'
    edits:
      - {find: "if (Board.isDen(r2, c2, mover.getOwner())) {", with: "if (mover.getOwner() == Player.RED && Board.isDen(r2, c2, Player.RED)) {"}
  - id: either-side-may-move
    requirement: turns
    what: 'A player can move the other side''s animals.'
    edits:
      - {find: "if (piece == null || piece.getOwner() != turn) {", with: "if (piece == null) {"}
  - id: malformed-step-not-counted
    requirement: move-files
    what: 'A malformed line does not advance the step count, so later skipped steps are numbered too low.'
    edits:
      - {find: "            stepNumber++;\n", with: ""}
      - {find: "skipped.add(new SkippedMove(stepNumber, MoveError.MALFORMED_STEP));\n                continue;\n            }", with: "skipped.add(new SkippedMove(stepNumber + 1, MoveError.MALFORMED_STEP));\n                continue;\n            }\n            stepNumber++;"}
  - id: no-move-does-not-lose
    requirement: ending
    what: 'The game goes on when the side to move has animals but no move.'
    edits:
      - {find: "        boolean stuck = allMoves(board, toMove).isEmpty();\n        if (stuck) {\n            return toMove.other();\n        }\n", with: ""}
  - id: targets-for-waiting-side
    requirement: targets
    what: 'targets lists moves for an animal of the side that is not to move.'
    edits:
      - {find: "selected == null || selected.getOwner() != turn", with: "selected == null"}
  - id: undo-only-once
    requirement: undo
    what: 'undo reads the last move without removing it, so it cannot go further back and never runs out.'
    edits:
      - {find: "history.pop()", with: "history.peek()"}
  - id: machine-plays-its-move
    requirement: machine
    what: 'chooseMove also moves the chosen animal on the board.'
    edits:
      - {find: "        return best;", with: "        if (best != null) {\n            board.set(best.toRow, best.toCol, best.moved);\n            board.set(best.fromRow, best.fromCol, null);\n        }\n        return best;"}
  - id: best-score-starts-at-zero
    requirement: machine
    what: 'The best score starts at 0, so chooseMove gives null when no move gains anything.'
    edits:
      - {find: "int bestScore = -INFINITY;", with: "int bestScore = 0;"}

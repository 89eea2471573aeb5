faults:
  - id: black-cat-and-dog-swapped
    requirement: opening
    what: 'Black''s cat starts on b8 and its dog on f8, the wrong way round.'
    edits:
      - {find: "set(7, 1, new Animal('D'));", with: "set(7, 1, new Animal('C'));"}
      - {find: "set(7, 5, new Animal('C'));", with: "set(7, 5, new Animal('D'));"}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'A new game starts with Black if Black was to move in the game before.'
    edits:
      - {find: "startFrom(openingBoard(), Player.RED, null);", with: "startFrom(openingBoard(), turn, null);"}
  - id: side-compared-by-identity
    requirement: loading
    what: 'The side in a board file is compared with ==, so Red is always to move after loading.'
    edits:
      - {find: "Player loadedTurn = sideName.equals(\"black\")", with: "Player loadedTurn = sideName == \"black\""}
  - id: any-letter-is-an-animal
    requirement: refusing
    what: 'A board with a letter that is no animal is accepted instead of being refused with UNKNOWN_PIECE.'
    edits:
      - {find: "return \"rcdwptleRCDWPTLE\".indexOf(letter) >= 0;", with: "return Character.isLetter(letter);"}
  - id: save-calls-red-white
    requirement: saving
    what: 'The saved board names the side as white when Red is to move.'
    edits:
      - {find: "? \"red\" : \"black\"", with: "? \"white\" : \"black\""}
  - id: step-distance-summed-before-abs
    requirement: steps
    what: 'The signed distances are added before taking the absolute value, so moves such as two ranks up and one file left count as steps.'
    edits:
      - {find: "return rowDistance + colDistance == 1;", with: "return Math.abs((r2 - r1) + (c2 - c1)) == 1;"}
  - id: wolf-and-dog-ranks-swapped
    requirement: strength
    what: 'The dog is stronger than the wolf.'
    edits:
      - {find: "int DOG = 3;", with: "int DOG = 4;"}
      - {find: "int WOLF = 4;", with: "int WOLF = 3;"}
  - id: search-one-move-short
    requirement: search
    what: 'The machine looks only at its move and the reply, so it misses wins in two of its own moves.'
    edits:
      - {find: "scoreMove(choice, side, DEPTH, bestScore, INFINITY)", with: "scoreMove(choice, side, DEPTH - 1, bestScore, INFINITY)"}
  - id: river-rat-takes-land-rat
    requirement: river
    what: 'A rat in the river may take a rat on land, because only taking the elephant from the river is forbidden.'
    edits:
      - {find: "if (fromRiver && !toRiver) {", with: "if (fromRiver && !toRiver && defender.getRank() == Animal.ELEPHANT) {"}
  - id: no-capture-within-river
    requirement: river
    what: 'A rat in the river cannot take a rat in the river.'
    edits:
      - {find: "if (!fromRiver && toRiver) {", with: "if (toRiver) {"}
  - id: own-rat-does-not-stop-side-leap
    requirement: leaps
    what: 'A leap along a rank is stopped by an enemy rat but not by the leaper''s own rat.'
    edits:
      - {find: "if (board.get(r1, c) != null) {", with: "if (board.get(r1, c) != null && board.get(r1, c).getOwner() != board.get(r1, c1).getOwner()) {"}
  - id: downward-leap-unchecked
    requirement: leaps
    what: 'A lion or tiger moving four squares towards rank 1 has its path left unchecked, so it leaps over land and over rats.'
    edits:
      - {find: "for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++) {", with: "for (int r = r1 + 1; r < r2; r++) {"}
  - id: elephant-cannot-take-trapped-rat
    requirement: traps
    what: 'The elephant cannot take a rat that stands in a trap of the elephant''s side.'
    edits:
      - {find: "if (trapped) {", with: "if (attacker.getRank() == Animal.ELEPHANT && defender.getRank() == Animal.RAT) {\n            return false;\n        }\n        if (trapped) {"}
  - id: black-front-trap-misplaced
    requirement: traps
    what: 'Black''s trap on d8 is placed on d7, so a red animal is weakened on d7 and not on d8.'
    edits:
      - {find: "(row == 7 && col == 3)", with: "(row == 6 && col == 3)"}
  - id: black-may-enter-own-den
    requirement: dens
    what: 'Black''s den is looked for one rank off the board, so Black may enter its own den.'
    edits:
      - {find: "(side == Player.RED ? 0 : 8)", with: "(side == Player.RED ? 0 : ROWS)"}
  - id: own-target-checked-before-mover
    requirement: turns
    what: 'Moving from an empty square or an enemy''s square onto an own animal gives INVALID_TO_POSITION instead of INVALID_FROM_POSITION.'
    edits:
      - {find: "if (piece == null || piece.getOwner() != turn) {\n            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);\n        }\n        if (victim != null && victim.getOwner() == turn) {\n            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);\n        }", with: "if (victim != null && victim.getOwner() == turn) {\n            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);\n        }\n        if (piece == null || piece.getOwner() != turn) {\n            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);\n        }"}
  - id: skipped-step-loses-turn
    requirement: move-files
    what: 'A refused step in a move file hands the turn to the other side.'
    edits:
      - {find: "skipped.add(new SkippedMove(stepNumber, e.error()));", with: "skipped.add(new SkippedMove(stepNumber, e.error()));\n                turn = turn.other();"}
  - id: blocked-side-wins
    requirement: ending
    what: 'A side that has animals but no move is declared the winner.'
    edits:
      - {find: "return toMove.other();", with: "return toMove;"}
  - id: targets-miss-file-leaps
    requirement: targets
    what: 'The targets method looks only three ranks away, so it leaves out leaps along a file.'
    edits:
      - {find: "for (int r = 0; r < Board.ROWS; r++) {", with: "for (int r = Math.max(0, row - 3); r < Math.min(Board.ROWS, row + 4); r++) {"}
  - id: undo-keeps-winner
    requirement: undo
    what: 'Taking back a winning move restores the animals but leaves the game won.'
    edits:
      - {find: "turn = last.moved.getOwner();\n        winner = null;", with: "turn = last.moved.getOwner();"}
  - id: machine-loses-captured-animals
    requirement: machine
    what: 'The machine does not put back the animals that it takes while thinking, so chooseMove changes the board.'
    edits:
      - {find: "board.set(m.toRow, m.toCol, m.captured);", with: "board.set(m.toRow, m.toCol, null);"}
  - id: machine-puts-off-winning
    requirement: greedy
    what: 'The machine values a later win above an immediate one, so it passes over a win in one move when a win in two is also there.'
    edits:
      - {find: "result = WIN * depth;", with: "result = WIN * (DEPTH - depth + 1);"}

faults:
  - id: black-cat-dog-mirrored
    requirement: opening
    what: 'Black''s cat starts on b8 and its dog on f8.'
    edits:
      - {find: "set(7, 1, new Animal('D'));\n        set(7, 5, new Animal('C'));", with: "set(7, 1, new Animal('C'));\n        set(7, 5, new Animal('D'));"}
  - id: new-game-keeps-winner
    requirement: restart
    what: 'A new game keeps the winner of the game before.'
    edits:
      - {find: "startFrom(openingBoard(), Player.RED, null);", with: "startFrom(openingBoard(), Player.RED, winner);"}
  - id: load-over-old-animals
    requirement: loading
    what: 'Loading does not empty the squares marked with a dot, so animals of the old position stay.'
    edits:
      - {find: "        Player loadedTurn = sideName", with: "        for (int i = 0; i < Board.ROWS; i++) {\n            for (int j = 0; j < Board.COLS; j++) {\n                if (loaded.get(i, j) != null) {\n                    board.set(i, j, loaded.get(i, j));\n                }\n            }\n        }\n        loaded = board;\n        Player loadedTurn = sideName"}
  - id: short-row-crashes
    requirement: refusing
    what: 'A row that is too short crashes instead of giving INVALID_DIMENSION.'
    edits:
      - {find: "if (rowText.length() != Board.COLS) {", with: "if (rowText.length() > Board.COLS) {"}
  - id: save-always-red
    requirement: saving
    what: 'The saved file always names Red as the side to move.'
    edits:
      - {find: "text.append(turn == Player.RED ? \"red\" : \"black\");", with: "text.append(\"red\");"}
  - id: diagonal-steps
    requirement: steps
    what: 'An animal may also step diagonally.'
    edits:
      - {find: "return rowDistance + colDistance == 1;", with: "return Math.max(rowDistance, colDistance) == 1;"}
  - id: elephant-takes-rat
    requirement: strength
    what: 'The elephant may take the rat.'
    edits:
      - {find: "        if (attack == Animal.ELEPHANT && defence == Animal.RAT) {\n            return false;\n        }\n", with: ""}
  - id: dog-outranks-wolf
    requirement: strength
    what: 'The dog is ranked above the wolf.'
    edits:
      - {find: "DOG = 3;\n    public static final int WOLF = 4;", with: "DOG = 4;\n    public static final int WOLF = 3;"}
  - id: rat-takes-from-river
    requirement: river
    what: 'A rat in the river may take an animal on land.'
    edits:
      - {find: "        if (fromRiver && !toRiver) {\n            return false;\n        }\n", with: ""}
  - id: sideways-leap-ignores-rat
    requirement: leaps
    what: 'A rat in the way does not stop a leap along a rank.'
    edits:
      - {find: "                if (board.get(r1, c) != null) {\n                    return false;\n                }\n", with: ""}
  - id: leap-over-land
    requirement: leaps
    what: 'The lion and the tiger may leap four squares along a file over empty land too.'
    edits:
      - {find: "                if (!Board.isRiver(r, c1)) {\n                    return false;\n                }\n", with: ""}
  - id: any-trap-weakens
    requirement: traps
    what: 'An animal in one of its own side''s traps may be taken by any enemy too.'
    edits:
      - {find: "boolean trapped = Board.isTrap(r2, c2, attacker.getOwner());", with: "boolean trapped = Board.isTrap(r2, c2, Player.RED) || Board.isTrap(r2, c2, Player.BLACK);"}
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
  - id: empty-start-crashes
    requirement: turns
    what: 'A move from an empty square throws NullPointerException instead of INVALID_FROM_POSITION.'
    edits:
      - {find: "if (piece == null || piece.getOwner() != turn) {", with: "if (piece.getOwner() != turn) {"}
  - id: steps-from-zero
    requirement: move-files
    what: 'Skipped steps are numbered from 0.'
    edits:
      - {find: "int stepNumber = 0;", with: "int stepNumber = -1;"}
  - id: blocked-side-plays-on
    requirement: ending
    what: 'A side that has animals but no move does not lose.'
    edits:
      - {find: "        boolean stuck = allMoves(board, toMove).isEmpty();\n        if (stuck) {\n            return toMove.other();\n        }\n", with: ""}
  - id: targets-for-waiting-side
    requirement: targets
    what: 'Possible moves are also given for an animal of the side that is not to move.'
    edits:
      - {find: "if (selected == null || selected.getOwner() != turn) {", with: "if (selected == null) {"}
  - id: undo-loses-captured
    requirement: undo
    what: 'Undo does not put a captured animal back.'
    edits:
      - {find: "board.set(last.toRow, last.toCol, last.captured);", with: "board.set(last.toRow, last.toCol, null);"}
  - id: machine-always-red
    requirement: machine
    what: 'The machine always picks a move for Red, even when Black is to move.'
    edits:
      - {find: "findBest(turn);", with: "findBest(Player.RED);"}
  - id: machine-ignores-captures
    requirement: greedy
    what: 'The machine scores only wins and losses, so it passes over an animal that is free to take.'
    edits:
      - {find: "int gain = m.captured == null ? 0 : (10 + m.captured.getRank()) * (10 + depth);", with: "int gain = 0;"}
  - id: machine-two-plies
    requirement: search
    what: 'The machine looks only at its move and the reply, so it misses a win in two of its own moves.'
    edits:
      - {find: "DEPTH = 3;", with: "DEPTH = 2;"}

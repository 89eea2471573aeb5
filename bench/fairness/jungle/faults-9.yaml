faults:
  - id: black-cat-dog-mirrored
    requirement: opening
    what: 'Black''s cat and dog stand on the same files as Red''s.'
    edits:
      - {find: "set(7, 1, new Animal('D'));\n        set(7, 5, new Animal('C'));", with: "set(7, 1, new Animal('C'));\n        set(7, 5, new Animal('D'));"}
  - id: black-starts
    requirement: first-turn
    what: 'A new game gives the first move to Black.'
    edits:
      - {find: 'startFrom(openingBoard(), Player.RED, null);', with: 'startFrom(openingBoard(), Player.BLACK, null);'}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'newGame keeps the turn of the game before.'
    edits:
      - {find: 'startFrom(openingBoard(), Player.RED, null);', with: 'startFrom(openingBoard(), turn, null);'}
  - id: side-compared-by-identity
    requirement: loading
    what: 'The side is compared with ==, so Red is to move after every load.'
    edits:
      - {find: 'Player loadedTurn = sideName.equals("black")', with: 'Player loadedTurn = sideName == "black"'}
  - id: extra-rank-accepted
    requirement: refusing
    what: 'A board with more than nine ranks is accepted.'
    edits:
      - {find: 'lines.size() != Board.ROWS', with: 'lines.size() < Board.ROWS'}
  - id: side-saved-in-capitals
    requirement: saving
    what: 'save writes the side as the enum''s name, in capitals.'
    edits:
      - {find: 'text.append(turn == Player.RED ? "red" : "black");', with: 'text.append(turn);'}
  - id: diagonal-steps
    requirement: steps
    what: 'An animal may also step diagonally.'
    edits:
      - {find: 'return rowDistance + colDistance == 1;', with: 'return Math.max(rowDistance, colDistance) == 1;'}
  - id: elephant-takes-rat
    requirement: strength
    what: 'The elephant may take the rat.'
    edits:
      - {find: "        if (attack == Animal.ELEPHANT && defence == Animal.RAT) {\n            return false;\n        }\n", with: ''}
  - id: dog-wolf-swapped
    requirement: strength
    what: 'The dog is stronger than the wolf.'
    edits:
      - {find: "DOG = 3;\n    public static final int WOLF = 4;", with: "DOG = 4;\n    public static final int WOLF = 3;"}
  - id: land-rat-takes-swimmer
    requirement: river
    what: 'A rat on land may take a rat in the river.'
    edits:
      - {find: "        if (!fromRiver && toRiver) {\n            return false;\n        }\n", with: ''}
  - id: no-capture-within-river
    requirement: river
    what: 'A rat in the river takes nothing, not even a rat in the river.'
    edits:
      - {find: 'if (fromRiver && !toRiver) {', with: 'if (fromRiver) {'}
  - id: own-rat-does-not-block-sideways
    requirement: leaps
    what: 'A leap along a rank is stopped only by the other side''s rat.'
    edits:
      - {find: 'if (board.get(r1, c) != null) {', with: 'if (board.get(r1, c) != null && board.get(r1, c).getOwner() != board.get(r1, c1).getOwner()) {'}
  - id: elephant-leaps
    requirement: leaps
    what: 'Every animal from the tiger up leaps, the elephant too.'
    edits:
      - {find: 'return rank == LION || rank == TIGER;', with: 'return rank >= TIGER;'}
  - id: any-trap-weakens
    requirement: traps
    what: 'A trap weakens its owner''s animals too.'
    edits:
      - {find: 'Board.isTrap(r2, c2, attacker.getOwner());', with: 'Board.isTrap(r2, c2, Player.RED) || Board.isTrap(r2, c2, Player.BLACK);'}
  - id: black-front-trap-misplaced
    requirement: traps
    what: 'Black''s front trap is put on d9, so d8 weakens nobody.'
    edits:
      - {find: '(row == 7 && col == 3)', with: '(row == 8 && col == 3)'}
  - id: black-enters-own-den
    requirement: dens
    what: 'Only Red is kept out of its own den.'
    edits:
      - {find: 'if (Board.isDen(r2, c2, mover.getOwner())) {', with: 'if (mover.getOwner() == Player.RED && Board.isDen(r2, c2, Player.RED)) {'}
  - id: range-test-and
    requirement: turns
    what: 'A move with only one square off the board throws an array exception instead of POSITION_OUT_OF_RANGE.'
    edits:
      - {find: '!Board.isInside(r1, c1) || !Board.isInside(r2, c2)', with: '!Board.isInside(r1, c1) && !Board.isInside(r2, c2)'}
  - id: skipped-step-loses-turn
    requirement: move-files
    what: 'A refused step of a move file passes the turn to the other side.'
    edits:
      - {find: 'skipped.add(new SkippedMove(stepNumber, e.error()));', with: "skipped.add(new SkippedMove(stepNumber, e.error()));\n                turn = turn.other();"}
  - id: stuck-test-on-mover
    requirement: ending
    what: 'After a move, the side that has just moved is tested for having no move, not the side to play.'
    edits:
      - {find: "turn = turn.other();\n        winner = Rules.findWinner(board, turn);", with: "winner = Rules.findWinner(board, turn);\n        turn = turn.other();"}
  - id: targets-for-either-side
    requirement: targets
    what: 'targets lists moves for an animal of the side that is not to move.'
    edits:
      - {find: 'selected == null || selected.getOwner() != turn', with: 'selected == null'}
  - id: undo-loses-captured
    requirement: undo
    what: 'undo does not put back the animal that was taken.'
    edits:
      - {find: 'board.set(last.toRow, last.toCol, last.captured);', with: 'board.set(last.toRow, last.toCol, null);'}
  - id: machine-search-removes-prey
    requirement: machine
    what: 'The search does not put back the animals that it takes, so chooseMove changes the position.'
    edits:
      - {find: 'board.set(m.toRow, m.toCol, m.captured);', with: 'board.set(m.toRow, m.toCol, null);'}

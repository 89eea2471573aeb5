faults:
  - id: black-cat-dog-swapped
    requirement: opening
    what: 'Black''s cat and dog start on each other''s squares.'
    edits:
      - {find: "set(7, 1, new Animal('D'));", with: "set(7, 1, new Animal('C'));"}
      - {find: "set(7, 5, new Animal('C'));", with: "set(7, 5, new Animal('D'));"}
  - id: new-game-keeps-winner
    requirement: restart
    what: 'newGame() after a finished game keeps the winner, so the new game is over at once.'
    edits:
      - {find: "startFrom(openingBoard(), Player.RED, null);", with: "startFrom(openingBoard(), Player.RED, winner);"}
  - id: side-compared-by-identity
    requirement: loading
    what: 'The side''s name is compared with ==, so Red is to move after every load.'
    edits:
      - {find: "sideName.equals(\"black\") ? Player.BLACK", with: "sideName == \"black\" ? Player.BLACK"}
  - id: extra-rank-accepted
    requirement: refusing
    what: 'A board with more than nine ranks is accepted.'
    edits:
      - {find: "if (lines.size() != Board.ROWS) {", with: "if (lines.size() < Board.ROWS) {"}
  - id: diagonal-steps
    requirement: steps
    what: 'An animal may also step diagonally.'
    edits:
      - {find: "return rowDistance + colDistance == 1;", with: "return Math.max(rowDistance, colDistance) == 1;"}
  - id: equal-cannot-take
    requirement: strength
    what: 'An animal cannot take an enemy that is as strong as itself.'
    edits:
      - {find: "return attack >= defence;", with: "return attack > defence;"}
  - id: elephant-takes-rat
    requirement: strength
    what: 'The elephant may take the rat.'
    edits:
      - {find: "if (attack == Animal.ELEPHANT && defence == Animal.RAT) {\n            return false;\n        }", with: ""}
  - id: wolf-dog-order-swapped
    requirement: strength
    what: 'The dog is stronger than the wolf.'
    edits:
      - {find: "int DOG = 3;", with: "int DOG = 4;"}
      - {find: "int WOLF = 4;", with: "int WOLF = 3;"}
  - id: rat-takes-from-river
    requirement: river
    what: 'A rat in the river may take an elephant or a rat on land.'
    edits:
      - {find: "if (fromRiver && !toRiver) {\n            return false;\n        }", with: ""}
  - id: no-capture-inside-river
    requirement: river
    what: 'A rat in the river cannot take a rat in the river.'
    edits:
      - {find: "if (!fromRiver && toRiver) {", with: "if (toRiver) {"}
  - id: sideways-leap-ignores-rat
    requirement: leaps
    what: 'A rat in the river does not stop a leap along a rank.'
    edits:
      - {find: "if (board.get(r1, c) != null) {\n                    return false;\n                }", with: ""}
  - id: elephant-leaps
    requirement: leaps
    what: 'The elephant may leap over the river too.'
    edits:
      - {find: "return rank == LION || rank == TIGER;", with: "return rank >= TIGER;"}
  - id: any-trap-weakens
    requirement: traps
    what: 'An animal in one of its own side''s traps may also be taken by any enemy.'
    edits:
      - {find: "boolean trapped = Board.isTrap(r2, c2, attacker.getOwner());", with: "boolean trapped = Board.isTrap(r2, c2, Player.RED) || Board.isTrap(r2, c2, Player.BLACK);"}
  - id: black-front-trap-misplaced
    requirement: traps
    what: 'Black''s middle trap is put on d7, so a red animal on d8 is not weakened and one on d7 is.'
    edits:
      - {find: "(row == 7 && col == 3)", with: "(row == 6 && col == 3)"}
  - id: own-den-allowed
    requirement: dens
    what: 'An animal may enter its own den.'
    edits:
      - {find: "if (Board.isDen(r2, c2, mover.getOwner())) {\n            return false;\n        }", with: ""}
  - id: off-board-target-crashes
    requirement: turns
    what: 'A move with just one square off the board crashes with an index error and is not refused with POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "!Board.isInside(r1, c1) || !Board.isInside(r2, c2)", with: "!Board.isInside(r1, c1) && !Board.isInside(r2, c2)"}
  - id: steps-counted-from-zero
    requirement: move-files
    what: 'Skipped steps are numbered from 0.'
    edits:
      - {find: "int stepNumber = 0;", with: "int stepNumber = -1;"}
  - id: no-move-does-not-lose
    requirement: ending
    what: 'A side that has animals but no move does not lose, and stays to move.'
    edits:
      - {find: "if (stuck) {\n            return toMove.other();\n        }", with: ""}
  - id: moves-after-win
    requirement: ending
    what: 'Moves are still accepted after a side has won.'
    edits:
      - {find: "if (winner != null) throw new IllegalMoveException(MoveError.GAME_OVER);", with: ""}
  - id: targets-for-waiting-side
    requirement: targets
    what: 'targets() lists moves for an animal of the side that is not to move.'
    edits:
      - {find: "if (selected == null || selected.getOwner() != turn) {", with: "if (selected == null) {"}
  - id: undo-loses-captured
    requirement: undo
    what: 'undo() does not put a captured animal back.'
    edits:
      - {find: "board.set(last.toRow, last.toCol, last.captured);", with: "board.set(last.toRow, last.toCol, null);"}
  - id: machine-adds-reply
    requirement: search
    what: 'The machine adds the other side''s best reply to its score, so it prefers moves that lose a piece or allow a win.'
    edits:
      - {find: "result = gain - search(", with: "result = gain + search("}

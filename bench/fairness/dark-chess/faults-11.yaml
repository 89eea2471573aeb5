faults:
  - id: red-to-move-at-start
    requirement: opening
    what: 'A new game starts with the turn RED in place of NONE.'
    edits:
      - {find: "turn = Turn.NONE;\n        history.clear();", with: "turn = Turn.RED;\n        history.clear();"}
  - id: restart-keeps-board
    requirement: restart
    what: 'The board is laid face down only when the object is made, so newGame leaves the pieces of the game before.'
    edits:
      - {find: "public void newGame() {\n        board = new Board();", with: "public void newGame() {"}
  - id: load-always-red-to-move
    requirement: loading
    what: 'load gives the turn to Red even when it is told that Black is to move.'
    edits:
      - {find: "turn = side;", with: "turn = side == Turn.NONE ? Turn.NONE : Turn.RED;"}
  - id: first-revealer-always-red
    requirement: revealing
    what: 'The first player is always taken to be Red, so Black is to move even after a black piece is revealed first.'
    edits:
      - {find: "turn = Pieces.colour(piece);", with: "turn = Turn.RED;"}
  - id: reveal-on-empty-square
    requirement: revealing
    what: 'Only a face-up piece is refused, so revealing an empty square puts a new piece on it.'
    edits:
      - {find: "if (board.get(row, column) != Pieces.HIDDEN) {", with: "if (Pieces.isPiece(board.get(row, column))) {"}
  - id: reveal-off-board-throws
    requirement: revealing
    what: 'reveal does not check the bounds, so a square off the board throws ArrayIndexOutOfBoundsException.'
    edits:
      - {find: "if (!Board.inside(row, column)) {\n            return false;\n        }", with: ""}
  - id: diagonal-step-allowed
    requirement: moving
    what: 'Any of the eight squares around a piece counts as a step, so pieces go diagonally.'
    edits:
      - {find: "boolean step = rowGap + columnGap == 1;", with: "boolean step = Math.max(rowGap, columnGap) == 1;"}
  - id: either-colour-may-be-moved
    requirement: moving
    what: 'move checks the piece against its own colour and not against the turn, so a side can move the other side''s pieces.'
    edits:
      - {find: "if (!board.allows(turn, fromRow, fromColumn, toRow, toColumn)) {", with: "if (status() != Status.PLAYING || !Board.inside(fromRow, fromColumn)) {\n            return false;\n        }\n        Turn owner = Pieces.colour(board.get(fromRow, fromColumn));\n        if (!board.allows(owner, fromRow, fromColumn, toRow, toColumn)) {"}
  - id: equal-kind-cannot-take
    requirement: taking
    what: 'Ranks are compared with > in place of >=, so a piece cannot take an enemy of its own kind.'
    edits:
      - {find: "ORDER.indexOf(mine) >= ORDER.indexOf(theirs)", with: "ORDER.indexOf(mine) > ORDER.indexOf(theirs)"}
  - id: general-takes-soldier
    requirement: taking
    what: 'Only half of the exception is written, so a general can take a soldier.'
    edits:
      - {find: "if (mine == 'g' && theirs == 's') {\n            return false;\n        }", with: ""}
  - id: horse-outranks-chariot
    requirement: taking
    what: 'The horse and the chariot are swapped in the order of strength.'
    edits:
      - {find: "ORDER = \"snhceag\";", with: "ORDER = \"sncheag\";"}
  - id: step-takes-face-down-piece
    requirement: taking
    what: 'A step is refused only onto one''s own colour, so a piece other than a cannon takes one that is face down.'
    edits:
      - {find: "if (!step || !enemy) {", with: "if (!step || Pieces.colour(target) == side) {"}
  - id: cannon-jumps-several
    requirement: cannon
    what: 'A cannon takes over one or more pieces in place of exactly one.'
    edits:
      - {find: "between(fromRow, fromColumn, toRow, toColumn) == 1", with: "between(fromRow, fromColumn, toRow, toColumn) >= 1"}
  - id: cannon-misses-face-down-screen
    requirement: cannon
    what: 'Only face-up pieces are counted between a cannon and its target, so it cannot jump one that is face down.'
    edits:
      - {find: "squares[fromRow][c] != Pieces.EMPTY", with: "Pieces.isPiece(squares[fromRow][c])"}
      - {find: "squares[r][fromColumn] != Pieces.EMPTY", with: "Pieces.isPiece(squares[r][fromColumn])"}
  - id: cannon-also-takes-by-step
    requirement: cannon
    what: 'A cannon that does not jump falls through to the ordinary rule, so it takes a soldier or a cannon by a step.'
    edits:
      - {find: "return enemy && straight && between(fromRow, fromColumn, toRow, toColumn) == 1;", with: "if (enemy && straight && between(fromRow, fromColumn, toRow, toColumn) == 1) {\n                return true;\n            }"}
  - id: capture-keeps-turn
    requirement: turns
    what: 'The turn changes only after a move onto an empty square, so a side that takes a piece moves again.'
    edits:
      - {find: "board.set(toRow, toColumn, moving);", with: "boolean took = board.get(toRow, toColumn) != Pieces.EMPTY;\n        board.set(toRow, toColumn, moving);"}
      - {find: "board.set(fromRow, fromColumn, Pieces.EMPTY);", with: "board.set(fromRow, fromColumn, Pieces.EMPTY);\n        if (took) {\n            return true;\n        }"}
  - id: loses-with-pieces-face-down
    requirement: ending
    what: 'Reveals are forgotten once the colours are chosen, so a side with no move has lost although a piece is still face down.'
    edits:
      - {find: "if (board.count(Pieces.HIDDEN) > 0) {", with: "if (turn == Turn.NONE) {"}
  - id: blocked-side-does-not-lose
    requirement: ending
    what: 'A side loses only when it has no pieces left, so the game goes on for one whose pieces are all blocked.'
    edits:
      - {find: "if (!board.moves(turn).isEmpty()) {\n            return Status.PLAYING;\n        }", with: "for (int r = 0; r < Board.ROWS; r++) {\n            for (int c = 0; c < Board.COLUMNS; c++) {\n                if (Pieces.colour(board.get(r, c)) == turn) {\n                    return Status.PLAYING;\n                }\n            }\n        }"}
  - id: saved-turn-read-with-double-equals
    requirement: own-save
    what: 'The saved turn is compared with == in place of equals, so a game with Black to move comes back with Red to move.'
    edits:
      - {find: "turn = Turn.valueOf(lines.get(1));", with: "turn = Turn.valueOf(lines.get(1));\n            if (turn != Turn.NONE) {\n                turn = lines.get(1) == \"BLACK\" ? Turn.BLACK : Turn.RED;\n            }"}
  - id: save-before-first-reveal-refused
    requirement: own-save
    what: 'A saved turn of NONE is always taken for damage, so a game saved before the first reveal cannot be loaded.'
    edits:
      - {find: "if (turn == Turn.NONE && board.count(Pieces.HIDDEN) != all) {", with: "if (turn == Turn.NONE) {"}
  - id: cut-last-row-accepted
    requirement: damaged-save
    what: 'The length of a saved row is not checked, so a file cut in its last row loads a board with squares missing.'
    edits:
      - {find: "if (rows[row].length() != Board.COLUMNS) {\n                return null;\n            }", with: ""}
  - id: undo-keeps-turn
    requirement: undo
    what: 'Undo puts the board back but does not give the turn back.'
    edits:
      - {find: "turn = last.turn();", with: ""}
  - id: reveal-not-undone
    requirement: undo
    what: 'A reveal is not put into the history, so undo cannot take it back by itself.'
    edits:
      - {find: "remember();\n        board.set(row, column, piece);", with: "board.set(row, column, piece);"}
  - id: machine-never-reveals
    requirement: machine
    what: 'chooseMove looks only at moves, so it returns null when revealing is all that a side can do.'
    edits:
      - {find: "for (int row = 0; row < Board.ROWS; row++) {\n            for (int column = 0; column < Board.COLUMNS; column++) {\n                if (board.get(row, column) == Pieces.HIDDEN) {\n                    return new Choice(row, column, row, column);\n                }\n            }\n        }", with: ""}

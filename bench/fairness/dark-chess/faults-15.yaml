faults:
  - id: opening-turn-red
    requirement: opening
    what: 'A new game starts with turn() RED instead of NONE.'
    edits:
      - {find: "turn = Turn.NONE;\n        history.clear();", with: "turn = Turn.RED;\n        history.clear();"}
  - id: restart-keeps-turn
    requirement: restart
    what: 'A second newGame keeps the turn of the game before instead of NONE.'
    edits:
      - {find: "turn = Turn.NONE;\n        history.clear();", with: "history.clear();"}
  - id: load-none-becomes-red
    requirement: loading
    what: 'Loading an all face-down board with the turn NONE gives the turn RED.'
    edits:
      - {find: "turn = side;", with: "turn = side == Turn.BLACK ? Turn.BLACK : Turn.RED;"}
  - id: first-revealer-always-red
    requirement: revealing
    what: 'After the first reveal it is the turn of Black even when the piece revealed was black.'
    edits:
      - {find: "turn = Pieces.colour(piece);", with: "turn = Turn.RED;"}
  - id: reveal-on-empty-square
    requirement: revealing
    what: 'Revealing an empty square is accepted and puts a piece there.'
    edits:
      - {find: "if (board.get(row, column) != Pieces.HIDDEN) {", with: "if (Pieces.isPiece(board.get(row, column))) {"}
  - id: reveal-bounds-off-by-one
    requirement: revealing
    what: 'Revealing in row 4 or column 8 throws instead of returning false.'
    edits:
      - {find: "if (!Board.inside(row, column)) {", with: "if (row < 0 || row > Board.ROWS || column < 0 || column > Board.COLUMNS) {"}
  - id: abs-of-the-sum
    requirement: moving
    what: 'A piece can make a knight-like jump onto an empty square, because the row and column differences are added before the absolute value is taken.'
    edits:
      - {find: "if (target == Pieces.EMPTY) {\n            return step;", with: "if (target == Pieces.EMPTY) {\n            return Math.abs(toRow - fromRow + toColumn - fromColumn) == 1;"}
  - id: destination-not-bounded
    requirement: moving
    what: 'A move to a square off the board throws instead of returning false.'
    edits:
      - {find: "!inside(toRow, toColumn)", with: "!inside(fromRow, fromColumn)"}
  - id: red-may-move-black
    requirement: moving
    what: 'On the turn of Red, a black piece can be moved too.'
    edits:
      - {find: "if (Pieces.colour(piece) != side) {", with: "if (side == Turn.BLACK && Pieces.colour(piece) != Turn.BLACK) {"}
  - id: horse-above-chariot
    requirement: taking
    what: 'The horse ranks above the chariot, so it takes a chariot and a chariot cannot take it.'
    edits:
      - {find: "ORDER = \"snhceag\"", with: "ORDER = \"sncheag\""}
  - id: black-general-takes-soldier
    requirement: taking
    what: 'The black general can take a soldier, as the exception is tested on the letter before it is made lower case.'
    edits:
      - {find: "if (mine == 'g' && theirs == 's') {", with: "if (attacker == 'g' && theirs == 's') {"}
  - id: step-takes-face-down
    requirement: taking
    what: 'A piece other than a cannon can step onto a face-down piece and take it.'
    edits:
      - {find: "if (!step || !enemy) {", with: "if (!step || Pieces.colour(target) == side) {"}
  - id: soldier-takes-only-general
    requirement: taking
    what: 'A soldier cannot take an enemy soldier.'
    edits:
      - {find: "if (mine == 's' && theirs == 'g') {\n            return true;", with: "if (mine == 's') {\n            return theirs == 'g';"}
  - id: column-screen-must-be-face-up
    requirement: cannon
    what: 'Along a column the cannon does not count face-down pieces as pieces to jump.'
    edits:
      - {find: "squares[r][fromColumn] != Pieces.EMPTY", with: "Pieces.isPiece(squares[r][fromColumn])"}
  - id: cannon-cannot-fire-left
    requirement: cannon
    what: 'A cannon cannot take towards the left, as the squares between are only counted rightwards.'
    edits:
      - {find: "int c = Math.min(fromColumn, toColumn) + 1; c < Math.max(fromColumn, toColumn); c++", with: "int c = fromColumn + 1; c < toColumn; c++"}
  - id: cannon-line-unchecked
    requirement: cannon
    what: 'A cannon can take an enemy outside its row and column when one piece stands in its own column between the two rows.'
    edits:
      - {find: "return enemy && straight && between", with: "return enemy && between"}
  - id: capture-keeps-turn
    requirement: turns
    what: 'After a move that takes a piece, the same side is to move again.'
    edits:
      - {find: "board.set(toRow, toColumn, moving);", with: "boolean takes = board.get(toRow, toColumn) != Pieces.EMPTY;\n        board.set(toRow, toColumn, moving);"}
      - {find: "Pieces.EMPTY);\n        turn = Pieces.opponent(turn);", with: "Pieces.EMPTY);\n        if (takes) {\n            return true;\n        }\n        turn = Pieces.opponent(turn);"}
  - id: last-hidden-piece-ignored
    requirement: ending
    what: 'A side with no move is said to have lost although one piece is still face down.'
    edits:
      - {find: "board.count(Pieces.HIDDEN) > 0", with: "board.count(Pieces.HIDDEN) > 1"}
  - id: blocked-side-never-loses
    requirement: ending
    what: 'A side that still has pieces but cannot move any of them has not lost.'
    edits:
      - {find: "if (!board.moves(turn).isEmpty()) {\n            return Status.PLAYING;\n        }", with: "for (char letter : \"gaechnsGAECHNS\".toCharArray()) {\n            if (Pieces.colour(letter) == turn && board.count(letter) > 0) {\n                return Status.PLAYING;\n            }\n        }"}
  - id: full-set-save-refused
    requirement: own-save
    what: 'A good save is refused when all the pieces of one kind and colour are face up, such as a general.'
    edits:
      - {find: "count(letter) > Pieces.amount(letter)", with: "count(letter) >= Pieces.amount(letter)"}
  - id: untouched-game-save-refused
    requirement: own-save
    what: 'A good save made before the first reveal is refused.'
    edits:
      - {find: "turn == Turn.NONE && board.count(Pieces.HIDDEN) != all", with: "turn == Turn.NONE"}
  - id: short-row-accepted
    requirement: damaged-save
    what: 'A save cut short inside its last row is loaded, and pieceAt then throws for the missing squares.'
    edits:
      - {find: "rows[row].length() != Board.COLUMNS", with: "rows[row].length() > Board.COLUMNS"}
  - id: reveal-remembered-too-late
    requirement: undo
    what: 'Undoing a reveal restores the turn but leaves the piece face up.'
    edits:
      - {find: "remember();\n        board.set(row, column, piece);", with: "board.set(row, column, piece);\n        remember();"}
  - id: machine-scans-half-the-board
    requirement: machine
    what: 'chooseMove returns null when the only thing allowed is to reveal a piece in columns 4 to 7.'
    edits:
      - {find: "column < Board.COLUMNS; column++) {\n                if (board.get(row, column) == Pieces.HIDDEN)", with: "column < Board.ROWS; column++) {\n                if (board.get(row, column) == Pieces.HIDDEN)"}

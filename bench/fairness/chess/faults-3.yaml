faults:
  - id: king-cannot-capture
    requirement: king
    what: The king cannot capture.
    edits:
      - {find: 'int rowGap = Math.abs(r2 - r1);', with: 'if (grid[r2][c2] != null && !(grid[r2][c2] instanceof King)) return false; int rowGap = Math.abs(r2 - r1);'}
  - id: queen-misses-first-blocker
    requirement: queen
    what: The queen passes a piece that stands right next to her.
    edits:
      - {find: 'int s = 1;', with: 'int s = 2;'}
  - id: rook-passes-enemies
    requirement: rook
    what: On a file the rook is blocked only by pieces of its own colour.
    edits:
      - {find: 'grid[r][c1] != null', with: 'grid[r][c1] != null && grid[r][c1].white == white'}
  - id: bishop-six-cells
    requirement: bishop
    what: The bishop cannot go the whole length of a long diagonal.
    edits:
      - {find: 'distance == 0 ||', with: 'distance == 0 || distance >= 7 ||'}
  - id: knight-missing-jump
    requirement: knight
    what: The knight lacks the jump of two files towards a and one rank down.
    edits:
      - {find: 'int wide = Math.abs(c2 - c1);', with: 'int wide = Math.abs(c2 - c1); if (c2 - c1 == -2 && r2 - r1 == -1) return false;'}
  - id: pawn-long-move-anywhere
    requirement: pawn
    what: A pawn may advance two cells from any rank.
    edits:
      - {find: 'r1 == startRow && r2', with: 'r2'}
  - id: black-promotes-to-white
    requirement: pawn
    what: A promoted black pawn becomes a white piece.
    edits:
      - {find: 'piece.white ? Character.toUpperCase(promotion) : promotion', with: 'Character.toUpperCase(promotion)'}
  - id: refusal-passes-turn
    requirement: turns
    what: A move refused for its pattern passes the turn to the other side.
    edits:
      - {find: 'if (!board.fitsPattern(r1, c1, r2, c2)) {', with: 'if (!board.fitsPattern(r1, c1, r2, c2)) { board.whiteToMove = !board.whiteToMove;'}
  - id: rook-capture-keeps-right
    requirement: castling
    what: A right to castle survives the capture of its rook.
    edits:
      - {find: 'loseCornerRight(r2, c2);', with: ''}
  - id: en-passant-white-only
    requirement: en-passant
    what: Only White can capture en passant.
    edits:
      - {find: 'return taker.attacks(grid, r1, c1, r2, c2);', with: 'return r2 == r1 + 1 && Math.abs(c2 - c1) == 1;'}
  - id: attack-scan-skips-h-file
    requirement: check
    what: Pieces on file h never attack a king, so it may be left in check from there.
    edits:
      - {find: 'ac < 8;', with: 'ac < 7;'}
  - id: draw-after-75
    requirement: ending
    what: The game is drawn after 75 quiet half-moves instead of 150.
    edits:
      - {find: 'board.halfMoves >= 150 ?', with: 'board.halfMoves >= 75 ?'}
  - id: moves-after-draw
    requirement: ending
    what: Moves are still accepted after the game is drawn.
    edits:
      - {find: 'if (gameOver) throw', with: 'if (gameOver && result != Status.DRAW) throw'}
  - id: opening-knights-bishops-swapped
    requirement: opening
    what: White's knight and bishop on the king side start on each other's cells.
    edits:
      - {find: '"RNBQKBNR"', with: '"RNBQKNBR"'}
  - id: no-status-before-first-move
    requirement: first-turn
    what: status gives null in a new game until the first move has been made.
    edits:
      - {find: 'public Status status() {', with: 'public Status status() { if (!started) return null;'}
      - {find: 'private boolean gameOver;', with: 'private boolean gameOver; private boolean started;'}
      - {find: 'startFrom(Fen.read(boardFile));', with: 'startFrom(Fen.read(boardFile)); started = true;'}
      - {find: 'char promotion = move.promotion();', with: 'char promotion = move.promotion(); started = true;'}
  - id: load-drops-clock
    requirement: loading
    what: load checks the half-move count but always starts it at 0.
    edits:
      - {find: 'b.halfMoves = number(fields[4], 0);', with: 'number(fields[4], 0);'}
  - id: bad-number-crashes
    requirement: refusing
    what: A board whose counter is not a number crashes with NumberFormatException.
    edits:
      - {find: '!field.matches("[0-9]{1,9}") ||', with: ''}
  - id: malformed-line-loops
    requirement: move-files
    what: play never gets past a line that is no move, and loops for ever.
    edits:
      - {find: 'skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));', with: 'if (skipped.isEmpty()) skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP)); next--;'}
  - id: targets-stub
    requirement: targets
    what: targets throws UnsupportedOperationException.
    edits:
      - {find: 'Set<Square> cells = new HashSet<>();', with: 'Set<Square> cells = new HashSet<>(); if (cells.isEmpty()) throw new UnsupportedOperationException("targets");'}
  - id: machine-material-reversed
    requirement: greedy
    what: The machine counts material with the wrong sign and leaves free pieces alone.
    edits:
      - {find: '? p.value() : -p.value();', with: '? -p.value() : p.value();'}
  - id: long-castling-rook-stays
    requirement: castling
    what: In castling on the queen side the rook stays in its corner.
    edits:
      - {find: 'rec.castled = isCastling(r1, c1, r2, c2);', with: 'rec.castled = isCastling(r1, c1, r2, c2) && c2 > c1;'}
  - id: undo-stops-early
    requirement: undo
    what: undo gives false when only the first move is left to take back.
    edits:
      - {find: 'if (history.isEmpty())', with: 'if (history.size() <= 1)'}

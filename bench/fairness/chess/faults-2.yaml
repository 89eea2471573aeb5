faults:
  - id: king-missing-abs
    requirement: king
    what: The king can go any distance towards file a when it moves to a neighbouring rank.
    edits:
      - {find: 'int colGap = Math.abs(c2 - c1);', with: 'int colGap = c2 - c1;'}
  - id: queen-one-diagonal
    requirement: queen
    what: The queen cannot move along diagonals that run from upper left to lower right.
    edits:
      - {find: 'boolean diagonal = Math.abs(r2 - r1) == Math.abs(c2 - c1);', with: 'boolean diagonal = r2 - r1 == c2 - c1;'}
  - id: rook-no-capture-up
    requirement: rook
    what: The rook cannot capture up a file, because its destination counts as a blocker.
    edits:
      - {find: 'r < Math.max(r1, r2);', with: 'r < Math.max(r1, r2 + 1);'}
  - id: bishop-jumps
    requirement: bishop
    what: The bishop passes any piece.
    edits:
      - {find: 'if (grid[r1 + i * rowStep][c1 + i * colStep] != null)', with: 'if (false)'}
  - id: knight-no-backwards
    requirement: knight
    what: The knight cannot jump towards its own side of the board.
    edits:
      - {find: 'int tall = Math.abs(r2 - r1);', with: 'int tall = white ? r2 - r1 : r1 - r2;'}
  - id: pawn-captures-ahead
    requirement: pawn
    what: A pawn captures the piece directly in front of it.
    edits:
      - {find: 'return ahead == null;', with: 'return true;'}
  - id: own-piece-wrong-error
    requirement: turns
    what: A move onto the mover's own piece is refused with INVALID_MOVE_PATTERN.
    edits:
      - {find: 'MoveError.INVALID_TO_POSITION', with: 'MoveError.INVALID_MOVE_PATTERN'}
  - id: castles-out-of-check
    requirement: castling
    what: The king may castle while it is attacked.
    edits:
      - {find: 'if (isAttacked(row, 4, !whiteToMove))', with: 'if (false)'}
  - id: long-castling-ignores-b-file
    requirement: castling
    what: Castling on the queen side is allowed with a piece on file b.
    edits:
      - {find: 'int first = kingSide ? 5 : 1;', with: 'int first = kingSide ? 5 : 2;'}
  - id: en-passant-never-expires
    requirement: en-passant
    what: En passant stays possible until another pawn makes a long move.
    edits:
      - {find: 'passedRow = passedCol = -1;', with: ''}
  - id: kings-may-touch
    requirement: check
    what: A king may step next to the enemy king.
    edits:
      - {find: 'enemy != null && enemy.white == byWhite', with: 'enemy != null && !(enemy instanceof King) && enemy.white == byWhite'}
  - id: check-wrong-error
    requirement: check
    what: A move that leaves the king attacked is refused with INVALID_MOVE_PATTERN.
    edits:
      - {find: 'MoveError.LEAVES_CHECK', with: 'MoveError.INVALID_MOVE_PATTERN'}
  - id: winner-swapped
    requirement: ending
    what: The checkmated side is named as the winner.
    edits:
      - {find: 'Status.BLACK_WINS : Status.WHITE_WINS', with: 'Status.WHITE_WINS : Status.BLACK_WINS'}
  - id: any-bishops-draw
    requirement: ending
    what: The game is drawn with only bishops left, even on both colours.
    edits:
      - {find: 'return darkBishops == 0 || lightBishops == 0;', with: 'return true;'}
  - id: restart-keeps-turn
    requirement: restart
    what: A second newGame keeps the side to move from the game before.
    edits:
      - {find: 'Board fresh = new Board();', with: 'Board fresh = new Board(); fresh.whiteToMove = board.whiteToMove;'}
  - id: short-rank-accepted
    requirement: refusing
    what: A board with too few cells in a rank is accepted.
    edits:
      - {find: 'col + run != 8', with: 'col + run > 8'}
  - id: save-omits-passed-cell
    requirement: saving
    what: save always writes a dash for the cell that a pawn has passed.
    edits:
      - {find: 'b.passedRow < 0 ? "-" : Board.square(b.passedRow, b.passedCol).toString();', with: '"-";'}
  - id: play-stops-at-refusal
    requirement: move-files
    what: play stops at the first refused step.
    edits:
      - {find: 'skipped.add(new SkippedMove(step, e.error()));', with: 'skipped.add(new SkippedMove(step, e.error())); break;'}
  - id: warning-white-only
    requirement: in-check
    what: inCheck always looks at White's king.
    edits:
      - {find: 'return board.kingAttacked(board.whiteToMove);', with: 'return board.kingAttacked(true);'}
  - id: undo-loses-captured
    requirement: undo
    what: undo does not put a captured piece back.
    edits:
      - {find: 'board.takeBack(history.pop());', with: 'history.peek().captured = null; board.takeBack(history.pop());'}
  - id: machine-plays-its-move
    requirement: machine
    what: chooseMove plays the move that it returns.
    edits:
      - {find: 'return best;', with: 'if (best != null) board.apply(best); return best;'}
  - id: pawn-diagonal-without-capture
    requirement: pawn
    what: A pawn may take its capturing step onto an empty cell.
    edits:
      - {find: 'return ahead != null && attacks(', with: 'return attacks('}

faults:
  - id: opening-rank-8-empty
    requirement: opening
    what: 'No man starts on rank 8.'
    edits:
      - {find: "public void setUp() {\n        for (int row = 0; row < 8; row++) {", with: 'public void setUp() { for (int row = 0; row < 7; row++) {'}
  - id: restart-keeps-chain
    requirement: restart
    what: 'A new game that is started in the middle of a chain still waits for that chain''s next jump.'
    edits:
      - {find: 'resetState(Piece.BLACK);', with: 'turn = Piece.BLACK; gameOver = false; history.clear();'}
  - id: load-after-win-still-over
    requirement: loading
    what: 'A board loaded after a win still counts as a finished game.'
    edits:
      - {find: 'resetState(parsed.side);', with: 'turn = parsed.side; endChain(); history.clear();'}
  - id: unknown-letter-unchecked-exception
    requirement: refusing
    what: 'An unknown letter makes load throw IllegalArgumentException.'
    edits:
      - {find: 'throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, line);', with: 'throw new IllegalArgumentException("Unknown piece " + letter);'}
  - id: bad-side-called-dimension
    requirement: refusing
    what: 'A board whose side is missing or unknown is refused with INVALID_DIMENSION.'
    edits:
      - {find: 'BoardError.INVALID_HEADER', with: 'BoardError.INVALID_DIMENSION'}
  - id: save-lowest-rank-first
    requirement: saving
    what: 'save writes rank 1 first.'
    edits:
      - {find: 'int rank = 7; rank >= 0; rank--', with: 'int rank = 0; rank < 8; rank++'}
  - id: man-steps-sideways
    requirement: man
    what: 'A man may also step sideways along its rank.'
    edits:
      - {find: 'return up == 1;', with: 'return up >= 0 && up <= 1;'}
      - {find: 'return up == -1;', with: 'return up <= 0 && up >= -1;'}
  - id: king-files-unchecked
    requirement: king
    what: 'A king may go to any empty square of a neighbouring rank.'
    edits:
      - {find: 'Math.abs(rows) != Math.abs(cols)', with: 'false'}
  - id: men-jump-both-ways
    requirement: jumps
    what: 'The men of both sides may jump backwards.'
    edits:
      - {find: 'if (!jumper.king)', with: 'if (false)'}
  - id: jump-lands-farther
    requirement: jumps
    what: 'A jump may be longer than two squares, if an enemy stands about halfway.'
    edits:
      - {find: 'Math.abs(dr) != 2 || Math.abs(dc) != 2', with: 'Math.abs(dr) < 2 || Math.abs(dc) != Math.abs(dr)'}
  - id: backward-capture-optional
    requirement: compulsory
    what: 'A king''s backward capture is not compulsory.'
    edits:
      - {find: 'if (canJump(r, c)) {', with: 'int ahead = color == Piece.BLACK ? r + 2 : r - 2; if (isJump(r, c, ahead, c + 2) || isJump(r, c, ahead, c - 2)) {'}
  - id: no-crown-on-file-h
    requirement: crowning
    what: 'A man that reaches the far rank on file h is not crowned.'
    edits:
      - {find: 'onFarRank(moving, r2)', with: 'c2 < 7 && onFarRank(moving, r2)'}
  - id: king-chain-stops-on-far-rank
    requirement: chains
    what: 'A king that jumps onto the far rank counts as just crowned, so its chain ends there.'
    edits:
      - {find: '!moving.king && onFarRank', with: 'onFarRank'}
  - id: chain-piece-in-line
    requirement: chains
    what: 'In a chain, another piece on the same rank or file as the jumping one may make the next jump.'
    edits:
      - {find: 'fromRow != chainRow || fromCol != chainCol', with: 'fromRow != chainRow && fromCol != chainCol'}
  - id: off-board-target-wrong-error
    requirement: turns
    what: 'A move to a square off the board is refused with INVALID_TO_POSITION.'
    edits:
      - {find: "toCol > 7) {\n            return MoveError.POSITION_OUT_OF_RANGE;", with: 'toCol > 7) { return MoveError.INVALID_TO_POSITION;'}
  - id: malformed-line-throws
    requirement: move-files
    what: 'A line that is no move makes play throw an unchecked exception.'
    edits:
      - {find: '!line.matches("([a-z][0-9]{1,2}){1,2}")', with: 'false'}
  - id: down-left-step-is-no-move
    requirement: ending
    what: 'A side whose only moves are steps down and to the left is declared the loser.'
    edits:
      - {find: 'isStep(r, c, r - 1, c - 1)', with: 'isStep(r, c, r - 1, c + 1)'}
  - id: wiped-out-side-wins
    requirement: ending
    what: 'The side that loses its last piece is named the winner.'
    edits:
      - {find: 'declare(Piece.other(turn));', with: 'declare(turn);'}
  - id: targets-ignore-compulsion
    requirement: targets
    what: 'targets lists a piece''s steps even when its side must capture.'
    edits:
      - {find: 'private boolean isStep', with: 'public boolean isStep'}
      - {find: 'if (judge(new Move(from, to)) == null)', with: 'MoveError why = judge(new Move(from, to)); if (why == null || (why == MoveError.INVALID_MOVE_PATTERN && chainRow == -1 && !to.equals(from) && new MoveValidator(board).isStep(from.rank() - 1, from.file() - ''a'', rank - 1, file - ''a'')))'}
  - id: undo-into-previous-game
    requirement: undo
    what: 'The history is never cleared, so undo after newGame brings back a position of the game before.'
    edits:
      - {find: 'history.clear();', with: ''}
  - id: machine-steps-only
    requirement: machine
    what: 'The machine tries only neighbouring squares, so chooseMove returns null when it must capture.'
    edits:
      - {find: 'int a = -2; a <= 2;', with: 'int a = -1; a <= 1;'}
  - id: search-two-deep
    requirement: search
    what: 'The machine searches only two half-moves and misses a win in two.'
    edits:
      - {find: 'DEPTH = 3', with: 'DEPTH = 2'}

readings:
  - id: game-over-by-table
    what: After the game has ended, a move is refused with the first error of the table that applies, and not with GAME_OVER.
    edits:
      - {find: 'return MoveError.GAME_OVER;', with: 'MoveError late = new MoveValidator(board).check(turn, m.from().rank() - 1, m.from().file() - ''a'', m.to().rank() - 1, m.to().file() - ''a'', -1, -1); return late != null ? late : MoveError.INVALID_MOVE_PATTERN;'}
  - id: side-checked-first
    what: A board with several faults is refused for its side line first, and for a bad row only after that.
    edits:
      - {find: 'if (height != 8) {', with: 'if (!named && lines.length >= 8) { throw new InvalidBoardException(BoardError.INVALID_HEADER, 0); } if (height != 8) {'}
  - id: light-square-refused
    what: A board with a piece on a light square is refused with INVALID_PLACEMENT, if nothing else is wrong with it.
    edits:
      - {find: 'board = parsed.board;', with: 'for (int k = 0; k < 64; k++) { if ((k / 8 + k % 8) % 2 == 1 && parsed.board.cells[k / 8][k % 8] != null) throw new InvalidBoardException(BoardError.INVALID_PLACEMENT, 8 - k / 8); } board = parsed.board;'}
  - id: promotion-letter-refused
    what: A move that is otherwise legal is refused if it carries a promotion letter.
    edits:
      - {find: 'MoveError error = judge(move);', with: 'MoveError error = judge(move); if (error == null && move.promotion() != ''.'') error = MoveError.INVALID_MOVE_PATTERN;'}
  - id: lenient-letter-case
    what: Move files may use capital letters, and the side line of a board file may have spaces before it.
    edits:
      - {find: 'lines[index].trim()', with: 'lines[index].trim().toLowerCase()'}
      - {find: 'String last = lines[lines.length - 1];', with: 'String last = lines[lines.length - 1].trim();'}
  - id: last-best-move
    what: Of equally good moves the machine picks the last, and it throws when the game is over.
    edits:
      - {find: 'score > bestScore', with: 'score >= bestScore'}
      - {find: 'Move best = null;', with: 'if (game.gameOver) throw new IllegalStateException("The game is over"); Move best = null;'}

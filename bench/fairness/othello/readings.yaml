readings:
  - id: game-over-by-table
    what: After the game has ended, a move is refused with the error of the table that fits its square, and not with GAME_OVER.
    edits:
      - {find: 'return MoveError.GAME_OVER;', with: 'MoveError late = new MoveValidator(board).check(turn, where.rank() - 1, where.file() - ''a''); return late != null ? late : MoveError.INVALID_MOVE_PATTERN;'}
  - id: side-checked-first
    what: A board with several faults is refused for its side line first, and for a bad row only after that.
    edits:
      - {find: 'if (height != 8) {', with: 'if (!named && lines.length >= 8) { throw new InvalidBoardException(BoardError.INVALID_HEADER, 0); } if (height != 8) {'}
  - id: two-squares-refused
    what: A move that is otherwise legal is refused if its two squares differ or it carries a promotion letter.
    edits:
      - {find: 'MoveError error = judge(move.to());', with: 'MoveError error = judge(move.to()); if (error == null && (!move.from().equals(move.to()) || move.promotion() != ''.'')) error = MoveError.INVALID_MOVE_PATTERN;'}
  - id: lenient-letter-case
    what: Move files may use capital letters, and the side line of a board file may have spaces before it.
    edits:
      - {find: 'lines[index].trim()', with: 'lines[index].trim().toLowerCase()'}
      - {find: 'String last = lines[lines.length - 1];', with: 'String last = lines[lines.length - 1].trim();'}
  - id: last-legal-move
    what: The machine searches from rank 8 downwards, and it throws when the game is over.
    edits:
      - {find: 'int number = 1; number <= 8; number++', with: 'int number = 8; number >= 1; number--'}
      - {find: 'public Move chooseMove() {', with: 'public Move chooseMove() { if (gameOver) throw new IllegalStateException("The game is over");'}
  - id: finished-save-names-mover
    what: The side line of a finished game names the side that moved last, and the file has no final line break.
    edits:
      - {find: 'return BoardFile.write(board, turn);', with: 'return BoardFile.write(board, gameOver && !history.isEmpty() ? history.peek().turn : turn).stripTrailing();'}

faults:
  - id: black-cannon-one-file-short
    requirement: opening
    what: 'A missing dot in the row text starts one of Black''s cannons on g8 instead of h8.'
    edits:
      - {find: "\".N.....N.\"", with: "\".N....N.\""}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'newGame() resets the pieces but not the turn, so a game restarted on Black''s turn begins with Black.'
    edits:
      - {find: "startFrom(fresh, true);", with: "startFrom(fresh, redTurn);"}
  - id: load-keeps-winner
    requirement: loading
    what: 'load() does not clear the winner, so a board loaded after a finished game still counts as won and refuses every move.'
    edits:
      - {find: "startFrom(loaded.pieces, loaded.redToPlay);", with: "board = loaded.pieces;\n        redTurn = loaded.redToPlay;\n        history.clear();"}
  - id: short-row-line-ignores-comments
    requirement: refusing
    what: 'The line of a short row is worked out from the number of header lines and rows, so it is too low when a comment line comes before it.'
    edits:
      - {find: "lineNumbers.add(i + 1);", with: "lineNumbers.add(header.size() + 2 + body.size());"}
  - id: cannons-not-counted
    requirement: refusing
    what: 'Cannons are left out of the count, so a board with three cannons of one side is accepted.'
    edits:
      - {find: "\"aehcn\"", with: "\"aehc\""}
  - id: save-last-mover-from-history
    requirement: saving
    what: 'save() takes the last mover from the move history, so a board just loaded with Black to play is saved with LAST_MOVER=BLACK.'
    edits:
      - {find: "BoardFile.write(board, redTurn)", with: "BoardFile.write(board, history.isEmpty() || !history.peek().moved.isRed())"}
  - id: flying-scan-stops-early
    requirement: general
    what: 'The flying general is not stopped by a piece that stands directly in front of Black''s general.'
    edits:
      - {find: "k < high; k++", with: "k < high - 1; k++"}
  - id: advisor-no-lower-bound
    requirement: advisor
    what: 'Only the upper rank of the palace is checked, so Black''s advisor can step forwards out of its palace.'
    edits:
      - {find: "r2 >= firstRow && r2 <= firstRow + 2", with: "r2 <= firstRow + 2"}
  - id: black-elephant-barred-from-bank
    requirement: elephant
    what: 'Black''s elephant is refused rank 6, which is still on its own side of the river.'
    edits:
      - {find: "!red && r2 < 5", with: "!red && r2 <= 5"}
  - id: horse-sideways-leg-wrong-rank
    requirement: horse
    what: 'On a move two files sideways the horse looks for its leg on the destination''s rank, so the wrong point blocks it.'
    edits:
      - {find: "leg = board[r1][c1 + dc / 2];", with: "leg = board[r2][c1 + dc / 2];"}
  - id: chariot-jumps-leftwards
    requirement: chariot
    what: 'The scan along a rank only counts upwards, so a chariot moving towards file a passes pieces.'
    edits:
      - {find: "int x = Math.min(c1, c2) + 1; x < Math.max(c1, c2); x++", with: "int x = c1 + 1; x < c2; x++"}
  - id: cannon-passes-two-pieces
    requirement: cannon
    what: 'A cannon''s move to an empty point is refused only with exactly one piece in between, so it can pass two or more.'
    edits:
      - {find: "return screens == 0;", with: "return screens != 1;"}
  - id: soldier-diagonal-after-river
    requirement: soldier
    what: 'A soldier that has crossed the river may also step diagonally forwards.'
    edits:
      - {find: "crossed && forward == 0 && sideways == 1", with: "crossed && (forward == 0 || forward == 1) && sideways == 1"}
  - id: own-target-wrong-error
    requirement: turns
    what: 'A move onto one of the mover''s own pieces is refused with INVALID_MOVE_PATTERN instead of INVALID_TO_POSITION.'
    edits:
      - {find: "return MoveError.INVALID_TO_POSITION;", with: "return MoveError.INVALID_MOVE_PATTERN;"}
  - id: skipped-list-never-cleared
    requirement: move-files
    what: 'The list of skipped steps is a field that is never emptied, so a second play() also returns the skipped steps of the first.'
    edits:
      - {find: "        List<SkippedMove> skipped = new ArrayList<>();\n", with: ""}
      - {find: "private Status winner;", with: "private Status winner;\n    private final List<SkippedMove> skipped = new ArrayList<>();"}
  - id: moves-go-on-after-black-wins
    requirement: ending
    what: 'The game-over test looks only for a Red win, so moves are still accepted after Black has won.'
    edits:
      - {find: "if (winner != null) return MoveError.GAME_OVER;", with: "if (winner == Status.RED_WINS) return MoveError.GAME_OVER;"}
  - id: targets-miss-rank-ten
    requirement: targets
    what: 'targets() scans nine ranks, so it never lists a point on rank 10.'
    edits:
      - {find: "row2 < 10", with: "row2 < 9"}
  - id: check-ignores-facing-general
    requirement: in-check
    what: 'inCheck() skips the enemy general as an attacker, so it is false when the generals face each other on an open file.'
    edits:
      - {find: "attacker == null || attacker.isRed() == defender", with: "attacker == null || attacker instanceof General || attacker.isRed() == defender"}
  - id: undo-restores-capture-as-red
    requirement: undo
    what: 'undo() rebuilds the captured piece from its lower-case kind, so a captured Black piece comes back as a Red one.'
    edits:
      - {find: "board[last.toRow][last.toCol] = last.taken;", with: "board[last.toRow][last.toCol] = last.taken == null ? null : Piece.fromLetter(last.taken.kind());"}
  - id: machine-no-move-when-lost
    requirement: machine
    what: 'The best score starts at the value of a loss, so chooseMove() returns null when every move loses the general, though legal moves exist.'
    edits:
      - {find: "int bestScore = -INFINITY;", with: "int bestScore = -WIN;"}
  - id: machine-never-takes-general
    requirement: greedy
    what: 'The machine''s move list leaves out captures of the general, as if the game ended by mate, so it misses every win in one move.'
    edits:
      - {find: "victim != null && victim.isRed() == red", with: "victim != null && (victim.isRed() == red || victim instanceof General)"}
  - id: machine-two-half-moves
    requirement: search
    what: 'The machine searches only its own move and the reply, so it does not find a win in two of its own moves.'
    edits:
      - {find: "DEPTH = 3;", with: "DEPTH = 2;"}

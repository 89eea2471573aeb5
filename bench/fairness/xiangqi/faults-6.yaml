faults:
  - id: cannons-start-as-chariots
    requirement: opening
    what: 'The cannons are set up with the letter c, so they start as chariots.'
    edits:
      - {find: '".N.....N."', with: '".C.....C."'}
      - {find: '".n.....n."', with: '".c.....c."'}
  - id: black-soldiers-on-bank
    requirement: opening
    what: 'Black''s soldiers start on rank 6.'
    edits:
      - {find: 'placeRow(fresh, 6,', with: 'placeRow(fresh, 5,'}
  - id: last-mover-compared-by-identity
    requirement: loading
    what: 'LAST_MOVER is compared with ==, so Black is to play after every load.'
    edits:
      - {find: 'redToPlay = "BLACK".equals(lastMover);', with: 'redToPlay = lastMover == "BLACK";'}
  - id: six-soldiers-accepted
    requirement: refusing
    what: 'A board with six soldiers on a side is accepted.'
    edits:
      - {find: 'count(''s'', side) > 5', with: 'count(''s'', side) > 6'}
  - id: short-row-line-from-zero
    requirement: refusing
    what: 'A short row''s line is counted from 0.'
    edits:
      - {find: 'lineNumbers.add(i + 1);', with: 'lineNumbers.add(i);'}
  - id: refused-board-wipes-position
    requirement: refusing
    what: 'load empties the board before it checks the file, so a refused board leaves no pieces.'
    edits:
      - {find: 'BoardFile loaded = new BoardFile(boardFile);', with: 'board = new Piece[10][9]; BoardFile loaded = new BoardFile(boardFile);'}
  - id: save-drops-rank-one
    requirement: saving
    what: 'save leaves out rank 1.'
    edits:
      - {find: 'line >= 0;', with: 'line > 0;'}
  - id: general-flies-at-any-piece
    requirement: general
    what: 'The general may capture any enemy piece from afar along an open file.'
    edits:
      - {find: 'board[r2][c2] instanceof General && c1 == c2', with: 'board[r2][c2] != null && c1 == c2'}
  - id: advisor-upwards-only
    requirement: advisor
    what: 'The advisor cannot move towards rank 1.'
    edits:
      - {find: 'int up = Math.abs(r2 - r1);', with: 'int up = r2 - r1;'}
  - id: elephant-eye-on-own-file
    requirement: elephant
    what: 'The elephant looks for its eye on its own file instead of on the diagonal.'
    edits:
      - {find: 'board[(r1 + r2) / 2][(c1 + c2) / 2]', with: 'board[(r1 + r2) / 2][c1]'}
  - id: horse-leg-enemy-only
    requirement: horse
    what: 'A piece of the horse''s own side on its leg does not block it.'
    edits:
      - {find: 'return leg == null;', with: 'return leg == null || leg.isRed() == red;'}
  - id: chariot-passes-enemies
    requirement: chariot
    what: 'Only pieces of its own side block the chariot.'
    edits:
      - {find: 'board[r1][x] != null', with: 'board[r1][x] != null && board[r1][x].isRed() == red'}
      - {find: 'board[y][c1] != null', with: 'board[y][c1] != null && board[y][c1].isRed() == red'}
  - id: cannon-length-without-abs
    requirement: cannon
    what: 'Towards rank 1 or file a the cannon sees nothing in its way, so it passes pieces and cannot capture.'
    edits:
      - {find: 'int length = Math.max(Math.abs(r2 - r1), Math.abs(c2 - c1));', with: 'int length = Math.max(r2 - r1, c2 - c1);'}
  - id: soldier-runs-forwards
    requirement: soldier
    what: 'The soldier may move any distance forwards.'
    edits:
      - {find: 'forward == 1 && sideways == 0', with: 'forward >= 1 && sideways == 0'}
  - id: file-j-crash
    requirement: turns
    what: 'A move from or to file j throws ArrayIndexOutOfBoundsException.'
    edits:
      - {find: 's.file() <= ''i''', with: 's.file() <= ''a'' + 9'}
  - id: step-x-from-left-hand
    requirement: move-files
    what: 'X is counted from the mover''s left hand.'
    edits:
      - {find: 'square(y - 1, 9 - x) : square(10 - y, x - 1)', with: 'square(y - 1, x - 1) : square(10 - y, 9 - x)'}
  - id: unterminated-step-lost
    requirement: move-files
    what: 'play loses the last step when its line has no line break.'
    edits:
      - {find: 'new TextFile(moveFile)', with: 'new TextFile(moveFile.substring(0, moveFile.lastIndexOf(''\n'') + 1))'}
  - id: status-never-names-winner
    requirement: ending
    what: 'status goes on naming a side to move after a general has been captured.'
    edits:
      - {find: 'return winner;', with: ''}
  - id: targets-skips-file-a
    requirement: targets
    what: 'targets never lists a point on file a.'
    edits:
      - {find: 'int col2 = 0;', with: 'int col2 = 1;'}
  - id: check-first-enemy-decides
    requirement: in-check
    what: 'inCheck tests only the first enemy piece that it finds from a1.'
    edits:
      - {find: "if (attacker.canMoveTo(board, ar, ac, row, col)) {\n                    return true;\n                }", with: 'return attacker.canMoveTo(board, ar, ac, row, col);'}
  - id: undo-true-when-empty
    requirement: undo
    what: 'undo returns true when there is nothing to take back.'
    edits:
      - {find: "if (history.isEmpty()) {\n            return false;", with: 'if (history.isEmpty()) { return true;'}
  - id: machine-row-column-swapped
    requirement: machine
    what: 'chooseMove swaps the row and the column of its destination.'
    edits:
      - {find: 'XiangqiGame.square(best.toRow, best.toCol)', with: 'XiangqiGame.square(best.toCol, best.toRow)'}

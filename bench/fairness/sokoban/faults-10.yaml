faults:
  - id: level-five-clamped
    requirement: opening
    what: 'newGame(5) starts level 4.'
    edits:
      - {find: "Levels.text(level);", with: "Levels.text(Math.min(level, 4));"}
  - id: columns-gives-height
    requirement: opening
    what: 'columns() gives the number of rows.'
    edits:
      - {find: "return board.getWidth();", with: "return board.getHeight();"}
  - id: restart-reuses-board
    requirement: restart
    what: 'Starting the same level again reuses the board that was played on.'
    edits:
      - {find: "String text = Levels.text(level);", with: "if (level != lastLevel) { lastLevel = level; levelBoard = new Board(Levels.text(level)); }"}
      - {find: "begin(new Board(text), 0);", with: "begin(levelBoard, 0);"}
      - {find: "private UserStore users;", with: "private UserStore users; private int lastLevel; private Board levelBoard;"}
  - id: new-game-keeps-steps
    requirement: restart
    what: 'newGame goes on counting from the steps of the game before.'
    edits:
      - {find: "begin(new Board(text), 0);", with: "begin(new Board(text), steps);"}
  - id: load-drops-target-under-player
    requirement: loading
    what: 'load reads + as a player on plain floor.'
    edits:
      - {find: "begin(new Board(level), 0);", with: "begin(new Board(level.replace('+', '@')), 0);"}
  - id: walk-pulls-box-up
    requirement: walking
    what: 'A plain step up pulls along the box that is below the player.'
    edits:
      - {find: "playerRow = nextRow;", with: "if (down == -1 && !pushed && boxes[playerRow + 1][playerColumn]) { boxes[playerRow + 1][playerColumn] = false; boxes[playerRow][playerColumn] = true; } playerRow = nextRow;"}
      - {find: "int nextColumn = playerColumn + right;", with: "int nextColumn = playerColumn + right; boolean pushed = boxes[nextRow][nextColumn];"}
  - id: walks-through-inner-walls
    requirement: walking
    what: 'Only the outer walls stop the player.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (nextRow == 0 || nextColumn == 0 || nextRow == height - 1 || nextColumn == width - 1) {"}
  - id: box-into-box-vertical
    requirement: pushing
    what: 'A push up or down into another box is made, and one box vanishes.'
    edits:
      - {find: "if (boxes[boxRow][boxColumn]) {", with: "if (down == 0 && boxes[boxRow][boxColumn]) {"}
  - id: blocked-push-loses-box
    requirement: pushing
    what: 'A push into a wall is refused after the box has been removed.'
    edits:
      - {find: "int boxColumn = nextColumn + right;", with: "int boxColumn = nextColumn + right; if (walls[boxRow][boxColumn]) { boxes[nextRow][nextColumn] = false; }"}
  - id: player-on-target-plain
    requirement: on-targets
    what: 'A player who steps onto a target is shown as @.'
    edits:
      - {find: "return targets[row][column] ? '+' : '@';", with: "return targets[row][column] && !walked ? '+' : '@';"}
      - {find: "private int playerRow;", with: "private int playerRow; private boolean walked;"}
      - {find: "playerColumn = nextColumn;", with: "playerColumn = nextColumn; walked = true;"}
  - id: box-leaving-erases-target
    requirement: on-targets
    what: 'A target disappears when a box is pushed off it.'
    edits:
      - {find: "boxes[nextRow][nextColumn] = false;", with: "boxes[nextRow][nextColumn] = false; targets = targets.clone(); targets[nextRow] = targets[nextRow].clone(); targets[nextRow][nextColumn] = false;"}
  - id: push-counts-twice
    requirement: steps
    what: 'A step with a push adds 2 to the steps.'
    edits:
      - {find: "history.add(before);", with: "history.add(before); counts.add(steps); if (!before.toText().replaceAll(\"[^$*]\", \"-\").equals(board.toText().replaceAll(\"[^$*]\", \"-\"))) { steps++; }"}
      - {find: "steps--;", with: "steps = counts.remove(counts.size() - 1);"}
      - {find: "private UserStore users;", with: "private UserStore users; private final List<Integer> counts = new ArrayList<>();"}
  - id: winning-move-false
    requirement: answers
    what: 'The move that ends the game is made but returns false.'
    edits:
      - {find: "steps++;", with: "steps++; if (status() != Status.PLAYING) { return false; }"}
  - id: corner-misses-bottom-right
    requirement: ending
    what: 'A box in a bottom right corner does not lose the level.'
    edits:
      - {find: "return aboveOrBelow && leftOrRight;", with: "return walls[row - 1][column] && leftOrRight || aboveOrBelow && walls[row][column - 1];"}
  - id: moves-after-loss
    requirement: ending
    what: 'Moves are still made after the level is lost.'
    edits:
      - {find: "if (status() != Status.PLAYING) {", with: "if (status() == Status.SOLVED) {"}
  - id: save-one-digit-steps
    requirement: own-save
    what: 'loadFrom reads only the first digit of the steps.'
    edits:
      - {find: "lines.get(1).substring(6)", with: "lines.get(1).substring(6, 7)"}
  - id: save-refuses-player-on-target
    requirement: own-save
    what: 'A good save with the player on a target is refused.'
    edits:
      - {find: "if (square == '@' || square == '+') {", with: "if (square == '@') {"}
  - id: empty-save-crashes
    requirement: damaged-save
    what: 'An empty save file crashes loadFrom.'
    edits:
      - {find: "if (lines.size() < 6) {", with: "if (lines.size() > 0 && lines.size() < 6) {"}
  - id: failed-login-keeps-user
    requirement: login
    what: 'A failed logIn leaves the earlier user logged in.'
    edits:
      - {find: "if (!users.matches(name, password)) {", with: "if (!users.matches(name, password)) { if (currentUser != null) { return false; }"}
  - id: any-users-password
    requirement: login
    what: 'logIn accepts the password of any registered user.'
    edits:
      - {find: "return passwords.get(index).equals(password);", with: "return passwords.contains(password);"}
  - id: one-save-for-all
    requirement: user-save
    what: 'All users share one save file.'
    edits:
      - {find: "\"save\" + names.indexOf(name) + \".txt\"", with: "\"save.txt\""}
  - id: undo-keeps-steps
    requirement: undo
    what: 'undo leaves the step count as it is.'
    edits:
      - {find: "steps--;", with: ""}
  - id: undo-records-refusals
    requirement: undo
    what: 'A refused move is added to the undo history.'
    edits:
      - {find: "if (!board.step(direction)) {", with: "if (!board.step(direction)) { history.add(before);"}
  - id: solution-backwards
    requirement: solver
    what: 'solve returns its moves in reverse order.'
    edits:
      - {find: "Collections.reverse(path);", with: ""}

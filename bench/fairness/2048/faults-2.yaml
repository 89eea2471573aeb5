faults:
  - id: one-opening-tile
    requirement: opening
    what: 'newGame puts only one tile on the board.'
    edits:
      - {find: "board.addTile(source); board.addTile(source);", with: "board.addTile(source);"}
  - id: new-game-keeps-score
    requirement: restart
    what: 'A second newGame keeps the score of the game before.'
    edits:
      - {find: "score = 0; history.clear();", with: "history.clear();"}
  - id: load-ignores-score
    requirement: loading
    what: 'load ignores the score that it is given and starts from 0.'
    edits:
      - {find: "score = startScore;", with: "score = 0;"}
  - id: gap-left-after-merge
    requirement: sliding
    what: 'The gaps that merges leave are not closed, so the tiles behind stop short.'
    edits:
      - {find: "closeGaps(line); for (int place", with: "for (int place"}
  - id: down-skips-last-column
    requirement: sliding
    what: 'A slide down leaves the last column where it is.'
    edits:
      - {find: "for (int index = 0; index < SIZE; index++) {", with: "for (int index = 0; index < (direction == Direction.DOWN ? SIZE - 1 : SIZE); index++) {"}
  - id: merged-tile-merges-again
    requirement: merging
    what: 'A tile that a merge has made merges again with an equal tile behind it.'
    edits:
      - {find: "line[i + 1] = 0;", with: "line[i + 1] = 0; if (i + 2 < SIZE && line[i + 2] == line[i]) { points = points + line[i]; line[i] = 2 * line[i]; line[i + 2] = 0; }"}
  - id: last-pair-not-merged
    requirement: merging
    what: 'The merge loop stops one place early, so the last two tiles of a full line never merge.'
    edits:
      - {find: "i < SIZE - 1; i++", with: "i < SIZE - 2; i++"}
  - id: right-merges-wrong-pair
    requirement: merging
    what: 'A slide to the right merges from the left, so the wrong two of three equal tiles merge.'
    edits:
      - {find: "gained += merge(line);", with: "if (direction == Direction.RIGHT) { int[] back = {line[3], line[2], line[1], line[0]}; gained += merge(back); line = new int[] {back[3], back[2], back[1], back[0]}; } else { gained += merge(line); }"}
  - id: no-tile-after-merge
    requirement: new-tiles
    what: 'A slide that merges tiles brings no new tile.'
    edits:
      - {find: "board.addTile(source); return true;", with: "if (gained == 0) { board.addTile(source); } return true;"}
  - id: one-merge-per-line-scored
    requirement: score
    what: 'Of two merges in one line, only the last is scored.'
    edits:
      - {find: "points += line[i];", with: "points = line[i];"}
  - id: idle-slide-returns-true
    requirement: answers
    what: 'A slide that would change nothing changes nothing, but returns true.'
    edits:
      - {find: "if (!board.canSlide(direction)) { return false; }", with: "if (!board.canSlide(direction)) { return true; }"}
  - id: bottom-pair-missed
    requirement: ending
    what: 'Equal neighbours in the last two rows of a column are missed, so a full board is lost too early.'
    edits:
      - {find: "row + 1 < SIZE && here", with: "row + 1 < SIZE - 1 && here"}
  - id: stuck-beats-won
    requirement: ending
    what: 'A stuck board with a tile of 2048 is lost instead of won.'
    edits:
      - {find: "if (board.hasGoal()) {", with: "if (board.hasGoal() && !board.isStuck()) {"}
  - id: saved-score-not-restored
    requirement: own-save
    what: 'loadFrom restores the tiles but keeps the score in hand.'
    edits:
      - {find: "score = saved.score();", with: ""}
  - id: save-transposed
    requirement: own-save
    what: 'The save is written with rows and columns swapped.'
    edits:
      - {find: "text += board.get(row, column) + \" \";", with: "text += board.get(column, row) + \" \";"}
  - id: won-save-refused
    requirement: own-save
    what: 'The check of a save allows only tiles below 2048, so the save of a won game is refused.'
    edits:
      - {find: "value < 2 ||", with: "value < 2 || value >= GOAL ||"}
  - id: garbled-number-crashes
    requirement: damaged-save
    what: 'The wrong exception is caught, so a garbled number throws NumberFormatException.'
    edits:
      - {find: "catch (NumberFormatException e)", with: "catch (ArrayIndexOutOfBoundsException e)"}
  - id: any-even-tile-loaded
    requirement: damaged-save
    what: 'Any even number passes for a tile, so a garbled save loads tiles such as 6.'
    edits:
      - {find: "Integer.bitCount(value) != 1", with: "value % 2 != 0"}
  - id: password-case-ignored
    requirement: login
    what: 'Passwords are compared without regard to letter case.'
    edits:
      - {find: "passwords.get(index).equals(password)", with: "passwords.get(index).equalsIgnoreCase(password)"}
  - id: first-name-never-taken
    requirement: login
    what: 'The first user''s name can be registered a second time.'
    edits:
      - {find: "if (find(name) >= 0) {", with: "if (find(name) > 0) {"}
  - id: first-save-only
    requirement: user-save
    what: 'saveGame returns true but does not replace the user''s earlier save.'
    edits:
      - {find: "saveTo(users.saveOf(user));", with: "if (!java.nio.file.Files.exists(users.saveOf(user))) { saveTo(users.saveOf(user)); }"}
  - id: saves-wiped-at-start
    requirement: user-save
    what: 'useFolder clears out the users'' saves, so none outlasts a restart.'
    edits:
      - {find: "passwords.add(parts[1]);", with: "passwords.add(parts[1]); Files.deleteIfExists(saveOf(parts[0]));"}
  - id: undo-only-once
    requirement: undo
    what: 'Only the last position is kept, so undo cannot be repeated.'
    edits:
      - {find: "history.add(new Snapshot(board.copy(), score));", with: "history.clear(); history.add(new Snapshot(board.copy(), score));"}
  - id: no-choice-without-merge
    requirement: machine
    what: 'chooseMove returns null when no slide gains points.'
    edits:
      - {find: "int bestGain = -1;", with: "int bestGain = 0;"}

faults:
- id: opens-with-one-tile
  requirement: opening
  what: newGame asks the source only once, so the game opens with one tile.
  edits:
  - find: "board.addTile(source);\n        board.addTile(source);"
    with: board.addTile(source);
- id: restart-keeps-score
  requirement: restart
  what: newGame does not set the score back to 0.
  edits:
  - find: '        score = 0;

      '
    with: ''
- id: load-ignores-score
  requirement: loading
  what: load starts from a score of 0 and not from the one given.
  edits:
  - find: score = startScore;
    with: score = 0;
- id: gap-left-after-merge
  requirement: sliding
  what: The line is not closed up again after merging, so 2 2 4 0 slides to 4 0 4 0.
  edits:
  - find: "gained += merge(line);\n            closeGaps(line);"
    with: gained += merge(line);
- id: gaps-closed-in-one-pass
  requirement: sliding
  what: Closing up is one pass of one-square shifts, so a tile far from the wall stops short of it.
  edits:
  - find: "int free = 0;\n        for (int i = 0; i < SIZE; i++) {"
    with: for (int i = 1; i < SIZE; i++) {
  - find: "if (value != 0) {\n                line[i] = 0;\n                line[free] = value;\n                free++;"
    with: "if (value != 0 && line[i - 1] == 0) {\n                line[i] = 0;\n                line[i - 1] = value;"
- id: merged-tile-merges-again
  requirement: merging
  what: The merged tile is left where the loop looks next, so it merges again and 2 2 4 0 gives 8.
  edits:
  - find: "line[i] *= 2;\n                line[i + 1] = 0;\n                points += line[i];"
    with: "line[i + 1] *= 2;\n                line[i] = 0;\n                points += line[i + 1];"
- id: one-merge-per-line
  requirement: merging
  what: The loop breaks after the first merge, so the second pair of a line stays apart.
  edits:
  - find: points += line[i];
    with: "points += line[i];\n                break;"
- id: triple-merges-wrong-end
  requirement: merging
  what: Pairs are always sought from the left or the top, so sliding right or down merges the wrong two of three equal tiles.
  edits:
  - find: gained += merge(line);
    with: "if (direction == Direction.RIGHT || direction == Direction.DOWN) {\n                line = new int[] {line[3], line[2], line[1], line[0]};\n                gained += merge(line);\n                line = new int[] {line[3], line[2], line[1], line[0]};\n            } else {\n                gained += merge(line);\n            }"
- id: tile-after-idle-slide
  requirement: new-tiles
  what: A slide that changes nothing returns false but still brings a new tile if there is room.
  edits:
  - find: if (!board.canSlide(direction)) {
    with: "if (!board.canSlide(direction)) {\n            for (int i = 0; i < 16; i++) {\n                if (board.get(i / 4, i % 4) == 0) {\n                    board.addTile(source);\n                    break;\n                }\n            }"
- id: no-tile-after-winning-slide
  requirement: new-tiles
  what: slide returns as soon as it sees 2048, so the winning slide brings no new tile.
  edits:
  - find: score += gained;
    with: "score += gained;\n        if (board.hasGoal()) {\n            return true;\n        }"
- id: one-merge-scored-per-line
  requirement: score
  what: A merge sets the line's points instead of adding to them, so of two merges in one line only the last scores.
  edits:
  - find: points += line[i];
    with: points = line[i];
- id: true-only-if-merged
  requirement: answers
  what: slide returns whether it gained points, so a slide without a merge is made but returns false.
  edits:
  - find: "board.addTile(source);\n        return true;"
    with: "board.addTile(source);\n        return gained > 0;"
- id: lost-checked-before-won
  requirement: ending
  what: status asks about a stuck board first, so a stuck board with 2048 is lost.
  edits:
  - find: "if (board.hasGoal()) {\n            return Status.WON;\n        }\n        if (board.isStuck()) {\n            return Status.LOST;\n        }"
    with: "if (board.isStuck()) {\n            return Status.LOST;\n        }\n        if (board.hasGoal()) {\n            return Status.WON;\n        }"
- id: edge-pairs-overlooked
  requirement: ending
  what: One bounds test guards both neighbour checks, so a full board whose only pair lies in the last row or last column is lost.
  edits:
  - find: if (column + 1 < SIZE && here == tiles[row][column + 1]) {
    with: "if (row == SIZE - 1 || column == SIZE - 1) {\n                    continue;\n                }\n                if (here == tiles[row][column + 1]) {"
- id: slides-after-win
  requirement: ending
  what: Only a lost game refuses slides, so play goes on after 2048.
  edits:
  - find: "if (status() != Status.PLAYING) {\n            return false;"
    with: "if (status() == Status.LOST) {\n            return false;"
- id: saved-score-not-restored
  requirement: own-save
  what: loadFrom brings back the board but not the score.
  edits:
  - find: '        score = saved.score();

      '
    with: ''
- id: won-save-refused
  requirement: own-save
  what: The check of a save allows only tiles below 2048, so a saved won game is refused.
  edits:
  - find: value < 2 || Integer.bitCount(value) != 1
    with: value < 2 || value >= GOAL || Integer.bitCount(value) != 1
- id: even-taken-for-power-of-two
  requirement: damaged-save
  what: A saved tile need only be even, so a garbled value such as 6 or 18 is loaded.
  edits:
  - find: Integer.bitCount(value) != 1
    with: value % 2 != 0
- id: board-cleared-before-reading
  requirement: damaged-save
  what: loadFrom empties the board before it reads the file, so a refused file wipes out the game in hand.
  edits:
  - find: Snapshot saved = SaveFile.read(file);
    with: "board = new Board();\n        Snapshot saved = SaveFile.read(file);"
- id: first-name-never-taken
  requirement: login
  what: register tests the index with > 0, so the first user's name can be registered again.
  edits:
  - find: if (find(name) >= 0) {
    with: if (find(name) > 0) {
- id: password-compared-by-identity
  requirement: login
  what: Passwords are compared with ==, so the right password is refused once the users have been read from the file.
  edits:
  - find: passwords.get(index).equals(password)
    with: passwords.get(index) == password
- id: second-user-save-skipped
  requirement: user-save
  what: saveGame writes only if the user's file does not exist yet, so a later save never replaces the first.
  edits:
  - find: saveTo(users.saveOf(user));
    with: "if (!java.nio.file.Files.exists(users.saveOf(user))) {\n            saveTo(users.saveOf(user));\n        }"
- id: undo-keeps-score
  requirement: undo
  what: undo restores the tiles but leaves the points of the undone slide.
  edits:
  - find: '        score = last.score();

      '
    with: ''
- id: machine-needs-a-merge
  requirement: machine
  what: The best gain starts at 0, so chooseMove returns null when no slide merges anything.
  edits:
  - find: int bestGain = -1;
    with: int bestGain = 0;

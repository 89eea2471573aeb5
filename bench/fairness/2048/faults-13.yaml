faults:
  - id: both-first-tiles-asked-at-once
    requirement: opening
    what: 'newGame asks for both tiles before it places either, so the second can land on the first.'
    edits:
      - {find: "board.addTile(source);\n        board.addTile(source);", with: "game2048.Tile first = source.next(new int[4][4]);\n        game2048.Tile second = source.next(new int[4][4]);\n        board.addTile(shown -> first);\n        board.addTile(shown -> second);"}
  - id: new-game-keeps-score
    requirement: restart
    what: 'newGame keeps the score of the game before.'
    edits:
      - {find: "        score = 0;\n", with: ""}
  - id: load-adds-to-score
    requirement: loading
    what: 'load adds the given score to the score of the game before.'
    edits:
      - {find: "score = startScore;", with: "score += startScore;"}
  - id: gap-left-after-merge
    requirement: sliding
    what: 'The line is not closed up again after merging, so a merge leaves a gap.'
    edits:
      - {find: "gained += merge(line);\n            closeGaps(line);", with: "gained += merge(line);"}
  - id: trial-skips-last-column
    requirement: sliding
    what: 'The test for a change leaves out the last column, so a slide that moves only tiles there is refused.'
    edits:
      - {find: "for (int column = 0; column < SIZE; column++) {\n                if (trial", with: "for (int column = 0; column < SIZE - 1; column++) {\n                if (trial"}
  - id: one-merge-per-line
    requirement: merging
    what: 'The merge loop stops at its first merge, so the second pair of a line does not merge.'
    edits:
      - {find: "points += line[i];", with: "points += line[i];\n                break;"}
  - id: down-merges-from-the-top
    requirement: merging
    what: 'A slide down merges from the top end, so of three equal tiles the wrong two merge.'
    edits:
      - {find: "gained += merge(line);", with: "if (direction == Direction.DOWN) {\n                int[] flipped = {line[3], line[2], line[1], line[0]};\n                gained += merge(flipped);\n                line = new int[] {flipped[3], flipped[2], flipped[1], flipped[0]};\n            } else {\n                gained += merge(line);\n            }"}
  - id: boxed-tiles-compared-by-identity
    requirement: merging
    what: 'Tiles are compared as Integer objects with ==, so equal tiles of 128 or more do not merge.'
    edits:
      - {find: "if (line[i] != 0 && line[i] == line[i + 1]) {", with: "Integer near = line[i];\n            Integer far = line[i + 1];\n            if (near != 0 && near == far) {"}
  - id: no-tile-after-winning-slide
    requirement: new-tiles
    what: 'The slide that makes 2048 returns before the new tile is put on the board.'
    edits:
      - {find: "score += gained;", with: "score += gained;\n        if (board.hasGoal()) {\n            return true;\n        }"}
  - id: new-tile-always-two
    requirement: new-tiles
    what: 'After a slide the new tile is always a 2, whatever value the source gives.'
    edits:
      - {find: "score += gained;\n        board.addTile(source);", with: "score += gained;\n        board.addTile(shown -> {\n            game2048.Tile tile = source.next(shown);\n            return new game2048.Tile(tile.row(), tile.column(), 2);\n        });"}
  - id: second-merge-overwrites-points
    requirement: score
    what: 'The points of a line are set and not added, so two merges in one line score only the last.'
    edits:
      - {find: "points += line[i];", with: "points = line[i];"}
  - id: answer-is-whether-merged
    requirement: answers
    what: 'slide returns whether it gained points, so a slide without a merge is made but returns false.'
    edits:
      - {find: "board.addTile(source);\n        return true;", with: "board.addTile(source);\n        return gained > 0;"}
  - id: stuck-before-won
    requirement: ending
    what: 'A stuck board is tested first, so making 2048 on a board that is then stuck loses.'
    edits:
      - {find: "if (board.hasGoal()) {", with: "if (board.hasGoal() && !board.isStuck()) {"}
  - id: lowest-vertical-pair-missed
    requirement: ending
    what: 'The test for equal neighbours stops a row early, so a full board whose only pair stands in rows 2 and 3 is lost.'
    edits:
      - {find: "row + 1 < SIZE &&", with: "row + 1 < SIZE - 1 &&"}
  - id: save-refuses-winning-tile
    requirement: own-save
    what: 'The check of a save allows only tiles below 2048, so a won game cannot be loaded.'
    edits:
      - {find: "value < 2 ||", with: "value < 2 || value >= GOAL ||"}
  - id: score-read-as-short
    requirement: own-save
    what: 'The saved score is read as a short, so a save with a score above 32767 is refused.'
    edits:
      - {find: "Integer.parseInt(lines.get(1).substring(SCORE.length()))", with: "Short.parseShort(lines.get(1).substring(SCORE.length()))"}
  - id: even-tile-passes-as-sound
    requirement: damaged-save
    what: 'A saved tile only has to be even, so a garbled tile such as 6 is loaded.'
    edits:
      - {find: "Integer.bitCount(value) != 1", with: "value % 2 != 0"}
  - id: garbled-number-crashes
    requirement: damaged-save
    what: 'The wrong exception is caught, so a letter in a saved number throws NumberFormatException.'
    edits:
      - {find: "catch (NumberFormatException e)", with: "catch (java.util.InputMismatchException e)"}
  - id: password-ignores-case
    requirement: login
    what: 'Passwords are compared without regard to letter case.'
    edits:
      - {find: "passwords.get(index).equals(password)", with: "passwords.get(index).equalsIgnoreCase(password)"}
  - id: name-found-by-prefix
    requirement: login
    what: 'A user is found by the start of the name, so a name that begins an earlier one counts as taken and can log in.'
    edits:
      - {find: "names.get(i).equals(name)", with: "names.get(i).startsWith(name)"}
  - id: register-shifts-saves
    requirement: user-save
    what: 'A new user is put at the front of the list while saves are numbered by place, so registering hands the saves to the wrong users.'
    edits:
      - {find: "names.add(name);\n        passwords.add(password);", with: "names.add(0, name);\n        passwords.add(0, password);"}
  - id: snapshot-takes-new-score
    requirement: undo
    what: 'The score is remembered after the points are added, so undo keeps the points of the slide.'
    edits:
      - {find: "history.add(new Snapshot(board.copy(), score));", with: "Board before = board.copy();"}
      - {find: "score += gained;", with: "score += gained;\n        history.add(new Snapshot(before, score));"}
  - id: no-undo-after-the-end
    requirement: undo
    what: 'undo is refused once the game is over.'
    edits:
      - {find: "if (history.isEmpty()) {", with: "if (history.isEmpty() || status() != Status.PLAYING) {"}
  - id: machine-needs-a-merge
    requirement: machine
    what: 'The best gain starts at 0, so chooseMove returns null when no slide merges anything.'
    edits:
      - {find: "int bestGain = -1;", with: "int bestGain = 0;"}

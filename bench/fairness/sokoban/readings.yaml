readings:
  - id: register-logs-in
    what: 'register also logs the new user in.'
    edits:
      - {find: "return users.add(name, password);", with: "if (!users.add(name, password)) { return false; } currentUser = name; return true;"}
  - id: login-and-logout-start-afresh
    what: 'Logging in or out puts the game in hand aside and starts level 1.'
    edits:
      - {find: "currentUser = name;", with: "currentUser = name; newGame(1);"}
      - {find: "public void logOut() {", with: "public void logOut() { newGame(1);"}
  - id: login-resumes-save
    what: 'Logging in brings back the saved game of the user, if there is one.'
    edits:
      - {find: "currentUser = name;", with: "currentUser = name; loadGame();"}
  - id: refuses-by-exception
    what: 'loadFrom refuses a damaged or missing file by throwing IOException, and loadGame still returns false.'
    edits:
      - {find: "if (saved == null) { return false; }", with: "if (saved == null) { throw new IOException(\"The save is missing or damaged\"); }"}
      - {find: "return loadFrom(users.saveOf(currentUser));", with: "try { return loadFrom(users.saveOf(currentUser)); } catch (IOException e) { return false; }"}
  - id: undo-outlasts-save
    what: 'The earlier positions are saved after the game, so moves from before a save can be undone after loading it.'
    edits:
      - {find: "new SaveFile(board, steps).write(file);", with: "new SaveFile(board, steps).write(file); String past = \"\"; for (Board earlier : history) { past += earlier.toText().replace(\"\\n\", \"/\") + \" \"; } java.nio.file.Files.writeString(file, \"past \" + past.hashCode() + \" \" + past + \"\\n\", java.nio.file.StandardOpenOption.APPEND);"}
      - {find: "if (lines.size() < 6) {", with: "if (lines.isEmpty()) { return null; } String[] past = lines.remove(lines.size() - 1).split(\" \", 3); if (past.length < 3 || !past[1].equals(\"\" + past[2].hashCode()) || lines.size() < 6) {"}
      - {find: "return new SaveFile(new Board(String.join(\"\\n\", rows)), count);", with: "SaveFile result = new SaveFile(new Board(String.join(\"\\n\", rows)), count); for (String earlier : past[2].split(\" \")) { if (!earlier.isEmpty()) { if (!isSound(List.of(earlier.split(\"/\")))) { return null; } result.earlierBoards.add(new Board(earlier.replace(\"/\", \"\\n\"))); } } return result.earlierBoards.size() <= count ? result : null;"}
      - {find: "private final Board board;", with: "final List<Board> earlierBoards = new java.util.ArrayList<>(); private final Board board;"}
      - {find: "begin(saved.getBoard(), saved.getSteps());", with: "begin(saved.getBoard(), saved.getSteps()); history.addAll(saved.earlierBoards);"}
  - id: depth-first-solver
    what: 'The solver searches depth first, so its solutions are valid but long.'
    edits:
      - {find: "queue.removeFirst()", with: "queue.removeLast()"}

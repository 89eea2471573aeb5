# yaml-language-server: $schema=schemas/rubric.schema.json
format: 1
title: Xiangqi
game: xiangqi
# The hidden generated cases come from this seed. For a real course, choose your own and keep it private.
seed: published-example
limits: {case: 1s, submission: 60s, memory: 256m}
tasks:
  - {id: init, title: Initialise the game, points: 10, cases: testcases/init}
  - id: files
    title: Load and save
    points: 15
    cases: testcases/files
    generate:
      - {kind: loads, count: 2, hidden: true}
      - {kind: saves, count: 2, hidden: true}
  - id: play
    title: Play
    points: 35
    cases: testcases/play
    generate:
      - {kind: positions, count: 14, weight: 0.5}
      - {kind: positions, count: 28, weight: 0.5, hidden: true}
      # A whole game fails for any wrong rule, so games weigh little.
      - {kind: games, count: 2, plies: 60, weight: 0.5}
      - {kind: games, count: 3, plies: 60, weight: 0.5, hidden: true}
      - {kind: move-files, count: 2, plies: 20, weight: 0.5, hidden: true}
  - {id: gui, title: Graphical interface, points: 20, manual: true}
  - id: bonus
    title: Bonus
    points: 20
    parts:
      - id: targets
        title: Possible moves
        points: 3
        cases: testcases/bonus/targets
        generate: [{kind: targets, count: 7, hidden: true}]
      - {id: check, title: Check warning, points: 2, cases: testcases/bonus/check}
      - {id: undo, title: Undo, points: 3, cases: testcases/bonus/undo}
      - {id: machine, title: Machine player, points: 4, cases: testcases/bonus/machine}
      - {id: lan, title: Network play, points: 4, manual: true}
      - {id: replay, title: Animation and replay, points: 3, manual: true}
      - {id: profiles, title: Profiles and ranking, points: 3, manual: true}
      - {id: looks, title: Themes and sound, points: 3, manual: true}

# yaml-language-server: $schema=schemas/rubric.schema.json
format: 1
title: Xiangqi
game: xiangqi
# The hidden cases come from this seed. For a real course, choose your own and keep it private.
seed: published-example
limits: {case: 1s, submission: 90s, memory: 256m}
tasks:
  - id: init
    title: Initialise the game
    points: 10
    cases: testcases/init
    derive: opening
    requirements:
      - {id: opening, title: The opening position, points: 6, topics: [setup]}
      - {id: first-turn, title: The first turn and status, points: 2}
      - {id: restart, title: Starting again, points: 2, topics: [new-game]}
  - id: files
    title: Load and save
    points: 15
    cases: testcases/files
    derive: loading
    generate:
      - {kind: loads, count: 2, hidden: true}
      - {kind: saves, count: 2, hidden: true}
    requirements:
      - {id: loading, title: Loading a board, points: 4, topics: [board-file]}
      - {id: refusing, title: Refusing bad boards, points: 7, topics: [bad-board]}
      - {id: saving, title: Saving a board, points: 4, topics: [save]}
  - id: play
    title: Play
    points: 35
    cases: testcases/play
    derive: rules
    requirements:
      - {id: general, title: The general, points: 3}
      - {id: advisor, title: The advisor, points: 3}
      - {id: elephant, title: The elephant, points: 3}
      - {id: horse, title: The horse, points: 3}
      - {id: chariot, title: The chariot, points: 3}
      - {id: cannon, title: The cannon, points: 3}
      - {id: soldier, title: The soldier, points: 3}
      - {id: turns, title: Turns and captures, points: 4, topics: [turn, capture, game], curve: {useless-at: 100%}}
      - {id: move-files, title: Move files, points: 5, topics: [move-file]}
      - {id: ending, title: The end of the game, points: 5, topics: [ending], curve: {useless-at: 50%}}
  - id: gui
    title: Graphical interface
    points: 20
    manual: true
    items:
      - {id: board, title: Shows the board and the pieces, points: 5}
      - {id: mouse, title: Moves are made with the mouse, points: 5}
      - {id: status, title: Shows the turn and the winner, points: 3}
      - {id: files, title: Loads and saves from the window, points: 4}
      - {id: restart, title: Starts a new game, points: 3}
      - id: faults
        title: Deductions
        points: -6
        items:
          - {id: crash, title: Crashes, points: -3}
          - {id: console, title: Needs the console, points: -3}
  - id: bonus
    title: Bonus
    points: 20
    parts:
      - id: targets
        title: Possible moves
        points: 3
        cases: [testcases/bonus/targets, testcases/bonus/targets-flying.yaml]
        derive: targets
        requirements: [{id: targets, title: Possible moves, points: 3}]
      - id: check
        title: Check warning
        points: 2
        cases: testcases/bonus/check
        derive: check
        requirements: [{id: in-check, title: Check warning, points: 2}]
      - {id: undo, title: Undo, points: 3, derive: undo}
      - id: machine
        title: Machine player
        points: 4
        cases: [testcases/bonus/machine, testcases/bonus/machine-lost.yaml]
        generate: [{kind: strength, count: 2}, {kind: strength, count: 6, hidden: true}]
        requirements:
          - {id: machine, title: The machine plays legally, points: 1.5}
          - {id: greedy, title: "The machine takes what is free, and wins in one", points: 0.5}
          - {id: search, title: The machine looks two moves ahead, points: 2}
      - id: lan
        title: Network play
        points: 4
        manual: true
        items:
          - id: reach
            title: Network play
            one-of:
              - {id: connects, title: Two windows connect, points: 2}
              - {id: plays, title: A whole game can be played, points: 4}
      - id: replay
        title: Animation and replay
        points: 3
        manual: true
        items: [{id: animation, title: Animated moves, points: 1}, {id: replay, title: Replays a game, points: 2}]
      - id: profiles
        title: Profiles and ranking
        points: 3
        manual: true
        items: [{id: profiles, title: Keeps profiles, points: 2}, {id: ranking, title: Ranks the players, points: 1}]
      - id: looks
        title: Themes and sound
        points: 3
        manual: true
        items: [{id: themes, title: Has themes, points: 2}, {id: sound, title: Has sound, points: 1}]

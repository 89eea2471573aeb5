title: Breakthrough
rules: rules
seed: test
tasks:
  - {id: init, points: 10, derive: opening}
  - {id: files, points: 15, derive: files}
  - {id: play, points: 60, derive: play}
  - {id: targets, points: 4, derive: targets}
  - {id: undo, points: 5, derive: undo}

b2scene: 1
bodies:
  - {nmae: a}
  - {angle: 1, angle: 2}
  - {fixtures: [{circle: {}}]}
  - {angle: north}

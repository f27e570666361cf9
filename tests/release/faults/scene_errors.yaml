b2scene: 1
collision:
  categories:
    - {name: One, bit: 0}
    - {name: Two, bit: 0}
  presets: [{name: Both, category: One}]
bodies:
  - {name: twin, linear_damping: -1}
  - {name: a/b}
  - {name: twin}
  - {fixtures: [{circle: {radius: 1}, category: Three}]}
  - {fixtures: [{circle: {radius: 1}, category: One, preset: Both}]}
  - {fixtures: [{polygon: {points: [[0, 0], [1, 1], [1, 0], [0, 1]]}, category: One}]}
  - {name: speck, type: dynamic, fixtures: [{circle: {radius: 0.01, center: [9000, 0]}, category: One}]}
joints:
  - {type: weld, body_a: body1, body_b: body1}

# As a person might type it, with every default that the other files leave out.
bodies:
- fixtures:
  - &round {circle: {radius: .5}, category: "010", mask: -1}
  type: static
- type: Dynamic
  name: no
  bullet: yes
  awake: TRUE
  position: [+1, 1e1]
  properties: {open: off, ratio: 2e0, word: door, short: {color: "#f80"}}
  fixtures:
  - <<: *round
    mask: 0b101
  - {circle: {radius: 1}, category: 6, mask: 0xFFFF}
joints:
- {type: revolute, body_a: body1, body_b: no}
images:
controls: [{key: return, when: held, body: no, torque: 1}]
collision: {categories: [{name: 010}, {name: First, bit: 0}]}
b2scene: 1

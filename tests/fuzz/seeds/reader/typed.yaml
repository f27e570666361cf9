%YAML 1.2
---
# Above the file
b2scene: 1  # after a key
name: 'it''s'
description: >-
  Folded
  text
properties: {lives: +3, speed: 1e3, boss: yes, door: "010", aim: [.5, 0], tint: {color: "#f80"}}
world: {gravity: [0, -9.8], hertz: 30, sub_stepping: TRUE}
collision:
  categories: [{name: A, formerly: Old}, {name: "Герой\u00A0", bit: 40, color: "#11223344"}]
  pairs:
  # A pair
  - [A, Old]
  presets: [{name: P, category: 0x08, mask: all}]
  groups: [{name: G, index: -1}]
  exports: [{target: love, file: ../x.lua, namespace: n}]
bodies:
- &crate
  type: Dynamic
  mass_data: {mass: 2, inertia: 1}
  fixtures:
  - &tip {circle: {radius: 1}, preset: P, group: G, tags: [a, null]}
  - capsule: {radius: 1, points: [[0, 0], [1, 1]]}
    ? mask
    : [A]
- <<: *crate
  name: !!str no
  fixtures: [*tip, {chain: {points: [[0, 0], [1, 0], [1, 1]], loop: on, next: ~}}]
  images: [{file: a.png, size: [1, 2]}]
controls: [{key: space, when: pressed, body: no, impulse: [0, 5]}]
...

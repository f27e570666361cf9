b2scene: 1
name: Bridge
description: Twelve planks hang on revolute joints. Play, then make the cargo heavier, or delete a joint and play again.

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Plank, bit: 1}
    - {name: Cargo, bit: 2}
  pairs:
    - [Default, Default]
    - [Default, Plank]
    - [Default, Cargo]
    - [Plank, Cargo]
    - [Cargo, Cargo]

bodies:
  - name: left_bank
    position: [-8, 2]
    fixtures:
      - box: {size: [4, 4]}
        category: Default
  - name: right_bank
    position: [8, 2]
    fixtures:
      - box: {size: [4, 4]}
        category: Default
  - name: riverbed
    position: [0, -0.5]
    fixtures:
      - box: {size: [20, 1]}
        category: Default
  - name: plank1
    type: dynamic
    position: [-5.5, 3.76]
    angle: -15.64
    fixtures:
      - box: {size: [1.038, 0.2]}
        density: 10
        friction: 0.6
        category: Plank
  - name: plank2
    type: dynamic
    position: [-4.5, 3.51]
    angle: -12.41
    fixtures:
      - box: {size: [1.024, 0.2]}
        density: 10
        friction: 0.6
        category: Plank
  - name: plank3
    type: dynamic
    position: [-3.5, 3.31]
    angle: -10.2
    fixtures:
      - box: {size: [1.016, 0.2]}
        density: 10
        friction: 0.6
        category: Plank
  - name: plank4
    type: dynamic
    position: [-2.5, 3.16]
    angle: -6.84
    fixtures:
      - box: {size: [1.007, 0.2]}
        density: 10
        friction: 0.6
        category: Plank
  - name: plank5
    type: dynamic
    position: [-1.5, 3.06]
    angle: -4.57
    fixtures:
      - box: {size: [1.003, 0.2]}
        density: 10
        friction: 0.6
        category: Plank
  - name: plank6
    type: dynamic
    position: [-0.5, 3.01]
    angle: -1.15
    fixtures:
      - box: {size: [1, 0.2]}
        density: 10
        friction: 0.6
        category: Plank
  - name: plank7
    type: dynamic
    position: [0.5, 3.01]
    angle: 1.15
    fixtures:
      - box: {size: [1, 0.2]}
        density: 10
        friction: 0.6
        category: Plank
  - name: plank8
    type: dynamic
    position: [1.5, 3.06]
    angle: 4.57
    fixtures:
      - box: {size: [1.003, 0.2]}
        density: 10
        friction: 0.6
        category: Plank
  - name: plank9
    type: dynamic
    position: [2.5, 3.16]
    angle: 6.84
    fixtures:
      - box: {size: [1.007, 0.2]}
        density: 10
        friction: 0.6
        category: Plank
  - name: plank10
    type: dynamic
    position: [3.5, 3.31]
    angle: 10.2
    fixtures:
      - box: {size: [1.016, 0.2]}
        density: 10
        friction: 0.6
        category: Plank
  - name: plank11
    type: dynamic
    position: [4.5, 3.51]
    angle: 12.41
    fixtures:
      - box: {size: [1.024, 0.2]}
        density: 10
        friction: 0.6
        category: Plank
  - name: plank12
    type: dynamic
    position: [5.5, 3.76]
    angle: 15.64
    fixtures:
      - box: {size: [1.038, 0.2]}
        density: 10
        friction: 0.6
        category: Plank
  - name: barrel
    type: dynamic
    position: [-3.5, 7]
    fixtures:
      - circle: {radius: 0.6}
        category: Cargo
  - name: crate
    type: dynamic
    position: [0.5, 8]
    angle: 20
    fixtures:
      - box: {size: [1.2, 1.2]}
        category: Cargo
  - name: wedge
    type: dynamic
    position: [3.5, 6.5]
    fixtures:
      - polygon: {points: [[-0.75, -0.5], [0.75, -0.5], [0, 0.75]]}
        category: Cargo

joints:
  - name: hinge1
    type: revolute
    body_a: left_bank
    body_b: plank1
    local_anchor_a: [2, 1.9]
    local_anchor_b: [-0.519, 0]
  - name: hinge2
    type: revolute
    body_a: plank1
    body_b: plank2
    local_anchor_a: [0.519, 0]
    local_anchor_b: [-0.512, 0]
  - name: hinge3
    type: revolute
    body_a: plank2
    body_b: plank3
    local_anchor_a: [0.512, 0]
    local_anchor_b: [-0.508, 0]
  - name: hinge4
    type: revolute
    body_a: plank3
    body_b: plank4
    local_anchor_a: [0.508, 0]
    local_anchor_b: [-0.5035, 0]
  - name: hinge5
    type: revolute
    body_a: plank4
    body_b: plank5
    local_anchor_a: [0.5035, 0]
    local_anchor_b: [-0.5015, 0]
  - name: hinge6
    type: revolute
    body_a: plank5
    body_b: plank6
    local_anchor_a: [0.5015, 0]
    local_anchor_b: [-0.5, 0]
  - name: hinge7
    type: revolute
    body_a: plank6
    body_b: plank7
    local_anchor_a: [0.5, 0]
    local_anchor_b: [-0.5, 0]
  - name: hinge8
    type: revolute
    body_a: plank7
    body_b: plank8
    local_anchor_a: [0.5, 0]
    local_anchor_b: [-0.5015, 0]
  - name: hinge9
    type: revolute
    body_a: plank8
    body_b: plank9
    local_anchor_a: [0.5015, 0]
    local_anchor_b: [-0.5035, 0]
  - name: hinge10
    type: revolute
    body_a: plank9
    body_b: plank10
    local_anchor_a: [0.5035, 0]
    local_anchor_b: [-0.508, 0]
  - name: hinge11
    type: revolute
    body_a: plank10
    body_b: plank11
    local_anchor_a: [0.508, 0]
    local_anchor_b: [-0.512, 0]
  - name: hinge12
    type: revolute
    body_a: plank11
    body_b: plank12
    local_anchor_a: [0.512, 0]
    local_anchor_b: [-0.519, 0]
  - name: hinge13
    type: revolute
    body_a: plank12
    body_b: right_bank
    local_anchor_a: [0.519, 0]
    local_anchor_b: [-2, 1.9]

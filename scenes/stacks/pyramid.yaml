b2scene: 1
name: Pyramid
description: A heavy ball flies into 55 crates. Change its density or velocity, or untick the cell where Ball meets Crate.

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Crate, bit: 1}
    - {name: Ball, bit: 2}
  pairs:
    - [Default, Default]
    - [Default, Crate]
    - [Default, Ball]
    - [Crate, Crate]
    - [Crate, Ball]
    - [Ball, Ball]

bodies:
  - name: ground
    position: [0, -0.5]
    fixtures:
      - box: {size: [36, 1]}
        friction: 0.6
        category: Default
  - name: ball
    type: dynamic
    position: [-15, 3]
    linear_velocity: [12, 8]
    angular_damping: 1
    fixtures:
      - circle: {radius: 1}
        density: 8
        category: Ball
  - name: crate1
    type: dynamic
    position: [-0.95, 0.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate2
    type: dynamic
    position: [0.15, 0.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate3
    type: dynamic
    position: [1.25, 0.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate4
    type: dynamic
    position: [2.35, 0.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate5
    type: dynamic
    position: [3.45, 0.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate6
    type: dynamic
    position: [4.55, 0.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate7
    type: dynamic
    position: [5.65, 0.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate8
    type: dynamic
    position: [6.75, 0.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate9
    type: dynamic
    position: [7.85, 0.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate10
    type: dynamic
    position: [8.95, 0.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate11
    type: dynamic
    position: [-0.4, 1.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate12
    type: dynamic
    position: [0.7, 1.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate13
    type: dynamic
    position: [1.8, 1.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate14
    type: dynamic
    position: [2.9, 1.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate15
    type: dynamic
    position: [4, 1.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate16
    type: dynamic
    position: [5.1, 1.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate17
    type: dynamic
    position: [6.2, 1.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate18
    type: dynamic
    position: [7.3, 1.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate19
    type: dynamic
    position: [8.4, 1.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate20
    type: dynamic
    position: [0.15, 2.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate21
    type: dynamic
    position: [1.25, 2.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate22
    type: dynamic
    position: [2.35, 2.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate23
    type: dynamic
    position: [3.45, 2.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate24
    type: dynamic
    position: [4.55, 2.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate25
    type: dynamic
    position: [5.65, 2.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate26
    type: dynamic
    position: [6.75, 2.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate27
    type: dynamic
    position: [7.85, 2.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate28
    type: dynamic
    position: [0.7, 3.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate29
    type: dynamic
    position: [1.8, 3.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate30
    type: dynamic
    position: [2.9, 3.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate31
    type: dynamic
    position: [4, 3.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate32
    type: dynamic
    position: [5.1, 3.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate33
    type: dynamic
    position: [6.2, 3.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate34
    type: dynamic
    position: [7.3, 3.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate35
    type: dynamic
    position: [1.25, 4.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate36
    type: dynamic
    position: [2.35, 4.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate37
    type: dynamic
    position: [3.45, 4.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate38
    type: dynamic
    position: [4.55, 4.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate39
    type: dynamic
    position: [5.65, 4.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate40
    type: dynamic
    position: [6.75, 4.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate41
    type: dynamic
    position: [1.8, 5.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate42
    type: dynamic
    position: [2.9, 5.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate43
    type: dynamic
    position: [4, 5.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate44
    type: dynamic
    position: [5.1, 5.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate45
    type: dynamic
    position: [6.2, 5.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate46
    type: dynamic
    position: [2.35, 6.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate47
    type: dynamic
    position: [3.45, 6.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate48
    type: dynamic
    position: [4.55, 6.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate49
    type: dynamic
    position: [5.65, 6.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate50
    type: dynamic
    position: [2.9, 7.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate51
    type: dynamic
    position: [4, 7.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate52
    type: dynamic
    position: [5.1, 7.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate53
    type: dynamic
    position: [3.45, 8.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate54
    type: dynamic
    position: [4.55, 8.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate
  - name: crate55
    type: dynamic
    position: [4, 9.5]
    fixtures:
      - box: {size: [1, 1]}
        friction: 0.6
        category: Crate

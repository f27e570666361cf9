b2scene: 2
name: Pinball
description: Hold Down for a second to draw the plunger, and let go to shoot. Left and Right work the flippers. A lost ball rolls back to the plunger. Try more restitution on the bumpers.
world:
  gravity: [0, -8]

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Table, bit: 1, color: "#a8b2c1"}
    - {name: Ball, bit: 2, color: "#f0f4fa"}
    - {name: Flipper, bit: 3, color: "#4f9dff"}
    - {name: Bumper, bit: 4, color: "#e8566b"}
    - {name: Rollover, bit: 5, color: "#f2d95c"}
  pairs:
    - [Default, Default]
    - [Default, Table]
    - [Default, Ball]
    # Only the ball touches anything, so flippers and plunger can overlap the table.
    - [Ball, Table]
    - [Ball, Ball]
    - [Ball, Flipper]
    - [Ball, Bumper]
    - [Ball, Rollover]

bodies:
  - name: table
    fixtures:
      # Clockwise, so that it is solid from inside. A chain has no seams to catch the ball.
      - name: rim
        chain: {points: [[-4, -0.2], [-4, 10], [-3.91, 10.73], [-3.63, 11.42], [-3.18, 12.06], [-2.58, 12.6], [-1.85, 13.03], [-1.03, 13.33], [-0.15, 13.48], [0.75, 13.48], [1.63, 13.33], [2.45, 13.03], [3.18, 12.6], [3.78, 12.06], [4.23, 11.42], [4.51, 10.73], [4.6, 10], [4.6, -3], [4, -3], [4, -1]], loop: true}
        friction: 0
        restitution: 0.2
        category: Table
      - name: lane_wall
        box: {size: [0.15, 10.3], center: [3.925, 4.85]}
        friction: 0
        category: Table
      - name: left_slope
        polygon: {points: [[-4, 3.9], [-4, 3.4], [-1.85, 1.8], [-1.75, 2.2]]}
        friction: 0
        category: Table
      - name: right_slope
        polygon: {points: [[3.85, 3.8], [1.75, 2.2], [1.85, 1.8], [3.85, 3.3]]}
        friction: 0
        category: Table
  # One-way: the ball leaves the lane through it, and cannot fall back in.
  - name: gate
    position: [4.22, 10.3]
    angle: 35
    fixtures:
      - box: {size: [0.9, 0.08]}
        friction: 0
        category: Table
        one_way: true
  # A restitution above 1 sends the ball off faster than it came.
  - name: bumper1
    position: [-1.5, 9]
    tags: [bumper]
    properties:
      score: 100
    fixtures:
      - circle: {radius: 0.6}
        restitution: 1.3
        category: Bumper
  - name: bumper2
    position: [1.5, 9]
    tags: [bumper]
    properties:
      score: 100
    fixtures:
      - circle: {radius: 0.6}
        restitution: 1.3
        category: Bumper
  - name: bumper3
    position: [0, 7]
    tags: [bumper]
    properties:
      score: 100
    fixtures:
      - circle: {radius: 0.6}
        restitution: 1.3
        category: Bumper
  - name: left_slingshot
    position: [-2.6, 4.6]
    tags: [bumper]
    properties:
      score: 10
    fixtures:
      - polygon: {points: [[-0.5, 1], [-0.5, -0.5], [0.5, -1.2]]}
        restitution: 1.1
        restitution_threshold: 2
        category: Bumper
  - name: right_slingshot
    position: [2.6, 4.6]
    tags: [bumper]
    properties:
      score: 10
    fixtures:
      - polygon: {points: [[0.5, 1], [0.5, -0.5], [-0.5, -1.2]]}
        restitution: 1.1
        restitution_threshold: 2
        category: Bumper
  - name: kicker
    position: [-4, 8.8]
    tags: [bumper]
    properties:
      score: 10
    fixtures:
      - polygon: {points: [[0, 0.8], [0, -0.8], [0.8, 0]]}
        restitution: 1
        category: Bumper
  - name: rollover1
    position: [-1.4, 11.3]
    tags: [rollover]
    properties:
      score: 500
    fixtures:
      - capsule: {radius: 0.15, points: [[0, -0.25], [0, 0.25]]}
        sensor: true
        category: Rollover
  - name: rollover2
    position: [0, 11.3]
    tags: [rollover]
    properties:
      score: 500
    fixtures:
      - capsule: {radius: 0.15, points: [[0, -0.25], [0, 0.25]]}
        sensor: true
        category: Rollover
  - name: rollover3
    position: [1.4, 11.3]
    tags: [rollover]
    properties:
      score: 500
    fixtures:
      - capsule: {radius: 0.15, points: [[0, -0.25], [0, 0.25]]}
        sensor: true
        category: Rollover
  - name: posts
    position: [0, 11.3]
    fixtures:
      - capsule: {radius: 0.08, points: [[-2.1, -0.4], [-2.1, 0.4]]}
        restitution: 0.4
        category: Table
      - capsule: {radius: 0.08, points: [[-0.7, -0.4], [-0.7, 0.4]]}
        restitution: 0.4
        category: Table
      - capsule: {radius: 0.08, points: [[0.7, -0.4], [0.7, 0.4]]}
        restitution: 0.4
        category: Table
      - capsule: {radius: 0.08, points: [[2.1, -0.4], [2.1, 0.4]]}
        restitution: 0.4
        category: Table
  - name: left_flipper
    type: dynamic
    position: [-1.75, 2]
    angle: -28
    fixtures:
      - polygon: {points: [[-0.15, 0.1], [0, 0.18], [1.4, 0.08], [1.47, 0], [1.4, -0.08], [0, -0.18], [-0.15, -0.1]]}
        density: 5
        friction: 0.3
        category: Flipper
  - name: right_flipper
    type: dynamic
    position: [1.75, 2]
    angle: 28
    fixtures:
      - polygon: {points: [[0.15, 0.1], [0, 0.18], [-1.4, 0.08], [-1.47, 0], [-1.4, -0.08], [0, -0.18], [0.15, -0.1]]}
        density: 5
        friction: 0.3
        category: Flipper
  - name: plunger
    type: dynamic
    position: [4.3, -1.45]
    fixtures:
      - box: {size: [0.56, 0.6]}
        density: 3
        category: Flipper
  # A bullet, so that it cannot tunnel through a moving flipper.
  - name: ball
    type: dynamic
    position: [4.3, -0.9]
    bullet: true
    fixtures:
      - circle: {radius: 0.25}
        density: 1
        friction: 0.1
        category: Ball

joints:
  # The motor holds the flipper down until its key turns it the other way.
  - name: left_pivot
    type: revolute
    body_a: table
    body_b: left_flipper
    local_anchor_a: [-1.75, 2]
    enable_limit: true
    lower_angle: -28
    upper_angle: 25
    enable_motor: true
    motor_speed: -500
    max_motor_torque: 600
  - name: right_pivot
    type: revolute
    body_a: table
    body_b: right_flipper
    local_anchor_a: [1.75, 2]
    enable_limit: true
    lower_angle: -25
    upper_angle: 28
    enable_motor: true
    motor_speed: 500
    max_motor_torque: 600
  # The motor pushes with a steady force, so a longer draw is a harder shot.
  - name: plunger_rail
    type: prismatic
    body_a: table
    body_b: plunger
    local_anchor_a: [4.3, -1.45]
    local_axis_a: [0, 1]
    enable_limit: true
    lower_translation: -1.2
    enable_motor: true
    motor_speed: 25
    max_motor_force: 200

controls:
  - {key: Left, joint: left_pivot, motor_speed: 800}
  - {key: Right, joint: right_pivot, motor_speed: -800}
  - {key: Down, joint: plunger_rail, motor_speed: -1.5}

tests:
  - name: The plunger shoots at the bumpers, and a lost ball comes back
    steps: 1800
    keys:
      - {key: Down, from: 0, to: 60}
    expect:
      - {touch: [ball, Bumper]}
      - {body: ball, inside: [[4, -1.2], [4.6, -0.6]]}

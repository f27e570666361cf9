b2scene: 1
name: Ragdoll
description: Every hinge has a limit. Play, and drag the ragdoll about; then select a joint and drag the ends of its arc.

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Ragdoll, bit: 1}
  pairs:
    - [Default, Default]
    - [Default, Ragdoll]

bodies:
  - name: torso
    type: dynamic
    position: [0, 4.625]
    fixtures:
      - capsule: {radius: 0.5, points: [[0, -0.375], [0, 0.375]]}
        category: Ragdoll
  - name: head
    type: dynamic
    position: [0, 6]
    fixtures:
      - circle: {radius: 0.5}
        category: Ragdoll
  - name: left_arm
    type: dynamic
    position: [1, 5.125]
    fixtures:
      - capsule: {radius: 0.125, points: [[-0.375, 0], [0.375, 0]]}
        category: Ragdoll
  - name: left_forearm
    type: dynamic
    position: [2, 5.125]
    fixtures:
      - capsule: {radius: 0.125, points: [[-0.375, 0], [0.375, 0]]}
        category: Ragdoll
  - name: left_thigh
    type: dynamic
    position: [0.25, 3.25]
    fixtures:
      - capsule: {radius: 0.25, points: [[0, -0.25], [0, 0.25]]}
        category: Ragdoll
  - name: left_shin
    type: dynamic
    position: [0.25, 2.25]
    fixtures:
      - capsule: {radius: 0.25, points: [[0, -0.25], [0, 0.25]]}
        category: Ragdoll
  - name: right_arm
    type: dynamic
    position: [-1, 5.125]
    fixtures:
      - capsule: {radius: 0.125, points: [[0.375, 0], [-0.375, 0]]}
        category: Ragdoll
  - name: right_forearm
    type: dynamic
    position: [-2, 5.125]
    fixtures:
      - capsule: {radius: 0.125, points: [[0.375, 0], [-0.375, 0]]}
        category: Ragdoll
  - name: right_thigh
    type: dynamic
    position: [-0.25, 3.25]
    fixtures:
      - capsule: {radius: 0.25, points: [[0, -0.25], [0, 0.25]]}
        category: Ragdoll
  - name: right_shin
    type: dynamic
    position: [-0.25, 2.25]
    fixtures:
      - capsule: {radius: 0.25, points: [[0, -0.25], [0, 0.25]]}
        category: Ragdoll
  - name: stairs
    position: [4, -1]
    fixtures:
      - chain: {points: [[8, 1], [8, -2], [1, -2], [1, -1], [-0.5, -1], [-0.5, 0], [-2, 0], [-2, 1], [-3.5, 1], [-3.5, 2], [-8, 2]]}
        category: Default

joints:
  - name: neck
    type: revolute
    body_a: torso
    body_b: head
    local_anchor_a: [0, 0.875]
    local_anchor_b: [0, -0.5]
    enable_limit: true
    lower_angle: -45
    upper_angle: 45
    max_motor_torque: 39
  - name: left_shoulder
    type: revolute
    body_a: torso
    body_b: left_arm
    local_anchor_a: [0.5, 0.4917]
    local_anchor_b: [-0.5, -0.0083]
    enable_limit: true
    lower_angle: -90
    upper_angle: 45
    max_motor_torque: 12
  - name: left_elbow
    type: revolute
    body_a: left_arm
    body_b: left_forearm
    local_anchor_a: [0.5, -0.0083]
    local_anchor_b: [-0.5, -0.0083]
    enable_limit: true
    upper_angle: 120
    max_motor_torque: 12
  - name: left_hip
    type: revolute
    body_a: torso
    body_b: left_thigh
    local_anchor_a: [0.2444, -0.875]
    local_anchor_b: [-0.0056, 0.5]
    enable_limit: true
    lower_angle: -45
    upper_angle: 45
    max_motor_torque: 22
  - name: left_knee
    type: revolute
    body_a: left_thigh
    body_b: left_shin
    local_anchor_a: [-0.0056, -0.5]
    local_anchor_b: [-0.0056, 0.5]
    enable_limit: true
    lower_angle: -90
    max_motor_torque: 22
  - name: right_shoulder
    type: revolute
    body_a: torso
    body_b: right_arm
    local_anchor_a: [-0.5, 0.4917]
    local_anchor_b: [0.5, -0.0083]
    enable_limit: true
    lower_angle: -45
    upper_angle: 90
    max_motor_torque: 12
  - name: right_elbow
    type: revolute
    body_a: right_arm
    body_b: right_forearm
    local_anchor_a: [-0.5, -0.0083]
    local_anchor_b: [0.5, -0.0083]
    enable_limit: true
    lower_angle: -120
    max_motor_torque: 12
  - name: right_hip
    type: revolute
    body_a: torso
    body_b: right_thigh
    local_anchor_a: [-0.2444, -0.875]
    local_anchor_b: [0.0056, 0.5]
    enable_limit: true
    lower_angle: -45
    upper_angle: 45
    max_motor_torque: 22
  - name: right_knee
    type: revolute
    body_a: right_thigh
    body_b: right_shin
    local_anchor_a: [0.0056, -0.5]
    local_anchor_b: [0.0056, 0.5]
    enable_limit: true
    upper_angle: 90
    max_motor_torque: 22

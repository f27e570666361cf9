b2scene: 1
world:
  warm_starting: false
  sub_stepping: true

bodies:
  - name: post
  - name: a
    type: dynamic
    position: [1, 2]
    mass_data: {mass: 2, inertia: 3}
  - name: b
    type: dynamic
    position: [4, 6]
    mass_data: {mass: 6, inertia: 6}

joints:
  - name: gear
    type: gear
    joint1: revolute
    joint2: prismatic
    ratio: -2.5
  - name: revolute
    type: revolute
    body_a: post
    body_b: a
    collide_connected: true
    local_anchor_a: [0.1, 0.2]
    local_anchor_b: [0.3, 0.4]
    reference_angle: 10
    enable_limit: true
    lower_angle: -20
    upper_angle: 35
    motor_speed: 45
    max_motor_torque: 11
    tags: [hinge]
    properties:
      breaks_at: 500
    ignore_warnings: [idle_joint]
  - name: prismatic
    type: prismatic
    body_a: post
    body_b: b
    local_anchor_a: [0.5, 0.6]
    local_anchor_b: [0.7, 0.8]
    local_axis_a: [3, 4]
    reference_angle: 12
    enable_limit: true
    lower_translation: -1.5
    upper_translation: 2.5
    motor_speed: 3.5
    max_motor_force: 13
  - name: wheel
    type: wheel
    body_a: a
    body_b: b
    local_anchor_a: [0.9, 1]
    local_anchor_b: [1.1, 1.2]
    local_axis_a: [0, 2]
    enable_limit: true
    lower_translation: -0.25
    upper_translation: 0.75
    motor_speed: -180
    max_motor_torque: 17
    frequency: 4
    damping_ratio: 0.7
  - name: driven_revolute
    type: revolute
    body_a: a
    body_b: b
    enable_motor: true
  - name: driven_prismatic
    type: prismatic
    body_a: a
    body_b: b
    enable_motor: true
  - name: driven_wheel
    type: wheel
    body_a: a
    body_b: b
    enable_motor: true
    stiffness: 19
    damping: 1.9
  - name: distance
    type: distance
    body_a: a
    body_b: b
    local_anchor_a: [1.3, 1.4]
    local_anchor_b: [1.5, 1.6]
    length: 4.5
    min_length: 2.25
    max_length: 7.75
    frequency: 2
    damping_ratio: 0.3
  - name: spring
    type: distance
    body_a: a
    body_b: b
    stiffness: 23
    damping: 2.3
  - name: rod
    type: distance
    body_a: a
    body_b: b
  - name: rope
    type: distance
    body_a: a
    body_b: b
    max_length: 9
  - name: weld
    type: weld
    body_a: a
    body_b: b
    local_anchor_a: [1.7, 1.8]
    local_anchor_b: [1.9, 2]
    reference_angle: 14
    frequency: 5
    damping_ratio: 0.4
  - name: raw_weld
    type: weld
    body_a: a
    body_b: b
    stiffness: 29
    damping: 2.9
  - name: pulley
    type: pulley
    body_a: a
    body_b: b
    local_anchor_a: [2.1, 2.2]
    local_anchor_b: [2.3, 2.4]
    ground_anchor_a: [-2, 12]
    ground_anchor_b: [7, 13]
    length_a: 8.5
    length_b: 6.5
    ratio: 1.5
  - name: plain_pulley
    type: pulley
    body_a: a
    body_b: b
  - name: friction
    type: friction
    body_a: a
    body_b: b
    local_anchor_a: [2.5, 2.6]
    local_anchor_b: [2.7, 2.8]
    max_force: 31
    max_torque: 37
  - name: motor
    type: motor
    body_a: b
    body_b: a
    linear_offset: [2.9, 3]
    angular_offset: 16
    max_force: 41
    max_torque: 43
    correction_factor: 0.8
  - name: plain_motor
    type: motor
    body_a: a
    body_b: b
  - name: plain_gear
    type: gear
    joint1: revolute
    joint2: prismatic

b2scene: 2
name: Yard
description: Every key of a baked level.
pixels_per_meter: 8
follow: cart
world:
  gravity: [1, -9]
  hertz: 50
  velocity_iterations: 5
  position_iterations: 2
  allow_sleep: false
  warm_starting: false
  continuous: false
  sub_stepping: true
properties:
  open: true
  lives: 3
  pace: 1.5
  word: hi
  aim: [1, 2]
  paint: {color: "#10203040"}
  opens: {body: lift}
  loot: {list: [gold, 2]}

collision:
  categories:
    - {name: Low, bit: 1}
    - {name: High, bit: 33}
  pairs:
    - [Low, Low]
    - [Low, High]
  materials:
    - {name: Ice, density: 2, friction: 0.05}

layers:
  - {name: Back}
  - {name: Front}

bodies:
  - name: cart
    type: dynamic
    position: [1, 2]
    angle: 90
    layer: Front
    linear_velocity: [3, 4]
    angular_velocity: 180
    linear_damping: 0.25
    angular_damping: 0.5
    gravity_scale: 2
    bullet: true
    allow_sleep: false
    tags: [wood]
    properties:
      load: 7
    fixtures:
      - name: bed
        box: {size: [2, 1], center: [1, 0]}
        material: Ice
        restitution: 0.3
        restitution_threshold: 4
        category: Low
        group: -1
        tags: [flat]
        properties:
          grip: 1
    images:
      - name: skin
        file: art/sheet.png
        source: [1, 2, 16, 4]
        center: [0.5, 1]
        angle: 45
        size: [6, 1]
        repeat: true
        smooth: false
        flip: true
        opacity: 0.5
        tint: "#ff800040"
        order: 3
        tags: [lit]
        properties:
          frames: 2
  - name: weight
    type: dynamic
    position: [5, 2]
    fixed_rotation: true
    awake: false
    mass_data: {mass: 4}
    fixtures:
      - circle: {radius: 0.5, center: [0, 1]}
        sensor: true
        category: High
        group: -1
  - name: flywheel
    type: dynamic
    enabled: false
    mass_data: {mass: 7, center: [0.5, -1], inertia: 3}
  - name: lift
    type: kinematic
    position: [9, 9]
    path: {points: [[0, 3]], speed: 2, wait: 0.5}
  - name: ground
    fixtures:
      - box: {size: [4, 2], center: [5, 6], angle: 30}
        group: -4
        one_way: true
        surface_speed: 1.5
      - capsule: {radius: 0.5, points: [[0, 0], [0, 2]]}
      - polygon: {points: [[0, 0], [0, 3], [3, 0]]}
      - edge: {points: [[1, 2], [3, 5]]}
      - chain: {points: [[4, 1], [2, 1], [1, 0]], previous: [8, 9], next: [-3, 7]}
      - chain: {points: [[0, 0], [5, 0], [0, 4]], loop: true}
      - chain: {points: [[6, 3], [7, 5]], two_sided: true}

joints:
  - name: axle
    type: revolute
    body_a: ground
    body_b: cart
    collide_connected: true
    local_anchor_a: [1, 2]
    local_anchor_b: [3, 4]
    reference_angle: 90
    enable_limit: true
    lower_angle: -45
    upper_angle: 180
    enable_motor: true
    motor_speed: 360
    max_motor_torque: 11
    tags: [weak]
    properties:
      breaks: 9
  - name: rail
    type: prismatic
    body_a: ground
    body_b: weight
    local_axis_a: [3, 4]
    lower_translation: -1
    upper_translation: 2
    motor_speed: 3
    max_motor_force: 13
  - name: spring
    type: distance
    body_a: ground
    body_b: weight
    length: 4
    min_length: 1
    max_length: 6
    frequency: 1
    damping_ratio: 0.5
  - name: tyre
    type: wheel
    body_a: ground
    body_b: weight
    local_axis_a: [0, 2]
    stiffness: 157.9137
    damping: 25.13274
  - name: glue
    type: weld
    body_a: cart
    body_b: weight
    reference_angle: -90
  - name: hoist
    type: pulley
    body_a: cart
    body_b: weight
    ground_anchor_a: [1, 8]
    ground_anchor_b: [5, 9]
    ratio: 1.5
  - name: drag
    type: friction
    body_a: ground
    body_b: cart
    max_force: 31
    max_torque: 37
  - name: servo
    type: motor
    body_a: ground
    body_b: cart
    linear_offset: [2, 3]
    angular_offset: 90
    max_force: 41
    max_torque: 43
    correction_factor: 0.8
  - name: cogs
    type: gear
    joint1: axle
    joint2: rail
    ratio: 2

images:
  - file: ../foreign/map.tmx
    map_layer: Ground
    layer: Back

b2scene: 2
name: Gallery of joints
description: "Top row: revolute, prismatic, distance. Middle: wheel, weld, pulley. Bottom: gear, friction, motor. Play and drag the parts; Left and Right drive the cart, and Down lowers the lift."

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Jointed, bit: 1, color: "#4f9dff"}
    - {name: Loose, bit: 2, color: "#ff8a4c"}
  pairs:
    - [Default, Default]
    - [Default, Jointed]
    - [Default, Loose]
    - [Jointed, Jointed]
    - [Jointed, Loose]
    - [Loose, Loose]

bodies:
  - name: cabinet
    fixtures:
      - box: {size: [24.2, 0.2], center: [0, -0.1]}
        friction: 0.6
        category: Default
      - box: {size: [24.2, 0.2], center: [0, 4.9]}
        friction: 0.6
        category: Default
      - box: {size: [24.2, 0.2], center: [0, 9.9]}
        friction: 0.6
        category: Default
      - box: {size: [24.2, 0.2], center: [0, 14.9]}
        friction: 0.6
        category: Default
      - box: {size: [0.2, 14.8], center: [-12, 7.4]}
        category: Default
      - box: {size: [0.2, 14.8], center: [-4, 7.4]}
        category: Default
      - box: {size: [0.2, 14.8], center: [4, 7.4]}
        category: Default
      - box: {size: [0.2, 14.8], center: [12, 7.4]}
        category: Default
      - box: {size: [0.6, 2.4], center: [-10, -1.4]}
        category: Default
      - box: {size: [0.6, 2.4], center: [10, -1.4]}
        category: Default
  - name: mill
    type: dynamic
    position: [-8, 12]
    fixtures:
      - box: {size: [3.6, 0.2]}
        category: Jointed
      - box: {size: [0.2, 3.6]}
        category: Jointed
  - name: mill_ball1
    type: dynamic
    position: [-9, 14.2]
    fixtures:
      - circle: {radius: 0.3}
        restitution: 0.8
        category: Loose
  - name: mill_ball2
    type: dynamic
    position: [-7.2, 14.2]
    fixtures:
      - circle: {radius: 0.3}
        restitution: 0.8
        category: Loose
  - name: mill_ball3
    type: dynamic
    position: [-6.5, 14.2]
    fixtures:
      - circle: {radius: 0.3}
        restitution: 0.8
        category: Loose
  - name: lift
    type: dynamic
    position: [0, 10.3]
    fixtures:
      - box: {size: [3, 0.3]}
        density: 5
        friction: 0.6
        category: Jointed
  - name: lift_crate
    type: dynamic
    position: [0.6, 10.95]
    fixtures:
      - box: {size: [1, 1]}
        category: Loose
  - name: rod_bob
    type: dynamic
    position: [4.8, 13]
    fixtures:
      - circle: {radius: 0.35}
        category: Jointed
  - name: rope_bob
    type: dynamic
    position: [8.6, 14]
    fixtures:
      - circle: {radius: 0.35}
        category: Jointed
  - name: spring_bob
    type: dynamic
    position: [10.8, 13.6]
    fixtures:
      - box: {size: [0.7, 0.7]}
        category: Jointed
  - name: hump
    position: [-7, 5]
    fixtures:
      - polygon: {points: [[-1, 0], [1, 0], [0.2, 0.3], [-0.2, 0.3]]}
        friction: 0.8
        category: Default
  - name: cart
    type: dynamic
    position: [-10, 7.6]
    fixtures:
      - box: {size: [2.4, 0.5]}
        density: 2
        category: Jointed
  - name: rear_wheel
    type: dynamic
    position: [-10.8, 6.8]
    fixtures:
      - circle: {radius: 0.4}
        density: 2
        friction: 1
        category: Jointed
  - name: front_wheel
    type: dynamic
    position: [-9.2, 6.8]
    fixtures:
      - circle: {radius: 0.4}
        density: 2
        friction: 1
        category: Jointed
  - name: board1
    type: dynamic
    position: [-3.15, 7]
    fixtures:
      - box: {size: [1.5, 0.2]}
        density: 4
        category: Jointed
  - name: board2
    type: dynamic
    position: [-1.65, 7]
    fixtures:
      - box: {size: [1.5, 0.2]}
        density: 4
        category: Jointed
  - name: board3
    type: dynamic
    position: [-0.15, 7]
    fixtures:
      - box: {size: [1.5, 0.2]}
        density: 4
        category: Jointed
  - name: diver
    type: dynamic
    position: [0, 9.2]
    fixtures:
      - circle: {radius: 0.4}
        density: 2
        restitution: 0.3
        category: Loose
  - name: heavy_weight
    type: dynamic
    position: [6.5, 8.2]
    fixed_rotation: true
    fixtures:
      - box: {size: [1.1, 1.1]}
        category: Jointed
  - name: light_weight
    type: dynamic
    position: [9.5, 5.5]
    fixed_rotation: true
    fixtures:
      - box: {size: [1, 1]}
        category: Jointed
  - name: small_cog
    type: dynamic
    position: [-10, 2.4]
    fixtures:
      - polygon: {points: [[0.6, -0.19], [0.94, -0.13], [0.94, 0.13], [0.6, 0.19], [0.47, 0.42], [0.58, 0.75], [0.36, 0.88], [0.13, 0.62], [-0.13, 0.62], [-0.36, 0.88], [-0.58, 0.75], [-0.47, 0.42], [-0.6, 0.19], [-0.94, 0.13], [-0.94, -0.13], [-0.6, -0.19], [-0.47, -0.42], [-0.58, -0.75], [-0.36, -0.88], [-0.13, -0.62], [0.13, -0.62], [0.36, -0.88], [0.58, -0.75], [0.47, -0.42]]}
        category: Jointed
  - name: large_cog
    type: dynamic
    position: [-7.6, 2.4]
    fixtures:
      - polygon: {points: [[1.42, 0.15], [1.72, 0.34], [1.66, 0.57], [1.31, 0.58], [1.16, 0.84], [1.32, 1.15], [1.15, 1.32], [0.84, 1.16], [0.58, 1.31], [0.57, 1.66], [0.34, 1.72], [0.15, 1.42], [-0.15, 1.42], [-0.34, 1.72], [-0.57, 1.66], [-0.58, 1.31], [-0.84, 1.16], [-1.15, 1.32], [-1.32, 1.15], [-1.16, 0.84], [-1.31, 0.58], [-1.66, 0.57], [-1.72, 0.34], [-1.42, 0.15], [-1.42, -0.15], [-1.72, -0.34], [-1.66, -0.57], [-1.31, -0.58], [-1.16, -0.84], [-1.32, -1.15], [-1.15, -1.32], [-0.84, -1.16], [-0.58, -1.31], [-0.57, -1.66], [-0.34, -1.72], [-0.15, -1.42], [0.15, -1.42], [0.34, -1.72], [0.57, -1.66], [0.58, -1.31], [0.84, -1.16], [1.15, -1.32], [1.32, -1.15], [1.16, -0.84], [1.31, -0.58], [1.66, -0.57], [1.72, -0.34], [1.42, -0.15]]}
        category: Jointed
  - name: braked_puck
    type: dynamic
    position: [-3, 3.2]
    linear_velocity: [3, 0]
    gravity_scale: 0
    fixtures:
      - circle: {radius: 0.5}
        friction: 0
        restitution: 1
        category: Jointed
  - name: free_puck
    type: dynamic
    position: [-3, 1.6]
    linear_velocity: [3, 0]
    gravity_scale: 0
    fixtures:
      - circle: {radius: 0.5}
        friction: 0
        restitution: 1
        category: Loose
  - name: tray
    type: dynamic
    position: [5.8, 0.8]
    fixtures:
      - polygon: {points: [[-1.2, 0.4], [-1.2, -0.15], [1.2, -0.15], [1.2, 0.4], [1, 0.15], [-1, 0.15]]}
        density: 3
        friction: 1
        category: Jointed
  - name: parcel
    type: dynamic
    position: [5.8, 1.3]
    fixtures:
      - box: {size: [0.7, 0.7]}
        friction: 1
        category: Loose

joints:
  # Revolute: a hinge or an axle. This one has a motor.
  - name: mill_axle
    type: revolute
    body_a: cabinet
    body_b: mill
    local_anchor_a: [-8, 12]
    enable_motor: true
    motor_speed: 60
    max_motor_torque: 200
  # Prismatic: slides along one axis, between limits, and never turns.
  - name: lift_rail
    type: prismatic
    body_a: cabinet
    body_b: lift
    local_anchor_a: [0, 10.3]
    local_axis_a: [0, 1]
    enable_limit: true
    upper_translation: 2.7
    enable_motor: true
    motor_speed: 1
    max_motor_force: 300
  # Distance: a rigid rod as it comes, a rope with a maximum length, or a spring with a frequency.
  - name: rod
    type: distance
    body_a: cabinet
    body_b: rod_bob
    collide_connected: true
    local_anchor_a: [6, 14.6]
  - name: rope
    type: distance
    body_a: cabinet
    body_b: rope_bob
    collide_connected: true
    local_anchor_a: [8.2, 14.6]
    max_length: 3.4
  - name: spring
    type: distance
    body_a: cabinet
    body_b: spring_bob
    collide_connected: true
    local_anchor_a: [10.8, 14.6]
    length: 1.8
    frequency: 0.8
    damping_ratio: 0.02
  # Wheel: an axle on a sprung slider, which is a suspension.
  - name: rear_axle
    type: wheel
    body_a: cart
    body_b: rear_wheel
    local_anchor_a: [-0.8, -0.8]
    local_axis_a: [0, 1]
    enable_motor: true
    max_motor_torque: 8
    frequency: 3
    damping_ratio: 0.4
  - name: front_axle
    type: wheel
    body_a: cart
    body_b: front_wheel
    local_anchor_a: [0.8, -0.8]
    local_axis_a: [0, 1]
    frequency: 3
    damping_ratio: 0.4
  # Weld: two bodies as one. A frequency lets it bend, here as a diving board.
  - name: board_weld1
    type: weld
    body_a: cabinet
    body_b: board1
    local_anchor_a: [-3.9, 7]
    local_anchor_b: [-0.75, 0]
    frequency: 12
    damping_ratio: 0.3
  - name: board_weld2
    type: weld
    body_a: board1
    body_b: board2
    local_anchor_a: [0.75, 0]
    local_anchor_b: [-0.75, 0]
    frequency: 12
    damping_ratio: 0.3
  - name: board_weld3
    type: weld
    body_a: board2
    body_b: board3
    local_anchor_a: [0.75, 0]
    local_anchor_b: [-0.75, 0]
    frequency: 8
    damping_ratio: 0.3
  # Pulley: one rope over two wheels, so the heavy weight lifts the light one.
  - name: hoist
    type: pulley
    body_a: heavy_weight
    body_b: light_weight
    local_anchor_a: [0, 0.55]
    local_anchor_b: [0, 0.5]
    ground_anchor_a: [6.5, 9.4]
    ground_anchor_b: [9.5, 9.4]
  - name: small_axle
    type: revolute
    body_a: cabinet
    body_b: small_cog
    local_anchor_a: [-10, 2.4]
    enable_motor: true
    motor_speed: 90
    max_motor_torque: 100
  - name: large_axle
    type: revolute
    body_a: cabinet
    body_b: large_cog
    local_anchor_a: [-7.6, 2.4]
  # Gear: ties two joints together. The teeth are only for show; the ratio halves the speed.
  - name: cogs
    type: gear
    joint1: small_axle
    joint2: large_axle
    ratio: 2
  # Friction: the drag of a floor that is seen from above. The other puck has none.
  - name: brake
    type: friction
    body_a: cabinet
    body_b: braked_puck
    collide_connected: true
    local_anchor_a: [-3, 3.2]
    max_force: 0.8
    max_torque: 0.2
  # Motor: drives a body to a pose with a limited force. Drag the tray away, and it returns.
  - name: tray_servo
    type: motor
    body_a: cabinet
    body_b: tray
    collide_connected: true
    linear_offset: [9, 2.8]
    max_force: 50
    max_torque: 50
    correction_factor: 0.03

controls:
  - {key: Left, joint: rear_axle, motor_speed: 360}
  - {key: Right, joint: rear_axle, motor_speed: -360}
  - {key: Down, joint: lift_rail, motor_speed: -2}

tests:
  - name: Each joint does its job
    steps: 240
    expect:
      - {touch: [mill, Loose]}
      - {body: lift, inside: [[-0.1, 12.9], [0.1, 13.1]]}
      - {body: rod_bob, inside: [[4, 12.5], [8, 14.6]]}
      - {body: rope_bob, inside: [[4.8, 11.1], [11.6, 12.5]]}
      - {body: board3, inside: [[-0.5, 6.3], [0.1, 6.9]]}
      - {body: light_weight, inside: [[9, 8], [10, 10]]}
      - {body: braked_puck, inside: [[1, 3], [2, 3.5]]}
      - {body: tray, inside: [[8.95, 2.75], [9.05, 2.85]]}
  - name: Right drives the cart over the hump, and Down lowers the lift
    steps: 390
    keys:
      - {key: Down, from: 240, to: 390}
      - {key: Right, from: 240, to: 390}
    expect:
      - {body: rear_wheel, inside: [[-6.5, 5], [-4, 6]]}
      - {body: lift, inside: [[-0.1, 10.2], [0.1, 10.4]]}

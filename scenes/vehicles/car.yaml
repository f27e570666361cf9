b2scene: 2
name: Car
description: Press Play and drive with Right and Left. Change an axle's spring frequency or its torque on the way.
follow: chassis

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Car, bit: 1}
  pairs:
    - [Default, Default]
    - [Default, Car]
    - [Car, Car]

bodies:
  - name: chassis
    type: dynamic
    position: [0, 2]
    fixtures:
      - polygon: {points: [[-2, -0.75], [2, -0.75], [2, -0.25], [1, 0], [0.25, 0.75], [-1.25, 0.75], [-2, 0]]}
        category: Car
  - name: rear_wheel
    type: dynamic
    position: [-1.25, 0.75]
    fixtures:
      - circle: {radius: 0.5}
        friction: 1.2
        category: Car
  - name: front_wheel
    type: dynamic
    position: [1.25, 0.75]
    fixtures:
      - circle: {radius: 0.5}
        friction: 1.2
        category: Car
  - name: hills
    position: [35, 2.375]
    fixtures:
      - chain: {points: [[41, 3.625], [41, -2.375], [28, -2.375], [27, -0.875], [23, -2.375], [20, -2.375], [16, -1.875], [12, 0.125], [9, 1.125], [6, 0.875], [3, -0.375], [-1, -2.375], [-5, -3.625], [-9, -2.875], [-13, -1.125], [-16, -0.375], [-19, -0.625], [-23, -1.875], [-27, -2.375], [-41, -2.375], [-41, 3.625]]}
        friction: 0.9
        category: Default

joints:
  - name: rear_axle
    type: wheel
    body_a: chassis
    body_b: rear_wheel
    local_anchor_a: [-1.25, -1.25]
    local_axis_a: [0, 1]
    lower_translation: -0.25
    upper_translation: 0.25
    enable_motor: true
    max_motor_torque: 18
    frequency: 4
    damping_ratio: 0.92
  - name: front_axle
    type: wheel
    body_a: chassis
    body_b: front_wheel
    local_anchor_a: [1.25, -1.25]
    local_axis_a: [0, 1]
    lower_translation: -0.25
    upper_translation: 0.25
    enable_motor: true
    max_motor_torque: 18
    frequency: 4
    damping_ratio: 0.92

controls:
  - {key: Right, joint: rear_axle, motor_speed: -1000}
  - {key: Right, joint: front_axle, motor_speed: -1000}
  - {key: Left, joint: rear_axle, motor_speed: 1000}
  - {key: Left, joint: front_axle, motor_speed: 1000}

tests:
  - name: The car climbs the hills
    steps: 720
    keys:
      - {key: Right, from: 60, to: 480}
    expect:
      - {body: chassis, inside: [[50, -5], [200, 20]]}
      - {never_touch: [chassis, hills]}

b2scene: 1
world:
  gravity: [0, 0]
  continuous: false

bodies:
  - name: post
  - name: puck
    type: dynamic
    mass_data: {mass: 2, inertia: 4}
  - name: wheel
    type: dynamic
    mass_data: {mass: 1, inertia: 1}
  - name: slider
    type: dynamic
    mass_data: {mass: 1, inertia: 1}

joints:
  - name: axle
    type: revolute
    body_a: post
    body_b: wheel
    max_motor_torque: 1000
  - name: track
    type: prismatic
    body_a: post
    body_b: slider
    max_motor_force: 1000

controls:
  - {key: Left, body: puck, force: [-6, 8]}
  - {key: Space, when: pressed, body: puck, impulse: [3, 5]}
  - {key: Right, body: puck, torque: 7}
  - {key: Up, body: puck, velocity_y: 9}
  - {key: Down, body: puck, velocity_x: -11}
  - {key: A, joint: axle, motor_speed: 180}
  - {key: "7", joint: track, motor_speed: 1.25}
  - {key: Enter, body: puck, torque: 1}
  - {key: Tab, body: puck, torque: 1}
  - {key: Backspace, body: puck, torque: 1}
  - {key: Shift, body: puck, torque: 1}
  - {key: Ctrl, body: puck, torque: 1}
  - {key: Alt, body: puck, torque: 1}
  - {key: Home, body: puck, torque: 1}
  - {key: End, body: puck, torque: 1}
  - {key: PageUp, body: puck, torque: 1}
  - {key: PageDown, body: puck, torque: 1}
  - {key: "+", body: puck, torque: 1}

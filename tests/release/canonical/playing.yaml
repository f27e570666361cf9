b2scene: 2

collision:
  categories:
    - {name: Soil, bit: 0}
    - {name: Runner, bit: 1}
    - {name: Token, bit: 2}
  pairs:
    - [Soil, Runner]
    - [Runner, Token]

bodies:
  - name: floor
    position: [0, -0.5]
    fixtures:
      - box: {size: [60, 1]}
        category: Soil
  - name: hero
    type: dynamic
    position: [0, 0.515]
    fixed_rotation: true
    fixtures:
      - box: {size: [1, 1]}
        friction: 0
        category: Runner
  - name: coin
    position: [0, 0.5]
    fixtures:
      - circle: {radius: 0.2}
        sensor: true
        category: Token
  - name: switch
    position: [3, 0.5]
    fixtures:
      - circle: {radius: 0.2}
        sensor: true
        category: Soil
  - name: door
    position: [6, 1]
    fixtures:
      - box: {size: [0.5, 2]}
        category: Soil
  - name: spikes
    position: [14, 0.5]
    enabled: false
    fixtures:
      - circle: {radius: 0.2}
        sensor: true
        category: Soil
  - name: sky
    position: [0, 3.5]
    fixtures:
      - box: {size: [4, 0.2]}
        sensor: true
        category: Soil
  - name: bucket
    type: dynamic
    position: [-9, 5]
    fixtures:
      - circle: {radius: 0.2}
        category: Token
  - name: shuttle
    type: kinematic
    position: [0, 10]
    path: {points: [[4, 0]], speed: 2}
  - name: wheel
    type: kinematic
    position: [0, 20]
    path: {points: [[3, 0], [3, 4]], speed: 2, mode: loop, wait: 0.5}
  - name: riser
    type: kinematic
    position: [0, 30]
    path: {points: [[0, 1]], speed: 1, mode: once}

joints:
  - name: winch
    type: prismatic
    body_a: floor
    body_b: bucket
    local_anchor_a: [-9, 5.5]
    max_motor_force: 100

controls:
  - {key: Right, body: hero, velocity_x: 4, slide: true}
  - {key: Left, body: hero, velocity_x: -4, coast: true}
  - {key: Up, when: pressed, grounded: true, body: hero, velocity_y: 6}

rules:
  - {touch: [Runner, Token], remove: Token}
  - {touch: [hero, switch], disable: door}
  - {touch: [hero, switch], enable: spikes}
  - {touch: [hero, switch], joint: winch, motor_speed: -1}
  - {touch: [hero, spikes], respawn: hero}

tests:
  - name: The switch opens the door, and the hero stops with its key
    steps: 180
    keys:
      - {key: Right, from: 0, to: 120}
    expect:
      - {never_touch: [hero, door]}
      - {body: hero, inside: [[7.9, 0], [8.1, 1]]}
      - {body: bucket, inside: [[-11.6, 4], [-11.2, 6]]}
  - name: The spikes send it back
    steps: 210
    keys:
      - {key: Right, from: 0}
    expect:
      - {touch: [Runner, spikes]}
      - {body: hero, inside: [[0, 0], [1, 1]]}
  - name: It jumps once, and coasts
    steps: 120
    keys:
      - {key: Up, from: 10, to: 11}
      - {key: Up, from: 40, to: 41}
      - {key: Left, from: 90, to: 91}
    expect:
      - {never_touch: [hero, sky]}
      - {body: hero, inside: [[-2.1, 0], [-1.9, 1]]}

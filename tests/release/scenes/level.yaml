b2scene: 1
name: Every key
description: Each value differs from its default and from its neighbours.
pixels_per_meter: 32
follow: hero
world:
  gravity: [0.5, -7]
  hertz: 50
  velocity_iterations: 6
  position_iterations: 2
  allow_sleep: false
  sub_stepping: true
properties:
  lives: 3
  score: 9007199254740993
  speed: 1.0
  boss: true
  door: "010"
  aim: [1.5, -2]
  glow: {color: "#ff880040"}

bodies:
  - name: hero
    type: dynamic
    position: [1.5, 2.5]
    angle: 30
    linear_velocity: [3.5, -4.5]
    angular_velocity: 90
    linear_damping: 0.25
    angular_damping: 0.75
    gravity_scale: 1.75
    tags: [alive, player]
    properties:
      health: 80
    fixtures:
      - name: head
        circle: {radius: 0.5, center: [0.25, -0.75]}
        density: 4
        friction: 0.6
        restitution: 0.35
        restitution_threshold: 2.25
        tags: [soft]
        properties:
          damage: 2.5
      - name: feet
        box: {size: [0.4, 0.2]}
        sensor: true
    images:
      - name: sprite
        file: art/hero.png
        center: [2, 0]
        angle: 15
        size: [1.25, 2.75]
        flip: true
        opacity: 0.5
        tint: "#10203040"
        order: 4
        tags: [skin]
        properties:
          frames: 6
        ignore_warnings: [missing_image]
  - name: upright
    type: dynamic
    fixed_rotation: true
    mass_data: {mass: 1}
  - name: shot
    type: dynamic
    bullet: true
    mass_data: {mass: 1}
  - name: restless
    type: dynamic
    allow_sleep: false
    mass_data: {mass: 1}
  - name: sleeper
    type: dynamic
    awake: false
    mass_data: {mass: 1}
  - name: absent
    type: dynamic
    enabled: false
    mass_data: {mass: 1}
  - name: unseen
    type: dynamic
    mass_data: {mass: 1}
    hidden: true
  - name: pinned
    type: dynamic
    mass_data: {mass: 1}
    locked: true
  - name: weighted
    type: dynamic
    position: [-9, 0]
    mass_data: {mass: 7, center: [0.5, -1], inertia: 3}
    fixtures:
      - circle: {radius: 2}
  - name: lift
    type: kinematic
  - name: pill
    type: dynamic
    position: [9, 0]
    fixtures:
      - capsule: {radius: 0.5, points: [[1, -1], [1, 2]]}
        density: 2
  - name: corner
    type: dynamic
    position: [18, 0]
    fixtures:
      # Concave, and clockwise.
      - polygon: {points: [[0, 0], [0, 3], [1, 3], [1, 1], [2, 1], [2, 0]]}
  - name: shapes
    position: [40, 0]
    ignore_warnings: [ground_faces_down]
    fixtures:
      - name: box
        box: {size: [4, 2], center: [5, 6], angle: 30}
      - name: triangle
        polygon: {points: [[0, 0], [3, 1], [1, 2]]}
      - name: edge
        edge: {points: [[1, 2], [3, 5]]}
      - name: ghosts
        chain: {points: [[1, 0], [2, 1], [4, 1]], previous: [-3, 7], next: [8, 9]}
      - name: straight
        chain: {points: [[4, 1], [2, 1], [1, 0]]}
      - name: loop
        chain: {points: [[0, 0], [5, 0], [0, 4]], loop: true}
      - name: two_sided
        chain: {points: [[6, 3], [7, 5]], two_sided: true}

images:
  - file: art/sky.png
    center: [-3, 8]
    order: -2
    ignore_warnings: [missing_image]

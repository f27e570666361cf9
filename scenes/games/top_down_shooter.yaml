b2scene: 2
name: Top-down shooter
description: Bullets pass their own team and hit the other. Steer the blue captain into the line of fire with the arrows. Then tick the cell where Blue meets BlueBullet, for friendly fire.
# Seen from above, nothing falls. Damping stands in for the friction of the floor.
world:
  gravity: [0, 0]
  allow_sleep: false

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Wall, bit: 1, color: "#a8b2c1"}
    - {name: Pond, bit: 2, color: "#2fa7b8"}
    - {name: Blue, bit: 3, color: "#4f9dff"}
    - {name: Red, bit: 4, color: "#ff8a4c"}
    - {name: BlueBullet, bit: 5, color: "#b5dcff"}
    - {name: RedBullet, bit: 6, color: "#ffd0a8"}
  pairs:
    - [Default, Default]
    - [Default, Wall]
    - [Default, Blue]
    - [Default, Red]
    - [Wall, Blue]
    - [Wall, Red]
    - [Wall, BlueBullet]
    - [Wall, RedBullet]
    # A pond stops soldiers, and bullets fly over it.
    - [Pond, Blue]
    - [Pond, Red]
    - [Blue, Blue]
    - [Blue, Red]
    # Each team meets only the other's bullets.
    - [Blue, RedBullet]
    - [Red, Red]
    - [Red, BlueBullet]

bodies:
  - name: arena
    fixtures:
      - box: {size: [23, 0.5], center: [0, 6.75]}
        category: Wall
      - box: {size: [23, 0.5], center: [0, -6.75]}
        category: Wall
      - box: {size: [0.5, 13], center: [-11.25, 0]}
        category: Wall
      - box: {size: [0.5, 13], center: [11.25, 0]}
        category: Wall
  - name: pond
    fixtures:
      - capsule: {radius: 1, points: [[0, -1.5], [0, 1.5]]}
        category: Pond
  - name: north_pillar
    position: [0, 5.2]
    angle: 45
    fixtures:
      - box: {size: [1, 1]}
        category: Wall
  - name: south_pillar
    position: [0, -5.2]
    angle: 45
    fixtures:
      - box: {size: [1, 1]}
        category: Wall
  - name: blue1
    type: dynamic
    position: [-6, 3.5]
    linear_damping: 4
    angular_damping: 4
    tags: [soldier, blue]
    properties:
      hit_points: 3
    fixtures:
      - circle: {radius: 0.5}
        density: 2
        category: Blue
      - name: gun
        box: {size: [0.6, 0.16], center: [0.7, 0]}
        category: Blue
  - name: blue2
    type: dynamic
    position: [-6, 0.7]
    linear_damping: 4
    angular_damping: 4
    tags: [soldier, blue]
    properties:
      hit_points: 3
    fixtures:
      - circle: {radius: 0.5}
        density: 2
        category: Blue
      - name: gun
        box: {size: [0.6, 0.16], center: [0.7, 0]}
        category: Blue
  - name: blue3
    type: dynamic
    position: [-6, -2.1]
    linear_damping: 4
    angular_damping: 4
    tags: [soldier, blue]
    properties:
      hit_points: 3
    fixtures:
      - circle: {radius: 0.5}
        density: 2
        category: Blue
      - name: gun
        box: {size: [0.6, 0.16], center: [0.7, 0]}
        category: Blue
  - name: blue4
    type: dynamic
    position: [-3.5, -3.5]
    linear_damping: 4
    angular_damping: 4
    tags: [soldier, blue]
    properties:
      hit_points: 3
    fixtures:
      - circle: {radius: 0.5}
        density: 2
        category: Blue
      - name: gun
        box: {size: [0.6, 0.16], center: [0.7, 0]}
        category: Blue
  - name: blue5
    type: dynamic
    position: [-3.5, -0.7]
    linear_damping: 4
    angular_damping: 4
    tags: [soldier, blue]
    properties:
      hit_points: 3
    fixtures:
      - circle: {radius: 0.5}
        density: 2
        category: Blue
      - name: gun
        box: {size: [0.6, 0.16], center: [0.7, 0]}
        category: Blue
  - name: blue6
    type: dynamic
    position: [-3.5, 2.1]
    linear_damping: 4
    angular_damping: 4
    tags: [soldier, blue]
    properties:
      hit_points: 3
    fixtures:
      - circle: {radius: 0.5}
        density: 2
        category: Blue
      - name: gun
        box: {size: [0.6, 0.16], center: [0.7, 0]}
        category: Blue
  - name: blue_captain
    type: dynamic
    position: [-8, 5]
    linear_damping: 4
    angular_damping: 4
    fixed_rotation: true
    tags: [soldier, blue]
    properties:
      hit_points: 10
    fixtures:
      - circle: {radius: 0.7}
        density: 2
        category: Blue
      - name: gun
        box: {size: [0.6, 0.16], center: [0.9, 0]}
        category: Blue
  # Starts behind a soldier of its own team. It ricochets here; a game would remove it at its first hit.
  - name: blue_bullet1
    type: dynamic
    position: [-9, 3.65]
    linear_velocity: [9, 0]
    bullet: true
    tags: [bullet, blue]
    properties:
      damage: 1
    fixtures:
      - circle: {radius: 0.15}
        density: 6
        friction: 0
        restitution: 1
        restitution_threshold: 0
        category: BlueBullet
  - name: blue_bullet2
    type: dynamic
    position: [-9.5, 0.75]
    linear_velocity: [9, 0]
    bullet: true
    tags: [bullet, blue]
    properties:
      damage: 1
    fixtures:
      - circle: {radius: 0.15}
        density: 6
        friction: 0
        restitution: 1
        restitution_threshold: 0
        category: BlueBullet
  - name: blue_bullet3
    type: dynamic
    position: [-10, -2.15]
    linear_velocity: [9, 0]
    bullet: true
    tags: [bullet, blue]
    properties:
      damage: 1
    fixtures:
      - circle: {radius: 0.15}
        density: 6
        friction: 0
        restitution: 1
        restitution_threshold: 0
        category: BlueBullet
  - name: red1
    type: dynamic
    position: [6, -3.5]
    angle: 180
    linear_damping: 4
    angular_damping: 4
    tags: [soldier, red]
    properties:
      hit_points: 3
    fixtures:
      - circle: {radius: 0.5}
        density: 2
        category: Red
      - name: gun
        box: {size: [0.6, 0.16], center: [0.7, 0]}
        category: Red
  - name: red2
    type: dynamic
    position: [6, -0.7]
    angle: 180
    linear_damping: 4
    angular_damping: 4
    tags: [soldier, red]
    properties:
      hit_points: 3
    fixtures:
      - circle: {radius: 0.5}
        density: 2
        category: Red
      - name: gun
        box: {size: [0.6, 0.16], center: [0.7, 0]}
        category: Red
  - name: red3
    type: dynamic
    position: [6, 2.1]
    angle: 180
    linear_damping: 4
    angular_damping: 4
    tags: [soldier, red]
    properties:
      hit_points: 3
    fixtures:
      - circle: {radius: 0.5}
        density: 2
        category: Red
      - name: gun
        box: {size: [0.6, 0.16], center: [0.7, 0]}
        category: Red
  - name: red4
    type: dynamic
    position: [3.5, 3.5]
    angle: 180
    linear_damping: 4
    angular_damping: 4
    tags: [soldier, red]
    properties:
      hit_points: 3
    fixtures:
      - circle: {radius: 0.5}
        density: 2
        category: Red
      - name: gun
        box: {size: [0.6, 0.16], center: [0.7, 0]}
        category: Red
  - name: red5
    type: dynamic
    position: [3.5, 0.7]
    angle: 180
    linear_damping: 4
    angular_damping: 4
    tags: [soldier, red]
    properties:
      hit_points: 3
    fixtures:
      - circle: {radius: 0.5}
        density: 2
        category: Red
      - name: gun
        box: {size: [0.6, 0.16], center: [0.7, 0]}
        category: Red
  - name: red6
    type: dynamic
    position: [3.5, -2.1]
    angle: 180
    linear_damping: 4
    angular_damping: 4
    tags: [soldier, red]
    properties:
      hit_points: 3
    fixtures:
      - circle: {radius: 0.5}
        density: 2
        category: Red
      - name: gun
        box: {size: [0.6, 0.16], center: [0.7, 0]}
        category: Red
  - name: red_captain
    type: dynamic
    position: [8, -5]
    angle: 180
    linear_damping: 4
    angular_damping: 4
    fixed_rotation: true
    tags: [soldier, red]
    properties:
      hit_points: 10
    fixtures:
      - circle: {radius: 0.7}
        density: 2
        category: Red
      - name: gun
        box: {size: [0.6, 0.16], center: [0.9, 0]}
        category: Red
  - name: red_bullet1
    type: dynamic
    position: [9, -3.55]
    linear_velocity: [-9, 0]
    bullet: true
    tags: [bullet, red]
    properties:
      damage: 1
    fixtures:
      - circle: {radius: 0.15}
        density: 6
        friction: 0
        restitution: 1
        restitution_threshold: 0
        category: RedBullet
  - name: red_bullet2
    type: dynamic
    position: [9.5, -0.65]
    linear_velocity: [-9, 0]
    bullet: true
    tags: [bullet, red]
    properties:
      damage: 1
    fixtures:
      - circle: {radius: 0.15}
        density: 6
        friction: 0
        restitution: 1
        restitution_threshold: 0
        category: RedBullet
  - name: red_bullet3
    type: dynamic
    position: [10, 2.25]
    linear_velocity: [-9, 0]
    bullet: true
    tags: [bullet, red]
    properties:
      damage: 1
    fixtures:
      - circle: {radius: 0.15}
        density: 6
        friction: 0
        restitution: 1
        restitution_threshold: 0
        category: RedBullet

controls:
  - {key: Left, body: blue_captain, velocity_x: -6}
  - {key: Right, body: blue_captain, velocity_x: 6}
  - {key: Up, body: blue_captain, velocity_y: 6}
  - {key: Down, body: blue_captain, velocity_y: -6}

tests:
  - name: Bullets pass their own team and hit the other
    steps: 300
    expect:
      - {never_touch: [BlueBullet, Blue]}
      - {never_touch: [RedBullet, Red]}
      - {touch: [blue_bullet1, Red]}
      - {touch: [blue_bullet2, Red]}
      - {touch: [blue_bullet3, Red]}
      - {touch: [red_bullet1, Blue]}
      - {touch: [red_bullet2, Blue]}
      - {touch: [red_bullet3, Blue]}

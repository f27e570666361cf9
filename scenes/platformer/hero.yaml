b2scene: 1
name: Hero
description: The prefab of the hero. Its controls come along into every level that places it.
# Keeps it in view when it is played alone. In a level, it has the gravity of that.
world:
  gravity: [0, 0]

collision: matrix.yaml

bodies:
  - name: body
    type: dynamic
    fixed_rotation: true
    tags: [player]
    properties:
      lives: 3
    fixtures:
      # No friction, or the hero would cling to any wall that it runs at.
      - name: torso
        capsule: {radius: 0.4, points: [[0, -0.3], [0, 0.4]]}
        density: 2
        friction: 0
        category: Hero
      # The feet do the gripping: they stop a run, and ride a belt.
      - name: feet
        circle: {radius: 0.3, center: [0, -0.5]}
        friction: 4
        category: Hero

controls:
  - {key: Left, body: body, velocity_x: -6}
  - {key: Right, body: body, velocity_x: 6}
  # In the air nothing else ends a run.
  - {key: Down, body: body, velocity_x: 0}
  # A jump rises about 2.8 m. It also works in mid-air; a game would first check the feet.
  - {key: Up, when: pressed, body: body, velocity_y: 12}

b2scene: 2
name: Hero prefab
description: The prefab of the hero. Its controls come along into every level that places it.
pixels_per_meter: 16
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
      # The feet do the gripping: they hold on slopes, and ride belts and lifts.
      - name: feet
        circle: {radius: 0.3, center: [0, -0.5]}
        friction: 4
        category: Hero
    images:
      # The game animates it: its frames lie side by side in the sheet.
      - name: fox
        file: sprites.png
        source: [0, 0, 32, 32]
        center: [-0.0625, 0.1875]
        smooth: false
        properties:
          frames: 4

controls:
  - {key: Left, body: body, velocity_x: -6}
  - {key: Right, body: body, velocity_x: 6}
  # A jump rises about 2.8 m. Select the hero in a level to see how far it carries.
  - {key: Up, when: pressed, grounded: true, body: body, velocity_y: 12}

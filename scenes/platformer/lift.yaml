b2scene: 2
name: Lift prefab
description: The prefab of the lifts in level 3. The ferry there is an instance that overrides its path.
pixels_per_meter: 16

collision: matrix.yaml

bodies:
  - name: lift
    type: kinematic
    path: {points: [[0, 6]], speed: 3, wait: 1}
    fixtures:
      - box: {size: [2.8, 0.4]}
        material: Rubber
        category: Platform
        one_way: true
    images:
      - name: deck
        file: sprites.png
        source: [176, 16, 48, 16]
        center: [0, -0.3]
        smooth: false

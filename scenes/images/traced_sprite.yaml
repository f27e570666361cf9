b2scene: 2
name: Traced sprite
description: The moon's polygon was traced from its picture, hollow and all, so it cradles the stars. Rock it with Left and Right. To trace it again, delete the polygon, pick Moon in the toolbar, select the image and choose Scene > Trace Image.
# The picture gives no size, so its 248 pixels make 4.96 m.
pixels_per_meter: 50

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Moon, bit: 1, color: "#f2d95c"}
    - {name: Star, bit: 2, color: "#8fe0f0"}
  pairs:
    - [Default, Default]
    - [Default, Moon]
    - [Default, Star]
    - [Moon, Star]
    - [Star, Star]

bodies:
  - name: ground
    fixtures:
      - polygon: {points: [[-6, 1.5], [-6.5, 1.5], [-6.5, -0.5], [6.5, -0.5], [6.5, 1.5], [6, 1.5], [6, 0], [-6, 0]]}
        friction: 0.8
        category: Default
  - name: moon
    type: dynamic
    position: [0, 2]
    angle: 15
    fixtures:
      # As Trace Image made it. Box2D takes only convex polygons, so it is split into pieces when the world is built.
      - polygon: {points: [[-2.14, 1.75], [-2.14, 1.29], [-1.98, 0.71], [-1.78, 0.35], [-1.4, -0.07], [-1.06, -0.31], [-0.56, -0.51], [0.4, -0.55], [1.06, -0.31], [1.68, 0.21], [2.06, 0.91], [2.16, 1.75], [2.38, 1.17], [2.42, 0.39], [2.34, -0.03], [2.12, -0.55], [1.84, -0.95], [1.5, -1.27], [0.96, -1.59], [0.6, -1.71], [-0.26, -1.77], [-0.74, -1.67], [-1.2, -1.47], [-1.9, -0.87], [-2.16, -0.47], [-2.34, -0.01], [-2.42, 0.89], [-2.32, 1.37]]}
        friction: 0.8
        category: Moon
    images:
      - file: moon.png
  - name: star1
    type: dynamic
    position: [-1, 5]
    fixtures:
      - polygon: {points: [[0, 0.45], [0.13, 0.18], [0.43, 0.14], [0.21, -0.07], [0.26, -0.36], [0, -0.22], [-0.26, -0.36], [-0.21, -0.07], [-0.43, 0.14], [-0.13, 0.18]]}
        category: Star
  - name: star2
    type: dynamic
    position: [0.2, 5.8]
    angle: 20
    fixtures:
      - polygon: {points: [[0, 0.45], [0.13, 0.18], [0.43, 0.14], [0.21, -0.07], [0.26, -0.36], [0, -0.22], [-0.26, -0.36], [-0.21, -0.07], [-0.43, 0.14], [-0.13, 0.18]]}
        category: Star
  - name: star3
    type: dynamic
    position: [-0.4, 6.8]
    angle: 40
    fixtures:
      - polygon: {points: [[0, 0.45], [0.13, 0.18], [0.43, 0.14], [0.21, -0.07], [0.26, -0.36], [0, -0.22], [-0.26, -0.36], [-0.21, -0.07], [-0.43, 0.14], [-0.13, 0.18]]}
        category: Star

controls:
  - {key: Left, body: moon, torque: 50}
  - {key: Right, body: moon, torque: -50}

tests:
  - name: The stars lie in the hollow of the moon
    steps: 300
    expect:
      - {body: star1, inside: [[-1.5, 0.5], [2.5, 2.3]]}
      - {body: star2, inside: [[-1.5, 0.5], [2.5, 2.3]]}
      - {body: star3, inside: [[-1.5, 0.5], [2.5, 2.3]]}
  - name: Rocking it spills none
    steps: 570
    keys:
      - {key: Left, from: 300, to: 390}
    expect:
      - {never_touch: [Star, ground]}

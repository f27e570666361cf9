b2scene: 2
follow: guard/torso
properties:
  boss: {body: guard/torso}
  loot: {list: [gold, key]}

collision: matrix.yaml

layers:
  - {name: Sky, hidden: true, locked: true, opacity: 0.5}
  - {name: Enemies}

bodies:
  - name: post
    layer: Sky

joints:
  - name: leash
    type: distance
    body_a: post
    body_b: guard/torso

instances:
  - name: guard
    scene: ragdoll.yaml
    position: [4, 1]
    angle: 90
    flip: true
    scale: 2
    layer: Enemies
    overrides:
      - {body: torso, linear_damping: 2, properties: {lives: 5}}
      - {fixture: torso/feet, friction: 0.2}
      - {joint: hip, motor_speed: 90}
      - {image: torso/face, opacity: 0.25}
  - name: spare
    scene: ragdoll.yaml
    position: [-9, 0]
    hidden: true
    locked: true

images:
  - name: front
    file: a.png
    scale: 2
    layer: Enemies
  - name: back
    file: a.png
    order: 9
    layer: Sky

b2scene: 1
bodies:
  - name: torso
    type: dynamic
    properties: {lives: 3, speed: 1.5}
    fixtures: [{name: feet, circle: {radius: 0.5}, friction: 0.9, group: -1}]
    images: [{name: face, file: a.png}]
  - {name: arm, type: dynamic, position: [0.5, 0], fixtures: [{circle: {radius: 0.5}, group: -1}]}
joints:
  - {name: hip, type: revolute, body_a: torso, body_b: arm, local_anchor_b: [-0.5, 0]}

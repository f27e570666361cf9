b2scene: 2
follow: pair/left/arm
layers: [{name: Sky, opacity: 0.5}]
bodies: [{name: post, layer: Sky, properties: {opens: {body: one/arm}, loot: {list: [gold, 3]}}}]
joints: [{type: weld, body_a: post, body_b: one/torso}]
instances:
  - {name: pair, scene: 1.yaml, angle: 10, flip: true, scale: 2, overrides: [{joint: left/hip, motor_speed: 9}]}
  - name: one
    scene: 2.yaml
    layer: Sky
    overrides:
      - {body: torso, mass_data: {mass: 2}, properties: {lives: 5}}
      - {fixture: arm/0, box: {size: [1, 2]}, group: -2}
      - {image: torso/0, opacity: 0.5}
-----
b2scene: 2
instances: [{name: left, scene: 2.yaml}, {name: right, scene: 2.yaml, position: [3, 0]}]
-----
b2scene: 1
bodies:
  - {name: torso, type: dynamic, fixtures: [{circle: {radius: 1}, group: -1}], images: [{file: a.png}]}
  - {name: arm, type: dynamic, fixtures: [{circle: {radius: 1}, group: -1}]}
joints: [{name: hip, type: revolute, body_a: torso, body_b: arm}]
controls: [{key: A, joint: hip, motor_speed: 90}]

b2scene: 2
name: "Двор \"1\" ??/ ]] */"
properties: {next: level2}

collision:
  categories: [{name: Ground}, {name: Doll}, {name: Ghost}]
  pairs: [[Ground, Doll], [Doll, Doll]]
  presets: [{name: Any, category: Ghost, mask: all}]
  materials: [{name: Ice, friction: 0.05}]

layers: [{name: Front}]

bodies:
  - name: ledge
    layer: Front
    tags: [ground]
    properties:
      count: 3
      speed: 1.5
      open: true
      end: "a\nb"
      aim: [1, -2]
      tint: {color: "#ff880040"}
      opens: {body: lift}
      loot: {list: [gold, 2]}
    fixtures:
      - {name: top, box: {size: [4, 0.2]}, category: Ground, material: Ice, one_way: true, tags: [slippery]}
    images: [{file: art/ledge.png, size: [4, 1]}]
  - name: lift
    type: kinematic
    position: [10, 0]
    path: {points: [[2, 0]], speed: 2, mode: once}
    fixtures: [{name: deck, capsule: {radius: 0.1, points: [[-1, 0], [1, 0]]}, preset: Any}]
  - {name: head, type: dynamic, position: [0, 1.2], tags: [doll], fixtures: [{circle: {radius: 0.5}, category: Doll, group: -1}]}
  - {name: foot, type: dynamic, position: [0, 0.6], tags: [doll], fixtures: [{box: {size: [1, 1]}, category: Doll, group: -1}]}

joints:
  - name: neck
    type: revolute
    body_a: head
    body_b: foot
    local_anchor_b: [0, 0.6]
    enable_limit: true
    lower_angle: -5
    upper_angle: 0.01
    enable_motor: true
    motor_speed: 90
    max_motor_torque: 1
    tags: [weak]

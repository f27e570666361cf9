b2scene: 1
collision:
  categories: [{name: Any}, {name: Zone}, {name: Lift}]
  pairs: [[Any, Any], [Zone, Lift]]
bodies:
  - {name: empty, type: dynamic}
  - {type: dynamic, fixtures: [{circle: {radius: 1}, category: Any}, {circle: {radius: 1}, category: Any, sensor: true, density: 1}]}
  - {type: dynamic, mass_data: {mass: 1}, fixtures: [{edge: {points: [[0, 0], [1, 0]]}, category: Any}]}
  - {name: ground, fixtures: [{chain: {points: [[0, 0], [9, 0]]}, category: Any}]}
  - {name: plain, fixtures: [{circle: {radius: 1}}]}
  - {fixtures: [{circle: {radius: 1}, category: Any, mask: 0}]}
  - {fixtures: [{circle: {radius: 1}, category: Zone, sensor: true}]}
  - {type: dynamic, bullet: true, mass_data: {mass: 1}, fixtures: [{circle: {radius: 1}, category: Any, sensor: true}]}
  - {type: kinematic, linear_velocity: [500, 0], fixtures: [{circle: {radius: 1}, category: Lift}]}
  - {name: grain, type: dynamic, fixtures: [{circle: {radius: 0.005}, category: Any}]}
  - {type: dynamic, fixtures: [{circle: {radius: 100}, category: Any}]}
  - {position: [20000, 0]}
  - {images: [{file: nowhere.png}]}
  - {ignore_warnings: [no_such_warning]}
joints:
  - {type: revolute, body_a: ground, body_b: grain, local_anchor_b: [5, 0]}
  - {type: revolute, body_a: ground, body_b: plain}

b2scene: 1
bodies:
  - {name: ball, type: dynamic, fixtures: [{name: skin, circle: {radius: 1}, group: -1}, {circle: {radius: 0.5}, group: -1}]}
  - {name: wall, fixtures: [{box: {size: [1, 1]}}]}
  - {name: bare}
  - {name: away, enabled: false, fixtures: [{circle: {radius: 1}}]}
  - {name: hinged, fixtures: [{circle: {radius: 1}}]}
  - {name: kin, fixtures: [{circle: {radius: 1}, group: -1}]}
  - {name: masked, fixtures: [{circle: {radius: 1}, mask: 2}]}
  - {name: zone, fixtures: [{circle: {radius: 1}, sensor: true}]}
  - {name: ground, fixtures: [{chain: {points: [[9, 0], [0, 0]]}}]}
  - {name: wire, type: dynamic, mass_data: {mass: 1}, fixtures: [{edge: {points: [[0, 0], [1, 0]]}}]}
joints:
  - {type: revolute, body_a: hinged, body_b: ball}

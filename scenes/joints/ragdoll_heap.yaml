b2scene: 2
name: Ragdoll heap
description: Each ragdoll has a negative group of its own, so its limbs pass each other and still hit the other ragdolls. Drag them about, or hold Up for a second to hoist one by the head.

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Ragdoll, bit: 1, color: "#ff8a4c"}
  pairs:
    - [Default, Default]
    - [Default, Ragdoll]
    # Ragdolls collide. Within one ragdoll, its group overrules this cell.
    - [Ragdoll, Ragdoll]
  groups:
    - {name: Ann, index: -1}
    - {name: Bob, index: -2}
    - {name: Cy, index: -3}

bodies:
  - name: pit
    fixtures:
      - polygon: {points: [[-6.5, 5], [-7, 5], [-7, -0.5], [7, -0.5], [7, 5], [6.5, 5], [6.5, 3], [2, 0], [-2, 0], [-6.5, 3]]}
        category: Default
  - name: pegs
    position: [0, 4.5]
    fixtures:
      - circle: {radius: 0.3, center: [-4.6, 0]}
        category: Default
      - circle: {radius: 0.3, center: [4.6, 0.5]}
        category: Default
  - name: ann_torso
    type: dynamic
    position: [-3.6, 7]
    tags: [ann]
    fixtures:
      - capsule: {radius: 0.32, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Ann
  - name: ann_head
    type: dynamic
    position: [-3.6, 8]
    tags: [ann]
    fixtures:
      - circle: {radius: 0.3}
        friction: 0.4
        category: Ragdoll
        group: Ann
  - name: ann_left_arm
    type: dynamic
    position: [-3, 7.4]
    tags: [ann]
    fixtures:
      - capsule: {radius: 0.11, points: [[-0.3, 0], [0.3, 0]]}
        friction: 0.4
        category: Ragdoll
        group: Ann
  - name: ann_left_forearm
    type: dynamic
    position: [-2.4, 7.4]
    tags: [ann]
    fixtures:
      - capsule: {radius: 0.11, points: [[-0.3, 0], [0.3, 0]]}
        friction: 0.4
        category: Ragdoll
        group: Ann
  - name: ann_left_thigh
    type: dynamic
    position: [-3.42, 6.05]
    tags: [ann]
    fixtures:
      - capsule: {radius: 0.14, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Ann
  - name: ann_left_shin
    type: dynamic
    position: [-3.42, 5.35]
    tags: [ann]
    fixtures:
      - capsule: {radius: 0.14, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Ann
  - name: ann_right_arm
    type: dynamic
    position: [-4.2, 7.4]
    tags: [ann]
    fixtures:
      - capsule: {radius: 0.11, points: [[-0.3, 0], [0.3, 0]]}
        friction: 0.4
        category: Ragdoll
        group: Ann
  - name: ann_right_forearm
    type: dynamic
    position: [-4.8, 7.4]
    tags: [ann]
    fixtures:
      - capsule: {radius: 0.11, points: [[-0.3, 0], [0.3, 0]]}
        friction: 0.4
        category: Ragdoll
        group: Ann
  - name: ann_right_thigh
    type: dynamic
    position: [-3.78, 6.05]
    tags: [ann]
    fixtures:
      - capsule: {radius: 0.14, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Ann
  - name: ann_right_shin
    type: dynamic
    position: [-3.78, 5.35]
    tags: [ann]
    fixtures:
      - capsule: {radius: 0.14, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Ann
  - name: bob_torso
    type: dynamic
    position: [0, 5]
    tags: [bob]
    fixtures:
      - capsule: {radius: 0.32, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Bob
  - name: bob_head
    type: dynamic
    position: [0, 6]
    tags: [bob]
    fixtures:
      - circle: {radius: 0.3}
        friction: 0.4
        category: Ragdoll
        group: Bob
  - name: bob_left_arm
    type: dynamic
    position: [0.6, 5.4]
    tags: [bob]
    fixtures:
      - capsule: {radius: 0.11, points: [[-0.3, 0], [0.3, 0]]}
        friction: 0.4
        category: Ragdoll
        group: Bob
  - name: bob_left_forearm
    type: dynamic
    position: [1.2, 5.4]
    tags: [bob]
    fixtures:
      - capsule: {radius: 0.11, points: [[-0.3, 0], [0.3, 0]]}
        friction: 0.4
        category: Ragdoll
        group: Bob
  - name: bob_left_thigh
    type: dynamic
    position: [0.18, 4.05]
    tags: [bob]
    fixtures:
      - capsule: {radius: 0.14, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Bob
  - name: bob_left_shin
    type: dynamic
    position: [0.18, 3.35]
    tags: [bob]
    fixtures:
      - capsule: {radius: 0.14, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Bob
  - name: bob_right_arm
    type: dynamic
    position: [-0.6, 5.4]
    tags: [bob]
    fixtures:
      - capsule: {radius: 0.11, points: [[-0.3, 0], [0.3, 0]]}
        friction: 0.4
        category: Ragdoll
        group: Bob
  - name: bob_right_forearm
    type: dynamic
    position: [-1.2, 5.4]
    tags: [bob]
    fixtures:
      - capsule: {radius: 0.11, points: [[-0.3, 0], [0.3, 0]]}
        friction: 0.4
        category: Ragdoll
        group: Bob
  - name: bob_right_thigh
    type: dynamic
    position: [-0.18, 4.05]
    tags: [bob]
    fixtures:
      - capsule: {radius: 0.14, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Bob
  - name: bob_right_shin
    type: dynamic
    position: [-0.18, 3.35]
    tags: [bob]
    fixtures:
      - capsule: {radius: 0.14, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Bob
  - name: cy_torso
    type: dynamic
    position: [3.6, 8]
    tags: [cy]
    fixtures:
      - capsule: {radius: 0.32, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Cy
  - name: cy_head
    type: dynamic
    position: [3.6, 9]
    tags: [cy]
    fixtures:
      - circle: {radius: 0.3}
        friction: 0.4
        category: Ragdoll
        group: Cy
  - name: cy_left_arm
    type: dynamic
    position: [4.2, 8.4]
    tags: [cy]
    fixtures:
      - capsule: {radius: 0.11, points: [[-0.3, 0], [0.3, 0]]}
        friction: 0.4
        category: Ragdoll
        group: Cy
  - name: cy_left_forearm
    type: dynamic
    position: [4.8, 8.4]
    tags: [cy]
    fixtures:
      - capsule: {radius: 0.11, points: [[-0.3, 0], [0.3, 0]]}
        friction: 0.4
        category: Ragdoll
        group: Cy
  - name: cy_left_thigh
    type: dynamic
    position: [3.78, 7.05]
    tags: [cy]
    fixtures:
      - capsule: {radius: 0.14, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Cy
  - name: cy_left_shin
    type: dynamic
    position: [3.78, 6.35]
    tags: [cy]
    fixtures:
      - capsule: {radius: 0.14, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Cy
  - name: cy_right_arm
    type: dynamic
    position: [3, 8.4]
    tags: [cy]
    fixtures:
      - capsule: {radius: 0.11, points: [[-0.3, 0], [0.3, 0]]}
        friction: 0.4
        category: Ragdoll
        group: Cy
  - name: cy_right_forearm
    type: dynamic
    position: [2.4, 8.4]
    tags: [cy]
    fixtures:
      - capsule: {radius: 0.11, points: [[-0.3, 0], [0.3, 0]]}
        friction: 0.4
        category: Ragdoll
        group: Cy
  - name: cy_right_thigh
    type: dynamic
    position: [3.42, 7.05]
    tags: [cy]
    fixtures:
      - capsule: {radius: 0.14, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Cy
  - name: cy_right_shin
    type: dynamic
    position: [3.42, 6.35]
    tags: [cy]
    fixtures:
      - capsule: {radius: 0.14, points: [[0, -0.35], [0, 0.35]]}
        friction: 0.4
        category: Ragdoll
        group: Cy

joints:
  - name: ann_neck
    type: revolute
    body_a: ann_torso
    body_b: ann_head
    local_anchor_a: [0, 0.7]
    local_anchor_b: [0, -0.3]
    enable_limit: true
    lower_angle: -40
    upper_angle: 40
  - name: ann_left_shoulder
    type: revolute
    body_a: ann_torso
    body_b: ann_left_arm
    local_anchor_a: [0.3, 0.4]
    local_anchor_b: [-0.3, 0]
    enable_limit: true
    lower_angle: -85
    upper_angle: 70
  - name: ann_left_elbow
    type: revolute
    body_a: ann_left_arm
    body_b: ann_left_forearm
    local_anchor_a: [0.3, 0]
    local_anchor_b: [-0.3, 0]
    enable_limit: true
    upper_angle: 130
  - name: ann_left_hip
    type: revolute
    body_a: ann_torso
    body_b: ann_left_thigh
    local_anchor_a: [0.18, -0.6]
    local_anchor_b: [0, 0.35]
    enable_limit: true
    lower_angle: -20
    upper_angle: 80
  - name: ann_left_knee
    type: revolute
    body_a: ann_left_thigh
    body_b: ann_left_shin
    local_anchor_a: [0, -0.35]
    local_anchor_b: [0, 0.35]
    enable_limit: true
    lower_angle: -110
  - name: ann_right_shoulder
    type: revolute
    body_a: ann_torso
    body_b: ann_right_arm
    local_anchor_a: [-0.3, 0.4]
    local_anchor_b: [0.3, 0]
    enable_limit: true
    lower_angle: -70
    upper_angle: 85
  - name: ann_right_elbow
    type: revolute
    body_a: ann_right_arm
    body_b: ann_right_forearm
    local_anchor_a: [-0.3, 0]
    local_anchor_b: [0.3, 0]
    enable_limit: true
    lower_angle: -130
  - name: ann_right_hip
    type: revolute
    body_a: ann_torso
    body_b: ann_right_thigh
    local_anchor_a: [-0.18, -0.6]
    local_anchor_b: [0, 0.35]
    enable_limit: true
    lower_angle: -80
    upper_angle: 20
  - name: ann_right_knee
    type: revolute
    body_a: ann_right_thigh
    body_b: ann_right_shin
    local_anchor_a: [0, -0.35]
    local_anchor_b: [0, 0.35]
    enable_limit: true
    upper_angle: 110
  - name: bob_neck
    type: revolute
    body_a: bob_torso
    body_b: bob_head
    local_anchor_a: [0, 0.7]
    local_anchor_b: [0, -0.3]
    enable_limit: true
    lower_angle: -40
    upper_angle: 40
  - name: bob_left_shoulder
    type: revolute
    body_a: bob_torso
    body_b: bob_left_arm
    local_anchor_a: [0.3, 0.4]
    local_anchor_b: [-0.3, 0]
    enable_limit: true
    lower_angle: -85
    upper_angle: 70
  - name: bob_left_elbow
    type: revolute
    body_a: bob_left_arm
    body_b: bob_left_forearm
    local_anchor_a: [0.3, 0]
    local_anchor_b: [-0.3, 0]
    enable_limit: true
    upper_angle: 130
  - name: bob_left_hip
    type: revolute
    body_a: bob_torso
    body_b: bob_left_thigh
    local_anchor_a: [0.18, -0.6]
    local_anchor_b: [0, 0.35]
    enable_limit: true
    lower_angle: -20
    upper_angle: 80
  - name: bob_left_knee
    type: revolute
    body_a: bob_left_thigh
    body_b: bob_left_shin
    local_anchor_a: [0, -0.35]
    local_anchor_b: [0, 0.35]
    enable_limit: true
    lower_angle: -110
  - name: bob_right_shoulder
    type: revolute
    body_a: bob_torso
    body_b: bob_right_arm
    local_anchor_a: [-0.3, 0.4]
    local_anchor_b: [0.3, 0]
    enable_limit: true
    lower_angle: -70
    upper_angle: 85
  - name: bob_right_elbow
    type: revolute
    body_a: bob_right_arm
    body_b: bob_right_forearm
    local_anchor_a: [-0.3, 0]
    local_anchor_b: [0.3, 0]
    enable_limit: true
    lower_angle: -130
  - name: bob_right_hip
    type: revolute
    body_a: bob_torso
    body_b: bob_right_thigh
    local_anchor_a: [-0.18, -0.6]
    local_anchor_b: [0, 0.35]
    enable_limit: true
    lower_angle: -80
    upper_angle: 20
  - name: bob_right_knee
    type: revolute
    body_a: bob_right_thigh
    body_b: bob_right_shin
    local_anchor_a: [0, -0.35]
    local_anchor_b: [0, 0.35]
    enable_limit: true
    upper_angle: 110
  - name: cy_neck
    type: revolute
    body_a: cy_torso
    body_b: cy_head
    local_anchor_a: [0, 0.7]
    local_anchor_b: [0, -0.3]
    enable_limit: true
    lower_angle: -40
    upper_angle: 40
  - name: cy_left_shoulder
    type: revolute
    body_a: cy_torso
    body_b: cy_left_arm
    local_anchor_a: [0.3, 0.4]
    local_anchor_b: [-0.3, 0]
    enable_limit: true
    lower_angle: -85
    upper_angle: 70
  - name: cy_left_elbow
    type: revolute
    body_a: cy_left_arm
    body_b: cy_left_forearm
    local_anchor_a: [0.3, 0]
    local_anchor_b: [-0.3, 0]
    enable_limit: true
    upper_angle: 130
  - name: cy_left_hip
    type: revolute
    body_a: cy_torso
    body_b: cy_left_thigh
    local_anchor_a: [0.18, -0.6]
    local_anchor_b: [0, 0.35]
    enable_limit: true
    lower_angle: -20
    upper_angle: 80
  - name: cy_left_knee
    type: revolute
    body_a: cy_left_thigh
    body_b: cy_left_shin
    local_anchor_a: [0, -0.35]
    local_anchor_b: [0, 0.35]
    enable_limit: true
    lower_angle: -110
  - name: cy_right_shoulder
    type: revolute
    body_a: cy_torso
    body_b: cy_right_arm
    local_anchor_a: [-0.3, 0.4]
    local_anchor_b: [0.3, 0]
    enable_limit: true
    lower_angle: -70
    upper_angle: 85
  - name: cy_right_elbow
    type: revolute
    body_a: cy_right_arm
    body_b: cy_right_forearm
    local_anchor_a: [-0.3, 0]
    local_anchor_b: [0.3, 0]
    enable_limit: true
    lower_angle: -130
  - name: cy_right_hip
    type: revolute
    body_a: cy_torso
    body_b: cy_right_thigh
    local_anchor_a: [-0.18, -0.6]
    local_anchor_b: [0, 0.35]
    enable_limit: true
    lower_angle: -80
    upper_angle: 20
  - name: cy_right_knee
    type: revolute
    body_a: cy_right_thigh
    body_b: cy_right_shin
    local_anchor_a: [0, -0.35]
    local_anchor_b: [0, 0.35]
    enable_limit: true
    upper_angle: 110

controls:
  - {key: Up, body: bob_head, velocity_y: 6}

tests:
  - name: Limbs hit other ragdolls and never their own
    steps: 300
    expect:
      - {touch: [Ragdoll, Ragdoll]}
      - {never_touch: [ann_left_thigh, ann_right_thigh]}
      - {never_touch: [ann_left_forearm, ann_torso]}
      - {never_touch: [bob_left_thigh, bob_right_thigh]}
      - {never_touch: [bob_left_forearm, bob_torso]}
      - {never_touch: [cy_left_thigh, cy_right_thigh]}
      - {never_touch: [cy_left_forearm, cy_torso]}
  - name: Up hoists one by the head
    steps: 540
    keys:
      - {key: Up, from: 300, to: 540}
    expect:
      - {body: bob_left_shin, inside: [[-10, 3], [10, 40]]}

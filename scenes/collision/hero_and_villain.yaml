b2scene: 1
name: Hero and villain
description: The gate stops the hero and lets the villain through. Press Play, then untick the cell where Hero meets HeroOnlyObstacle.

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Hero, bit: 1}
    - {name: Villain, bit: 2}
    - {name: Obstacle, bit: 3}
    - {name: HeroOnlyObstacle, bit: 4}
  pairs:
    - [Default, Default]
    - [Default, Hero]
    - [Default, Villain]
    - [Default, Obstacle]
    - [Default, HeroOnlyObstacle]
    - [Hero, Villain]
    - [Hero, Obstacle]
    - [Hero, HeroOnlyObstacle]
    - [Villain, Obstacle]

bodies:
  - name: ground
    position: [0, -0.5]
    fixtures:
      - box: {size: [14, 1]}
        category: Obstacle
      - box: {size: [0.5, 2], center: [-6.75, 1.5]}
        category: Obstacle
      - box: {size: [0.5, 2], center: [6.75, 1.5]}
        category: Obstacle
  - name: gate
    position: [0, 3]
    fixtures:
      - box: {size: [8, 0.5]}
        category: HeroOnlyObstacle
  - name: hero
    type: dynamic
    position: [-2, 7]
    fixtures:
      - circle: {radius: 0.75}
        restitution: 0.3
        category: Hero
  - name: villain
    type: dynamic
    position: [2, 7]
    angle: 15
    fixtures:
      - box: {size: [1.5, 1.5]}
        restitution: 0.1
        category: Villain

b2scene: 2
name: Thirty categories
description: "Fourteen things fall through a dungeon's barriers, and each stops at the one of its own colour. The upper seven use bits above 15. Ctrl+Shift+M shows the whole matrix: untick the cell where Bat meets Web, and the bat drops to the next barrier that stops it."
world:
  allow_sleep: false

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Wall, bit: 1, color: "#8a93a3"}
    - {name: Hero, bit: 2, color: "#4f9dff"}
    - {name: LockedDoor, bit: 3, color: "#4f9dff"}
    - {name: Horse, bit: 4, color: "#d1a173"}
    - {name: Turnstile, bit: 5, color: "#d1a173"}
    - {name: Goblin, bit: 6, color: "#a6d65a"}
    - {name: TownGuard, bit: 7, color: "#a6d65a"}
    - {name: Ogre, bit: 8, color: "#ff8a4c"}
    - {name: LowArch, bit: 9, color: "#ff8a4c"}
    - {name: Coin, bit: 10, color: "#f2d95c"}
    - {name: Sieve, bit: 11, color: "#f2d95c"}
    - {name: Wolf, bit: 12, color: "#c9c2ff"}
    - {name: Campfire, bit: 13, color: "#c9c2ff"}
    - {name: Arrow, bit: 14, color: "#2fa7b8"}
    - {name: Shield, bit: 15, color: "#2fa7b8"}
    # A b2Filter ends at bit 15. For the rest, the exported header brings a contact filter.
    - {name: Spell, bit: 16, color: "#d98ad0"}
    - {name: Mirror, bit: 17, color: "#d98ad0"}
    - {name: Slime, bit: 18, color: "#3ccb9b"}
    - {name: Salt, bit: 19, color: "#3ccb9b"}
    - {name: Vampire, bit: 20, color: "#e8566b"}
    - {name: Sunbeam, bit: 21, color: "#e8566b"}
    - {name: Knight, bit: 22, color: "#8fe0f0"}
    - {name: Lodestone, bit: 23, color: "#8fe0f0"}
    - {name: Fireball, bit: 24, color: "#ffb04c"}
    - {name: Waterfall, bit: 25, color: "#ffb04c"}
    - {name: Bat, bit: 26, color: "#9284f5"}
    - {name: Web, bit: 27, color: "#9284f5"}
    - {name: Ghost, bit: 28, color: "#f0f4fa"}
    - {name: Ward, bit: 29, color: "#f0f4fa"}
  pairs:
    - [Default, Default]
    - [Default, Wall]
    - [Default, Hero]
    - [Default, Horse]
    - [Default, Goblin]
    - [Default, Ogre]
    - [Default, Coin]
    - [Default, Wolf]
    - [Default, Arrow]
    - [Default, Spell]
    - [Default, Slime]
    - [Default, Vampire]
    - [Default, Knight]
    - [Default, Fireball]
    - [Default, Bat]
    - [Default, Ghost]
    # A wall stops all but a ghost.
    - [Wall, Hero]
    - [Wall, Horse]
    - [Wall, Goblin]
    - [Wall, Ogre]
    - [Wall, Coin]
    - [Wall, Wolf]
    - [Wall, Arrow]
    - [Wall, Spell]
    - [Wall, Slime]
    - [Wall, Vampire]
    - [Wall, Knight]
    - [Wall, Fireball]
    - [Wall, Bat]
    # What each barrier stops.
    - [LockedDoor, Hero]
    - [LockedDoor, Horse]
    - [LockedDoor, Goblin]
    - [LockedDoor, Ogre]
    - [LockedDoor, Coin]
    - [LockedDoor, Wolf]
    - [LockedDoor, Arrow]
    - [LockedDoor, Spell]
    - [LockedDoor, Vampire]
    - [LockedDoor, Knight]
    - [LockedDoor, Fireball]
    - [LockedDoor, Bat]
    - [Turnstile, Horse]
    - [Turnstile, Ogre]
    - [TownGuard, Goblin]
    - [TownGuard, Ogre]
    - [TownGuard, Wolf]
    - [TownGuard, Slime]
    - [TownGuard, Vampire]
    - [LowArch, Ogre]
    - [Sieve, Coin]
    - [Campfire, Wolf]
    - [Campfire, Bat]
    - [Campfire, Slime]
    - [Shield, Arrow]
    - [Shield, Fireball]
    - [Mirror, Spell]
    - [Salt, Slime]
    - [Salt, Ghost]
    - [Sunbeam, Vampire]
    - [Lodestone, Knight]
    - [Waterfall, Fireball]
    - [Web, Bat]
    - [Ward, Ghost]
    # Who can hurt the hero, or be picked up.
    - [Hero, Goblin]
    - [Hero, Ogre]
    - [Hero, Coin]
    - [Hero, Wolf]
    - [Hero, Arrow]
    - [Hero, Spell]
    - [Hero, Slime]
    - [Hero, Vampire]
    - [Hero, Knight]
    - [Hero, Fireball]
    - [Hero, Bat]
    - [Hero, Ghost]

bodies:
  - name: bedrock
    position: [0, -0.25]
    fixtures:
      - box: {size: [24, 0.5]}
        category: Default
  - name: walls
    position: [0, 7.5]
    fixtures:
      - box: {size: [0.5, 15], center: [-11.75, 0]}
        category: Wall
      - box: {size: [0.5, 15], center: [11.75, 0]}
        category: Wall
  - name: locked_door
    position: [0, 1]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: LockedDoor
  - name: turnstile
    position: [0, 2]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: Turnstile
  - name: town_guard
    position: [0, 3]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: TownGuard
  - name: low_arch
    position: [0, 4]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: LowArch
  - name: sieve
    position: [0, 5]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: Sieve
  - name: campfire
    position: [0, 6]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: Campfire
  - name: shield
    position: [0, 7]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: Shield
  - name: mirror
    position: [0, 8]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: Mirror
  - name: salt
    position: [0, 9]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: Salt
  - name: sunbeam
    position: [0, 10]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: Sunbeam
  - name: lodestone
    position: [0, 11]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: Lodestone
  - name: waterfall
    position: [0, 12]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: Waterfall
  - name: web
    position: [0, 13]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: Web
  - name: ward
    position: [0, 14]
    tags: [barrier]
    fixtures:
      - box: {size: [23, 0.12]}
        category: Ward
  - name: hero
    type: dynamic
    position: [-10.4, 16]
    fixed_rotation: true
    fixtures:
      - polygon: {points: [[-0.25, -0.4], [0.25, -0.4], [0.35, 0.15], [0, 0.45], [-0.35, 0.15]]}
        category: Hero
  - name: horse
    type: dynamic
    position: [-8.8, 16]
    fixed_rotation: true
    fixtures:
      - polygon: {points: [[-0.5, -0.4], [-0.3, -0.4], [-0.3, -0.15], [0.1, -0.15], [0.1, -0.4], [0.3, -0.4], [0.3, 0.15], [0.55, 0.15], [0.3, 0.45], [0.1, 0.15], [-0.5, 0.15]]}
        category: Horse
  - name: goblin
    type: dynamic
    position: [-7.2, 16]
    fixed_rotation: true
    fixtures:
      - polygon: {points: [[-0.2, -0.4], [0.2, -0.4], [0.5, 0.3], [0.15, 0.1], [-0.15, 0.1], [-0.5, 0.3]]}
        category: Goblin
  - name: ogre
    type: dynamic
    position: [-5.6, 16]
    fixed_rotation: true
    fixtures:
      - box: {size: [1, 0.8]}
        category: Ogre
  - name: coin
    type: dynamic
    position: [-4, 16]
    fixed_rotation: true
    fixtures:
      - circle: {radius: 0.25}
        category: Coin
  - name: wolf
    type: dynamic
    position: [-2.4, 16]
    fixed_rotation: true
    fixtures:
      - polygon: {points: [[-0.15, -0.4], [0.15, -0.4], [0.4, 0], [0.35, 0.4], [0.12, 0.15], [-0.12, 0.15], [-0.35, 0.4], [-0.4, 0]]}
        category: Wolf
  - name: arrow
    type: dynamic
    position: [-0.8, 16]
    fixed_rotation: true
    fixtures:
      - polygon: {points: [[-0.55, -0.2], [-0.3, -0.05], [0.25, -0.05], [0.25, -0.2], [0.6, 0], [0.25, 0.2], [0.25, 0.05], [-0.3, 0.05], [-0.55, 0.2]]}
        category: Arrow
  - name: spell
    type: dynamic
    position: [0.8, 16]
    fixed_rotation: true
    fixtures:
      - polygon: {points: [[-0.3, -0.4], [0, -0.2], [0.3, -0.4], [0.2, -0.05], [0.45, 0.15], [0.12, 0.15], [0, 0.45], [-0.12, 0.15], [-0.45, 0.15], [-0.2, -0.05]]}
        category: Spell
  - name: slime
    type: dynamic
    position: [2.4, 16]
    fixed_rotation: true
    fixtures:
      - polygon: {points: [[-0.55, -0.3], [0.55, -0.3], [0.4, 0.05], [0.15, 0.25], [-0.15, 0.25], [-0.4, 0.05]]}
        category: Slime
  - name: vampire
    type: dynamic
    position: [4, 16]
    fixed_rotation: true
    fixtures:
      - polygon: {points: [[-0.45, -0.4], [0.45, -0.4], [0.15, 0.1], [0.35, 0.4], [-0.35, 0.4], [-0.15, 0.1]]}
        category: Vampire
  - name: knight
    type: dynamic
    position: [5.6, 16]
    fixed_rotation: true
    fixtures:
      - polygon: {points: [[-0.35, -0.4], [0.35, -0.4], [0.35, 0.2], [0.15, 0.4], [-0.15, 0.4], [-0.35, 0.2]]}
        category: Knight
  - name: fireball
    type: dynamic
    position: [7.2, 16]
    fixed_rotation: true
    fixtures:
      - circle: {radius: 0.38}
        category: Fireball
  - name: bat
    type: dynamic
    position: [8.8, 16]
    fixed_rotation: true
    fixtures:
      - polygon: {points: [[-0.6, -0.2], [-0.3, -0.05], [0, -0.2], [0.3, -0.05], [0.6, -0.2], [0.35, 0.25], [0, 0.1], [-0.35, 0.25]]}
        category: Bat
  - name: ghost
    type: dynamic
    position: [10.4, 16]
    fixed_rotation: true
    fixtures:
      - polygon: {points: [[-0.35, -0.4], [-0.18, -0.2], [0, -0.4], [0.18, -0.2], [0.35, -0.4], [0.35, 0.2], [0.15, 0.42], [-0.15, 0.42], [-0.35, 0.2]]}
        category: Ghost

tests:
  - name: Each thing stops at the barrier of its colour
    steps: 150
    expect:
      - {touch: [hero, locked_door]}
      - {touch: [horse, turnstile]}
      - {touch: [goblin, town_guard]}
      - {touch: [ogre, low_arch]}
      - {touch: [coin, sieve]}
      - {touch: [wolf, campfire]}
      - {touch: [arrow, shield]}
      - {touch: [spell, mirror]}
      - {touch: [slime, salt]}
      - {touch: [vampire, sunbeam]}
      - {touch: [knight, lodestone]}
      - {touch: [fireball, waterfall]}
      - {touch: [bat, web]}
      - {touch: [ghost, ward]}

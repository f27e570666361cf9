b2scene: 1

collision:
  categories:
    - {name: Terrain, bit: 0, color: "#a0b0c0"}
    - {name: Hero, bit: 3, formerly: [Player]}
    - {name: Enemy, bit: 1}
    - {name: Coin, bit: 15}
  pairs:
    - [Terrain, Hero]
    - [Terrain, Enemy]
    - [Hero, Enemy]
    - [Hero, Coin]
    - [Enemy, Enemy]
  presets:
    - {name: Ghost, category: Enemy, mask: Terrain, formerly: [Corpse]}
    - {name: Raw, category: 0x0030, mask: 0x0009}
  groups:
    - {name: Ragdoll, index: -3, formerly: [Doll]}
    - {name: Team, index: 5}
  exports:
    - {target: box2d-2.4, file: filters.h, namespace: "game::rules"}
    - {target: box2d-3, file: filters3.h, namespace: game}
    - {target: libgdx, file: Filters.java, namespace: com.game}
    - {target: love, file: filters.lua}
    - {target: planck, file: filters.ts}
    - {target: json, file: filters.json}

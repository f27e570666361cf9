b2scene: 2
name: Platformer matrix
description: "The collision matrix and the materials that the three levels and their prefabs share. In a copy of this folder, open levels 1 and 2 and untick the cell where Crate meets Belt in one: the other follows."

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Hero, bit: 1}
    - {name: Terrain, bit: 2, color: "#6e9e5c"}
    - {name: Platform, bit: 3, color: "#8fe0f0"}
    - {name: Belt, bit: 4, color: "#d98ad0"}
    - {name: Crate, bit: 5, color: "#d1a173"}
    - {name: Coin, bit: 6, color: "#f2d95c"}
    - {name: Exit, bit: 7, color: "#3ccb9b"}
    - {name: Spikes, bit: 8, color: "#e8566b"}
    - {name: Switch, bit: 9, color: "#ff8a4c"}
  pairs:
    - [Default, Default]
    - [Default, Hero]
    - [Default, Terrain]
    - [Default, Platform]
    - [Default, Belt]
    - [Default, Crate]
    - [Hero, Terrain]
    - [Hero, Platform]
    - [Hero, Belt]
    - [Hero, Crate]
    # Only the hero sets off a coin or the exit, so the game need not ask what touched one.
    - [Hero, Coin]
    - [Hero, Exit]
    - [Hero, Spikes]
    - [Hero, Switch]
    - [Terrain, Crate]
    - [Platform, Crate]
    - [Belt, Crate]
    - [Crate, Crate]
    # A crate can press a switch too, which is how level 3 is won.
    - [Crate, Switch]
  materials:
    - {name: Wood, friction: 0.6}
    - {name: Ground, friction: 0.8}
    - {name: Rubber, friction: 0.8}
    - {name: Ice, friction: 0.002}

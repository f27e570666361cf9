// runtime_rows.cpp says what this prints.
const assert = require("assert");
const planck = require("planck");
const { asLevel, Stage, newWorld } = require("./b2scene.js");

const level = asLevel(require("./level.json"));
const plain = level.bodies.map(({ type, position, fixtures: [{ shape }] }) => ({ type, position, size: shape.size }));

function buildPlainly(world) {
  for (const { type, position, size } of plain) {
    const shape = size ? new planck.BoxShape(size.x / 2, size.y / 2) : new planck.CircleShape(0.5);
    world.createBody({ type, position }).createFixture(shape, { density: 1 });
  }
}

const times = [[], [], [], []];
function time(column, work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  times[column].push((user + system) / 1e6);
}

let stage, bare;
for (let round = 0; round < 9; round++) {
  stage = new Stage(newWorld(level));
  gc();
  time(0, () => stage.spawn(level));
  bare = newWorld(level);
  gc();
  time(1, () => buildPlainly(bare));
}
for (let round = 0; round < 60; round++) {
  time(2, () => stage.step(1 / 60));
  time(3, () => bare.step(1 / 60, 8, 3));
}
assert.ok(bare.getContactCount() >= plain.length * 0.75 && stage.world.getContactCount() >= plain.length * 0.75);
console.log(times.map((column) => column.sort((a, b) => a - b)[column.length >> 1]).join(" "));

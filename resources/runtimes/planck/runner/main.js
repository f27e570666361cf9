// Runs a baked level for `simulate --engine planck`. model/engines/engine_run.cpp describes what it prints.
// Arguments: steps, "trace" or "end", and the folders from which planck is looked for.
const fs = require("fs");
const path = require("path");

const NOT_INSTALLED = 4;
const [steps, mode, ...folders] = process.argv.slice(2);

/** @param {string} name */
const read = (name) => fs.readFileSync(path.join(__dirname, name), "utf8");

/** @returns {typeof import("../b2scene")} */
function loadRuntime() {
  let planckFile;
  try {
    planckFile = require.resolve("planck", { paths: folders });
  } catch {
    process.exit(NOT_INSTALLED);
  }
  const runtime = {};
  // As a module it would look for planck from this temporary folder.
  new Function("require", "exports", read("b2scene.js"))(() => require(planckFile), runtime);
  return /** @type {typeof import("../b2scene")} */ (runtime);
}

const b2scene = loadRuntime();
const level = b2scene.asLevel(JSON.parse(read("level.json")));
const stage = new b2scene.Stage(b2scene.newWorld(level));
const bodies = [...stage.spawn(level).bodies.values()];

// planck starts each body within half a turn of 0.
const lostTurns = bodies.map((body, index) => level.bodies[index].angle - body.getAngle());

/** @type {Map<unknown, string>} */
const places = new Map();
level.bodies.forEach((body, index) => body.fixtures.forEach((fixture, part) => places.set(fixture, `${index} ${part}`)));

let text = "";
stage.world.on("begin-contact", (contact) => {
  text += `touch ${places.get(stage.info(contact.getFixtureA()))} ${places.get(stage.info(contact.getFixtureB()))}\n`;
});

/** @param {boolean} all */
function report(all) {
  bodies.forEach((body, index) => {
    if (!all && body.isStatic()) return;
    const { x, y } = body.getPosition();
    const angle = body.getAngle() + lostTurns[index];
    text += `body ${index} ${x} ${y} ${angle} ${body.getMass()} ${+body.isAwake()} ${+body.isActive()}\n`;
  });
}

for (let step = 0; step < Number(steps); step++) {
  stage.step(1 / level.world.hertz, level.world.velocity_iterations, level.world.position_iterations);
  if (mode === "trace") report(false);
  fs.writeFileSync(1, `${text}step\n`);
  text = "";
}
report(true);
fs.writeFileSync(1, `${text}done\n`);

// Uses all of the runtime on yard.yaml, and then prints the verdicts of matrix.yaml's exported filters in a real world.
import assert from "assert";
import * as planck from "planck";
import { asLevel, newWorld, Stage } from "./b2scene";
import * as filters from "./collision";
import * as ownFilters from "./yard_collision";
import yardJson from "./yard.json";

const yard = asLevel(yardJson);
assert.throws(() => asLevel({}), /not a baked level/);
assert.throws(() => asLevel({ ...yard, bit_count: 33 }), /32/);
assert.strictEqual(yard.name, 'Двор "1" ??/ ]] */');

const stage = new Stage(newWorld(yard));
const first = stage.spawn(yard);
const turned = stage.spawn(yard, { x: 100, y: 0 }, Math.PI / 2);
const body = (name: string, instance = first) => instance.body(name) ?? assert.fail(name);
const ledge = stage.info(body("ledge")) ?? assert.fail();
assert.deepStrictEqual(ledge.properties, {
  count: 3, speed: 1.5, open: true, end: "a\nb", aim: { x: 1, y: -2 }, tint: { r: 255, g: 136, b: 0, a: 64 },
  opens: { body: "lift" }, loot: ["gold", 2],
});
assert.deepStrictEqual([ledge.layer, ledge.images[0].file, ledge.images[0].size], ["Front", "art/ledge.png", { x: 4, y: 1 }]);
assert.strictEqual(stage.info(first.fixturesTagged("slippery")[0])?.material, "Ice");
assert.strictEqual(first.fixture("lift", "deck").length, 3);
assert.ok(ownFilters.fixtureIsOfType(first.fixture("lift", "deck")[0], ownFilters.FixtureType.Any));
assert.ok(first.jointsTagged("weak")[0] === first.joint("neck") && stage.instanceOf(body("head", turned)) === turned);
assert.strictEqual(first.body("nobody"), undefined);
const groupOf = (one: planck.Body) => one.getFixtureList()?.getFilterGroupIndex() ?? 0;
assert.ok(groupOf(body("head")) === groupOf(body("foot")) && groupOf(body("head")) !== groupOf(body("head", turned)));

// The game's own body jumps up through the ledge, and takes the doll's foot away from within a callback.
const ball = stage.world.createDynamicBody({ position: { x: 1.5, y: -1 }, linearVelocity: { x: 0, y: 7 } });
ball.createFixture(new planck.CircleShape(0.2), { density: 1, ...ownFilters.filterFor(ownFilters.FixtureType.Doll) });
let passes = 0;
stage.world.on("begin-contact", (contact) => {
  if (contact.isEnabled() || (contact.getFixtureA().getBody() !== ball && contact.getFixtureB().getBody() !== ball)) return;
  passes++;
  stage.remove(body("foot"));
});
for (let step = 0; step < 180; step++) stage.step(1 / 60);
assert.ok(passes === 1 && Math.abs(ball.getPosition().y - 0.3) < 0.02 && stage.info(ball) === undefined);
const neck = turned.joint("neck") as planck.RevoluteJoint;
assert.ok(Math.abs(neck.getMotorSpeed() - Math.PI / 2) < 1e-6); // though it was slowed at its limit
assert.ok(first.bodiesTagged("doll").length === 1 && first.joint("neck") === undefined);
assert.ok(planck.Vec2.distance(body("lift", turned).getPosition(), { x: 100, y: 12 }) < 0.01);
stage.world.on("end-contact", () => stage.remove(first));
stage.remove(body("ledge"));
stage.remove(turned);
stage.remove(first);
stage.remove(first);
stage.step(1 / 60);
assert.deepStrictEqual([stage.world.getBodyCount(), stage.world.getJointCount(), first.body("ledge")], [1, 0, undefined]);

for (const a of filters.fixtureTypes) {
  const verdicts = filters.fixtureTypes.map((b) => {
    const world = new planck.World();
    const one = world.createDynamicBody().createFixture(new planck.CircleShape(1), filters.filterFor(a));
    const other = world.createDynamicBody().createFixture(new planck.CircleShape(1), { filterGroupIndex: 5 });
    filters.setupFilter(other, b);
    world.step(1 / 60);
    const contact = world.getContactList();
    assert.ok(filters.fixtureIsOfType(one, a) && other.getFilterGroupIndex() === 5);
    assert.strictEqual(filters.shouldCollide(a, b), contact !== null);
    assert.ok(!contact || filters.fixtureIsOfType(filters.matchContact(contact, b, a)?.[0] ?? assert.fail(), b));
    return contact ? 1 : 0;
  });
  console.log("%s", `${a.name}\t${verdicts.join("")}`);
}

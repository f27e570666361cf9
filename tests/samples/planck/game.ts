// The platformer's three levels, without a window. It plays the keys that it is given, and prints what came of them:
//   node game.js level3 150 Right:0-120 Up:40-45
// These are the level, the steps, and each key with the steps in which it is down. Without them the hero runs right
// for two seconds in level 1. The scenes' controls and rules are not baked, so this file does their work.
import { Body, Fixture } from "planck";
import { asLevel, newWorld, Stage } from "./b2scene";
import { fixtureIsOfType, FixtureType } from "./collision";
import level1 from "./level1.json";
import level2 from "./level2.json";
import level3 from "./level3.json";

declare const process: { argv: string[] };
const [name = "level1", steps = "120", ...holds] = process.argv.slice(2);
if (holds.length === 0) holds.push(`Right:0-${steps}`);

const levels: Record<string, unknown> = { level1, level2, level3 };
const baked = asLevel(levels[name]);
const stage = new Stage(newWorld(baked));
const level = stage.spawn(baked);
const hero = bodyNamed("hero/body");

const RUN = 6; // m/s
const JUMP = 12;
const start = hero.getPosition().clone();
let gold = 0;
let isRunning = false;
let hasWon = false;

function bodyNamed(path: string): Body {
  const body = level.body(path);
  if (!body) throw new Error(`${name} has no body '${path}'.`);
  return body;
}

function isDown(key: string, step: number): boolean {
  return holds.map((hold) => hold.split(/[:-]/)).some(([held, from, to]) => held === key && +from <= step && step < +to);
}

/** What the hero stands on. */
function footing(): Body | undefined {
  for (let edge = hero.getContactList(); edge; edge = edge.next ?? null) {
    const { contact } = edge;
    const up = (contact.getWorldManifold(null)?.normal.y ?? 0) * (contact.getFixtureB().getBody() === hero ? 1 : -1);
    if (contact.isTouching() && contact.isEnabled() && up >= 0.5) return edge.other ?? undefined;
  }
  return undefined;
}

function steer(way: number, jumps: boolean): void {
  const ground = footing();
  let { x } = hero.getLinearVelocity();
  if (way !== 0) x = way * RUN;
  else if (isRunning) x = ground?.getLinearVelocity().x ?? 0; // it stops with a lift that it rides
  hero.setLinearVelocity({ x, y: jumps && ground ? JUMP : hero.getLinearVelocity().y });
  isRunning = way !== 0;
}

/** The matrix lets only the hero touch coins, spikes and exits, and only the hero and crates touch switches. */
function obeyRules(piece: Fixture): void {
  const body = piece.getBody();
  const info = stage.info(body);
  if (!info) return; // an earlier touch of this step has removed it
  if (fixtureIsOfType(piece, FixtureType.Coin)) {
    gold += Number(info.properties.value);
    stage.remove(body);
  } else if (fixtureIsOfType(piece, FixtureType.Spikes)) {
    hero.setPosition(start);
    hero.setLinearVelocity({ x: 0, y: 0 });
  } else if (fixtureIsOfType(piece, FixtureType.Switch)) {
    stage.remove(bodyNamed((info.properties.opens as { body: string }).body));
    stage.remove(body);
  } else if (fixtureIsOfType(piece, FixtureType.Exit)) {
    hasWon = true;
  }
}

const touched: Fixture[] = [];
stage.world.on("begin-contact", (contact) => touched.push(contact.getFixtureA(), contact.getFixtureB()));

for (let step = 0; step < +steps && !hasWon; step++) {
  steer(+isDown("Right", step) - +isDown("Left", step), isDown("Up", step) && !isDown("Up", step - 1));
  stage.step(1 / baked.world.hertz);
  touched.splice(0).forEach(obeyRules);
}
console.log(hasWon ? `You made it, with ${gold} gold!` : `${gold} gold, ${level.bodiesTagged("coin").length} coins left`);

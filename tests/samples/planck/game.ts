// The hero of the platformer runs right for two seconds, and collects what lies on the way.
import { asLevel, Stage, worldFor } from "./b2scene";
import { FixtureType, matchContact } from "./collision";
import crateJson from "./crate.json";
import levelJson from "./level1.json";

const baked = asLevel(levelJson);
const stage = new Stage(worldFor(baked));
const level = stage.spawn(baked);
stage.spawn(asLevel(crateJson), { x: -14, y: 3 });

let gold = 0;
const taken = new Set<unknown>();
stage.world.on("begin-contact", (contact) => {
  const coin = matchContact(contact, FixtureType.Hero, FixtureType.Coin)?.[1].getBody();
  if (!coin || taken.has(coin)) return; // each piece of the hero may touch it before it goes
  taken.add(coin);
  gold += Number(stage.info(coin)?.properties.value ?? 1);
  stage.remove(coin);
});

const hero = level.body("hero/body");
for (let step = 0; hero && step < 120; step++) {
  hero.setLinearVelocity({ x: 6, y: hero.getLinearVelocity().y });
  stage.step(1 / baked.world.hertz);
}
console.log(`${gold} gold, ${level.bodiesTagged("coin").length} coins left`);

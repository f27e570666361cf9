// The b2scene runtime for planck 1.x. It builds the levels that `b2scene-cli bake --target json` writes.
// Units are metres, kilograms, seconds and radians, and the y axis points up.
import * as planck from "planck";

export interface Vec { readonly x: number; readonly y: number }
export interface Color { readonly r: number; readonly g: number; readonly b: number; readonly a: number }
export type Value = boolean | number | string | Vec | Color | { readonly body: string };
export type Properties = { readonly [name: string]: Value | readonly Value[] | undefined };
/** x, y, x, y, ... */
export type Points = readonly number[];

export interface Label { readonly name: string; readonly tags: readonly string[]; readonly properties: Properties }

export type Shape =
  | { type: "circle"; center: Vec; radius: number }
  | { type: "box"; center: Vec; size: Vec; angle: number }
  | { type: "capsule"; points: Points; radius: number }
  | { type: "polygon" | "edge"; points: Points }
  | { type: "chain"; points: Points; loop: boolean; two_sided: boolean };

export type Piece = { density: number } & (
  | { type: "circle"; center: Vec; radius: number }
  | { type: "polygon" | "edge"; points: Points }
  | { type: "chain"; points: Points; loop: boolean; previous: Vec; next: Vec }
);

export interface BakedImage extends Label {
  file: string; layer: string; order: number; center: Vec; size: Vec; angle: number;
  flip: boolean; opacity: number; tint: Color; smooth: boolean;
  source?: { x: number; y: number; width: number; height: number }; repeat_size?: Vec; map_layer?: string;
}

export interface BakedFixture extends Label {
  material: string; density: number; friction: number; restitution: number;
  sensor: boolean; one_way: boolean; surface_speed: number;
  filter: { category: number; mask: number; group: number };
  shape: Shape; pieces: readonly Piece[];
}

export interface BakedPath { repeats: boolean; keyframes: readonly { time: number; offset: Vec }[] }

export interface BakedBody extends Label {
  type: planck.BodyType; layer: string; position: Vec; angle: number;
  linear_velocity: Vec; angular_velocity: number; linear_damping: number; angular_damping: number;
  gravity_scale: number; fixed_rotation: boolean; bullet: boolean; allow_sleep: boolean; awake: boolean; enabled: boolean;
  mass_data: { mass: number; center: Vec; inertia: number; overridden: boolean };
  path?: BakedPath; fixtures: readonly BakedFixture[]; images: readonly BakedImage[];
}

interface Anchored { anchor_a: Vec; anchor_b: Vec }
interface Driven {
  limit: { enabled: boolean; lower: number; upper: number };
  motor: { enabled: boolean; speed: number; strength: number };
}
interface Sprung { spring: { frequency: number; damping_ratio: number } }
interface Bounded { max_force: number; max_torque: number }

export type BakedJoint = Label & { body_a: string; body_b: string; collide_connected: boolean } & (
  | ({ type: "revolute"; reference_angle: number } & Anchored & Driven)
  | ({ type: "prismatic"; axis: Vec; reference_angle: number } & Anchored & Driven)
  | ({ type: "distance"; length: number; min_length: number; max_length?: number } & Anchored & Sprung)
  | ({ type: "wheel"; axis: Vec } & Anchored & Driven & Sprung)
  | ({ type: "weld"; reference_angle: number } & Anchored & Sprung)
  | ({ type: "pulley"; ground_anchor_a: Vec; ground_anchor_b: Vec; length_a: number; length_b: number; ratio: number } & Anchored)
  | { type: "gear"; joint1: string; joint2: string; ratio: number }
  | ({ type: "friction" } & Anchored & Bounded)
  | ({ type: "motor"; linear_offset: Vec; angular_offset: number; correction_factor: number } & Bounded)
);

export interface BakedLayer { name: string }

export interface Level {
  b2scene_baked: 1; name: string; description: string; follow: string; properties: Properties; pixels_per_meter: number;
  world: {
    gravity: Vec; hertz: number; velocity_iterations: number; position_iterations: number;
    allow_sleep: boolean; warm_starting: boolean; continuous: boolean; sub_stepping: boolean;
  };
  bit_count: number; own_groups: readonly number[]; shared_groups: readonly number[]; layers: readonly BakedLayer[];
  images: readonly BakedImage[]; bodies: readonly BakedBody[]; joints: readonly BakedJoint[];
}

/** Takes what JSON.parse or an import gives. Throws if that is no baked level, or one that planck cannot hold. */
export function asLevel(json: unknown): Level {
  const level = json as Level | null | undefined;
  if (level?.b2scene_baked !== 1) throw new Error("b2scene: this is not a baked level of version 1.");
  if (level.bit_count > 32) throw new Error("b2scene: planck holds only 32 category bits.");
  for (const joint of level.joints) {
    if (joint.type === "distance" && joint.min_length > 0 && joint.min_length !== joint.max_length)
      throw new Error(`b2scene: planck has no min_length, which the joint '${joint.name}' needs.`);
  }
  return level;
}

/** An empty world with the level's settings. */
export function newWorld(level: Level): planck.World {
  const { gravity, allow_sleep, warm_starting, continuous, sub_stepping } = level.world;
  return new planck.World({
    gravity, allowSleep: allow_sleep, warmStarting: warm_starting, continuousPhysics: continuous, subStepping: sub_stepping,
  });
}

type Thing = planck.Body | planck.Fixture | planck.Joint;
interface Made { thing: Thing; baked: Label; instance: Instance }
type Limited = planck.RevoluteJoint | planck.PrismaticJoint;

/** One spawning of a level. What has been destroyed is not found. */
export class Instance {
  /** By name, in the level's order. */
  readonly bodies = new Map<string, planck.Body>();
  readonly joints = new Map<string, planck.Joint>();

  constructor(private readonly stage: Stage, readonly level: Level) {}

  body(name: string): planck.Body | undefined { return this.bodies.get(name); }
  joint(name: string): planck.Joint | undefined { return this.joints.get(name); }

  /** All pieces of a body's fixture. */
  fixture(body: string, name: string): planck.Fixture[] {
    return piecesOf(this.body(body)).filter((piece) => this.stage.info(piece)?.name === name);
  }

  bodiesTagged(tag: string): planck.Body[] { return this.tagged([...this.bodies.values()], tag); }
  fixturesTagged(tag: string): planck.Fixture[] { return this.tagged([...this.bodies.values()].flatMap(piecesOf), tag); }
  jointsTagged(tag: string): planck.Joint[] { return this.tagged([...this.joints.values()], tag); }

  private tagged<T extends Thing>(things: T[], tag: string): T[] {
    return things.filter((thing) => this.stage.info(thing)?.tags.includes(tag));
  }
}

/** Spawns into a world, and steps it with one-way platforms, conveyors and paths. User data stays the game's. */
export class Stage {
  private readonly listed = new Map<Thing, Made>();
  private readonly unlisted: Made[] = []; // until the first look-up
  private readonly followers = new Map<planck.Body, Follower>();
  private readonly dependents = new Map<planck.Joint, planck.Joint[]>(); // gears and ropes, which go with a joint
  private readonly motors = new Set<Limited>();
  private readonly surfaces: Surfaces;
  private readonly doomed: (Instance | planck.Body | planck.Joint)[] = [];
  private isDestroying = false;
  private lastGroup = -32768; // below all that a scene can have

  /** Make it before the game listens to contacts, so that isEnabled() tells there of a body that passes through. */
  constructor(readonly world: planck.World) {
    this.surfaces = new Surfaces(world);
    world.on("remove-fixture", (piece) => this.records.delete(piece));
    world.on("remove-joint", (joint) => {
      this.forget(joint, "joints");
      this.doomed.push(...(this.dependents.get(joint) ?? []));
      this.dependents.delete(joint);
      this.motors.delete(joint as Limited);
    });
    world.on("remove-body", (body) => {
      this.forget(body, "bodies");
      this.followers.delete(body);
    });
  }

  /** What the level says of it; undefined for the game's own. */
  info(body: planck.Body): BakedBody | undefined;
  info(piece: planck.Fixture): BakedFixture | undefined;
  info(joint: planck.Joint): BakedJoint | undefined;
  info(thing: Thing): Label | undefined;
  info(thing: Thing): Label | undefined { return this.records.get(thing)?.baked; }

  instanceOf(thing: Thing): Instance | undefined { return this.records.get(thing)?.instance; }

  /** Each spawning gets its own index for a group such as a ragdoll's. */
  spawn(level: Level, position: Vec = { x: 0, y: 0 }, angle = 0): Instance {
    if (this.world.isLocked()) throw new Error("b2scene: spawn after the step, not in a callback.");
    const instance = new Instance(this, level);
    const frame = new planck.Transform(position, angle);
    const groups = new Map(level.own_groups.map((group) => [group, --this.lastGroup]));
    for (const baked of level.bodies) this.addBody(instance, baked, frame, angle, groups);
    for (const baked of level.joints) this.addJoint(instance, baked, frame);
    return instance;
  }

  step(timeStep: number, velocityIterations = 8, positionIterations = 3): void {
    this.destroyDoomed();
    for (const follower of this.followers.values()) follower.beforeStep(timeStep);
    const releases = [...this.motors].map((joint) => brake(joint, timeStep));
    this.world.step(timeStep, velocityIterations, positionIterations);
    for (const release of releases) release?.();
    for (const follower of this.followers.values()) follower.afterStep();
    this.destroyDoomed();
    this.surfaces.forgetFinishedPassages();
  }

  /** Takes the game's own too. In a contact callback it waits until the step or the other removal is over. */
  remove(thing: Instance | planck.Body | planck.Joint): void {
    this.doomed.push(thing);
    if (!this.world.isLocked()) this.destroyDoomed();
  }

  private addBody(instance: Instance, baked: BakedBody, frame: planck.Transform, angle: number, groups: Map<number, number>): void {
    const body = createBody(this.world, baked, frame, angle);
    instance.bodies.set(baked.name, body);
    this.unlisted.push({ thing: body, baked, instance });
    for (const fixture of baked.fixtures) {
      const surface = surfaceOf(fixture);
      for (const piece of fixture.pieces) {
        const thing = createPiece(body, fixture, piece, groups.get(fixture.filter.group) ?? fixture.filter.group);
        this.unlisted.push({ thing, baked: fixture, instance });
        if (surface) this.surfaces.byPiece.set(thing, surface);
        if (piece.type === "chain") break; // planck's have two sides, so the piece for the back is not needed
      }
    }
    weigh(body, baked);
    if (baked.path) this.followers.set(body, new Follower(body, baked.path, frame.q));
  }

  private addJoint(instance: Instance, baked: BakedJoint, frame: planck.Transform): void {
    const [joint, ...ropes] = makeJoints(baked, this, instance, frame);
    for (const made of [joint, ...ropes]) this.world.createJoint(made);
    instance.joints.set(baked.name, joint);
    this.unlisted.push({ thing: joint, baked, instance });
    this.dependents.set(joint, ropes);
    if ((baked.type === "revolute" || baked.type === "prismatic") && baked.motor.strength > 0) this.motors.add(joint as Limited);
    if (!(joint instanceof planck.GearJoint)) return;
    for (const driver of [joint.getJoint1(), joint.getJoint2()]) this.dependents.get(driver)?.push(joint);
  }

  private get records(): Map<Thing, Made> {
    for (let made = this.unlisted.pop(); made; made = this.unlisted.pop()) this.listed.set(made.thing, made);
    return this.listed;
  }

  private destroyDoomed(): void {
    if (this.isDestroying) return; // that ends contacts, whose callbacks may remove more
    this.isDestroying = true;
    for (let thing = this.doomed.pop(); thing; thing = this.doomed.pop()) {
      if (thing instanceof Instance) for (const body of thing.bodies.values()) this.doomed.push(body);
      else if (thing instanceof planck.Body) this.world.destroyBody(thing);
      else if (isAttached(thing)) this.world.destroyJoint(thing);
    }
    this.isDestroying = false;
  }

  private forget(thing: Thing, list: "bodies" | "joints"): void {
    const record = this.records.get(thing);
    record?.instance[list].delete(record.baked.name);
    this.records.delete(thing);
  }
}

// Bodies and joints.

const { Vec2, Rot, Transform } = planck;

function piecesOf(body: planck.Body | undefined): planck.Fixture[] {
  const pieces = [];
  for (let piece = body?.getFixtureList(); piece; piece = piece.getNext()) pieces.push(piece);
  return pieces.reverse();
}

function isAttached(joint: planck.Joint): boolean {
  for (let edge = joint.getBodyB().getJointList(); edge; edge = edge.next) if (edge.joint === joint) return true;
  return false;
}

function vectorsOf(points: Points): Vec[] {
  const vectors = [];
  for (let at = 0; at < points.length; at += 2) vectors.push({ x: points[at], y: points[at + 1] });
  return vectors;
}

function createBody(world: planck.World, baked: BakedBody, frame: planck.Transform, angle: number): planck.Body {
  return world.createBody({
    type: baked.type, position: Transform.mulVec2(frame, baked.position), angle: baked.angle + angle,
    linearVelocity: Rot.mulVec2(frame.q, baked.linear_velocity), angularVelocity: baked.angular_velocity,
    linearDamping: baked.linear_damping, angularDamping: baked.angular_damping, gravityScale: baked.gravity_scale,
    fixedRotation: baked.fixed_rotation, bullet: baked.bullet, allowSleep: baked.allow_sleep, awake: baked.awake,
    active: baked.enabled,
  });
}

function shapeOf(piece: Piece, drawn: Shape): planck.Shape {
  if (drawn.type === "box") { // which spares planck the search for a hull
    const { size, center, angle } = drawn;
    return new planck.BoxShape(size.x / 2, size.y / 2, center.x || center.y || angle ? center : undefined, angle);
  }
  if (piece.type === "circle") return new planck.CircleShape(piece.center, piece.radius);
  const points = vectorsOf(piece.points);
  if (piece.type !== "chain")
    return piece.type === "edge" ? new planck.EdgeShape(points[0], points[1]) : new planck.PolygonShape(points);
  const chain = new planck.ChainShape(points, piece.loop);
  if (!piece.loop) {
    chain.setPrevVertex(new Vec2(piece.previous));
    chain.setNextVertex(new Vec2(piece.next));
  }
  return chain;
}

function createPiece(body: planck.Body, baked: BakedFixture, piece: Piece, group: number): planck.Fixture {
  const made = body.createFixture(shapeOf(piece, baked.shape), {
    friction: baked.friction, restitution: baked.restitution, isSensor: baked.sensor,
    filterCategoryBits: baked.filter.category, filterMaskBits: baked.filter.mask, filterGroupIndex: group,
  });
  made.setDensity(piece.density); // afterwards, or planck would sum the body's mass for each piece
  return made;
}

function weigh(body: planck.Body, baked: BakedBody): void {
  const { mass, center, inertia, overridden } = baked.mass_data;
  if (baked.type === "dynamic") body.resetMassData();
  if (overridden) body.setMassData({ mass, center, I: inertia > 0 ? inertia + mass * Vec2.lengthSquared(center) : 0 });
}

/** The joint, and then the ropes that stand in for limits which planck lacks. */
function makeJoints(baked: BakedJoint, stage: Stage, instance: Instance, frame: planck.Transform): [planck.Joint, ...planck.Joint[]] {
  const bodyA = instance.body(baked.body_a) as planck.Body;
  const bodyB = instance.body(baked.body_b) as planck.Body;
  // planck starts each body within half a turn of 0.
  const lost = (body: planck.Body) => (stage.info(body) as BakedBody).angle - body.getAngle();
  const lostTurns = 2 * Math.PI * Math.round((lost(bodyB) - lost(bodyA)) / (2 * Math.PI));
  const ends = { bodyA, bodyB, collideConnected: baked.collide_connected };
  const anchored = (joint: Anchored) => ({ ...ends, localAnchorA: joint.anchor_a, localAnchorB: joint.anchor_b });
  const driven = ({ limit, motor }: Driven) =>
    ({ enableLimit: limit.enabled, enableMotor: motor.enabled, motorSpeed: motor.speed });
  const sprung = ({ spring }: Sprung) => ({ frequencyHz: spring.frequency, dampingRatio: spring.damping_ratio });
  const bounded = (joint: Bounded) => ({ maxForce: joint.max_force, maxTorque: joint.max_torque });

  switch (baked.type) {
    case "revolute":
      return [new planck.RevoluteJoint({
        ...anchored(baked), ...driven(baked), referenceAngle: baked.reference_angle - lostTurns,
        lowerAngle: baked.limit.lower, upperAngle: baked.limit.upper, maxMotorTorque: baked.motor.strength,
      })];
    case "prismatic":
      return [new planck.PrismaticJoint({
        ...anchored(baked), ...driven(baked), localAxisA: baked.axis, referenceAngle: baked.reference_angle - lostTurns,
        lowerTranslation: baked.limit.lower, upperTranslation: baked.limit.upper, maxMotorForce: baked.motor.strength,
      })];
    case "distance": {
      if (baked.min_length === baked.max_length)
        return [new planck.DistanceJoint({ ...anchored(baked), length: baked.min_length })];
      const rope = new planck.RopeJoint({ ...anchored(baked), maxLength: baked.max_length ?? 1e9 });
      if (baked.spring.frequency === 0) return [rope];
      const spring = new planck.DistanceJoint({ ...anchored(baked), ...sprung(baked), length: baked.length });
      return baked.max_length === undefined ? [spring] : [spring, rope];
    }
    case "wheel": {
      const { enabled, lower, upper } = baked.limit;
      // From 1 m beyond one end of its travel, a rope reaches just to the other.
      const ropes = (enabled ? [lower - 1, upper + 1] : []).map((along) => new planck.RopeJoint({
        ...anchored(baked), localAnchorA: Vec2.combine(1, baked.anchor_a, along, baked.axis), maxLength: upper - lower + 1,
      }));
      const wheel = new planck.WheelJoint({
        ...anchored(baked), ...driven(baked), ...sprung(baked), localAxisA: baked.axis, maxMotorTorque: baked.motor.strength,
      });
      // planck 1.4 reads these in each step, and sets them only for a spring.
      return [Object.assign(wheel, { m_sAx: 0, m_sBx: 0 }), ...ropes];
    }
    case "weld":
      return [new planck.WeldJoint({ ...anchored(baked), ...sprung(baked), referenceAngle: baked.reference_angle - lostTurns })];
    case "pulley":
      return [new planck.PulleyJoint({
        ...anchored(baked), lengthA: baked.length_a, lengthB: baked.length_b, ratio: baked.ratio,
        groundAnchorA: Transform.mulVec2(frame, baked.ground_anchor_a),
        groundAnchorB: Transform.mulVec2(frame, baked.ground_anchor_b),
      })];
    case "gear": {
      const geared = (name: string) => instance.joint(name) as Limited;
      return [new planck.GearJoint({ ...ends, joint1: geared(baked.joint1), joint2: geared(baked.joint2), ratio: baked.ratio })];
    }
    case "friction":
      return [new planck.FrictionJoint({ ...anchored(baked), ...bounded(baked) })];
    case "motor":
      return [new planck.MotorJoint({
        ...ends, ...bounded(baked), linearOffset: baked.linear_offset, angularOffset: baked.angular_offset - lostTurns,
        correctionFactor: baked.correction_factor,
      })];
  }
}

/**
 * planck heeds a limit only once it is passed, so a motor near one would kick for a whole step. This slows it to just
 * arrive, and gives what undoes that.
 */
function brake(joint: Limited, timeStep: number): (() => void) | undefined {
  if (!joint.isMotorEnabled() || !joint.isLimitEnabled()) return undefined;
  const speed = joint.getMotorSpeed();
  const place = joint instanceof planck.RevoluteJoint ? joint.getJointAngle() : joint.getJointTranslation();
  const way = (speed > 0 ? joint.getUpperLimit() : joint.getLowerLimit()) - place;
  if (way * speed < 0 || Math.abs(way) >= Math.abs(speed * timeStep)) return undefined;
  const setSpeed = (m_motorSpeed: number) => Object.assign(joint, { m_motorSpeed }); // setMotorSpeed would keep it awake
  setSpeed(way / timeStep);
  return () => {
    if (joint.getMotorSpeed() === way / timeStep) setSpeed(speed); // unless the game has set another
  };
}

// Paths.

const SLOP = 0.005; // m

/** Moves a body by velocity, so that it carries riders, and aims at the path in each step, so that it does not drift. */
class Follower {
  private time = 0;
  private next = 0; // the first keyframe that is later than that
  private offset: Vec = { x: 0, y: 0 };
  private readonly origin: planck.Vec2;
  private readonly left: planck.Vec2;

  constructor(private readonly body: planck.Body, private readonly path: BakedPath, private readonly turn: planck.Rot) {
    this.origin = body.getPosition().clone();
    this.left = body.getPosition().clone();
  }

  beforeStep(timeStep: number): void {
    const position = this.body.getPosition();
    this.origin.add(Vec2.sub(position, this.left)); // a game that moves the body takes the path along
    if (timeStep <= 0 || !this.body.isActive() || !this.body.isKinematic()) return;
    const before = this.offset;
    this.offset = this.advance(timeStep);
    const way = Rot.mulVec2(this.turn, this.offset).add(this.origin).sub(position);
    const rests = Vec2.areEqual(before, this.offset) && way.length() < SLOP;
    this.body.setLinearVelocity(way.mul(rests ? 0 : 1 / timeStep));
  }

  afterStep(): void { this.left.setVec2(this.body.getPosition()); }

  private advance(timeStep: number): Vec {
    const { keyframes, repeats } = this.path;
    const end = keyframes[keyframes.length - 1];
    this.time += timeStep;
    if (this.time >= end.time) {
      if (!repeats || end.time === 0) return end.offset;
      this.time %= end.time;
      this.next = 0;
    }
    while (keyframes[this.next].time <= this.time) this.next++;
    const from = keyframes[this.next - 1];
    const to = keyframes[this.next];
    const share = (this.time - from.time) / (to.time - from.time);
    return Vec2.combine(1, from.offset, share, Vec2.sub(to.offset, from.offset));
  }
}

// One-way platforms, one-sided chains and conveyors.

const STEEPEST_LANDING = 0.5; // the cosine of 60 degrees
const RESTING_DEPTH = 4 * SLOP;

interface Surface { baked: BakedFixture; isOneSided: boolean }
interface Side { piece: planck.Fixture; child: number }

function surfaceOf(baked: BakedFixture): Surface | undefined {
  const isOneSided = baked.shape.type === "chain" && baked.pieces.length === 1;
  return !baked.sensor && (baked.one_way || isOneSided || baked.surface_speed !== 0) ? { baked, isOneSided } : undefined;
}

class Surfaces {
  readonly byPiece = new Map<planck.Fixture, Surface>();
  // By body, not by contact: a capsule's lower end must not catch on a platform that its upper end went through.
  private readonly passages = new Map<planck.Body, Set<Surface>>();

  constructor(private readonly world: planck.World) {
    world.on("begin-contact", (contact) => this.screen(contact));
    world.on("pre-solve", (contact) => this.screen(contact));
    world.on("remove-fixture", (piece) => this.byPiece.delete(piece));
  }

  forgetFinishedPassages(): void {
    for (const [body, platforms] of this.passages) {
      for (const platform of platforms) if (!this.touches(body, platform) && !this.straddles(body, platform)) platforms.delete(platform);
      if (platforms.size === 0) this.passages.delete(body);
    }
  }

  private screen(contact: planck.Contact): void {
    const surfaceA = this.byPiece.get(contact.getFixtureA());
    const surfaceB = this.byPiece.get(contact.getFixtureB());
    if (!surfaceA && !surfaceB) return;
    const a = { piece: contact.getFixtureA(), child: contact.getChildIndexA() };
    const b = { piece: contact.getFixtureB(), child: contact.getChildIndexB() };
    contact.setTangentSpeed((surfaceA?.baked.surface_speed ?? 0) + (surfaceB?.baked.surface_speed ?? 0));
    if (surfaceA && !this.stops(contact, surfaceA, a, b)) contact.setEnabled(false);
    if (surfaceB && !this.stops(contact, surfaceB, b, a)) contact.setEnabled(false);
  }

  private stops(contact: planck.Contact, surface: Surface, own: Side, comer: Side): boolean {
    if (!surface.baked.one_way && !surface.isOneSided) return true;
    const body = comer.piece.getBody();
    if (this.passages.get(body)?.has(surface)) return false;
    const manifold = contact.getWorldManifold(null);
    if (!manifold || comer.piece.isSensor()) return true;
    const frame = own.piece.getBody().getTransform();
    const outward = Rot.mulTVec2(frame.q, manifold.normal).mul(own.piece === contact.getFixtureA() ? 1 : -1);
    if (surface.isOneSided) {
      const chain = own.piece.getShape() as planck.ChainShape;
      return Vec2.crossVec2Vec2(outward, Vec2.sub(chain.getVertex(own.child + 1), chain.getVertex(own.child))) >= 0;
    }
    if (outward.y >= STEEPEST_LANDING) return true;

    // A body that steps on from ground of the same height meets the corner sideways, and is not on its way through.
    const points = manifold.points.slice(0, manifold.pointCount).map((point) => Transform.mulTVec2(frame, point));
    const top = points.reduce((one, other) => (other.y > one.y ? other : one));
    const bounds = new planck.AABB();
    comer.piece.getShape().computeAABB(bounds, Transform.mulTXf(frame, body.getTransform()), comer.child);
    const above = { x: top.x - RESTING_DEPTH * outward.x, y: top.y + RESTING_DEPTH * (3 - outward.y) };
    const steps = bounds.lowerBound.y >= top.y - RESTING_DEPTH && !own.piece.testPoint(Transform.mulVec2(frame, above));
    if (!steps) this.passages.set(body, (this.passages.get(body) ?? new Set<Surface>()).add(surface));
    return false;
  }

  private touches(body: planck.Body, platform: Surface): boolean {
    for (let edge = body.getContactList(); edge; edge = edge.next) {
      const pieces = [edge.contact.getFixtureA(), edge.contact.getFixtureB()];
      const isSolid = edge.contact.isTouching() && !pieces.some((piece) => piece.isSensor());
      if (isSolid && pieces.some((piece) => this.byPiece.get(piece) === platform)) return true;
    }
    return false;
  }

  /** Whether the platform lies in a gap between the body's fixtures, such as between a head and feet. */
  private straddles(body: planck.Body, platform: Surface): boolean {
    const [first, ...others] = piecesOf(body).filter((piece) => !piece.isSensor()).map((piece) => {
      const bounds = new planck.AABB();
      piece.getShape().computeAABB(bounds, body.getTransform(), 0);
      return bounds.getCenter();
    });
    let found = false;
    for (const other of others.filter((center) => Vec2.distance(first, center) > SLOP)) {
      this.world.rayCast(first, other, (piece) => {
        found ||= this.byPiece.get(piece) === platform;
        return found ? 0 : 1;
      });
    }
    return found;
  }
}

"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Stage = exports.Instance = void 0;
exports.asLevel = asLevel;
exports.newWorld = newWorld;
const planck = require("planck");
function asLevel(json) {
    const level = json;
    if (level?.b2scene_baked !== 1)
        throw new Error("b2scene: this is not a baked level of version 1.");
    if (level.bit_count > 32)
        throw new Error("b2scene: planck holds only 32 category bits.");
    for (const joint of level.joints) {
        if (joint.type === "distance" && joint.min_length > 0 && joint.min_length !== joint.max_length)
            throw new Error(`b2scene: planck has no min_length, which the joint '${joint.name}' needs.`);
    }
    return level;
}
function newWorld(level) {
    const { gravity, allow_sleep, warm_starting, continuous, sub_stepping } = level.world;
    return new planck.World({
        gravity, allowSleep: allow_sleep, warmStarting: warm_starting, continuousPhysics: continuous, subStepping: sub_stepping,
    });
}
class Instance {
    constructor(stage, level) {
        this.stage = stage;
        this.level = level;
        this.bodies = new Map();
        this.joints = new Map();
    }
    body(name) { return this.bodies.get(name); }
    joint(name) { return this.joints.get(name); }
    fixture(body, name) {
        return piecesOf(this.body(body)).filter((piece) => this.stage.info(piece)?.name === name);
    }
    bodiesTagged(tag) { return this.tagged([...this.bodies.values()], tag); }
    fixturesTagged(tag) { return this.tagged([...this.bodies.values()].flatMap(piecesOf), tag); }
    jointsTagged(tag) { return this.tagged([...this.joints.values()], tag); }
    tagged(things, tag) {
        return things.filter((thing) => this.stage.info(thing)?.tags.includes(tag));
    }
}
exports.Instance = Instance;
class Stage {
    constructor(world) {
        this.world = world;
        this.listed = new Map();
        this.unlisted = [];
        this.followers = new Map();
        this.dependents = new Map();
        this.motors = new Set();
        this.doomed = [];
        this.isDestroying = false;
        this.lastGroup = -32768;
        this.surfaces = new Surfaces(world);
        world.on("remove-fixture", (piece) => this.records.delete(piece));
        world.on("remove-joint", (joint) => {
            this.forget(joint, "joints");
            this.doomed.push(...(this.dependents.get(joint) ?? []));
            this.dependents.delete(joint);
            this.motors.delete(joint);
        });
        world.on("remove-body", (body) => {
            this.forget(body, "bodies");
            this.followers.delete(body);
        });
    }
    info(thing) { return this.records.get(thing)?.baked; }
    instanceOf(thing) { return this.records.get(thing)?.instance; }
    spawn(level, position = { x: 0, y: 0 }, angle = 0) {
        if (this.world.isLocked())
            throw new Error("b2scene: spawn after the step, not in a callback.");
        const instance = new Instance(this, level);
        const frame = new planck.Transform(position, angle);
        const groups = new Map(level.own_groups.map((group) => [group, --this.lastGroup]));
        for (const baked of level.bodies)
            this.addBody(instance, baked, frame, angle, groups);
        for (const baked of level.joints)
            this.addJoint(instance, baked, frame);
        return instance;
    }
    step(timeStep, velocityIterations = 8, positionIterations = 3) {
        this.destroyDoomed();
        for (const follower of this.followers.values())
            follower.beforeStep(timeStep);
        const releases = [...this.motors].map((joint) => brake(joint, timeStep));
        this.world.step(timeStep, velocityIterations, positionIterations);
        for (const release of releases)
            release?.();
        for (const follower of this.followers.values())
            follower.afterStep();
        this.destroyDoomed();
        this.surfaces.forgetFinishedPassages();
    }
    remove(thing) {
        this.doomed.push(thing);
        if (!this.world.isLocked())
            this.destroyDoomed();
    }
    addBody(instance, baked, frame, angle, groups) {
        const body = createBody(this.world, baked, frame, angle);
        instance.bodies.set(baked.name, body);
        this.unlisted.push({ thing: body, baked, instance });
        for (const fixture of baked.fixtures) {
            const surface = surfaceOf(fixture);
            for (const piece of fixture.pieces) {
                const thing = createPiece(body, fixture, piece, groups.get(fixture.filter.group) ?? fixture.filter.group);
                this.unlisted.push({ thing, baked: fixture, instance });
                if (surface)
                    this.surfaces.byPiece.set(thing, surface);
                if (piece.type === "chain")
                    break;
            }
        }
        weigh(body, baked);
        if (baked.path)
            this.followers.set(body, new Follower(body, baked.path, frame.q));
    }
    addJoint(instance, baked, frame) {
        const [joint, ...ropes] = makeJoints(baked, this, instance, frame);
        for (const made of [joint, ...ropes])
            this.world.createJoint(made);
        instance.joints.set(baked.name, joint);
        this.unlisted.push({ thing: joint, baked, instance });
        this.dependents.set(joint, ropes);
        if ((baked.type === "revolute" || baked.type === "prismatic") && baked.motor.strength > 0)
            this.motors.add(joint);
        if (!(joint instanceof planck.GearJoint))
            return;
        for (const driver of [joint.getJoint1(), joint.getJoint2()])
            this.dependents.get(driver)?.push(joint);
    }
    get records() {
        for (let made = this.unlisted.pop(); made; made = this.unlisted.pop())
            this.listed.set(made.thing, made);
        return this.listed;
    }
    destroyDoomed() {
        if (this.isDestroying)
            return;
        this.isDestroying = true;
        for (let thing = this.doomed.pop(); thing; thing = this.doomed.pop()) {
            if (thing instanceof Instance)
                for (const body of thing.bodies.values())
                    this.doomed.push(body);
            else if (thing instanceof planck.Body)
                this.world.destroyBody(thing);
            else if (isAttached(thing))
                this.world.destroyJoint(thing);
        }
        this.isDestroying = false;
    }
    forget(thing, list) {
        const record = this.records.get(thing);
        record?.instance[list].delete(record.baked.name);
        this.records.delete(thing);
    }
}
exports.Stage = Stage;
const { Vec2, Rot, Transform } = planck;
function piecesOf(body) {
    const pieces = [];
    for (let piece = body?.getFixtureList(); piece; piece = piece.getNext())
        pieces.push(piece);
    return pieces.reverse();
}
function isAttached(joint) {
    for (let edge = joint.getBodyB().getJointList(); edge; edge = edge.next)
        if (edge.joint === joint)
            return true;
    return false;
}
function vectorsOf(points) {
    const vectors = [];
    for (let at = 0; at < points.length; at += 2)
        vectors.push({ x: points[at], y: points[at + 1] });
    return vectors;
}
function createBody(world, baked, frame, angle) {
    return world.createBody({
        type: baked.type, position: Transform.mulVec2(frame, baked.position), angle: baked.angle + angle,
        linearVelocity: Rot.mulVec2(frame.q, baked.linear_velocity), angularVelocity: baked.angular_velocity,
        linearDamping: baked.linear_damping, angularDamping: baked.angular_damping, gravityScale: baked.gravity_scale,
        fixedRotation: baked.fixed_rotation, bullet: baked.bullet, allowSleep: baked.allow_sleep, awake: baked.awake,
        active: baked.enabled,
    });
}
function shapeOf(piece, drawn) {
    if (drawn.type === "box") {
        const { size, center, angle } = drawn;
        return new planck.BoxShape(size.x / 2, size.y / 2, center.x || center.y || angle ? center : undefined, angle);
    }
    if (piece.type === "circle")
        return new planck.CircleShape(piece.center, piece.radius);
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
function createPiece(body, baked, piece, group) {
    const made = body.createFixture(shapeOf(piece, baked.shape), {
        friction: baked.friction, restitution: baked.restitution, isSensor: baked.sensor,
        filterCategoryBits: baked.filter.category, filterMaskBits: baked.filter.mask, filterGroupIndex: group,
    });
    made.setDensity(piece.density);
    return made;
}
function weigh(body, baked) {
    const { mass, center, inertia, overridden } = baked.mass_data;
    if (baked.type === "dynamic")
        body.resetMassData();
    if (overridden)
        body.setMassData({ mass, center, I: inertia > 0 ? inertia + mass * Vec2.lengthSquared(center) : 0 });
}
function makeJoints(baked, stage, instance, frame) {
    const bodyA = instance.body(baked.body_a);
    const bodyB = instance.body(baked.body_b);
    const lost = (body) => stage.info(body).angle - body.getAngle();
    const lostTurns = 2 * Math.PI * Math.round((lost(bodyB) - lost(bodyA)) / (2 * Math.PI));
    const ends = { bodyA, bodyB, collideConnected: baked.collide_connected };
    const anchored = (joint) => ({ ...ends, localAnchorA: joint.anchor_a, localAnchorB: joint.anchor_b });
    const driven = ({ limit, motor }) => ({ enableLimit: limit.enabled, enableMotor: motor.enabled, motorSpeed: motor.speed });
    const sprung = ({ spring }) => ({ frequencyHz: spring.frequency, dampingRatio: spring.damping_ratio });
    const bounded = (joint) => ({ maxForce: joint.max_force, maxTorque: joint.max_torque });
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
            if (baked.spring.frequency === 0)
                return [rope];
            const spring = new planck.DistanceJoint({ ...anchored(baked), ...sprung(baked), length: baked.length });
            return baked.max_length === undefined ? [spring] : [spring, rope];
        }
        case "wheel": {
            const { enabled, lower, upper } = baked.limit;
            const ropes = (enabled ? [lower - 1, upper + 1] : []).map((along) => new planck.RopeJoint({
                ...anchored(baked), localAnchorA: Vec2.combine(1, baked.anchor_a, along, baked.axis), maxLength: upper - lower + 1,
            }));
            const wheel = new planck.WheelJoint({
                ...anchored(baked), ...driven(baked), ...sprung(baked), localAxisA: baked.axis, maxMotorTorque: baked.motor.strength,
            });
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
            const geared = (name) => instance.joint(name);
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
function brake(joint, timeStep) {
    if (!joint.isMotorEnabled() || !joint.isLimitEnabled())
        return undefined;
    const speed = joint.getMotorSpeed();
    const place = joint instanceof planck.RevoluteJoint ? joint.getJointAngle() : joint.getJointTranslation();
    const way = (speed > 0 ? joint.getUpperLimit() : joint.getLowerLimit()) - place;
    if (way * speed < 0 || Math.abs(way) >= Math.abs(speed * timeStep))
        return undefined;
    const setSpeed = (m_motorSpeed) => Object.assign(joint, { m_motorSpeed });
    setSpeed(way / timeStep);
    return () => {
        if (joint.getMotorSpeed() === way / timeStep)
            setSpeed(speed);
    };
}
const SLOP = 0.005;
class Follower {
    constructor(body, path, turn) {
        this.body = body;
        this.path = path;
        this.turn = turn;
        this.time = 0;
        this.next = 0;
        this.offset = { x: 0, y: 0 };
        this.origin = body.getPosition().clone();
        this.left = body.getPosition().clone();
    }
    beforeStep(timeStep) {
        const position = this.body.getPosition();
        this.origin.add(Vec2.sub(position, this.left));
        if (timeStep <= 0 || !this.body.isActive() || !this.body.isKinematic())
            return;
        const before = this.offset;
        this.offset = this.advance(timeStep);
        const way = Rot.mulVec2(this.turn, this.offset).add(this.origin).sub(position);
        const rests = Vec2.areEqual(before, this.offset) && way.length() < SLOP;
        this.body.setLinearVelocity(way.mul(rests ? 0 : 1 / timeStep));
    }
    afterStep() { this.left.setVec2(this.body.getPosition()); }
    advance(timeStep) {
        const { keyframes, repeats } = this.path;
        const end = keyframes[keyframes.length - 1];
        this.time += timeStep;
        if (this.time >= end.time) {
            if (!repeats || end.time === 0)
                return end.offset;
            this.time %= end.time;
            this.next = 0;
        }
        while (keyframes[this.next].time <= this.time)
            this.next++;
        const from = keyframes[this.next - 1];
        const to = keyframes[this.next];
        const share = (this.time - from.time) / (to.time - from.time);
        return Vec2.combine(1, from.offset, share, Vec2.sub(to.offset, from.offset));
    }
}
const STEEPEST_LANDING = 0.5;
const RESTING_DEPTH = 4 * SLOP;
function surfaceOf(baked) {
    const isOneSided = baked.shape.type === "chain" && baked.pieces.length === 1;
    return !baked.sensor && (baked.one_way || isOneSided || baked.surface_speed !== 0) ? { baked, isOneSided } : undefined;
}
class Surfaces {
    constructor(world) {
        this.world = world;
        this.byPiece = new Map();
        this.passages = new Map();
        world.on("begin-contact", (contact) => this.screen(contact));
        world.on("pre-solve", (contact) => this.screen(contact));
        world.on("remove-fixture", (piece) => this.byPiece.delete(piece));
    }
    forgetFinishedPassages() {
        for (const [body, platforms] of this.passages) {
            for (const platform of platforms)
                if (!this.touches(body, platform) && !this.straddles(body, platform))
                    platforms.delete(platform);
            if (platforms.size === 0)
                this.passages.delete(body);
        }
    }
    screen(contact) {
        const surfaceA = this.byPiece.get(contact.getFixtureA());
        const surfaceB = this.byPiece.get(contact.getFixtureB());
        if (!surfaceA && !surfaceB)
            return;
        const a = { piece: contact.getFixtureA(), child: contact.getChildIndexA() };
        const b = { piece: contact.getFixtureB(), child: contact.getChildIndexB() };
        contact.setTangentSpeed((surfaceA?.baked.surface_speed ?? 0) + (surfaceB?.baked.surface_speed ?? 0));
        if (surfaceA && !this.stops(contact, surfaceA, a, b))
            contact.setEnabled(false);
        if (surfaceB && !this.stops(contact, surfaceB, b, a))
            contact.setEnabled(false);
    }
    stops(contact, surface, own, comer) {
        if (!surface.baked.one_way && !surface.isOneSided)
            return true;
        const body = comer.piece.getBody();
        if (this.passages.get(body)?.has(surface))
            return false;
        const manifold = contact.getWorldManifold(null);
        if (!manifold || comer.piece.isSensor())
            return true;
        const frame = own.piece.getBody().getTransform();
        const outward = Rot.mulTVec2(frame.q, manifold.normal).mul(own.piece === contact.getFixtureA() ? 1 : -1);
        if (surface.isOneSided) {
            const chain = own.piece.getShape();
            return Vec2.crossVec2Vec2(outward, Vec2.sub(chain.getVertex(own.child + 1), chain.getVertex(own.child))) >= 0;
        }
        if (outward.y >= STEEPEST_LANDING)
            return true;
        const points = manifold.points.slice(0, manifold.pointCount).map((point) => Transform.mulTVec2(frame, point));
        const top = points.reduce((one, other) => (other.y > one.y ? other : one));
        const bounds = new planck.AABB();
        comer.piece.getShape().computeAABB(bounds, Transform.mulTXf(frame, body.getTransform()), comer.child);
        const above = { x: top.x - RESTING_DEPTH * outward.x, y: top.y + RESTING_DEPTH * (3 - outward.y) };
        const steps = bounds.lowerBound.y >= top.y - RESTING_DEPTH && !own.piece.testPoint(Transform.mulVec2(frame, above));
        if (!steps)
            this.passages.set(body, (this.passages.get(body) ?? new Set()).add(surface));
        return false;
    }
    touches(body, platform) {
        for (let edge = body.getContactList(); edge; edge = edge.next) {
            const pieces = [edge.contact.getFixtureA(), edge.contact.getFixtureB()];
            const isSolid = edge.contact.isTouching() && !pieces.some((piece) => piece.isSensor());
            if (isSolid && pieces.some((piece) => this.byPiece.get(piece) === platform))
                return true;
        }
        return false;
    }
    straddles(body, platform) {
        const [first, ...others] = piecesOf(body).filter((piece) => !piece.isSensor()).map((piece) => {
            const bounds = new planck.AABB();
            piece.getShape().computeAABB(bounds, body.getTransform(), 0);
            return bounds.getCenter();
        });
        let found = false;
        for (const other of others.filter((center) => Vec2.distance(first, center) > SLOP)) {
            this.world.rayCast(first, other, (piece) => {
                found || (found = this.byPiece.get(piece) === platform);
                return found ? 0 : 1;
            });
        }
        return found;
    }
}

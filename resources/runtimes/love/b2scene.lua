-- The b2scene runtime for LÖVE 11. It builds the levels that `b2scene-cli bake --target lua` writes.
-- A level is in metres, and is built at love.physics.getMeter() units to each. Its y axis points up.
local physics = love.physics

---@class b2scene.Vec
---@field x number
---@field y number

---@class b2scene.Label A body, fixture, joint or image of a level. The page on baked levels has its other fields.
---@field name string
---@field tags string[]
---@field properties table<string, any>
---@field [string] any

---@class b2scene.Layer
---@field name string

---@class b2scene.Level
---@field b2scene_baked integer
---@field name string
---@field description string
---@field follow string
---@field properties table<string, any>
---@field pixels_per_meter number
---@field world table
---@field bit_count integer
---@field own_groups integer[]
---@field shared_groups integer[]
---@field layers b2scene.Layer[] from back to front
---@field images b2scene.Label[] the backdrops
---@field bodies b2scene.Label[]
---@field joints b2scene.Label[]

---@alias b2scene.Thing love.Body|love.Fixture|love.Joint
---@alias b2scene.Frame {x: number, y: number, angle: number, cos: number, sin: number, meter: number}
---@alias b2scene.Surface {baked: table, isOneSided: boolean}

local SLOP = 0.005 -- m
local RESTING_DEPTH = 4 * SLOP
local STEEPEST_LANDING = 0.5 -- the cosine of 60 degrees

-- Bodies and joints.

---A vector of the level, in the world's directions and units.
---@param frame b2scene.Frame
---@param vector b2scene.Vec
---@return number, number
local function turned(frame, vector)
  local x, y = vector.x * frame.meter, vector.y * frame.meter
  return frame.cos * x - frame.sin * y, frame.sin * x + frame.cos * y
end

---@param frame b2scene.Frame
---@param point b2scene.Vec
---@return number, number
local function placed(frame, point)
  local x, y = turned(frame, point)
  return frame.x + x, frame.y + y
end

---@param world love.World
---@param baked table
---@param frame b2scene.Frame
---@return love.Body
local function newBody(world, baked, frame)
  local x, y = placed(frame, baked.position)
  local body = physics.newBody(world, x, y, baked.type)
  if baked.angle + frame.angle ~= 0 then body:setAngle(baked.angle + frame.angle) end
  if baked.fixed_rotation then body:setFixedRotation(true) end
  if baked.linear_velocity.x ~= 0 or baked.linear_velocity.y ~= 0 then
    body:setLinearVelocity(turned(frame, baked.linear_velocity))
  end
  if baked.angular_velocity ~= 0 then body:setAngularVelocity(baked.angular_velocity) end
  if baked.linear_damping ~= 0 then body:setLinearDamping(baked.linear_damping) end
  if baked.angular_damping ~= 0 then body:setAngularDamping(baked.angular_damping) end
  if baked.gravity_scale ~= 1 then body:setGravityScale(baked.gravity_scale) end
  if baked.bullet then body:setBullet(true) end
  if not baked.allow_sleep then body:setSleepingAllowed(false) end
  if not baked.enabled then body:setActive(false) end
  return body
end

---@param piece table
---@param meter number
---@return love.Shape
local function newShape(piece, meter)
  if piece.type == "circle" then
    return physics.newCircleShape(piece.center.x * meter, piece.center.y * meter, piece.radius * meter)
  end
  if piece.type == "box" then
    local center, size = piece.center, piece.size
    return physics.newRectangleShape(center.x * meter, center.y * meter, size.x * meter, size.y * meter, piece.angle)
  end
  local points = {}
  for at, value in ipairs(piece.points) do points[at] = value * meter end
  if piece.type == "polygon" then return physics.newPolygonShape(points) end
  if piece.type == "edge" then return physics.newEdgeShape(points[1], points[2], points[3], points[4]) end
  local chain = physics.newChainShape(piece.loop, points)
  if not piece.loop then
    chain:setPreviousVertex(piece.previous.x * meter, piece.previous.y * meter)
    chain:setNextVertex(piece.next.x * meter, piece.next.y * meter)
  end
  return chain
end

---LÖVE sums a body's mass anew for each piece that is made with a density, so one of several gets its own afterwards.
---@param body love.Body
---@param baked table
---@param piece table
---@param isAlone boolean
---@param group integer
---@param meter number
---@return love.Fixture
local function newPiece(body, baked, piece, isAlone, group, meter)
  local shape = newShape(baked.shape.type == "box" and baked.shape or piece, meter)
  local fixture = physics.newFixture(body, shape, isAlone and piece.density or 0)
  if not isAlone then fixture:setDensity(piece.density) end
  local category, mask = baked.filter.category, baked.filter.mask % 0x10000
  if category ~= 1 or mask ~= 0xFFFF or group ~= 0 then fixture:setFilterData(category, mask, group) end
  if baked.friction ~= 0.2 then fixture:setFriction(baked.friction) end
  if baked.restitution ~= 0 then fixture:setRestitution(baked.restitution) end
  if baked.sensor then fixture:setSensor(true) end
  return fixture
end

---@param body love.Body
---@param data table
---@param meter number
local function overrideMass(body, data, meter)
  local x, y = data.center.x, data.center.y
  local aboutOrigin = data.inertia > 0 and data.inertia + data.mass * (x * x + y * y) or 0
  body:setMassData(x * meter, y * meter, data.mass, aboutOrigin * meter * meter)
end

---Each gives the joint, and then the ropes that stand in for limits which LÖVE lacks. `at` has its bodies `a` and `b`,
---and in the world the anchors `ax`, `ay`, `bx` and `by` and the axis `x`, `y`.
---@type table<string, fun(baked: table, at: table, meter: number): love.Joint, love.Joint?, love.Joint?>
local jointMakers = {}

function jointMakers.revolute(baked, at)
  return physics.newRevoluteJoint(at.a, at.b, at.ax, at.ay, at.bx, at.by, at.collide, baked.reference_angle)
end

function jointMakers.prismatic(baked, at)
  return physics.newPrismaticJoint(at.a, at.b, at.ax, at.ay, at.bx, at.by, at.x, at.y, at.collide, baked.reference_angle)
end

function jointMakers.distance(baked, at, meter)
  local function rope(length)
    return physics.newRopeJoint(at.a, at.b, at.ax, at.ay, at.bx, at.by, length * meter, at.collide)
  end
  local isRigid = baked.min_length == baked.max_length
  if not isRigid and baked.spring.frequency == 0 then return rope(baked.max_length or 1e9) end
  local joint = physics.newDistanceJoint(at.a, at.b, at.ax, at.ay, at.bx, at.by, at.collide)
  joint:setLength((isRigid and baked.min_length or baked.length) * meter)
  if isRigid then return joint end
  joint:setFrequency(baked.spring.frequency)
  joint:setDampingRatio(baked.spring.damping_ratio)
  return joint, baked.max_length and rope(baked.max_length)
end

function jointMakers.wheel(baked, at, meter)
  local joint = physics.newWheelJoint(at.a, at.b, at.ax, at.ay, at.bx, at.by, at.x, at.y, at.collide)
  joint:setSpringFrequency(baked.spring.frequency)
  joint:setSpringDampingRatio(baked.spring.damping_ratio)
  if not baked.limit.enabled then return joint end
  -- From 1 m beyond one end of its travel, a rope reaches just to the other.
  local lower, upper = baked.limit.lower * meter, baked.limit.upper * meter
  local function rope(along)
    local x, y = at.ax + along * at.x, at.ay + along * at.y
    return physics.newRopeJoint(at.a, at.b, x, y, at.bx, at.by, upper - lower + meter, at.collide)
  end
  return joint, rope(lower - meter), rope(upper + meter)
end

function jointMakers.weld(baked, at)
  local joint = physics.newWeldJoint(at.a, at.b, at.ax, at.ay, at.bx, at.by, at.collide, baked.reference_angle)
  joint:setFrequency(baked.spring.frequency)
  joint:setDampingRatio(baked.spring.damping_ratio)
  return joint
end

function jointMakers.pulley(baked, at)
  local x1, y1 = placed(at.frame, baked.ground_anchor_a)
  local x2, y2 = placed(at.frame, baked.ground_anchor_b)
  return physics.newPulleyJoint(at.a, at.b, x1, y1, x2, y2, at.ax, at.ay, at.bx, at.by, baked.ratio, at.collide)
end

function jointMakers.gear(baked, at)
  return physics.newGearJoint(at.joints[baked.joint1], at.joints[baked.joint2], baked.ratio, at.collide)
end

function jointMakers.friction(_, at)
  return physics.newFrictionJoint(at.a, at.b, at.ax, at.ay, at.bx, at.by, at.collide)
end

function jointMakers.motor(baked, at, meter)
  local joint = physics.newMotorJoint(at.a, at.b, baked.correction_factor, at.collide)
  joint:setLinearOffset(baked.linear_offset.x * meter, baked.linear_offset.y * meter)
  joint:setAngularOffset(baked.angular_offset)
  return joint
end

---Sets what several types of joint have.
---@param joint any
---@param baked table
---@param meter number
local function tune(joint, baked, meter)
  if baked.max_force then
    joint:setMaxForce(baked.max_force * meter)
    joint:setMaxTorque(baked.max_torque * meter * meter)
  end
  if not baked.motor then return end
  local slides = baked.type == "prismatic"
  local unit, strength = slides and meter or 1, baked.motor.strength * meter
  joint:setMotorEnabled(baked.motor.enabled)
  joint:setMotorSpeed(baked.motor.speed * unit)
  if slides then joint:setMaxMotorForce(strength) else joint:setMaxMotorTorque(strength * meter) end
  if baked.type == "wheel" then return end
  joint:setLimits(baked.limit.lower * unit, baked.limit.upper * unit)
  joint:setLimitsEnabled(baked.limit.enabled)
end

---LÖVE heeds a limit only once it is passed, so a motor near one would kick for a whole step. This slows it to just
---arrive, and gives what undoes that.
---@param joint any a hinge or a slider
---@param body love.Body a dynamic one of its two
---@param dt number
---@return function?
local function brake(joint, body, dt)
  if not (body:isAwake() and joint:isMotorEnabled() and joint:areLimitsEnabled()) then return end
  local speed, lower, upper = joint:getMotorSpeed(), joint:getLimits()
  local way = (speed > 0 and upper or lower) - (joint.getJointAngle or joint.getJointTranslation)(joint)
  if way * speed < 0 or math.abs(way) >= math.abs(speed * dt) then return end
  joint:setMotorSpeed(way / dt)
  local slowed = joint:getMotorSpeed()
  return function()
    if joint:isDestroyed() or joint:getMotorSpeed() ~= slowed then return end -- the game has set another
    local isAwake = body:isAwake()
    joint:setMotorSpeed(speed)
    for _, woken in ipairs(isAwake and {} or { joint:getBodies() }) do woken:setAwake(false) end
  end
end

-- Paths. A body moves by velocity, so that it carries riders, and aims at its path in each step, so that it does not
-- drift.

---@alias b2scene.Follower {path: table, frame: b2scene.Frame, time: number, next: integer, offset: b2scene.Vec,
---  x: number, y: number, leftX: number, leftY: number}

---@param follower b2scene.Follower
---@param dt number
---@return b2scene.Vec
local function advance(follower, dt)
  local keyframes = follower.path.keyframes
  local last = keyframes[#keyframes]
  follower.time = follower.time + dt
  if follower.time >= last.time then
    if not follower.path.repeats or last.time == 0 then return last.offset end
    follower.time, follower.next = follower.time % last.time, 1
  end
  while keyframes[follower.next].time <= follower.time do follower.next = follower.next + 1 end
  local from, to = keyframes[follower.next - 1], keyframes[follower.next]
  local share = (follower.time - from.time) / (to.time - from.time)
  local a, b = from.offset, to.offset
  return { x = a.x + (b.x - a.x) * share, y = a.y + (b.y - a.y) * share }
end

---@param body love.Body
---@param follower b2scene.Follower
---@param dt number
local function follow(body, follower, dt)
  local x, y = body:getPosition()
  -- A game that moves the body takes the path along.
  follower.x, follower.y = follower.x + x - follower.leftX, follower.y + y - follower.leftY
  if dt <= 0 or not body:isActive() or body:getType() ~= "kinematic" then return end
  local before, offset = follower.offset, advance(follower, dt)
  follower.offset = offset
  local wayX, wayY = turned(follower.frame, offset)
  wayX, wayY = wayX + follower.x - x, wayY + follower.y - y
  local rests = before.x == offset.x and before.y == offset.y and wayX ^ 2 + wayY ^ 2 < (SLOP * follower.frame.meter) ^ 2
  body:setLinearVelocity(rests and 0 or wayX / dt, rests and 0 or wayY / dt)
end

-- One-way platforms, one-sided chains and conveyors.

---Whether a body steps on from ground of the same height. It meets the corner sideways, and is not on its way through.
---@param contact love.Contact
---@param own love.Fixture
---@param comer love.Fixture
---@param child integer
---@param outward b2scene.Vec in the platform's frame
---@return boolean
local function stepsOn(contact, own, comer, child, outward)
  local platform, body = own:getBody(), comer:getBody()
  local depth = RESTING_DEPTH * physics.getMeter()
  local x1, y1, x2, y2 = contact:getPositions()
  local x, y = platform:getLocalPoint(x1, y1)
  if x2 and select(2, platform:getLocalPoint(x2, y2)) > y then x, y = platform:getLocalPoint(x2, y2) end
  local bodyX, bodyY = platform:getLocalPoint(body:getPosition())
  local _, lowest = comer:getShape():computeAABB(bodyX, bodyY, body:getAngle() - platform:getAngle(), child)
  return lowest >= y - depth
    and not own:testPoint(platform:getWorldPoint(x - depth * outward.x, y + depth * (3 - outward.y)))
end

---@param stage b2scene.Stage
---@param contact love.Contact
---@param own love.Fixture
---@param comer love.Fixture
---@param sign integer 1 if `own` is the contact's first fixture, or else -1
---@return boolean
local function stops(stage, contact, own, comer, sign)
  local surface = stage.surfaces[own]
  if not surface or not (surface.baked.one_way or surface.isOneSided) then return true end
  local body = comer:getBody()
  if stage.passages[body] and stage.passages[body][surface] then return false end
  local x, y = own:getBody():getLocalVector(contact:getNormal())
  x, y = sign * x, sign * y
  if surface.baked.one_way and y >= STEEPEST_LANDING then return true end

  local ownChild, child = contact:getChildren()
  if sign < 0 then ownChild, child = child, ownChild end
  if surface.isOneSided then
    local points, from = surface.baked.pieces[1].points, 2 * ownChild - 1
    local to = (from + 1) % #points + 1
    return x * (points[to + 1] - points[from + 1]) >= y * (points[to] - points[from])
  end
  if not stepsOn(contact, own, comer, child, { x = x, y = y }) then
    -- By body, not by contact: a capsule's lower end must not catch on a platform that its upper end went through.
    stage.passages[body] = stage.passages[body] or {}
    stage.passages[body][surface] = true
  end
  return false
end

---@param stage b2scene.Stage
---@param a love.Fixture
---@param b love.Fixture
---@param contact love.Contact
---@return boolean isSolid
local function screen(stage, a, b, contact)
  local isSolid = stops(stage, contact, a, b, 1)
  isSolid = stops(stage, contact, b, a, -1) and isSolid
  if not isSolid then contact:setEnabled(false) end
  stage.watched[contact].isSolid = isSolid
  return isSolid
end

---A preSolve callback costs a call for every contact of the world, so it is set only while one must be kept disabled.
---@param stage b2scene.Stage
---@param screens boolean
local function setCallbacks(stage, screens)
  local game = stage.game
  stage.screens = screens
  stage.world:setCallbacks(stage.onBegin, game.endContact, screens and stage.onPreSolve or game.preSolve, game.postSolve)
end

---@param stage b2scene.Stage
---@param a love.Fixture
---@param b love.Fixture
---@param contact love.Contact
local function beginContact(stage, a, b, contact)
  local first, second = stage.surfaces[a], stage.surfaces[b]
  if not first and not second then return end
  contact:setTangentSpeed((first and first.baked.surface_speed or 0) + (second and second.baked.surface_speed or 0))
  if a:isSensor() or b:isSensor() then return end
  stage.watched[contact] = { a = a, b = b, x = 0, y = 0 }
  if not screen(stage, a, b, contact) then
    if not stage.screens then setCallbacks(stage, true) end
  elseif not (first and first.baked.one_way or second and second.baked.one_way) then
    stage.watched[contact] = nil
  end
end

---Judges anew what has landed if its normal has turned, as it does when the body slides over the edge.
---@param stage b2scene.Stage
---@return boolean anyIsDisabled
local function review(stage)
  local anyIsDisabled = false
  for contact, watch in pairs(stage.watched) do
    if contact:isDestroyed() then
      stage.watched[contact] = nil
    else
      local x, y = contact:getNormal()
      if watch.isSolid and math.abs(x - watch.x) + math.abs(y - watch.y) > 0.02 then
        watch.x, watch.y = x, y
        screen(stage, watch.a, watch.b, contact)
      end
      anyIsDisabled = anyIsDisabled or not watch.isSolid
    end
  end
  return anyIsDisabled
end

---Whether the platform lies in a gap between the body's fixtures, such as between a head and feet.
---@param stage b2scene.Stage
---@param body love.Body
---@param platform b2scene.Surface
---@return boolean
local function straddles(stage, body, platform)
  local found, firstX, firstY = false, nil, nil
  for _, piece in ipairs(body:getFixtures()) do
    if not piece:isSensor() then
      local left, bottom, right, top = piece:getShape():computeAABB(body:getX(), body:getY(), body:getAngle())
      local x, y = (left + right) / 2, (bottom + top) / 2
      firstX, firstY = firstX or x, firstY or y
      if math.abs(x - firstX) + math.abs(y - firstY) > SLOP * physics.getMeter() then
        stage.world:rayCast(firstX, firstY, x, y, function(hit)
          found = found or stage.surfaces[hit] == platform
          return found and 0 or 1
        end)
      end
    end
  end
  return found
end

---@param stage b2scene.Stage
local function forgetFinishedPassages(stage)
  local before = stage.passages
  if not next(before) then return end
  stage.passages = {}
  local function keep(body, platform)
    if not (platform and before[body] and before[body][platform]) then return end
    stage.passages[body] = stage.passages[body] or {}
    stage.passages[body][platform] = true
    before[body][platform] = nil
  end
  for contact, watch in pairs(stage.watched) do
    if not contact:isDestroyed() then
      keep(watch.a:getBody(), stage.surfaces[watch.b])
      keep(watch.b:getBody(), stage.surfaces[watch.a])
    end
  end
  for body, platforms in pairs(before) do
    for platform in pairs(platforms) do
      if not body:isDestroyed() and straddles(stage, body, platform) then keep(body, platform) end
    end
  end
end

---One spawning of a level. What has been destroyed is not found.
---@class b2scene.Instance
---@field level b2scene.Level
---@field package things b2scene.Thing[] in the order of their making
---@field package labels b2scene.Label[] of those
---@field package count integer of those
---@field package names {Body: table<string, love.Body>, Joint: table<string, love.Joint>}? made on first use
---@field package stage b2scene.Stage
---@field package groups table<integer, integer>
local Instance = {}
Instance.__index = Instance

---@generic T
---@param thing T
---@return T?
local function alive(thing)
  return thing and not (thing --[[@as b2scene.Thing]]):isDestroyed() and thing or nil
end

---@param label b2scene.Label
---@return "Body"|"Fixture"|"Joint"
local function kindOf(label) return label.fixtures and "Body" or label.pieces and "Fixture" or "Joint" end

---@param instance b2scene.Instance
---@return {Body: table<string, love.Body>, Joint: table<string, love.Joint>}
local function namesOf(instance)
  if instance.names then return instance.names end
  local names = { Body = {}, Joint = {} }
  for at, label in ipairs(instance.labels) do
    if not label.pieces then names[kindOf(label)][label.name] = instance.things[at] end
  end
  instance.names = names
  return names
end

---@param instance b2scene.Instance
---@param kind "Body"|"Fixture"|"Joint"
---@param tag string
---@return any[]
local function tagged(instance, kind, tag)
  local found = {}
  for at, label in ipairs(instance.labels) do
    for _, own in ipairs(label.tags) do
      if own == tag and kindOf(label) == kind then
        found[#found + 1] = alive(instance.things[at])
        break
      end
    end
  end
  return found
end

---@param name string
---@return love.Body?
function Instance:body(name) return alive(namesOf(self).Body[name]) end

---@param name string
---@return love.Joint?
function Instance:joint(name) return alive(namesOf(self).Joint[name]) end

---All pieces of a body's fixture.
---@param body string
---@param name string
---@return love.Fixture[]
function Instance:fixture(body, name)
  local found, owner = {}, self:body(body)
  for _, piece in ipairs(owner and owner:getFixtures() or {}) do
    local info = self.stage:info(piece)
    found[#found + 1] = info and info.name == name and piece or nil
  end
  return found
end

---@param tag string
---@return love.Body[]
function Instance:bodiesTagged(tag) return tagged(self, "Body", tag) end

---@param tag string
---@return love.Joint[]
function Instance:jointsTagged(tag) return tagged(self, "Joint", tag) end

---@param tag string
---@return love.Fixture[]
function Instance:fixturesTagged(tag) return tagged(self, "Fixture", tag) end

---Spawns into a world, and steps it with one-way platforms, conveyors and paths. User data and callbacks stay the game's.
---@class b2scene.Stage
---@field world love.World
---@field package infos table<b2scene.Thing, b2scene.Label>
---@field package owners table<b2scene.Thing, b2scene.Instance>
---@field package unlisted table<b2scene.Instance, boolean> those that are not in these two yet
---@field package motors table<love.Joint, love.Body> hinges and sliders that may need braking, with a body that they move
---@field package followers table<love.Body, b2scene.Follower>
---@field package dependents table<love.Joint, love.Joint[]> gears and ropes, with the joints that they go with
---@field package surfaces table<love.Fixture, b2scene.Surface>
---@field package passages table<love.Body, table<b2scene.Surface, boolean>>
---@field package watched table<love.Contact, {a: love.Fixture, b: love.Fixture, x: number, y: number, isSolid: boolean}>
---@field package takenGroups table<integer, boolean>
---@field package lastGroup integer
---@field package doomed (b2scene.Instance|love.Body|love.Joint)[]
---@field package game table<string, function?> its callbacks, during a step
---@field package screens boolean
---@field package isBusy boolean
---@field package instances b2scene.Instance[]
---@field package swept integer the last of those that was looked at
---@field package onBegin function
---@field package onPreSolve function
local Stage = {}
Stage.__index = Stage

---Scenes count their groups down from -1, so these come from the far end.
---@param stage b2scene.Stage
---@return integer
local function takeGroup(stage)
  local count = 16384
  for _ = 1, count do
    stage.lastGroup = (stage.lastGroup + 1) % count
    local group = stage.lastGroup - 32768
    if not stage.takenGroups[group] then
      stage.takenGroups[group] = true
      return group
    end
  end
  error("b2scene: there is no group index left for another spawning.")
end

---@param instance b2scene.Instance
---@param thing b2scene.Thing
---@param label b2scene.Label
local function record(instance, thing, label)
  local at = instance.count + 1
  instance.count, instance.things[at], instance.labels[at] = at, thing, label
end

---@param instance b2scene.Instance
---@param baked table
---@param frame b2scene.Frame
---@return love.Body
local function addBody(instance, baked, frame)
  local stage = instance.stage
  local body = newBody(stage.world, baked, frame)
  record(instance, body, baked)
  local isAlone = #baked.fixtures == 1 and #baked.fixtures[1].pieces == 1
  for _, fixture in ipairs(baked.fixtures) do
    local isChain = fixture.shape.type == "chain"
    local isOneSided = isChain and #fixture.pieces == 1
    local isSpecial = not fixture.sensor and (fixture.one_way or isOneSided or fixture.surface_speed ~= 0)
    local surface = isSpecial and { baked = fixture, isOneSided = isOneSided } or nil
    local group = instance.groups[fixture.filter.group] or fixture.filter.group
    -- LÖVE's chains have two sides, so the piece for the back is not needed.
    for at = 1, isChain and 1 or #fixture.pieces do
      local piece = newPiece(body, fixture, fixture.pieces[at], isAlone, group, frame.meter)
      record(instance, piece, fixture)
      if surface then stage.surfaces[piece] = surface end
    end
  end
  if not isAlone then body:resetMassData() end
  if baked.mass_data.overridden then overrideMass(body, baked.mass_data, frame.meter) end
  if not baked.path then return body end
  local x, y = body:getPosition()
  stage.followers[body] =
    { path = baked.path, frame = frame, time = 0, next = 1, offset = { x = 0, y = 0 }, x = x, y = y, leftX = x, leftY = y }
  return body
end

---@param instance b2scene.Instance
---@param baked table
---@param frame b2scene.Frame
local function addJoint(instance, baked, frame)
  local stage, meter, names = instance.stage, frame.meter, namesOf(instance)
  local a, b = names.Body[baked.body_a], names.Body[baked.body_b]
  local at = { a = a, b = b, collide = baked.collide_connected, frame = frame, joints = names.Joint }
  if baked.anchor_a then
    at.ax, at.ay = a:getWorldPoint(baked.anchor_a.x * meter, baked.anchor_a.y * meter)
    at.bx, at.by = b:getWorldPoint(baked.anchor_b.x * meter, baked.anchor_b.y * meter)
  end
  if baked.axis then at.x, at.y = a:getWorldVector(baked.axis.x, baked.axis.y) end
  local joint, rope, otherRope = jointMakers[baked.type](baked, at, meter)
  tune(joint, baked, meter)
  record(instance, joint, baked)
  names.Joint[baked.name] = joint
  for _, dependent in ipairs({ rope, otherRope }) do stage.dependents[dependent] = { joint } end
  if baked.type == "gear" then stage.dependents[joint] = { names.Joint[baked.joint1], names.Joint[baked.joint2] } end
  if baked.reference_angle and baked.motor and baked.motor.strength > 0 then
    stage.motors[joint] = b:getType() == "dynamic" and b or a
  end
end

---Lets go of the instances that have nothing left, a few at a time.
---@param stage b2scene.Stage
local function forgetEmptyInstances(stage)
  local instances = stage.instances
  for _ = 1, math.min(#instances, 3) do
    stage.swept = stage.swept % #instances + 1
    local instance, at = instances[stage.swept], 1
    while instance.things[at] and instance.things[at]:isDestroyed() do at = at + 1 end
    if not instance.things[at] then
      for _, gone in ipairs(instance.things) do stage.infos[gone], stage.owners[gone], stage.surfaces[gone] = nil, nil, nil end
      for _, group in pairs(instance.groups) do stage.takenGroups[group] = nil end
      stage.unlisted[instance], instances[stage.swept] = nil, instances[#instances]
      instances[#instances] = nil
    end
  end
end

---Each spawning gets its own index for a group such as a ragdoll's.
---@param level b2scene.Level
---@param x number? in LÖVE's units
---@param y number?
---@param angle number?
---@return b2scene.Instance
function Stage:spawn(level, x, y, angle)
  assert(type(level) == "table" and level.b2scene_baked == 1, "b2scene: this is not a baked level of version 1.")
  assert(not self.world:isLocked(), "b2scene: spawn after the step, not in a callback.")
  angle = angle or 0
  local frame =
    { x = x or 0, y = y or 0, angle = angle, cos = math.cos(angle), sin = math.sin(angle), meter = physics.getMeter() }
  local instance = setmetatable({ level = level, stage = self, things = {}, labels = {}, count = 0, groups = {} }, Instance)
  forgetEmptyInstances(self)
  table.insert(self.instances, instance)
  self.unlisted[instance] = true
  for _, group in ipairs(level.shared_groups) do self.takenGroups[group] = true end
  for _, group in ipairs(level.own_groups) do instance.groups[group] = takeGroup(self) end
  local sleepers = {}
  for _, baked in ipairs(level.bodies) do
    local body = addBody(instance, baked, frame)
    if not baked.awake then table.insert(sleepers, body) end
  end
  for _, baked in ipairs(level.joints) do addJoint(instance, baked, frame) end
  -- Last, since setting up a joint wakes its bodies.
  for _, body in ipairs(sleepers) do body:setAwake(false) end
  return instance
end

---@param stage b2scene.Stage
---@return b2scene.Stage stage with its `infos` and `owners` complete
local function listed(stage)
  for instance in pairs(stage.unlisted) do
    for at, thing in ipairs(instance.things) do stage.infos[thing], stage.owners[thing] = instance.labels[at], instance end
    stage.unlisted[instance] = nil
  end
  return stage
end

---What the level says of a body, a fixture or a joint; nil for the game's own.
---@param thing b2scene.Thing
---@return b2scene.Label?
function Stage:info(thing) return self.infos[thing] or listed(self).infos[thing] end

---@param thing b2scene.Thing
---@return b2scene.Instance?
function Stage:instanceOf(thing) return self.owners[thing] or listed(self).owners[thing] end

---@param stage b2scene.Stage
local function destroyOrphans(stage)
  for dependent, hosts in pairs(stage.dependents) do
    if alive(dependent) and not (alive(hosts[1]) and alive(hosts[#hosts])) then dependent:destroy() end
    if not alive(dependent) then stage.dependents[dependent] = nil end
  end
end

---@param stage b2scene.Stage
local function destroyDoomed(stage)
  stage.isBusy = true -- destroying ends contacts, whose callbacks may remove more
  while #stage.doomed > 0 do
    local thing = table.remove(stage.doomed)
    if getmetatable(thing) == Instance then
      for _, body in pairs(namesOf(thing).Body) do table.insert(stage.doomed, body) end
    elseif alive(thing) then
      thing:destroy()
    end
  end
  stage.isBusy = false
  forgetEmptyInstances(stage)
end

---Takes the game's own too. In a contact callback it waits until the step or the other removal is over.
---@param thing b2scene.Instance|love.Body|love.Joint
function Stage:remove(thing)
  table.insert(self.doomed, thing)
  if not self.isBusy and not self.world:isLocked() then destroyDoomed(self) end
end

---In place of World:update. The world's callbacks hear of every contact, with isEnabled() false for a body that passes.
---@param dt number
---@param velocityIterations integer?
---@param positionIterations integer?
function Stage:step(dt, velocityIterations, positionIterations)
  destroyOrphans(self)
  for body, follower in pairs(self.followers) do
    if body:isDestroyed() then self.followers[body] = nil else follow(body, follower, dt) end
  end
  local releases = {}
  for joint, body in pairs(self.motors) do
    if joint:isDestroyed() then self.motors[joint] = nil else releases[#releases + 1] = brake(joint, body, dt) end
  end
  local game, borrows = self.game, next(self.surfaces) ~= nil
  if borrows then
    game.beginContact, game.endContact, game.preSolve, game.postSolve = self.world:getCallbacks()
    setCallbacks(self, review(self))
  end
  self.isBusy = true
  self.world:update(dt, velocityIterations or 8, positionIterations or 3)
  for _, release in ipairs(releases) do release() end
  if borrows then
    -- The game may have set others meanwhile.
    local onBegin, onEnd, onPreSolve, onPostSolve = self.world:getCallbacks()
    if onBegin == self.onBegin then onBegin = game.beginContact end
    if onPreSolve == self.onPreSolve then onPreSolve = game.preSolve end
    self.world:setCallbacks(onBegin, onEnd, onPreSolve, onPostSolve)
  end
  destroyDoomed(self)
  for body, follower in pairs(self.followers) do
    if alive(body) then follower.leftX, follower.leftY = body:getPosition() end
  end
  forgetFinishedPassages(self)
end

local b2scene = {}

---An empty world with the level's settings.
---@param level b2scene.Level
---@return love.World
function b2scene.newWorld(level)
  local meter = physics.getMeter()
  return physics.newWorld(level.world.gravity.x * meter, level.world.gravity.y * meter, level.world.allow_sleep)
end

---@param world love.World
---@return b2scene.Stage
function b2scene.newStage(world)
  local stage = setmetatable({
    world = world, infos = {}, owners = {}, unlisted = {}, motors = {}, followers = {}, dependents = {}, surfaces = {},
    passages = {}, watched = {}, takenGroups = {}, lastGroup = -1, doomed = {}, game = {}, screens = false, isBusy = false,
    instances = {}, swept = 0,
  }, Stage)
  function stage.onBegin(a, b, contact)
    beginContact(stage, a, b, contact)
    if stage.game.beginContact then stage.game.beginContact(a, b, contact) end
  end
  function stage.onPreSolve(a, b, contact)
    if stage.watched[contact] then screen(stage, a, b, contact) end
    if stage.game.preSolve then stage.game.preSolve(a, b, contact) end
  end
  return stage
end

return b2scene

-- Uses all of the runtime on yard.yaml, and then prints the verdicts of matrix.yaml's exported filters in a real world.
local b2scene, yard = require("b2scene"), require("yard")
local filters, ownFilters = require("collision"), require("yard_collision")
local physics = love.physics

local METER = 50
physics.setMeter(METER)
local stage = b2scene.newStage(b2scene.newWorld(yard))
assert(not pcall(stage.spawn, stage, {}))
assert(yard.name == 'Двор "1" ??/ ]] */')

local first, turned = stage:spawn(yard), stage:spawn(yard, 100 * METER, 0, math.pi / 2)
local ledge = stage:info(first:body("ledge"))
local values = ledge.properties
assert(values.count == 3 and values.speed == 1.5 and values.open == true and values["end"] == "a\nb")
assert(values.aim.y == -2 and values.tint.a == 64 and values.opens.body == "lift" and values.loot[2] == 2)
assert(ledge.layer == "Front" and ledge.images[1].file == "art/ledge.png" and ledge.images[1].size.x == 4)
assert(stage:info(first:fixturesTagged("slippery")[1]).material == "Ice")
assert(#first:fixture("lift", "deck") == 3)
assert(ownFilters.fixtureIsOfType(first:fixture("lift", "deck")[1], ownFilters.types.Any))
assert(first:jointsTagged("weak")[1] == first:joint("neck") and stage:instanceOf(turned:body("head")) == turned)
assert(first:body("nobody") == nil)
local function groupOf(instance, name) return instance:body(name):getFixtures()[1]:getGroupIndex() end
assert(groupOf(first, "head") == groupOf(first, "foot") and groupOf(first, "head") ~= groupOf(turned, "head"))

-- The game's own body jumps up through the ledge, and takes the doll's foot away from within a callback.
local ball = physics.newBody(stage.world, 1.5 * METER, -METER, "dynamic")
ownFilters.setupFilter(physics.newFixture(ball, physics.newCircleShape(0.2 * METER), 1), ownFilters.types.Doll)
ball:setLinearVelocity(0, 7 * METER)
local passes, solves = 0, 0
local function onBegin(a, b, contact)
  if contact:isEnabled() or (a:getBody() ~= ball and b:getBody() ~= ball) then return end
  passes = passes + 1
  stage:remove(first:body("foot"))
end
stage.world:setCallbacks(onBegin, nil, function() solves = solves + 1 end)
for _ = 1, 180 do
  stage:step(1 / 60)
  collectgarbage()
end
assert(passes == 1 and math.abs(ball:getY() / METER - 0.3) < 0.02 and stage:info(ball) == nil)
assert(math.abs(turned:joint("neck"):getMotorSpeed() - math.pi / 2) < 1e-6) -- though it was slowed at its limit
assert(solves > 60 and stage.world:getCallbacks() == onBegin)
assert(#first:bodiesTagged("doll") == 1 and first:joint("neck") == nil)
assert(math.abs(turned:body("lift"):getX() / METER - 100) + math.abs(turned:body("lift"):getY() / METER - 12) < 0.01)
stage.world:setCallbacks(nil, function() stage:remove(first) end)
stage:remove(first:body("ledge"))
stage:remove(turned)
stage:remove(first)
stage:remove(first)
stage:step(1 / 60)
assert(stage.world:getBodyCount() == 1 and stage.world:getJointCount() == 0 and first:body("ledge") == nil)

-- More spawnings than there are group indexes, whose bodies the game destroys itself.
for _ = 1, 17000 do
  stage:spawn(yard)
  for _, body in ipairs(stage.world:getBodies()) do body:destroy() end
  stage:step(1 / 60)
end

for _, a in ipairs(filters.list) do
  io.write(a.name, "\t")
  for _, b in ipairs(filters.list) do
    local world, touches = physics.newWorld(), false
    local function add(fixtureType, group)
      local piece = physics.newFixture(physics.newBody(world, 0, 0, "dynamic"), physics.newCircleShape(METER))
      piece:setGroupIndex(group)
      filters.setupFilter(piece, fixtureType)
      assert(filters.fixtureIsOfType(piece, fixtureType) and piece:getGroupIndex() == group)
    end
    add(a, 0)
    add(b, 5)
    world:setCallbacks(function(one, other) touches = filters.fixtureIsOfType(filters.matchContact(one, other, b, a), b) end)
    world:update(1 / 60)
    assert(filters.shouldCollide(a, b) == touches)
    io.write(touches and 1 or 0)
    world:destroy()
  end
  io.write("\n")
end
os.exit(0)

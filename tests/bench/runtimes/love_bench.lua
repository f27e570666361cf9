-- runtime_rows.cpp says what this prints.
local b2scene, level = require("b2scene"), require("level")
local physics = love.physics
physics.setMeter(1)

local plain = {}
for at, body in ipairs(level.bodies) do
  plain[at] = { type = body.type, x = body.position.x, y = body.position.y, size = body.fixtures[1].shape.size }
end

-- A game keeps what it makes, as the runtime does.
local function buildPlainly(world)
  local made = {}
  for at, item in ipairs(plain) do
    local shape = item.size and physics.newRectangleShape(item.size.x, item.size.y) or physics.newCircleShape(0.5)
    local body = physics.newBody(world, item.x, item.y, item.type)
    made[at] = { body, physics.newFixture(body, shape, 1) }
  end
  return made
end

local times = { {}, {}, {}, {} }
local function time(column, work, ...)
  local start = os.clock()
  work(...)
  table.insert(times[column], os.clock() - start)
end

local stage, bare
for _ = 1, 15 do
  if stage then stage.world:destroy() end
  stage = b2scene.newStage(b2scene.newWorld(level))
  collectgarbage()
  time(1, stage.spawn, stage, level)
  if bare then bare:destroy() end
  bare = b2scene.newWorld(level)
  collectgarbage()
  time(2, buildPlainly, bare)
end
for _ = 1, 200 do
  time(3, stage.step, stage, 1 / 60)
  time(4, bare.update, bare, 1 / 60)
end
assert(bare:getContactCount() >= #plain * 0.75 and stage.world:getContactCount() >= #plain * 0.75)
for _, column in ipairs(times) do
  table.sort(column)
  print(column[math.ceil(#column / 2)])
end
os.exit(0)

-- Runs a baked level for `simulate --engine love`. model/engines/engine_run.cpp describes what it prints.
-- Arguments: steps, and "trace" or "end".
local b2scene = require("b2scene")
local level = require("level")
local steps, mode = tonumber(arg[2]), arg[3]

local METER = 64 -- scaling by a power of two loses no bits
love.physics.setMeter(METER)
local stage = b2scene.newStage(b2scene.newWorld(level))
local instance = stage:spawn(level)

---@type table<table, string>
local places = {}
for index, body in ipairs(level.bodies) do
  for part, fixture in ipairs(body.fixtures) do places[fixture] = (index - 1) .. " " .. (part - 1) end
end
stage.world:setCallbacks(function(a, b) io.write("touch ", places[stage:info(a)], " ", places[stage:info(b)], "\n") end)

---@param all boolean
local function report(all)
  for index, baked in ipairs(level.bodies) do
    local body = assert(instance:body(baked.name))
    if all or baked.type ~= "static" then
      io.write(string.format("body %d %.9g %.9g %.9g %.9g %d %d\n", index - 1, body:getX() / METER, body:getY() / METER,
        body:getAngle(), body:getMass(), body:isAwake() and 1 or 0, body:isActive() and 1 or 0))
    end
  end
end

for _ = 1, steps do
  stage:step(1 / level.world.hertz, level.world.velocity_iterations, level.world.position_iterations)
  if mode == "trace" then report(false) end
  io.write("step\n")
  io.flush()
end
report(true)
io.write("done\n")
os.exit(0)

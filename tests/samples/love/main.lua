-- The platformer: run with Left and Right, jump with Up, and collect the coins.
local b2scene = require("b2scene")
local collision = require("collision")
local baked = require("level1")

local METER = 24 -- pixels
love.physics.setMeter(METER)
local stage = b2scene.newStage(b2scene.newWorld(baked))
local level = stage:spawn(baked)
stage:spawn(require("crate"), -14 * METER, 3 * METER)
local hero = assert(level:body("hero/body"))

local gold, taken = 0, {}
stage.world:setCallbacks(function(a, b)
  local _, piece = collision.matchContact(a, b, collision.types.Hero, collision.types.Coin)
  local coin = piece and piece:getBody()
  if not coin or taken[coin] then return end -- each piece of the hero may touch it before it goes
  taken[coin] = true
  gold = gold + (stage:info(coin).properties.value or 1)
  stage:remove(coin)
end)

local waiting = 0 -- seconds

---@param dt number
function love.update(dt)
  local step = 1 / baked.world.hertz
  waiting = math.min(waiting + dt, 0.25)
  while waiting >= step do
    local way = (love.keyboard.isDown("right") and 1 or 0) - (love.keyboard.isDown("left") and 1 or 0)
    if way ~= 0 then hero:setLinearVelocity(6 * way * METER, select(2, hero:getLinearVelocity())) end
    stage:step(step)
    waiting = waiting - step
  end
end

---@param key string
function love.keypressed(key)
  local x, y = hero:getLinearVelocity()
  if key == "up" and math.abs(y) < 0.1 * METER then hero:setLinearVelocity(x, 12 * METER) end
end

function love.draw()
  love.graphics.print(gold .. " gold, " .. #level:bodiesTagged("coin") .. " coins left", 12, 12)
  love.graphics.translate(love.graphics.getWidth() / 2, love.graphics.getHeight() * 0.8)
  love.graphics.scale(1, -1) -- the level's y axis points up
  for _, body in ipairs(stage.world:getBodies()) do
    for _, piece in ipairs(body:getFixtures()) do
      local shape, mode = piece:getShape(), piece:isSensor() and "line" or "fill"
      if shape:getType() == "circle" then
        local x, y = body:getWorldPoint(shape:getPoint())
        love.graphics.circle(mode, x, y, shape:getRadius())
      elseif shape:getType() == "polygon" then
        love.graphics.polygon(mode, body:getWorldPoints(shape:getPoints()))
      else
        love.graphics.line(body:getWorldPoints(shape:getPoints()))
      end
    end
  end
end

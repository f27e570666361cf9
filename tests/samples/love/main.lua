-- The platformer's three levels. Run with Left and Right, jump with Up, and begin a level anew with R.
-- The scenes' controls and rules are not baked, so this file does their work.
local b2scene = require("b2scene")
local collision = require("collision")
local art = require("art")

local RUN, JUMP = 6, 12 -- m/s
local types = collision.types
love.physics.setMeter(1) -- LÖVE's units are then the level's metres

local levelName, baked, stage, level, hero
local touches = {} ---@type love.Fixture[][] those that began in this step
local gold, goldAtStart = 0, 0
local isRunning, wantsJump, hasWon, facesLeft = false, false, false, false

---@param name string of a baked level
local function enter(name)
  if stage then stage.world:destroy() end
  levelName, baked, goldAtStart, hasWon = name, require(name), gold, false
  stage = b2scene.newStage(b2scene.newWorld(baked))
  level = stage:spawn(baked)
  hero = assert(level:body("hero/body"))
  stage.world:setCallbacks(function(a, b) table.insert(touches, { a, b }) end)
end

---@return love.Body? ground what the hero stands on
local function footing()
  for _, contact in ipairs(hero:getContacts()) do
    local a, b = contact:getFixtures()
    local other, up = a, select(2, contact:getNormal())
    if a:getBody() == hero then other, up = b, -up end
    if contact:isTouching() and contact:isEnabled() and not other:isSensor() and up >= 0.5 then return other:getBody() end
  end
  return nil
end

local function steer()
  local way = (love.keyboard.isDown("right") and 1 or 0) - (love.keyboard.isDown("left") and 1 or 0)
  local ground = footing()
  local x, y = hero:getLinearVelocity()
  if way ~= 0 then
    x, facesLeft = way * RUN, way < 0
  elseif isRunning then
    x = ground and ground:getLinearVelocity() or 0 -- it stops with a lift that it rides
  end
  hero:setLinearVelocity(x, wantsJump and ground and JUMP or y)
  isRunning, wantsJump = way ~= 0, false
end

---The matrix lets only the hero touch coins, spikes and exits, and only the hero and crates touch switches.
---@param piece love.Fixture one side of a touch
local function obeyRules(piece)
  if piece:isDestroyed() then return end -- an earlier touch of this step has removed it
  local body = piece:getBody()
  if collision.fixtureIsOfType(piece, types.Coin) then
    gold = gold + stage:info(body).properties.value
    stage:remove(body)
  elseif collision.fixtureIsOfType(piece, types.Spikes) then
    local start = stage:info(hero).position
    hero:setPosition(start.x, start.y)
    hero:setLinearVelocity(0, 0)
  elseif collision.fixtureIsOfType(piece, types.Switch) then
    stage:remove(level:body(stage:info(body).properties.opens.body))
    stage:remove(body)
  elseif collision.fixtureIsOfType(piece, types.Exit) then
    local following = baked.properties.next_level
    if following then enter((following:gsub("%.yaml$", ""))) else hasWon = true end
  end
end

---@param arguments string[] may name the level to begin with, as in `love . level3`
function love.load(arguments)
  love.window.setTitle("Platformer")
  love.window.setMode(960, 576)
  love.graphics.setFont(love.graphics.newFont(20))
  if arguments[1] then enter(arguments[1]) end
end

local waiting = 0 -- seconds

---@param dt number
function love.update(dt)
  local step = 1 / baked.world.hertz
  waiting = math.min(waiting + dt, 0.25)
  while waiting >= step do
    steer()
    touches = {}
    stage:step(step)
    for _, touch in ipairs(touches) do
      obeyRules(touch[1])
      obeyRules(touch[2])
    end
    waiting = waiting - step
  end
end

---@param key string
function love.keypressed(key)
  if key == "up" then wantsJump = true end
  if key == "r" then
    gold = goldAtStart
    enter(levelName)
  end
end

function love.draw()
  art.draw(level, hero, { isStill = not isRunning, isMirrored = facesLeft })
  local score = gold .. " gold, " .. #level:bodiesTagged("coin") .. " coins left"
  love.graphics.print(hasWon and "You made it, with " .. gold .. " gold!" or score, 16, 12)
end

enter("level1")

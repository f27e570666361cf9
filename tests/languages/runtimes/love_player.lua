-- Plays the sample, as game.lua, in its real window: love . level1 120 Right:0-120 Up:40-45
-- It stops after those steps, or once the next level begins, and prints the text that the game then draws.
require("game")

function love.run()
  local words = { unpack(arg, 2) }
  local following = words[1]:gsub("%d", function(digit) return digit + 1 end)
  local step = 0
  local function isDown(key, at)
    for name, from, to in table.concat(words, " "):lower():gmatch("(%a+):(%d+)-(%d+)") do
      if name == key and at >= tonumber(from) and at < tonumber(to) then return true end
    end
    return false
  end
  love.keyboard.isDown = function(key) return isDown(key, step) end -- luacheck: ignore 122
  love.graphics.print = function(text) print(text) end -- luacheck: ignore 122

  love.load(words)
  while step < tonumber(words[2]) and not package.loaded[following] do
    if isDown("up", step) and not isDown("up", step - 1) then love.keypressed("up") end
    love.update(1 / 60)
    step = step + 1
  end
  love.draw()
  os.exit(0)
end

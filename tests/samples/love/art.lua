-- Draws a baked level's images, as the page on baked levels describes them.
local graphics = love.graphics

local FOLDER = "levels/" -- the matrix's, from which the paths of images start
local ZOOM = 48 -- pixels for a metre
local FRAME_RATE = 8

---@alias art.Pose {isStill: boolean?, isMirrored: boolean?}

local pictures, maps = {}, {}
local quad = graphics.newQuad(0, 0, 1, 1, 1, 1)

---@param file string
---@param isSmooth boolean
---@return love.Image
local function pictureOf(file, isSmooth)
  pictures[file] = pictures[file] or graphics.newImage(FOLDER .. file)
  pictures[file]:setFilter(isSmooth and "linear" or "nearest")
  return pictures[file]
end

---Reads only what level3.tmx uses: CSV layers, and one tileset of square tiles without flips or margins.
---For any other map, take a library for Tiled.
---@param file string
---@return table<string, love.SpriteBatch> layers by name, each in the unit square
local function readMap(file)
  local map = love.filesystem.read(FOLDER .. file)
  local tileset = love.filesystem.read(FOLDER .. map:match('<tileset.- source="(.-)"'))
  local sheet = pictureOf(tileset:match('<image source="(.-)"'), false)
  local side, columns = tileset:match('tilewidth="(%d+)".- columns="(%d+)"')
  local layers = {}
  for name, width, height, cells in map:gmatch('<layer.- name="(.-)" width="(%d+)" height="(%d+)".-"csv">(.-)</data>') do
    local batch, at = graphics.newSpriteBatch(sheet), 0
    for id in cells:gmatch("%d+") do
      if id ~= "0" then
        quad:setViewport((id - 1) % columns * side, math.floor((id - 1) / columns) * side, side, side, sheet:getDimensions())
        batch:add(quad, at % width / width, math.floor(at / width) / height, 0, 1 / side / width, 1 / side / height)
      end
      at = at + 1
    end
    layers[name] = batch
  end
  return layers
end

---From its top left corner, with y pointing down.
---@param image table
---@param pose art.Pose
local function drawPicture(image, pose)
  local picture, size, tile = pictureOf(image.file, image.smooth), image.size, image.repeat_size or image.size
  local source = image.source or { x = 0, y = 0, width = picture:getWidth(), height = picture:getHeight() }
  -- `frames` is this game's own property: so many lie side by side in the sheet.
  local frame = pose.isStill and 0 or math.floor(love.timer.getTime() * FRAME_RATE) % (image.properties.frames or 1)
  for y = 0, size.y - 0.001, tile.y do
    for x = 0, size.x - 0.001, tile.x do
      local width, height = math.min(1, (size.x - x) / tile.x) * source.width, math.min(1, (size.y - y) / tile.y) * source.height
      quad:setViewport(source.x + frame * source.width, source.y, width, height, picture:getDimensions())
      graphics.draw(picture, quad, x, y, 0, tile.x / source.width, tile.y / source.height)
    end
  end
end

---@param metres number
---@return number metres on a whole pixel, so that no sprite shows a line of its neighbour in the sheet
local function snapped(metres) return math.floor(metres * ZOOM + 0.5) / ZOOM end

---@param image table
---@param body love.Body? nil for a backdrop
---@param pose art.Pose
local function drawImage(image, body, pose)
  graphics.push()
  if body then
    graphics.translate(snapped(body:getX()), snapped(body:getY()))
    graphics.rotate(body:getAngle())
    graphics.scale(pose.isMirrored and -1 or 1, 1)
  end
  graphics.translate(image.center.x, image.center.y)
  graphics.rotate(image.angle)
  graphics.scale(image.flip and -1 or 1, -1)
  graphics.translate(-image.size.x / 2, -image.size.y / 2)
  graphics.setColor(image.tint.r / 255, image.tint.g / 255, image.tint.b / 255, image.tint.a / 255 * image.opacity)
  if image.map_layer then
    maps[image.file] = maps[image.file] or readMap(image.file)
    graphics.draw(maps[image.file][image.map_layer], 0, 0, 0, image.size.x, image.size.y)
  else
    drawPicture(image, pose)
  end
  graphics.pop()
end

---Centres the view on the hero, as far as the sky reaches.
---@param hero love.Body
---@param sky table an image
local function lookAt(hero, sky)
  local width, height = graphics.getDimensions()
  local function within(wanted, middle, play) return snapped(math.max(middle - play, math.min(wanted, middle + play))) end
  graphics.translate(width / 2, height / 2)
  graphics.scale(ZOOM, -ZOOM) -- the level's y axis points up
  graphics.translate(-within(hero:getX(), sky.center.x, (sky.size.x - width / ZOOM) / 2),
    -within(hero:getY() + 1, sky.center.y, (sky.size.y - height / ZOOM) / 2))
end

local art = {}

---@param level b2scene.Instance
---@param hero love.Body
---@param pose art.Pose the hero's
function art.draw(level, hero, pose)
  local baked = level.level
  local depths, items = {}, {}
  for depth, layer in ipairs(baked.layers) do depths[layer.name] = depth end
  local function add(images, body)
    for _, image in ipairs(images) do
      table.insert(items, { image = image, body = body, depth = depths[image.layer] or math.huge, at = #items })
    end
  end
  add(baked.images)
  for _, info in ipairs(baked.bodies) do
    local body = level:body(info.name) -- nil once it is removed
    if body then add(info.images, body) end
  end
  table.sort(items, function(a, b)
    if a.depth ~= b.depth then return a.depth < b.depth end
    if a.image.order ~= b.image.order then return a.image.order < b.image.order end
    return a.at < b.at
  end)

  graphics.push("all")
  lookAt(hero, items[1].image) -- the sky is behind all else
  for _, item in ipairs(items) do drawImage(item.image, item.body, item.body == hero and pose or {}) end
  graphics.pop()
end

return art

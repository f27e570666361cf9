---@param settings table
function love.conf(settings)
  for name in pairs(settings.modules) do settings.modules[name] = name == "physics" end
end

---@param message any
function love.errorhandler(message)
  io.stderr:write(tostring(message), "\n")
  os.exit(1)
end

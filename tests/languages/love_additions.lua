---@meta
-- What LÖVE 11 has, and the definitions that come with lua-language-server lack or get wrong.

---@class love.Contact
---@field isDestroyed fun(self: love.Contact): boolean
---@field setTangentSpeed fun(self: love.Contact, speed: number)

---@class love.World
---@field setCallbacks fun(self: love.World, begin: function?, finish: function?, preSolve: function?, postSolve: function?)

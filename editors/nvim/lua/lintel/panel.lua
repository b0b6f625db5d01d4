-- A live list whose rows carry the server's actions.
local server = require("lintel.server")
local window = require("lintel.window")

local M = {}

---@class lintel.Item
---@field id string
---@field actions lsp.Command[]

---@class lintel.Row
---@field line lintel.Line
---@field item? lintel.Item

---@class lintel.Panel
---@field name string
---@field method string the request that fills it
---@field topics string[] those after which it is filled again
---@field rows fun(result: any): lintel.Row[]
---@field keys table<string, string|fun(item: any)> a command among the item's actions, or a function
---@field hint string

---Does one of an item's actions, if the server offers it now.
---@param client vim.lsp.Client
---@param item lintel.Item
---@param command string
---@return boolean offered
function M.act(client, item, command)
  for _, action in ipairs(item.actions) do
    if action.command == command then
      server.act(client, action)
      return true
    end
  end
  vim.notify(("Lintel: that cannot be done with %s now"):format(item.id), vim.log.levels.WARN)
  return false
end

---@param client vim.lsp.Client
---@param item lintel.Item
local function offer(client, item)
  local function title(action)
    return action.title
  end
  vim.ui.select(item.actions, { prompt = item.id, format_item = title }, function(action)
    if action then
      server.act(client, action)
    end
  end)
end

---@param client vim.lsp.Client
---@param panel lintel.Panel
function M.open(client, panel)
  local buffer = window.scratch(client, panel.name:lower())
  local shown = window.open_below(buffer, 12, panel.name, "<CR> more  " .. panel.hint .. "  q close")
  vim.wo[shown][0].wrap = false
  window.set_text(buffer, { "Indexing…" })
  local rows = {} ---@type lintel.Row[]

  local keys = vim.tbl_extend("keep", panel.keys, {
    ["<CR>"] = function(item)
      offer(client, item)
    end,
  })
  for key, action in pairs(keys) do
    window.map(buffer, key, type(action) == "string" and action or "Lintel", function()
      local item = (rows[vim.fn.line(".")] or {}).item
      if item and type(action) == "string" then
        M.act(client, item, action)
      elseif item then
        action(item)
      end
    end)
  end

  local function is_open()
    return vim.api.nvim_buf_is_valid(buffer)
  end
  ---Keeps the cursor on its item, so that a key never lands on one that has just moved there.
  local function fill(result)
    local at = vim.fn.bufwinid(buffer)
    local current = at ~= -1 and (rows[vim.fn.line(".", at)] or {}).item or nil
    rows = panel.rows(result)
    window.paint(
      buffer,
      vim.tbl_map(function(row)
        return row.line
      end, rows)
    )
    local function is_current(row)
      return current ~= nil and row ~= nil and row.item ~= nil and row.item.id == current.id
    end
    if current and not is_current(rows[vim.fn.line(".", at)]) then
      for number, row in ipairs(rows) do
        if is_current(row) then
          return vim.api.nvim_win_set_cursor(at, { number, 0 })
        end
      end
    end
  end
  server.follow(client, panel.topics, is_open, function(done)
    server.request(client, panel.method, nil, function(result)
      if result and is_open() then
        fill(result)
      end
      done()
    end)
  end)
end

return M

-- The tree of modules.
local M = {}

---@class lintel.Module: lintel.Item
---@field name string
---@field description string
---@field design string
---@field designUri? string
---@field codeUri? string
---@field findings integer
---@field children lintel.Module[]
---@field depth? integer set by flatten

---@param modules lintel.Module[]
---@param depth? integer
---@param into? lintel.Module[]
---@return lintel.Module[]
local function flatten(modules, depth, into)
  depth, into = depth or 0, into or {}
  for _, module in ipairs(modules) do
    module.depth = depth
    table.insert(into, module)
    flatten(module.children, depth + 1, into)
  end
  return into
end

---@param module lintel.Module
---@return string
local function highlight(module)
  if module.findings > 0 then
    return "DiagnosticError"
  end
  return ({ none = "Comment", approved = "DiagnosticOk" })[module.design] or "DiagnosticWarn"
end

---@param result { modules: lintel.Module[] }
---@return lintel.Row[]
local function rows(result)
  local list = vim.tbl_map(function(module)
    local name = { ("  "):rep(module.depth) .. module.name, "Directory" }
    return { item = module, line = { name, { "  " .. module.description, highlight(module) } } }
  end, flatten(result.modules))
  return #list > 0 and list or { { line = { { "No modules yet. :Lintel plan drafts some.", "Comment" } } } }
end

---@param module lintel.Module
local function open_code(module)
  local uri = module.codeUri or module.designUri
  if uri then
    require("lintel.window").leave_panel()
    vim.cmd.edit(vim.fn.fnameescape(vim.uri_to_fname(uri)))
  end
end

---@param client vim.lsp.Client
function M.open(client)
  require("lintel.panel").open(client, {
    name = "Modules",
    method = "lintel/modules",
    topics = { "code", "runs" },
    rows = rows,
    hint = "o code  D design",
    keys = { o = open_code, D = "lintel.openDesign" },
  })
end

---@return lintel.Module[]
function M.list()
  local result = require("lintel.server").request_now("lintel/modules")
  return flatten(result and result.modules or {})
end

---Lets the user pick among the actions that modules offer under one command.
---@param client vim.lsp.Client
---@param command string
---@param none string said if there is no such action
function M.pick(client, command, none)
  local server = require("lintel.server")
  server.request(client, "lintel/modules", nil, function(result)
    local actions = {}
    for _, module in ipairs(flatten(result and result.modules or {})) do
      vim.list_extend(
        actions,
        vim.tbl_filter(function(action)
          return action.command == command
        end, module.actions)
      )
    end
    if #actions == 0 then
      return vim.notify("Lintel: " .. none)
    end
    local function title(action)
      return action.title
    end
    vim.ui.select(actions, { prompt = "Which module?", format_item = title }, function(action)
      if action then
        server.act(client, action)
      end
    end)
  end)
end

return M

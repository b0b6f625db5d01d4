-- Ripple in the quickfix list, and the tests that it reaches.
local server = require("lintel.server")

local M = {}

---@param client vim.lsp.Client
---@param place { location: lsp.Location }
---@param text string
---@param type? string
---@return vim.quickfix.entry
local function entry(client, place, text, type)
  local item = { filename = vim.uri_to_fname(place.location.uri), lnum = place.location.range.start.line + 1 }
  if place.location.range.start.character > 0 then -- only its file's text can turn that into bytes
    item.col = vim.lsp.util.locations_to_items({ place.location }, client.offset_encoding)[1].col
  end
  item.text, item.type = text, type
  return item
end

---@param client vim.lsp.Client
---@param ripple table
---@return vim.quickfix.entry[]
local function entries(client, ripple)
  local list = {}
  for _, change in ipairs(ripple.changes) do
    table.insert(list, entry(client, change, change.symbol .. ": " .. change.description))
    for _, use in ipairs(change.uses) do
      local text = use.message or vim.trim(("uses %s %s"):format(change.symbol, use.description))
      table.insert(list, entry(client, use, text, ({ broken = "W", review = "I" })[use.state]))
    end
  end
  for _, reached in ipairs(ripple.indirect) do
    table.insert(list, entry(client, reached, "reached through " .. reached.description))
  end
  for _, test in ipairs(ripple.tests) do
    table.insert(list, entry(client, test, vim.trim("affected test " .. test.name)))
  end
  for _, skipped in ipairs(ripple.skipped) do
    table.insert(list, { text = "not covered: " .. skipped })
  end
  return list
end

---@param ripple table
---@return string
local function title(ripple)
  local modules = vim.tbl_map(function(module)
    return module.stability == "critical" and module.id .. " (critical)" or module.id
  end, ripple.modules)
  return "Lintel ripple: " .. ripple.summary .. (#modules > 0 and "; reaches " .. table.concat(modules, ", ") or "")
end

---Makes a new quickfix list, and keeps it up to date for as long as it is the current one.
---@param client vim.lsp.Client
---@param target? string
function M.open(client, target)
  vim.fn.setqflist({}, " ", { title = "Lintel ripple" })
  local id, shown = vim.fn.getqflist({ id = 0 }).id, nil
  local function is_current()
    return vim.fn.getqflist({ id = 0 }).id == id
  end
  server.follow(client, { "code" }, is_current, function(done)
    server.request(client, "lintel/ripple", { target = target }, function(ripple)
      if not ripple then
        id = -1
      elseif not vim.deep_equal(ripple, shown) then
        local items, index = entries(client, ripple), vim.fn.getqflist({ id = id, idx = 0 }).idx
        vim.fn.setqflist(
          {},
          "r",
          { id = id, title = title(ripple), items = items, idx = math.max(1, math.min(index, #items)) }
        )
        if not shown and #items > 0 then
          vim.cmd("botright copen")
        elseif not shown then
          vim.notify(title(ripple))
        end
        shown = ripple
      end
      done()
    end)
  end)
end

---@param run { command: string[], cwd: string }
local function run_in_terminal(run)
  if vim.fn.executable(run.command[1]) == 0 then
    return server.complain(("%s is not on your PATH"):format(run.command[1]))
  end
  vim.cmd("botright 15new")
  vim.fn.jobstart(run.command, { cwd = run.cwd, term = true })
end

---Runs an affected test, after asking which if there are several.
---@param client vim.lsp.Client
---@param target? string
function M.test(client, target)
  server.request(client, "lintel/ripple", { target = target }, function(ripple)
    if not ripple then
      return
    end
    local tests = vim.tbl_filter(function(test)
      return test.run ~= nil
    end, ripple.tests)
    if #tests == 1 then
      return run_in_terminal(tests[1].run)
    elseif #tests == 0 then
      local why = #ripple.tests > 0 and "no command is known, or allowed, for these tests" or "no test is affected"
      return vim.notify("Lintel: " .. why)
    end
    local function label(test)
      return test.file .. " " .. test.name
    end
    vim.ui.select(tests, { prompt = "Run which test?", format_item = label }, function(test)
      if test then
        run_in_terminal(test.run)
      end
    end)
  end)
end

return M

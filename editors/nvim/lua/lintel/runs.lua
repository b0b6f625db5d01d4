-- The list of runs.
local M = {}

---@class lintel.Run: lintel.Item
---@field title string
---@field description string
---@field state string
---@field agent string
---@field notes string[]

local highlights = {
  running = "DiagnosticInfo",
  asking = "DiagnosticWarn",
  paused = "DiagnosticWarn",
  ready = "DiagnosticOk",
  failed = "DiagnosticError",
}

---@param result { runs: lintel.Run[] }
---@return lintel.Row[]
local function rows(result)
  local list = {}
  for _, run in ipairs(result.runs) do
    local state = { run.description, highlights[run.state] or "Comment" }
    local line = { { run.id, "Identifier" }, { "  " .. run.title .. "  " }, state, { "  " .. run.agent, "Comment" } }
    table.insert(list, { item = run, line = line })
    for _, note in ipairs(highlights[run.state] and run.notes or {}) do
      table.insert(list, { item = run, line = { { "          " .. note, "Comment" } } })
    end
  end
  return #list > 0 and list
    or { { line = { { "No runs yet. :Lintel plan, generate, change or fix starts one.", "Comment" } } } }
end

---@param client vim.lsp.Client
function M.open(client)
  require("lintel.panel").open(client, {
    name = "Runs",
    method = "lintel/runs",
    topics = { "runs", "code" }, -- a paused run's actions follow its designs
    rows = rows,
    hint = "L log  D diff  A apply  X discard  S stop  R resume",
    keys = {
      L = "lintel.showRunLog",
      D = "lintel.showRunDiff",
      A = "lintel.applyRun",
      X = "lintel.discardRun",
      S = "lintel.cancelRun",
      R = "lintel.resumeRun",
    },
  })
end

---@return string[]
function M.ids()
  local result = require("lintel.server").request_now("lintel/runs")
  return vim.tbl_map(function(run)
    return run.id
  end, result and result.runs or {})
end

return M

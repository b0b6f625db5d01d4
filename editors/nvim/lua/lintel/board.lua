-- Autopilot's board, and the words after :Lintel autopilot.
local server = require("lintel.server")

local M = {}

---@class lintel.Task: lintel.Item
---@field title string
---@field status string
---@field description string
---@field reason? string

---@class lintel.Board
---@field state string
---@field summary string
---@field notes string[]
---@field questions { id: string, text: string, actions: lsp.Command[] }[]
---@field tasks lintel.Task[]
---@field actions lsp.Command[]

-- By the board's state, and by a task's status.
local highlights = {
  running = "DiagnosticInfo",
  in_progress = "DiagnosticInfo",
  testing = "DiagnosticInfo",
  asking = "DiagnosticWarn",
  stopped = "DiagnosticWarn",
  blocked = "DiagnosticWarn",
  bug = "DiagnosticError",
  regression = "DiagnosticError",
  completed = "DiagnosticOk",
}

---@param text string
---@return string
local function first_line(text)
  return text:match("[^\n]*")
end

---@param board lintel.Board
---@return lintel.Row[]
local function rows(board)
  if board.state == "none" then
    return { { line = { { "No plan yet. :Lintel autopilot setup drafts one for a goal.", "Comment" } } } }
  end
  local list = {}
  ---Every row also has the board's actions, so that their keys work wherever the cursor is.
  local function add(item, line)
    local actions = vim.list_extend(vim.list_slice(item.actions), board.actions)
    table.insert(list, { item = { id = item.id, actions = actions }, line = line })
  end
  local whole = { id = "autopilot", actions = {} }
  add(whole, { { board.summary, highlights[board.state] or "Title" } })
  for _, note in ipairs(board.notes) do
    add(whole, { { "  " .. first_line(note), "Comment" } })
  end
  for _, question in ipairs(board.questions) do
    add(question, { { "Asks: ", "DiagnosticWarn" }, { first_line(question.text) } })
  end
  for _, task in ipairs(board.tasks) do
    local status = { task.description, highlights[task.status] or "Comment" }
    add(task, { { task.id, "Identifier" }, { "  " .. task.title .. "  " }, status })
    if task.reason then
      add(task, { { "      " .. first_line(task.reason), "Comment" } })
    end
  end
  return list
end

---@param client vim.lsp.Client
local function open(client)
  require("lintel.panel").open(client, {
    name = "Autopilot",
    method = "lintel/board",
    topics = { "autopilot" },
    rows = rows,
    hint = "o plan  R start  S pause  T run task  A answer  L log",
    keys = {
      o = "lintel.openPlan",
      R = "lintel.startAutopilot",
      S = "lintel.pauseAutopilot",
      T = "lintel.runTask",
      A = "lintel.answerAutopilot",
      L = "lintel.showRunLog",
    },
  })
end

---@param command string
---@return fun(client: vim.lsp.Client)
local function execute(command)
  return function(client)
    server.execute(client, command)
  end
end

---@type table<string, fun(client: vim.lsp.Client, argument: string?)>
local verbs = {
  status = open,
  plan = execute("lintel.openPlan"),
  start = execute("lintel.startAutopilot"),
  resume = execute("lintel.startAutopilot"),
  pause = execute("lintel.pauseAutopilot"),
  answer = execute("lintel.answerAutopilot"),
  setup = function(client, goal)
    server.execute_on_text(client, "lintel.setUpAutopilot", "What is the goal? ", goal)
  end,
  adopt = function(client, goal)
    server.execute_on_text(client, "lintel.adoptAutopilot", "What is the goal for this code? ", goal)
  end,
  run = function(client, task)
    if not task then
      return server.complain("name the task, as in :Lintel autopilot run F001")
    end
    server.execute(client, "lintel.runTask", { task = task })
  end,
}

---@return string[]
local function names()
  local list = vim.tbl_keys(verbs)
  table.sort(list)
  return list
end

---@param client vim.lsp.Client
---@param words? string
function M.run(client, words)
  local verb, argument = (words or "status"):match("^(%S*)%s*(.*)$")
  if not verbs[verb] then
    return server.complain(("autopilot has no %q; try one of %s"):format(verb, table.concat(names(), ", ")))
  end
  verbs[verb](client, argument ~= "" and argument or nil)
end

---@param _ string the word being completed
---@param line string the command line up to the cursor
---@return string[]
function M.complete(_, line)
  local verb = line:match("autopilot%s+(%S+)%s")
  if verb ~= "run" then
    return verb and {} or names()
  end
  local board = server.request_now("lintel/board")
  return vim.tbl_map(function(task)
    return (task.id:gsub(" ", "")) -- one word, which the server takes too
  end, board and board.tasks or {})
end

return M

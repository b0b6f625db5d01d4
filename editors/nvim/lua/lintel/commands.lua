-- The subcommands of :Lintel.
local modules = require("lintel.modules")
local server = require("lintel.server")

local M = {}

---@class lintel.Subcommand
---@field run fun(client: vim.lsp.Client, argument: string?)
---@field complete? fun(lead: string, line: string): string[]

---@param lead string
---@return string[]
local function files(lead)
  return vim.fn.getcompletion(lead, "file")
end

---Turns FILE, %, or either with :SYMBOL, from the working folder into a target from the project's root.
---@param client vim.lsp.Client
---@param argument? string
---@return string?
local function target_of(client, argument)
  if not argument then
    return nil
  end
  local file, rest = argument:match("^(.-)(:[^/\\]*)$")
  file = file or argument
  local path = file == "%" and vim.api.nvim_buf_get_name(0) or vim.fs.abspath(file)
  local inside = (file == "%" or vim.uv.fs_stat(path)) and vim.fs.relpath(client.root_dir, path)
  return (inside or file) .. (rest or "")
end

---@param run fun(client: vim.lsp.Client, target: string?)
---@return lintel.Subcommand
local function on_target(run)
  return {
    complete = files,
    run = function(client, argument)
      run(client, target_of(client, argument))
    end,
  }
end

---@param command string
---@return lintel.Subcommand
local function command_on_target(command)
  return on_target(function(client, target)
    server.execute(client, command, { target = target })
  end)
end

---@param command string
---@return lintel.Subcommand
local function on_run(command)
  return {
    complete = function()
      return vim.list_extend({ "last" }, require("lintel.runs").ids())
    end,
    run = function(client, argument)
      server.execute(client, command, { run = argument or "last" })
    end,
  }
end

---@param command string
---@param none string said if no module offers the command
---@param flags? table<string, string> other commands, by the word that stands in for a module
---@return lintel.Subcommand
local function on_module(command, none, flags)
  flags = flags or {}
  return {
    complete = function()
      local words = vim.tbl_keys(flags)
      for _, module in ipairs(modules.list()) do
        if (module.design == "none") == (command == "lintel.createDesign") then
          table.insert(words, module.id)
        end
      end
      table.sort(words)
      return words
    end,
    run = function(client, argument)
      if not argument then
        modules.pick(client, command, none)
      elseif flags[argument] then
        server.execute(client, flags[argument])
      else
        server.execute(client, command, { module = argument })
      end
    end,
  }
end

---@param command string
---@param prompt string
---@return lintel.Subcommand
local function on_text(command, prompt)
  return {
    run = function(client, argument)
      server.execute_on_text(client, command, prompt, argument)
    end,
  }
end

---@type table<string, lintel.Subcommand>
local subcommands = {
  ripple = on_target(require("lintel.ripple").open),
  test = on_target(require("lintel.ripple").test),
  impact = command_on_target("lintel.showImpact"),
  analyse = command_on_target("lintel.analyseImpact"),
  fix = command_on_target("lintel.fix"),

  modules = { run = modules.open },
  map = {
    run = function(client)
      server.execute(client, "lintel.showMap")
    end,
  },
  design = on_module("lintel.openDesign", "no module has a design; :Lintel new starts one"),
  new = on_module("lintel.createDesign", "every module has a design; name a new one"),
  approve = on_module("lintel.approveDesign", "no design awaits approval"),
  generate = on_module(
    "lintel.generateModule",
    "no approved design awaits its code",
    { ["--all"] = "lintel.generateAll", ["--stale"] = "lintel.generateStale" }
  ),
  plan = on_text("lintel.plan", "What is to be built? "),
  change = on_text("lintel.requestChange", "What is to change? "),

  runs = { run = require("lintel.runs").open },
  log = on_run("lintel.showRunLog"),
  transcript = on_run("lintel.showTranscript"),
  diff = on_run("lintel.showRunDiff"),
  answer = on_run("lintel.answerRun"),
  apply = on_run("lintel.applyRun"),
  discard = on_run("lintel.discardRun"),
  cancel = on_run("lintel.cancelRun"),
  resume = on_run("lintel.resumeRun"),

  autopilot = { run = require("lintel.board").run, complete = require("lintel.board").complete },

  status = {
    run = function(client)
      server.request(client, "lintel/status", nil, function(status)
        if status then
          vim.notify(status.tooltip)
        end
      end)
    end,
  },
}

---@return string[]
function M.names()
  local names = vim.tbl_keys(subcommands)
  table.sort(names)
  return names
end

---@param call vim.api.keyset.create_user_command.command_args
function M.run(call)
  local name, argument = vim.trim(call.args):match("^(%S*)%s*(.*)$")
  local subcommand = subcommands[name == "" and "status" or name]
  if not subcommand then
    return server.complain(("there is no subcommand %q; try one of %s"):format(name, table.concat(M.names(), ", ")))
  end
  if call.range > 0 and (name == "plan" or name == "change" or name == "autopilot") then
    argument =
      vim.trim(argument .. "\n" .. table.concat(vim.api.nvim_buf_get_lines(0, call.line1 - 1, call.line2, true), "\n"))
  elseif subcommand.complete then
    argument = argument:gsub("\\ ", " ")
  end
  local client = server.need()
  if client then
    subcommand.run(client, argument ~= "" and argument or nil)
  end
end

---@param lead string the word being completed
---@param line string the command line up to the cursor
---@return string[]
function M.complete(lead, line)
  local name = line:match("%f[%a]L%a*%s+(%S+)%s")
  local words = M.names()
  if name then
    local complete = (subcommands[name] or {}).complete
    words = complete and complete(lead, line) or {}
  end
  return vim.tbl_filter(function(word)
    return vim.startswith(word, lead)
  end, words)
end

return M
